from dataclasses import replace

from paper_checks import (
    cards_of,
    words_on,
)

import cardgen


def test_chinese_and_japanese_break_between_letters_but_not_before_a_stop():
    party = replace(
        cardgen.roll(1, seed=1), characters=(cardgen.Character(name="田中", notes="地図を持つ。" * 15),)
    )
    lines = [line for line in words_on(*cards_of(party)[0]).split() if "地" in line or "。" in line]
    assert len(lines) > 2 and "".join(lines) == "地図を持つ。" * 15
    assert not any(line.startswith("。") for line in lines)
