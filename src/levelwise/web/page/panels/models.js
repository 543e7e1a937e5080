// What has yet to be downloaded, for the chosen language.

import { call } from "../base/api.js";
import { $, fill, h, newKey } from "../base/dom.js";
import { languageOf, LANGUAGES } from "../base/languages.js";
import { reporting, tell } from "../base/messages.js";
import { state, update, watch } from "../base/state.js";
import { perform } from "../lesson/jobs.js";
import { openLesson } from "../lesson/lessons.js";

const button = $("#download-models");
const cancel = $("#cancel-download");
let timer;

const language = () => languageOf(openLesson().material.level);
const size = (megabytes) => (megabytes < 1000 ? `${megabytes} MB` : `${(megabytes / 1000).toFixed(1)} GB`);

function row({ name, purpose, megabytes, downloaded_megabytes: done, prepared_percent: prepared, ready }) {
  const fetched = done >= megabytes * 0.98 ? "preparing" : done ? `${done} of ${size(megabytes)}` : size(megabytes);
  const stage = ready ? "ready" : prepared ? `${fetched}, ${prepared}% prepared` : fetched;
  return h("li", {}, `${purpose[0].toUpperCase()}${purpose.slice(1)}: ${stage}`, h("progress", { max: megabytes, value: done, "aria-label": name }));
}

async function refresh() {
  const found = await call("GET", "/models").catch(() => null);
  const needed = found?.models.filter((model) => model.languages.includes(language())) ?? [];
  const missing = needed.filter((model) => !model.ready);
  $("#models").hidden = !missing.length;
  clearTimeout(timer);
  if (!missing.length) return;
  $("#models-about").textContent =
    (found.is_upgrade ? "This version of levelwise needs a new download. The earlier version's models are kept. " : "") +
    `${LANGUAGES[language()].name} worksheets need these models. After that, levelwise works offline. ` +
    "You can check a text's level meanwhile.";
  fill($("#models-list"), needed.map(row));
  button.textContent = state.download ? "Downloading…" : `Download ${size(missing.reduce((sum, model) => sum + model.megabytes, 0))}`;
  timer = setTimeout(refresh, 1000);
}

button.addEventListener("click", reporting(async () => {
  const own = newKey();
  update({ download: own });
  try {
    const result = await perform("download", { lang: language() }, { isWanted: () => state.download === own });
    tell(result ? "The models are ready." : "The download is stopped. Next time it goes on from where it was.");
  } finally {
    if (state.download === own) update({ download: null });
  }
}));
cancel.addEventListener("click", () => update({ download: null }));

watch(() => [state.download], (download) => ([button.disabled, cancel.hidden] = [Boolean(download), !download]));
watch(() => [language(), state.isLocked, state.download], refresh);
