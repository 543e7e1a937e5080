// The open worksheet: its title, its items, and what can be done to each.

import { settleText } from "./correcting.js";
import { $, h, patch, setValue } from "./dom.js";
import { KINDS } from "./kinds.js";
import { change, openLesson, redo, setLesson, undo } from "./lessons.js";
import { announce, forTeachers, tell } from "./messages.js";
import { light } from "./reader.js";
import { editItem, replace, stopReplacing } from "./revising.js";
import { find, partsOf, REF, wordingOf } from "./sheet.js";
import { state, watch } from "./state.js";

const title = $("#title");

const typedTitle = () => title.value.trim() || title.placeholder;
const warning = (text) => h("p", { class: "warning" }, text);

export function showItems(place, sheet, tools = () => {}) {
  const notes = [...sheet.notes, sheet.shortfall && forTeachers(sheet.shortfall.reason)].filter(Boolean);
  const item = (part, own, index, items) => {
    const on = () => light(openLesson().sheet?.text ?? sheet.text, own.evidence_start, own.evidence_end);
    const evidence = part === "questions" && { "data-evidence": `${own.evidence_start}-${own.evidence_end}` };
    const lights = evidence && { ...evidence, onmouseenter: on, onfocusin: on, onmouseleave: () => light(), onfocusout: () => light() };
    return h("li", lights || {}, KINDS[part].show(own, sheet), tools(part, own, index, items));
  };
  patch(place, h("div", {}, notes.map(warning)), partsOf(sheet).map(([part, items]) => items.length && [
    h("h3", {}, KINDS[part].heading),
    h("ol", { class: "items", "data-part": part }, items.map((own, index) => item(part, own, index, items))),
  ]));
}

const focusTool = (label, ref) => (document.getElementById(`${label}-${ref}`) ?? $("#undo")).focus();

function move(id, ref, label, step) {
  change(id, (sheet) => {
    const { items, at } = find(sheet, ref);
    items.splice(at + step, 0, ...items.splice(at, 1));
    announce(`Moved to place ${at + step + 1}.`);
  });
  focusTool(label, ref);
}

function remove(id, ref) {
  const { part, items, at } = find(state.lessons[id].sheet, ref);
  stopReplacing(ref);
  change(id, (sheet) => find(sheet, ref).items.splice(at, 1));
  focusTool("Delete", (items[at + 1] ?? items[at - 1])?.[REF]);
  const what = part === "matching" && items.length === 2 ? "the exercise, which needs two pairs" : `${KINDS[part].noun} ${at + 1}`;
  tell(`Deleted ${what}. Undo brings it back.`);
}

const toolsIn = (id) => (part, item, index, items) => {
  const ref = item[REF];
  const verdict = state.verdicts[wordingOf(item)];
  const tool = (label, action, isOff = false) =>
    h("button", { id: `${label}-${ref}`, "aria-label": `${label}: ${KINDS[part].noun} ${index + 1}`, "aria-disabled": isOff, onclick: () => isOff || action(id, ref) }, label);
  return [
    h("div", {}, verdict && h("p", { class: verdict.isWarning ? "warning" : "quiet" }, verdict.text)),
    h("div", { class: "tools" },
      tool("Edit", editItem),
      tool("Replace", replace),
      tool("Up", () => move(id, ref, "Up", -1), index === 0),
      tool("Down", () => move(id, ref, "Down", 1), index === items.length - 1),
      tool("Delete", remove)),
  ];
};

async function travel(direction) {
  const id = state.open;
  await settleText(id).catch(() => {});
  direction(id);
}

watch(({ id, sheet }) => [id, sheet, state.verdicts], (id, sheet) => {
  $("#sheet").hidden = $("#finish").hidden = !sheet;
  if (!sheet) return patch($("#items"));
  const focused = document.activeElement.id;
  showItems($("#items"), sheet, toolsIn(id));
  if (focused && document.activeElement.id !== focused) document.getElementById(focused)?.focus({ preventScroll: true });
});
watch(({ sheet, typing }) => [sheet?.title ?? "", typing], (text, typing) => {
  if (typing !== "title" || text !== typedTitle()) setValue(title, text);
});
watch(({ past, future }) => [past.length, future.length], (undone, redone) => {
  $("#undo").ariaDisabled = !undone;
  $("#redo").ariaDisabled = !redone;
});

$("#undo").addEventListener("click", () => travel(undo));
$("#redo").addEventListener("click", () => travel(redo));
title.addEventListener("input", () => change(state.open, (sheet) => (sheet.title = typedTitle()), { typing: "title" }));
title.addEventListener("blur", () => openLesson().typing === "title" && setLesson(state.open, { typing: null }));
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isUndo || event.target.matches("input, textarea") || $("dialog[open]")) return;
  // Or the browser would also undo the last typing in the box.
  event.preventDefault();
  travel(event.shiftKey ? redo : undo);
});
