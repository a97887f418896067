import { html, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { VERBATIM } from "../../elements/attribute-element.ts";
import { define, NimlabElement } from "../../elements/base.ts";
import { ensureTabStop } from "../../elements/roving.ts";
import { tie } from "../../elements/store-controller.ts";
import { pictureStyles } from "../../picture/live.ts";
import { tabStyles } from "../ui/tabs.ts";
import type { Collection } from "./collection.ts";
import { MarkingView } from "./marking-view.ts";
import type { HomeworkPage } from "./pages.ts";
import { PaperView } from "./paper-view.ts";
import { SettingView } from "./setting-view.ts";
import { homeworkStyles } from "./styles.ts";

/** The teacher's pages of the playground. */
export class HomeworkView extends NimlabElement {
  static override styles = [NimlabElement.styles, pictureStyles, tabStyles, homeworkStyles];
  static override properties = { page: VERBATIM };

  declare page: HomeworkPage;

  readonly #collection: Collection;
  readonly #setting: SettingView;
  readonly #paper = tie(this, new PaperView());
  readonly #marking = tie(this, new MarkingView());

  constructor(collection: Collection) {
    super();
    this.#collection = collection;
    this.#setting = tie(this, new SettingView(collection));
    collection.subscribe(() => this.requestUpdate());
  }

  #page(): TemplateResult {
    const { page } = this;
    const { plan } = this.#collection;
    if (page === "sheet") return this.#setting.view();
    return page === "mark" ? this.#marking.view(plan) : this.#paper.view(plan, page === "key");
  }

  protected override view(): TemplateResult {
    return html`${cache(this.#page())}`;
  }

  protected override updated(): void {
    ensureTabStop(this.renderRoot);
  }
}

define("nimlab-homework", HomeworkView);
