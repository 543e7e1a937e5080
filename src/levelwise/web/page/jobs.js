// Work that takes a while: a progress bar and a way to cancel.

import { call, Refusal } from "./api.js";
import { $, announce, h, pause } from "./dom.js";

export async function startJob(name, request) {
  return (await call("POST", `/jobs/${name}`, request)).id;
}

export const cancelJob = (id) => call("DELETE", `/jobs/${id}`).catch(() => {});

// Resolves with the last report, of a job that is done or cancelled.
export async function watchJob(id, onReport = () => {}) {
  for (;;) {
    const report = await call("GET", `/jobs/${id}`);
    if (report.state === "failed") throw new Refusal(report.error.error, 422);
    if (report.state === "done" || report.state === "cancelled") return report;
    onReport(report);
    await pause(250);
  }
}

export async function showJob(id, label, onReport = () => {}) {
  const name = h("span", {}, label);
  const bar = h("progress", { "aria-label": label });
  const row = h("li", {}, name, bar, h("button", { onclick: () => cancelJob(id) }, "Cancel"));
  $("#jobs").append(row);
  announce(label);
  try {
    return await watchJob(id, (report) => {
      name.textContent = report.state === "waiting" ? `${label} (waiting its turn)` : label;
      if (report.done) Object.assign(bar, { max: report.total, value: report.done });
      onReport(report);
    });
  } finally {
    if (row.contains(document.activeElement)) $("#make > button").focus();
    row.remove();
  }
}
