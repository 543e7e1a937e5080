// Start-up: go on from where the tab was, if it was anywhere.

import { call } from "./api.js";
import "./classes.js";
import { $, tell } from "./dom.js";
import "./exporting.js";
import { close, lesson, open } from "./lesson.js";
import { openWorksheet } from "./library.js";
import { followMaking } from "./making.js";
import { restoreMaterial, setMaterial } from "./material.js";
import "./models.js";
import "./profile.js";
import { saveLeftovers } from "./saving.js";

$("#new").addEventListener("click", () => {
  if (lesson.sheet) tell("The last worksheet is under Saved worksheets.");
  close();
  setMaterial({ text: "", words: "" });
  $("#material label:not([hidden]) > textarea").focus();
});

const isReload = Boolean(sessionStorage.material);
try {
  restoreMaterial(await call("GET", "/classes"));
  const key = location.hash.slice(1);
  const renamed = await saveLeftovers();
  if (key) await (isReload ? open : openWorksheet)(renamed[key] ?? key);
} catch (refusal) {
  tell(refusal.message, { stays: true });
}
if (sessionStorage.making) followMaking(sessionStorage.making);
document.body.dataset.ready = "";
