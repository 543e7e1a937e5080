// Editing or replacing one item of one lesson, whatever has happened to either in the meantime.

import { call } from "./api.js";
import { fitTo, settleText } from "./correcting.js";
import { edit } from "./editor.js";
import { perform, startJob, stopJobs, whenDone } from "./jobs.js";
import { KINDS } from "./kinds.js";
import { change } from "./lessons.js";
import { announce, tell } from "./messages.js";
import { sheetFields } from "./roster.js";
import { emptied, find, itemsOf, REF, replaceItem, wordingOf } from "./sheet.js";
import { state, update } from "./state.js";

const NOWHERE = { answer_start: 0, answer_end: 0, evidence_start: 0, evidence_end: 0, paragraph: null };

const sheetAt = (id) => state.lessons[id]?.sheet;

export const stopReplacing = (ref) => stopJobs((job) => job.route === "replace" && job.subject === ref);

function requestFor(sheet, ref) {
  const { part, item } = find(sheet, ref);
  return { worksheet: sheet, part, index: itemsOf(sheet, part).indexOf(item), ...sheetFields(sheet) };
}

export async function check(id, ref) {
  const wording = wordingOf(find(sheetAt(id), ref).item);
  const say = (text, more) => update({ verdicts: { ...state.verdicts, [wording]: { text, ...more } } });
  say("Checking your edit…", { waitingIn: id, ref });
  try {
    const warnings = (await perform("check", requestFor(sheetAt(id), ref)))?.warnings ?? ["The check was cancelled."];
    const text = warnings.length ? `Kept, but look again: ${warnings.join(" ")}` : "Your edit passes the checks.";
    say(text, { isWarning: warnings.length > 0 });
    announce(text);
  } catch (refusal) {
    say(`Kept, but not checked. ${refusal.message}`, { isWarning: true });
  }
}

// Those that a reload cut short.
export function resumeChecks() {
  const waiting = Object.entries(state.verdicts).filter(([, verdict]) => verdict.waitingIn);
  update({ verdicts: Object.fromEntries(Object.entries(state.verdicts).filter(([, verdict]) => !verdict.waitingIn)) });
  for (const [wording, { waitingIn: id, ref }] of waiting) {
    if (wordingOf(find(sheetAt(id), ref)?.item) === wording) check(id, ref);
  }
}

async function save(id, part, old, built) {
  const { text } = sheetAt(id);
  // Better no place than the old one.
  const locate = async (request) => (text ? call("POST", "/locate", { text, ...request }).catch(() => NOWHERE) : NOWHERE);
  const item = { ...((await KINDS[part].relocate?.(built, old, locate)) ?? built), [REF]: old[REF] };
  const pairs = itemsOf(sheetAt(id), "matching").length;
  const now = find(sheetAt(id), old[REF]);
  if (!now) throw new Error(`This ${KINDS[part].noun} is no longer on the sheet. Copy what you typed before you cancel.`);
  stopReplacing(old[REF]);
  if (wordingOf(item) !== wordingOf(now.item)) change(id, (sheet) => replaceItem(sheet, item));
  if (itemsOf(sheetAt(id), "matching").length < pairs) tell(`With no meaning, “${item.word}” has left the matching exercise. Undo brings it back.`);
  check(id, old[REF]);
}

export async function editItem(id, ref) {
  await settleText(id).catch(() => {});
  const found = find(sheetAt(id), ref);
  if (found) edit(KINDS[found.part], found.item, (built) => save(id, found.part, found.item, built));
}

export function replace(id, ref) {
  const sheet = sheetAt(id);
  const { part, item } = find(sheet, ref);
  const job = { route: "replace", lesson: id, subject: ref, label: `Replacing the ${KINDS[part].noun}`, part, wording: wordingOf(item), frame: emptied(sheet) };
  startJob(job, () => ({ ...requestFor(sheet, ref), seed: Math.floor(Math.random() * 2 ** 31) }));
}

// Only questions and statements have places in the text, which may have been corrected since.
async function fitted({ lesson, part, frame }, item) {
  const held = { questions: { questions: [item] }, true_false: { exercises: [{ kind: part, items: [item] }] } }[part];
  if (!held) return item;
  const sheet = await fitTo(lesson, { ...frame, ...held });
  return sheet && itemsOf(sheet, part)[0];
}

whenDone("replace", async (job, result) => {
  const { noun } = KINDS[job.part];
  if (!result.item) return tell(`No other ${noun} passed the checks. Edit or delete this one.`);
  const item = await fitted(job, result.item);
  if (!item || wordingOf(find(sheetAt(job.lesson), job.subject)?.item) !== job.wording) {
    return tell(`The ${noun} was changed meanwhile, so it is not replaced.`);
  }
  change(job.lesson, (sheet) => {
    const { items, at } = find(sheet, job.subject);
    items[at] = { ...item, [REF]: job.subject };
  });
  tell(`The ${noun} is replaced${state.open === job.lesson ? "" : ` in “${sheetAt(job.lesson).title}”`}.`);
});
