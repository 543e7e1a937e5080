// The worksheet's items, and what can be done to each.

import { $, announce, fill, h, tell } from "./dom.js";
import { edit } from "./editor.js";
import { showJob, startJob, watchJob } from "./jobs.js";
import { KINDS } from "./kinds.js";
import { change, changeItem, itemsOf, lesson, partsOf, redo, undo } from "./lesson.js";
import { classFields } from "./material.js";
import { light } from "./reader.js";

// What the checks said, by the item's JSON: it thus follows an item through moves and undo.
const verdicts = new Map();

const warning = (text) => h("p", { class: "warning" }, text);

export function showItems(place, sheet, tools = () => {}) {
  const notes = [...sheet.notes, sheet.shortfall?.reason].filter(Boolean);
  const item = (part, own, index, items) => {
    const on = () => light(sheet.text, own.evidence_start, own.evidence_end);
    const lights = part === "questions" && { onmouseenter: on, onfocusin: on, onmouseleave: () => light(), onfocusout: () => light() };
    return h("li", lights || {}, KINDS[part].show(own, sheet), verdicts.get(JSON.stringify(own)), tools(part, own, index, items));
  };
  fill(place, notes.map(warning), partsOf(sheet).map(([part, items]) => items.length && [
    h("h3", {}, KINDS[part].heading),
    h("ol", { class: "items", "data-part": part }, items.map((own, index) => item(part, own, index, items))),
  ]));
}

function toolsFor(part, item, index, items) {
  const name = `${KINDS[part].noun} ${index + 1}`;
  const tool = (label, onclick, isOff) =>
    h("button", { id: `${label}-${part}-${index}`, "aria-label": `${label}: ${name}`, "aria-disabled": Boolean(isOff), onclick: () => isOff || onclick() }, label);
  const move = (label, step) => tool(label, () => {
    changeItem(item, (own, at) => own.splice(at + step, 0, ...own.splice(at, 1)));
    focusTool(label, part, index + step);
    announce(`Moved to place ${index + step + 1}.`);
  }, !items[index + step]);
  return h("div", { class: "tools" },
    tool("Edit", () => edit(KINDS[part], item, lesson.sheet, (edited) => save(part, item, edited, index))),
    tool("Replace", () => replace(part, item)),
    move("Up", -1),
    move("Down", 1),
    tool("Delete", () => {
      changeItem(item, (own, at) => own.splice(at, 1));
      focusTool("Delete", part, Math.min(index, items.length - 2));
      tell(`Deleted ${part === "matching" && items.length === 2 ? "the exercise, which needs two pairs" : name}. Undo brings it back.`);
    }));
}

const focusTool = (label, part, index) => (document.getElementById(`${label}-${part}-${index}`) ?? $("#undo")).focus();

function requestFor(part, item) {
  const index = itemsOf(lesson.sheet, part).findIndex((own) => JSON.stringify(own) === JSON.stringify(item));
  const level = lesson.sheet.level ?? (lesson.sheet.lang === "zh" ? "HSK7-9" : "C2");
  return { worksheet: lesson.sheet, part, index, ...classFields(level) };
}

async function save(part, old, edited, index) {
  const say = (...verdict) => {
    verdicts.set(JSON.stringify(edited), verdict);
    draw();
  };
  $("#editor").close();
  changeItem(old, (items, at, sheet) => {
    items[at] = edited;
    // A word and its pair in the matching exercise have one meaning.
    const twins = { vocabulary: "matching", matching: "vocabulary" }[part];
    for (const twin of itemsOf(sheet, twins)) if (twin.word === edited.word && edited.meaning) twin.meaning = edited.meaning;
  });
  say(h("p", { class: "quiet" }, "Checking your edit…"));
  focusTool("Edit", part, index);
  try {
    const { warnings } = (await watchJob(await startJob("check", requestFor(part, edited)))).result;
    const text = warnings.length ? `Kept, but look again: ${warnings.join(" ")}` : "Your edit passes the checks.";
    say(warnings.length ? warning(text) : h("p", { class: "quiet" }, text));
    announce(text);
  } catch (refusal) {
    say(warning(`Kept, but not checked. ${refusal.message}`));
  }
}

async function replace(part, old) {
  const { noun } = KINDS[part];
  const request = { ...requestFor(part, old), seed: Math.floor(Math.random() * 2 ** 31) };
  tell(`Looking for another ${noun}…`);
  try {
    const { state, result } = await showJob(await startJob("replace", request), `Replacing the ${noun}`);
    if (state !== "done") return;
    if (result.item) changeItem(old, (items, at) => (items[at] = result.item));
    tell(result.item ? `The ${noun} is replaced.` : `No other ${noun} passed the checks. Edit or delete this one.`);
  } catch (refusal) {
    tell(refusal.message, { stays: true });
  }
}

function draw() {
  const { sheet, past, future } = lesson;
  $("#sheet").hidden = $("#finish").hidden = !sheet;
  if (!sheet) return;
  const focused = document.activeElement.id;
  if (focused !== "title") $("#title").value = sheet.title;
  $("#undo").ariaDisabled = !past.length;
  $("#redo").ariaDisabled = !future.length;
  showItems($("#items"), sheet, toolsFor);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

lesson.addEventListener("change", draw);
$("#undo").addEventListener("click", undo);
$("#redo").addEventListener("click", redo);
$("#title").addEventListener("input", ({ target }) => {
  if (target.value.trim()) change((sheet) => (sheet.title = target.value.trim()));
});
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (isUndo && !event.target.matches("input, textarea") && !$("dialog[open]")) (event.shiftKey ? redo : undo)();
});
