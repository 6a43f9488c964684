"""A party as those who are not the referee may know it. What is left out follows from the declarations."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

from cardgen.core.seats import Chosen
from cardgen.files.own.characters.withholding import as_typed_to_print, part_record
from cardgen.model.armour import Armour, find_armour
from cardgen.model.attacks import attacks_of
from cardgen.model.audience import EVERYONE, Audience
from cardgen.model.damage import Damage
from cardgen.model.keys.declaring import Key, WithKeys, as_known_to, is_given
from cardgen.model.party import HANDOUT_KEYS, PARTY_TEXT_KEYS, Handout, Party
from cardgen.model.rules import Origin
from cardgen.rules.content.order import KeptBack
from cardgen.rules.games import game_of
from cardgen.words.problems import NOWHERE
from cardgen.words.terms import id_of
from cardgen.words.typed_text import bare_name_of


def party_as_everyone_knows_it(party: Party) -> Party:
    """All that a piece for the players is written from."""
    unmarked, _ = part_record(as_known_to(EVERYONE, party), PARTY_TEXT_KEYS, NOWHERE)
    characters = tuple(as_known_to(EVERYONE, character) for character in party.characters)
    return replace(unmarked, characters=characters, rules=replace(party.rules, notes=()))


def handouts_as_given(handouts: Iterable[Handout]) -> list[Handout]:
    """Without what is withheld. One whose title is withheld is not given at all."""
    given = [part_record(as_known_to(EVERYONE, one), HANDOUT_KEYS, one.place)[0] for one in handouts]
    return [handout for handout in given if handout.title]


def kept_back_from_handouts(handouts: Iterable[Handout]) -> list[KeptBack]:
    """All that `handouts_as_given` leaves off the cards."""
    kept_back = []
    for handout in handouts:
        given, withheld = part_record(handout, HANDOUT_KEYS, handout.place)
        texts = [one.text for one in withheld]
        if not given.title:
            words = [key.kind.words_in(getattr(handout, name)) for name, key in HANDOUT_KEYS.items()]
            texts = [text for of_one_key in words for text in of_one_key]
            texts.remove(handout.title)
        if withheld:
            kept_back.append(KeptBack(given.title or handout.title, "\n".join(texts)))
    return kept_back


def _as_typed_to_print(record: WithKeys, keys: Mapping[str, Key]) -> WithKeys:
    """So that a file of it prints the same."""
    typed: dict[str, Any] = {
        name: as_typed_to_print(getattr(record, name), key, is_for_a_card=True) for name, key in keys.items()
    }
    return replace(record, **typed)  # type: ignore[type-var]


def only_chosen(party: Party, chosen: Chosen) -> Party:
    """The party with these characters and handouts, and no NPCs or notes."""
    characters = tuple(party.characters[seat] for seat in chosen.seats)
    handouts = tuple(party.handouts[index] for index in chosen.handouts)
    return replace(party, characters=characters, handouts=handouts, npcs=(), notes="")


def party_for_players(party: Party, chosen: Chosen, audience: Audience) -> Party:
    """For a file. Its rules are built up from what cards show, since a foe's weapon would tell tales."""
    party = only_chosen(party, chosen)
    return replace(
        _as_typed_to_print(party_as_everyone_knows_it(party), PARTY_TEXT_KEYS),
        characters=tuple(as_known_to(audience, character) for character in party.characters),
        handouts=tuple(_as_typed_to_print(one, HANDOUT_KEYS) for one in handouts_as_given(party.handouts)),
        rules=replace(party.rules, origin=Origin(_rules_on_cards(party), file=None)),
        setting=replace(party.setting, origin=Origin(_setting_on_cards(party), file=None)),
        as_written={"weapons": _weapons_on_cards(party)},
    )


def _rules_on_cards(party: Party) -> Any:
    rules = party.rules
    if rules.origin.is_built_in:
        return rules.origin.in_full
    options = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in asdict(rules.options).items()
    }
    reminder = {"reminder": rules.reminder} if rules.reminder else {}
    return {"extends": rules.game, **options, **reminder}


def _setting_on_cards(party: Party) -> Any:
    setting = party.setting
    if setting.origin.is_built_in:
        return setting.origin.in_full
    skills = [skill for character in party.characters for skill in character.skills]
    gear = [item for character in party.characters for item in character.gear]
    armour = {bare_name_of(item): find_armour(item, setting.wardrobe) for item in gear}
    return {
        "replace": ["describing_words"],
        "currency": setting.currency,
        "levels": setting.levels,
        "labels": dict(setting.labels),
        "armour_names": dict(setting.armour_names),
        "look": setting.look._asdict(),
        "describing_words": {name: dict(words) for name, words in setting.describing_words.items()},
        "skills": {skill: setting.gloss_for(skill) for skill in skills if setting.gloss_for(skill)},
        "armour": {name: _keys_of_armour(counts_as) for name, counts_as in armour.items() if counts_as},
    }


def _keys_of_armour(armour: Armour) -> dict[str, object]:
    return {key: value for key, value in armour._asdict().items() if is_given(value)}


def _weapons_on_cards(party: Party) -> dict[str, Any]:
    """Those that these characters use, and that the game does not already have just so."""
    standard = game_of(party).weapons.values()
    weapons = {}
    for character in party.characters:
        for attack in attacks_of(character, party.armoury).by_name().values():
            weapon = party.armoury.get(id_of(attack.weapon.name))
            if weapon and weapon not in standard:
                numbers = {key: getattr(weapon, key) for key in ("damage", "stat", "bonus", "shots")}
                if weapon.damage_bonus:
                    numbers["damage"] = str(Damage(weapon.damage, weapon.damage_bonus))
                names = {"like": weapon.based_on, "emblem": weapon.emblem}
                weapons[weapon.name] = {key: name for key, name in names.items() if name} | numbers
    return weapons
