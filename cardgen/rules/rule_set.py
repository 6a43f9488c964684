"""A game and its house rules, read from a name, a file or a mapping."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.problems import Mistake, shortened
from cardgen.reading import fields
from cardgen.reading import templates as wording
from cardgen.reading.extends import Extended, Library, yaml_files_in
from cardgen.reading.node import Node
from cardgen.reading.records import read_record
from cardgen.typed_text import normal_key, tidy_line

LIBRARY = Library(yaml_files_in(Path(__file__).parent), default="classic")


class Option(NamedTuple):
    read: fields.Reader[Any]
    changed: str  # how the sheet names it as a house rule


def _abilities(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, str) and normal_key(node.value) in {"none", *fields.NO}:
        return ()
    names = fields.list_of(fields.read_text, 6)(node)
    if len({name.casefold() for name in names}) < len(names) or any(len(name) > 12 for name in names):
        raise Mistake("must be different names of at most 12 letters, such as [STR, DEX, WIL]")
    return names


ZEROS_TO_DIE = Option(fields.whole_number(1, 3), "death with {} of STR, DEX and END at 0")
OPTIONS = {
    "classic": {
        "characteristic_dms": Option(fields.read_yes_or_no, "no DMs from characteristics"),
        "characteristic_throws": Option(fields.read_yes_or_no, "no characteristic throws"),
        "zeros_to_die": ZEROS_TO_DIE,
    },
    "roll-under": {
        "equal_succeeds": Option(fields.read_yes_or_no, "an equal throw fails"),
        "rotation": Option(fields.read_yes_or_no, "no rotation"),
        "zeros_to_die": ZEROS_TO_DIE,
        "bleeding": Option(fields.read_yes_or_no, "bleeding"),
    },
    "saves": {
        "save": Option(fields.whole_number(2, 15), "saves on {}+"),
        "advantage": Option(fields.whole_number(2, 15), "advantage on {}+"),
        "abilities": Option(_abilities, "abilities: {}"),
        "at_zero": Option(fields.one_of(("save", "dead", "mercy")), "at 0 Hits: {}"),
        "grip": Option(fields.read_yes_or_no, "Grip"),
        "initiative": Option(fields.one_of(("simultaneous", "sides")), "initiative by {}"),
        "slots": Option(fields.whole_number(1, 20), "{} item slots"),
    },
}
WORDING: dict[str, fields.Reader[Any]] = {
    "description": fields.read_text,
    "name": fields.read_text,
    "reminder": lambda node: node,  # filled once the options are known
    "notes": fields.read_lines,
}


@dataclass(frozen=True)
class Rules:
    game: str
    name: str
    options: Mapping[str, Any]
    reminder: str  # the game's rule in a sentence, for the cards
    house_rules: tuple[str, ...]
    notes: tuple[str, ...]
    found: Extended


def read_rules(node: Node) -> Rules:
    found = LIBRARY.follow(node)
    game, own = found.built_in, fields.pairs_of(found.node)
    for key in own.keys() - OPTIONS[game].keys():
        if other := next((other for other, options in OPTIONS.items() if key in options), None):
            own.pop(key).error(f'is an option of {other}, not of {game}; did you mean "extends: {other}"?')
    readers = {key: option.read for key, option in OPTIONS[game].items()} | WORDING
    standard = read_record(LIBRARY.read_built_in(game, node.source), readers)
    values = standard | read_record(found.node, readers)
    options = {key: values[key] for key in OPTIONS[game]}
    if game == "saves" and options["advantage"] > options["save"]:
        culprit = own["save" if options["advantage"] == standard["advantage"] else "advantage"]
        culprit.error("makes a save harder with advantage than without; advantage must not be above save")
    reminder = fields.try_reading(
        values["reminder"], lambda line: wording.fill_checked(fields.read_text(line), options)
    )
    return Rules(
        game,
        values["name"],
        options,
        tidy_line(reminder or ""),
        tuple(
            option.changed.format(_spoken(options[key]))
            for key, option in OPTIONS[game].items()
            if options[key] != standard[key]
        ),
        values.get("notes", ()),
        found,
    )


def _spoken(value: object) -> str:
    return shortened(", ".join(value) or "none", 100) if isinstance(value, tuple) else str(value)
