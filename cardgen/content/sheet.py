"""What the referee's pages say: the game's reference, the roster and the NPCs."""

from collections.abc import Iterable, Sequence

from cardgen.content import words
from cardgen.content.cards import GAMES
from cardgen.content.game import Game
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.skills import identity
from cardgen.printable import Column, Phrase, Row, Span, Table, Values, joined, phrase
from cardgen.problems import NOWHERE
from cardgen.rules import weapons
from cardgen.rules.weapons import Attack

MOST_EMPTY_ROWS = 8
ROOM = phrase("_" * 14, "blank")


def sheet_values(party: Party, blanks: int) -> Values:
    game, rules = GAMES[party.rules.game](party), party.rules
    values = {**rules.options, **game.shared(), **game.sheet()}
    seated = [*party.characters, *[Character()] * min(blanks, MOST_EMPTY_ROWS - len(party.characters))]
    house = f". House rules: {'; '.join(rules.house_rules)}." if rules.house_rules else ""
    best = "Ringed or bold: best in the party. " if len(party.characters) > 1 else ""
    roster, short_roster = _rosters(game, seated)
    return values | {
        "label": "",
        "place": NOWHERE,
        "occasion": joined((phrase(party.title, "strong"), phrase(party.event)), " · "),
        "in_force": rules.name + house,
        "upp_label": party.setting.labels["upp"],
        "rules_notes": [phrase(note) for note in rules.notes],
        "house_rules_count": len(rules.notes),
        "roster": roster,
        "short_roster": short_roster,
        "roster_heading": (Span("The party"), Span(best + values["marks_key"], "aside")),
        "roster_count": len(seated),
        "npcs": _npcs(game, party.npcs),
        "npcs_count": len(party.npcs),
    }


def _bests(ratings: Iterable[dict[str, int]]) -> dict[str, int]:
    bests: dict[str, int] = {}
    for rating in ratings:
        for name, value in rating.items():
            bests[name] = max(value, bests.get(name, value))
    return bests


def _secret(character: Character) -> Phrase:
    return (Span("Secret: ", "accent"), Span(character.secret, "italic")) if character.secret else ()


def _armed(game: Game, character: Character) -> list[Phrase]:
    """Each weapon with its numbers."""
    by_skill, by_item = weapons.attacks(character, game.party.armoury)
    attacks = {attack.weapon.name: attack for attack in by_skill.values()} | by_item
    return [
        (Span(f"{name} ", "strong"), Span(game.numbers(attack, character)))
        for name, attack in attacks.items()
    ]


def _rosters(game: Game, seated: Sequence[Character]) -> tuple[Table, Table]:
    """With the profession under the name, and beside it."""
    party = game.party
    scores = [game.scores(character) for character in seated]
    best, worst = _bests(scores), _bests({name: -value for name, value in own.items()} for own in scores)
    best_level = _bests({identity(name): level for name, level in one.skills.items()} for one in seated)
    rows = []
    for character, own in zip(seated, scores, strict=True):
        skills = [
            words.skill(name, level, party, "strong" if 1 < level == best_level[identity(name)] else "plain")
            for name, level in character.skills.items()
        ]
        skills += _armed(game, character) if party.rules.game == "saves" else []
        before, after = game.roster_cells(
            character, [name for name in own if -worst[name] < own[name] == best[name]]
        )
        name = phrase(words.short_name(character), "strong")
        calling = phrase(" · ".join(filter(None, (*words.calling(character)[:1], character.player))), "quiet")
        if not (name or own):
            name, calling, skills = phrase(" "), ROOM, [(Span("\n"), *ROOM)]
        rows.append(((name, calling), [*before, joined(skills, ", "), *after], _secret(character)))
    before_skills, after_skills = game.roster_columns()
    title = party.setting.labels["skills"] + " and weapons" * (party.rules.game == "saves")
    columns = [Column("Character", "prose"), *before_skills, Column(title, "prose"), *after_skills]

    def table(between: str) -> Table:
        return Table(columns, [Row([joined(who, between), *cells], note) for who, cells, note in rows])

    return table("\n"), table("  ")


def _npcs(game: Game, npcs: Sequence[Character]) -> Table:
    party, rows = game.party, []
    for npc in npcs:
        code = phrase(npc.upp if party.rules.game != "saves" else "", "code")
        who = (phrase(npc.name, "strong"), phrase(" · ".join(words.particulars(npc)), "quiet"), code)
        unarmed = phrase(game.numbers(Attack(party.armoury["hands"], 0), npc).removeprefix("hands "))
        skills = joined(
            (words.skill(name, level, party, "plain") for name, level in npc.skills.items()), ", "
        )
        kit = (skills, phrase(", ".join(npc.gear), "quiet"), words.wealth(npc, party))
        note = joined(
            (*words.about(npc), phrase(npc.notes, "italic"), *map(phrase, npc.history), _secret(npc)), "  "
        )
        armed = _armed(game, npc) or [(Span("Hands ", "strong"), *unarmed)]
        rows.append(Row([joined(who, "\n"), game.wounds(npc), joined(armed, "\n"), joined(kit, "\n")], note))
    titles = ("Who", "Wounds", "Weapons", f"{party.setting.labels['skills']} and gear")
    return Table([Column(title, "prose") for title in titles], rows)
