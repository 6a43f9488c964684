"""Reading the arguments of a command or a call. They go through the same readers as a file's keys."""

from collections.abc import Mapping

from cardgen.files.own.documents import Sections
from cardgen.files.own.party_document import read_party_without_characters
from cardgen.files.print_options.choices import PRINT_ARGUMENTS, read_print_choices
from cardgen.model.party import Party
from cardgen.paper.pieces.options import PrintChoices
from cardgen.reading import fields
from cardgen.reading.node import Source, node_of_arguments

Arguments = Mapping[str, object]  # by the names of the command line's options, with underscores

GAME_ARGUMENTS = ("rules", "setting", "title", "language")


def sections_from(arguments: Arguments, caller: Source) -> Sections:
    """Arguments that take the place of a party file's own keys."""
    return fields.pairs_of(node_of_arguments(arguments, caller))


def party_of_nobody(game_arguments: Arguments, caller: Source) -> Party:
    """A party with rules and a setting, and no characters yet."""
    return read_party_without_characters(sections_from(game_arguments, caller), caller)


def game_of_party_as_arguments(party: Party) -> Arguments:
    """For reading the same game again, with something changed."""
    return {
        "language": party.language,
        "rules": party.rules.origin.in_full,
        "setting": party.setting.origin.in_full,
        "weapons": party.as_written.get("weapons", {}),
    }


def print_choices_from(arguments: Arguments, caller: Source) -> PrintChoices:
    """The print options among a run's arguments."""
    return read_print_choices(node_of_arguments(arguments, caller), PRINT_ARGUMENTS)
