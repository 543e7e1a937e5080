// One word of the text: its level, meaning and examples.

import { $, fill, h, tell } from "./dom.js";
import { cancelJob, startJob, watchJob } from "./jobs.js";
import { KINDS } from "./kinds.js";
import { addToLesson } from "./making.js";
import { classFields, language, text } from "./material.js";

const dialog = $("#word");
const add = $("#add-word");
let current = null;

function describe(word) {
  if (!word.level) return `A ${word.kind}, which has no level.`;
  const estimated = word.estimated ? ", estimated from how common it is" : "";
  return `Level ${word.level}${estimated}.${word.known ? " The class has been taught it." : ""}`;
}

export async function lookUp(word) {
  const own = (current = {});
  const show = (...more) => own === current && fill($("#word-body"), h("p", {}, describe(word)), more);
  const headword = language() === "en" && word.level ? word.lemma : word.text;
  fill($("#word-heading"), h("span", { lang: language() }, headword));
  add.hidden = !word.level;
  add.disabled = true;
  show(word.level && h("p", {}, "Writing examples… ", h("progress", { "aria-label": "Writing examples" })));
  dialog.showModal();
  if (!word.level) return;
  try {
    own.id = await startJob("worksheet", { text: text(), words: [headword], exercises: {}, questions: 0, ...classFields() });
    if (own !== current) cancelJob(own.id);
    const { state, result } = await watchJob(own.id);
    if (state !== "done" || own !== current) return;
    own.sheet = result;
    show(KINDS.vocabulary.show(result.vocabulary[0], result));
    add.disabled = false;
  } catch (refusal) {
    show(h("p", { class: "error" }, refusal.message));
  }
}

add.addEventListener("click", () => {
  const { sheet } = current;
  const [entry] = sheet.vocabulary;
  addToLesson(sheet, (own) => {
    if (!own.vocabulary.some((other) => other.word === entry.word)) own.vocabulary.push(entry);
    own.credits = [...new Set([...own.credits, ...sheet.credits])];
  });
  dialog.close();
  tell(`“${entry.word}” is in the lesson.`);
});

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if (current?.id) cancelJob(current.id);
  current = null;
});
