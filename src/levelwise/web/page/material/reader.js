// The text, a button for each word. Offsets count code points, as the server's do.

import { $, fill, h } from "../base/dom.js";
import { LANGUAGES } from "../base/languages.js";

const MOST_WORDS = 5000;
// Signs that are part of an amount, though no part of a word: $250, −5, 50%, 20 €, 18°C.
const SIGNS_BEFORE = /(?:(?<![\p{L}\p{N}])[-−+±~≈#§])?\p{Sc}?[-−]?(?<![\p{L}\p{N}][-−])\.?(?<![\p{L}\p{N}.]\.)$/u;
const SIGNS_AFTER = /^[ \u00a0\u202f]?(?:[%％‰‱℃℉]|°[CF]?|\p{Sc}(?!\s?\d))/u;
const reader = $("#reader");
const answer = $("#ask").elements.answer;
let shown = { text: "", letters: [], words: [], buttons: [], gaps: [] };
let selected = null;
let anchor = 0;
let lookUp;

export const whenWordIsChosen = (action) => (lookUp = action);

export function showText(profile, level, lang) {
  const letters = [...profile.text];
  const words = profile.words.slice(0, MOST_WORDS);
  const rank = (name) => LANGUAGES[lang].scale.indexOf(name);
  const buttons = words.map((word, index) => {
    const isNew = rank(word.level) > rank(level) && !word.known;
    return h("span", {
      role: "button",
      tabindex: index ? -1 : 0,
      class: `rank-${Math.max(rank(word.level), 0)}${isNew ? " new" : ""}`,
      "data-level": word.level,
    }, word.text);
  });
  const stop = profile.words[MOST_WORDS]?.start;
  const gaps = words.map((word, at) => h("span", {}, letters.slice(word.end, words[at + 1]?.start ?? stop).join("")));
  reader.lang = lang;
  reader.style.fontSize = `${LANGUAGES[lang].textSize / 12}em`;
  fill(reader, letters.slice(0, words[0].start).join(""), buttons.map((button, at) => [button, gaps[at]]),
    stop && h("p", { class: "quiet", lang: document.documentElement.lang }, "The rest is not shown here, but all of it is used."));
  shown = { text: profile.text, letters, words, buttons, gaps };
  selected = null;
}

export function light(text, start = 0, end = 0) {
  const isLit = (word) => Boolean(text === shown.text && word && word.start >= start && word.start < end);
  shown.words.forEach((word, at) => {
    shown.buttons[at].classList.toggle("lit", isLit(word));
    shown.gaps[at].classList.toggle("lit", isLit(word) && isLit(shown.words[at + 1]));
  });
  const first = reader.querySelector(".lit");
  if (first) reader.scrollTop = first.offsetTop - reader.clientHeight / 3;
}

// The offsets of what is selected, unless the teacher has typed something else since.
export const chosenAnswer = (text) => (selected?.text === answer.value && shown.text === text ? selected.span : answer.value);

function spanOf(first, last) {
  const near = (start, end) => shown.letters.slice(Math.max(start, 0), end).join("");
  const before = /^\d/.test(first.text) ? near(first.start - 5, first.start).match(SIGNS_BEFORE)?.[0] : "";
  const after = /\d$/.test(last.text) ? near(last.end, last.end + 4).match(SIGNS_AFTER)?.[0] : "";
  return [first.start - [...(before ?? "")].length, last.end + [...(after ?? "")].length];
}

function focusWord(index) {
  for (const button of reader.querySelectorAll("[tabindex='0']")) button.tabIndex = -1;
  shown.buttons[index].tabIndex = 0;
  shown.buttons[index].focus();
}

function wordBeside(index, key) {
  const { buttons } = shown;
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (!step) return { Home: 0, End: buttons.length - 1 }[key];
  const from = buttons[index];
  const isShort = (to) => to.offsetTop === from.offsetTop || (to.offsetLeft - from.offsetLeft) * step < 0;
  let at = index + step;
  if (/Up|Down/.test(key)) while (buttons[at] && isShort(buttons[at]) && Math.abs(at - index) < 16) at += step;
  return Math.min(Math.max(at, 0), buttons.length - 1);
}

// Chromium starts no selection at the first letter of an element that can take the focus.
reader.addEventListener("mousedown", ({ target }) => {
  if (!shown.buttons.includes(target)) return;
  const { tabIndex } = target;
  target.removeAttribute("tabindex");
  addEventListener("mouseup", () => (target.tabIndex = tabIndex), { once: true });
});

reader.addEventListener("click", ({ target }) => {
  const index = shown.buttons.indexOf(target);
  if (index < 0 || !getSelection().isCollapsed) return;
  focusWord((anchor = index));
  lookUp(shown.words[index]);
});

reader.addEventListener("keydown", (event) => {
  const index = shown.buttons.indexOf(event.target);
  const next = index < 0 ? undefined : wordBeside(index, event.key);
  if (index >= 0 && ["Enter", " "].includes(event.key)) lookUp(shown.words[index]);
  else if (next === undefined) return;
  else {
    focusWord(next);
    const [first, last] = [Math.min(anchor, next), Math.max(anchor, next)].map((at) => shown.buttons[at]);
    if (event.shiftKey && last) getSelection().setBaseAndExtent(first, 0, last, 1);
    else anchor = (getSelection().empty(), next);
  }
  event.preventDefault();
});

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  if (selection.isCollapsed || !reader.contains(selection.anchorNode)) return;
  const range = selection.getRangeAt(0);
  const isOnlyTouched = (node) =>
    (range.startContainer === node && range.startOffset === node.length) || (range.endContainer === node && !range.endOffset);
  const words = shown.words.filter((_, at) => {
    const node = shown.buttons[at].firstChild;
    return range.intersectsNode(node) && !isOnlyTouched(node);
  });
  if (!words.length) return;
  const span = spanOf(words[0], words.at(-1));
  answer.value = shown.letters.slice(...span).join("").replace(/\s+/g, " ");
  selected = { span, text: answer.value };
});

$("#all-levels").addEventListener("change", ({ target }) => reader.classList.toggle("labelled", target.checked));
