// Pasted text and dropped files. What was understood is shown before the party changes.

import { whileWaiting } from "./actions.js";
import { byId, element } from "./dom.js";
import { fieldsOf } from "./forms.js";
import { notify, notifyWithUndo } from "./notices.js";
import { ask, asData } from "./server.js";
import { change, state, type, update } from "./store.js";
import { asText, counted, GROUPS, inWords, nameOf } from "./values.js";

const NOUNS = { characters: "character", npcs: "foe", handouts: "handout" };

const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
const fileInput = /** @type {HTMLInputElement} */ (byId("files"));

/** @param {Party} party */
function contentsOf(party) {
  const groups = GROUPS.filter((group) => party[group].length > 0);
  const counts = groups.map((group) => counted(party[group].length, NOUNS[group]));
  return inWords(counts);
}

/**
 * @param {Entry} entry
 * @param {Group} group
 */
function describeEntry(entry, group) {
  const fields = fieldsOf(group).filter(
    (field) => field.key in entry && !["name", "title"].includes(field.key),
  );
  const scores = fields.filter((field) => field.kind === "score");
  const pairs = fields
    .filter((field) => field.kind !== "score")
    .map((field) => [field.label, field.kind === "picture" ? "Yes" : asText(entry[field.key])]);
  if (scores.length > 0)
    pairs.unshift(["Scores", asText(scores.map(({ key, label }) => `${label} ${entry[key]}`))]);
  const title = group === "characters" ? nameOf(entry) : `${nameOf(entry)} (a ${NOUNS[group]})`;
  const rows = pairs.flatMap(([label, text]) => [element("dt", {}, label), element("dd", {}, text)]);
  return element("div", { className: "understood" }, element("h4", {}, title), element("dl", {}, ...rows));
}

/**
 * @param {Party | null} party
 * @returns {string[]} a doubt, if it plays by other rules than the party on the page
 */
function doubtsAboutGame(party) {
  const gameOf = (/** @type {Party} */ one) =>
    JSON.stringify([one.rules ?? "classic", one.setting ?? "space"]);
  if (!party || gameOf(party) === gameOf(state.draft.party)) return [];
  return [
    "This party has another game or setting. Added to yours, it would print with your rules and money, " +
      "and may lack its scores. To keep its own, replace the party.",
  ];
}

/** @param {Imported} imported */
function showImported(imported) {
  const { party } = imported;
  const doubts = [...doubtsAboutGame(party), ...imported.doubts];
  byId("import-title").textContent = party ? `Understood ${contentsOf(party)}` : "That could not be read";
  byId("import-buttons").hidden = !party;
  byId("import-doubts-title").textContent = doubts.length > 0 ? "What to check" : "Nothing was in doubt";
  byId("import-doubts").replaceChildren(...doubts.map((doubt) => element("li", {}, doubt)));
  const entries = GROUPS.flatMap((group) =>
    (party?.[group] ?? []).map((entry) => describeEntry(entry, group)),
  );
  byId("import-entries").replaceChildren(...entries);
  if (party) {
    byId("import-add").onclick = () => addParty(party);
    byId("import-replace").onclick = () => replaceParty(party);
  }
  byId("import-result").hidden = false;
  byId("import-result").focus();
}

/** @param {Party} newcomers */
function addParty(newcomers) {
  const group = GROUPS.find((one) => newcomers[one].length > 0) ?? "characters";
  const firstNewcomer = { group, index: state.draft.party[group].length };
  change(
    "bringing those in",
    (draft) => ({ ...draft, party: joined(draft.party, newcomers) }),
    firstNewcomer,
  );
  finishImport(`Added ${contentsOf(newcomers)}.`);
}

/**
 * The newcomers bring their own weapons, and play the game that is on the page.
 * @param {Party} party
 * @param {Party} newcomers
 */
function joined(party, newcomers) {
  const whole = { ...party };
  for (const group of GROUPS) whole[group] = [...party[group], ...newcomers[group]];
  if (newcomers.weapons) whole.weapons = { ...newcomers.weapons, ...party.weapons };
  return whole;
}

/** @param {Party} party */
export function replaceParty(party) {
  change("replacing the party", (draft) => ({ ...draft, party }), { group: "characters", index: 0 });
  finishImport(`The party is now ${contentsOf(party)}.`);
}

/** @param {string} message */
function finishImport(message) {
  byId("import-result").hidden = true;
  update({ tab: "party" });
  byId("tab-party").focus();
  notifyWithUndo(message);
}

function importPasted() {
  if (!pasted.value.trim()) {
    notify("Paste a character or two into the box first.");
    return;
  }
  whileWaiting("Reading that", async () => {
    showImported(await ask("import/text", { party: state.draft.party, text: pasted.value }));
  });
}

/** @param {File[]} files */
function importFiles(files) {
  if (files.length === 0) return;
  update({ tab: "import" });
  whileWaiting("Reading that", async () => {
    showImported(await ask("import/files", { party: state.draft.party, files: await asData(files) }));
  });
}

export function renderImporting() {
  const text = state.draft.pasted ?? "";
  if (pasted.value !== text) pasted.value = text;
}

export function startImporting() {
  pasted.oninput = () => type("the pasted text", ["pasted"], pasted.value);
  byId("read-pasted").onclick = importPasted;
  byId("choose-files").onclick = () => fileInput.click();
  fileInput.onchange = () => {
    importFiles([...(fileInput.files ?? [])]);
    fileInput.value = "";
  };
  document.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  document.ondrop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    importFiles(files);
  };
}
