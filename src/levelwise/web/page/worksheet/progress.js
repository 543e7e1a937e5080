// A row for each job, and the items that have passed so far.

import { $, h, patch } from "../base/dom.js";
import { reporting, tell } from "../base/messages.js";
import { state, watch } from "../base/state.js";
import { dropJobs, finishJob, isActive, stopJobs } from "../lesson/jobs.js";
import { nameOf, show } from "../lesson/lessons.js";
import { showItems } from "./items.js";

function row(job) {
  const isIt = (own) => own.id === job.id;
  const button = (name, action) => h("button", { id: `${name.split(" ")[0]}-${job.id}`, onclick: reporting(action) }, name);
  const lesson = state.lessons[job.lesson];
  if (job.status === "ready") {
    return h("li", { class: "warning" }, h("span", {}, `A new worksheet is ready: “${nameOf(lesson)}”.`), button("Open it", () => show(job.lesson)));
  }
  if (job.status === "stopped") {
    return h("li", { class: "warning" },
      h("span", {}, "Stopped before the end. What had passed the checks is below, and is not saved."),
      button("Keep what has passed", () => finishJob(job.id, state.jobs.find(isIt).soFar)),
      button("Discard it", () => dropJobs(isIt)));
  }
  const about = job.lesson === state.open ? "" : ` for “${nameOf(lesson)}”`;
  const cancel = () => stopJobs(isIt) && tell("Cancelled. Nothing was changed.");
  return h("li", {},
    h("span", {}, job.label, about, job.status === "waiting" && " (waiting its turn)"),
    h("progress", { "aria-label": job.label, ...(job.done && { max: job.total, value: job.done }) }),
    button("Cancel", cancel));
}

watch(() => [state.jobs, state.open], (jobs, open) => {
  const isSeen = (job) => job.status === "ready" && job.lesson === open;
  if (jobs.some(isSeen)) return dropJobs(isSeen);
  const hadFocus = $("#jobs").contains(document.activeElement);
  patch($("#jobs"), jobs.filter((job) => state.lessons[job.lesson] && (job.status !== "stopped" || job.lesson === open)).map(row));
  if (hadFocus && !$("#jobs").contains(document.activeElement)) $("#make > button").focus({ preventScroll: true });
});

const growing = (lesson) => state.jobs.findLast((job) => job.lesson === lesson.id && job.soFar && (isActive(job) || job.status === "stopped"));

watch((lesson) => [growing(lesson)?.soFar], (soFar) => {
  $("#growing").hidden = !soFar;
  if (soFar) showItems($("#growing > div"), soFar);
  else patch($("#growing > div"));
});
