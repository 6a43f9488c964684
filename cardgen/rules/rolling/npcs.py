"""Foes and patrons, each with something that they want."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.model.armour import NO_ARMOUR
from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.setting import Beast
from cardgen.rules.rolling.deck import Deck
from cardgen.rules.rolling.method import Method
from cardgen.words.problems import error_in_run
from cardgen.words.speaking import Message, say, spoken

WANTS = Message("Wants")


def roll_npcs(
    party: Party, count: int, dice: Dice, quick_method_for: Callable[[Party], Method]
) -> tuple[Character, ...]:
    """Half are foes and half patrons. A setting that lists neither gives its professions."""
    setting = party.setting
    groups = (
        (setting.foes, setting.lists.foes_want, count - count // 2),
        (setting.patrons, setting.lists.patrons_want, count // 2),
    )
    # Hooks, keepsakes and the rest are written to a player, so NPCs draw none.
    lists = setting.lists._replace(hooks={}, epithets={}, keepsakes=(), tables={})
    rolled: list[Character] = []
    for roles, wants, group_count in groups:
        if not group_count:
            continue
        their_setting = replace(setting, professions=roles or setting.professions, read_lists=lambda: lists)
        # The method deals last the professions of `characters`, and avoids the names of both lists.
        their_side = (*party.npcs, *rolled)
        their_party = replace(party, setting=their_setting, characters=their_side, npcs=party.characters)
        deck = Deck(wants, dice, [npc.details.get(say(WANTS), "") for npc in party.npcs])
        for npc in quick_method_for(their_party).roll_characters(group_count):
            want = deck.deal_next()
            rolled.append(replace(npc, details={say(WANTS): want} if want else {}))
    return tuple(rolled)


def roll_beasts(party: Party, count: int, dice: Dice) -> tuple[Character, ...]:
    """Beasts from the setting. Those that the party has already are dealt last."""
    beasts = {beast.name or key: beast for key, beast in party.setting.lists.beasts.items()}
    if count and not beasts:
        raise error_in_run("no_beasts")
    deck = Deck(list(beasts), dice, [npc.name for npc in party.npcs])
    names = [deck.deal_next() for _ in range(count)]
    return tuple(_beast_as_npc(name, beasts[name], dice) for name in names)


def _beast_as_npc(name: str, beast: Beast, dice: Dice) -> Character:
    count = dice.number_between(*beast.pack)
    kind = spoken().in_a_sentence(spoken().name_for(beast.armour))
    hide = [say("Hide ({armour})", armour=kind)] if beast.armour not in ("", NO_ARMOUR) else []
    return Character(
        name=name,
        profession=beast.kind,
        count=count if count > 1 else None,
        hits=beast.hits,
        attack=beast.attack,
        flee=beast.flee,
        speed=beast.speed,
        gear=(*beast.weapons, *hide),
        notes=beast.notes,
    )
