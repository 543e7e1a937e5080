// The words to learn: how one is shown and edited.

import { h, lines, quiet, tag } from "../base/dom.js";
import { LANGUAGES } from "../base/languages.js";
import { optional } from "../lesson/sheet.js";

function unsure({ other_meanings: candidates }) {
  if (!candidates.length) return quiet("The dictionary has no meaning for it. Edit to write one, or leave a line to write on.");
  return quiet(`The meaning is unsure. Edit to choose one, or leave a line to write on. It may be: ${candidates.join(" · ")}`);
}

export const showWord = (entry, lang) =>
  h("p", {}, h("b", { lang }, entry.word), entry.pinyin && ` ${entry.pinyin}`, tag(entry.part_of_speech), tag(entry.level));

export const showExamples = (entry, lang) =>
  entry.examples.map((example) => [h("p", { lang }, h(LANGUAGES[lang].hasItalics ? "i" : "span", {}, example.text)), quiet(example.pinyin)]);

export const vocabulary = {
  heading: "Words to learn",
  noun: "word",
  show: (entry, { lang }) => [
    showWord(entry, lang),
    entry.meaning ? h("p", {}, entry.meaning) : unsure(entry),
    quiet(entry.translation && `Translation: ${entry.translation}`),
    showExamples(entry, lang),
  ],
  fields: (entry) => [
    { name: "word", label: "Word", value: entry.word },
    ...(entry.pinyin ? [{ name: "pinyin", label: "Pinyin", value: entry.pinyin, optional: true }] : []),
    { name: "meaning", label: "Meaning", value: entry.meaning, optional: true, suggestions: entry.other_meanings },
    { name: "translation", label: "Translation", value: entry.translation, optional: true },
    {
      name: "examples",
      label: `Examples, one on each line${entry.pinyin ? ", with any pinyin after a |" : ""}`,
      value: entry.examples.map((own) => (own.pinyin ? `${own.text} | ${own.pinyin}` : own.text)).join("\n"),
      optional: true,
      rows: 4,
    },
  ],
  build: ({ word, pinyin, meaning, translation, examples }, entry) => ({
    ...entry,
    word,
    pinyin: pinyin || null,
    meaning: meaning || null,
    ...optional(entry, "translation", translation || null),
    examples: lines(examples).map((line) => {
      const [, text, reading] = (entry.pinyin && line.match(/^([^|]+?)\s*\|\s*(.*)$/)) || [line, line];
      return { text, pinyin: reading || null };
    }),
  }),
};
