"""A character's scores, skills and gear in words, for their card, their tent and their full page."""

from functools import cached_property
from typing import Any

from cardgen.model.armour import armour_worn_by
from cardgen.model.attacks import attacks_carried_by
from cardgen.model.character import Character
from cardgen.paper.pieces.phrases import LINE_TO_WRITE_ON, Phrase, Span, as_phrase, join_phrases, sentence
from cardgen.paper.pieces.tables import Table
from cardgen.rules.content.game_content import GameContent
from cardgen.rules.content.words import (
    as_a_list,
    cash_of,
    name_of_weapon,
    pension_of,
    unbroken,
)
from cardgen.words.speaking import spoken
from cardgen.words.typed_text import with_a_capital


class CharacterWords:
    """A layout finds these under `game`. Those that few cards need are written only when asked for."""

    def __init__(self, character: Character, content: GameContent[Any]) -> None:
        self._character = character
        self._content = content
        self._setting = content.party.setting
        self.upp = content.upp_of(character)
        self.scores = content.score_cells(character)
        self.hits, self.grip = content.tracks_of(character)
        self.may_name_a_skill = content.may_name_a_skill
        self.skills = [self._glossed(skill) for skill in character.skills]
        self.gear_heading = content.gear_heading(character)
        self.gear = [line for line in (*self._things(has_glosses=True), self._money) if line]

    @cached_property
    def packed_skills(self) -> Phrase:
        """With no glosses, and in one paragraph."""
        skills = [self._skill(name) for name in self._character.skills]
        return join_phrases(
            [tuple(one._replace(text=unbroken(one.text)) for one in skill) for skill in skills], ", "
        )

    @cached_property
    def packed_gear(self) -> list[Phrase]:
        """With no glosses, and in one paragraph but for the weapons."""
        *weapons, carried, wears, owns = self._things(has_glosses=False)
        return [line for line in (*weapons, join_phrases([carried, wears, owns, self._money], ". ")) if line]

    @cached_property
    def glosses(self) -> list[Phrase]:
        """The skills that have one, for a back whose front had no room."""
        return [self._glossed(skill) for skill in self._character.skills if self._content.gloss_for(skill)]

    @cached_property
    def steps(self) -> list[Phrase]:
        return self._content.steps_for(self._character)

    @cached_property
    def weapon_table(self) -> Table:
        return self._content.weapon_table(self._character)

    @cached_property
    def notes_on_weapon_table(self) -> list[Phrase]:
        return self._content.notes_on_weapon_table(self._character)

    @cached_property
    def free_slots(self) -> list[Phrase]:
        """A numbered line to write on for each."""
        numbers = self._content.free_slots(self._character)
        return [(Span(f"{number}\xa0", "gloss"), LINE_TO_WRITE_ON) for number in numbers]

    def _skill(self, name: str) -> Phrase:
        return self._content.skill_phrase(name, self._character.skills[name], "strong")

    def _glossed(self, skill: str) -> Phrase:
        return join_phrases([self._skill(skill), as_phrase(self._content.gloss_for(skill), "gloss")], " ")

    @property
    def _money(self) -> Phrase:
        cash = as_phrase(cash_of(self._character, self._setting.currency), "strong")
        return join_phrases([cash, pension_of(self._character, self._setting.currency)], " · ")

    def _things(self, has_glosses: bool) -> list[Phrase]:
        """A line for each weapon, and then three that may be empty: what is carried, worn and owned."""
        character, content = self._character, self._content
        items = list(character.gear)
        weapons = []
        for item, attack in attacks_carried_by(character, content.party.armoury).items():
            items.remove(item)  # only once, so that a second dagger is still printed
            weapons.append(
                content.weapon_line(name_of_weapon(item, content.party.armoury), attack, character)
            )
        wears: Phrase = ()
        worn = armour_worn_by(character, self._setting.wardrobe)
        if worn and worn.item in items:
            items.remove(worn.item)
            wears = content.armour_line(worn)
        glosses = {item: self._setting.gloss_for_owned(item) for item in items}
        carried = as_phrase(with_a_capital(as_a_list([item for item in items if glosses[item] is None])))
        owned = [
            sentence("{thing}, {gloss}", "gloss", thing=as_phrase(item), gloss=glosses[item])
            if has_glosses and glosses[item]
            else as_phrase(item)
            for item in items
            if glosses[item] is not None
        ]
        owns = (
            sentence("**Owns**\xa0{things}", things=join_phrases(owned, spoken().semicolon)) if owned else ()
        )
        return [*weapons, carried, wears, owns]
