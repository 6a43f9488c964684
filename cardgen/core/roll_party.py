"""Rolling a new party, or more characters for one."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from cardgen.core.arguments import Arguments, game_of_party_as_arguments, party_of_nobody
from cardgen.core.party_formats import read_party_file
from cardgen.core.renaming import tell_where_earlier_names_stand
from cardgen.core.translating import with_terms_translated
from cardgen.files.own.characters.defaults import character_with_defaults
from cardgen.files.own.characters.withholding import as_fit_for_a_card
from cardgen.files.own.wishes import check_count, read_wishes
from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.wishes import AskedWishes
from cardgen.reading import limits
from cardgen.reading.node import Source, node_of, node_of_arguments
from cardgen.rules.content.npcs import is_a_foe
from cardgen.rules.games import game_of
from cardgen.rules.rolling.arming import with_someone_armed
from cardgen.rules.rolling.bonds import with_goals_and_bonds
from cardgen.rules.rolling.method import CareerCount, Method
from cardgen.rules.rolling.npcs import roll_beasts, roll_npcs
from cardgen.rules.rolling.wishes import Wishes, settle_wishes, still_in_force
from cardgen.words.language import language_with_code
from cardgen.words.problems import Report, error_in_run
from cardgen.words.speaking import speaking
from cardgen.words.typed_text import normal_key

USUAL_COUNT = 6
SEEDS = 1_000_000  # short enough to type


class Rolled(NamedTuple):
    """What one roll gave."""

    characters: tuple[Character, ...]
    npcs: tuple[Character, ...]
    seed: int
    careers: CareerCount


def roll_party(
    count: int | None,
    game_arguments: Arguments,
    wish_arguments: Arguments,
    caller: Source,
    like: Sequence[Party] = (),
) -> tuple[Party, Rolled]:
    """A new party, which records how it was rolled.

    It keeps all of the first party in `like` but the characters, and repeats nothing from those of any.
    """
    party = like[0] if like else party_of_nobody(game_arguments, caller)
    asked = read_wishes(node_of_arguments(wish_arguments, caller))
    if count is None:
        count = len(party.characters) or USUAL_COUNT
    if any(one.bonds for one in party.characters):
        asked.setdefault("bonds", True)
    party = replace(
        party, characters=(), earlier_characters=tuple(one for old in like for one in old.characters)
    )
    rolled = roll_newcomers(party, count, asked, caller)

    inherited = still_in_force(party.wishes or AskedWishes(), asked)
    as_typed = {
        key: value
        for key, value in party.as_written.get("rolled", {}).items()
        if normal_key(key) in inherited
    }
    record = node_of({"seed": rolled.seed, **as_typed, **wish_arguments}, caller).plain_data()
    party = replace(
        party,
        characters=tuple(character_with_defaults(one, party.defaults) for one in rolled.characters),
        npcs=party.npcs + rolled.npcs,
        wishes=cast(AskedWishes, inherited | asked),
        as_written={**party.as_written, "rolled": record},
    )
    tell_where_earlier_names_stand(party, caller.report)
    return party, rolled


def parties_in(like: Sequence[Party | Path], game_arguments: Arguments, caller: Source) -> list[Party]:
    """The first is read under the arguments. The others' warnings are not told, since they will not print."""
    parties: list[Party] = []
    for one in like:
        source = replace(caller, report=Report()) if parties else caller
        party = one if isinstance(one, Party) else read_party_file(one, {}, source)
        source.report.stop_if_wrong()
        parties.append(party if parties else _under_arguments(party, game_arguments, caller))
    return parties


def _under_arguments(party: Party, game_arguments: Arguments, caller: Source) -> Party:
    if not game_arguments:
        return party
    asked = party_of_nobody({**game_of_party_as_arguments(party), **game_arguments}, caller)
    changed = {key: getattr(asked, key) for key in {"rules", "setting", *game_arguments}}
    under_them = replace(party, armoury=asked.armoury, **changed)
    return with_terms_translated(under_them, party.language, caller.report)


def roll_newcomers(party: Party, count: int, asked: AskedWishes, caller: Source) -> Rolled:
    """Characters to join a party, under its recorded wishes and those now asked for."""
    with speaking(language_with_code(party.language)):
        return _roll_newcomers(party, count, asked, caller)


def _roll_newcomers(party: Party, count: int, asked: AskedWishes, caller: Source) -> Rolled:
    game = game_of(party)
    methods = game.rolling_methods()
    wishes = settle_wishes(party, asked, methods, caller.report)
    others = wishes.npcs + wishes.beasts
    check_count(count, "characters", caller, least=0 if others else 1)
    caller.report.stop_if_wrong()
    if others and len(party.characters) + len(party.npcs) + count + others > limits.CHARACTERS:
        raise error_in_run("too_many_rolled", limit=limits.CHARACTERS)
    seed = secrets.randbelow(SEEDS) if wishes.seed is None else wishes.seed
    chance_to_hit = partial(game.chance_to_hit, options=party.rules.options)
    dice = Dice(seed)
    method = methods[wishes.method](party, wishes, dice, caller.report, chance_to_hit)
    characters = method.roll_characters(count)
    if wishes.equip and (others or any(is_a_foe(npc, party) for npc in party.npcs)):
        characters = with_someone_armed(characters, method)
    if asked.get("bonds", wishes.bonds or any(one.bonds for one in party.characters)):
        table = party.characters + characters
        seats = range(len(party.characters), len(table))
        characters = with_goals_and_bonds(table, seats, party, dice)[seats.start :]

    characters = tuple(as_fit_for_a_card(one, caller.report) for one in characters)

    def quick_method_for(npcs_party: Party) -> Method:
        # With the roles asked for by name, scores are thrown until they suit the role and its weapon.
        by_role = Wishes(profession=tuple(npcs_party.setting.professions))
        return methods["quick"](npcs_party, by_role, dice, caller.report, chance_to_hit)

    seated = replace(party, characters=party.characters + characters)
    npcs = roll_npcs(seated, wishes.npcs, dice, quick_method_for) + roll_beasts(party, wishes.beasts, dice)
    return Rolled(characters, npcs, seed, method.careers)


def roll_replacement(party: Party, seat: int, asked: AskedWishes, caller: Source) -> Character:
    """Another character for a seat. The player stays, with their colour, their goal and their bonds."""
    leaving = party.characters[seat]
    staying = party.characters[:seat] + party.characters[seat + 1 :]
    others = replace(party, characters=staying, earlier_characters=(leaving,))
    [newcomer] = roll_newcomers(others, 1, asked, caller).characters
    if leaving.goal or leaving.bonds:
        newcomer = replace(newcomer, goal=leaving.goal, bonds=leaving.bonds)
    return replace(newcomer, player=leaving.player, colour=leaving.colour)
