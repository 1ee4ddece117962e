"""One member of a party, as the GM sees it among the others."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.builder.paged import UNNAMED
from herofolio_forms.builder.verdict import SIGNS, Sign, verdict
from herofolio_forms.kit.basics import Elided, button, icon, label, named, set_tip, tool
from herofolio_forms.kit.layout import Grid, column, flow, row
from herofolio_forms.kit.pictures import Picture, Portrait
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.parties import PARTY_RULES
from herofolio_rules.evaluation.results import Evaluation, Value
from herofolio_rules.text.wording import numeral

_MOST_VALUES, _MOST_PROBLEMS = 12, 5
# A value with a longer name wouldn't fit on its tile.
_LONGEST_LABEL = 17
_DISMISS = "Take out of the party"


def member_card(
    game: Identity,
    character: Character,
    evaluation: Evaluation,
    open_it: Callable[[], object],
    dismiss: Callable[[], object],
) -> QWidget:
    """Make a member's card: their names, main numbers and problems."""
    portrait = Portrait(3.2)
    portrait.display(character.portrait)
    names = column(
        None,
        Elided(character.name or UNNAMED, "heading"),
        Elided(character.player, "small"),
        None,
        gap=0,
    )
    top = row(portrait if portrait.image else Picture(game.emblem, 3.2), (names, 1), gap=12)
    sized(top, least_height=4)
    words, sign = verdict(evaluation)
    opening = button("Open", open_it)
    opening.setAccessibleDescription(words)
    opening.setAccessibleName(f"Open {character.name or UNNAMED}")
    card = column(
        top,
        Grid(*map(_tile, _main_values(evaluation)), columns=2, least=6.5),
        _remark(sign, words, "heading"),
        *_problem_lines(evaluation),
        None,
        row(opening, None, tool("user-minus", _DISMISS, dismiss)),
        margins=12,
        look="card",
    )
    return named(card, character.name or UNNAMED)


def missing_card(
    name: str, why: str, open_it: Callable[[], object] | None, dismiss: Callable[[], object]
) -> QWidget:
    """Make the card of a member who can't be shown. `open_it` is given if there is a file."""
    buttons = [button(_DISMISS, dismiss)]
    if open_it:
        buttons.insert(0, named(button("Open", open_it), f"Open {name}"))
    words = (Elided(name, "heading"), label(why, "muted"))
    return named(column(*words, None, flow(*buttons), margins=12, look="card"), name)


def _main_values(evaluation: Evaluation) -> list[Value]:
    fitting = [
        value
        for value in evaluation.values.values()
        if not value.minor and len(value.label) <= _LONGEST_LABEL
    ]
    return fitting[:_MOST_VALUES]


def _problem_lines(evaluation: Evaluation) -> list[QWidget]:
    # The GM is the one who cares how a member differs from the table, so that comes first.
    problems = sorted(evaluation.problems, key=lambda problem: problem.rule not in PARTY_RULES)
    shown, rest = problems[:_MOST_PROBLEMS], problems[_MOST_PROBLEMS:]
    lines = [_remark(SIGNS[problem.level], problem.message, "small") for problem in shown]
    if rest:
        lines.append(label(f"And {len(rest)} more.", "small"))
    return lines


def _tile(value: Value) -> QWidget:
    widget = row(
        (Elided(value.label, "small"), 1),
        label(numeral(value.number), "heading", wrap=False),
        gap=2,
        margins=(6, 3),
        look="tile",
    )
    set_tip(widget, value.explanation)
    return widget


def _remark(sign: Sign, words: str, look: str) -> QWidget:
    mark = icon("", "")
    sign.show_on(mark)
    mark.setAlignment(Qt.AlignmentFlag.AlignTop)
    return row(mark, (label(words, look), 1), gap=GAP)
