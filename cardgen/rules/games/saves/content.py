"""What the saves game's cards and roster say."""

from collections.abc import Collection

from cardgen.model.armour import grade_of_armour
from cardgen.model.attacks import Attack
from cardgen.model.character import MOST_GRIP, Character
from cardgen.paper.pieces import phrases
from cardgen.paper.pieces.phrases import (
    Phrase,
    Tone,
    as_phrase,
    join_phrases,
    sentence,
    sentence_by_count,
    sentences,
    tick_boxes,
)
from cardgen.paper.pieces.tables import Column, Score, Topic
from cardgen.rules.content.game_content import BlankWords, GameContent, Tracks
from cardgen.rules.content.words import as_bonus, as_range, unbroken
from cardgen.rules.games.saves import arithmetic, sheet
from cardgen.rules.games.saves.options import SavesOptions
from cardgen.words.speaking import Message, say, spoken
from cardgen.words.terms import id_of_score

LINE = (phrases.LINE_TO_WRITE_ON,)
WITH_NO_HITS_LEFT = {
    "save": Message(
        "With none left, throw two dice. Under {disabled} you die, "
        "and under {all_right} you are disabled for good."
    ),
    "dead": Message("With none left, you die."),
    "mercy": Message("With none left, the attacker decides your fate."),
}
RULES_FOR_ARMOUR = {
    "none": Message("Counts as none"),
    "light": Message("Counts as light"),
    "full": Message("Counts as full"),
}


class SavesContent(GameContent[SavesOptions]):
    card_layout = "saves/card"
    full_page_layout = "saves/full_page"

    def rule_in_brief(self, character: Character) -> Phrase:
        throwing = (
            Message("Throw two dice and add a score.")
            if self.options.abilities
            else Message("Throw two dice.")
        )
        return sentences(sentence(throwing), self._number_needed())

    def _number_needed(self) -> Phrase:
        template = Message("You need {save}, or {advantage} if your background or gear helps.")
        return sentence(template, save=self.options.save, advantage=self.options.advantage)

    def steps_for(self, character: Character) -> list[Phrase]:
        options = self.options
        throwing = (
            Message("**Throw two dice and add a score.**")
            if options.abilities
            else Message("**Throw two dice.**")
        )
        _, disabled, all_right = (fate.low for fate in arithmetic.FATES_AT_ZERO)
        steps = [
            sentence("**Say what you do.** If it could go wrong, you throw."),
            sentences(sentence(throwing), self._number_needed()),
            sentence(sheet.ATTACKS_ALWAYS_LAND),
            sentences(
                sentence("**When you are hurt,** tick a box for each Hit."),
                sentence(WITH_NO_HITS_LEFT[options.at_zero], disabled=disabled, all_right=all_right),
            ),
        ]
        return [*steps, sentence(sheet.FRIGHT_COSTS_GRIP)] if options.grip else steps

    def score_cells(self, character: Character) -> list[Score]:
        written = {name: as_phrase(as_bonus(bonus)) for name, bonus in self.scores_of(character).items()}
        return [
            Score(as_phrase(self._spelled_out(name)), written.get(name, phrases.BOX_FOR_A_SCORE))
            for name in self.options.abilities
        ]

    def tracks_of(self, character: Character) -> Tracks:
        grip = tick_boxes(self._grip_of(character), phrases.CIRCLE) if self.options.grip else ()
        return Tracks(tick_boxes(self._hits_of(character)), grip)

    def gear_heading(self, character: Character) -> str:
        carries = super().gear_heading(character)
        return say(
            "{carries} {count} of {slots}",
            carries=carries,
            count=self._count_carried(character),
            slots=self.options.slots,
        )

    def free_slots(self, character: Character) -> range:
        return range(self._count_carried(character) + 1, self.options.slots + 1)

    def _count_carried(self, character: Character) -> int:
        return sum(self.party.setting.gloss_for_owned(item) is None for item in character.gear)

    def weapon_line(self, item: str, attack: Attack, character: Character) -> Phrase:
        hits = arithmetic.hits_dealt(character, attack.weapon)
        weapon = as_phrase(item, "strong")
        return sentence_by_count(
            "{weapon} deals {count} Hit", "{weapon} deals {count} Hits", hits, "gloss", weapon=weapon
        )

    def blank_words(self, method: str, written: Character) -> BlankWords:
        options = self.options
        bonuses = [
            say("{throw} is {bonus}", throw=as_range(low, high), bonus=as_bonus(bonus))
            for low, high, bonus in arithmetic.ABILITY_BONUSES
        ]
        prompt = sentence(
            "**Throw two dice** for each score: {bonuses}.", bonuses=", ".join(map(unbroken, bonuses))
        )
        hits = sentence(
            "**Hits** {boxes} Keep {base}. Add 1 if tough, 1 if trained, and 1 or 2 for armour.",
            boxes=tick_boxes(arithmetic.MOST_HITS),
            base=arithmetic.BASE_HITS,
        )
        gear = sentence(
            "**What do you carry?** Up to {slots} things. {gear}",
            slots=options.slots,
            gear=self.gear_on_a_blank(written),
        )
        background = sentence("Background, in about three words {line}", line=LINE)
        if written.profession:
            background = sentence(
                "**{profession}.** A word about you {line}", profession=written.profession, line=LINE
            )
        given = join_phrases([self.skill_phrase(*skill, "plain") for skill in written.skills.items()], ", ")
        skills = sentence("**Skills** {skills}", skills=given) if given else ()
        return BlankWords(
            profession_line=background,
            scores_prompt=prompt if options.abilities else (),
            scores=self.score_cells(Character()),
            questions=[hits, self._grip_to_keep() if options.grip else (), skills, gear],
            steps=self.steps_for(Character()),
        )

    def _grip_to_keep(self) -> Phrase:
        adding = [
            name for name in self.options.abilities if id_of_score(name) in arithmetic.ABILITIES_THAT_ADD_GRIP
        ]
        return sentence(
            "**Grip** {circles} Keep {base}, plus {ability} if that is above 0."
            if adding
            else "**Grip** {circles} Keep {base}.",
            circles=tick_boxes(MOST_GRIP, phrases.CIRCLE),
            base=arithmetic.STARTING_GRIP,
            ability=self._spelled_out(adding[0]) if adding else "",
        )

    def headline(self) -> str:
        if self.options.abilities:
            return say("Two dice + a score must reach the number.")
        return say("Two dice must reach the number.")

    def topics_of_the_sheet(self) -> list[Topic]:
        return sheet.topics_of_the_sheet(self.party)

    def topics_of_a_fight(self) -> list[Topic]:
        return sheet.topics_of_a_fight(self.party)

    def scores_of(self, character: Character) -> dict[str, int]:
        return arithmetic.abilities_of(character, self.options.abilities)

    def skill_phrase(self, name: str, level: int, tone: Tone) -> Phrase:
        if level == 1:  # a skill gives advantage, so an ordinary level says nothing
            return as_phrase(name, tone)
        return super().skill_phrase(name, level, tone)

    def roster_columns(self) -> list[Column]:
        tracks = [say("Hits"), say("Grip")] if self.options.grip else [say("Hits")]
        return [Column(title) for title in (*map(_short_name_of, self.options.abilities), *tracks)]

    def roster_cells(self, character: Character, best: Collection[str]) -> list[Phrase]:
        written = {name: as_bonus(bonus) for name, bonus in self.scores_of(character).items()}
        abilities = [
            as_phrase(written.get(name, ""), "strong" if name in best else "plain")
            for name in self.options.abilities
        ]
        tracks = [self._hits_of(character), *([self._grip_of(character)] if self.options.grip else [])]
        is_an_empty_seat = character == Character()
        return [*abilities, *(() if is_an_empty_seat else as_phrase(str(count)) for count in tracks)]

    def wound_tracks(self, npc: Character) -> list[Phrase]:
        return [sentence("**Hits** {boxes}", boxes=tick_boxes(self._hits_of(npc)))]

    def scores_in_brief(self, npc: Character) -> Phrase:
        abilities = [
            unbroken(f"{_short_name_of(name)} {as_bonus(bonus)}")
            for name, bonus in self.scores_of(npc).items()
        ]
        return as_phrase(", ".join(abilities))

    def rule_for_armour(self, wearer: Character) -> str:
        return say(RULES_FOR_ARMOUR[grade_of_armour(wearer, self.party.setting.wardrobe)])

    def armour_label(self, character: Character) -> str:
        """A beast's hide is counted in its Hits."""
        return "" if character.beast_hits else super().armour_label(character)

    def _hits_of(self, character: Character) -> int:
        return arithmetic.hits_of(character, self.party.setting.wardrobe)

    def _grip_of(self, character: Character) -> int:
        return arithmetic.grip_of(character, self.options.abilities)

    def _spelled_out(self, ability: str) -> str:
        """Only a score's short name is, since a rules file may call an ability what it likes."""
        term = spoken().term_for_score(ability)
        if not term or ability.upper() not in (id_of_score(ability), term.short):
            return ability
        return self.party.setting.labels.get(id_of_score(ability).lower(), term.name)


def _short_name_of(ability: str) -> str:
    term = spoken().term_for_score(ability)
    return term.short if term and term.short and ability == id_of_score(ability) else ability
