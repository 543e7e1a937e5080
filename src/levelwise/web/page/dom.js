// Users' text only ever enters the page as text nodes.

export const $ = (selector) => document.querySelector(selector);

export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export function announce(text) {
  $("#announcer").textContent = text;
}

let hiding;

export function tell(text, { stays = false } = {}) {
  $("#message p").textContent = text;
  $("#message").hidden = false;
  announce(text);
  clearTimeout(hiding);
  if (!stays) hiding = setTimeout(() => ($("#message").hidden = true), 8000);
}

export const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

export const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

$("#message button").addEventListener("click", () => ($("#message").hidden = true));
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
