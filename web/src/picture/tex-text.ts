/** Any text as TeX that prints it and does nothing else, under pdfLaTeX with no package. */

/** Braces and the like are missing from TeX's default text font, and so come from mathematics. */
const SIGNS: Record<string, string> = {
  "\\": "$\\backslash$",
  "{": "$\\{$",
  "}": "$\\}$",
  "<": "$<$",
  ">": "$>$",
  "|": "$|$",
  "*": "$*$",
  "~": "\\~{}",
  "^": "\\^{}",
  '"': "\\texttt{\\char34}",
  "`": "\\`{}",
  "#": "\\#",
  $: "\\$",
  "%": "\\%",
  "&": "\\&",
  _: "\\_",
  "\u00a0": "~",
  "\u00b7": "$\\cdot$",
  "\u00c6": "{\\AE}",
  "\u00d7": "$\\times$",
  "\u00d8": "{\\O}",
  "\u00df": "{\\ss}",
  "\u00e6": "{\\ae}",
  "\u00f8": "{\\o}",
  "\u0110": "\\rlap{\\raisebox{.25ex}{-}}D",
  "\u0111": "d\\llap{\\raisebox{.8ex}{-}}",
  "\u0141": "{\\L}",
  "\u0142": "{\\l}",
  "\u2002": "\\enspace{}",
  "\u2009": "\\,",
  "\u2013": "--",
  "\u2014": "---",
  "\u2018": "`{}",
  "\u2019": "'{}",
  "\u201c": "``{}",
  "\u201d": "''{}",
  "\u201e": ",\\kern-.1em,",
  "\u2026": "\\dots{}",
  "\u202f": "\\,",
  "\u2192": "$\\to$",
  "\u2212": "$-$",
  "\u2217": "$*$",
  "\u2264": "$\\le$",
  "\u2265": "$\\ge$",
  "\u2295": "$\\oplus$",
};

const ACCENTS: Record<string, string> = {
  "\u0300": "`",
  "\u0301": "'",
  "\u0302": "^",
  "\u0303": "~",
  "\u0304": "=",
  "\u0306": "u",
  "\u0307": ".",
  "\u0308": '"',
  "\u030a": "r",
  "\u030b": "H",
  "\u030c": "v",
  "\u0327": "c",
};

/** From U+0391 and from U+03B1. TeX has no name for a letter that looks like a Latin one. */
const GREEK: [first: number, names: string][] = [
  [
    0x391,
    "A B Gamma Delta E Z H Theta I K Lambda M N Xi O Pi P Sigma Sigma T Upsilon Phi X Psi Omega",
  ],
  [
    0x3b1,
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho " +
      "varsigma sigma tau upsilon varphi chi psi omega",
  ],
];

const OTHER_LETTER = "\\nimlabletter";

/** XeTeX and LuaTeX can print any letter. pdfTeX would stop at one, and so prints its number. */
const OTHER_LETTER_DEFINITION = `\\providecommand{${OTHER_LETTER}}[1]{\\ifdefined\\Umathchar\\symbol{"#1}\\else[U+#1]\\fi}`;

function texLetter(letter: string): string {
  const code = letter.codePointAt(0) as number;
  if (Object.hasOwn(SIGNS, letter)) return SIGNS[letter];
  if (/[ -~]/.test(letter)) return letter;
  const greek = GREEK.flatMap(([first, names]) => names.split(" ")[code - first] ?? [])[0];
  if (greek) return greek.length > 1 ? `$\\${greek}$` : greek;
  const [base, ...marks] = letter.normalize("NFD");
  const accent = /[a-z]/i.test(base) && marks.length === 1 && ACCENTS[marks[0]];
  if (accent) return `\\${accent}{${base === "i" && accent !== "c" ? "\\i" : base}}`;
  // The default font has no ogonek, but it has a cedilla.
  if (marks.join() === "\u0328") return `${base}\\llap{\\reflectbox{\\c{\\ }}}`;
  return `${OTHER_LETTER}{${code.toString(16).toUpperCase().padStart(4, "0")}}`;
}

export function texText(text: string): string {
  // TeX would join `--` into a dash, and two spaces into one.
  return text
    .normalize()
    .replace(/./gsu, (letter, at, whole) =>
      /[-', ]/.test(letter) && whole[at + 1] === letter ? `${letter}{}` : texLetter(letter),
    );
}

/** What must be defined before `tex`, which holds results of `texText`. */
export function texDefinitions(tex: string): string[] {
  return tex.includes(OTHER_LETTER) ? [OTHER_LETTER_DEFINITION] : [];
}

/** Even in a comment, TeX reads ^^M as the end of the line. */
export function texComment(text: string): string {
  return `% ${text.slice(0, 200).replace(/[^ -~]|\^/g, "?")}`;
}
