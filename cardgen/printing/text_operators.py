"""A line's letters as PDF operators. ReportLab gives each letter its code in the embedded subset."""

from typing import Any

from cardgen.typeset.elements import Text
from cardgen.typeset.shaping import NEEDS_SHAPING

THOUSANDTHS = 1000  # of an em, in which PDF moves glyphs


def encode_text(text: Text, rgb: str, document: Any) -> str:
    """A whole text object."""
    showing = _show_glyphs(text, document) if text.glyphs else _show_letters(text, document)
    operators = f"BT {rgb} rg {text.tracking:.3g} Tc {text.x:.2f} {-text.baseline:.2f} Td {showing} ET"
    if text.glyphs and NEEDS_SHAPING.search(text.text):
        # Its glyphs are no longer its letters, so say what they are, for searching and copying.
        return f"/Span <</ActualText <feff{text.text.encode('utf-16-be').hex()}>>> BDC {operators} EMC"
    return operators


def _show_letters(text: Text, document: Any) -> str:
    font: Any = text.font
    return " ".join(
        f"{font.getSubsetInternalName(subset, document)} {text.size:g} Tf <{codes.hex()}> Tj"
        for subset, codes in font.splitString(text.text, document)
    )


def _show_glyphs(text: Text, document: Any) -> str:
    """Each glyph, with the moves that take it from where its own width would put it."""
    font: Any = text.font
    operators: list[str] = []
    subset_in_use = None
    rise = 0.0
    for glyph in text.glyphs:
        [(subset, code)] = font.splitString(glyph.code, document)
        if subset != subset_in_use or glyph.up != rise:
            if operators:
                operators.append("] TJ ")
            subset_in_use = subset
            rise = glyph.up
            operators.append(
                f"{font.getSubsetInternalName(subset, document)} {text.size:g} Tf {rise * text.size:.2f} Ts ["
            )
        back_before = round(-glyph.right * THOUSANDTHS)
        back_after = (
            round(font.face.getCharWidth(ord(glyph.code)) - glyph.advance * THOUSANDTHS) - back_before
        )
        operators.append(f"{back_before or ''}<{code.hex()}>{back_after or ''} ")
    return "".join(operators) + "] TJ 0 Ts"
