/** Every colour, by name. On a page each is the private custom property `--NAME`. */

export type Scheme = "light" | "dark";

/** `#rrggbb`, another ink's name, or a percentage of the first mixed into the second. */
export type Recipe = string | readonly [first: string, percent: number, second: string];

type Recipes = readonly [light: Recipe, dark?: Recipe];

/** An author can set each of these as `--nimlab-NAME`. */
const PUBLIC_INKS = {
  ink: ["#24211c", "#ece7dd"],
  muted: ["#645e53", "#aba496"],
  paper: ["#fffdf8", "#1b1a18"],
  panel: ["#f4efe4", "#282622"],
  line: ["#dcd4c3", "#45413a"],
  accent: ["#9a5400", "#efb15c"],
  win: ["#1a6e45", "#72cf9b"],
  red: ["#b8352a", "#f08a7c"],
  blue: ["#235c9f", "#86b4ee"],
  cell: ["#faf4e4", "#38342d"],
  chocolate: ["#6b3d22", "#7b4829"],
  wood: ["#ecc988"],
  // The paints are a ladder of lightness from `cell` towards `ink`, so they differ in grey too.
  "paint-yellow": ["#f8d95e", "#a08316"],
  "paint-grey": ["#c4c2be", "#656565"],
  "paint-green": ["#6fbb7c", "#3f8450"],
  "paint-blue": ["#5b95dc", "#1c447f"],
  "paint-red": ["#dd5543", "#a0281f"],
} as const satisfies Record<string, Recipes>;

const PRIVATE_INKS = {
  grid: [["muted", 45, "cell"]],
  // On any page the free cells are the lighter ones, or a small shape would read inverted.
  covered: ["line", "paper"],
  "covered-small": ["muted", "paper"],
  "cell-small": ["cell", ["muted", 25, "cell"]],
  hatch: ["grid", "line"],
  "win-wash": [["win", 14, "paper"]],
  "chocolate-base": [["chocolate", 62, "#000000"]],
  "chocolate-lit": [["chocolate", 82, "#ffd9b0"]],
  "chocolate-shade": [["chocolate", 76, "#000000"]],
  sand: ["#e6a92c"],
} as const satisfies Record<string, Recipes>;

export type Ink = keyof typeof PUBLIC_INKS | keyof typeof PRIVATE_INKS;

const INKS: Record<string, Recipes> = { ...PUBLIC_INKS, ...PRIVATE_INKS };

/** The inks that take their dark-page colour on chocolate, which is dark on any page. */
export const BRIGHT_INKS: readonly string[] = ["accent", "win", "red", "blue"];

function recipeOf(name: string, scheme: Scheme): Recipe {
  const [light, dark = light] = INKS[name];
  return scheme === "dark" ? dark : light;
}

export function cssColour(recipe: Recipe): string {
  if (typeof recipe === "string") return /^#|^none$/.test(recipe) ? recipe : `var(--${recipe})`;
  return `color-mix(in srgb,${cssColour(recipe[0])} ${recipe[1]}%,${cssColour(recipe[2])})`;
}

/** The CSS declarations that define inks, all of them by default. */
export function inkProperties(
  scheme: Scheme,
  names: readonly string[] = Object.keys(INKS),
): string {
  const declare = (name: string): string => {
    const colour = cssColour(recipeOf(name, scheme));
    return `--${name}:${name in PUBLIC_INKS ? `var(--nimlab-${name},${colour})` : colour};`;
  };
  return `color-scheme:${scheme};${names.map(declare).join("")}`;
}

/** A colour as `#rrggbb`. A file's light paper is white, like the page that it is printed on. */
export function hexColour(recipe: Recipe, scheme: Scheme): string {
  if (recipe === "paper" && scheme === "light") return "#ffffff";
  if (typeof recipe === "string") {
    return recipe[0] === "#" ? recipe : hexColour(recipeOf(recipe, scheme), scheme);
  }
  const [first, percent, second] = recipe;
  const channel = (name: string, at: number): number =>
    Number.parseInt(hexColour(name, scheme).slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) =>
    Math.round((channel(first, at) * percent + channel(second, at) * (100 - percent)) / 100),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
