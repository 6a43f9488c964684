// Above the cards: the setting, the game, how many, the wishes, and one button that says what it will replace.

import { defaultOf, isInPlay, isYes, setField, valueOf } from "../fields.js";
import { step, tell, tellByCount } from "../language.js";
import { idsIn } from "../party.js";
import { problemsAt } from "../problems.js";
import { countWanted, rollTable, unkeptIds } from "../rolling.js";
import { change, openParty, state } from "../store.js";
import { asText } from "../values.js";
import { Form } from "./form.js";
import { classes, html, Menu } from "./parts.js";

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20, 30];

function HowMany() {
  const count = countWanted(openParty());
  const counts = [...new Set([...COUNTS, count])].sort((first, second) => first - second);
  const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ { currentTarget }) =>
    change(step("the number of players"), [[["roll", "count"], currentTarget.value]]);
  return html`<select aria-label=${tell("How many players")} value=${count} onChange=${choose}>
    ${counts.map((one) => html`<option key=${one} value=${one}>${tellByCount("{count} player", "{count} players", one)}</option>`)}
  </select>`;
}

/**
 * Nothing, for a wish that is not made.
 * @param {Field} field
 * @param {Path} under
 */
function wishInWords(field, under) {
  const value = asText(valueOf(field, under));
  const isMade = field.kind === "tick" ? isYes(value) !== isYes(field.default) : value !== defaultOf(field);
  const label = field.kind === "choice" && field.choices?.find((choice) => choice.value === value)?.label;
  return isMade && isInPlay("wishes", field, under) ? field.chip?.split("{}").join(label || value) : "";
}

/** @param {{field: Field, under: Path}} props */
function Wish({ field, under }) {
  const words = wishInWords(field, under);
  if (!words) return null;
  const isWrong = problemsAt([...under, field.key]).some((problem) => problem.is_error);
  return html`<button
    type="button"
    class=${classes({ wish: true, error: isWrong })}
    aria-label=${tell("Drop the wish: {wish}", { wish: words })}
    onClick=${() => setField(state.partyId, under, field, "")}
  >
    ${words} <span aria-hidden="true">×</span>
  </button>`;
}

/**
 * @param {number} kept
 * @param {number} leaving
 * @param {number} coming
 */
function whatTheRollWillDo(kept, leaving, coming) {
  if (coming <= 0)
    return tellByCount(
      "{count} is kept, so there is no seat to roll",
      "{count} are kept, so there is no seat to roll",
      kept,
    );
  if (leaving === 0 && kept > 0) return tellByCount("Roll {count} more", "Roll {count} more", coming);
  if (leaving === 0) return tellByCount("Roll {count} character", "Roll {count} characters", coming);
  if (coming !== leaving) return tell("Roll {coming} in place of {leaving}", { coming, leaving });
  if (kept > 0) return tellByCount("Roll the other one", "Roll the other {count}", leaving);
  return tellByCount("Roll again", "Roll all {count} again", leaving);
}

export function RollBar() {
  const party = openParty();
  const leaving = unkeptIds(party).length;
  const kept = idsIn(party, "characters").length - leaving;
  const coming = countWanted(party) - kept;
  const wishes = (state.forms.wishes ?? []).flatMap(({ fields, under = [] }) =>
    fields.map((field) => ({ field, under })),
  );
  const hasWishes = wishes.some(({ field, under }) => wishInWords(field, under));
  return html`<div class="roll-bar" role="group" aria-label=${tell("Rolling")}>
    <${Form} name="game" />
    <${HowMany} />
    <${Menu} id="wishes" label=${hasWishes ? tell("More wishes") : tell("Wishes")}>
      <div class="padded"><${Form} name="wishes" /></div>
    <//>
    ${wishes.map(({ field, under }) => html`<${Wish} key=${field.key} field=${field} under=${under} />`)}
    <button
      type="button"
      id="roll-table"
      class="strong"
      aria-disabled=${coming <= 0}
      onClick=${() => coming > 0 && rollTable()}
    >
      ${whatTheRollWillDo(kept, leaving, coming)}
    </button>
  </div>`;
}
