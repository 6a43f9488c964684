"""The weapons that the referee's pages should speak of."""

from collections.abc import Callable
from typing import TypeVar

from cardgen.model.attacks import attacks_of, is_part_of_the_body, weapons_of_the_trades
from cardgen.model.party import Party
from cardgen.model.weapons import Weapon, find_weapon
from cardgen.words.speaking import spoken
from cardgen.words.typed_text import with_a_capital

T = TypeVar("T")

MOST_EXAMPLES = 4


def weapons_in_play(party: Party) -> list[Weapon]:
    """Those that anyone here may come to use; or with nobody here, the setting's."""
    weapons = [party.armoury["hands"]]
    for character in (*party.characters, *party.npcs):
        weapons += [attack.weapon for attack in attacks_of(character, party.armoury).by_name().values()]
    if not party.characters:
        weapons += weapons_of_setting(party)
    weapons += [one for weapon in weapons if (one := find_weapon(weapon.single_shot_as, party.armoury))]
    names = {weapon.name for weapon in weapons}
    return [weapon for weapon in party.armoury.values() if weapon.name in names]


def weapons_of_setting(party: Party) -> list[Weapon]:
    """Those that its professions use, or else its foes. A career may teach any."""
    made = [weapon for weapon in party.armoury.values() if not is_part_of_the_body(weapon)]
    if party.setting.careers:
        return made
    used = weapons_of_the_trades(party.setting, party.armoury)
    return [weapon for weapon in made if weapon in used] or made


def examples_by_damage(party: Party, in_words: Callable[[Weapon], str]) -> dict[str, str]:
    """For each amount, from the least, a few weapons that deal it."""
    groups = weapons_grouped(party, lambda weapon: (weapon.damage, weapon.damage_bonus))
    return {
        in_words(groups[amount][0]): names_of(groups[amount][:MOST_EXAMPLES]) for amount in sorted(groups)
    }


def weapons_grouped(party: Party, by: Callable[[Weapon], T]) -> dict[T, list[Weapon]]:
    """Those in play come first in each group, and then the setting's."""
    groups: dict[T, list[Weapon]] = {}
    for weapon in dict.fromkeys([*weapons_in_play(party), *weapons_of_setting(party)]):
        groups.setdefault(by(weapon), []).append(weapon)
    return groups


def names_of(weapons: list[Weapon]) -> str:
    return with_a_capital(", ".join(spoken().in_a_sentence(weapon.name) for weapon in weapons))
