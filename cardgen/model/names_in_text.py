"""The names by which a sentence may speak of a character."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from cardgen.model.character import Character
from cardgen.words.language_files import words_of_any_language

SHORTEST_NAME_ALONE = 2  # letters


def seats_by_name(characters: Sequence[Character]) -> dict[str, int]:
    """Each whole name, short name, first name and last name that means only one of them."""
    names_of_each = [_names_for(character) for character in characters]
    holders = Counter(name for names in names_of_each for name in names)
    seats = {name: seat for seat, names in enumerate(names_of_each) for name in names if holders[name] == 1}
    whole_names = Counter(character.name for character in characters if character.name)
    return seats | {one.name: seat for seat, one in enumerate(characters) if whole_names[one.name] == 1}


def _names_for(character: Character) -> set[str]:
    words = [word for word in character.name.split() if not word[0].islower()]
    forms_of_address = words_of_any_language("forms_of_address")
    words = [word for word in words if word.casefold() not in forms_of_address and not word.endswith(".")]
    names = {character.name, character.short_name, " ".join(words), *words[:1], *words[-1:]}
    return {name for name in names if len(name) >= SHORTEST_NAME_ALONE}


def pattern_for_names(names: Collection[str]) -> re.Pattern[str]:
    """Finds any of them, longest first, but not as the start of another's name."""
    longest_first = sorted(names, key=len, reverse=True)
    alternatives = "|".join(r"\s+".join(map(re.escape, name.split())) for name in longest_first)
    return re.compile(rf"(?<![\w-])(?:{alternatives or '(?!)'})(?![\w-]| [A-Z])")
