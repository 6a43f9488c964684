"""What the cepheus game's cards say."""

from collections.abc import Iterable

from cardgen.model.armour import Worn, armour_worn_by, without_figures
from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.skills import JACK_OF_ALL_TRADES
from cardgen.paper.pieces.phrases import Phrase, Span, as_phrase, join_phrases, sentence, sentences
from cardgen.paper.pieces.tables import Score, Topic
from cardgen.rules.content.game_content import BlankWords
from cardgen.rules.content.words import as_bonus
from cardgen.rules.games.cepheus import arithmetic, sheet
from cardgen.rules.games.cepheus.options import CepheusOptions
from cardgen.rules.games.cepheus.skills import gloss_in_this_game, level_with, name_in_this_game
from cardgen.rules.games.upp_content import LINE, UppContent, line_with_throw, line_with_wounds
from cardgen.words.speaking import Message, say
from cardgen.words.terms import id_of

ROOM_FOR_A_SCORE = (Span("__", "blank"), Span("\xa0\xa0"))  # spaces keep it clear of the cell's rules


class CepheusContent(UppContent[CepheusOptions]):
    def rule_in_brief(self, character: Character) -> Phrase:
        rule = sentence(
            "Throw two dice, add a skill and a score’s bonus, and reach {number}.",
            number=arithmetic.AVERAGE_THROW,
        )
        return join_phrases([rule, self._without_skill(character)], "\n")

    def _without_skill(self, character: Character) -> Phrase:
        penalty = arithmetic.penalty_without_skill(character, self.options.unskilled)
        return sentence("With no skill for it, take off {penalty}.", penalty=penalty) if penalty else ()

    def write_score_cell(self, name: str, value: int | None) -> Score:
        """The big number is the one that is added, and the score stands beside its name."""
        cell = super().write_score_cell(name, value)
        if value is None:
            return self._with_labels(cell, name, "\xa0\xa0{name}\xa0{score}", ROOM_FOR_A_SCORE)
        bonus = as_phrase(as_bonus(arithmetic.dm_of_score(value)))
        return self._with_labels(cell._replace(value=bonus), name, "{name}\xa0{score}", value)

    def _with_labels(self, cell: Score, name: str, template: str, score: Phrase | int) -> Score:
        return cell._replace(
            label=sentence(template, name=self.label_of(name), score=score),
            short_label=sentence(template, name=self.short_label_of(name), score=score),
        )

    def steps_for(self, character: Character) -> list[Phrase]:
        hurt = Message(
            "**When you are hurt,** tick a box for each wound, {endurance} first. "
            "Two full sets knock you out. All three, and you die."
        )
        if not character.upp:
            hurt = Message(
                "**When you are hurt,** take the wounds off your first three scores, {endurance} first. "
                "Two at 0 knock you out. All three, and you die."
            )
        return [
            sentence("**Say what you do.** If it could go wrong, the referee picks a skill and a score."),
            sentences(
                sentence(
                    "**Throw two dice, and add** that skill and that score’s bonus. "
                    "Reach {number}, or the referee’s number.",
                    number=arithmetic.AVERAGE_THROW,
                ),
                self._without_skill(character),
            ),
            sentence("**Make your case.** A good tool or a good idea may earn you more."),
            sentence(hurt, endurance=self.label_of("END")),
        ]

    def weapon_line(self, item: str, attack: Attack, character: Character) -> Phrase:
        return line_with_wounds(item, attack.weapon)

    def foe_weapon_line(self, item: str, attack: Attack, foe: Character) -> Phrase:
        """A weapon that is like none of ours has a throw only where a skill names it."""
        if not (attack.weapon.skill or foe.beast_hits) and level_with(attack.weapon, foe.skills) is None:
            return line_with_wounds(item, attack.weapon)
        throw = arithmetic.throw_to_hit(attack.weapon, foe, self.options.unskilled)
        return line_with_throw(item, attack.weapon, throw)

    def armour_line(self, worn: Worn) -> Phrase:
        stops = _what_is_stopped_by(worn)
        if not stops:
            return super().armour_line(worn)
        return sentence(
            "**Wears**\xa0{armour}, which stops\xa0{stops}", armour=without_figures(worn.item), stops=stops
        )

    def armour_label(self, character: Character) -> str:
        worn = armour_worn_by(character, self.party.setting.wardrobe)
        if worn and (stops := _what_is_stopped_by(worn)):
            return say("{armour} (stops\xa0{stops})", armour=without_figures(worn.item), stops=stops)
        return super().armour_label(character)

    def rule_for_armour(self, wearer: Character) -> str:
        worn = armour_worn_by(wearer, self.party.setting.wardrobe)
        points = _what_is_stopped_by(worn) if worn else ""
        return say("Stops {points}", points=points) if points else ""

    def gloss_for(self, skill: str) -> str:
        if id_of(skill) == JACK_OF_ALL_TRADES:
            return say("cope without a skill")
        return super().gloss_for(skill) or gloss_in_this_game(skill)

    def names_for_skills(self, skills: Iterable[str]) -> list[str]:
        return super().names_for_skills(name_in_this_game(skill, self.party.armoury) for skill in skills)

    def blank_words(self, method: str, written: Character) -> BlankWords:
        words = super().blank_words(method, written)
        bonuses = sentence(
            "**Each box** is for a bonus: 2 is\xa0−2, 3–5 is\xa0−1, 6–8 is\xa00, 9–11 is\xa0+1, 12+ is\xa0+2."
        )
        # Here a profession gives nothing but its skills.
        profession = as_phrase(written.profession, "strong") or sentence("Profession {line}", line=LINE)
        return words._replace(
            profession_line=profession, scores_prompt=sentences(words.scores_prompt, bonuses)
        )

    def headline(self) -> str:
        return say("Two dice + skill + a score’s bonus must reach the number.")

    def topics_of_the_sheet(self) -> list[Topic]:
        return sheet.topics_of_the_sheet(self)

    def topics_of_a_fight(self) -> list[Topic]:
        return sheet.topics_of_a_fight(self)


def _what_is_stopped_by(worn: Worn) -> str:
    """Empty where nobody has said."""
    if worn.points is None and worn.kind in arithmetic.POINTS_AGAINST_LASERS:
        return say(
            "{points}, or {more} from a laser",
            points=worn.stops,
            more=arithmetic.POINTS_AGAINST_LASERS[worn.kind],
        )
    return "" if worn.stops is None else str(worn.stops)
