"""Parting the NPCs from the player characters, in formats that have no lists to do it."""

import re

from cardgen.reading import fields
from cardgen.reading.node import Node, Source

NPC_HEADING = re.compile(r"npcs|non-?player characters|foes|enemies|patrons|villains")
PC_HEADING = re.compile(r"pcs|player characters")


def group_for_heading(heading: str) -> str:
    """The party's key for those under a heading, "npcs" or "characters"; or nothing for other text."""
    words = heading.strip(" \t#*:=-").lower()
    if NPC_HEADING.fullmatch(words):
        return "npcs"
    if PC_HEADING.fullmatch(words):
        return "characters"
    return ""


class Groups:
    """Characters as they are found, gathered into the shape of a party file."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._entries: dict[str, list[Node]] = {"characters": [], "npcs": []}

    def add_character(self, keys: dict[str, Node], line: int, group: str) -> None:
        """Add one to a group, unless its own `npc` key says otherwise."""
        if "npc" in keys:
            is_npc = fields.try_reading(keys.pop("npc"), fields.read_yes_or_no)
            group = "npcs" if is_npc else "characters"
        self._entries[group].append(Node(keys, self._source, line))

    def as_document(self) -> Node:
        """What a YAML file of the same party would have given."""
        lists = {group: Node(entries, self._source, key=group) for group, entries in self._entries.items()}
        return Node(lists, self._source)
