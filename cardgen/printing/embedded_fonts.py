"""Text as PDF operators, and the fonts that it needs. HarfBuzz cuts each down to the glyphs in use."""

from functools import lru_cache
from itertools import repeat

from cardgen.printing.pdf_file import PdfFile
from cardgen.typeset.elements import Text
from cardgen.typeset.font_files import FontFile, ShapedGlyph
from cardgen.typeset.shaping import INDIC

THOUSANDTHS = 1000  # of an em, in which PDF measures glyphs
MAP_OF_LETTERS = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Letters def /CMapType 2 def\n"
    "1 begincodespacerange <0000> <ffff> endcodespacerange\n{}\n"
    "endcmap CMapName currentdict /CMap defineresource pop end end\n"
)


class EmbeddedFont(dict[int, str]):
    """One font in one document. As a table for `str.translate`, it gives each letter's code, in hex."""

    def __init__(self, font: FontFile, number: int) -> None:
        self._font = font
        self._number = number
        # By glyph, and by the letters that it stands for when the text is searched or copied.
        self._codes = {(0, "\ufffd"): "0000"}
        self._moved = lru_cache(maxsize=4096)(self._with_its_moves)

    def __missing__(self, letter: int) -> str:
        return self.setdefault(letter, self._code_for(self._font.glyph_for(chr(letter)), chr(letter)))

    def _code_for(self, glyph: int, letters: str) -> str:
        return self._codes.setdefault((glyph, letters), f"{len(self._codes):04x}")

    def _with_its_moves(self, glyph: ShapedGlyph, size: float) -> str:
        """Those that take it from where its own width would put it."""
        back_before = round(-glyph.right * THOUSANDTHS)
        back_after = round((self._font.width_of(glyph.number) - glyph.advance) * THOUSANDTHS) - back_before
        moved = f" {back_before or ''}<{self._code_for(glyph.number, glyph.letters)}>{back_after or ''}"
        return f"] TJ {glyph.up * size:.2f} Ts [{moved}] TJ 0 Ts [" if glyph.up else moved

    def operators_for(self, text: Text, rgb: str) -> str:
        if text.glyphs:
            showing = f"[{''.join(map(self._moved, text.glyphs, repeat(text.size)))}] TJ"
        else:
            showing = f"<{text.text.translate(self)}> Tj"
        if text.tracking:
            showing = f"{text.tracking:.3g} Tc {showing} 0 Tc"
        place = f"{text.x:.2f} {-text.baseline:.2f} Td"
        operators = f"BT {rgb} rg /F{self._number} {text.size:g} Tf {place} {showing} ET"
        if not text.text.isascii() and INDIC.search(text.text):
            # Its glyphs are out of their letters' order, so say what those are, for searching and copying.
            # Readers turn right-to-left text round, so there the same would spoil a search.
            return f"/Span <</ActualText <feff{text.text.encode('utf-16-be').hex()}>>> BDC {operators} EMC"
        return operators

    def add_to(self, pdf: PdfFile) -> str:
        """Its entry among the file's fonts, once all of its text is written."""
        font, glyphs = self._font, [glyph for glyph, _ in self._codes]
        name = f"/AAAAA{chr(ord('A') + self._number)}+{font.name}"  # six capitals mark a subset
        content, new_numbers = font.cut_down_to(glyphs)
        left, bottom, right, top, ascent, descent = (round(ems * THOUSANDTHS) for ems in font.extents)
        descriptor = pdf.add_object(
            f"/Type /FontDescriptor /FontName {name} /Flags 4 /FontBBox [{left} {bottom} {right} {top}] "
            f"/Ascent {ascent} /Descent {descent} /CapHeight {ascent} /ItalicAngle 0 /StemV 80 "
            f"/FontFile2 {pdf.add_stream(content, Length1=len(content))}"
        )
        widths = " ".join(f"{font.width_of(glyph) * THOUSANDTHS:g}" for glyph in glyphs)
        outlines = pdf.add_object(
            f"/Type /Font /Subtype /CIDFontType2 /BaseFont {name} /FontDescriptor {descriptor.reference} "
            f"/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /W [0 [{widths}]] "
            f"/CIDToGIDMap {pdf.add_stream(b''.join(number.to_bytes(2) for number in new_numbers))}"
        )
        meanings = "\n".join(
            f"1 beginbfchar <{code}> <{letters.encode('utf-16-be').hex()}> endbfchar"
            for (_, letters), code in self._codes.items()
        )
        whole = pdf.add_object(
            f"/Type /Font /Subtype /Type0 /BaseFont {name} /DescendantFonts [{outlines.reference}] "
            f"/Encoding /Identity-H /ToUnicode {pdf.add_stream(MAP_OF_LETTERS.format(meanings).encode())}"
        )
        return f"/F{self._number} {whole.reference}"
