// The text or words that a lesson starts from, and the class that it is for.

import { upload } from "./api.js";
import { $, announce, fill, h, onSubmit } from "./dom.js";

export const SCALES = {
  en: ["A1", "A2", "B1", "B2", "C1", "C2"],
  zh: ["HSK1", "HSK2", "HSK3", "HSK4", "HSK5", "HSK6", "HSK7-9"],
};
const NAMES = ["mode", "text", "words", "level", "class"];
const form = $("#material");
const fields = form.elements;
let classes = [];

export const material = new EventTarget();
export const isText = () => fields.mode.value === "text";
export const text = () => (isText() && fields.text.value.trim() ? fields.text.value : null);
export const typedWords = () => fields.words.value;
export const language = () => (fields.level.value.startsWith("HSK") ? "zh" : "en");
export const chosenClass = () => classes.find((own) => own.key === fields.class.value);

export function classFields(level = fields.level.value) {
  const own = chosenClass();
  const fits = own && own.level.startsWith("HSK") === level.startsWith("HSK");
  return fits ? { level, word_list: own.word_list, known: own.taught } : { level };
}

export function complain(message) {
  $("#material-error").textContent = message;
}

export function setMaterial(values) {
  for (const name of NAMES) if (values[name] != null) fields[name].value = values[name];
  fields.class.selectedIndex = Math.max(fields.class.selectedIndex, 0);
  changed();
}

export function setClasses(all, chosen = fields.class.value) {
  classes = all;
  fill(fields.class, h("option", { value: "" }, "None"), all.map((own) => h("option", { value: own.key }, own.name)));
  setMaterial({ class: chosen });
}

export function restoreMaterial(all) {
  const kept = { ...JSON.parse(localStorage.usual ?? "{}"), ...JSON.parse(sessionStorage.material ?? "{}") };
  setClasses(all);
  setMaterial(kept);
}

function changed() {
  for (const own of document.querySelectorAll("[data-mode]")) own.hidden = own.dataset.mode !== fields.mode.value;
  try {
    localStorage.usual = JSON.stringify({ level: fields.level.value, class: fields.class.value });
    sessionStorage.material = JSON.stringify(Object.fromEntries(NAMES.map((name) => [name, fields[name].value])));
  } catch {
    // Too long for the browser's store. It is saved with the worksheet.
  }
  complain("");
  material.dispatchEvent(new Event("change"));
}

// Chinese needs an HSK level, and English a CEFR one.
function followScript() {
  const sample = (isText() ? fields.text : fields.words).value.slice(0, 2000);
  const [han, latin] = [/\p{sc=Han}/gu, /\p{sc=Latin}{2,}/gu].map((script) => sample.match(script)?.length ?? 0);
  const found = han > latin ? "zh" : "en";
  if (han + latin && found !== language()) {
    fields.class.value = "";
    fields.level.value = SCALES[found][2];
    announce(`The level is now ${fields.level.value}.`);
  }
}

async function read(file) {
  const isList = !isText() || /\.(csv|tsv|xlsx?|ods)$/i.test(file.name);
  try {
    const found = await upload(isList ? "words" : "text", file);
    fields.mode.value = isList ? "words" : "text";
    fields[fields.mode.value].value = isList ? found.words.join("\n") : found.text;
    followScript();
    changed();
  } catch (refusal) {
    complain(refusal.message);
  }
}

for (const select of document.querySelectorAll(".levels")) {
  const options = (scale) => scale.map((level) => h("option", { selected: level === "B1" }, level));
  fill(select, h("optgroup", { label: "English" }, options(SCALES.en)), h("optgroup", { label: "Chinese" }, options(SCALES.zh)));
}
onSubmit(form, () => {});
form.addEventListener("input", ({ target }) => {
  if (target === fields.class && chosenClass()) fields.level.value = chosenClass().level;
  if (target.matches("textarea, [type=radio]")) followScript();
  changed();
});
$("#choose-file").addEventListener("click", () => $("#file").click());
$("#file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await read(target.files[0]);
  target.value = "";
});
for (const name of ["dragover", "dragleave", "drop"]) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files") || $("dialog[open]")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop") read(event.dataTransfer.files[0]);
  });
}
