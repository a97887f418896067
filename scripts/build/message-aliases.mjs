// Has the code name each message by a letter or two. Its key is then in the script only once.

import ts from "typescript";

/** These two are as in text/messages.ts. */
const PLURAL_SUFFIX = /_(one|other)$/;
const aliasOf = (place) => String.fromCharCode(97 + (place % 26)) + (Math.floor(place / 26) || "");

/** The keys of a section of `text/messages.ts`, in order, if `node` is one. */
export function keysOfSection(checker, node) {
  const { aliasSymbol, aliasTypeArguments } = checker.getTypeAtLocation(node);
  if (aliasSymbol?.name !== "Wording") return undefined;
  return aliasTypeArguments[0].getProperties().map(({ name }) => name.replace(PLURAL_SUFFIX, ""));
}

/** The file's text with aliases, and with its sections' keys in quotes, out of the minifier's reach. */
export function withAliases(checker, file) {
  let [text, copied] = ["", 0];
  const replace = (node, other) => {
    text += file.text.slice(copied, node.getStart()) + other;
    copied = node.end;
  };
  const visit = (node) => {
    if (isKey(node)) {
      if (/^[a-z]\d*$/.test(node.text))
        throw new Error(`The key "${node.text}" looks like an alias.`);
      replace(node, JSON.stringify(node.text));
    }
    ts.forEachChild(node, visit);
    if (!ts.isPropertyAccessExpression(node)) return;
    const place = keysOfSection(checker, node.expression)?.indexOf(node.name.text);
    if (place >= 0) replace(node.name, aliasOf(place));
  };
  visit(file);
  return text + file.text.slice(copied);
}

export function isKey(node) {
  if (!ts.isIdentifier(node) || !ts.isPropertyAssignment(node.parent)) return false;
  const call = node.parent.parent.parent;
  return node.parent.name === node && call.expression?.getText() === "section";
}
