// Making a whole worksheet.

import { call, upload } from "../base/api.js";
import { $, fill, h, onSubmit } from "../base/dom.js";
import { announce, reporting, tell } from "../base/messages.js";
import { state, watch } from "../base/state.js";
import { fitTo, lessonForBox } from "../lesson/correcting.js";
import { setAside, setJob, startJob, whenDone } from "../lesson/jobs.js";
import { beginSheet, change, nextSeed, setLesson, show } from "../lesson/lessons.js";
import { classFields, forClass, refreshClasses } from "../lesson/roster.js";
import { merge } from "../lesson/sheet.js";
import { checkMaterial } from "../material/box.js";

const options = $("#make").elements;

const countField = ({ name, label, usual, most, made_from: source }) =>
  h("label", { "data-mode": source === "text" && "text" }, label, h("input", { type: "number", name, value: usual, min: 0, max: most, required: true }));

watch(() => [state.kinds], (kinds) => fill($("#kinds"), kinds.map(countField)));

function counts() {
  const { questions, ...exercises } = Object.fromEntries(state.kinds.map(({ name }) => [name, options[name].valueAsNumber]));
  return { word_count: options.word_count.valueAsNumber, exercises, questions, kind: options.kind.value, variant: options.variant.value || null };
}

async function requestFor(material, picked, choices) {
  await refreshClasses().catch(() => {});
  const request = { ...choices, ...classFields(material) };
  if (material.mode === "words") return request;
  request.text = material.text;
  if (!picked.length) return request;
  // The teacher's own words count among the words to teach.
  const own = picked.map((entry) => entry.word);
  const others = (await call("POST", "/words", request)).words.filter((word) => !own.includes(word));
  return { ...request, words: [...own, ...others].slice(0, Math.max(own.length, request.word_count)) };
}

onSubmit($("#make"), reporting(async () => {
  if (!checkMaterial()) return;
  const id = await lessonForBox(state.open);
  const { material, sheet, isMade, edits } = state.lessons[id];
  const isAgain = Boolean(sheet) && (isMade || !sheet.text);
  const picked = sheet && !isAgain ? sheet.vocabulary : [];
  const { words, translations } = material.mode === "words" ? await upload("words", new File([material.words], "The word list")) : {};
  const choices = { ...counts(), words, translations };
  const job = { route: "worksheet", lesson: id, label: "Making the worksheet", material: { ...material, text: "" }, isAgain, picked, edits };
  startJob(job, () => requestFor(material, picked, { ...choices, seed: nextSeed(id) }));
}));

whenDone("worksheet", async (job, result) => {
  const made = forClass(result, job.material);
  const fitted = await fitTo(job.lesson, made);
  const lesson = state.lessons[job.lesson];
  if (!lesson) return;
  const usedWords = made.text ? "" : job.material.words;
  const news = job.status === "stopped" ? "The unfinished worksheet is kept." : "The worksheet is ready.";
  const hasRoom = !lesson.sheet || (!job.isAgain && !lesson.isMade && lesson.sheet.text === fitted?.text);
  if (fitted && hasRoom) {
    if (lesson.sheet) change(lesson.id, (own) => merge(own, structuredClone(fitted), job.picked));
    else beginSheet(lesson.id, structuredClone(fitted));
    setLesson(lesson.id, { isMade: true, usedWords });
    if (state.open !== lesson.id) setJob(job.id, { status: "ready", soFar: null });
    return announce(news);
  }
  const sheet = structuredClone(fitted ?? made);
  const material = { ...job.material, text: sheet.text ?? "", words: usedWords };
  const id = setAside(job, sheet, { material, usedWords, isMade: true, tries: lesson.tries });
  const isUntouched = lesson.edits === job.edits && ["text", "words"].every((name) => lesson.material[name] === (material[name] || lesson.material[name]));
  if (!(fitted && state.open === lesson.id && (job.status === "stopped" || isUntouched) && !$("dialog[open]"))) return announce(news);
  show(id);
  tell(`${news} The earlier one is under Saved worksheets.`);
});
