"""Rolling into a draft. Whoever is not replaced stays as they were typed, but for names in their bonds."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import TypedDict

from cardgen import limits
from cardgen.core.renaming import Renaming
from cardgen.core.roll_party import roll_newcomers, roll_replacement
from cardgen.games import game_of
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.party import Party
from cardgen.model.wishes import AskedWishes
from cardgen.party_file.plain_data import character_as_data
from cardgen.party_file.wishes import WISH_KEYS
from cardgen.problems import Report
from cardgen.reading import fields
from cardgen.reading.node import Source, node_of
from cardgen.rolling.wishes import CAREER_WISHES
from cardgen.web.drafts import Draft, Entry, as_typed, check_draft_size, entries_in, read_draft

KEEP_MARK = "x-keep"  # a key of the user's own, to the readers
KEYS_OF_THE_SEAT = ("player", "colour", "goal", "bonds")  # which `roll_replacement` hands on


class Renamed(TypedDict):
    """A draft in which some names have changed."""

    party: Draft
    names_left: str  # says where an old one may still stand


def methods_for(party: Party) -> list[str]:
    """Those that the party's game and setting have."""
    return [name for name in game_of(party).rolling_methods() if name != "career" or party.setting.careers]


def roll_table(draft: Draft, typed_count: str, typed_seed: str, report: Report) -> Renamed:
    """New characters in every seat that is not marked to keep. Foes that are wished for join the rest."""
    entries = entries_in(draft, "characters")
    kept = [entry for entry in entries if entry.get(KEEP_MARK)]
    party = _party_for_rolling(draft | {"characters": kept}, report)
    form = Source(report, name="roll")
    with report.about_key("count"):
        typed = node_of(typed_count, form, "the number of characters")
        count = fields.try_reading(typed, fields.whole_number(1, limits.PAGE_ENTRIES)) or 0
        if 0 < count <= len(kept):
            typed.error("too_few_to_roll", kept=len(kept))
    wished = party.wishes or AskedWishes()
    npcs, beasts = (
        min(count, limits.PAGE_ENTRIES) for count in (wished.get("npcs", 0), wished.get("beasts", 0))
    )
    asked = AskedWishes(npcs=npcs, beasts=beasts)
    if typed_seed:
        with report.about_key("seed"):
            asked["seed"] = fields.try_reading(node_of(typed_seed, form, "the seed"), WISH_KEYS["seed"]) or 0
    report.stop_if_wrong()

    rolled = roll_newcomers(party, count - len(kept), asked, Source(report))
    record = {key: value for key, value in draft.get("rolled", {}).items() if key not in ("npcs", "beasts")}
    seated, replaced = _seated(entries, list(rolled.characters))
    result = draft | {
        "rolled": record | {"seed": str(rolled.seed)},
        "characters": seated,
        "npcs": [*entries_in(draft, "npcs"), *map(_entry_for, rolled.npcs)],
    }
    check_draft_size(result)
    before = _as_far_as_names_go(draft)
    kept_seats = [seat for seat, entry in enumerate(seated) if entry.get(KEEP_MARK)]
    return _with_new_names(
        result, [Renaming(before, seat, one) for seat, one in replaced.items()], kept_seats
    )


def _seated(entries: list[Entry], newcomers: list[Character]) -> tuple[list[Entry], dict[int, Character]]:
    """Those who are kept stay in their seats. Also gives the newcomers who took a seat, by that seat."""
    seated = []
    replaced = {}
    for seat, entry in enumerate(entries):
        if entry.get(KEEP_MARK):
            seated.append(entry)
        elif newcomers:
            replaced[seat] = newcomers.pop(0)
            seated.append(_entry_for(replaced[seat]))
    return seated + [_entry_for(newcomer) for newcomer in newcomers], replaced


def reroll_seat(draft: Draft, seat: int, report: Report) -> Renamed:
    """Another character for one seat. Even one with a mistake in it can be rerolled."""
    entries = list(entries_in(draft, "characters"))
    leaving = entries[seat]
    entries[seat] = {"name": leaving.get("name") or "Nobody"} | {
        key: leaving[key] for key in KEYS_OF_THE_SEAT if key in leaving
    }
    party = _party_for_rolling(draft | {"characters": entries}, report)
    report.stop_if_wrong()
    newcomer = roll_replacement(party, seat, AskedWishes(), Source(report))
    entries[seat] = _entry_for(newcomer)
    renaming = Renaming(_as_far_as_names_go(draft), seat, newcomer)
    return _with_new_names(draft | {"characters": entries}, [renaming], range(len(entries)))


def carry_new_name(draft: Draft, seat: int, old_name: str) -> Renamed:
    """The draft with this seat's present name in place of its old one."""
    entries = entries_in(draft, "characters")
    as_they_were = [*entries[:seat], entries[seat] | {"name": old_name}, *entries[seat + 1 :]]
    before = _as_far_as_names_go(draft | {"characters": as_they_were})
    renaming = Renaming(before, seat, _only_the_names(entries[seat]))
    return _with_new_names(draft, [renaming], range(len(entries)))


def roll_one_more(draft: Draft, group: str, report: Report) -> Draft:
    """One more character, or one more foe, at the end."""
    party = _party_for_rolling(draft, report)
    report.stop_if_wrong()
    if group == "npcs":
        newcomers = roll_newcomers(party, 0, AskedWishes(npcs=1), Source(report)).npcs
    else:
        newcomers = roll_newcomers(party, 1, AskedWishes(), Source(report)).characters
    result = draft | {group: [*entries_in(draft, group), *map(_entry_for, newcomers)]}
    check_draft_size(result)
    return result


def _party_for_rolling(draft: Draft, report: Report) -> Party:
    """The form remembers the wishes of every method, and only those on show count."""
    party = read_draft(
        {key: value for key, value in draft.items() if key not in ("print", "handouts")}, report
    )
    wishes = (party.wishes or AskedWishes()).copy()
    if wishes.get("method") not in methods_for(party):
        wishes.pop("method", None)
    for key in ("profession",) if wishes.get("method") == "career" else CAREER_WISHES:
        wishes.pop(key, None)  # type: ignore[misc]
    return replace(party, wishes=wishes)


def _entry_for(character: Character) -> Entry:
    return as_typed(character_as_data(character), CHARACTER_KEYS)


def _only_the_names(entry: Entry) -> Character:
    return Character(name=str(entry.get("name", "")), short_name=str(entry.get("short_name", "")))


def _as_far_as_names_go(draft: Draft) -> Party:
    """Everyone keeps their seat, even with a mistake in a field."""
    return replace(
        read_draft({"setting": draft.get("setting")}, Report()),
        characters=tuple(map(_only_the_names, entries_in(draft, "characters"))),
        npcs=tuple(map(_only_the_names, entries_in(draft, "npcs"))),
    )


def _with_new_names(draft: Draft, renamings: list[Renaming], seats: Iterable[int]) -> Renamed:
    """They go into the bonds of these seats."""
    entries = list(entries_in(draft, "characters"))
    for seat, renaming in product(seats, renamings):
        if isinstance(entries[seat].get("bonds"), str):
            entries[seat] = entries[seat] | {"bonds": renaming.applied_to_text(entries[seat]["bonds"])}
    renamed = draft | {"characters": entries}
    party = read_draft(renamed, Report())
    names_left = [sentence for renaming in renamings for sentence in renaming.what_is_left_in(party)]
    return Renamed(party=renamed, names_left=" ".join(names_left))
