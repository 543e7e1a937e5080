// Users' text only ever enters the page as text nodes.

export const $ = (selector) => document.querySelector(selector);

const nodesOf = (children) => children.flat(Infinity).filter(Boolean).map((own) => (own instanceof Node ? own : new Text(own)));

export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
}

export const tag = (text) => text && h("span", { class: "tag" }, text);

export const quiet = (text) => text && h("p", { class: "quiet" }, text);

export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

// As `fill`, but an element that has not changed stays, so that a redraw loses no click that is
// under way. It keeps its listeners too: its attributes must name whatever they act on.
export function patch(element, ...children) {
  const nodes = nodesOf(children);
  nodes.forEach((node, at) => {
    const old = element.childNodes[at];
    if (!old) element.append(node);
    else if (!old.cloneNode().isEqualNode(node.cloneNode())) old.replaceWith(node);
    else if (old instanceof Element) patch(old, ...node.childNodes);
  });
  while (element.childNodes.length > nodes.length) element.lastChild.remove();
}

// Leaves the caret, and a pinyin keyboard's half-typed word, alone if it can.
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

// A form that is still being dealt with is not submitted again.
export function onSubmit(form, action) {
  let isBusy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await action();
    } finally {
      isBusy = false;
    }
  });
}

export const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

export const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

// The first click of two may put another item's button under the pointer. A held key is the same.
function dropRepeat(event) {
  const isRepeat = event.type === "click" ? event.detail > 1 : event.repeat && event.key === "Enter";
  if (!isRepeat || !event.target.closest("button:not([data-repeats]), [role=button]")) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const name of ["click", "keydown"]) addEventListener(name, dropRepeat, { capture: true });
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
