"""Reading a party's handouts."""

from dataclasses import replace

from cardgen import limits, pictures
from cardgen.model.keys.readers import Customs
from cardgen.model.party import HANDOUT_KEYS, Handout
from cardgen.party_file.characters.markers import comments_in, part_at_markers
from cardgen.problems import Mistake
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import Leniency, Readers, read_record, unread_keys_in

HANDOUT_READERS: Readers = {name: key.reader_under(Customs()) for name, key in HANDOUT_KEYS.items()}
HANDOUT_SYNONYMS = {"name": "title", "notes": "text", "description": "text"}
HANDOUT_SYNONYMS |= {"portrait": "picture", "image": "picture"}


def read_handouts(node: Node) -> tuple[Handout, ...]:
    if isinstance(node.value, str):
        raise Mistake("handouts_not_a_list")
    if isinstance(node.value, dict):
        node = node.with_value(fields.entries_by_name(node, "title") or [node])
    return fields.list_of(_read_handout, limits.CHARACTERS)(node)


def _read_handout(node: Node) -> Handout:
    if isinstance(node.value, str):
        raise Mistake("text_for_a_handout", typed=node.value)
    handout = Handout(
        **read_record(node, HANDOUT_READERS, HANDOUT_SYNONYMS, Leniency(firm=())),
        place=node.place,
        unread_keys=unread_keys_in(node, (*HANDOUT_READERS, *HANDOUT_SYNONYMS)),
    )
    if not handout.title:
        raise Mistake("handout_without_a_title")
    _tell_of_hidden_words(handout, node)
    if not handout.picture:
        return handout
    picture = pictures.open_picture(handout.picture, node.source.files)
    return replace(handout, picture_width_over_height=picture.width / picture.height)


def _tell_of_hidden_words(handout: Handout, node: Node) -> None:
    """The handout stays as it was typed. Its card is cut at any marker when it is printed."""
    report = node.source.report
    on_card, marked = part_at_markers(handout, HANDOUT_KEYS)
    for key, marker, _ in marked:
        with report.about_key(key):
            if key == "title" and not on_card.title:
                node.warn("handout_all_marked", title=handout.title)
            else:
                node.warn("marker_on_a_handout", marker=marker, title=handout.title)
    for hidden in comments_in(on_card, HANDOUT_KEYS).values():
        report.give_notice(node.place, "comment_on_a_handout", hidden=hidden, title=handout.title)
