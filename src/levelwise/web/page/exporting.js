// The preview and the downloads.

import { send } from "./api.js";
import { $, fill, h, onSubmit, tell } from "./dom.js";
import { lesson } from "./lesson.js";

const form = $("#export");

onSubmit(form, async () => {
  try {
    const response = await send("POST", `/export?${new URLSearchParams(new FormData(form))}`, lesson.sheet);
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    const address = URL.createObjectURL(await response.blob());
    h("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60000);
    const omissions = JSON.parse(response.headers.get("Levelwise-Omissions"));
    fill($("#omissions"), h("p", {}, `Downloaded ${name}.`), omissions.map((text) => h("p", { class: "warning" }, text)));
  } catch (refusal) {
    tell(refusal.message, { stays: true });
  }
});

function showChoices() {
  for (const label of form.querySelectorAll(".printed")) {
    label.hidden = label.control.disabled = !["docx", "html"].includes(form.elements.format.value);
  }
}

form.addEventListener("change", showChoices);
showChoices();
lesson.addEventListener("change", () => fill($("#omissions")));

$("#open-preview").addEventListener("click", async () => {
  await lesson.saver.settled;
  $("#preview iframe").src = `/api/worksheets/${lesson.saver.key}/preview`;
  $("#preview").showModal();
});
