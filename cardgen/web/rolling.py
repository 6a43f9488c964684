"""Rolling for the page. The answer is only the newcomers, and the page seats them."""

from contextlib import suppress
from dataclasses import replace

from cardgen.core.renaming import tell_where_earlier_names_stand
from cardgen.core.roll_party import Rolled, roll_newcomers
from cardgen.files.own.plain_data import character_as_data
from cardgen.files.own.wishes import WISH_KEYS
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.wishes import AskedWishes
from cardgen.reading import fields, limits
from cardgen.reading.node import Source, node_of
from cardgen.rules.rolling.bonds import with_goals_and_bonds
from cardgen.web import drafts
from cardgen.web.drafts import Draft, Entry, SetAside
from cardgen.web.requests import Answer, Request
from cardgen.web.wording import NAME_IN_A_MESSAGE
from cardgen.words.problems import NOWHERE, CardgenError, Report
from cardgen.words.speaking import Message

# By what is wanted: how many characters, and the other wishes.
SINGLE_ROLLS = {
    "character": (1, AskedWishes()),
    "foe": (0, AskedWishes(npcs=1)),
    "patron": (0, AskedWishes(npcs=2)),  # foes and patrons come by turns
    "beast": (0, AskedWishes(beasts=1)),
}


def roll(request: Request) -> Answer:
    """A table, or one more. `leaving` are the seats that the newcomers will take."""
    wanted = request.word("wanted", ("table", *SINGLE_ROLLS))
    leaving = request.list_of("leaving", int)
    draft = request.draft
    mistakes = Report()
    party = _as_far_as_rolling_goes(draft, mistakes)
    party = replace(party, earlier_characters=tuple(map(_at_another_table, request.list_of("earlier", dict))))
    staying = tuple(one for seat, one in enumerate(party.characters) if seat not in leaving)
    if wanted == "table":
        set_aside = [one for one in mistakes.warnings if isinstance(one, SetAside)]
        request.report.errors += [one for one in set_aside if one.file == "rolled"]
        return _roll_table(request, party, leaving, staying)
    gone = tuple(one for seat, one in enumerate(party.characters) if seat in leaving)
    party = replace(party, characters=staying, earlier_characters=party.earlier_characters + gone)
    rolled = _roll_one(party, wanted, request.report)
    return _answer_with(rolled._replace(npcs=rolled.npcs[-1:]))


def _roll_one(party: Party, wanted: str, report: Report) -> Rolled:
    """The newcomer has what the table needs and lacks. If no one person can, that is said."""
    count, asked = SINGLE_ROLLS[wanted]
    if count:
        with suppress(CardgenError):
            trial = Report()
            rolled = roll_newcomers(party, count, asked, Source(trial))
            report.warnings += trial.warnings
            return rolled
    wishes = AskedWishes(**party.wishes or {})
    needs = wishes.pop("need", None)
    rolled = roll_newcomers(replace(party, wishes=wishes), count, asked, Source(report))
    if count and needs:
        report.warn(NOWHERE, "need_not_met_by_one", skills=list(needs))
    return rolled


def _roll_table(request: Request, party: Party, leaving: list[int], staying: tuple[Character, ...]) -> Answer:
    report = request.report
    form = Source(report, name="roll")
    wished = party.wishes or AskedWishes()
    asked = AskedWishes(npcs=0, beasts=0)
    with report.about_key("count"):
        typed = node_of(
            request.value("count", str), form, Message("the number of characters", NAME_IN_A_MESSAGE)
        )
        count = fields.try_reading(typed, fields.whole_number(1, limits.PAGE_ENTRIES)) or 0
        if count and count <= len(staying):
            typed.error("too_few_to_roll", kept=len(staying))
    if seed := request.value("seed", str):
        with report.about_key("seed"):
            typed_seed = node_of(seed, form, Message("the seed", NAME_IN_A_MESSAGE))
            asked["seed"] = fields.try_reading(typed_seed, WISH_KEYS["seed"]) or 0
    report.stop_if_wrong()
    if not party.characters:
        tell_where_earlier_names_stand(party, report)
    if staying:
        asked["bonds"] = False  # until everyone is in their seat
    rolled = roll_newcomers(replace(party, characters=staying), count - len(staying), asked, Source(report))
    if staying and wished.get("bonds"):
        return _with_everyone_bound(rolled, party, leaving)
    return _answer_with(rolled)


def _with_everyone_bound(rolled: Rolled, party: Party, leaving: list[int]) -> Answer:
    """Each is bound to their true neighbours, and so are those who stay and have no goal or bonds yet."""
    staying = {seat: one for seat, one in enumerate(party.characters) if seat not in leaving}
    seat_count = len(party.characters) + len(rolled.characters)
    free_seats = (seat for seat in range(seat_count) if seat not in staying)
    newcomers = dict(zip(free_seats, rolled.characters, strict=False))
    table = dict(sorted((staying | newcomers).items()))
    unbound = [index for index, one in enumerate(table.values()) if not (one.goal or one.bonds)]
    everyone = with_goals_and_bonds(list(table.values()), unbound, party, Dice(rolled.seed))
    bound = dict(zip(table, everyone, strict=True))
    answer = _answer_with(rolled._replace(characters=tuple(bound[seat] for seat in newcomers)))
    answer["goals_and_bonds"] = [
        {"seat": seat, "goal": bound[seat].goal, "bonds": "\n".join(bound[seat].bonds)} for seat in staying
    ]
    return answer


def _as_far_as_rolling_goes(draft: Draft, report: Report) -> Party:
    """Everyone keeps their seat. One with a mistake counts only by their name."""
    bearing_on_a_roll = {key: value for key, value in draft.items() if key != "print"}
    party = drafts.read_draft(bearing_on_a_roll, report)
    as_read = drafts.indexes_as_read(draft, "characters", report)
    characters = [
        party.characters[as_read[seat]] if seat in as_read else Character(name=str(entry.get("name", "")))
        for seat, entry in enumerate(drafts.entries_in(draft, "characters"))
    ]
    return replace(party, characters=tuple(characters))


def _at_another_table(entry: Entry) -> Character:
    """Only what a roll must not deal again."""
    name, short_name, hook, goal, bonds = (
        str(entry.get(key) or "") for key in ("name", "short_name", "notes", "goal", "bonds")
    )
    return Character(name=name, short_name=short_name, notes=hook, goal=goal, bonds=tuple(bonds.splitlines()))


def _answer_with(rolled: Rolled) -> Answer:
    characters, npcs = list(map(_entry_for, rolled.characters)), list(map(_entry_for, rolled.npcs))
    return {"characters": characters, "npcs": npcs, "seed": str(rolled.seed)}


def _entry_for(character: Character) -> Entry:
    return drafts.as_typed(character_as_data(character), CHARACTER_KEYS)
