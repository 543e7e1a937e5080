// Start-up: go on from where the tab was, if it was anywhere.

import "./classes.js";
import { $ } from "./dom.js";
import "./exporting.js";
import { resumeJobs, stopJobs } from "./jobs.js";
import { load, openLesson, show, startLesson } from "./lessons.js";
import "./library.js";
import { focusBox } from "./material.js";
import { recall } from "./memory.js";
import { reporting, tell } from "./messages.js";
import "./models.js";
import "./profile.js";
import "./progress.js";
import { resumeChecks } from "./revising.js";
import { refreshClasses } from "./roster.js";
import { state, update, watch } from "./state.js";
import "./status.js";
import { takeToken } from "./token.js";
import "./word.js";

const openKey = reporting(async (key) => key && show(await load(key)));

$("#new").addEventListener("click", () => {
  const { id, sheet } = openLesson();
  if (stopJobs((job) => job.lesson === id)) tell("The work on the last lesson is stopped.");
  else if (sheet) tell("The last worksheet is under Saved worksheets.");
  startLesson();
  focusBox();
});
addEventListener("hashchange", () => openKey(location.hash.slice(1)));

await takeToken();
update(await recall());
// With no token, the page says so itself.
await refreshClasses().catch((refusal) => state.isLocked || tell(refusal.message, { stays: true }));
await openKey(location.hash.slice(1));
// A link to a sheet stays in the address until a token lets it be opened.
const awaited = state.isLocked && !openLesson().key && location.hash.slice(1);
watch(() => [state.isLocked], (isLocked) => isLocked || !awaited || openLesson().key || openKey(awaited));
watch(({ key }) => [key], (key) => history.replaceState(null, "", key ? `#${key}` : awaited && state.isLocked ? `#${awaited}` : "/"));
resumeJobs();
resumeChecks();
document.body.inert = false;
document.body.dataset.ready = "";
