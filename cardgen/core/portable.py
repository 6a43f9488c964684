"""A party that opens anywhere, since it names no file."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen import pictures
from cardgen.formats.print_options.choices import read_print_choices
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.reading.files import Files
from cardgen.reading.node import Source, node_of


class Portable(NamedTuple):
    """The party, and the print options that it had to do without."""

    party: Party
    options_dropped: list[str]


def without_files(party: Party, files: Files) -> Portable:
    """It holds its pictures, its theme and its stock. A font or an appended PDF cannot go inside."""

    def address_inside(picture: str) -> str:
        return pictures.as_data_address(picture, files) if picture else ""

    def with_portrait_inside(character: Character) -> Character:
        return replace(character, portrait=address_inside(character.portrait))

    in_full = party.as_written.get("print_in_full", {})
    kept = {key: value for key, value in in_full.items() if _needs_no_file(key, value)}
    if isinstance(in_full.get("theme"), dict) and "theme" not in kept:
        kept["theme"] = _without_fonts(in_full["theme"])
    portable = replace(
        party,
        characters=tuple(map(with_portrait_inside, party.characters)),
        npcs=tuple(map(with_portrait_inside, party.npcs)),
        handouts=tuple(replace(one, picture=address_inside(one.picture)) for one in party.handouts),
        as_written={**party.as_written, "print": kept, "print_in_full": kept},
    )
    return Portable(portable, [key for key in in_full if kept.get(key) != in_full[key]])


def _needs_no_file(key: str, value: Any) -> bool:
    source = Source()
    read_print_choices(node_of({key: value}, source))
    return not source.report.errors and not isinstance(value, Path)


def _without_fonts(theme: Any) -> Any:
    if not isinstance(theme, dict):
        return theme
    return {key: _without_fonts(value) for key, value in theme.items() if key != "fonts"}
