// The text's level and its coverage chart, kept up to date as the teacher types.

import { call } from "../base/api.js";
import { $, fill, h } from "../base/dom.js";
import { languageOf, LANGUAGES } from "../base/languages.js";
import { state, watch } from "../base/state.js";
import { classFields } from "../lesson/roster.js";
import { complain } from "./box.js";
import { showText } from "./reader.js";

let timer;
let latest = 0;
let shownFor = null;

// For each level, the share of the words that are at or below it, or that the class has been taught.
function coverage(profile, scale) {
  const graded = profile.words.filter((word) => word.level);
  return scale.map((_, rank) => {
    const known = graded.filter((word) => word.known || scale.indexOf(word.level) <= rank);
    return `${graded.length ? Math.floor((100 * known.length) / graded.length) : 100}%`;
  });
}

function draw(profile, level) {
  const lang = languageOf(level);
  const shares = coverage(profile, LANGUAGES[lang].scale);
  const taught = profile.words.some((word) => word.known) ? ", or already taught" : "";
  $("#verdict").textContent =
    `This text is ${profile.level}. ${shares[LANGUAGES[lang].scale.indexOf(level)]} of its words are ${level} or easier${taught}; ` +
    `readers need about 95%. New words: ${profile.above.length}.`;
  fill($("#chart tbody"), LANGUAGES[lang].scale.map((name, rank) => {
    const bar = h("div");
    bar.style.width = shares[rank];
    return h("tr", { class: `rank-${rank} ${name === level ? "own" : ""}` },
      h("th", { scope: "row" }, name), h("td", {}, shares[rank]), h("td", { class: "track" }, bar));
  }));
  $("#ask").hidden = !LANGUAGES[lang].hasQuestions;
  showText(profile, level, lang);
}

async function refresh(turn, material) {
  const request = material.mode === "text" && material.text.trim() && { text: material.text, ...classFields(material) };
  const profile = request && (await call("POST", "/profile", request).catch((refusal) => refusal));
  if (turn !== latest) return;
  $("#profile").hidden = !profile?.words;
  if (profile instanceof Error && !$("#material-error").textContent) complain(profile.message);
  if (profile?.words) draw(profile, material.level);
}

watch(({ id, material }) => [id, material, state.classes], (id, material) => {
  // Another lesson's text must not be there to click.
  if (id !== shownFor) {
    $("#profile").hidden = true;
    $("#ask").reset();
  }
  shownFor = id;
  clearTimeout(timer);
  timer = setTimeout(refresh, 150, ++latest, material);
});
