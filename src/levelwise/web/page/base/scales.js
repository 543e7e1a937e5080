// The languages, their levels, and which of them a teacher is typing in.

import { $, fill, h, lines } from "./dom.js";

export const SCALES = {
  en: ["A1", "A2", "B1", "B2", "C1", "C2"],
  zh: ["HSK1", "HSK2", "HSK3", "HSK4", "HSK5", "HSK6", "HSK7-9"],
};
export const LANGUAGES = { en: "English", zh: "Chinese" };

export const languageOf = (level) => (level.startsWith("HSK") ? "zh" : "en");

// Null where it could be either: Chinese comes with pinyin and English, and English with Chinese.
export function scriptOf(typed, { isList, leastWords }) {
  const sample = typed.slice(0, 2000);
  const count = (pattern, text = sample) => text.match(pattern)?.length ?? 0;
  if (!count(/\p{sc=Han}/u)) return count(/(?<!\p{L})[a-z]+(?!\p{L})/giu) >= leastWords ? "en" : null;
  const openings = lines(sample).map((line) => line.match(/\p{L}/u)?.[0]).join("");
  const opensInChinese = count(/\p{sc=Han}/gu, openings) > count(/\p{sc=Latin}/gu, openings);
  const [han, latin] = [count(/\p{sc=Han}/gu), count(/\p{sc=Latin}{2,}/gu)];
  if (isList ? opensInChinese : han > latin) return "zh";
  return !isList && latin > 10 * han ? "en" : null;
}

for (const select of [$("#material .levels"), $("#classes .levels")]) {
  fill(select, Object.entries(SCALES).map(([lang, scale]) => h("optgroup", { label: LANGUAGES[lang] }, scale.map((level) => h("option", {}, level)))));
}
