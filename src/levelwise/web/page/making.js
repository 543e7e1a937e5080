// Making a whole worksheet, or questions for one answer.

import { call, upload } from "./api.js";
import { fitTo, lessonForBox } from "./correcting.js";
import { $, onSubmit } from "./dom.js";
import { setJob, startJob, whenDone } from "./jobs.js";
import { beginSheet, change, lessonOf, nextSeed, openLesson, put, setLesson, show } from "./lessons.js";
import { checkMaterial } from "./material.js";
import { announce, reporting, tell } from "./messages.js";
import { chosenAnswer } from "./reader.js";
import { classFields, classFor, refreshClasses } from "./roster.js";
import { languageOf } from "./scales.js";
import { addQuestions, emptied, merge } from "./sheet.js";
import { state } from "./state.js";

const options = $("#make").elements;

// The sheet remembers the class that it was asked for.
export const forClass = (sheet, material) => (classFor(material.class, sheet.lang) ? { ...sheet, class_key: material.class } : sheet);

// `book:v` is the word book, as a verb.
function translated(sheet, translations) {
  const rows = Object.entries(translations).map(([typed, translation]) => [...typed.toLowerCase().split(":"), translation]);
  const isFor = (entry) => (row) => row[0] === entry.word.toLowerCase() && (row.length < 3 || entry.part_of_speech?.startsWith(row[1]));
  const vocabulary = sheet.vocabulary.map((entry) => {
    const row = rows.find(isFor(entry));
    return row ? { ...entry, translation: row.at(-1) } : entry;
  });
  return { ...sheet, vocabulary };
}

// A lesson with no sheet yet gets an empty one like `model`.
export function addToLesson(id, model, edit) {
  if (!state.lessons[id].sheet) beginSheet(id, emptied(model));
  change(id, edit);
}

// It is saved as a sheet of its own, and takes the place of nothing that the teacher is working on.
function setAside(job, sheet, changes = {}) {
  const id = put({ ...lessonOf(sheet), ...changes });
  setJob(job.id, { status: "ready", lesson: id, soFar: null });
  return id;
}

function counts() {
  const count = (name) => options[name].valueAsNumber;
  return {
    word_count: count("word_count"),
    exercises: Object.fromEntries(["matching", "gap_fill", "ordering", "true_false"].map((name) => [name, count(name)])),
    questions: count("questions"),
    kind: options.kind.value,
    variant: options.variant.value || null,
  };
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
  const { words, translations = {} } = material.mode === "words" ? await upload("words", new File([material.words], "The word list")) : {};
  const choices = { ...counts(), words };
  const job = { route: "worksheet", lesson: id, label: "Making the worksheet", material: { ...material, text: "" }, isAgain, picked, edits, translations };
  startJob(job, () => requestFor(material, picked, { ...choices, seed: nextSeed(id) }));
}));

whenDone("worksheet", async (job, result) => {
  const made = forClass(translated(result, job.translations), job.material);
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

onSubmit($("#ask"), reporting(async () => {
  const [answer, subject] = [chosenAnswer(openLesson().material.text), $("#ask").elements.answer.value];
  const id = await lessonForBox(state.open);
  const { material } = state.lessons[id];
  const kind = options.kind.value;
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
