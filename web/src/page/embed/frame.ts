/** The entry of the embed page, which shows the one figure that its address names. */

import { ENGLISH } from "../../text/language.ts";
import { linkedLanguage, switchTo } from "../language/loading.ts";
import "../../styles/embed.css";
import { embedText } from "../../text/embed.ts";
import { readPlan } from "../homework/plan.ts";
import { readAddress } from "./address.ts";
import { reportHeight } from "./height.ts";
import { scored, sheetDamage, sheetPage } from "./homework.ts";

async function show(): Promise<void> {
  // A frame is part of its author's article, and so does not follow the reader's language.
  await switchTo(linkedLanguage() ?? ENGLISH);
  const fragment = location.hash.slice(1);
  const { figure, theme, ...reading } = readAddress(fragment);
  const sheet = readPlan(fragment);
  const damage = sheet.plan ? sheetDamage(sheet) : reading.damage;
  const main = document.querySelector("main") as HTMLElement;
  document.documentElement.className = theme;
  main.replaceChildren();
  if (damage.length) {
    const notice = { role: "alert", textContent: damage.join(" ") };
    main.append(Object.assign(document.createElement("p"), notice));
  }
  if (sheet.plan) {
    document.title = sheet.plan.name || "nimlab";
    main.append(sheetPage(sheet.plan));
  }
  if (!figure) return;
  const element = document.createElement(`nimlab-${figure.kind}`);
  for (const [name, value] of Object.entries(figure.attributes)) {
    element.setAttribute(name, value);
  }
  document.title = embedText.frameTitle({ kind: embedText[figure.kind] });
  main.append(figure.kind === "puzzle" ? scored(element) : element);
}

void show();
reportHeight();
window.addEventListener("hashchange", show);
