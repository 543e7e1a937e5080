// Making a whole worksheet, or questions for one answer.

import { upload } from "./api.js";
import { $, announce, fill, onSubmit, tell } from "./dom.js";
import { showItems } from "./items.js";
import { showJob, startJob } from "./jobs.js";
import { begin, change, itemsOf, lesson, partsOf } from "./lesson.js";
import { classFields, complain, isText, language, text, typedWords } from "./material.js";
import { chosenAnswer } from "./reader.js";

const options = $("#make").elements;
const EMPTY = { vocabulary: [], exercises: [], questions: [], notes: [], credits: [], shortfall: null };

// The open sheet if it is about the same text, and otherwise a new one like `model`.
export function addToLesson(model, edit) {
  if (lesson.sheet?.text !== model.text) begin({ ...model, ...EMPTY });
  change(edit);
}

// A sheet that holds only what the teacher has picked from the text, and no exercises yet.
const picked = (about) => (about && lesson.sheet?.text === about && sessionStorage.made !== lesson.saver.key && !lesson.sheet.exercises.length ? lesson.sheet : null);

async function request() {
  const count = (name) => options[name].valueAsNumber;
  const own = picked(text())?.vocabulary.map((entry) => entry.word);
  const typed = isText() ? null : await upload("words", new File([typedWords()], "The word list"));
  return {
    text: text(),
    words: typed?.words ?? (own?.length ? own : null),
    word_count: count("word_count"),
    exercises: Object.fromEntries(["matching", "gap_fill", "ordering", "true_false"].map((name) => [name, count(name)])),
    questions: count("questions"),
    kind: options.kind.value,
    variant: options.variant.value || null,
    ...classFields(),
  };
}

// The teacher's own words and questions stay as they were edited.
function merge(own, made) {
  const printed = [...itemsOf(made, "gap_fill").map((gap) => gap.before + gap.answer + gap.after), ...itemsOf(made, "ordering").map((jumble) => jumble.answers[0])];
  for (const entry of own.vocabulary) {
    const unused = entry.examples.filter((example) => !printed.includes(example.text));
    entry.examples = unused.length ? unused : (made.vocabulary.find((other) => other.word === entry.word)?.examples ?? []);
    for (const pair of itemsOf(made, "matching")) if (pair.word === entry.word) pair.meaning = entry.meaning ?? pair.meaning;
  }
  const isNew = (question) => !own.questions.some((other) => other.answer === question.answer);
  Object.assign(own, made, {
    title: own.title === "Reading" ? made.title : own.title,
    vocabulary: own.vocabulary.length ? own.vocabulary : made.vocabulary,
    questions: [...own.questions, ...made.questions.filter(isNew)],
  });
}

function take(made) {
  if (!made || partsOf(made).every(([, items]) => !items.length)) return;
  if (picked(made.text)) change((own) => merge(own, structuredClone(made)));
  else begin(made);
  sessionStorage.made = lesson.saver.key;
  announce("The worksheet is ready.");
}

// Also after a reload, since the server goes on with the job.
export async function followMaking(id) {
  let soFar = null;
  sessionStorage.making = id;
  try {
    const report = await showJob(id, "Making the worksheet", ({ result }) => {
      if (result && JSON.stringify(result) !== JSON.stringify(soFar)) showItems($("#growing"), (soFar = result));
    });
    soFar = report.result;
  } catch (refusal) {
    tell(refusal.message, { stays: true });
  }
  sessionStorage.removeItem("making");
  fill($("#growing"));
  take(soFar);
}

onSubmit($("#make"), async () => {
  if (sessionStorage.making) return;
  if (!(isText() ? text() : typedWords().trim())) {
    complain(isText() ? "Paste a text first." : "Type some words first.");
    $("#material label:not([hidden]) > textarea").focus();
    return;
  }
  sessionStorage.making = "starting";
  try {
    await followMaking(await startJob("worksheet", await request()));
  } catch (refusal) {
    sessionStorage.removeItem("making");
    tell(refusal.message, { stays: true });
  }
});

onSubmit($("#ask"), async () => {
  const fields = classFields();
  const wanted = { text: text(), answers: [chosenAnswer(), chosenAnswer()], kind: options.kind.value, ...fields };
  try {
    const { state, result } = await showJob(await startJob("questions", wanted), "Writing two questions");
    if (state !== "done") return;
    const { signature, questions } = result;
    const model = { format: 1, signature, title: "Reading", lang: language(), level: fields.level, text: result.text };
    if (questions.length) addToLesson(model, (own) => own.questions.push(...questions));
    const missing = ["easy", "hard"].filter((wanted) => !questions.some((own) => own.difficulty === wanted));
    tell(missing.length ? `No ${missing.join(" or ")} question for that answer passed the checks.` : "Both questions are in the lesson.");
  } catch (refusal) {
    tell(refusal.message, { stays: true });
  }
});
