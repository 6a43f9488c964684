"""Every problem is declared once, and each front end words it in its own way."""

import ast
import re
from dataclasses import replace
from string import Formatter

import pytest
from paper_checks import ROOT

import cardgen
from cardgen.cli.messages import CommandLineVoice
from cardgen.web.wording import PageVoice
from cardgen.words.voice import STATEMENTS, Complaint, Option, Voice, templates_in

TAKE_A_CODE = {
    *("Complaint", "Mistake", "error_at", "error_in_file", "error_in_run"),
    *("error", "warn", "give_notice", "complain", "_refuse"),
}
CODES = templates_in(STATEMENTS)
ADVICE = [templates_in(voice.advice_file) for voice in (Voice, PageVoice)]
SOURCE = {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "cardgen").rglob("*.py")}


def arguments_named_by(code):
    statements = CODES[code] if isinstance(CODES[code], list) else [CODES[code]]  # for one, and for others
    templates = [*statements, *(advice.get(code, "") for advice in ADVICE)]
    fields = {name for template in templates for _, name, _, _ in Formatter().parse(template) if name}
    if len(statements) > 1:
        fields.add("count")
    return {name.partition("[")[0] for name in fields} - {"subject"}


def calls_with_a_code():
    for path, tree in SOURCE.items():
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2] in TAKE_A_CODE:
                for argument in call.args:
                    assert not isinstance(argument, ast.JoinedStr), f"{path}:{call.lineno} words a problem"
                    if isinstance(argument, ast.Constant):
                        yield f"{path}:{call.lineno}", argument.value, {one.arg for one in call.keywords}


def test_each_call_gives_a_declared_code_and_just_the_arguments_that_it_names():
    calls = list(calls_with_a_code())
    assert len(calls) > 150
    for place, code, given in calls:
        assert code in CODES, place
        assert given - {"subject"} == arguments_named_by(code), place


def test_no_statement_and_no_advice_is_left_over():
    texts = {
        node.value for tree in SOURCE.values() for node in ast.walk(tree) if isinstance(node, ast.Constant)
    }
    assert CODES.keys() - texts == set()
    assert [code for advice in ADVICE for code in advice if code not in CODES] == []


def test_the_pages_advice_speaks_of_no_flag_key_or_command():
    assert [words for words in ADVICE[1].values() if re.search(r'`|\w_\w|"cardgen|"x-|\{\{', words)] == []


def test_one_problem_has_the_advice_of_each_front_end():
    complaint = Complaint("stock_cannot_fold")
    assert [voice().say(complaint) for voice in (Voice, CommandLineVoice, PageVoice)] == [
        "perforated stock cannot fold; use `backs` long-edge, short-edge or none",
        "perforated stock cannot fold; use --backs long-edge, short-edge or none",
        "perforated stock cannot fold; choose two-sided backs, or none",
    ]


def test_an_option_inside_another_problem_is_named_by_the_front_end():
    inner = Complaint("not_two_numbers", subject=Option("back_offset"))
    assert CommandLineVoice().say(Complaint("value_left_out", problem=inner)) == (
        "--back-offset must be two numbers, across and down, such as 1.5,-2; it is left out"
    )


def test_a_users_backticks_and_braces_stay_text(run, write):
    party = write("p.yaml", "- {name: Ann, skills: ['`size` {typed}']}")
    assert (
        '"`size` {typed}" has no level, so it prints as level 1; write `size` {typed}-1'
        in run("show", party).stderr
    )


def test_a_problem_is_still_five_plain_values():
    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.loads("- {name: Ann, age: old}")
    message = 'age "old" must be a whole number from 0 to 99,999'
    [problem] = raised.value.details
    assert problem == cardgen.Problem(message, None, 1, "Ann", "age")
    assert hash(problem) == hash(cardgen.Problem(message, line=1, character="Ann", key="age"))
    assert raised.value.problems == (f"line 1: Ann: {message}",)
    assert cardgen.CardgenError(replace(problem, message="mine"), "yours").problems == (
        "line 1: Ann: mine",
        "yours",
    )
