// Rolls, readings and downloads. They run in the order of the clicks, each on the party as it is by its turn.

import { Refusal } from "./core.js";
import { tell } from "./language.js";
import { notify } from "./notices.js";
import { state, update } from "./store.js";

let lastInLine = Promise.resolve();

/**
 * @param {string} label
 * @param {(job: Job) => Promise<void>} work
 * @param {string} [purpose]
 */
export function startJob(label, work, purpose) {
  const { partyId } = state;
  if (purpose && state.jobs.some((job) => job.purpose === purpose && job.partyId === partyId)) return;
  const job = { label, partyId, purpose, stopper: new AbortController() };
  update({ jobs: [...state.jobs, job] });
  lastInLine = lastInLine.then(() => run(job, work)).catch(reportError);
}

/**
 * @param {Job} job
 * @param {(job: Job) => Promise<void>} work
 */
async function run(job, work) {
  try {
    if (!job.stopper.signal.aborted && state.parties[job.partyId]) await work(job);
  } catch (error) {
    if (job.stopper.signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    const errors = error.problems.filter((problem) => problem.is_error);
    showBesideFields(job, errors);
    const reason = errors[0]?.message ?? tell("cardgen is not answering.");
    notify([tell("{job} did not work.", { job: job.label }), reason], {
      lasts: true,
    });
  } finally {
    forget(job);
  }
}

/**
 * @param {Job} job
 * @param {Problem[]} problems
 */
export function showBesideFields(job, problems) {
  const withPlaces = problems.filter((problem) => problem.path.length > 1);
  if (job.partyId === state.partyId) update({ jobProblems: withPlaces });
}

/** @param {Job} job */
function forget(job) {
  update({ jobs: state.jobs.filter((other) => other !== job) });
}

/** @param {Job} job */
export function cancel(job) {
  job.stopper.abort();
  forget(job);
}
