// The pictures of the PDF. The chosen card comes first, since it is quick in a party of any size.

import { ask, Refusal } from "./core.js";
import { byId, element, setUsable } from "./dom.js";
import { idsIn, nameOf, presentIds, removedIds } from "./party.js";
import { chosenEntry, openParty, state, update } from "./store.js";
import { asText, startsWith } from "./values.js";

// Milliseconds of quiet before each is asked for. The pages wait longer, so as not to hold up the card.
const QUIET_BEFORE_CARD = 30;
const QUIET_BEFORE_PAGES = 400;

/** @type {{party?: Party, chosenId?: string}} */
let asked = {};
/** @type {{party?: Party, first?: number}} */
let pagesShown = {};
let idOnCard = "";
let firstPage = 0;

/**
 * Whether the open party prints as this one does.
 * @param {Party | undefined} party
 */
function isStillAs(party) {
  return party?.entries === openParty().entries && party.settings === openParty().settings;
}

/**
 * One request at a time. If more are wanted meanwhile, one more follows it.
 * @param {(party: Party) => Promise<void>} fetchAndShow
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
    const party = openParty();
    try {
      await fetchAndShow(party);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.problems.length > 0 && isStillAs(party)) showNoPages(error.problems);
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

/** @param {Problem[]} problems */
function showNoPages(problems) {
  byId("pages").replaceChildren();
  byId("summary").textContent = "None, as things stand.";
  byId("pager").hidden = true;
  pagesShown = {};
  update({ problems });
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

const refreshCard = oneAtATime(async (party) => {
  const id = state.chosenId;
  const entry = chosenEntry() ?? { group: "characters", keys: {} };
  const { group } = entry;
  const index = Math.max(0, idsIn(party, group).indexOf(id));
  const answer = await ask("close-up", party, { group, index }, { needsPicture: (other) => other === id });
  if (party.id !== state.partyId) return;
  const describe = (/** @type {number} */ side) =>
    group === "npcs"
      ? `The referee's page, with ${nameOf(entry)}`
      : `The card for ${nameOf(entry)}, side ${side + 1}`;
  // With a mistake, the last good picture stays, if it is of the same entry.
  if (answer.pictures || idOnCard !== id)
    await showPictures(byId("close-up"), answer.pictures ?? [], describe);
  idOnCard = id;
  byId("close-up").classList.toggle("whole-page", group === "npcs");

  const badges = { ...state.badges };
  for (const badge of answer.badges ?? []) badges[idsIn(party, "characters")[badge.seat]] = badge;
  // The pages' problems take in the card's, so they stand while the party is the same.
  const isOwn = (/** @type {Problem} */ problem) => startsWith(problem.path, ["entries", id]);
  const problems = [...state.problems.filter((problem) => !isOwn(problem)), ...answer.problems.filter(isOwn)];
  update(isStillAs(pagesShown.party) ? { badges } : { badges, problems });
  refreshPages(byId("close-up").hidden || !byId("pages").firstChild ? 0 : QUIET_BEFORE_PAGES);
});

/**
 * The latest first, since the core looks for only so many.
 * @param {Party} party
 */
function formerNamesIn(party) {
  const ofThePresent = presentIds(party).flatMap((id) => party.entries[id].formerNames ?? []);
  return [...ofThePresent, ...removedIds(party).map((id) => asText(party.entries[id].keys.name))].filter(
    Boolean,
  );
}

const refreshPages = oneAtATime(async (party) => {
  if (isStillAs(pagesShown.party) && firstPage === pagesShown.first) return;
  const request = { first: firstPage, former_names: formerNamesIn(party) };
  const answer = await ask("pages", party, request, { needsPicture: () => true });
  if (party.id !== state.partyId) return;
  const { pictures, first, at_once: atOnce, page_count: pageCount } = answer;
  await showPictures(byId("pages"), pictures, (index) => `Page ${first + index + 1} of ${pageCount}`);
  pagesShown = { party, first };
  firstPage = first;
  byId("summary").textContent = answer.summary;
  byId("pager").hidden = pageCount <= atOnce;
  byId("page-numbers").textContent = `Pages ${first + 1} to ${first + pictures.length} of ${pageCount}`;
  offerTurn(byId("earlier-pages"), first - atOnce, pageCount);
  offerTurn(byId("later-pages"), first + atOnce, pageCount);
  if (isStillAs(party)) update({ problems: answer.problems });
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
  pagesShown = {};
}

export function followWithPreview() {
  byId("close-up").hidden = state.tab !== "party";
  const party = openParty();
  const isAboutToFill = presentIds(party).length === 0 && state.jobs.length > 0;
  if (isAboutToFill) return;
  if (document.hidden || (isStillAs(asked.party) && state.chosenId === asked.chosenId)) return;
  if (asked.party && party.id !== asked.party.id) {
    for (const id of ["close-up", "pages", "summary"]) byId(id).replaceChildren();
    pagesShown = {};
  }
  asked = { party, chosenId: state.chosenId };
  refreshCard(QUIET_BEFORE_CARD);
  refreshPages(QUIET_BEFORE_PAGES); // puts off any that the last keystroke asked for
}
