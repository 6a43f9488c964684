"""What the games whose characters have a UPP share, outside their cards."""

from collections.abc import Iterator

from cardgen.model.attacks import weapons_under_broad_skill
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.reading import fields
from cardgen.rules.games.game import Doubt, Game, HouseRule, RollingMethods
from cardgen.words.speaking import Message
from cardgen.words.voice import Complaint

ZEROS_TO_DIE = HouseRule(
    fields.whole_number(1, 3), Message("death with {value} of the three wound scores at 0")
)


class UppGame(Game):
    def rolling_methods(self) -> RollingMethods:
        from cardgen.rules.rolling.careers.method import CareerMethod
        from cardgen.rules.rolling.upp_methods import ArrayMethod, QuickMethod

        return {"quick": QuickMethod, "array": ArrayMethod, "career": CareerMethod}

    def doubts_about(self, character: Character, party: Party, is_npc: bool) -> Iterator[Doubt]:
        is_beast = is_npc and character.beast_hits is not None
        if character.abilities:
            yield Doubt(Complaint("abilities_not_in_game", game=self.name), "abilities")
        elif character.hits is not None and not is_beast:
            yield Doubt(Complaint("hits_not_in_game", game=self.name), "hits")
        yield from self.doubts_about_skills(character, party)

    def doubts_about_skills(self, character: Character, party: Party) -> Iterator[Doubt]:
        """By default, a skill is for one weapon."""
        for skill in character.skills:
            weapons = [one.name for one in weapons_under_broad_skill(skill, character, party.armoury)]
            if len(weapons) > 1:
                complaint = Complaint("broad_skill_fits_several", skill=skill, weapons=weapons)
                yield Doubt(complaint, "skills", is_only_a_notice=True)
