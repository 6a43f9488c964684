"""What a character's card and tent say, whichever game is played."""

from cardgen.content import words
from cardgen.content.classic import Classic
from cardgen.content.game import Game
from cardgen.content.roll_under import RollUnder
from cardgen.content.saves import Saves
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.skills import identity
from cardgen.printable import BLANK, Span, Values, joined, phrase
from cardgen.rules import weapons

GAMES: dict[str, type[Game]] = {"classic": Classic, "roll-under": RollUnder, "saves": Saves}
IDEAS = 14


class Cards:
    def __init__(self, party: Party, backs: bool) -> None:
        self.party, self.backs = party, backs
        self.game = GAMES[party.rules.game](party)
        self.glosses = party.setting.glosses()
        self.labels = party.setting.labels
        self.shared = {
            **party.rules.options,
            **self.game.shared(),
            "blank": False,
            "reminder": party.rules.reminder,
            "occasion": " · ".join(filter(None, (party.title, party.event))),
            "skills_label": self.labels["skills"],
            "gear_label": self.labels["gear"],
        }

    def of(self, character: Character) -> Values:
        front = self.game.front(character)
        short_name = words.short_name(character)
        subtitle = phrase(" · ".join(words.particulars(character)))
        if not character.profession and self.party.rules.game != "saves" and not subtitle:
            subtitle = Span("Profession "), BLANK
        player = (
            Span(f"{self.labels['player']}\xa0"),
            Span(character.player, "strong") if character.player else BLANK,
        )
        values = self.shared | {
            "label": short_name or character.upp or "Unnamed",
            "place": character.place,
            "name": character.name or (BLANK,),
            "short_name": short_name or (Span("Name ", "tag"), BLANK),
            "subtitle": subtitle,
            "subtitle_and_upp": subtitle + phrase(self.labels["upp"] if front["upp"] else "", "aside"),
            "profession": character.profession or " ".join(words.calling(character)),
            "who_plays": " · ".join(
                filter(None, (character.pronouns, character.player and f"played by {character.player}"))
            ),
            "player": player,
            "reminder_and_player": (Span(f"{self.party.rules.reminder}   "), *player),
            "portrait": character.portrait,
            "about": words.about(character),
            "notes": phrase(character.notes, "italic"),
            **front,
        }
        if self.backs:
            known = [
                (skill, gloss) for skill in character.skills if (gloss := self.glosses.get(identity(skill)))
            ]
            values |= self.game.back(character) | {
                "glosses": [(Span(f"{skill} ", "strong"), Span(gloss)) for skill, gloss in known],
                "history": [phrase(line) for line in character.history],
            }
        return values

    def blank(self, quick: bool) -> Values:
        setting = self.party.setting
        typical = [skill for one in setting.professions.values() for skill in one.skills[:2]]
        skills = sorted(
            {*typical},
            key=lambda skill: (bool(weapons.find(skill, self.party.armoury)), typical.index(skill)),
        )
        return (
            self.of(Character())
            | self.game.blank(quick)
            | {
                "blank": True,
                "quick": quick,
                "label": "Blank card",
                "name_line": (Span("Name ", "quiet"), BLANK),
                "professions": joined(map(phrase, [*setting.professions][:IDEAS]), ", "),
                "skill_ideas": joined(map(phrase, sorted(skills[: IDEAS + 4])), ", "),
            }
        )
