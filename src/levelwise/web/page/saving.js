// Every change is kept in the browser until the server says that it is on the disk.

import { call, replacing } from "./api.js";
import { $, newKey, pause, tell } from "./dom.js";

const UNSAVED = "unsaved ";

export class Saver {
  #waiting = null;
  #running = null;
  #slot = UNSAVED + newKey();

  constructor(key, revision, onNewKey = () => {}) {
    Object.assign(this, { key, revision, onNewKey });
  }

  save(sheet) {
    this.#waiting = sheet;
    this.#keep();
    $("#saved").textContent = "Saving…";
    // The lock tells other tabs that this one is alive and will do the saving.
    this.#running ??= withLock(this.#slot, () => this.#drain());
    return this.#running;
  }

  get settled() {
    return this.#running;
  }

  #keep() {
    const { key, revision } = this;
    try {
      if (this.#waiting) localStorage[this.#slot] = JSON.stringify({ key, revision, sheet: this.#waiting });
      else localStorage.removeItem(this.#slot);
    } catch {
      // The browser's store is full. Leaving the page then asks first.
    }
  }

  async #drain() {
    addEventListener("beforeunload", this.#hold);
    while (this.#waiting) await this.#attempt(this.#waiting);
    this.#running = null;
    removeEventListener("beforeunload", this.#hold);
    $("#saved").textContent = "Saved";
  }

  #hold = (event) => {
    if (!localStorage[this.#slot]) event.preventDefault();
  };

  async #attempt(sheet) {
    try {
      const saved = await call("PUT", `/worksheets/${this.key}`, sheet, replacing(this.revision));
      this.revision = saved.revision;
      if (this.#waiting === sheet) this.#waiting = null;
    } catch (refusal) {
      if (refusal.status === 412) {
        Object.assign(this, { key: newKey(), revision: null });
        this.onNewKey();
        tell("This worksheet was changed in another tab. Both versions are kept under Saved worksheets.", { stays: true });
      } else {
        $("#saved").textContent = `Not saved yet. ${refusal.message}`;
        await pause(1500);
      }
    }
    this.#keep();
  }
}

// Browsers offer locks only on this computer's own addresses.
const withLock = (name, work) => navigator.locks?.request(name, work) ?? work();

// Saves what closed or reloaded tabs left. Resolves with the key that each key became.
export async function saveLeftovers() {
  const held = (await navigator.locks?.query())?.held.map((lock) => lock.name) ?? [];
  const keys = {};
  for (const slot of Object.keys(localStorage)) {
    if (!slot.startsWith(UNSAVED) || held.includes(slot) || !localStorage[slot]) continue;
    const { key, revision, sheet } = JSON.parse(localStorage[slot]);
    const saver = new Saver(key, revision);
    const saved = saver.save(sheet);
    localStorage.removeItem(slot);
    await Promise.race([saved, pause(3000)]);
    keys[key] = saver.key;
  }
  return keys;
}
