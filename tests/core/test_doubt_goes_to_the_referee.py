"""A word is planted beside each sign of privacy, in each key that a player may read, in each format."""

import csv
import html
import io
import json
import re
from itertools import product

import pypdfium2
import pytest
import yaml
from paper_checks import GAMES

import cardgen
from cardgen.core.audiences import party_for_players
from cardgen.core.seats import choose_by_name
from cardgen.model.audience import EVERYONE, PLAYER
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys import kinds
from cardgen.words.language_files import language_codes

TO_THE_REFEREE = [
    "(GM only)",
    "[not for the players]",
    "Don't tell the players.",
    "Note to GM:",
    "#gm",
    "(she doesn't know)",
]
# Each language's own, for the referee and then for a secret.
IN_OTHER_LANGUAGES = {
    "de": (
        ["Nur für den Spielleiter:", "(nur SL)", "[nicht für die Spieler]", "(SL: x)", "(sie weiß es nicht)"],
        ["(Geheimnis: x)", "[geheim]"],
    ),
    "fr": (
        [
            "Réservé au MJ :",
            "(MJ uniquement)",
            "Ne pas montrer aux joueurs.",
            "(MJ : x)",
            "(elle ne le sait pas)",
        ],
        ["(secret : x)", "[confidentiel]"],
    ),
    "es": (
        [
            "Solo para el DJ:",
            "(sólo árbitro)",
            "No se lo digas a los jugadores.",
            "(Máster: x)",
            "(ella no lo sabe)",
        ],
        ["(secreto: x)", "[alto secreto]"],
    ),
}
LABELS_OF_THE_REFEREE = ["(GM: x)", "(**Referee**: x)"]
SECRETS = ["(secret: x)", "[Spoiler]"]
COMMENTS = ["<!-- x -->", "%%x%%", "||x||", ">!x!<", "[private]x[/private]", "[spoiler]x[/spoiler]", "~~x~~"]
COMMENTS += ["<span hidden>x</span>", '<span style="display:none">x</span>']
# The manual's table of which signs count in which key.
SIGNS = {
    "goal": TO_THE_REFEREE + COMMENTS + LABELS_OF_THE_REFEREE,
    "other": TO_THE_REFEREE + COMMENTS + LABELS_OF_THE_REFEREE + SECRETS,
    "handout": TO_THE_REFEREE + COMMENTS + LABELS_OF_THE_REFEREE,
    "occasion": TO_THE_REFEREE + COMMENTS + SECRETS,
}
KEYS_OF_WORDS = [
    name
    for name, key in CHARACTER_KEYS.items()
    if PLAYER.may_read(key.audience)
    and key.kind not in (kinds.NUMBER, kinds.CODE, kinds.YES_OR_NO, kinds.PICTURE, kinds.ABILITIES)
]
FORMS = ("yaml", "json", "csv", "text", "markdown", "markdown table", "html", "html table")


def planted(sign):
    """Before it, after it, between two of them, and where it has room, inside it."""
    texts = [f"{sign} Zqa", f"Zqa {sign}", f"Zqa {sign} Zqb"]
    with_it_inside = re.sub(r"\bx\b", "Zqa", sign)
    return texts if with_it_inside == sign else [*texts, with_it_inside]


def as_a_value(key, text):
    return {"skills": f"{text}-2", "details": f"Home: {text}"}.get(key, text)


def file_of(form, people):
    labels = {key: key.replace("_", " ").capitalize() for key in people[0]} | {"upp": "UPP"}
    rows = [[*labels.values()], *([*one.values()] for one in people)]
    lines = [[f"{labels[key]}: {text}" for key, text in one.items()] for one in people]
    if form in ("yaml", "json"):
        return yaml.safe_dump(people, sort_keys=False) if form == "yaml" else json.dumps(people)
    if form == "csv":
        table = io.StringIO()
        csv.writer(table).writerows(rows)
        return table.getvalue()
    if form == "text":
        return "\n\n".join("\n".join(one) for one in lines)
    if form == "markdown":
        return "\n\n".join("\n".join(f"- **{line.replace(':', ':**', 1)}" for line in one) for one in lines)
    if form == "markdown table":
        return "".join(f"| {' | '.join(row)} |\n" for row in (rows[0], ["---"] * len(labels), *rows[1:]))

    def in_html(text):
        return text if "<!--" in text or "<span" in text else html.escape(text)

    if form == "html":
        return "".join(f"<p>{'<br>'.join(map(in_html, one))}" for one in lines)
    return "<table>" + "".join("<tr>" + "".join(f"<td>{in_html(cell)}" for cell in row) for row in rows)


def party_of(form, key, texts):
    people = [
        {"name": f"Ann{'a' * seat} Lee", "upp": "777777"} | {key: text} for seat, text in enumerate(texts)
    ]
    return cardgen.loads(file_of(form, people), form.split()[0])


def for_the_players(party):
    """All that any player's piece or file is made from."""
    return cardgen.dumps(party_for_players(party, choose_by_name(party, ()), PLAYER), "json")


def text_in(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(page.get_textpage().get_text_range() for page in pdf)


def signs_in(language, key):
    is_for_everyone = CHARACTER_KEYS[key].audience is EVERYONE
    if language == "en":
        return SIGNS["other" if is_for_everyone else "goal"]
    to_the_referee, secrets = IN_OTHER_LANGUAGES[language]
    return to_the_referee + secrets * is_for_everyone


@pytest.mark.parametrize(("form", "key", "language"), list(product(FORMS, KEYS_OF_WORDS, language_codes())))
def test_no_player_is_given_the_word_and_the_referee_is(form, key, language):
    signs = signs_in(language, key)
    for sign in signs:
        if form == "markdown table" and "|" in sign:
            continue  # there a bar parts two cells
        texts = [as_a_value(key, text) for text in planted(sign)]
        party = party_of(form, key, texts)
        assert "Zq" not in for_the_players(party), sign
        everyone = (*party.characters, *party.npcs)
        assert str(everyone).count("Zq") >= "".join(texts).count("Zq"), sign
        assert len(everyone) == len(texts), sign


@pytest.mark.parametrize(
    ("form", "language"), [*product(FORMS, ["en"]), *product(["text"], IN_OTHER_LANGUAGES)]
)
def test_so_it_is_on_paper(form, language, tmp_path):
    texts = [text for sign in signs_in(language, "goal")[::3] for text in planted(sign)]
    for key in ("notes", "gear", "goal"):
        cardgen.render(
            party_of(form, key, texts),
            "p.pdf",
            language=language,
            split=True,
            attach=True,
            parts="all",
            backs="fold",
        )
        for path in tmp_path.glob("p-ann*.pdf"):
            assert "Zq" not in text_in(path) + cardgen.dumps(cardgen.load(path))
        assert text_in("p-referee.pdf").count("Zq") == "".join(texts).count("Zq")


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("key", ["title", "subtitle", "text", "details"])
def test_a_handout_keeps_it_from_its_card(key, language):
    signs = SIGNS["handout"] if language == "en" else IN_OTHER_LANGUAGES[language][0]
    texts = [as_a_value(key, text) for sign in signs for text in planted(sign)]
    party = cardgen.loads(
        json.dumps({"characters": ["Ann"], "handouts": [{"title": "Map", key: one} for one in texts]})
    )
    assert "Zq" not in text_in(cardgen.render_bytes(party, parts="cards")) + for_the_players(party)
    assert text_in(cardgen.render_bytes(party, parts="sheet")).count("Zq") == "".join(texts).count("Zq")


@pytest.mark.parametrize("key", ["title", "event"])
def test_a_title_or_an_event_keeps_it_from_every_card(key):
    for text in [text for sign in SIGNS["occasion"] for text in planted(sign)]:
        party = cardgen.loads(json.dumps({key: text, "characters": ["Ann"]}))
        assert "Zq" not in text_in(cardgen.render_bytes(party, parts="cards,tents")) + for_the_players(party)
        assert "Zq" in text_in(cardgen.render_bytes(party, parts="sheet"))


@pytest.mark.parametrize(
    ("form", "key"),
    list(product(FORMS, ["name", "profession", "notes", "goal", "gear", "skills", "details"])),
)
def test_double_backticks_print_a_value_as_it_stands_and_it_stays_so(form, key):
    texts = [as_a_value(key, f"Zqa {sign}") for sign in ("(GM only)", "%%x%%", "(secret: x)")]
    party = party_of(form, key, [f"``{text}``" for text in texts])
    as_text = CHARACTER_KEYS[key].kind.as_text
    assert [as_text(getattr(one, key)).replace('"', "") for one in party.characters] == texts
    assert party.warnings == ()
    for other_form in ("yaml", "json", "csv", "text"):
        assert cardgen.loads(cardgen.dumps(party, other_form), other_form).characters == party.characters


def test_they_do_so_for_one_entry_a_handout_and_a_title():
    party = cardgen.loads("""
        title: "``Run (GM only)``"
        characters:
          - {name: Ann, gear: "Rope, ``Map (secret)``, Bug (secret)", details: {True name: "``Bo``"}}
        handouts: [{title: Memo, text: "``GM only: burn this``"}]""")
    for one in (party, cardgen.loads(for_the_players(party))):
        on_cards = text_in(cardgen.render_bytes(one, parts="cards"))
        assert all(
            words in on_cards for words in ("Run (GM only)", "Map (secret)", "Bo", "GM only: burn this")
        )
        assert (
            "`" not in on_cards + text_in(cardgen.render_bytes(one, parts="sheet")) and "Bug" not in on_cards
        )


@pytest.mark.parametrize(
    ("key", "text"), [("goal", "Secret: find Bo."), ("bonds", "Bo is your son (secret).")]
)
@pytest.mark.parametrize("form", FORMS)
def test_what_one_player_alone_reads_may_be_their_own_secret(form, key, text):
    [ann] = party_of(form, key, [text]).characters
    assert CHARACTER_KEYS[key].kind.as_text(getattr(ann, key)) == text


@pytest.mark.parametrize("setting", ["space", "fantasy", "modern", "cyberpunk", "anywhere"])
def test_nothing_that_is_rolled_is_withheld(setting):
    methods = ["quick", "array", "array", "career" if setting == "space" else "quick"]
    for rules, method in zip(reversed(GAMES), methods, strict=True):
        party = cardgen.roll(334, seed=1, setting=setting, rules=rules, method=method, bonds=True)
        again = cardgen.loads(cardgen.dumps(party))
        assert "``" not in cardgen.dumps(party) and not any(one.secret for one in party.characters)
        assert again.characters == party.characters
        assert cardgen.render_bytes(again, parts="cards", strict=True).startswith(b"%PDF")
