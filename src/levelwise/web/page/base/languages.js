// The languages as the server describes them, and which of them a teacher is typing in.

import described from "/languages.js";
import { $, fill, h, lines } from "./dom.js";

// By code. The first is the usual one.
export const LANGUAGES = described;
const CODES = Object.keys(LANGUAGES);
const [USUAL] = CODES;

export const languageOf = (level) => CODES.find((code) => LANGUAGES[code].scale.includes(level)) ?? USUAL;

export const usualLevel = (code = USUAL) => LANGUAGES[code].scale.slice(0, 3).at(-1);

// The first language of the script that is typed. Null where it could be either: Chinese comes with
// pinyin and English, and English with Chinese.
export function languageTyped(typed, { isList, leastWords }) {
  const sample = typed.slice(0, 2000);
  const count = (pattern, text = sample) => text.match(new RegExp(pattern, "giu"))?.length ?? 0;
  const letter = (code) => `\\p{sc=${LANGUAGES[code].script}}`;
  const other = CODES.find((code) => letter(code) !== letter(USUAL) && count(letter(code)));
  if (!other) return count("(?<!\\p{L})[a-z]+(?!\\p{L})") >= leastWords ? USUAL : null;
  const openings = lines(sample).map((line) => line.match(/\p{L}/u)?.[0]).join("");
  const opensInOther = count(letter(other), openings) > count(letter(USUAL), openings);
  const [otherLetters, usualWords] = [count(letter(other)), count(`${letter(USUAL)}{2,}`)];
  if (isList ? opensInOther : otherLetters > usualWords) return other;
  return !isList && usualWords > 10 * otherLetters ? USUAL : null;
}

for (const select of [$("#material .levels"), $("#classes .levels")]) {
  fill(select, Object.values(LANGUAGES).map(({ name, scale }) => h("optgroup", { label: name }, scale.map((level) => h("option", {}, level)))));
}
