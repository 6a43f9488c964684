"""One `extends` for rules, settings, themes and stocks. Each is a built-in's name, a file or a mapping."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.reading import fields, limits
from cardgen.reading.files import decode_text
from cardgen.reading.node import Node, Source
from cardgen.reading.records import check_format_version, is_users_own
from cardgen.reading.yaml_text import read_yaml
from cardgen.words.problems import Mistake
from cardgen.words.typed_text import normal_key

DESCRIPTION = re.compile(r"(?m)^description: (.*)")


class Extended(NamedTuple):
    """A file or a mapping, laid over all that it extends."""

    node: Node  # every layer, merged
    built_in: str  # the name at the bottom of the layers
    in_full: Any  # the same thing with no file in it: a name, or mappings that extend one
    file: Path | None = None


class Library(NamedTuple):
    """The built-ins of one kind. A name with a leading underscore is only for other built-ins to extend."""

    paths: Mapping[str, Path]
    default: str = ""  # what a user's file extends when it does not say
    # Changes a built-in, before a user's file lies on it.
    adapt: Callable[[str, Node], Node] = lambda _name, node: node

    def names(self) -> list[str]:
        """The built-ins that a user may ask for."""
        return sorted(name for name in self.paths if not name.startswith("_"))

    def read_built_in(self, name: str, source: Source, parent: str = "") -> Node:
        """Laid over any that it extends, or over `parent` instead."""
        path = self.paths[name]
        node = read_yaml(path.read_text("utf-8"), Source(source.report, name=path.name))
        extends = node.pairs.pop("extends", None)
        return apply_layer(self.read_built_in(parent or extends.text, source), node) if extends else node

    def descriptions(self) -> dict[str, str]:
        """Only that line of each file is parsed."""
        lines = {name: DESCRIPTION.findall(self.paths[name].read_text("utf-8"))[0] for name in self.names()}
        return {name: read_yaml(line, Source()).text for name, line in lines.items()}

    def follow(self, node: Node, depth: int = 0) -> Extended:
        """Find what a node names, and all that it extends in turn."""
        if depth > limits.EXTENDS:
            raise Mistake("extends_too_deep", limit=limits.EXTENDS)
        if isinstance(node.value, dict):
            return self._lay_over_parent(node, depth, file=None)
        name = normal_key(fields.read_untidied(node, limits.PROSE)).replace("_", "-")
        if name in self.names():
            return self._only_built_in(name, node.source)
        return self._lay_over_parent(self._read_file(node), depth, file=fields.read_path(node))

    def _only_built_in(self, name: str, source: Source) -> Extended:
        return Extended(self.adapt(name, self.read_built_in(name, source)), built_in=name, in_full=name)

    def _read_file(self, node: Node) -> Node:
        path = fields.read_path(node)
        files = node.source.files
        if not path.suffix and not files.has_file(path):
            raise Mistake("neither_file_nor_built_in", typed=node.value, choices=self.names())
        content = read_yaml(decode_text(files.read_bytes(path), str(path)), node.source.for_file(path))
        if not isinstance(content.value, dict):
            raise Mistake("file_is_no_mapping", file=path)
        return content

    def _lay_over_parent(self, node: Node, depth: int, file: Path | None) -> Extended:
        check_format_version(node)
        typed = fields.pairs_of(node)
        own = {key if is_users_own(key) else normal_key(key): item for key, item in typed.items()}
        if len(own) < len(typed):
            raise Mistake("key_in_two_spellings")
        own.pop("format", None)
        in_full = node.with_value(own).plain_data()
        if "extends" in own:
            parent = self.follow(own.pop("extends"), depth + 1)
            in_full["extends"] = parent.in_full
        elif self.default:
            parent = self._only_built_in(self.default, node.source)
        else:
            parent = Extended(node.with_value({}), built_in="", in_full="")
        return Extended(apply_layer(parent.node, node.with_value(own)), parent.built_in, in_full, file)


def yaml_files_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in folder.glob("*.yaml")}


def apply_layer(parent: Node, layer: Node) -> Node:
    """Keys under `replace` start afresh, the rest merge, and then lists under `add` grow."""
    inherited = fields.pairs_of(parent)
    to_replace = fields.pairs_of(layer).pop("replace", None)
    to_add = fields.pairs_of(layer).pop("add", None)
    if to_replace:
        keys = fields.try_reading(to_replace, fields.list_of(fields.one_of(list(inherited)))) or ()
        for key in keys:
            inherited.pop(key, None)
    merged = _merge(parent, layer)
    if to_add and fields.try_reading(to_add, fields.pairs_of):
        return _merge(merged, to_add, lists_grow=True)
    return merged


def _merge(below: Node, above: Node, lists_grow: bool = False) -> Node:
    if above.value is None:
        return below
    if lists_grow and isinstance(below.value, list):
        if isinstance(above.value, list):
            return above.with_value(below.value + above.value)
        return above.with_value([*below.value, above])
    if not (isinstance(below.value, dict) and isinstance(above.value, dict)):
        return above
    merged = dict(below.value)
    spellings = {normal_key(key): key for key in merged}
    for typed_key, item in above.value.items():
        key = spellings.get(normal_key(typed_key), typed_key)
        if key in merged:
            merged[key] = _merge(merged[key], item, lists_grow)
        else:
            merged[key] = item
    return above.with_value(merged)
