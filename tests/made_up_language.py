"""A language that is 30% longer and has no Latin letter, so that any English shows beside it.

Its sentences are made from the English ones, and each stands between OPENS and CLOSES. Its terms and lists
are made from the Spanish ones.
"""

import re
import string

import yaml
from catalogues import brought_up_to_date, sentences_in_the_source
from copy_of_cardgen import CopyOfCardgen

from cardgen.paper.pieces.emblems import emblem_names, load_emblem
from cardgen.words.typed_text import without_accents

CODE = "xx"
OPENS, CLOSES, FILLER = "ж", "щ", "г"
CYRILLIC = "абцдефгхийклмнопярстувшчыз"
LETTERS = str.maketrans(string.ascii_lowercase + string.ascii_uppercase, CYRILLIC + CYRILLIC.upper())
LONGER_BY = 0.5  # for each word, since the spaces and places between them stay as they are
KEYS_WITH_A_LIMIT = ("rulings", "armour_names")
PLACE_OR_WORD = re.compile(r"\{[^{}]*\}|`\w+`|([^\W\d_]+)")
LATIN_WORD = re.compile(r"(?<![\w-])[A-Za-z]{2,}(?!\w)")
IN_NO_LANGUAGE = "cardgen game-icons.net CC BY Cr mm"
LANGUAGE = {"name": "Выдумка", "and": {"": "и"}, "or": {"": "или"}}


def made_up(text, longer_by=LONGER_BY):
    def longer(found):
        if not found[1]:
            return found[0]
        word = without_accents(found[1]).translate(LETTERS)
        word = word.capitalize() if found[1][0].isupper() else word
        return word + FILLER * round(longer_by * len(word))

    return PLACE_OR_WORD.sub(longer, text)


def made_up_data(data, longer_by=LONGER_BY):
    if isinstance(data, dict):
        return {
            key: made_up_data(value, 0 if key in KEYS_WITH_A_LIMIT else longer_by)
            for key, value in data.items()
            if key != "also"
        }
    if isinstance(data, list):
        return [made_up_data(value, longer_by) for value in data]
    return made_up(data, longer_by) if isinstance(data, str) else data


def cardgen_with_the_made_up_language(folder):
    copy = CopyOfCardgen(folder)
    spanish, ours = copy.package / "languages" / "es", copy.package / "languages" / CODE
    (ours / "settings").mkdir(parents=True)
    (ours / "language.yaml").write_text(yaml.safe_dump(LANGUAGE), "utf-8")
    for path in (spanish / "terms.yaml", *spanish.glob("settings/*.yaml")):
        data = made_up_data(yaml.safe_load(path.read_text("utf-8")))
        (ours / path.relative_to(spanish)).write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")
    for name, sentences in sentences_in_the_source().items():
        catalogue = brought_up_to_date(ours / f"{name}.po", sentences)
        for entry in catalogue:
            forms = [OPENS + made_up(english) + CLOSES for english in (entry.msgid, entry.msgid_plural)]
            if entry.msgid_plural:
                entry.msgstr_plural = dict(enumerate(forms))
            else:
                entry.msgstr = forms[0]
        catalogue.save(str(ours / f"{name}.po"))
    return copy


def english_in(text, *names):
    artists = (load_emblem(name).artist for name in emblem_names())
    allowed = set(re.findall(r"[a-z]+", " ".join([IN_NO_LANGUAGE, *artists, *names]).lower()))
    return {word for word in LATIN_WORD.findall(text) if word.lower() not in allowed}
