// The saved worksheets.

import { call, send } from "./api.js";
import { $, fill, h } from "./dom.js";
import { close, lesson, open } from "./lesson.js";
import { setMaterial } from "./material.js";

const dialog = $("#library");

const guarded = (action) => async () => {
  $("#library .error").textContent = "";
  await action().catch((refusal) => ($("#library .error").textContent = refusal.message));
};

export async function openWorksheet(key) {
  await open(key);
  const { text, level, vocabulary } = lesson.sheet;
  setMaterial(text ? { mode: "text", text, level } : { mode: "words", words: vocabulary.map((entry) => entry.word).join("\n"), level });
}

function row({ key, title, modified }) {
  const opening = guarded(async () => {
    await openWorksheet(key);
    dialog.close();
    $("#title").focus();
  });
  const deleting = guarded(async () => {
    if (!confirm(`Delete “${title}”?`)) return;
    await send("DELETE", `/worksheets/${key}`);
    if (lesson.saver?.key === key) close();
    await list();
    $("#library [data-close]").focus();
  });
  return h("li", {},
    h("div", {}, h("b", {}, title), h("p", { class: "quiet" }, new Date(modified).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }))),
    h("button", { onclick: opening, "aria-label": `Open ${title}` }, "Open"),
    h("button", { onclick: deleting, "aria-label": `Delete ${title}` }, "Delete"));
}

async function list() {
  const saved = await call("GET", "/worksheets");
  fill($("#library .list"), saved.length ? saved.map(row) : h("li", {}, "None yet. Worksheets are saved as you work."));
}

$("#open-library").addEventListener("click", async () => {
  await guarded(list)();
  dialog.showModal();
});
