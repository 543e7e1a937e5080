// Classes: a name, a level, a word list and the words already taught.

import { call, replacing, send, upload } from "./api.js";
import { $, fill, h, lines, newKey, onSubmit, tell } from "./dom.js";
import { lesson } from "./lesson.js";
import { chosenClass, classFields, material, setClasses, setMaterial } from "./material.js";

const dialog = $("#classes");
const form = $("#classes form");
const fields = form.elements;
let editing = null;

const guarded = (action) => () => action().catch((refusal) => ($("#classes .error").textContent = refusal.message));

function showForm(own) {
  editing = own;
  form.reset();
  $("#classes .error").textContent = "";
  $("#class-form-heading").textContent = own ? `Change ${own.name}` : "Add a class";
  fields.namedItem("name").value = own?.name ?? "";
  fields.level.value = own?.level ?? classFields().level;
  fields.taught.value = own?.taught.join("\n") ?? "";
  $("#keep-list").hidden = !own?.word_list;
  $("#keep-list span").textContent = `Keep its list of ${Object.keys(own?.word_list ?? {}).length} words`;
}

function row(own) {
  const deleting = guarded(async () => {
    if (!confirm(`Delete the class ${own.name}?`)) return;
    await send("DELETE", `/classes/${own.key}`);
    await refresh();
    showForm(null);
    fields.namedItem("name").focus();
  });
  const changing = () => {
    showForm(own);
    fields.namedItem("name").focus();
  };
  return h("li", {},
    h("div", {}, h("b", {}, own.name), h("p", { class: "quiet" }, `${own.level} · words taught: ${own.taught.length}`)),
    h("button", { onclick: changing, "aria-label": `Change ${own.name}` }, "Change"),
    h("button", { onclick: deleting, "aria-label": `Delete ${own.name}` }, "Delete"));
}

async function refresh() {
  const all = await call("GET", "/classes");
  fill($("#classes .list"), all.map(row));
  setClasses(all);
}

onSubmit(form, guarded(async () => {
  const [file] = fields.list.files;
  const kept = fields.keep.checked ? editing?.word_list : null;
  const own = {
    name: fields.namedItem("name").value,
    level: fields.level.value,
    taught: lines(fields.taught.value.replace(/[,;，、]/g, "\n")),
    word_list: file ? (await upload("word-list", file)).word_list : kept,
  };
  const saved = await call("PUT", `/classes/${editing?.key ?? newKey()}`, own, replacing(editing?.revision));
  await refresh();
  setMaterial({ class: saved.key, level: saved.level });
  dialog.close();
  tell(`${saved.name} is saved and chosen.`);
}));

$("#open-classes").addEventListener("click", async () => {
  showForm(null);
  await guarded(refresh)();
  dialog.showModal();
});

$("#mark-taught").addEventListener("click", async () => {
  const words = lesson.sheet.vocabulary.map((entry) => entry.word);
  try {
    const { name } = await call("POST", `/classes/${chosenClass().key}/taught`, { words });
    await refresh();
    tell(`These words now count as known for ${name}.`);
  } catch (refusal) {
    tell(refusal.message, { stays: true });
  }
});

for (const source of [lesson, material]) {
  source.addEventListener("change", () => {
    $("#mark-taught").hidden = !chosenClass() || !lesson.sheet?.vocabulary.length;
    $("#mark-taught").textContent = `Mark the words as taught to ${chosenClass()?.name}`;
  });
}
