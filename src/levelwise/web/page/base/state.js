// All that the page knows. It is frozen, and only `update` replaces it. A module keeps nothing of
// its own but its timers and what its part of the page is showing.

export let state = {
  // See kinds.js.
  kinds: [],
  // By id. See lessons.js.
  lessons: {},
  open: null,
  // See jobs.js.
  jobs: [],
  classes: [],
  // What the checks said of edited items.
  verdicts: {},
  // The server has refused this browser's token.
  isLocked: false,
  // A key for the download of models that is under way.
  download: null,
};

const watchers = [];
let isNotifying = false;

function frozen(value) {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function update(changes) {
  state = frozen({ ...state, ...changes });
  if (isNotifying) return;
  isNotifying = true;
  try {
    // A watcher may update the state in its turn.
    for (let seen; seen !== state; ) {
      seen = state;
      for (const notify of watchers) notify();
    }
  } finally {
    isNotifying = false;
  }
}

// Calls `react` with the values that `select` lists, whenever one of them has changed.
export function watch(select, react) {
  let last = null;
  watchers.push(() => {
    if (!state.open) return;
    const values = select(state.lessons[state.open]);
    if (last?.every((value, at) => value === values[at])) return;
    last = values;
    react(...values);
  });
}
