/** The entry of the embed page, which shows the one figure that its address names. */

import "../../styles/embed.css";
import { embedText } from "../../text/embed.ts";
import { readAddress } from "./address.ts";

function show(): void {
  const { figure, theme, damage } = readAddress(location.hash.slice(1));
  const main = document.querySelector("main") as HTMLElement;
  document.documentElement.className = theme;
  main.replaceChildren();
  if (damage.length) {
    const notice = { role: "alert", textContent: damage.join(" ") };
    main.append(Object.assign(document.createElement("p"), notice));
  }
  if (!figure) return;
  const element = document.createElement(`nimlab-${figure.kind}`);
  for (const [name, value = ""] of Object.entries(figure.attributes)) {
    element.setAttribute(name, value);
  }
  document.title = embedText.frameTitle(embedText.kinds[figure.kind]);
  main.append(element);
}

show();
window.addEventListener("hashchange", show);
