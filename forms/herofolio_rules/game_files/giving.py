"""The rows that an option gives, such as a class's starting gear."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import folded
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.fields import FieldChecker, Row
from herofolio_rules.game_files.program import Program


def with_given_rows(program: Program, before: Character, after: Character) -> Character:
    """`after`, with the rows of each option that was picked since `before`.

    Those of an option that was dropped go, unless the player has changed them.
    """
    had, has = _givers(program, before), _givers(program, after)
    for rows, row in _given(program, [each for each in had if each not in has]):
        held = list(edits.get(after, rows.path()))
        if row in held:
            held.remove(row)
            after = edits.put(after, rows.path(), held)
    for rows, row in _given(program, [each for each in has if each not in had]):
        after = edits.append(after, rows.path(), row)
    return after


def _givers(program: Program, character: Character) -> list[parts.Option]:
    options = []
    for choice in program.game.top.choices:
        held = character.fields[choice.key]
        options += [
            choice.option(str(name)) for name in (held if isinstance(held, tuple) else [held])
        ]
    return [option for option in options if option and option.gives]


def _given(program: Program, options: list[parts.Option]) -> list[tuple[parts.List, Row]]:
    checker = FieldChecker(program)
    entries = [program.game.entries[folded(name)] for each in options for name in each.gives]
    return [(rows, checker.row(rows, entry.row, ())) for rows, entry in entries]
