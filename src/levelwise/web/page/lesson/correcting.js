// While a sheet is open the box holds that sheet's text, and a correction in it reaches the sheet.

import { call, REF } from "../base/api.js";
import { $ } from "../base/dom.js";
import { tell } from "../base/messages.js";
import { state, watch } from "../base/state.js";
import { change, setLesson, splitOff } from "./lessons.js";
import { sheetFields } from "./roster.js";
import { allItems } from "./sheet.js";

const running = new Map();
let timer;

export const isBeingCorrected = (lesson) =>
  Boolean(lesson?.sheet?.text && lesson.material.text.trim()) && ![lesson.sheet.text, lesson.otherText].includes(lesson.material.text);

// The sheet with this text, or null if the text is not its own with corrections.
async function corrected(sheet, text, anyway = false) {
  if (text === sheet.text) return sheet;
  try {
    const { worksheet } = await call("POST", "/correct", { worksheet: sheet, text, anyway, word_list: sheetFields(sheet).word_list });
    const old = allItems(sheet);
    if (worksheet) allItems(worksheet).forEach((item, at) => (item[REF] = old[at][REF]));
    return worksheet && { ...worksheet, text };
  } catch (refusal) {
    if (anyway || ![413, 422].includes(refusal.status)) throw refusal;
    return null;
  }
}

async function correctOnce({ id, sheet, past, typing, material: { text } }, anyway) {
  // From before the typing began, since a word that is half typed loses the answer that it was.
  const fitted = await corrected(typing === "text" ? past.at(-1) : sheet, text, anyway);
  if (state.lessons[id]?.sheet !== sheet) return;
  if (!fitted) return setLesson(id, { otherText: text });
  change(id, (own) => Object.assign(own, structuredClone(fitted)), { typing: anyway ? null : "text" });
  const changed = fitted.questions.findIndex((own, at) => own.answer !== sheet.questions[at].answer);
  if (changed >= 0) tell(`The answer to question ${changed + 1} is now “${fitted.questions[changed].answer}”, as in the text.`);
}

// Resolves once the sheet has every correction that has been typed.
export async function settleText(id) {
  while (isBeingCorrected(state.lessons[id])) {
    if (!running.has(id)) running.set(id, correctOnce(state.lessons[id], false).finally(() => running.delete(id)));
    await running.get(id);
  }
}

export const useOtherText = (id) => correctOnce(state.lessons[id], true);

// The lesson for work on what is in the box: this one, unless its sheet is about something else.
export async function lessonForBox(id) {
  await settleText(id);
  const { sheet, material, usedWords } = state.lessons[id];
  if (!sheet || (material.mode === "text" ? material.text === sheet.text : material.words === usedWords)) return id;
  tell(`This begins a new lesson. “${sheet.title}” is under Saved worksheets.`);
  return splitOff(id);
}

// What a job made, with the corrections that its lesson's text has had since. Null if that is
// another text by now.
export async function fitTo(id, made) {
  const textOf = (lesson) => (lesson?.sheet ? lesson.sheet.text : lesson?.material.text);
  while (made.text) {
    await settleText(id).catch(() => {});
    const text = textOf(state.lessons[id]);
    const fitted = text?.trim() ? await corrected(made, text).catch(() => null) : null;
    if (text === textOf(state.lessons[id])) return fitted;
  }
  return made;
}

async function settleAll() {
  for (const { id } of Object.values(state.lessons).filter(isBeingCorrected)) {
    try {
      await settleText(id);
      if (state.lessons[id]?.textProblem) setLesson(id, { textProblem: null });
    } catch (refusal) {
      setLesson(id, { textProblem: refusal.message });
    }
  }
}

watch(() => [state.lessons], (lessons) => {
  const waiting = Object.values(lessons).filter(isBeingCorrected);
  clearTimeout(timer);
  if (waiting.length) timer = setTimeout(settleAll, waiting.some((own) => own.textProblem) ? 1500 : 400);
});
$("#material").addEventListener("focusout", settleAll);
