"""A party: its characters, and the game that they play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.model.character import Character
from cardgen.reading import fields
from cardgen.reading.node import Node, node_of
from cardgen.rules import weapons
from cardgen.rules.rule_set import Rules, read_rules
from cardgen.settings.reader import Setting, read_setting


@dataclass(frozen=True, kw_only=True, eq=False)
class Party:
    """Get one from `load` or `roll`."""

    title: str = ""
    event: str = ""
    characters: tuple[Character, ...] = ()
    npcs: tuple[Character, ...] = ()
    warnings: tuple[str, ...] = ()

    # Internal from here on.
    rules: Rules = field(repr=False)
    setting: Setting = field(repr=False)
    armoury: weapons.Armoury = field(repr=False)
    sections: Mapping[str, Node] = field(repr=False)  # `weapons`, `print` and `rolled`, as typed
    inputs: frozenset[Path] = field(default=frozenset(), repr=False)


def empty_party(given: Mapping[str, Node], at: Node) -> Party:
    """The game that a party's keys describe. After a mistake a default stands in, and reading goes on."""

    def read(key: str, reader: fields.Reader[fields.T], default: str) -> fields.T:
        value = fields.try_reading(given[key], reader) if key in given else None
        return value or reader(node_of(default, at.source))

    rules, setting = read("rules", read_rules, "classic"), read("setting", read_setting, "space")
    armoury = weapons.extended(weapons.table(rules.game), setting.weapons, rules.game)
    return Party(
        title=read("title", fields.read_text, ""),
        event=read("event", fields.read_text, ""),
        rules=rules,
        setting=setting,
        armoury=weapons.extended(armoury, given.get("weapons"), rules.game),
        sections={key: given[key] for key in ("weapons", "print", "rolled") if key in given},
    )
