"""What the setting adds to the numbers: a name, a title, a hook, and draws from its tables."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from cardgen import limits
from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.problems import CardgenError
from cardgen.settings.reader import Setting, Table

NAME_TRIES = 2000
LONG_NAME = 40


class Deck:
    """Deals every option once before any comes again."""

    def __init__(self, options: Sequence[str], dice: Dice, used: Iterable[str] = ()) -> None:
        self.options, self.dice = options, dice
        spent = set(used)
        self.left = dice.shuffled([option for option in dict.fromkeys(options) if option not in spent])

    def deal(self, fits: Callable[[str], bool] = bool) -> str:
        """The next option that fits, or nothing when none does."""
        for refilled in (False, True):
            for at in reversed(range(len(self.left))):
                if fits(self.left[at]):
                    return self.left.pop(at)
            if not refilled:
                waiting = set(self.left)
                self.left[:0] = self.dice.shuffled(
                    [option for option in self.options if option not in waiting]
                )
        return ""


class Flavour:
    def __init__(self, setting: Setting, dice: Dice, seated: Sequence[Character]) -> None:
        self.setting, self.dice = setting, dice
        names, words = setting.names, {word for one in seated for word in one.name.split()}
        # With and without a first word, which may be a title.
        self.taken = {name.casefold() for one in seated for name in (one.name, one.name.partition(" ")[2])}
        self.given = [Deck(own + names.either, dice, words) for own in (names.male, names.female)]
        self.family = Deck(names.family, dice, words)
        self.hooks = Deck(setting.hooks, dice, (one.notes for one in seated))
        self.keepsakes = Deck(setting.keepsakes, dice, (item for one in seated for item in one.gear))
        self.epithets = Deck(setting.epithets, dice, (one.profession.partition(" ")[0] for one in seated))
        answered = [answer for one in seated for answer in one.details.values()]
        self.answers = {ask.label: Deck(ask.answers, dice, answered) for ask in setting.questions.values()}

    def dress(self, character: Character, born_soc: int | None = None) -> Character:
        soc = character.characteristics.get("SOC", 0)
        extras: dict[str, Any] = {key: getattr(character, key) for key in ("details", "traits", "gear")}
        for label, table in self.setting.tables.items():
            if results := self._draw(table, character):
                if table.into == "details":
                    extras["details"] = {**extras["details"], label: ", ".join(results)}
                else:
                    extras[table.into] += results
        name, short_name = self._name(soc, soc if born_soc is None else born_soc)
        return replace(character, name=name, short_name=short_name, notes=self.hooks.deal(), **extras)

    def _name(self, soc: int, born_soc: int) -> tuple[str, str]:
        names = self.setting.names
        genders = [gender for gender, deck in enumerate(self.given) if deck.options]
        more = 0 if names.more_above_soc is None else max(0, born_soc - names.more_above_soc)
        for _ in range(NAME_TRIES if genders else 0):
            gender = self.dice.pick(genders)
            given = _different(self.given[gender], names.given_names + more)
            family = _different(self.family, names.family_names)
            name = " ".join([*given, f" {names.between} ".join(family)]).replace("  ", " ").strip()
            if name.casefold() in self.taken or len(name) > limits.LINE - 30:
                continue
            self.taken.add(name.casefold())
            earned = [least for least in self.setting.titles if least <= soc]
            title = [*self.setting.titles[max(earned)][: gender + 1][-1:]] if earned else []
            short_name = " ".join(title + given[:1] + family[:1]) if len(name) > LONG_NAME else ""
            return " ".join([*title, name]), short_name
        raise CardgenError("the setting has too few names for this party; add some under names")

    def _draw(self, table: Table, character: Character) -> tuple[str, ...]:
        values = character.characteristics
        for key, wanted in table.when.items():
            if key == "profession":
                applies = any(word.casefold() in character.profession.casefold() for word in wanted)
            else:
                applies = wanted[0] <= values.get(key.upper(), -1) <= wanted[1]
            if not applies:
                return ()
        if not self.dice.chance(table.chance):
            return ()
        left = dict(table.results)
        drawn: list[str] = []
        while left and len(drawn) < table.draw:
            drawn.append(self.dice.weighted(left))
            del left[drawn[-1]]
        return tuple(drawn)


def _different(deck: Deck, count: int) -> list[str]:
    dealt: list[str] = []

    def is_new(option: str) -> bool:
        return option not in dealt

    for _ in range(count):
        dealt += filter(None, [deck.deal(is_new)])
    return dealt
