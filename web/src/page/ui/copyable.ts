import { html, type TemplateResult } from "lit";
import { pageText } from "../../text/page.ts";

/** Where the clipboard is closed to the page, the text is left selected for the reader to copy. */
async function copy({ currentTarget }: Event): Promise<void> {
  const section = (currentTarget as Element).closest("section");
  const field = section?.querySelector("textarea");
  const status = section?.querySelector("[role=status]");
  if (!field || !status) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = pageText.copied;
  } catch {
    status.textContent = pageText.copyByHand;
  }
}

/** A piece of text with a button that copies it, and perhaps something beside the button. */
export function copyable(
  label: string,
  text: string,
  button: string,
  aside?: unknown,
): TemplateResult {
  return html`<section class="copyable">
    <label class="field">${label}<textarea readonly rows="3" .value=${text}></textarea></label>
    <p class="row"><button @click=${copy}>${button}</button><span class="note" role="status"></span>${aside}</p>
  </section>`;
}
