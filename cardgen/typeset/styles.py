"""A layout's styles, made concrete for one theme, one frame and one step of size."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen.typeset.fonts import FALLBACKS, Troubles, Typeface
from cardgen.typeset.layout import Layout
from cardgen.typeset.text import Pen, Style
from cardgen.typeset.theme import Theme

LARGEST_STEP, STEP = 1.2, 0.94
TIGHT = 0.85  # from here down, layouts give up comforts to fit
NARROW = 28  # ems of the smallest type, under which a frame has one column

# Each tone's font, colour and size, where they are not the style's own.
TONES: dict[str, tuple[str, str, float]] = {
    "plain": ("", "", 1),
    "strong": ("bold", "ink", 1),
    "quiet": ("text", "quiet", 1),
    "italic": ("italic", "", 1),
    "accent": ("bold", "accent", 1),
    "code": ("upp", "", 0.95),
    "tag": ("bold", "quiet", 0.5),
    "aside": ("text", "", 0.88),
    "ringed": ("bold", "ink", 1),
    "marks": ("", "quiet", 1),
    "blank": ("", "quiet", 1),
}


class Frame(NamedTuple):
    """A card, a page or one face of a tent."""

    width: float
    height: float
    margin: float
    zoom: float = 1


class Type:
    """A run's theme and typefaces."""

    def __init__(self, theme: Theme, extra_font: Path | None) -> None:
        self.theme, self.troubles = theme, Troubles()
        self.styles: dict[object, Style] = {}
        behind = (FALLBACKS[0], *([extra_font] if extra_font else []), *FALLBACKS[1:])
        self.faces = {role: Typeface((path, *behind), self.troubles) for role, path in theme.fonts.items()}

    def kits(self, layout: Layout, frame: Frame) -> list[Kit]:
        """From the largest type down to the floor."""
        kits = [Kit(self, layout, frame, LARGEST_STEP)]
        while kits[-1].style("text").size > self.theme.sizes["smallest"] or kits[-1].step > TIGHT:
            kits.append(Kit(self, layout, frame, kits[-1].step * STEP))
        return kits


@dataclass(frozen=True, eq=False)
class Kit:
    type: Type
    layout: Layout
    frame: Frame
    step: float
    on_banner: bool = False
    _styles: dict[tuple[str, float], Style] = field(default_factory=dict, init=False)

    @cached_property
    def colours(self) -> Mapping[str, str]:
        colours = self.type.theme.colours
        return (
            {**colours, **dict.fromkeys(("ink", "quiet"), colours["banner_ink"])}
            if self.on_banner
            else colours
        )

    @cached_property
    def banner(self) -> Kit:
        return replace(self, on_banner=True) if self.colours["banner"] else self

    @cached_property
    def floor(self) -> float:
        return self.type.theme.sizes["smallest"]

    @cached_property
    def width(self) -> float:
        return self.frame.width - 2 * self.frame.margin

    @cached_property
    def steady_step(self) -> float:
        """The name, the numbers and the gaps look alike across a deck until room is really short."""
        return min(1, self.step + 0.12)

    @cached_property
    def gutter(self) -> float:
        return min(18, self.width * 0.038)

    @cached_property
    def unit(self) -> float:
        """What a layout's gaps are counted in."""
        return self.frame.zoom * self.steady_step**4

    @cached_property
    def flags(self) -> dict[str, bool]:
        frame = self.frame
        return {
            "narrow": self.width < NARROW * self.floor,
            "upright": frame.height > frame.width,
            "tight": self.step < TIGHT,
            "roomy": self.step > 0.95,
        }

    def style(self, name: str, shrunk: float = 1) -> Style:
        if (name, shrunk) not in self._styles:
            spec = self.layout.styles[name]
            step = self.steady_step if "steady" in spec else self.step
            scale = float(spec.get("times", 1)) * self.frame.zoom * step * shrunk
            floor = float(spec.get("floor", self.floor))  # tick boxes are not type, and have their own
            size = max(floor, round(self.type.theme.sizes[spec.get("size", "text")] * scale, 1))
            # One object for one look, so that a line set at one step is not set again at the next.
            look = self.layout, name, size, self.on_banner
            if look not in self.type.styles:
                self.type.styles[look] = self._style(spec, size, floor)
            self._styles[name, shrunk] = self.type.styles[look]
        return self._styles[name, shrunk]

    def _style(self, spec: Mapping[str, str], size: float, floor: float) -> Style:
        pens = {
            tone: Pen(
                tone,
                self.type.faces[font or spec.get("font", "text")],
                max(floor, round(size * times, 1)),
                self.colours[spec.get(tone) or colour or spec.get("colour", "ink")],
                0 if tone == "aside" else size * float(spec.get("tracking", 0)),
                self.colours["accent"],
            )
            for tone, (font, colour, times) in TONES.items()
        }
        return Style(
            pens,
            size,
            size * float(spec.get("leading", 1.2)),
            "capitals" in spec,
            size * float(spec.get("hang", 0)),
            self.colours.get(spec.get("underline", ""), ""),
            self.colours["line"] if "leader" in spec else "",
        )
