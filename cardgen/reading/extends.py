"""One `extends` for rules, settings, themes, stocks and layouts: a built-in name, a file or a mapping."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from cardgen import disk, limits
from cardgen.problems import Mistake, Report, quoted
from cardgen.reading import fields
from cardgen.reading.node import Node, Source
from cardgen.reading.records import check_format_version
from cardgen.reading.yaml_text import read_yaml
from cardgen.typed_text import normal_key


@dataclass(frozen=True)
class Found:
    node: Node  # every layer, merged
    base: str  # the built-in that it rests on
    spec: Any  # the same thing with no file in it: a name, or mappings that extend one
    file: Path | None = None


@dataclass(frozen=True)
class Library:
    package: str
    subfolder: str = ""
    default: str = ""  # what a user's file extends when it does not say

    @property
    def folder(self) -> Path:
        return Path(str(files(self.package))) / self.subfolder

    def names(self) -> list[str]:
        """The built-ins. A leading underscore marks a file that only others extend."""
        return sorted(file.stem for file in self.folder.glob("[!_]*.yaml"))

    def built_in(self, name: str, report: Report) -> Found:
        file = self.folder / f"{name}.yaml"
        node = read_yaml(file.read_text("utf-8"), Source(report, file.name, self.folder))
        own = fields.pairs_of(node)
        if "extends" in own:
            node = _merge(self.built_in(fields.read_text(own.pop("extends")), report).node, node)
        return Found(node, name, name)

    def find(self, node: Node, depth: int = 0) -> Found:
        if depth > limits.EXTENDS:
            raise Mistake(f"goes in a circle, or deeper than the limit of {limits.EXTENDS} files")
        file = None
        if not isinstance(node.value, dict):
            name = normal_key(fields.read_untidied(node, limits.PROSE)).replace("_", "-")
            if name in self.names():
                return self.built_in(name, node.source.report)
            file, node = fields.read_path(node), self._file(node)
        check_format_version(node)
        own = {normal_key(key): item for key, item in fields.pairs_of(node).items()}
        if len(own) < len(fields.pairs_of(node)):
            raise Mistake("has one key twice, in two spellings; keep one")
        own.pop("format", None)
        spec = node.with_value(own).plain_data()
        if parent := own.pop("extends", None):
            base = self.find(parent, depth + 1)
            spec["extends"] = base.spec
        elif self.default:
            base = self.built_in(self.default, node.source.report)
        else:
            base = Found(node.with_value({}), "", "")
        return Found(_layer(base.node, node.with_value(own)), base.base, spec, file)

    def _file(self, node: Node) -> Node:
        file, report = fields.read_path(node), node.source.report
        if not file.suffix and not file.is_file():
            raise Mistake(f"{quoted(str(node.value))} is not a file or one of: {', '.join(self.names())}")
        text = disk.decode(disk.read_bytes(file, report), str(file))
        content = read_yaml(text, Source(report, str(file), file.parent))
        if not isinstance(content.value, dict):
            raise Mistake(f'{file} must be made of "key: value" lines')
        return content


def _layer(base: Node, top: Node) -> Node:
    """Merge a user's file over its base. Keys under `replace` start afresh; lists under `add` grow."""
    inherited, own = fields.pairs_of(base), fields.pairs_of(top)
    if fresh := own.pop("replace", None):
        for key in fields.try_reading(fresh, fields.list_of(fields.one_of([*inherited]))) or ():
            del inherited[key]
    more = own.pop("add", None)
    merged = _merge(base, top)
    return _merge(merged, more, grow=True) if more and fields.try_reading(more, fields.pairs_of) else merged


def _merge(base: Node, top: Node, grow: bool = False) -> Node:
    if top.value is None:
        return base
    if grow and isinstance(base.value, list):
        return top.with_value(base.value + (top.value if isinstance(top.value, list) else [top]))
    if not (isinstance(base.value, dict) and isinstance(top.value, dict)):
        return top
    merged = dict(base.value)
    spelling = {normal_key(key): key for key in merged}
    for typed, item in top.value.items():
        key = spelling.get(normal_key(typed), typed)
        merged[key] = _merge(merged[key], item, grow) if key in merged else item
    return top.with_value(merged)
