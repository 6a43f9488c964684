"""A veteran spends some mustering-out cash on weapons, armour and the tools of their skills."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.weapons import find_weapon
from cardgen.rules.rolling.careers.career_words import career_words_in
from cardgen.rules.rolling.weapons import weight_of_weapons
from cardgen.words.language import IN_ENGLISH
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.speaking import spoken
from cardgen.words.terms import id_of

PRICES_FILE = Path(__file__).with_name("prices.yaml")
MOST_WEAPONS = 3
MOST_TOOLS = 2


@dataclass
class _Shopping:
    cash: int
    bought: dict[str, int] = field(default_factory=dict)  # each with its price

    def buy(self, item: str, price: int) -> None:
        self.cash -= price
        self.bought[item] = price

    def buy_first_within_half_the_cash(self, prices: Mapping[str, int]) -> bool:
        for item, price in prices.items():
            if 2 * price <= self.cash:
                self.buy(item, price)
                return True
        return False


def equip_veteran(
    veteran: Character, service: str, party: Party, dice: Dice, handles_well: Callable[[str], bool]
) -> Character:
    """A weapon may take all the cash. Nothing else takes more than half of what is left."""
    prices = _load_prices()
    shopping = _Shopping(veteran.cash or 0)

    def weapons_held() -> list[str]:
        return [item for item in (*shopping.bought, *veteran.gear) if find_weapon(item, party.armoury)]

    def buy_if_there_is_room(weapon: str) -> None:
        held = weapons_held()
        is_new = id_of(weapon) not in map(id_of, held) and len(held) < MOST_WEAPONS
        if is_new and weight_of_weapons([*held, weapon], party.armoury) <= veteran.characteristics["STR"]:
            _buy_weapon(weapon, prices, shopping)

    # In English, as prices.yaml has them.
    skills = [term.name for term in map(IN_ENGLISH.term_for, veteran.skills) if term]
    for skill in skills:  # which are in order of level
        if skill in prices["weapons"]:
            buy_if_there_is_room(skill)
    usual = dice.in_random_order(prices["usual_weapons"][service])
    for weapon in sorted(usual, key=lambda name: not handles_well(name)):
        if not weapons_held():
            buy_if_there_is_room(weapon)
    if armour := dice.pick_by_weight(prices["usual_armour"][service]):
        shopping.buy_first_within_half_the_cash({armour: prices["armour"][armour]})
    _buy_tools(skills, prices, shopping)
    if not shopping.bought:
        return veteran
    bought = map(career_words_in(spoken()).item, shopping.bought)
    return replace(veteran, gear=(*bought, *veteran.gear), cash=shopping.cash or None)


def _buy_weapon(weapon: str, prices: Any, shopping: _Shopping) -> None:
    items = {IN_ENGLISH.as_gear(weapon): prices["weapons"][weapon], **prices["power_packs"].get(weapon, {})}
    if sum(items.values()) <= shopping.cash:
        for item, price in items.items():
            shopping.buy(item, price)


def _buy_tools(skills: Iterable[str], prices: Any, shopping: _Shopping) -> None:
    tool_count = 0
    for skill in skills:
        if shopping.buy_first_within_half_the_cash(prices["tools"].get(skill, {})):
            tool_count += 1
        if tool_count == MOST_TOOLS:
            return


@cache
def _load_prices() -> Any:
    return read_our_own_yaml(PRICES_FILE)
