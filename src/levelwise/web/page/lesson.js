// The open worksheet, and its history. A sheet is never changed in place.

import { call } from "./api.js";
import { newKey } from "./dom.js";
import { Saver } from "./saving.js";

export const lesson = Object.assign(new EventTarget(), { sheet: null, saver: null, past: [], future: [] });

function showKey() {
  history.replaceState(null, "", lesson.saver ? `#${lesson.saver.key}` : "/");
}

function set(sheet, saver) {
  Object.assign(lesson, { sheet, saver, past: [], future: [] });
  showKey();
  lesson.dispatchEvent(new Event("change"));
}

export const close = () => set(null, null);

export function begin(sheet) {
  set(sheet, new Saver(newKey(), null, showKey));
  lesson.saver.save(sheet);
}

export async function open(key) {
  const { worksheet, revision } = await call("GET", `/worksheets/${encodeURIComponent(key)}`);
  set(worksheet, new Saver(key, revision, showKey));
}

function move(sheet, keeping) {
  keeping.push(lesson.sheet);
  lesson.sheet = sheet;
  lesson.saver.save(sheet);
  lesson.dispatchEvent(new Event("change"));
}

export function change(edit) {
  const sheet = structuredClone(lesson.sheet);
  edit(sheet);
  lesson.future = [];
  move(sheet, lesson.past);
}

export const undo = () => lesson.past.length && move(lesson.past.pop(), lesson.future);

export const redo = () => lesson.future.length && move(lesson.future.pop(), lesson.past);

// Each list of items, by the name that the server knows it by.
export function partsOf(sheet) {
  const exercises = sheet.exercises.map((exercise) => [exercise.kind, exercise.items]);
  return [["vocabulary", sheet.vocabulary], ...exercises, ["questions", sheet.questions]];
}

export function itemsOf(sheet, part) {
  return partsOf(sheet).filter(([name]) => name === part).flatMap(([, items]) => items);
}

// Applies `edit` to the list that holds an item like this one, if the sheet still has it.
export function changeItem(item, edit) {
  const wanted = JSON.stringify(item);
  const at = (items) => items.findIndex((other) => JSON.stringify(other) === wanted);
  const lists = (sheet) => partsOf(sheet).map(([, items]) => items);
  const list = lesson.sheet ? lists(lesson.sheet).findIndex((items) => at(items) >= 0) : -1;
  if (list < 0) return;
  change((sheet) => {
    const items = lists(sheet)[list];
    edit(items, at(items), sheet);
    sheet.exercises = sheet.exercises.filter((own) => own.items.length > (own.kind === "matching" ? 1 : 0));
  });
}
