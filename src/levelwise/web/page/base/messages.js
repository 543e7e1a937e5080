// What the page says to the teacher.

import { $ } from "./dom.js";

let hiding;

export function announce(text) {
  $("#announcer").textContent = text;
}

export function tell(text, { stays = false } = {}) {
  $("#message p").textContent = text;
  $("#message").hidden = false;
  announce(text);
  clearTimeout(hiding);
  if (!stays) hiding = setTimeout(() => ($("#message").hidden = true), 8000);
}

// The action, with its failure shown in `place`, or else at the foot of the page.
export const reporting = (action, place) => async (...given) => {
  if (place) place.textContent = "";
  try {
    await action(...given);
  } catch (refusal) {
    if (place) place.textContent = refusal.message;
    else tell(refusal.message, { stays: true });
  }
};

// The server's messages, and the reasons in saved sheets, also serve those who use a terminal.
export function forTeachers(message) {
  const sentences = message.replace("Try another seed", "Try again").split(/(?<=\.) (?=[A-Z])/);
  const [cause, ...remedies] = sentences;
  const usable = remedies.filter((sentence) => !/`(?:levelwise|lab) | --[a-z]/.test(sentence));
  return [cause, ...(remedies.length && !usable.length ? ["Try again."] : usable)].join(" ");
}

$("#message button").addEventListener("click", () => ($("#message").hidden = true));
