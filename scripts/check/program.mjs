// web/src as TypeScript sees it.

import ts from "typescript";

/** By default of all the files that tsconfig.json names. It can emit declarations. */
export function openProgram(files) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, stripInternal: true };
  return ts.createProgram(files ?? fileNames, { ...options, ...emit });
}
