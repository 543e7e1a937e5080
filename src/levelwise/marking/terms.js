// The twin of terms.py, which explains it. script.py puts its tables and patterns before this.

const LONGEST_PHRASE = 4;

const split = (text) => text.split(" ").filter(Boolean);
const isFigure = (term = "") => /^[0-9]/.test(term);
const isUnit = (word) => UNITS.has(word) && word !== "second";
const figure = (value) => value.toFixed(4).replace(/\.?0+$/, "");

function terms(text) {
  const tokens = plain(text).match(new RegExp(TOKEN, "gu")) ?? [];
  return aroundFigures(withFigures(rephrased(tokens.flatMap(expanded))));
}

function plain(text) {
  text = text.replace(/[‘’ʼ´`′]/g, "'").replace(/[¼-¾⅐-⅞]/g, " $&").replaceAll("º", "°");
  text = [...text.normalize("NFKD").toLowerCase()].map((letter) => LETTERS.get(letter) ?? letter).join("");
  return REWRITES.reduce((so, [pattern, replacement]) => so.replace(new RegExp(pattern, "gu"), replacement), text);
}

function expanded(token) {
  return split((CONTRACTIONS.get(token) ?? token).replace(/n't$/, " not").replace(/'(?:s|re|ve|ll|d|m)$|'/g, ""));
}

function rephrased(words) {
  const read = [];
  for (let at = 0, size; at < words.length; at += size) {
    size = Math.min(LONGEST_PHRASE, words.length - at);
    const phrase = () => words.slice(at, at + size).join(" ");
    while (size > 1 && !PHRASES.has(phrase())) size -= 1;
    read.push(...split(PHRASES.get(phrase()) ?? phrase()));
  }
  return read;
}

function withFigures(words) {
  const read = [];
  for (let at = 0, term; at < words.length; read.push(term)) {
    [term, at] = numberAt(words, at) ?? [tidied(words[at]), at + 1];
  }
  return read;
}

function tidied(word) {
  return word.replace(/^0(?=[0-9])/, "").replace(/(?<=^[0-9]+)(?:st|nd|rd)$/, "th").replace(/(?<=^[0-9]+)\.00?$|(?<=^[0-9]+\.[1-9])0$/, "");
}

function numberAt(words, at) {
  const start = at;
  let [total, group, room, scale] = [0, 0, 100, 1e13];
  if (words[at] === "half" && words[at + 1] === "a" && SCALES.has(words[at + 2])) {
    [group, room, at] = [0.5, 0, at + 2];
  } else if (words[at] === "a" && (SCALES.has(words[at + 1]) || isUnit(words[at + 1]))) {
    [group, room, at] = [1, 0, at + 1];
  } else if (/^[0-9]{1,4}(?:\.[0-9]{1,3})?$/.test(words[at]) && SCALES.has(words[at + 1])) {
    [group, room, at] = [Number(words[at]), 0, at + 1];
  } else if (SCALES.has(words[at])) {
    group = 1;
  }
  for (; ; at += 1) {
    const [own, after] = [words[at], words[at + 1]];
    if (ORDINALS.get(own) < room) return [`${figure(total + group + ORDINALS.get(own))}th`, at + 1];
    if (NUMBERS.get(own) < room) {
      [group, room] = [group + NUMBERS.get(own), NUMBERS.get(own) >= 20 ? 10 : 0];
    } else if (own === "hundred" && group > 0 && group < 100) {
      [group, room] = [group * 100, 100];
    } else if (group && SCALES.get(own) > 100 && SCALES.get(own) < scale) {
      [total, group, room, scale] = [total + group * SCALES.get(own), 0, 100, SCALES.get(own)];
    } else if (at > start && own === "point" && NUMBERS.get(after) < 10) {
      for (let place = 10; NUMBERS.get(words[at + 1]) < 10 && place <= 1000; place *= 10, at += 1) {
        group += NUMBERS.get(words[at + 1]) / place;
      }
      room = 0;
    } else if (at > start && words.slice(at, at + 3).join(" ") === "and a half") {
      [group, room, at] = [group + 0.5, 0, at + 2];
    } else if (!(at > start && own === "and" && room === 100 && (NUMBERS.has(after) || ORDINALS.has(after)))) {
      return at > start ? [figure(total + group), at] : null;
    }
  }
}

function aroundFigures(words) {
  for (let at = words.length - 1; at >= 0; at -= 1) {
    if (!CURRENCIES.has(words[at])) continue;
    words[at] = CURRENCIES.get(words[at]);
    if (isFigure(words[at + 1])) words.splice(at, 2, words[at + 1], words[at]);
  }
  return words.flatMap((word, at) => {
    if (isFigure(words[at + 1])) word = BEFORE_A_NUMBER.get(word) ?? word;
    if (isFigure(words[at - 1])) word = AFTER_A_NUMBER.get(word) ?? word;
    return split(word);
  });
}
