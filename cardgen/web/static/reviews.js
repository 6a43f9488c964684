// What was read, beside the lines that gave it, to be mended before it joins.

import { addToParty, discard, openAsNewParty, tickedIn, whatIsLeftBehind } from "./admitting.js";
import { button, byId, element, setText } from "./dom.js";
import { buildField, fieldsOf } from "./forms.js";
import { countsInWords, nameOf, titleOf } from "./party.js";
import { change, openParty, state } from "./store.js";
import { valueAt } from "./values.js";

const ALWAYS_OFFERED = ["name", "profession", "upp", "skills", "gear", "title"];
const STALE = "The text has changed since it was read. Read it again.";

/** @type {{key: string, forms: object, refreshers: (() => void)[]}} */
let built = { key: "", forms: {}, refreshers: [] };

/** @param {SourceLine[]} lines */
function sourceLines(lines) {
  const items = lines.map(({ number, text, mark }) => {
    const remark = mark ? element("em", {}, mark) : "";
    return element("li", { value: number, className: mark ? "marked" : "" }, text, " ", remark);
  });
  return element("ol", { className: "source-lines" }, ...items);
}

/**
 * Whatever was read has a field. The UPP stands for the six scores, if there is one.
 * @param {Candidate} candidate
 */
function fieldsFor({ group, keys }) {
  const all = group === "handouts" ? fieldsOf(group) : fieldsOf("characters");
  const isWanted = (/** @type {Field} */ field) =>
    field.key in keys
      ? !(field.kind === "score" && keys.upp)
      : field.is_usual && ALWAYS_OFFERED.includes(field.key);
  return all
    .filter(isWanted)
    .map((field) => ({ ...field, is_usual: true, hint: "", width: Math.max(6, field.width ?? 12) }));
}

/**
 * @param {Path} path
 * @param {string} elementId
 */
function buildCandidate(path, elementId) {
  const current = () => /** @type {Candidate} */ (valueAt(openParty(), path));
  const tick = element("input", { type: "checkbox" });
  tick.onchange = () =>
    change("the tick", [
      [[...path, "isTicked"], tick.checked],
      [[...path, "isHereAlready"], undefined],
    ]);
  const name = element("span");
  const options = [new Option("A player's character", "characters"), new Option("A foe or patron", "npcs")];
  const side = element("select", { hidden: current().group === "handouts" }, ...options);
  side.onchange = () => change("the change of sides", [[[...path, "group"], side.value]]);
  const fields = fieldsFor(current()).map((one) =>
    buildField(`${elementId}-${one.key}`, one, () => [...path, "keys"]),
  );

  built.refreshers.push(() => {
    tick.checked = current().isTicked;
    side.value = current().group;
    side.ariaLabel = `Side of ${nameOf(current())}`;
    setText(name, nameOf(current()) + (current().isHereAlready ? " (in this party already)" : ""));
    for (const field of fields) field.refresh();
  });
  return element(
    "div",
    { className: "candidate" },
    element("div", { className: "candidate-head" }, element("label", {}, tick, name), side),
    sourceLines(current().lines),
    element("div", { className: "fields" }, ...fields.flatMap((field) => field.parts)),
  );
}

/**
 * @param {string} id
 * @param {number} number
 */
function buildReview(id, number) {
  const review = openParty().reviews[id];
  const title = element("h2", { id: `review-${number}` });
  const add = button("Add to this party", () => addToParty(id));
  const open = button("Open as a new party", () => openAsNewParty(id));
  const advice = element("p", { className: "advice" });
  built.refreshers.push(() => {
    const now = openParty().reviews[id];
    const isStale = now.text !== undefined && now.text !== openParty().pasted;
    const source = now.name ?? "The pasted text";
    const found = countsInWords(Object.values(now.candidates));
    setText(title, now.settings ? `${source} has ${found}` : `${source} could not be read`);
    open.hidden = isStale || !now.settings;
    add.hidden = open.hidden || tickedIn(now).length === 0;
    const isAnotherGameLikely = Boolean(openParty().settings.title);
    add.classList.toggle("strong", !isAnotherGameLikely);
    open.classList.toggle("strong", isAnotherGameLikely);
    const leftBehind = whatIsLeftBehind(now, openParty());
    const whichParty = add.hidden ? "" : `This party is “${titleOf(openParty())}”.`;
    const consequence = leftBehind && `${leftBehind} A new party would have everything.`;
    setText(advice, isStale ? STALE : `${whichParty} ${consequence}`.trim());
  });

  const doubts = review.doubts.map((doubt) => element("li", {}, doubt));
  const section = element("section", { className: "review", tabIndex: -1 }, title);
  section.setAttribute("aria-labelledby", title.id);
  section.append(
    element(
      "div",
      { className: "buttons" },
      add,
      open,
      button("Discard", () => discard(id)),
    ),
    advice,
    element("h3", {}, doubts.length > 0 ? "What to check" : "Nothing was in doubt"),
    element("ul", { className: "doubts" }, ...doubts),
    ...Object.keys(review.candidates).map((key) =>
      buildCandidate(["reviews", id, "candidates", key], `review-${number}-${key}`),
    ),
  );
  if (review.linesLeftOut.length > 0) {
    section.append(element("h3", {}, "Lines that gave nobody"), sourceLines(review.linesLeftOut));
  }
  return section;
}

/** The latest first. */
export function renderReviews() {
  if (state.tab !== "import") return;
  const { id: partyId, reviews } = openParty();
  const ids = Object.keys(reviews).sort((first, second) => reviews[second].readAt - reviews[first].readAt);
  const key = JSON.stringify([partyId, ids.map((id) => [id, reviews[id].readAt])]);
  if (key !== built.key || state.forms !== built.forms) {
    built = { key, forms: state.forms, refreshers: [] };
    byId("reviews").replaceChildren(...ids.map(buildReview));
  }
  for (const refresh of built.refreshers) refresh();
}
