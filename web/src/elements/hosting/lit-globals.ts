/**
 * What lit sees in place of three globals. The build puts these in scope in its modules, so that lit
 * loads without a DOM and under any policy, and works in XML, while the page's globals stay as they are.
 */

interface PolicyRules {
  createHTML(markup: string): string;
}

interface TrustedTypes {
  emptyScript: unknown;
  createPolicy(name: string, rules: PolicyRules): PolicyRules;
}

interface TemplateClass {
  createElement(markup: string): HTMLTemplateElement;
}

const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
let isPolicyRefused = false;

export const pageDocument = globalThis.document ?? { createTreeWalker(): void {} };
export const PageElement = globalThis.HTMLElement ?? class {};

export const litGlobals = {
  trustedTypes: trustedTypes && {
    emptyScript: trustedTypes.emptyScript,
    createPolicy(name: string, rules: PolicyRules): PolicyRules {
      try {
        return trustedTypes.createPolicy(name, rules);
      } catch {
        isPolicyRefused = true;
        return rules;
      }
    },
  },

  /** In an XHTML page `innerHTML` is parsed as XML, which no template of lit's is. */
  litHtmlPolyfillSupport(Template: TemplateClass): void {
    let htmlDocument: Document | undefined;
    Template.createElement = (innerHTML) => {
      htmlDocument ??= document.implementation.createHTMLDocument("");
      return Object.assign(htmlDocument.createElement("template"), { innerHTML });
    };
  },
};

/** A page may refuse lit's Trusted Types policy and still take plain text as markup. */
export function areTemplatesRefused(): boolean {
  try {
    if (isPolicyRefused) document.createElement("template").innerHTML = "";
    return false;
  } catch {
    return true;
  }
}
