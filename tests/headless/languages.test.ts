// The languages that nimlab comes with: that they are whole, and that they read correctly.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "parse5";
import { englishMessages, messagesOf, TAGS } from "../../scripts/build/languages.mjs";
import { englishPage, LESSONS, lessonIn, passagesIn } from "../../scripts/build/lessons.mjs";
import { elementsUnder, hasSameTags, passagesOf } from "../../scripts/build/passages.mjs";
import { addLanguage, play } from "../../web/src/api/index.ts";
import { ready, rules } from "../../web/src/engine/index.ts";
import { render } from "../../web/src/figures/render.ts";
import { texDefinitions, texText } from "../../web/src/picture/tex-text.ts";
import { causeOf, messageOf } from "../../web/src/text/failure.ts";
import { inLanguage } from "../../web/src/text/language.ts";
import { holesOf, PLURAL_SUFFIX, say } from "../../web/src/text/messages.ts";
import { OFFERED } from "../../web/src/text/offered.ts";
import { REFUSED } from "./refusals.ts";

const flat = (messages) =>
  Object.fromEntries(
    Object.entries(messages).flatMap(([section, entries]) =>
      Object.entries(entries).map(([key, text]) => [`${section}.${key}`, text]),
    ),
  );

const ENGLISH = flat(await englishMessages());
for (const tag of TAGS) addLanguage(tag, messagesOf(tag));
await ready();

/** What a translation lacks, and what it has that is never asked for. */
function faultsOf(tag, translation, english = ENGLISH) {
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const holes = (text) => [...new Set(holesOf(text))].sort().join();
  const wanted = new Map();
  for (const [id, text] of Object.entries(english)) {
    const stem = id.replace(PLURAL_SUFFIX, "");
    const model = english[`${stem}_other`] ?? text;
    for (const name of stem === id ? [id] : pluralCategories.map((form) => `${stem}_${form}`))
      wanted.set(name, holes(model));
  }
  return [
    ...[...wanted].flatMap(([id, model]) => {
      if (!translation[id]) return `${id} is missing`;
      return holes(translation[id]) === model ? [] : `${id} needs the holes ${model}`;
    }),
    ...Object.keys(translation).flatMap((id) => (wanted.has(id) ? [] : `${id} is not used`)),
  ];
}

async function refusalOf({ position, move }) {
  try {
    return move ? await play(position, move) : rules.canonical(position);
  } catch (error) {
    return error;
  }
}

test("a missing entry, hole or plural form is found", () => {
  const english = { "a.b": "B", "a.c": "{{x}}", "a.d_one": "one", "a.d_other": "{{count}}" };
  const translation = { "a.c": "C", "a.d_one": "{{count}}", "a.d_other": "{{count}}", "a.e": "E" };
  assert.deepEqual(faultsOf("hr", translation, english), [
    "a.b is missing",
    "a.c needs the holes x",
    "a.d_few is missing",
    "a.e is not used",
  ]);
});

test("the playground offers each language that there is", () => {
  assert.deepEqual(Object.keys(OFFERED), ["en", ...TAGS]);
});

for (const tag of TAGS) {
  const translation = flat(messagesOf(tag));

  test(`${tag} has every entry, hole and plural form`, () => {
    assert.deepEqual(faultsOf(tag, translation), []);
  });

  test(`${tag} words every kind of error, whose message stays English`, async () => {
    const untranslated = [];
    for (const example of REFUSED) {
      const error = await refusalOf(example);
      assert.equal(messageOf(error), error.message);
      if (inLanguage(tag, () => causeOf(error)) === causeOf(error)) untranslated.push(example.kind);
    }
    assert.deepEqual(untranslated, []);
  });

  test(`${tag} guesses nobody's gender, and calls no position winning`, () => {
    const passages = LESSONS.flatMap((lesson) => Object.values(passagesIn(lesson, tag)));
    // The past tense and the conditional show the gender of "you", and of a named player.
    const { you, named, phrase } = {
      hr: {
        you: /(?<!\p{L})(si|nisi|jesi)(?!\p{L})/iu,
        named: /\}\} (\p{L}+ ){0,4}\p{L}+([aie]o|[aie]la)(?!\p{L})/u,
        phrase: /(pobjedničk|dobitn|gubitničk)\p{L}* pozicij/iu,
      },
      pl: {
        you: /(ł[ea]ś|ła?byś|powin(ien|n)[ea]ś)(?!\p{L})/iu,
        named: /\}\} (\p{L}+ ){0,4}\p{L}+ła?(by)?(?!\p{L})/u,
        phrase: /pozycj\p{L}* (wygrywając|przegrywając)|(wygrywając|przegrywając)\p{L}* pozycj/iu,
      },
    }[tag];
    for (const text of [...Object.values(translation), ...passages]) {
      assert.doesNotMatch(text, you);
      assert.doesNotMatch(text, phrase);
      for (const about of text.match(/\{\{(player|other|winner|student)\}\}[^.;:,]*/g) ?? [])
        assert.doesNotMatch(about, named);
    }
  });

  test(`TeX can print all that a picture says in ${tag}`, () => {
    for (const [id, text] of Object.entries(translation))
      if (/^(board|common|order|puzzle|table|tree)\./.test(id))
        assert.deepEqual(texDefinitions(texText(text)), [], id);
  });

  for (const lesson of LESSONS) {
    test(`the lesson ${lesson} in ${tag} has each passage, with its tags and its numbers`, () => {
      const translations = passagesIn(lesson, tag);
      const passages = new Set(passagesOf(englishPage(lesson)).map(({ text }) => text));
      const numbers = (text) => text.replace(/(?<=\d)[,\u00a0](?=\d{3})/g, "").match(/\d+/g) ?? [];
      assert.deepEqual(Object.keys(translations).sort(), [...passages].sort());
      for (const text of passages) {
        assert.ok(hasSameTags(text, translations[text]), text);
        assert.deepEqual(numbers(translations[text]).sort(), numbers(text).sort(), text);
      }
    });

    test(`the lesson ${lesson} in ${tag} has the figures and the claims of the English`, () => {
      const figuresIn = (language) =>
        elementsUnder(parse(lessonIn(lesson, language)))
          .filter(({ tagName, attrs }) =>
            /^nimlab-| data-/.test([tagName, ...attrs.map(({ name }) => name)].join(" ")),
          )
          .map(({ tagName, attrs }) => JSON.stringify([tagName, attrs]))
          .sort();
      assert.ok(figuresIn("en").length > 10);
      assert.deepEqual(figuresIn(tag), figuresIn("en"));
    });
  }
}

test("every kind of error in the solver has an entry, even one without an example", () => {
  const kinds = readdirSync("crates/solver/src", { recursive: true })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => readFileSync(`crates/solver/src/${name}`, "utf8"))
    .flatMap((code) => [...code.matchAll(/\.(?:fail|expected)\w*\(\s*"([a-z-]+)"/g)])
    .map(([, kind]) => kind);
  assert.ok(kinds.length > 50);
  assert.deepEqual(
    kinds.filter((kind) => !ENGLISH[`error.${kind}`]),
    [],
  );
});

test("every lesson is translated", () => {
  const pages = readdirSync("web/lessons").map((name) => name.replace(".html", ""));
  assert.deepEqual(
    pages.filter((name) => !LESSONS.includes(name) && !/^(figures|gallery)/.test(name)),
    [],
  );
});

test("counts of 1, 2, 5, 12, 21 and 22 matches, moves and cells read correctly", () => {
  const counted = (tag, id) =>
    [1, 2, 5, 12, 21, 22]
      .map((count) => /\d+ \S+/.exec(inLanguage(tag, () => say(id, { count, heap: 3 })))[0])
      .join(", ");
  assert.deepEqual(
    ["hr", "pl"].flatMap((tag) =>
      ["nim.take", "puzzle.soFar", "table.cells"].map((id) => counted(tag, id)),
    ),
    [
      "1 šibicu, 2 šibice, 5 šibica, 12 šibica, 21 šibicu, 22 šibice",
      "1 potez, 2 poteza, 5 poteza, 12 poteza, 21 potez, 22 poteza",
      "1 polje, 2 polja, 5 polja, 12 polja, 21 polje, 22 polja",
      "1 zapałkę, 2 zapałki, 5 zapałek, 12 zapałek, 21 zapałek, 22 zapałki",
      "1 ruch, 2 ruchy, 5 ruchów, 12 ruchów, 21 ruchów, 22 ruchy",
      "1 pole, 2 pola, 5 pól, 12 pól, 21 pól, 22 pola",
    ],
  );
});

test("an error says what was found, and where", async () => {
  const error = await refusalOf({ position: "nim 1,?" });
  assert.equal(
    inLanguage("pl", () => messageOf(error)),
    "Oczekiwano liczby, a jest „?” (przy znaku nr\u00a07)",
  );
});

test("pictures made at once are each in their own language, and Polish writes W for N", async () => {
  const tree = { position: "nim 1,2", values: "outcome" };
  const [hr, pl, en] = await Promise.all(
    ["hr-HR", "pl", "de"].map((lang) => render("tree", { ...tree, lang })),
  );
  assert.match(hr, /<title>Stablo igre za nim 1,2<.*>N</s);
  assert.match(pl, /<title>Drzewo gry dla nim 1,2<.*>W</s);
  assert.doesNotMatch(pl, />N</);
  assert.equal(en, await render("tree", tree));
  await assert.rejects(
    render("board", { position: "nim 1", look: "x", lang: "pl" }),
    /not a choice/,
  );
});

test("no error keeps a finished sentence", () => {
  const files = readdirSync("web/src", { recursive: true }).filter((name) =>
    /^(?!bake|generated).*\.ts$/.test(name),
  );
  const finished = /(new Error|\.fail)\(\s*\w*[tT]ext[.[]/;
  assert.deepEqual(
    files.filter((name) => finished.test(readFileSync(`web/src/${name}`, "utf8"))),
    [],
  );
});
