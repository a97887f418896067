/** Gets the author's TeX back from what MathJax or KaTeX has made of it. */

interface MathJaxWindow {
  MathJax?: { startup?: { document?: { math: Iterable<{ typesetRoot: Node; math: string }> } } };
}

/** A formula's source between dollars; null if that is lost; undefined for any other element. */
export function typesetSource(element: Element): string | null | undefined {
  // MathJax 2 keeps the source in a script, beside the spans that show it.
  if (element.matches(':is(span, div)[class*="MathJax"]')) return "";
  const tex = texOf(element);
  return tex && `$${tex}$`;
}

function texOf(element: Element): string | null | undefined {
  if (element.matches('script[type^="math/tex"]')) return element.textContent;
  if (element.matches(".katex")) return element.querySelector("annotation")?.textContent ?? null;
  if (element.localName !== "mjx-container") return undefined;
  const { MathJax } = (element.ownerDocument.defaultView ?? {}) as MathJaxWindow;
  const formulas = [...(MathJax?.startup?.document?.math ?? [])];
  return formulas.find(({ typesetRoot }) => typesetRoot === element)?.math ?? null;
}
