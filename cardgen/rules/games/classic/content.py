"""What the classic game's cards say. They know only the quick fight."""

from collections.abc import Sequence

from cardgen.model.armour import armour_worn_by
from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.dice import LOWEST_THROW
from cardgen.model.skills import JACK_OF_ALL_TRADES
from cardgen.paper.pieces.colours import Accent
from cardgen.paper.pieces.kinds import Card
from cardgen.paper.pieces.phrases import Phrase, sentence, sentences
from cardgen.paper.pieces.tables import Badge, Column, Row, Table, Topic
from cardgen.rules.games.classic import arithmetic, attack_tables, fight_page, sheet, weapon_cards
from cardgen.rules.games.classic.options import ClassicOptions
from cardgen.rules.games.upp_content import UppContent, line_with_throw, line_with_wounds, step_on_wounds
from cardgen.words.speaking import Message, say, spoken
from cardgen.words.terms import id_of

EXAMPLE_THROW = 8


class ClassicContent(UppContent[ClassicOptions]):
    has_weapon_tables = True

    def rule_in_brief(self, character: Character) -> Phrase:
        return sentence("Throw two dice, add your skill, and reach the referee’s number.")

    def steps_for(self, character: Character) -> list[Phrase]:
        may_earn_more = Message("**Make your case.** A good tool or a good idea may earn you more.")
        if self.options.characteristic_dms:
            may_earn_more = Message(
                "**Make your case.** A good tool, a good idea or a high score may earn you more."
            )
        hurt = Message("**When you are hurt,** tick a box on the front for each wound.")
        return [
            sentence("**Say what you do.** If it could go wrong, the referee names a number."),
            sentences(
                sentence("**Throw two dice and add your skill.**"),
                self._example_for(character),
                sentence("No skill? Just throw."),
            ),
            sentence(may_earn_more),
            step_on_wounds(character, hurt, self.options.zeros_to_die),
        ]

    def _example_for(self, character: Character) -> Phrase:
        skill = self.main_skill_of(character)
        level = character.skills.get(skill, 0)
        if not skill or EXAMPLE_THROW - level <= LOWEST_THROW:
            return sentence("Reach the number, and you succeed.")
        return sentence(
            "To reach {number} with {skill}, you need a {throw}.",
            number=EXAMPLE_THROW,
            skill=self.skill_phrase(skill, level, "plain"),
            throw=EXAMPLE_THROW - level,
        )

    def weapon_line(self, item: str, attack: Attack, character: Character) -> Phrase:
        """Where the kit has tables, those give the number to hit."""
        if character.upp and not (self.kit.players_have_tables or self.kit.has_fight_page):
            return self.foe_weapon_line(item, attack, character)
        return line_with_wounds(item, attack.weapon)

    def foe_weapon_line(self, item: str, attack: Attack, foe: Character) -> Phrase:
        return line_with_throw(item, attack.weapon, arithmetic.quick_throw(attack, foe.characteristics))

    def gloss_for(self, skill: str) -> str:
        if id_of(skill) == JACK_OF_ALL_TRADES:
            return say("try anything, but add nothing")
        return super().gloss_for(skill)

    def rule_for_armour(self, wearer: Character) -> str:
        kind = self._kind_of_armour(wearer)
        return say("Counts as {armour}", armour=kind) if kind else ""

    def _kind_of_armour(self, character: Character) -> str:
        worn = armour_worn_by(character, self.party.setting.wardrobe)
        return spoken().in_a_sentence(self.name_of_armour(worn.kind)) if worn and worn.kind else ""

    def armour_label(self, character: Character) -> str:
        """As the weapon tables name it."""
        return self._kind_of_armour(character) or super().armour_label(character)

    def weapon_cards(self, owner: Character, accent: Accent, with_emblems: bool, copies: int) -> list[Card]:
        return weapon_cards.write_weapon_cards(owner, accent, with_emblems, copies, self)

    def weapon_table(self, character: Character) -> Table:
        return attack_tables.table_for_a_full_page(character, self)

    def notes_on_weapon_table(self, character: Character) -> list[Phrase]:
        return attack_tables.notes_for_a_full_page(character, self)

    def headline(self) -> str:
        return say("Two dice + skill + modifiers must reach the number.")

    def topics_of_the_sheet(self) -> list[Topic]:
        return sheet.topics_of_the_sheet(self)

    def topics_of_a_fight(self) -> list[Topic]:
        return fight_page.steps_of_a_fight(self)

    def attack_columns(self) -> list[Column]:
        return attack_tables.columns_of_attacks()

    def foe_attack_rows(self, foe: Character) -> list[Row]:
        return attack_tables.rows_for_a_foe(foe, self)

    def fight_tracks(self, foe: Character) -> list[Phrase]:
        return attack_tables.tracks_of_a_foe(foe, self.party)

    def tables_after_the_foes(self, badges: Sequence[Badge]) -> list[Topic]:
        return [attack_tables.attacks_of_the_party(badges, self), attack_tables.any_weapon(self)]

    def range_bands(self) -> list[Topic]:
        return [fight_page.range_bands()]
