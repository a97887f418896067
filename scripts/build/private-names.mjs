// The names of properties that only our own code reads, and only by writing them out. A minifier may
// shorten those. One use of a name that might matter to anyone else keeps all its uses.

import ts from "typescript";
import { isKey, keysOfSection } from "./message-aliases.mjs";

/** The language and the DOM look for these on any object, whatever its type says. */
const IMPLICIT =
  /^(then|to(String|JSON)|valueOf|handleEvent|next|return|done|value|length|name|message|\w+Callback)$/;

const isOurs = ({ fileName }) => /web\/src\/(?!generated)/.test(fileName);
const isDeclaredByUs = (symbol) =>
  !!symbol?.declarations?.length && symbol.declarations.every((it) => isOurs(it.getSourceFile()));

/**
 * `files` are the paths of the bundle's source, and `isForeign` says whether others may use a name:
 * the libraries, the wasm or the public types.
 */
export function privateNames(program, files, isForeign) {
  const survey = new Survey(program.getTypeChecker());
  for (const file of files) survey.visit(program.getSourceFile(file));
  return [...survey.made].filter(
    (name) => name.length > 2 && !survey.kept.has(name) && !IMPLICIT.test(name) && !isForeign(name),
  );
}

class Survey {
  made = new Set();
  kept = new Set();
  #checker;
  #exposed = new Set();

  constructor(checker) {
    this.#checker = checker;
  }

  visit = (node) => {
    if (ts.isImportDeclaration(node) || ts.isLiteralTypeNode(node)) return;
    if (ts.isClassElement(node) || ts.isTypeElement(node) || ts.isObjectLiteralElement(node))
      this.#member(node);
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) this.#text(node.text);
    // Messages are reached by aliases, and their keys are quoted.
    if (ts.isPropertyAccessExpression(node) && !keysOfSection(this.#checker, node.expression))
      this.#use(node.name.text, this.#checker.getSymbolAtLocation(node.name));
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const { text } = node.propertyName ?? node.name;
      if (!node.dotDotDotToken) this.#use(text, this.#typeOf(node.parent).getProperty(text));
    }
    if (
      (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) &&
      !keysOfSection(this.#checker, node.expression)
    )
      this.#keepKeys(this.#typeOf(node.expression));
    if (ts.isAsExpression(node)) this.#claim(this.#typeOf(node.expression), this.#typeOf(node));
    if (ts.isVariableDeclaration(node) && node.flags & ts.NodeFlags.Ambient)
      this.#expose(this.#typeOf(node));
    // Lit takes any value in a template, and only passes it on or writes it out.
    if (ts.isExpression(node) && !ts.isTemplateSpan(node.parent)) this.#flow(node);
    ts.forEachChild(node, this.visit);
  };

  #typeOf(node) {
    return this.#checker.getNonNullableType(this.#checker.getTypeAtLocation(node));
  }

  #member(member) {
    const { name, parent } = member;
    if (!name || !ts.isIdentifier(name) || isKey(name)) return;
    // What only a type of ours has, and no value, is made by someone else.
    if (!ts.isTypeElement(member)) this.made.add(name.text);
    for (const { types } of parent.heritageClauses ?? [])
      for (const base of types) this.#meets(name.text, this.#typeOf(base));
  }

  /** A property of ours that also stands for one of `type`. */
  #meets(name, type) {
    const other = type.getProperty(name);
    if (other) this.#use(name, other);
  }

  #use(name, symbol) {
    if (!isDeclaredByUs(symbol)) this.kept.add(name);
  }

  /** A text may be a key or a list of keys, or hold a message's hole or a binding of lit's. */
  #text(text) {
    const isList = /^[a-z][\w -]*$/.test(text) || /^\w+$/.test(text);
    for (const name of text.match(isList ? /\w+/g : /(?<=\{\{)\w+|(?<=\s\.)\w+(?==)/g) ?? [])
      this.kept.add(name);
  }

  /** A value that goes where its type is forgotten may be asked for its keys, or be stored. */
  #flow(node) {
    // A pattern is no type. Each of its names is looked at by itself.
    if (node.parent.name && !node.parent.type && ts.isObjectBindingPattern(node.parent.name))
      return;
    for (const wanted of alternatives(this.#checker.getContextualType(node))) {
      if (isOpaque(wanted)) this.#expose(this.#typeOf(node));
      else if (wanted.getStringIndexType() || isBare(wanted)) this.#keepKeys(this.#typeOf(node));
      this.#claim(this.#typeOf(node), wanted);
      for (const { name } of alternatives(this.#typeOf(node)).flatMap(ourProperties))
        this.#meets(name, wanted);
    }
  }

  /** JSON, or an object of the host's, that is said to have a type of ours was not made by us. */
  #claim(actual, said) {
    const isForeign = (type) => type.getProperties().length && !ourProperties(type).length;
    const isOurOwn = alternatives(said).some((type) => ourProperties(type).length);
    const isHosts = isOurOwn && alternatives(actual).every((it) => isForeign(it) && isObject(it));
    if (isOpaque(actual) || isHosts || actual.symbol?.name === "globalThis") this.#expose(said);
  }

  #keepKeys(type) {
    for (const { name } of alternatives(type).flatMap((it) => it.getProperties()))
      this.kept.add(name);
  }

  /** Keeps the keys of plain data, at every depth. */
  #expose(whole) {
    for (const type of alternatives(whole)) {
      if (this.#exposed.has(type) || !(type.flags & ts.TypeFlags.StructuredType)) continue;
      this.#exposed.add(type);
      if (type.symbol?.flags & ts.SymbolFlags.Class) continue;
      const properties = ourProperties(type);
      for (const { name } of properties) this.kept.add(name);
      const inner = properties.map((property) => this.#checker.getTypeOfSymbol(property));
      for (const it of [...inner, type.getStringIndexType(), type.getNumberIndexType()])
        this.#expose(it);
    }
  }
}

const alternatives = (type) => (type?.isUnion() ? type.types : type ? [type] : []);
const ourProperties = (type) => type.getProperties().filter(isDeclaredByUs);
const isObject = ({ flags }) => !!(flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
const isOpaque = ({ flags }) => !!(flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown));
/** `object` or `{}`. */
const isBare = (type) =>
  !!(type.flags & (ts.TypeFlags.NonPrimitive | ts.TypeFlags.Object)) &&
  !type.getProperties().length &&
  !type.getCallSignatures().length;
