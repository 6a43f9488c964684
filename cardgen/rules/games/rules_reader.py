"""Reading a game and its house rules, from a name, a file or a mapping."""

from collections.abc import Mapping
from typing import Any

from cardgen.model.rules import Origin, Rules
from cardgen.reading import fields
from cardgen.reading.extends import Library
from cardgen.reading.node import Node
from cardgen.reading.records import Readers, read_record
from cardgen.rules.games import DEFAULT_GAME, GAMES, folder_of_game, game_named
from cardgen.rules.games.game import Game, HouseRule
from cardgen.words.problems import Mistake
from cardgen.words.quoting import shortened
from cardgen.words.speaking import Message, say
from cardgen.words.typed_text import tidy_line

RULES = Library({name: folder_of_game(name) / "rules.yaml" for name in GAMES}, default=DEFAULT_GAME)
LONGEST_LIST_ON_THE_SHEET = 100  # letters
WORDING_KEYS: Readers = {
    "description": fields.read_text,
    "name": fields.read_text,
    "reminder": fields.keep_unread,  # until the options are known
    "notes": fields.read_lines,
}
# The kinds of Jinja node that it may hold: no calls, loops, attributes or includes.
TEXT_AND_NAMES = {"Output", "TemplateData", "Name", "Const"}
CHOICES = {"If", "CondExpr", "Compare", "Operand", "And", "Or", "Not"}
SUMS = {"Add", "Sub"}
LARGEST_NUMBER = 1e100  # Jinja cannot compile a sum that comes to infinity


def read_rules(node: Node) -> Rules:
    """The rules, laid over all that they extend. The built-in at the bottom says which game it is."""
    extended = RULES.follow(node)
    game = game_named(extended.built_in)
    _refuse_other_games_options(extended.node, game)
    readers = {**{key: house_rule.read for key, house_rule in game.house_rules.items()}, **WORDING_KEYS}
    standard = read_record(RULES.read_built_in(game.name, node.source), readers)
    values = standard | read_record(extended.node, readers)

    option_values = {key: values[key] for key in game.house_rules}
    options = game.options_type(**option_values)
    changed = [key for key in game.house_rules if values[key] != standard[key]]
    clash = game.clash_among(options)
    if clash:
        to_blame = next(key for key in clash.keys if key in changed)
        with node.source.report.about_key(to_blame):
            fields.pairs_of(extended.node)[to_blame].error(clash.complaint.code, **clash.complaint.arguments)

    def read_reminder(template: Node) -> str:
        return fill_reminder(fields.read_text(template), option_values)

    reminder = fields.try_reading(values["reminder"], read_reminder) if "reminder" in values else ""
    return Rules(
        game=game.name,
        options=options,
        name=say(values["name"]) if values["name"] == standard["name"] else values["name"],
        reminder=reminder or "",
        changes=tuple(_change_in_words(game.house_rules[key], values[key]) for key in changed),
        notes=values.get("notes", ()),
        origin=Origin(extended.in_full, extended.file),
    )


def _refuse_other_games_options(rules: Node, game: Game) -> None:
    """These get a better message than an unknown key does."""
    typed = fields.pairs_of(rules)
    for key in [key for key in typed if key not in game.house_rules and key not in WORDING_KEYS]:
        owners = [other for other in GAMES if key in game_named(other).house_rules]
        if owners:
            with rules.source.report.about_key(key):
                typed.pop(key).error("option_of_another_game", owner=owners[0], game=game.name)


def _change_in_words(house_rule: HouseRule, value: Any) -> str:
    if not isinstance(house_rule.when_changed, str):
        return say(house_rule.when_changed[value])
    if isinstance(value, tuple):
        value = shortened(", ".join(value) or say(Message("none", "abilities")), LONGEST_LIST_ON_THE_SHEET)
    return say(house_rule.when_changed, value=value)


def fill_reminder(template: str, options: Mapping[str, Any]) -> str:
    """The sentence, with the options filled in."""
    if "{" not in template:
        return template
    from jinja2 import StrictUndefined, TemplateError, nodes
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
    environment.globals.clear()
    try:
        for node in environment.parse(template).find_all(nodes.Node):
            if type(node).__name__ not in TEXT_AND_NAMES | CHOICES | SUMS:
                raise Mistake("reminder_does_too_much")
            if isinstance(node, nodes.Name) and node.name not in options:
                raise Mistake("unknown_name_in_reminder", typed=node.name, choices=options)
            if (
                isinstance(node, nodes.Const)
                and isinstance(node.value, float)
                and node.value > LARGEST_NUMBER
            ):
                raise Mistake("number_too_large")
        return tidy_line(environment.from_string(template).render(options))
    except (TemplateError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Mistake("broken_reminder", reason=error) from None
