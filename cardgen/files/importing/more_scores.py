"""Scores that are more than the six, or fewer. None is dropped, and nobody is left out for one."""

import re
from collections.abc import Collection, Iterable

from cardgen.files.importing.word_kinds import VOCABULARY
from cardgen.files.own.characters.labels import key_for_label
from cardgen.files.own.characters.markers import signs_for
from cardgen.files.own.characters.withholding import with_marking_comment
from cardgen.files.own.documents import Record, labelled
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys.scores import SCORE_NAME, read_characteristic
from cardgen.model.upp import SIX_KEYS, UPP_DIGITS, read_upp, write_upp
from cardgen.reading.node import Node
from cardgen.words.problems import Mistake
from cardgen.words.terms import id_of_score
from cardgen.words.voice import Complaint

SCORE_IN_DIGITS = r"[-+−]?\d{1,2}(?![\w-])(?:[.,]0+|.{0,12})"
VALUE_OF_A_SCORE = re.compile(rf"(?s){SCORE_IN_DIGITS}|[A-Ha-h](?: ?\(.{{1,4}}\))?|\d\.\d+E\+0\d")
GAIN_IN_A_SCORE = re.compile(rf"[-+]\d+ (?:{SCORE_NAME})|(?:{SCORE_NAME}) ?[-+]\d+")
MORE_KINDS = ("psionic_scores", "social_scores", "other_scores")


def key_of_score(label: str) -> str:
    """One of the six keys, or the kind of a further score; or else nothing."""
    if key_for_label(label) in SIX_KEYS:
        return key_for_label(label)
    if id_of_score(label).lower() in SIX_KEYS:  # such as "Status", which is also a label of ours
        return id_of_score(label).lower()
    return next((kind for kind in MORE_KINDS if VOCABULARY.is_one_of(label, kind)), "")


def is_a_score(label: str) -> bool:
    """Whether a label names any score."""
    return bool(key_of_score(label))


def has_a_label_of_scores(labels: Iterable[str]) -> bool:
    """Whether any of these labels is a UPP's, or the first of the six."""
    return any(key_for_label(label) in ("upp", "str") for label in labels)


def is_value_of_a_score(one: Node) -> bool:
    """Prose under "education" is not."""
    return isinstance(one.value, str) and bool(VALUE_OF_A_SCORE.fullmatch(one.value.strip()))


def settle_scores(record: Record, ability_keys: Collection[str], is_ours: bool = False) -> None:
    """PSI joins the UPP, and CHA or RES stands in for a missing SOC. What makes no UPP becomes details."""
    scores = [one for one in record.fields if is_a_score(one.key) and is_value_of_a_score(one)]
    named_firmly = {key_for_label(one.key) for one in scores}
    scores = [
        one for one in scores if key_for_label(one.key) != "kind" or key_of_score(one.key) not in named_firmly
    ]
    scores = [_labelled_plainly(one, scores, record) for one in scores]
    by_key = {key_of_score(one.key): one for one in reversed(scores)}
    upp = next((one for one in record.fields if key_for_label(one.key) == "upp" and one.value), None)
    if upp is None and "soc" not in by_key and "social_scores" in by_key:
        stand_in = by_key["soc"] = by_key.pop("social_scores")
        _replace_field(record, stand_in, labelled("soc", stand_in))
        notice = Complaint("score_in_place_of_soc", score=stand_in.key.upper())
        record.notices.append((stand_in.place, notice))
        scores.remove(stand_in)
    six = [one for one in scores if key_of_score(one.key) in SIX_KEYS]
    missing = [key.upper() for key in SIX_KEYS if key not in by_key]
    as_details = [one for one in scores if one not in six and one.key.lower() not in ability_keys]
    if upp and not missing and not is_ours and _disagree(upp, by_key):
        _leave_both_for_the_referee(record, upp, [by_key[key] for key in SIX_KEYS])
        return
    psi = by_key.get("psionic_scores")
    if psi and (upp or not missing) and not _is_marked(psi) and _add_psionic_digit(record, by_key, upp):
        as_details.remove(psi)
    if six and missing and upp:
        record.fields = [one for one in record.fields if one not in six]
        record.left_out += six
    elif six and missing and not ability_keys:
        as_details = six + as_details
        record.doubts.append((six[0].place, Complaint("scores_as_details", missing=missing)))
    for one in as_details:
        label = one.key.upper() if len(one.key) <= 3 else one.key
        _replace_field(record, one, labelled("details", one, {label: one}))


def _labelled_plainly(score: Node, scores: list[Node], record: Record) -> Node:
    """A name with two meanings is one of the six, unless that one is there already: RES may be Resolve."""
    key = key_of_score(score.key)
    is_taken = any(one is not score and key_of_score(one.key) == key for one in scores)
    if is_taken and key in SIX_KEYS and VOCABULARY.is_one_of(score.key, "social_scores"):
        plain = labelled("Resolve", score)
    elif key in SIX_KEYS and key_for_label(score.key) != key:
        plain = labelled(key, score)
    else:
        return score
    _replace_field(record, score, plain)
    return plain


def _disagree(upp: Node, by_key: dict[str, Node]) -> bool:
    """A slip in either is told when it is read."""
    try:
        return not read_upp(upp.text, False).startswith(
            write_upp(_number_in(by_key[key]) for key in SIX_KEYS)
        )
    except Mistake:
        return False


def _leave_both_for_the_referee(record: Record, upp: Node, six: list[Node]) -> None:
    first, second = (
        f"UPP {upp.text}",
        " ".join(f"{key.upper()} {one.text}" for key, one in zip(SIX_KEYS, six, strict=True)),
    )
    record.fields = [one for one in record.fields if one is not upp and one not in six]
    record.fields += [labelled("secret", upp, first), labelled("secret", six[0], second)]
    record.doubts.append((upp.place, Complaint("two_values", subject="upp", first=first, second=second)))


def _is_marked(score: Node) -> bool:
    """As a detail it can be withheld alone, which a digit of the UPP cannot."""
    details = CHARACTER_KEYS["details"]
    return any(signs_for([with_marking_comment(score, details).text], details))


def _add_psionic_digit(record: Record, by_key: dict[str, Node], upp: Node | None) -> bool:
    """Whether that could be done. A score of 0 needs no digit."""
    psi = by_key["psionic_scores"]
    try:
        value = _number_in(psi)
        six = str(upp.value).strip() if upp else write_upp(_number_in(by_key[key]) for key in SIX_KEYS)
    except Mistake:
        return False
    if value and not re.fullmatch(rf"\w{{6}}(?:-{UPP_DIGITS[value]})?", six):
        return False
    record.fields = [one for one in record.fields if one is not psi and (one is not upp or not value)]
    if value:
        record.fields.append(labelled("upp", psi, f"{six[:6]}-{UPP_DIGITS[value]}"))
    return True


def _number_in(score: Node) -> int:
    return max(0, read_characteristic(score.with_value(re.split(r"[ (\[/]", str(score.value).strip())[0])))


def _replace_field(record: Record, old: Node, new: Node) -> None:
    record.fields = [new if one is old else one for one in record.fields]
