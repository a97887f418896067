// Finds what the oldest browsers lack in web/src, by MDN's data.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import ts from "typescript";
import { OLDEST } from "../oldest-browsers.mjs";

/** CSS and attributes without which the page still works. */
const HARMLESS = [
  "autocapitalize",
  "autocorrect",
  "contain-intrinsic-inline-size",
  "dir",
  "page",
  "text-size-adjust",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
  "overflow-anchor",
];

let loaded;
function mdn() {
  loaded ??= createRequire(import.meta.url)("@mdn/browser-compat-data");
  return loaded;
}

/** The oldest browsers that lack `feature`, given the prefixed forms that stand beside it. */
function lacking(feature, hasPrefixed = () => false) {
  const has = (browser, { version_added, version_removed, partial_implementation, ...form }) =>
    Number.parseFloat(String(version_added).replace("≤", "")) <= OLDEST[browser] &&
    (!version_removed || Number.parseFloat(version_removed) > OLDEST[browser]) &&
    !form.flags &&
    !form.alternative_name &&
    (!form.prefix || hasPrefixed(form.prefix));
  const support = feature?.__compat?.support;
  return Object.keys(support ? OLDEST : {})
    .filter((browser) => ![support[browser]].flat().some((form) => has(browser, form)))
    .map((browser) => `${browser} ${OLDEST[browser]}`);
}

const complaint = (place, name, browsers) =>
  browsers.length ? [`${place}: ${name} is missing in ${browsers.join(" and ")}`] : [];

/** Properties, pseudo-classes, at-rules and functions. */
export function tooNewInCss(place, text) {
  const { properties, selectors, types, "at-rules": rules } = mdn().css;
  const code = text.replace(/\/\*.*?\*\//gs, "");
  const kinds = [
    [/[{;]\s*([a-z][a-z-]*):\s/g, (name) => properties[name]],
    [/:([a-z][a-z-]*)/g, (name) => selectors[name]],
    [/@([a-z-]+)/g, (name) => rules[name]],
    [/[\s(,]([a-z-]+)\(/g, (name) => types[name] ?? types.color[name]],
  ];
  return kinds.flatMap(([pattern, featureOf]) =>
    [...new Set([...code.matchAll(pattern)].map(([, name]) => name))].flatMap((name) => {
      if (HARMLESS.includes(name)) return [];
      const hasPrefixed = (prefix) => code.includes(prefix + name);
      return complaint(place, name, lacking(featureOf(name), hasPrefixed));
    }),
  );
}

/** Attributes that any element may have, such as `popover`. */
function tooNewInHtml(place, text) {
  const names = [...text.matchAll(/(?<=<[a-z][^<>"]*(?:"[^"]*"[^<>"]*)*)\s\??([a-z]+)(?=[\s=>])/g)];
  return names
    .map(([, name]) => name)
    .filter((name) => !HARMLESS.includes(name))
    .flatMap((name) => complaint(place, name, lacking(mdn().html.global_attributes[name])));
}

/** MDN's entry for a global or a member that TypeScript's own library declares. */
function featureOf(program, node) {
  const checker = program.getTypeChecker();
  const [declaration] = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
  const { api, javascript } = mdn();
  const entry = (name) => api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name];
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
    return entry(text) ?? api.Window[text];
  // `?.()` is a call that is made only where the method exists.
  if (parent.parent.questionDotToken && ts.isCallExpression(parent.parent)) return;
  const declarer = declaration.parent.name?.text.replace(/^Readonly|Constructor$|Object$/g, "");
  // A desktop Safari has no touch events, and so never reaches their listeners.
  if (declarer?.startsWith("Touch")) return;
  const receiver = checker.getTypeAtLocation(parent.expression).getNonNullableType().symbol?.name;
  const owners = [declarer, parent.expression.getText(), receiver, "Element", "HTMLElement"];
  const members = owners.map((owner) => entry(owner)?.[`${text}_static`] ?? entry(owner)?.[text]);
  // A mixin has no entry of its own, and lends its members to elements.
  return members.slice(0, entry(declarer) ? 3 : 5).find(Boolean);
}

export function tooNewInScript(program, file) {
  const found = [];
  const visit = (node) => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    const place = () => {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
      return `${relative(".", file.fileName)}:${line + 1}`;
    };
    if (ts.isIdentifier(node)) {
      const browsers = lacking(featureOf(program, node));
      if (browsers.length) found.push(...complaint(place(), node.text, browsers));
    } else if (ts.isTaggedTemplateExpression(node)) {
      const { head = node.template, templateSpans = [] } = node.template;
      const text = [head, ...templateSpans.map((span) => span.literal)]
        .map((it) => it.text)
        .join("0");
      const check = { css: tooNewInCss, html: tooNewInHtml }[node.tag.getText(file)];
      found.push(...(check?.(place(), text) ?? []));
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

/** Everything in web/src that an oldest browser lacks. Syntax is esbuild's to check. */
export function tooNew(program) {
  const scripts = program.getRootFileNames().map((name) => program.getSourceFile(name));
  const sheets = readdirSync("web/src", { recursive: true }).filter((name) =>
    name.endsWith(".css"),
  );
  return [
    ...scripts
      .filter((file) => !file.isDeclarationFile)
      .flatMap((file) => tooNewInScript(program, file)),
    ...sheets.flatMap((name) =>
      tooNewInCss(`web/src/${name}`, readFileSync(`web/src/${name}`, "utf8")),
    ),
  ];
}
