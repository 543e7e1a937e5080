// The text's level and its coverage chart, kept up to date as the teacher types.

import { call } from "./api.js";
import { $, fill, h } from "./dom.js";
import { classFields, complain, language, material, text } from "./material.js";
import { showText } from "./reader.js";

let timer;
let latest = 0;

const percent = (share) => `${Math.floor(share * 100)}%`;

async function refresh() {
  const turn = ++latest;
  const request = { text: text(), ...classFields() };
  const profile = request.text && (await call("POST", "/profile", request).catch((refusal) => refusal));
  if (turn !== latest) return;
  $("#profile").hidden = !profile?.words;
  if (profile instanceof Error) complain(profile.message);
  if (!profile?.words) return;
  const { level } = request;
  $("#verdict").textContent =
    `This text is ${profile.level}. ${percent(profile.coverage[level])} of its words are ${level} or easier; ` +
    `readers need about 95%. New words: ${profile.above.length}.`;
  fill($("#chart tbody"), Object.entries(profile.coverage).map(([name, share], rank) => {
    const bar = h("div");
    bar.style.width = percent(share);
    return h("tr", { class: `rank-${rank} ${name === level ? "own" : ""}` },
      h("th", { scope: "row" }, name), h("td", {}, percent(share)), h("td", { class: "track" }, bar));
  }));
  $("#ask").hidden = language() !== "en";
  showText(profile, level, language());
}

material.addEventListener("change", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, 150);
});
