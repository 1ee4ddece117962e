"""One member of a party, as the GM sees it among the others."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.builder.paged import UNNAMED
from herofolio_forms.builder.problems import ICONS, verdict
from herofolio_forms.kit.basics import Elided, button, icon, label, named, set_tip, tool
from herofolio_forms.kit.layout import Grid, column, flow, row
from herofolio_forms.kit.pictures import Picture, Portrait
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.party import PARTY_RULES
from herofolio_rules.evaluation.results import Evaluation, Value
from herofolio_rules.text.wording import numeral

_MOST_VALUES, _MOST_PROBLEMS = 12, 5
_DISMISS = "Take out of the party"


def member_card(
    game: Identity,
    character: Character,
    evaluation: Evaluation[Any],
    open_it: Callable[[], object],
    dismiss: Callable[[], object],
) -> QWidget:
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
    # A number with a long name is a detail, and wouldn't fit.
    values = (v for key, v in evaluation.values.items() if ":" not in key and len(v.label) < 18)
    words, mark, level = verdict(evaluation)
    # The GM is the one who cares how a member differs from the table, so that is never cut.
    ranked = sorted(evaluation.problems, key=lambda problem: problem.rule not in PARTY_RULES)
    problems = [
        _remark(ICONS[p.level], p.level.value, p.message, "small") for p in ranked[:_MOST_PROBLEMS]
    ]
    if len(ranked) > _MOST_PROBLEMS:
        problems.append(label(f"And {len(ranked) - _MOST_PROBLEMS} more.", "small"))
    opening = button("Open", open_it)
    opening.setAccessibleDescription(words)
    opening.setAccessibleName(f"Open {character.name or UNNAMED}")
    card = column(
        top,
        Grid(*map(_value, islice(values, _MOST_VALUES)), columns=2, least=6.5),
        _remark(mark, level, words, "heading"),
        *problems,
        None,
        row(opening, None, tool("user-minus", _DISMISS, dismiss)),
        margins=12,
        look="card",
    )
    return named(card, character.name or UNNAMED)


def missing_card(
    name: str, why: str, open_it: Callable[[], object] | None, dismiss: Callable[[], object]
) -> QWidget:
    """Stand in for a member who can't be shown. `open_it` is given if there is a file to try."""
    buttons = [button(_DISMISS, dismiss)]
    if open_it:
        buttons.insert(0, named(button("Open", open_it), f"Open {name}"))
    words = (Elided(name, "heading"), label(why, "muted"))
    return named(column(*words, None, flow(*buttons), margins=12, look="card"), name)


def _value(value: Value) -> QWidget:
    widget = row(
        (Elided(value.label, "small"), 1),
        label(numeral(value.number), "heading", wrap=False),
        gap=2,
        margins=(6, 3),
        look="tile",
    )
    set_tip(widget, value.explanation)
    return widget


def _remark(mark: str, level: str, words: str, look: str) -> QWidget:
    sign = icon(mark, "")
    sign.setProperty("level", level)
    sign.setAlignment(Qt.AlignmentFlag.AlignTop)
    return row(sign, (label(words, look), 1), gap=GAP)
