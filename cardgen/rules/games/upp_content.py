"""What the cards and rosters share, in the games whose characters have a UPP."""

from collections.abc import Callable, Collection
from functools import cache, cached_property

from cardgen.model.character import Character
from cardgen.model.dice import LOWEST_THROW
from cardgen.model.upp import CHARACTERISTICS, PHYSICAL_CHARACTERISTICS, UPP_LENGTH
from cardgen.model.weapons import Weapon
from cardgen.paper.pieces import phrases
from cardgen.paper.pieces.phrases import LINE_TO_WRITE_ON, Phrase, Span, as_phrase, sentence, tick_boxes
from cardgen.paper.pieces.tables import Column, Row, Score, Table, Topic
from cardgen.rules.content.game_content import BlankWords, GameContent, Options
from cardgen.rules.content.words import dice_of_wounds, unbroken
from cardgen.words.speaking import Message, say, spoken

LETTERS_IN_A_SHORT_LABEL = 3
LINE = (LINE_TO_WRITE_ON,)
UPP_TO_WRITE_IN = as_phrase(phrases.BOX_TO_WRITE_IN * UPP_LENGTH, "boxes")
ROOM_FOR_WOUNDS = (Span("__", "blank"),)
THROW_FOR_EACH_SCORE = Message("**Throw two dice** for each score, in order.")
PLACE_THE_ARRAY = Message("**Write 4, 5, 6, 7, 8 and 9** in any order. Add 2 to two of them, or 4 to one.")
# By how many scores at 0 mean death.
WHAT_FULL_BOXES_DO = {
    1: Message("Fill one set of boxes, and you die."),
    2: Message("One full set of boxes knocks you out. Two, and you die."),
    3: Message("One full set of boxes knocks you out. All three, and you die."),
}
WHAT_ZEROS_DO = {
    1: Message("One score at 0, and you die."),
    2: Message("One score at 0 knocks you out. Two, and you die."),
    3: Message("One score at 0 knocks you out. All three, and you die."),
}
SCORES_AT_ZERO = (Message("One score at 0"), Message("Two", "scores at 0"), Message("Three", "scores at 0"))


def step_on_wounds(character: Character, with_boxes: str, zeros_to_die: int) -> Phrase:
    """A card with no scores has no boxes to tick, so it does without the sentence `with_boxes`."""
    if character.upp:
        return phrases.sentences(sentence(with_boxes), sentence(WHAT_FULL_BOXES_DO[zeros_to_die]))
    tallying = sentence("**When you are hurt,** take the wounds off one of your first three scores.")
    return phrases.sentences(tallying, sentence(WHAT_ZEROS_DO[zeros_to_die]))


def table_of_zeros(short_of_death: tuple[Phrase, Phrase], zeros_to_die: int) -> Table:
    """`short_of_death` is what one score at 0 does, and what two do, where they do not kill."""
    effects = [*short_of_death[: zeros_to_die - 1], sentence("**Dead**")]
    rows = [Row([say(zeros), effect]) for zeros, effect in zip(SCORES_AT_ZERO, effects, strict=False)]
    return Table([Column("", "label"), Column("", "prose")], rows)


def line_with_wounds(item: str, weapon: Weapon) -> Phrase:
    return sentence(
        "{weapon} {wounds}", "gloss", weapon=as_phrase(item, "strong"), wounds=dice_of_wounds(weapon)
    )


def line_with_throw(item: str, weapon: Weapon, throw: int) -> Phrase:
    """For a game in which a hit is this throw or more."""
    return sentence(
        "{weapon} hits on **{throw}+** for {wounds}",
        "gloss",
        weapon=as_phrase(item, "strong"),
        throw=max(LOWEST_THROW, throw),
        wounds=dice_of_wounds(weapon),
    )


class UppContent(GameContent[Options]):
    """The words and numbers for six characteristics, with wounds on the first three."""

    def upp_of(self, character: Character) -> Phrase:
        return as_phrase(character.upp) or UPP_TO_WRITE_IN

    def scores_of(self, character: Character) -> dict[str, int]:
        return character.characteristics

    def label_of(self, characteristic: str) -> str:
        """The setting's word for STR, DEX and the rest."""
        return self.party.setting.labels[characteristic.lower()]

    def short_label_of(self, characteristic: str) -> str:
        """As the language has it; or of a setting's own word, its first letters."""
        label, term = self.label_of(characteristic), spoken().term_for_score(characteristic)
        if term and term.short and term.name == label:
            return term.short
        return label[:LETTERS_IN_A_SHORT_LABEL].upper()

    def score_label(self, name: str) -> Phrase:
        return as_phrase(name)

    def score_cells(self, character: Character) -> list[Score]:
        """A cell for each characteristic; without a UPP, a box to write it in."""
        values = character.characteristics
        return [self._score_cell(name, values.get(name)) for name in CHARACTERISTICS]

    @cached_property
    def _score_cell(self) -> Callable[[str, int | None], Score]:
        return cache(self.write_score_cell)

    def write_score_cell(self, name: str, value: int | None) -> Score:
        label = self.score_label(self.label_of(name))
        takes_wounds = name in PHYSICAL_CHARACTERISTICS
        if value is None:
            wounds = sentence("\xa0wounds\xa0{line}\xa0", line=ROOM_FOR_WOUNDS)
            cell = Score(label, phrases.BOX_FOR_A_SCORE, wounds if takes_wounds else ())
        elif takes_wounds:
            cell = Score(label, as_phrase(str(value)), box_count=value)
        else:
            cell = Score(label, as_phrase(str(value)), word=self.party.setting.word_for(name, value))
        return cell._replace(short_label=self.score_label(self.short_label_of(name)))

    def blank_words(self, method: str, written: Character) -> BlankWords:
        if method == "quick":
            prompt, skills, levels = THROW_FOR_EACH_SCORE, Message("**One or two skills** {skills}"), [1, 1]
        else:
            prompt, skills, levels = PLACE_THE_ARRAY, Message("**Three skills** {skills}"), [3, 2, 1]
        asked = [question.ask for question in self.party.setting.questions.values()]
        if written.skills and method == "quick":  # only the scores and a name are left
            skills, levels, asked = Message("**Skills** {skills}"), [], []
        questions = [sentence("**{question}** {line}", question=question, line=LINE) for question in asked]
        return self.blank_with(
            prompt, sentence(skills, skills=self.skills_on_a_blank(written, levels)), questions, written
        )

    def skills_on_a_blank(self, written: Character, levels: list[int]) -> Phrase:
        """Each that is written in takes the place of the nearest level, and the other levels get a line."""
        free = list(levels)
        for level in list(written.skills.values())[: len(levels)]:
            free.remove(min(free, key=lambda one: abs(one - level)))
        given = [self.skill_phrase(name, level, "plain") for name, level in written.skills.items()]
        lines = [sentence("{line} +{level}", line=LINE, level=level) for level in free]
        return phrases.join_phrases([*given, *lines], "   ")

    def blank_with(
        self, prompt: str, skills: Phrase, questions: list[Phrase], written: Character
    ) -> BlankWords:
        profession = sentence("Profession {line} You can do all that it does.", line=LINE)
        if written.profession:
            profession = sentence(
                "**{profession}.** You can do all that the job takes.", profession=written.profession
            )
        return BlankWords(
            profession_line=profession,
            scores_prompt=sentence(prompt),
            scores=self.score_cells(written),
            questions=[
                skills,
                sentence(
                    "**Carries** {gear}" if written.gear else "**What do you carry?** {gear}",
                    gear=self.gear_on_a_blank(written),
                ),
                *questions,
            ],
            steps=self.steps_for(written),
        )

    def how_to_read_a_upp(self) -> Topic:
        heading = say("Reading a {upp}", upp=self.party.setting.labels["upp"])
        return Topic(heading, [sentence("The six scores in order. **A** is 10, **B** is 11, and so on.")])

    def roster_columns(self) -> list[Column]:
        return [Column("", "label"), *(Column(self.short_label_of(name)) for name in CHARACTERISTICS)]

    def roster_cells(self, character: Character, best: Collection[str]) -> list[Phrase]:
        values = character.characteristics
        scores = [
            as_phrase(str(values.get(name, "")), "strong" if name in best else "plain")
            for name in CHARACTERISTICS
        ]
        return [as_phrase(character.upp, "code"), *scores]

    def wound_tracks(self, npc: Character) -> list[Phrase]:
        if npc.beast_hits:
            to_fall, more_to_die = npc.beast_hits
            return [
                sentence("**Falls at {wounds}** {boxes}", wounds=to_fall, boxes=tick_boxes(to_fall)),
                sentence(
                    "**Dies at {wounds}** {boxes}", wounds=sum(npc.beast_hits), boxes=tick_boxes(more_to_die)
                ),
            ]
        values = npc.characteristics
        tracks: list[Phrase] = []
        for name in PHYSICAL_CHARACTERISTICS:
            label = Span(unbroken(f"{self.short_label_of(name)} {values.get(name, ''):>2} "), "code")
            tracks.append((label, *tick_boxes(values[name])) if values else (label, LINE_TO_WRITE_ON))
        return tracks

    def scores_in_brief(self, npc: Character) -> Phrase:
        return as_phrase(npc.upp, "code")
