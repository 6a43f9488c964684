// Stands between the page and its real backend, so that a test can make answers late, or hold them back.

import * as real from "./backend.js?real";

const MOST_DELAY = 120; // milliseconds
let seed = 7;

window.held = { jobs: [], waiting: [] };
export const startCore = real.startCore;

export async function callCore(job, request, signal) {
  const answer = await real.callCore(job, request, signal);
  if (window.held.jobs.includes(job)) {
    await new Promise((release) => {
      window.held.waiting.push(release);
      signal?.addEventListener("abort", release);
    });
  }
  seed = (seed * 16807) % 2147483647;
  await new Promise((done) => setTimeout(done, seed % MOST_DELAY));
  return answer;
}
