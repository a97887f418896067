// Declares the public elements by their attributes alone, so that their classes stay private.

import ts from "typescript";

const ELEMENTS = ["Game", "Board", "Tree", "Value", "Puzzle", "Table", "Sheet"];
/** Properties that are no attributes. */
const MORE = {
  Sheet: `
  /** The student's work. Setting it, or its JSON, restores that work. */
  get state(): api.SheetState | null;
  set state(state: api.SheetState | string | null);`,
};
/** Attributes that an element inherits and has no use for. */
const UNUSED = { Value: ["look", "coordinates", "orientation"], Sheet: ["words"] };

/** An interface for each element, and its entry in the DOM's map of tags. */
export function elementTypes(program) {
  const checker = program.getTypeChecker();
  const tagOf = (name) => `nimlab-${name.toLowerCase()}`;
  const interfaces = ELEMENTS.map((name) => {
    const file = program.getSourceFile(`web/src/elements/${name.toLowerCase()}.ts`);
    const node = file.statements.find(
      (it) => ts.isClassDeclaration(it) && it.name.text === `Nimlab${name}`,
    );
    const members = checker
      .getTypeAtLocation(node)
      .getProperties()
      .filter((it) => !UNUSED[name]?.includes(it.name))
      .map((it) => it.valueDeclaration);
    const lines = members
      .filter(isAttribute)
      .map((member) => member.getFullText().replace("declare ", ""));
    return `/** \`<${tagOf(name)}>\` */\nexport interface Nimlab${name}Element extends HTMLElement {${lines.join("")}${MORE[name] ?? ""}\n}\n`;
  });
  const tags = ELEMENTS.map((name) => `    "${tagOf(name)}": Nimlab${name}Element;\n`);
  return `${interfaces.join("")}declare global {\n  interface HTMLElementTagNameMap {\n${tags.join("")}  }\n}\n`;
}

/** Attributes are the `declare`d properties that are not marked as internal. */
function isAttribute(member) {
  const declared = member?.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
  return declared && !member.getFullText().includes("@internal");
}
