import csv
import io
import json

import pytest
from paper_checks import cards_of, sheets_of, words_on

import cardgen

MARKED_THROUGH_MARKUP = [
    *("**GM**: mole", "**GM** only: mole", "**Secret** - mole", "_Secret_: mole", "__GM only:__ mole"),
    *("`GM`: mole", "<b>Secret</b>: mole", "<b>GM:</b> mole", "[b]GM[/b]: mole", "GM&nbsp;only mole"),
]
MARKED_OVER_LINES = ["> GM: mole", "## Secret\nmole", "**GM**\nmole", "GM\nonly mole", "[!secret]\nmole"]


def party_with(form, **keys):
    keys = {"name": "Ann", "upp": "777777"} | keys
    if form != "csv":
        return cardgen.loads(json.dumps([keys]), form)
    table = io.StringIO()
    csv.writer(table).writerows([keys, keys.values()])
    return cardgen.loads(table.getvalue(), form)


@pytest.mark.parametrize("form", ["yaml", "json", "csv"])
@pytest.mark.parametrize("marked", MARKED_THROUGH_MARKUP + MARKED_OVER_LINES)
def test_a_marker_is_found_through_its_markup(marked, form):
    party = party_with(form, notes=f"A <i>very</i> **kind** soul.\n{marked}")
    [ann], [warning] = party.characters, party.warnings
    assert (ann.notes, ann.secret) == ("A <i>very</i> **kind** soul.", marked)
    assert "kept as the secret" in warning


@pytest.mark.parametrize("key", ["gear", "traits", "history"])
@pytest.mark.parametrize("marked", MARKED_THROUGH_MARKUP)
def test_so_it_is_in_a_list(marked, key):
    [ann] = party_with("json", **{key: ["Rope", marked]}).characters
    assert (getattr(ann, key), ann.secret) == (("Rope",), marked)


def test_a_bold_heading_in_a_list_covers_the_entries_below_it():
    [ann] = party_with("json", gear=["Rope", "**GM only:**", "Bug"]).characters
    assert (ann.gear, ann.secret) == (("Rope",), "**GM only:**\nBug")


def test_the_secret_starts_at_the_first_marker_of_either_kind():
    [ann] = party_with("json", notes="Kind. **GM**: mole. Secret: rich").characters
    assert (ann.notes, ann.secret) == ("Kind.", "**GM**: mole. Secret: rich")


@pytest.mark.parametrize(
    "notes",
    [
        "You have one <i>secret</i>: you cannot swim.",
        "Ask the **GM** what you know.",
        "Good shot. **DM**: +1 to hit.",
        "Ask the referee\nOnly he knows.",
        "Keeps a\nsecret\nwell.",
    ],
)
def test_markup_or_a_new_line_makes_no_marker_of_other_words(notes):
    party = party_with("json", notes=notes)
    assert (party.characters[0].notes, party.warnings) == (notes, ())


@pytest.mark.parametrize("key", ["notes", "goal", "profession", "gear", "traits"])
@pytest.mark.parametrize("hidden", ["<!-- a mole, paid -->", "%%a mole%%", "||a mole||", ">!a mole!<"])
def test_a_comment_in_a_value_stays_text_with_a_notice(read, hidden, key):
    [ann], notice = read(json.dumps([{"name": "Ann", key: f"Rope {hidden}"}]), flags="--strict")
    assert "a mole" in str(ann[key]) and "secret" not in ann
    assert f'"{hidden}" in {key} will print on the card' in notice


@pytest.mark.parametrize(
    ("text", "message"),
    [("**GM**: forged", '"GM:" would print on "Map"'), ("||forged||", '"||forged||" will print on "Map"')],
)
def test_a_handout_that_would_give_something_away_is_pointed_out(read, text, message):
    party = {"characters": [{"name": "Ann"}], "handouts": [{"title": "Map", "text": f"Old. {text}"}]}
    assert message in read(json.dumps(party))[1]


@pytest.mark.parametrize(
    ("details", "message"),
    [
        ({"GM": "forged"}, '"GM:" would print on "Map"'),
        ({"Maker": "GM only: forged"}, '"GM only" would print on "Map"'),
        ({"Maker": "**GM**: forged"}, '"GM:" would print on "Map"'),
        ({"Maker": "||forged||"}, '"||forged||" will print on "Map"'),
    ],
)
def test_a_handouts_details_are_checked_in_both_label_and_value(read, details, message):
    party = {"characters": [{"name": "Ann"}], "handouts": [{"title": "Map", "details": details}]}
    assert message in read(json.dumps(party))[1]


@pytest.mark.parametrize("marked", ["GM: mole", "**GM**: mole"])
def test_a_marker_may_open_the_value_of_a_detail(marked):
    [ann] = party_with("json", details={"Hair": "Red", "Eyes": marked}).characters
    assert (ann.details, ann.secret) == ({"Hair": "Red"}, f"Eyes: {marked}")


@pytest.mark.parametrize("details", [{"Classification": "Secret"}, {"Wounded": "DM: -1"}])
def test_a_detail_that_only_looks_marked_is_left_alone(read, details):
    party = {
        "characters": [{"name": "Ann", "details": details}],
        "handouts": [{"title": "Map", "details": details}],
    }
    assert read(json.dumps(party)) == (party["characters"], "")


@pytest.mark.parametrize("key", ["gender", "pronouns", "player"])
def test_a_marker_in_a_small_key_is_found(key):
    party = party_with("json", **{key: "female (GM only: a clone)"})
    [ann], [warning] = party.characters, party.warnings
    assert (getattr(ann, key), ann.secret) == ("female", "(GM only: a clone)")
    assert f'"GM only" in {key} would print on the card' in warning


@pytest.mark.parametrize(
    ("notes", "on_card"),
    [
        ("She is the mole (GM only)", ""),
        ("Kind. She is the mole, don't tell players", "Kind."),
        ("Kind. She is the mole - GM only. Loves cats.", "Kind."),
        ("Kind. She is the mole. Do not tell the players yet!", "Kind."),
        ("Kind. GM only. She is the mole.", "Kind."),
        ("Kind. She is the mole (secret). Rich.", "Kind."),
        ("Kind. She is the mole. [**GM**]", "Kind."),
        ("Kind. (GM only) She is the mole.", "Kind."),
        ("Kind.\n(GM only)\nShe is the mole.", "Kind."),
    ],
)
def test_a_marker_that_nothing_follows_covers_its_sentence(notes, on_card):
    [ann] = party_with("json", notes=notes).characters
    assert (ann.notes, ann.secret) == (on_card, notes.removeprefix(on_card).strip())


@pytest.mark.parametrize(
    "text",
    [
        "- {name: Ann, player: Sam (GM), gender: secret}",
        "title: The Referee's Secret\nevent: 'Table 4, GM: Sam'\ncharacters: [Ann]",
        "handouts: [{title: 'TOP SECRET: AURORA', subtitle: Secret, text: 'Secret: the code is 7.'}]",
    ],
)
def test_words_that_only_look_like_markers_stay_and_pass_strict(text):
    party = cardgen.loads(text)
    on_cards = words_on(*cards_of(party)[0])
    assert party.warnings == ()
    for typed in ("Sam (GM)", "secret", "GM: Sam", "TOP SECRET: AURORA", "Secret: the code is 7."):
        assert (typed in on_cards) == (typed in text)


def test_marked_text_in_a_handout_goes_to_the_sheet_under_its_title():
    party = cardgen.loads("""handouts:
      - title: "Old map (GM only: a fake)"
        subtitle: "Torn. GM: burnt"
        text:
          - An island.
          - "GM only: it sank"
      - {title: "GM only: the real map", text: Go north., details: {Trap: A pit}}""")
    [card], _ = cards_of(party)
    assert words_on(card) == "Old map Torn. An island."
    assert (
        "Old map: (GM only: a fake) GM: burnt GM only: it sank GM only: the real map: Go north. Trap: A pit"
    ) in words_on(*sheets_of(party))
    assert len(party.warnings) == 4 and "gets no card" in party.warnings[-1]
    assert cardgen.loads(cardgen.dumps(party)).handouts == party.handouts


def test_marked_text_in_the_title_is_on_the_referees_pages_alone():
    party = cardgen.loads("title: 'Night run (GM only: a trap)'\ncharacters: [Ann]")
    assert "Night run" in words_on(*cards_of(party)[0]) and "trap" not in words_on(*cards_of(party)[0])
    assert "a trap" in words_on(*sheets_of(party)) and "would print on every card" in party.warnings[0]


@pytest.mark.parametrize(("aside", "notices"), [("she doesn’t know", 1), ("she doesn’t know why", 0)])
def test_an_aside_that_the_character_does_not_know_gets_a_notice(aside, notices):
    party = cardgen.loads(f"- {{name: Ann, upp: 777777, gear: ['Locket (a tracker, {aside})']}}")
    assert sum("will print on the card" in warning for warning in party.warnings) == notices
