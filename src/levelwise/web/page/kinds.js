// Each kind of item: how it is shown, which fields edit it, and the item that those fields make.

import { h, lines } from "./dom.js";

const tag = (text) => text && h("span", { class: "tag" }, text);
const quiet = (text) => text && h("p", { class: "quiet" }, text);
const letters = (text) => [...text.toLowerCase().replace(/\s/g, "")].sort().join("");

function demand(condition, message) {
  if (!condition) throw new Error(message);
}

const vocabulary = {
  heading: "Words to learn",
  noun: "word",
  show: (entry, { lang }) => [
    h("p", {}, h("b", { lang }, entry.word), entry.pinyin && ` ${entry.pinyin}`, tag(entry.part_of_speech), tag(entry.level)),
    entry.meaning ? h("p", {}, entry.meaning) : quiet("The meaning is unsure. Edit to choose one, or leave a line to write on."),
    entry.examples.map((example) => [h("p", { lang }, h(lang === "zh" ? "span" : "i", {}, example.text)), quiet(example.pinyin)]),
  ],
  fields: (entry) => [
    { name: "word", label: "Word", value: entry.word },
    ...(entry.pinyin ? [{ name: "pinyin", label: "Pinyin", value: entry.pinyin, optional: true }] : []),
    { name: "meaning", label: "Meaning", value: entry.meaning, optional: true, suggestions: entry.other_meanings },
    {
      name: "examples",
      label: `Examples, one on each line${entry.pinyin ? ", with any pinyin after a |" : ""}`,
      value: entry.examples.map((own) => (own.pinyin ? `${own.text} | ${own.pinyin}` : own.text)).join("\n"),
      optional: true,
      rows: 4,
    },
  ],
  build: ({ word, pinyin, meaning, examples }, entry) => ({
    ...entry,
    word,
    pinyin: pinyin || null,
    meaning: meaning || null,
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
    demand(answers.every((own) => letters(own) === letters(parts.join(""))), "Each right order must use all the parts, and nothing else.");
    return { ...jumble, parts, answers };
  },
};

const true_false = {
  heading: "True or false?",
  noun: "statement",
  show: (said) => [h("p", {}, said.statement, " ", h("b", {}, said.is_true ? "True" : "False")), quiet(said.correction)],
  fields: (said) => [
    { name: "statement", label: "Statement", value: said.statement, rows: 2 },
    { name: "truth", label: "It is", value: said.is_true ? "True" : "False", choices: ["True", "False"] },
    { name: "correction", label: "If false, what the text says", value: said.correction, optional: true, rows: 2 },
  ],
  build: ({ statement, truth, correction }, said) => ({ ...said, statement, is_true: truth === "True", correction: (truth === "False" && correction) || null }),
};

// An answer that the teacher takes from elsewhere in the text has its evidence there.
function placeOf(answer, question, text) {
  const at = answer === question.answer ? -1 : (text?.indexOf(answer) ?? -1);
  if (at < 0 || evidenceOf(question, text).includes(answer)) return {};
  const start = [...text.slice(0, at)].length;
  const end = start + [...answer].length;
  return { answer_start: start, answer_end: end, evidence_start: start, evidence_end: end };
}

const evidenceOf = (question, text) => [...(text ?? "")].slice(question.evidence_start, question.evidence_end).join("");

const questions = {
  heading: "Questions",
  noun: "question",
  show: (own, { text }) => [
    h("p", {}, own.question, tag(own.difficulty)),
    (own.options ?? [own.answer]).map((option) => h("p", {}, option === own.answer ? h("b", {}, `✓ ${option}`) : `– ${option}`)),
    h("details", { class: "quiet" }, h("summary", {}, "Evidence"), evidenceOf(own, text)),
  ],
  fields: (own) => [
    { name: "question", label: "Question", value: own.question, rows: 2 },
    { name: "answer", label: "Answer", value: own.answer.replace(/\s+/g, " ") },
    { name: "wrong", label: "Wrong options, one on each line (none for a written answer)", value: (own.options ?? []).filter((option) => option !== own.answer).join("\n"), optional: true, rows: 3 },
    { name: "difficulty", label: "Difficulty", value: own.difficulty, choices: ["easy", "hard"] },
  ],
  build({ question, answer, wrong, difficulty }, own, { text }) {
    const options = [...new Set(lines(wrong))];
    demand(!options.includes(answer), "The answer is among the wrong options too.");
    const place = own.options?.indexOf(own.answer) ?? Math.floor(Math.random() * (options.length + 1));
    if (options.length) options.splice(place, 0, answer);
    return { ...own, ...placeOf(answer, own, text), question, answer, difficulty, options: options.length ? options : null };
  },
};

export const KINDS = { vocabulary, matching, gap_fill, ordering, true_false, questions };
