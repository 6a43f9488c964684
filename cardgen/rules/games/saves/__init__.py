"""Saves: 9+ on two dice, or 7+ with advantage. Hits and items take the place of a UPP."""

from collections.abc import Iterator
from typing import ClassVar

from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.rules.games.game import Doubt, Game, OptionClash, RollingMethods
from cardgen.rules.games.saves.content import SavesContent
from cardgen.rules.games.saves.options import HOUSE_RULES, SavesOptions
from cardgen.words.terms import id_of_score
from cardgen.words.voice import Complaint


class Saves(Game):
    name = "saves"
    options_type = SavesOptions
    house_rules = HOUSE_RULES
    content_type = SavesContent
    character_synonyms: ClassVar = {"background": "profession"}  # elsewhere it is a life story
    damage_is_dice = False
    skills_need_levels = False
    armour_is_a_grade = True

    def rolling_methods(self) -> RollingMethods:
        from cardgen.rules.games.saves.rolling import BackgroundMethod

        return {"quick": BackgroundMethod}

    def ability_names(self, options: SavesOptions) -> tuple[str, ...]:
        return options.abilities

    def clash_among(self, options: SavesOptions) -> OptionClash | None:
        if options.advantage > options.save:
            return OptionClash(("advantage", "save"), Complaint("advantage_above_save"))
        return None

    def doubts_about(self, character: Character, party: Party, is_npc: bool) -> Iterator[Doubt]:
        options: SavesOptions = party.rules.options
        known = {id_of_score(name) for name in options.abilities}
        for name in character.abilities:
            if id_of_score(name) not in known:
                in_play = options.abilities or [Complaint("no_abilities")]
                yield Doubt(Complaint("unknown_ability", typed=name, abilities=in_play), "abilities")
        if character.upp and not character.abilities and options.abilities:
            yield Doubt(Complaint("abilities_from_upp"), "abilities")
        if len(character.gear) > options.slots:
            complaint = Complaint("more_items_than_slots", count=len(character.gear), slots=options.slots)
            yield Doubt(complaint, "gear")
