// The form that edits one item.

import { $, fill, h, onSubmit } from "./dom.js";

const dialog = $("#editor");
const form = $("#editor form");
let finish;

function control({ name, label, value, optional, rows, choices, suggestions = [] }) {
  const options = choices?.map((choice) => h("option", {}, choice));
  const field = h(choices ? "select" : rows ? "textarea" : "input", { name, rows, required: !optional }, options);
  field.value = value ?? "";
  const suggest = (text) => h("button", { type: "button", onclick: () => (field.value = text) }, text);
  const others = suggestions.length && h("div", { class: "tools", role: "group", "aria-label": "Other meanings" }, suggestions.map(suggest));
  return [h("label", {}, label, field), others];
}

export function edit(kind, item, sheet, onSave) {
  $("#editor-heading").textContent = `Edit the ${kind.noun}`;
  $("#editor .error").textContent = "";
  fill($("#editor-fields"), kind.fields(item).map(control));
  finish = (values) => onSave(kind.build(values, item, sheet));
  dialog.showModal();
}

onSubmit(form, () => {
  const fields = [...form.elements].filter((field) => field.name);
  try {
    if (fields.some((field) => field.required && !field.value.trim())) throw new Error("A field is empty. Fill it in.");
    finish(Object.fromEntries(fields.map((field) => [field.name, field.value.trim()])));
  } catch (error) {
    $("#editor .error").textContent = error.message;
  }
});

addEventListener("beforeunload", (event) => dialog.open && event.preventDefault());
