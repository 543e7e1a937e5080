// Each kind of item: how it is shown, which fields edit it, the item that those fields make, and
// how one that has a place in the text finds it again.

import { h, lines } from "./dom.js";

const tag = (text) => text && h("span", { class: "tag" }, text);
const quiet = (text) => text && h("p", { class: "quiet" }, text);
const letters = (text) => [...text.toLowerCase().replace(/\s/g, "")].sort().join("");

const oneLine = (text) => text.replace(/\s+/g, " ");
// A field that a sheet never had is not added empty.
const optional = (item, name, value) => (value?.length || name in item ? { [name]: value } : {});

const spelling = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

// Each part once and whole.
function isMadeOf(rest, parts) {
  if (!parts.length) return !rest;
  return [...new Set(parts)].some((part) => rest.startsWith(part) && isMadeOf(rest.slice(part.length), parts.toSpliced(parts.indexOf(part), 1)));
}

function unsure({ other_meanings: candidates }) {
  if (!candidates.length) return quiet("The dictionary has no meaning for it. Edit to write one, or leave a line to write on.");
  return quiet(`The meaning is unsure. Edit to choose one, or leave a line to write on. It may be: ${candidates.join(" · ")}`);
}

function demand(condition, message) {
  if (!condition) throw new Error(message);
}

export const showWord = (entry, lang) =>
  h("p", {}, h("b", { lang }, entry.word), entry.pinyin && ` ${entry.pinyin}`, tag(entry.part_of_speech), tag(entry.level));

export const showExamples = (entry, lang) =>
  entry.examples.map((example) => [h("p", { lang }, h(lang === "zh" ? "span" : "i", {}, example.text)), quiet(example.pinyin)]);

const vocabulary = {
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

const matching = {
  heading: "Match the words",
  noun: "pair",
  show: (pair, { lang }) => h("p", {}, h("b", { lang }, pair.word), ` — ${pair.meaning}`),
  fields: (pair) => [
    { name: "word", label: "Word", value: pair.word },
    { name: "meaning", label: "Meaning", value: pair.meaning },
  ],
  build: (values) => values,
};

const gap_fill = {
  heading: "Fill the gaps",
  noun: "gap",
  show: (gap, { lang }) => h("p", { lang }, gap.before, h("b", {}, `[${gap.answer}]`), gap.after),
  fields: (gap) => [
    { name: "sentence", label: "Sentence, with the missing word in [square brackets]", value: `${gap.before}[${gap.answer}]${gap.after}`, rows: 2 },
  ],
  build({ sentence }) {
    const [, before, answer, after] = sentence.match(/^([^[]*)\[([^\]]*)\](.*)$/s) ?? [];
    demand(answer?.trim(), "Put the missing word in square brackets, as in: It began to [rain].");
    return { before, answer: answer.trim(), after };
  },
};

const ordering = {
  heading: "Put it in order",
  noun: "ordering",
  show: (jumble, { lang }) => [h("p", { lang }, jumble.parts.join(" / ")), jumble.answers.map((own) => h("p", { lang }, h("b", {}, own)))],
  fields: (jumble) => [
    { name: "parts", label: "Parts as the pupils see them, with / between", value: jumble.parts.join(" / "), rows: 2 },
    { name: "answers", label: "Right orders, one on each line", value: jumble.answers.join("\n"), rows: 2 },
  ],
  build(values, jumble) {
    const [parts, answers] = [lines(values.parts.replaceAll("/", "\n")), lines(values.answers)];
    demand(parts.length > 1, "Give two or more parts, with / between them.");
    const fits = (own) => letters(own) === letters(parts.join("")) && isMadeOf(spelling(own), parts.map(spelling).filter(Boolean));
    demand(answers.every(fits), "Each right order must use all the parts, each one whole, and nothing else.");
    return { ...jumble, parts, answers };
  },
};

const true_false = {
  heading: "True or false?",
  noun: "statement",
  show: (said) => [h("p", {}, said.statement, " ", h("b", {}, said.is_true ? "True" : "False")), quiet(said.correction), quiet(said.paragraph && `Paragraph ${said.paragraph}`)],
  fields: (said) => [
    { name: "statement", label: "Statement", value: said.statement, rows: 2 },
    { name: "truth", label: "It is", value: said.is_true ? "True" : "False", choices: ["True", "False"] },
    { name: "correction", label: "If false, what the text says", value: said.correction, optional: true, rows: 2 },
  ],
  build: ({ statement, truth, correction }, said) => ({ ...said, statement, is_true: truth === "True", correction: (truth === "False" && correction) || null }),
  async relocate(said, old, locate) {
    const changed = ["statement", "correction"].filter((name) => said[name] && said[name] !== old[name]);
    if (!changed.length) return said;
    return { ...said, paragraph: (await locate({ wording: changed.map((name) => said[name]).join(" ") })).paragraph };
  },
};

const evidenceOf = (question, text) => [...(text ?? "")].slice(question.evidence_start, question.evidence_end).join("");

const questions = {
  heading: "Questions",
  noun: "question",
  show: (own, { text }) => [
    h("p", {}, own.question, tag(own.difficulty)),
    (own.options ?? [own.answer]).map((option) => h("p", {}, option === own.answer ? h("b", {}, `✓ ${option}`) : `– ${option}`)),
    quiet(own.accepted?.length && `Also right: ${own.accepted.join(" · ")}`),
    own.evidence_start < own.evidence_end
      ? h("details", { class: "quiet" }, h("summary", {}, "Evidence"), evidenceOf(own, text))
      : text && h("p", { class: "warning" }, "No evidence for it was found in the text."),
  ],
  fields: (own) => [
    { name: "question", label: "Question", value: own.question, rows: 2 },
    { name: "answer", label: "Answer", value: oneLine(own.answer) },
    { name: "accepted", label: "Other right wordings, one on each line", value: own.accepted?.join("\n"), optional: true, rows: 2 },
    { name: "wrong", label: "Wrong options, one on each line (none for a written answer)", value: (own.options ?? []).filter((option) => option !== own.answer).join("\n"), optional: true, rows: 3 },
    { name: "difficulty", label: "Difficulty", value: own.difficulty, choices: ["easy", "hard"] },
  ],
  build({ question, answer: typed, accepted, wrong, difficulty }, own) {
    const answer = typed === oneLine(own.answer) ? own.answer : typed;
    // Wordings of the old answer would mark a wrong answer right.
    const isStale = answer !== own.answer && accepted === own.accepted?.join("\n");
    const wordings = isStale ? [] : [...new Set(lines(accepted))];
    const options = [...new Set(lines(wrong))];
    demand(![typed, ...wordings].some((right) => options.includes(right)), "A right answer is among the wrong options too.");
    const place = own.options?.indexOf(own.answer) ?? Math.floor(Math.random() * (options.length + 1));
    if (options.length) options.splice(place, 0, answer);
    return { ...own, ...optional(own, "accepted", wordings), question, answer, difficulty, options: options.length ? options : null };
  },
  async relocate(own, old, locate) {
    if (own.question === old.question && own.answer === old.answer) return own;
    const { paragraph, ...place } = await locate({ wording: own.question, answer: own.answer, near: old.answer_start });
    return { ...own, ...place };
  },
};

export const KINDS = { vocabulary, matching, gap_fill, ordering, true_false, questions };
