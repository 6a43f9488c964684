"""Fields over a page's boxes and lines, to fill in on a screen. Empty, they print nothing."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from cardgen.typeset.elements import Group, Placed, Shape

HEIGHT_OF_WRITING = 13
DROP_BELOW_THE_LINE = 1.5
PRINTS = 4  # a flag of an annotation
CENTRED = 1
CROSS = b"q 0 G 1.4 w 1 J 2 2 m 8 8 l 2 8 m 8 2 l S Q"  # in a box of 10 by 10
# Viewers have this font built in, so whatever is typed can be shown.
TYPING_FONT = {"/Type": "/Font", "/Subtype": "/Type1"}
TYPING_FONT |= {"/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}


class FormField(NamedTuple):
    """One field. Its corners count from the page's bottom left, as a PDF's do."""

    page_index: int
    kind: str  # as in `Shape.field`
    corners: tuple[float, float, float, float]


def fields_on(content: Group, page_index: int) -> Iterator[FormField]:
    for shape, left, top in _shapes_to_fill(content, 0, 0):
        bottom = content.height - top - shape.height
        height = shape.height
        if shape.field == "line":
            bottom, height = bottom - DROP_BELOW_THE_LINE, HEIGHT_OF_WRITING
        yield FormField(page_index, shape.field, (left, bottom, left + shape.width, bottom + height))


def _shapes_to_fill(group: Group, x: float, y: float) -> Iterator[tuple[Shape, float, float]]:
    for element in group.elements:
        if isinstance(element, Placed):
            yield from _shapes_to_fill(element.group, x + element.x, y + element.y)
        elif isinstance(element, Shape) and element.field:
            yield element, x + element.x, y + element.y


def add_form_fields(writer: Any, fields: Sequence[FormField], pdf: bytes) -> None:
    """To a pypdf writer. Fields of one name share a value, so these are named after the PDF's content."""
    marks = {"/Yes": _drawing(CROSS, writer), "/Off": _drawing(b"", writer)}
    prefix = f"{crc32(pdf):08x}"
    widgets = []
    for number, field in enumerate(fields, 1):
        widget = {"/Type": "/Annot", "/Subtype": "/Widget", "/F": PRINTS, "/Rect": list(field.corners)}
        widget["/T"] = f"{field.kind} {number} of {prefix}"
        if field.kind == "tick":
            widget |= {"/FT": "/Btn", "/V": "/Off", "/AS": "/Off", "/AP": {"/N": marks}}
        elif field.kind == "box":
            widget |= {"/FT": "/Tx", "/DA": "0 g /Helv 0 Tf", "/Q": CENTRED}
        else:
            widget |= {"/FT": "/Tx", "/DA": "0 g /Helv 9 Tf"}
        widgets.append(writer.add_annotation(field.page_index, _as_pdf_object(widget)).indirect_reference)
    form = {"/Fields": widgets, "/DA": "0 g /Helv 9 Tf", "/DR": {"/Font": {"/Helv": TYPING_FONT}}}
    writer.root_object[_as_pdf_object("/AcroForm")] = _as_pdf_object(form)


def _drawing(operators: bytes, writer: Any) -> Any:
    from pypdf.generic import DecodedStreamObject

    stream = DecodedStreamObject()
    stream.set_data(operators)
    stream.update(_as_pdf_object({"/Type": "/XObject", "/Subtype": "/Form", "/BBox": [0, 0, 10, 10]}))
    stream.indirect_reference = None  # so that its clone is an object of its own, as a stream must be
    return stream.clone(writer).indirect_reference


def _as_pdf_object(value: Any) -> Any:
    """A text that starts with a slash is a name."""
    from pypdf import generic

    if isinstance(value, dict):
        return generic.DictionaryObject({_as_pdf_object(key): _as_pdf_object(value[key]) for key in value})
    if isinstance(value, list):
        return generic.ArrayObject(map(_as_pdf_object, value))
    if isinstance(value, str):
        return generic.NameObject(value) if value.startswith("/") else generic.TextStringObject(value)
    if isinstance(value, float):
        return generic.FloatObject(round(value, 2))
    return generic.NumberObject(value) if isinstance(value, int) else value
