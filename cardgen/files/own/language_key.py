"""Reading the name of a language."""

from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.words.language import Language, language_with_code
from cardgen.words.language_files import language_codes
from cardgen.words.typed_text import normal_key


def read_language(node: Node) -> Language:
    """By its code, with or without a region as in de-AT, or by its own name."""
    typed = normal_key(fields.read_text(node))
    without_region = typed.partition("_")[0]
    if without_region in language_codes():
        return language_with_code(typed if typed in language_codes() else without_region)
    by_name = {normal_key(language_with_code(code).name): code for code in language_codes()}
    return language_with_code(fields.one_of(language_codes(), by_name)(node))
