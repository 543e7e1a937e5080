// An easy and a hard question for one answer.

import { $, onSubmit } from "../base/dom.js";
import { languageOf } from "../base/languages.js";
import { reporting, tell } from "../base/messages.js";
import { state } from "../base/state.js";
import { fitTo, lessonForBox } from "../lesson/correcting.js";
import { setAside, startJob, whenDone } from "../lesson/jobs.js";
import { addToLesson, nextSeed, openLesson } from "../lesson/lessons.js";
import { classFields, forClass } from "../lesson/roster.js";
import { addQuestions, emptied } from "../lesson/sheet.js";
import { chosenAnswer } from "../material/reader.js";

onSubmit($("#ask"), reporting(async () => {
  const [answer, subject] = [chosenAnswer(openLesson().material.text), $("#ask").elements.answer.value];
  const id = await lessonForBox(state.open);
  const { material } = state.lessons[id];
  const kind = $("#make").elements.kind.value;
  const job = { route: "questions", lesson: id, subject, label: "Writing two questions", material: { ...material, text: "" } };
  startJob(job, () => ({ text: material.text, answers: [answer, answer], kind, seed: nextSeed(id), ...classFields(material) }));
}));

whenDone("questions", async (job, { signature, text, questions }) => {
  const { level } = job.material;
  const about = { format: 1, signature, title: "Reading", lang: languageOf(level), level, text, credits: [] };
  const made = forClass({ ...emptied(about), questions }, job.material);
  const missing = ["easy", "hard"].filter((wanted) => !questions.some((own) => own.difficulty === wanted));
  const lack = missing.length && `No ${missing.join(" or ")} question for “${job.subject}” passed the checks.`;
  if (!questions.length) return tell(lack);
  const fitted = await fitTo(job.lesson, made);
  if (!state.lessons[job.lesson]) return;
  if (!fitted) return setAside(job, made);
  let added;
  addToLesson(job.lesson, fitted, (own) => (added = addQuestions(own, fitted.questions)));
  const place = state.open === job.lesson ? "the lesson" : `“${state.lessons[job.lesson].sheet.title}”`;
  tell(lack || (added ? `Both questions are in ${place}.` : `Those questions are in ${place} already.`));
});
