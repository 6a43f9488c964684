"""Reading one character from its record."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.files.own.characters.defaults import values_with_defaults
from cardgen.files.own.characters.doubts import doubts_about_player_character, doubts_about_weapons
from cardgen.files.own.characters.gathering import Gathered, Gatherer, Labels
from cardgen.files.own.characters.labels import key_for_label
from cardgen.files.own.characters.withholding import tell_of_withheld, with_withheld_in_secret
from cardgen.files.own.documents import FileStyle, Record, Remarks
from cardgen.model.character import Character
from cardgen.model.keys.scores import upp_from_six
from cardgen.model.party import Party
from cardgen.model.upp import SIX_KEYS
from cardgen.reading.node import Node
from cardgen.reading.records import is_misspelling, is_users_own, report_unknown_key
from cardgen.rules.games import game_of
from cardgen.rules.games.game import Doubt
from cardgen.words.problems import Mistake, Report
from cardgen.words.typed_text import tidy_line
from cardgen.words.voice import Complaint

LARGEST_ABILITY = 4  # past this, STR or DEX was surely meant as a characteristic
MOST_LINES_LISTED = 8
UNNAMED = "Unnamed"

Tidy = Callable[[Record, FileStyle, Labels], Record]  # makes plain a record that is not as cardgen writes it


class Seated(NamedTuple):
    """A character, and which side of the screen they belong on."""

    character: Character
    is_npc: bool


class CharacterReader:
    def __init__(self, party: Party, style: FileStyle, report: Report, tidy: Tidy) -> None:
        self._party = party
        self._game = game_of(party)
        self._style = style
        self._report = report
        self._tidy = tidy
        self._labels = Labels(party, style)
        self._gatherer = Gatherer(self._labels, style)
        self.ignored: list[Node] = []  # in a file that is not of our own style, to be summed up
        self.left_out: list[Node] = []

    def read_character(self, record: Record, defaults: Gathered | None, number: int) -> Seated | None:
        """The character, or `None` when the report says why not. `number` is the record's, from 1."""
        report = self._report
        record = self._made_plain(record)
        with report.about_character(_typed_name(record) or f"character {number}"):
            errors_before = len(report.errors)
            self._tell(report.error, record.faults)
            self._tell(report.warn, record.doubts)
            self._tell(report.give_notice, record.notices)
            gathered = self._gather_values(record)
            if len(report.errors) > errors_before:
                return None
            values, withheld = gathered.values, gathered.withheld
            if defaults and not gathered.is_npc:
                values, withheld = values_with_defaults(values, defaults.values), withheld + defaults.withheld
            character = Character(**values, place=record.place, number_in_file=number)
            character = with_withheld_in_secret(character, withheld)
            if not (character.name or character.upp or character.abilities):
                return self._without_identity(character, gathered)
            for doubt in self._doubts_about(character, gathered.is_npc):
                complain = report.give_notice if doubt.is_only_a_notice else report.warn
                self._tell(complain, [(record.place, doubt.complaint)], doubt.key)
        return Seated(character, gathered.is_npc)

    def _without_identity(self, character: Character, gathered: Gathered) -> Seated | None:
        """Where all that says who they are is withheld, so are they."""
        if not any(one.key in ("name", "upp") for one in gathered.withheld):
            self._report.error(character.place, "no_name_or_scores")
            return None
        self._report.warn(character.place, "nothing_left_to_name_them")
        return Seated(replace(character, name=UNNAMED), is_npc=True)

    def read_defaults(self, record: Record) -> Gathered:
        return self._gather_values(self._made_plain(replace(record, is_surely_a_player=True)))

    def _tell(self, complain: Callable[..., None], remarks: Remarks, key: str = "") -> None:
        for place, complaint in remarks:
            with self._report.about_key(key or str(complaint.arguments.get("subject", ""))):
                complain(place, complaint.code, **complaint.arguments)

    def _made_plain(self, record: Record) -> Record:
        is_plain = record.is_verbatim or (self._style is FileStyle.OURS and self._labels.are_plain_in(record))
        if not is_plain:
            record = self._tidy(record, self._style, self._labels)
        self.ignored += record.ignored
        self.left_out += record.left_out
        return record

    def _gather_values(self, record: Record) -> Gathered:
        """What one record says, with the keys that are not fields folded into those that are."""
        errors_before = len(self._report.errors)
        gathered = self._gatherer.gather_record(record)
        has_a_wrong_score = any(error.key in SIX_KEYS for error in self._report.errors[errors_before:])
        values = gathered.values
        for key in ("weapons", "armour"):
            if isinstance(values.get(key), tuple):
                values[f"typed_as_{key}"] = values[key]
                values["gear"] = values.get("gear", ()) + values.pop(key)
        for key, label in self._labels.question_labels.items():
            if key in values:
                values["details"] = values.get("details", {}) | {label: values.pop(key)}
        try:
            self._fold_scores(gathered)
        except Mistake as mistake:
            if not has_a_wrong_score:  # which would be called missing too
                with self._report.about_key("upp"):
                    self._report.error(record.place, mistake.code, **mistake.arguments)
        self._tell_unknown_labels(gathered.unknown)
        self._keep_unread_text(gathered)
        tell_of_withheld(gathered.withheld, self._report, "withheld")
        values["unread_keys"] = self._unread_keys(record, gathered)
        return gathered

    def _unread_keys(self, record: Record, gathered: Gathered) -> dict[str, object]:
        """The user's own keys, and unknown ones. Another program's are not worth keeping."""
        not_taken = gathered.unknown + gathered.misread
        kept = [one for one in record.fields if is_users_own(one.key) or one in not_taken]
        if self._style is not FileStyle.OURS:  # where an empty cell says nothing
            kept = [one for one in kept if one.value and is_users_own(one.key)]
        return {one.key: one.data_as_typed() for one in kept}

    def _fold_scores(self, gathered: Gathered) -> None:
        """Six characteristics make a UPP. Fewer may be abilities, in a game that has some of those names."""
        values = gathered.values
        ability_names = self._labels.ability_names
        six = {key: values.pop(key) for key in SIX_KEYS if key in values}
        abilities = {name: values.pop(key) for key, name in ability_names.items() if key in values}
        is_partial = len(six) < len(SIX_KEYS)
        if is_partial and all(key in ability_names for key in six):
            abilities |= {ability_names[key]: bonus for key, bonus in six.items()}
            if any(abs(bonus) > LARGEST_ABILITY for bonus in abilities.values()):
                raise Mistake("ability_too_large", limit=LARGEST_ABILITY)
        elif is_partial and not any(gathered.is_firm[key] for key in six):
            gathered.unknown += [gathered.nodes[key] for key in six]
        else:
            upp = upp_from_six(six)
            if not values.setdefault("upp", upp).startswith(upp):
                raise Mistake("upp_and_scores_differ", typed=values["upp"], upp=upp)
        if abilities:
            values["abilities"] = values.get("abilities", {}) | abilities

    def _tell_unknown_labels(self, unknown: list[Node]) -> None:
        known, leniency = tuple(self._labels.firm_keys), self._labels.leniency
        for one in unknown:
            if not one.value and self._style is not FileStyle.OURS:
                continue
            is_a_slip = self._style is FileStyle.SPREADSHEET and is_misspelling(one.key, known, leniency.firm)
            if self._style is FileStyle.OURS or is_a_slip:
                report_unknown_key(one, known, leniency)
            else:
                self.ignored.append(one)

    def _keep_unread_text(self, gathered: Gathered) -> None:
        """It may be a spoiler, so it joins the secret."""
        unread = sorted(gathered.unread, key=lambda node: node.line or 0)
        texts = [tidy_line(str(node.value)) for node in (*gathered.unreadable, *unread)]
        if texts:
            gathered.values["secret"] = "\n".join(filter(None, [gathered.values.get("secret"), *texts]))
        if unread:
            self._report.warn(unread[0].place, "not_understood", extent=_extent_of(unread))

    def _doubts_about(self, character: Character, is_npc: bool) -> Iterator[Doubt]:
        if is_npc:
            yield from doubts_about_weapons(character, self._party)
        else:
            yield from doubts_about_player_character(character)
        yield from self._game.doubts_about(character, self._party, is_npc)


def _typed_name(record: Record) -> str:
    """The name, before anything has been read, so that problems can say whose they are."""
    return next((one.text for one in record.fields if one.text and key_for_label(one.key) == "name"), "")


def _extent_of(unread: list[Node]) -> Complaint:
    first = str(unread[0].value)
    later_lines = list(dict.fromkeys(node.line for node in unread))[1:]
    if not later_lines:
        return Complaint("in_quotes", typed=first) if len(unread) == 1 else Complaint("and_more", first=first)
    if len(later_lines) > MOST_LINES_LISTED:
        return Complaint("and_more_lines", first=first, count=len(later_lines), last=later_lines[-1])
    return Complaint("nor_lines", first=first, count=len(later_lines), lines=later_lines)
