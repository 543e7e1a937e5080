// Whether the work is saved, and a warning before the tab closes if it is not.

import { $ } from "../base/dom.js";
import { state, watch } from "../base/state.js";
import { isBeingCorrected } from "../lesson/correcting.js";
import { isUnsaved, openLesson } from "../lesson/lessons.js";
import { isAllKept } from "../lesson/memory.js";

const isWaiting = (lesson) => isUnsaved(lesson) || isBeingCorrected(lesson);
const problemOf = (lesson) => (isUnsaved(lesson) && lesson.problem) || (isBeingCorrected(lesson) && lesson.textProblem);

function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

watch(() => [state.lessons, state.open], (lessons) => {
  const open = openLesson();
  const failing = [open, ...Object.values(lessons)].find(problemOf);
  say($("#saved"), problemOf(open) ? "Not saved yet" : isWaiting(open) ? "Saving…" : "Saved");
  $("#saved").className = problemOf(open) ? "error" : "quiet";
  say($("#unsaved"), failing ? `“${failing.sheet.title}” is not saved. ${problemOf(failing)}` : "");
  document.title = failing ? "Not saved – levelwise" : "levelwise";
});
watch(() => [state.isLocked], (isLocked) => ($("#locked").hidden = !isLocked));

addEventListener("beforeunload", (event) => {
  const hasJobs = state.jobs.some((job) => job.status !== "ready" && (job.status !== "stopped" || job.lesson === state.open));
  if (Object.values(state.lessons).some(isWaiting) || !isAllKept() || hasJobs || $("dialog[open] form[data-typed]")) event.preventDefault();
});
for (const form of document.querySelectorAll("dialog form")) {
  form.addEventListener("input", () => (form.dataset.typed = ""));
  form.closest("dialog").addEventListener("close", () => delete form.dataset.typed);
}
