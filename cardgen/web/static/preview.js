// The pictures of the PDF. The chosen card comes first, since it is quick in a party of any size.

import { byId, element, setUsable } from "./dom.js";
import { ask, Refusal } from "./server.js";
import { chosenEntry, state, update } from "./store.js";
import { nameOf } from "./values.js";

// Milliseconds of quiet before each is asked for. The pages wait longer, so as not to hold up the card.
const QUIET_BEFORE_CARD = 30;
const QUIET_BEFORE_PAGES = 400;

/** @type {{party?: Party, chosen?: Chosen}} */
let asked = {};
/** @type {{party?: Party, first?: number}} */
let pagesShown = {};
let firstPage = 0;

/**
 * One request at a time. If more are wanted meanwhile, one more follows it.
 * @param {() => Promise<void>} fetchAndShow
 * @returns {(delay: number) => void}
 */
function oneAtATime(fetchAndShow) {
  let timer = 0;
  let isRunning = false;
  let isWanted = false;
  async function run() {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    isWanted = false;
    try {
      await fetchAndShow();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.problems.length > 0) update({ problems: error.problems });
    } finally {
      isRunning = false;
      if (isWanted) run();
    }
  }
  return (delay) => {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  };
}

/**
 * The old pictures stay until the new ones are ready, so that nothing flickers.
 * @param {HTMLElement} target
 * @param {string[]} addresses
 * @param {(index: number) => string} describe
 */
async function showPictures(target, addresses, describe) {
  const pictures = addresses.map((src, index) => element("img", { src, alt: describe(index) }));
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  target.replaceChildren(...pictures);
}

const refreshCard = oneAtATime(async () => {
  const { party } = state.draft;
  const { group, index } = state.chosen;
  const name = nameOf(chosenEntry() ?? {});
  const { pictures, badges, problems } = await ask("close-up", { party, group, index });
  const describe = (/** @type {number} */ side) =>
    group === "npcs" ? `The referee's page, with ${name}` : `The card for ${name}, side ${side + 1}`;
  await showPictures(byId("close-up"), pictures, describe);
  byId("close-up").classList.toggle("whole-page", group === "npcs");
  // The pages' problems take in the card's, so they stand while the party is the same.
  update(party === pagesShown.party ? { badges } : { badges, problems });
  refreshPages(byId("close-up").hidden || !byId("pages").firstChild ? 0 : QUIET_BEFORE_PAGES);
});

const refreshPages = oneAtATime(async () => {
  const { party } = state.draft;
  if (party === pagesShown.party && firstPage === pagesShown.first) return;
  const answer = await ask("pages", { party, first: firstPage });
  const { pictures, first, at_once: atOnce, page_count: pageCount } = answer;
  await showPictures(byId("pages"), pictures, (index) => `Page ${first + index + 1} of ${pageCount}`);
  pagesShown = { party, first };
  firstPage = first;
  byId("summary").textContent = answer.summary;
  byId("pager").hidden = pageCount <= atOnce;
  byId("page-numbers").textContent = `Pages ${first + 1} to ${first + pictures.length} of ${pageCount}`;
  offerTurn(byId("earlier-pages"), first - atOnce, pageCount);
  offerTurn(byId("later-pages"), first + atOnce, pageCount);
  if (party === state.draft.party) update({ problems: answer.problems });
});

/**
 * @param {HTMLElement} turn
 * @param {number} first
 * @param {number} pageCount
 */
function offerTurn(turn, first, pageCount) {
  const isThere = first >= 0 && first < pageCount;
  setUsable(turn, isThere);
  turn.onclick = () => {
    if (isThere) firstPage = first;
    refreshPages(0);
  };
}

export function forgetPreview() {
  asked = {};
}

export function followWithPreview() {
  byId("close-up").hidden = state.tab !== "party";
  const { party } = state.draft;
  if (party === asked.party && state.chosen === asked.chosen) return;
  if (party !== asked.party) pagesShown = {};
  asked = { party, chosen: state.chosen };
  refreshCard(QUIET_BEFORE_CARD);
  refreshPages(QUIET_BEFORE_PAGES); // puts off any that the last keystroke asked for
}
