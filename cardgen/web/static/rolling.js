// Rolling a table, a seat, or one more. The core sends only the newcomers, who join the party as it is by then.

import { ask, refusalSaying } from "./core.js";
import { byId, element, fitRows, onClickOfEach, setText } from "./dom.js";
import { mayTurnFrom, showBesideFields, startJob } from "./jobs.js";
import { notify, notifyWithUndo } from "./notices.js";
import { countsInWords, idsIn, isAsRolled, KEEP_MARK, nameOf, newParty } from "./party.js";
import { firstToJoin, joining, leaving, takingSeats, whyNoRoom } from "./seats.js";
import { addParty, change, openParty, showParty, state } from "./store.js";
import { asText, inWords, isSame, onlyKeys } from "./values.js";

const USUAL_COUNT = 6;
const KEYS_OF_THE_PLAYER = ["player", "colour"];
const KEYS_OF_THE_SEAT = [...KEYS_OF_THE_PLAYER, "goal", "bonds", KEEP_MARK];

/** @param {Party} party */
function unkeptIds(party) {
  return idsIn(party, "characters").filter((id) => !party.entries[id].keys[KEEP_MARK]);
}

/**
 * Those who came with the table, and in whom nobody has typed.
 * @param {Party} party
 */
function foesOfTheLastRoll(party) {
  return idsIn(party, "npcs").filter(
    (id) => party.entries[id].cameWithTable && isAsRolled(party.entries[id]),
  );
}

/** @param {Party} party */
function usualCountFor(party) {
  return String(idsIn(party, "characters").length || USUAL_COUNT);
}

/**
 * @param {Job} job
 * @param {string} wanted
 * @param {string[]} seats the ids of those whom the newcomers are to replace
 */
async function askForRoll(job, wanted, seats) {
  const party = state.parties[job.partyId];
  const request = {
    wanted,
    leaving: seats.map((id) => idsIn(party, "characters").indexOf(id)),
    count: party.roll.count ?? usualCountFor(party),
    seed: party.roll.seed ?? "",
  };
  const answer = await ask("roll", party, request, { signal: job.stopper.signal });
  const now = state.parties[job.partyId];
  const noRoom = whyNoRoom(now, answer.characters.length + answer.npcs.length - seats.length);
  if (noRoom) throw refusalSaying(noRoom);
  return { answer, now };
}

/**
 * Those who were kept, typed in or taken away while the dice rolled.
 * @param {string[]} ids
 * @param {Party} atTheClick
 * @param {Party} now
 */
function changedMeanwhile(ids, atTheClick, now) {
  const ownPart = (/** @type {Entry | undefined} */ entry) =>
    entry && [entry.group, entry.removedAt, onlyKeys(entry.keys, (key) => key !== "bonds")];
  // One who came by an earlier roll in the line, and was never touched, may go as they came.
  const isFresh = (/** @type {string} */ id) =>
    !atTheClick.entries[id] && now.entries[id]?.asRolled && isAsRolled(now.entries[id]);
  return ids.filter(
    (id) => !isFresh(id) && !isSame(ownPart(atTheClick.entries[id]), ownPart(now.entries[id])),
  );
}

/**
 * @param {Job} job
 * @param {string[]} sentences
 * @param {Problem[]} warnings
 */
function tellOfRoll(job, sentences, warnings) {
  showBesideFields(job, warnings);
  const messages = warnings.map((warning) => warning.message);
  notifyWithUndo([...sentences, ...messages], { lasts: messages.length > 0, partyId: job.partyId });
}

/**
 * @param {Keys[]} npcs
 * @param {boolean} cameWithTable
 * @returns {Omit<Entry, "rank">[]}
 */
function asFoes(npcs, cameWithTable) {
  return npcs.map((keys) => ({ group: "npcs", keys, asRolled: keys, cameWithTable }));
}

/**
 * For those who were kept, and still have neither.
 * @param {{seat: number, goal: string, bonds: string}[]} rolled
 * @param {string[]} seats
 * @param {Party} party
 * @returns {Put[]}
 */
function goalsAndBondsFor(rolled, seats, party) {
  return rolled.flatMap(({ seat, goal, bonds }) => {
    const keys = party.entries[seats[seat]]?.keys;
    if (!keys || keys.goal || keys.bonds) return [];
    return /** @type {Put[]} */ ([
      [["entries", seats[seat], "keys", "goal"], goal || undefined],
      [["entries", seats[seat], "keys", "bonds"], bonds || undefined],
    ]);
  });
}

export function rollTable() {
  const atTheClick = openParty();
  const work = async (/** @type {Job} */ job) => {
    const party = state.parties[job.partyId];
    const asked = unkeptIds(party);
    const { answer, now } = await askForRoll(job, "table", asked);
    const staying = changedMeanwhile(asked, atTheClick, now);
    const seated = takingSeats(now, {
      asked,
      staying,
      newcomers: answer.characters,
      keysOfSeat: KEYS_OF_THE_PLAYER,
    });
    /** @type {Put[]} */
    const puts = [
      ...seated,
      ...leaving(now, asked.length > 0 ? foesOfTheLastRoll(now) : []),
      ...joining(now, asFoes(answer.npcs, true)),
      ...goalsAndBondsFor(answer.goals_and_bonds ?? [], idsIn(party, "characters"), now),
      [["settings", "rolled", "seed"], answer.seed],
    ];
    if (isSame(now.roll, party.roll)) puts.push([["roll"], {}]);
    change("the roll", puts, { partyId: now.id });
    const joined = puts.map(([, value]) => value).filter((value) => value?.keys);
    const sentences = [`Rolled ${countsInWords(joined)} with seed ${answer.seed}.`];
    const names = (/** @type {string[]} */ ids) => inWords(ids.map((id) => nameOf(party.entries[id])));
    if (staying.length > 0) sentences.push(`It left ${names(staying)} alone, whom you changed meanwhile.`);
    const typedIn = asked.filter((id) => !staying.includes(id) && !isAsRolled(party.entries[id]));
    if (typedIn.length > 0)
      sentences.push(`Your work on ${names(typedIn)} is under Removed, on the Party tab.`);
    tellOfRoll(job, sentences, answer.problems);
  };
  startJob("The roll", work, "roll the table");
}

/** The same game, wishes and print options, and nobody who is here. */
function rollNewParty() {
  const { settings, roll } = openParty();
  const party = newParty(onlyKeys(settings, (key) => key !== "title" && key !== "event"));
  addParty({ ...party, roll: { count: usualCountFor(openParty()), ...roll } });
  showParty(party.id, "roll");
  rollTable();
}

/** @param {string} id */
export function reroll(id) {
  const atTheClick = openParty();
  const name = nameOf(atTheClick.entries[id]);
  const work = async (/** @type {Job} */ job) => {
    if (!idsIn(state.parties[job.partyId], "characters").includes(id)) return;
    const { answer, now } = await askForRoll(job, "characters", [id]);
    if (changedMeanwhile([id], atTheClick, now).length > 0) {
      notify(`${name} was not rerolled, since you changed them meanwhile.`, { lasts: true });
      return;
    }
    const newcomers = answer.characters;
    const puts = takingSeats(now, { asked: [id], staying: [], newcomers, keysOfSeat: KEYS_OF_THE_SEAT });
    change("the reroll", puts, { partyId: now.id });
    const { keys } = now.entries[id];
    const sentences = [`${newcomers[0].name} takes the seat of ${name}, who is now under Removed.`];
    if (keys.goal || keys.bonds) sentences.push("The goal and bonds stay with the seat.");
    tellOfRoll(job, sentences, answer.problems);
  };
  startJob("The reroll", work, `reroll ${id}`);
}

/** @param {string} wanted characters, npcs or beasts */
function rollOneMore(wanted) {
  const { chosenId } = state;
  startJob("The roll", async (job) => {
    const { answer, now } = await askForRoll(job, wanted, []);
    const puts = [
      ...takingSeats(now, { asked: [], staying: [], newcomers: answer.characters, keysOfSeat: [] }),
      ...joining(now, asFoes(answer.npcs, false)),
    ];
    change("the roll", puts, {
      partyId: now.id,
      chosenId: mayTurnFrom(chosenId) ? firstToJoin(puts) : undefined,
    });
    tellOfRoll(job, [`${[...answer.characters, ...answer.npcs][0].name} has joined.`], answer.problems);
  });
}

function makeKeepTick() {
  const tick = element("input", { type: "checkbox" });
  tick.onchange = () =>
    change("the tick", [[["entries", tick.value, "keys", KEEP_MARK], tick.checked || undefined]]);
  return element("label", {}, tick, element("span"));
}

export function renderRolling() {
  const party = openParty();
  const ids = idsIn(party, "characters");
  byId("keep").hidden = ids.length === 0;
  fitRows(byId("keep-ticks"), ids.length, makeKeepTick).forEach((row, index) => {
    const entry = party.entries[ids[index]];
    const [tick, words] = row.children;
    Object.assign(tick, { value: ids[index], checked: Boolean(entry.keys[KEEP_MARK]) });
    setText(words, [nameOf(entry), asText(entry.keys.profession)].filter(Boolean).join(", "));
  });
  document.getElementById("roll-count")?.setAttribute("placeholder", usualCountFor(party));
  const unkept = unkeptIds(party);
  const replaced = countsInWords([...unkept, ...foesOfTheLastRoll(party)].map((id) => party.entries[id]));
  setText(byId("roll-note"), unkept.length > 0 ? `Rolling here replaces ${replaced}.` : "");
}

export function startRolling() {
  byId("roll-table").onclick = rollTable;
  byId("roll-new-party").onclick = rollNewParty;
  onClickOfEach("roll-one", rollOneMore);
}
