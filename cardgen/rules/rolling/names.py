"""Names and titles, from a setting's lists."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.model.character import LONG_NAME, Character
from cardgen.model.dice import Dice
from cardgen.model.setting import Setting
from cardgen.reading import limits
from cardgen.rules.rolling.deck import Deck
from cardgen.words.problems import error_in_run

NAME_TRIES = 2000
ROOM_FOR_A_TITLE = 30  # letters
MASCULINE, FEMININE = 0, 1  # as a title's two forms are listed


class Name(NamedTuple):
    """A name with its title, and a short form if it is long."""

    full: str
    short: str
    is_feminine: bool


class Namer:
    """Gives names that nobody in the party has."""

    def __init__(self, setting: Setting, dice: Dice, seated: Sequence[Character]) -> None:
        self._setting = setting
        self._dice = dice
        names = setting.lists.names
        words_in_use = {word for character in seated for word in character.name.split()}
        self._given_names = {
            MASCULINE: Deck(names.male + names.either, dice, words_in_use),
            FEMININE: Deck(names.female + names.either, dice, words_in_use),
        }
        self._family_names = Deck(names.family, dice, words_in_use)
        self._taken: set[str] = set()
        for character in seated:
            name = character.name.casefold()
            self._taken |= {name, name.partition(" ")[2]}  # its first word may be a title

    def new_name(self, soc: int, soc_at_birth: int) -> Name:
        """A name that suits a standing. Some settings give the well born more given names."""
        names = self._setting.lists.names
        genders = [gender for gender, deck in self._given_names.items() if deck.options]
        given_count = names.given_names
        if names.more_above_soc is not None:
            given_count += max(0, soc_at_birth - names.more_above_soc)
        for _ in range(NAME_TRIES if genders else 0):
            gender = self._dice.pick_one(genders)
            given = self._given_names[gender].deal_different(given_count)
            for deck in self._given_names.values():  # a name for either is in both
                deck.count_as_dealt(given)
            family = self._family_names.deal_different(names.family_names)
            name = _join_words(*given, f" {names.between} ".join(family))
            if name.casefold() in self._taken or len(name) > limits.LINE - ROOM_FOR_A_TITLE:
                continue
            self._taken.add(name.casefold())
            title = self._title_for(soc, gender)
            short = _join_words(title, *given[:1], *family[:1]) if len(name) > LONG_NAME else ""
            return Name(_join_words(title, name), short, gender == FEMININE)
        raise error_in_run("too_few_names")

    def _title_for(self, soc: int, gender: int) -> str:
        earned = [least_soc for least_soc in self._setting.lists.titles if least_soc <= soc]
        if not earned:
            return ""
        forms = self._setting.lists.titles[max(earned)]
        if not forms:
            return ""
        if gender == FEMININE:
            return forms[-1]  # which is the only form, where there is only one
        return forms[0]


def _join_words(*words: str) -> str:
    return " ".join(" ".join(words).split())
