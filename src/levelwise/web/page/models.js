// What has yet to be downloaded, for the chosen language.

import { call } from "./api.js";
import { $, fill, h, tell } from "./dom.js";
import { startJob, watchJob } from "./jobs.js";
import { language, material } from "./material.js";

const button = $("#download-models");
let timer;

const size = (megabytes) => (megabytes < 1000 ? `${megabytes} MB` : `${(megabytes / 1000).toFixed(1)} GB`);

function row({ name, purpose, megabytes, downloaded_megabytes: done, ready }) {
  const state = ready ? "ready" : done >= megabytes * 0.98 ? "preparing" : done ? `${done} of ${size(megabytes)}` : size(megabytes);
  return h("li", {}, `${purpose[0].toUpperCase()}${purpose.slice(1)}: ${state}`, h("progress", { max: megabytes, value: done, "aria-label": name }));
}

async function refresh() {
  const state = await call("GET", "/models").catch(() => null);
  const needed = state?.models.filter((model) => model.languages.includes(language())) ?? [];
  const missing = needed.filter((model) => !model.ready);
  $("#models").hidden = !missing.length;
  clearTimeout(timer);
  if (!missing.length) return;
  $("#models-about").textContent =
    `${language() === "zh" ? "Chinese" : "English"} worksheets need these models. After that, levelwise works offline. ` +
    "You can check a text's level meanwhile.";
  fill($("#models-list"), needed.map(row));
  button.textContent = button.disabled ? "Downloading…" : `Download ${size(missing.reduce((sum, model) => sum + model.megabytes, 0))}`;
  timer = setTimeout(refresh, 1000);
}

button.addEventListener("click", async () => {
  button.disabled = true;
  try {
    await watchJob(await startJob("download", { lang: language() }));
    tell("The models are ready.");
  } catch (refusal) {
    // The server's remedy is a command, and here there is a button.
    const isOffline = refusal.message.startsWith("Cannot download");
    tell(isOffline ? "The download failed. Connect to the internet and try again." : refusal.message, { stays: true });
  }
  button.disabled = false;
  refresh();
});

material.addEventListener("change", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, 100);
});
