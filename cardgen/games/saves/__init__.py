"""Saves: 9+ on two dice, or 7+ with advantage. Hits and items take the place of a UPP."""

from collections.abc import Iterator
from typing import ClassVar

from cardgen.games.game import Doubt, Game, OptionClash, RollingMethods
from cardgen.games.saves.content import SavesContent
from cardgen.games.saves.options import HOUSE_RULES, SavesOptions
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.problems import quoted
from cardgen.typed_text import normal_key


class Saves(Game):
    """The saves game."""

    name = "saves"
    options_type = SavesOptions
    house_rules = HOUSE_RULES
    content_type = SavesContent
    character_synonyms: ClassVar = {"background": "profession"}  # elsewhere it is a life story
    skills_need_levels = False
    armour_is_a_grade = True

    def rolling_methods(self) -> RollingMethods:
        from cardgen.games.saves.rolling import BackgroundMethod

        return {"quick": BackgroundMethod}

    def ability_names(self, options: SavesOptions) -> tuple[str, ...]:
        return options.abilities

    def clash_among(self, options: SavesOptions) -> OptionClash | None:
        if options.advantage > options.save:
            message = "makes a save harder with advantage than without; advantage must not be above save"
            return OptionClash(("advantage", "save"), message)
        return None

    def doubts_about(self, character: Character, party: Party, is_npc: bool) -> Iterator[Doubt]:
        options: SavesOptions = party.rules.options
        known = {normal_key(name) for name in options.abilities}
        for name in character.abilities:
            if normal_key(name) not in known:
                in_play = ", ".join(options.abilities) or "none"
                message = f"{quoted(name)} is not printed: the abilities in this game are {in_play}"
                yield Doubt(message, "abilities", once=name)
        if character.upp and not character.abilities and options.abilities:
            advice = "here and for any others, they are worked out from STR, DEX and INT"
            yield Doubt(f"has a UPP and no abilities; {advice}", "abilities", once="abilities")
        if character.beast_hits:
            advice = f"so it has {character.beast_hits.to_fall}, where a warrior has 6"
            yield Doubt(f"has hits {character.hits}, but saves counts one number, {advice}", "hits")
        if len(character.gear) > options.slots:
            yield Doubt(
                f"carries {len(character.gear)} items in {options.slots} slots; all are printed", "gear"
            )
