import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { pageText } from "../../text/page.ts";
import { icons } from "./icons.ts";

function showOnceAttached(element?: Element): void {
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());
}

/** A modal dialog that opens as it is rendered. Escape, its button or a click outside closes it. */
export function dialog(title: string, content: unknown, onClose: () => void): TemplateResult {
  const onClick = ({ target, currentTarget }: Event): void => {
    const closes = target === currentTarget || (target as Element).closest(".close");
    if (closes) (currentTarget as HTMLDialogElement).close();
  };
  return html`<dialog aria-label=${title} ${ref(showOnceAttached)} @close=${onClose} @click=${onClick}>
    <div class="sheet">
      <div class="sheet-head">
        <h2>${title}</h2>
        <button class="quiet close" aria-label=${pageText.close}>${icons.close}</button>
      </div>
      ${content}
    </div>
  </dialog>`;
}
