/** What an element needs to know of the page around it: its darkness, and what is on screen. */

export interface Watcher extends Element {
  /** Called when the element comes near the screen or leaves it. */
  setOnScreen(onScreen: boolean): void;
  /** Called when the page's colours or visibility may have changed. */
  lookAround(): void;
}

interface Lookout {
  watchers: Set<Watcher>;
  intersections: IntersectionObserver;
}

/** One for each document, and each watcher's own: a moved element has left its document already. */
const lookouts = new WeakMap<Document | Watcher, Lookout>();

function lookoutIn(view: typeof window): Lookout {
  const { document: page } = view;
  const watchers = new Set<Watcher>();
  const tellAll = (): void => {
    for (const watcher of watchers) watcher.lookAround();
  };
  // Theme switches set an attribute on the root or the body; the body itself may be replaced.
  const themes = new MutationObserver(() => {
    observeBody();
    tellAll();
  });
  const observeBody = (): void => {
    if (page.body) themes.observe(page.body, { attributes: true });
  };
  themes.observe(page.documentElement, { attributes: true, childList: true });
  observeBody();
  view.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tellAll);
  view.matchMedia("(forced-colors: active)").addEventListener("change", tellAll);
  page.addEventListener("visibilitychange", tellAll);
  view.addEventListener("load", tellAll);
  page.addEventListener("transitionend", ({ target }) => {
    if (target === page.body || target === page.documentElement) tellAll();
  });
  const intersections = new view.IntersectionObserver(
    (entries) => {
      for (const entry of entries) (entry.target as Watcher).setOnScreen(entry.isIntersecting);
    },
    { rootMargin: "200px" },
  );
  return { watchers, intersections };
}

export function watch(watcher: Watcher): void {
  const view = watcher.ownerDocument.defaultView;
  if (!view) return;
  const lookout = lookouts.get(view.document) ?? lookoutIn(view);
  lookouts.set(view.document, lookout).set(watcher, lookout);
  lookout.watchers.add(watcher);
  lookout.intersections.observe(watcher);
}

export function unwatch(watcher: Watcher): void {
  const lookout = lookouts.get(watcher);
  lookout?.watchers.delete(watcher);
  lookout?.intersections.unobserve(watcher);
}

/** Red, green and blue out of 255, and opacity out of 1, of a computed colour. */
export function channels(colour: string): number[] {
  if (colour.startsWith("rgb")) return (colour.match(/[\d.]+/g) ?? []).map(Number);
  // Other colour spaces are converted by painting a pixel.
  const pixel = new OffscreenCanvas(1, 1).getContext("2d");
  if (!pixel) return [];
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data].map((value, at) =>
    at < 3 ? value : value / 255,
  );
}

function isDark([red = 0, green = 0, blue = 0]: number[]): boolean {
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Judges by the nearest solid background; under an image or none, by the colour of the text. */
export function isOnDarkPage(element: Element): boolean {
  for (let at: Element | undefined = element; at; ) {
    const style = getComputedStyle(at);
    if (style.backgroundImage !== "none") break;
    const background = channels(style.backgroundColor);
    if ((background[3] ?? 1) > 0.5) return isDark(background);
    at = at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
  return !isDark(channels(getComputedStyle(element).color));
}

/** Whether the text around the element runs from the right. */
export function isOnMirroredPage(element: Element): boolean {
  return getComputedStyle(element).direction === "rtl";
}
