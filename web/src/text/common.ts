/** Words that several elements use. */
export const commonText = {
  player: (player: number): string => (player === 1 ? "Red" : "Blue"),
  grundy: "Grundy value",
  notKnown: "not known yet",
  goOn: "Go on",
  stop: "Stop",
  searching: (nodes: number): string =>
    nodes
      ? `Searching: ${nodes.toLocaleString("en", { notation: "compact" })} positions`
      : "Searching",
  stalled: {
    "out-of-time": "The search has stopped.",
    "out-of-memory": "Too large to search in the memory allowed.",
    "too-large": "Too large to search in full.",
  },
  noPosition: 'No position is given. Add one, such as position="nim 1,3,5,7".',
  curledQuotes:
    "Curled quotes cut this position short. Use straight ones, or write the position between the tags.",
  strayTag: (tag: string): string =>
    `HTML read \u201c<${tag}\u201d in this position as a tag. ` +
    "Write \u201ca < b\u201d with spaces or \u201ca below b\u201d, or use the position attribute.",
  badNumber: (attribute: string, text: string, least: number, most: number): string =>
    `\u201c${text}\u201d will not do for ${attribute}. Use a whole number from ${least} to ${most}.`,
  badChoice: (attribute: string, value: string, choices: readonly string[]): string =>
    `\u201c${value}\u201d is not a choice for ${attribute}. Use one of: ${choices.join(", ")}.`,
};
