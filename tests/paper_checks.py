"""Measuring what is on a card, as placed marks and in a finished PDF."""

import io
import re
from collections import Counter
from functools import wraps
from itertools import combinations
from pathlib import Path

import pypdf

from cardgen.core.arguments import print_choices_from
from cardgen.core.print_job import JobWriter
from cardgen.core.print_party import options_for
from cardgen.core.seats import choose_by_name
from cardgen.files.disk import Disk
from cardgen.paper.pages.page_maker import PageMaker
from cardgen.paper.typeset.elements import Emblem, Picture, Placed, Shape, Text
from cardgen.reading.node import Source
from cardgen.words.language import language_with_code
from cardgen.words.speaking import speaking

ROOT = Path(__file__).parents[1]
SAMPLES, DATA = ROOT / "samples", ROOT / "tests" / "data"
GAMES = ("classic", "cepheus", "roll-under", "saves")


def is_tick_box(shape):
    """A portrait's frame is square too, but larger."""
    return shape.width == shape.height < 30


def boxes_in(group, x=0.0, y=0.0):
    """Each text, tick box, picture and emblem, with its left, top, right and bottom."""
    for mark in group.elements:
        if isinstance(mark, Placed):
            yield from boxes_in(mark.group, x + mark.x, y + mark.y)
        elif isinstance(mark, Text) and mark.text.strip():
            left, baseline = x + mark.x, y + mark.baseline
            yield mark, (left, baseline - 0.72 * mark.size, left + mark.width, baseline + 0.16 * mark.size)
        elif isinstance(mark, Shape) and is_tick_box(mark):
            yield mark, (x + mark.x, y + mark.y, x + mark.x + mark.width, y + mark.y + mark.height)
        elif isinstance(mark, Picture):
            yield mark, (x, y, x + mark.width, y + mark.height)
        elif isinstance(mark, Emblem):
            yield mark, (x, y, x + mark.side, y + mark.side)


def overlap(one, other):
    return (
        min(one[2], other[2]) - max(one[0], other[0]) > 0.3
        and min(one[3], other[3]) - max(one[1], other[1]) > 0.3
    )


def words_on(*faces):
    texts = (mark.text for face in faces if face for mark, _ in boxes_in(face) if isinstance(mark, Text))
    return " ".join(" ".join(texts).split())


def assert_fits(face, floor=7, margin=12):
    marks = list(boxes_in(face))
    for mark, (left, top, right, bottom) in marks:
        assert min(left, top, face.width - right, face.height - bottom) >= margin, mark
        assert not isinstance(mark, Text) or mark.size >= floor, mark
    for (one, box), (other, other_box) in combinations(marks, 2):
        assert not overlap(box, other_box), (one, other)


def assert_holds(words, character):
    """Every word of a character is there. One that had to be broken is counted by its letters."""
    own = [character.name, character.profession, character.notes, *character.skills, *character.gear]
    own = " ".join([*own, *character.traits, *character.details, *character.details.values()])
    own, words = own.replace("’", "'").lower(), words.replace("’", "'").lower()
    assert [
        word for word in re.split(r"[\s/\u2e80-\u9fff-]+", own) if len(word) < 14 and word not in words
    ] == []
    assert not Counter("".join(own.split())) - Counter(words)


def job_for(party, **flags):
    caller = Source(files=Disk())
    options = options_for(party, print_choices_from(flags, caller), caller.report)
    caller.report.stop_if_wrong()
    job = JobWriter(party, options).write_job(choose_by_name(party, ()), options)
    return job, PageMaker(job, options, caller.report)


def in_the_partys_language(measure):
    @wraps(measure)
    def measure_in_it(party, **flags):
        with speaking(language_with_code(party.language)):
            return measure(party, **flags)

    return measure_in_it


@in_the_partys_language
def cards_of(party, **flags):
    """For each character, and then a blank, the faces of its cards."""
    job, maker = job_for(party, parts="cards", blanks=1, **flags)
    deck = [list(maker.fit_cards([card])) for card in job.cards]
    return [[face for sides in cards for face in (sides.front, sides.back) if face] for cards in deck]


def sheets_of(party, **flags):
    return pages_of(party, parts="sheet", **flags)


def pdf_text(path):
    pages = pypdf.PdfReader(io.BytesIO(Path(path).read_bytes())).pages
    return [" ".join(page.extract_text().split()) for page in pages]


@in_the_partys_language
def pages_of(party, **flags):
    """The content of each page of a run."""
    return [page.content for page in job_for(party, **flags)[1].make_pages()]


def word_count(*faces):
    """Of words and numbers."""
    return sum(any(map(str.isalnum, word)) for word in words_on(*faces).split())


def smallest_type_on(*faces):
    return min(mark.size for face in faces for mark, _ in boxes_in(face) if isinstance(mark, Text))
