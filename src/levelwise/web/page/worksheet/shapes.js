// The five shapes: how an item is shown, which fields edit it, and what those fields change in it.
// `kind.shape` names the item's fields for its prompt and its answer. See core/shapes.py.

import { h, lines, quiet, tag } from "../base/dom.js";
import { optional } from "../lesson/sheet.js";

const letters = (text) => [...text.toLowerCase().replace(/\s/g, "")].sort().join("");
const spelling = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const oneLine = (text) => text.replace(/\s+/g, " ");
const labelOf = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
const promptField = (item, { prompt }) => ({ name: prompt, label: labelOf(prompt), value: item[prompt], rows: 2 });

function demand(condition, message) {
  if (!condition) throw new Error(message);
}

// A written item that is given wrong options becomes a choice, if its kind can hold them.
const writtenOrChoice = {
  show: (item, { shape: { prompt, answer } }) => [
    h("p", {}, item[prompt], tag(item.difficulty)),
    (item.options ?? [item[answer]]).map((option) => h("p", {}, option === item[answer] ? h("b", {}, `✓ ${option}`) : `– ${option}`)),
    quiet(item.accepted?.length && `Also right: ${item.accepted.join(" · ")}`),
  ],
  fields(item, { shape, fields }) {
    const isWritten = shape.name === "written";
    const wrong = (item.options ?? []).filter((option) => option !== item[shape.answer]).join("\n");
    return [
      promptField(item, shape),
      { name: shape.answer, label: "Answer", value: oneLine(item[shape.answer]) },
      fields.includes("accepted") && { name: "accepted", label: "Other right wordings, one on each line", value: item.accepted?.join("\n"), optional: true, rows: 2 },
      fields.includes("options") && { name: "wrong", label: `Wrong options, one on each line${isWritten ? " (none for a written answer)" : ""}`, value: wrong, optional: isWritten, rows: 3 },
    ];
  },
  build({ accepted = "", wrong = "", ...values }, item, { shape, fields }) {
    const [typed, old] = [values[shape.answer], item[shape.answer]];
    const answer = typed === oneLine(old) ? old : typed;
    // Wordings of the old answer would mark a wrong answer right.
    const isStale = answer !== old && accepted === item.accepted?.join("\n");
    const wordings = isStale ? [] : [...new Set(lines(accepted))];
    const options = [...new Set(lines(wrong))];
    demand(![typed, ...wordings].some((right) => options.includes(right)), "A right answer is among the wrong options too.");
    const place = item.options?.indexOf(old) ?? Math.floor(Math.random() * (options.length + 1));
    return {
      [shape.prompt]: values[shape.prompt],
      [shape.answer]: answer,
      ...optional(item, "accepted", wordings),
      ...(fields.includes("options") && { options: options.length ? options.toSpliced(place, 0, answer) : null }),
    };
  },
};

const chosen = (item, { answer, fixed_options: options }) => Object.keys(options).find((shown) => options[shown] === item[answer]);

// Every item of the kind has the same options.
const fixedChoice = {
  show: (item, { shape }) => h("p", {}, item[shape.prompt], " ", h("b", {}, chosen(item, shape)), tag(item.difficulty)),
  fields: (item, { shape }) => [
    promptField(item, shape),
    { name: shape.answer, label: "Answer", value: chosen(item, shape), choices: Object.keys(shape.fixed_options) },
  ],
  build: (values, item, { shape }) => ({ [shape.prompt]: values[shape.prompt], [shape.answer]: shape.fixed_options[values[shape.answer]] }),
};

const gap = {
  show: (item, { shape }, lang) => h("p", { lang }, item.before, h("b", {}, `[${item[shape.answer]}]`), item.after),
  fields: (item, { shape }) => [
    { name: "sentence", label: "Sentence, with the missing word in [square brackets]", value: `${item.before}[${item[shape.answer]}]${item.after}`, rows: 2 },
  ],
  build({ sentence }, item, { shape }) {
    const [, before, answer, after] = sentence.match(/^([^[]*)\[([^\]]*)\](.*)$/s) ?? [];
    demand(answer?.trim(), "Put the missing word in square brackets, as in: It began to [rain].");
    return { before, [shape.answer]: answer.trim(), after };
  },
};

const pairs = {
  show: (item, { shape }, lang) => h("p", {}, h("b", { lang }, item[shape.prompt]), ` — ${item[shape.answer]}`),
  fields: (item, { shape }) => [shape.prompt, shape.answer].map((name) => ({ name, label: labelOf(name), value: item[name] })),
  build: (values, item, { shape }) => ({ [shape.prompt]: values[shape.prompt], [shape.answer]: values[shape.answer] }),
};

// Each part once and whole.
function isMadeOf(rest, parts) {
  if (!parts.length) return !rest;
  return [...new Set(parts)].some((part) => rest.startsWith(part) && isMadeOf(rest.slice(part.length), parts.toSpliced(parts.indexOf(part), 1)));
}

const order = {
  show: (item, kind, lang) => [h("p", { lang }, item.parts.join(" / ")), item.answers.map((own) => h("p", { lang }, h("b", {}, own)))],
  fields: (item) => [
    { name: "parts", label: "Parts as the pupils see them, with / between", value: item.parts.join(" / "), rows: 2 },
    { name: "answers", label: "Right orders, one on each line", value: item.answers.join("\n"), rows: 2 },
  ],
  build(values) {
    const [parts, answers] = [lines(values.parts.replaceAll("/", "\n")), lines(values.answers)];
    demand(parts.length > 1, "Give two or more parts, with / between them.");
    const fits = (own) => letters(own) === letters(parts.join("")) && isMadeOf(spelling(own), parts.map(spelling).filter(Boolean));
    demand(answers.every(fits), "Each right order must use all the parts, each one whole, and nothing else.");
    return { parts, answers };
  },
};

const SHAPES = { written: writtenOrChoice, choice: writtenOrChoice, gap, pairs, order };

export const shapeOf = ({ shape }) => (shape.fixed_options ? fixedChoice : SHAPES[shape.name]);
