"""One member of a party, as the GM sees it among the others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.builder.verdict import SIGNS, verdict
from herofolio_forms.kit.basics import (
    Elided,
    Pressable,
    button,
    clipped,
    cut_short,
    icon,
    label,
    named,
    set_tip,
    set_words,
    styled,
    tool,
)
from herofolio_forms.kit.layout import column, fill, flow, row
from herofolio_forms.kit.monograms import Monogram
from herofolio_forms.kit.pictures import Portrait
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.play.log import LEVEL_OF_MARK
from herofolio_rules.evaluation.ledger import AWARD_WAITS
from herofolio_rules.evaluation.parties import PARTY_RULES
from herofolio_rules.evaluation.results import Evaluation, Fix, Level, Problem, Value
from herofolio_rules.party.members import AnyMember, Gauge, MemberState, TraitList
from herofolio_rules.party.party_play import AnyPartyPlay

_MOST_PROBLEMS = 3
# Of one list of traits. The rest is in its tooltip, and on the member's own tab.
_MOST_LETTERS = 280
_DETAILS = "details"
_DISMISS = "Take out of the party"
_SEND = "Send this character to its player, with its wounds and awards"


class MemberActions(NamedTuple):
    """What the buttons on a member's row do."""

    open: Callable[[], object]
    send: Callable[[], object]
    dismiss: Callable[[], object]
    fix: Callable[[Fix], object]


def member_row(
    game: Identity,
    play: AnyPartyPlay,
    member: AnyMember,
    conditions: Sequence[str],
    actions: MemberActions,
) -> QWidget:
    """Make a member's row: who they are, how they stand, their numbers, traits and problems.

    `conditions` are those that the character's own file doesn't hold.
    """
    state = play.state(member, conditions)
    send = named(tool("paper-plane-tilt", _SEND, actions.send), f"Send {member.name}")
    standing = flow(
        _identity(game, member, actions.open),
        *map(_gauge, () if state.dead else state.gauges),
        *_standing(state, member.evaluation),
        gap=12,
    )
    tools = column(row(send, tool("user-minus", _DISMISS, actions.dismiss), gap=0), None)
    top = row((standing, 1), tools, gap=4)
    parts: list[QWidget] = [top]
    if not state.dead:
        parts.append(flow(*(_figure(name, value) for name, value in play.values(member)), gap=4))
        details = column(
            _trait_table(state.traits), *_problem_lines(member.evaluation, actions.fix), gap=6
        )
        details.setObjectName(_DETAILS)
        parts.append(details)
    return named(column(*parts, gap=6, margins=(12, GAP), look="card"), member.name)


def show_details(member: QWidget, shown: bool) -> None:
    """Show or hide the traits and the problems on a member's row."""
    if details := member.findChild(QFrame, _DETAILS):
        details.setHidden(not shown)


def missing_row(
    name: str, why: str, open_it: Callable[[], object] | None, dismiss: Callable[[], object]
) -> QWidget:
    """Make the row of a member who can't be shown. `open_it` is given if there is a file."""
    buttons = [button(_DISMISS, dismiss)]
    if open_it:
        buttons.insert(0, named(button("Open", open_it), f"Open {name}"))
    words = (Elided(name, "heading"), label(why, "muted"))
    return named(column(*words, flow(*buttons), margins=12, look="card"), name)


def _identity(game: Identity, member: AnyMember, open_it: Callable[[], object]) -> QWidget:
    character, portrait = member.character, Portrait(2)
    portrait.display(character.portrait)
    names: list[QWidget] = [Elided(member.name, "heading")]
    if character.player.strip():
        names.append(Elided(character.player, "small"))
    widget = Pressable(f"Open {member.name}", open_it, "bare")
    identity = character.id or character.name
    picture = portrait if portrait.image else Monogram(game, character.name, identity, 2)
    fill(widget.content, picture, (column(None, *names, None, gap=0), 1), margins=2)
    set_tip(widget, f"Open {member.name}")
    return sized(widget, width=15)


def _gauge(gauge: Gauge) -> QWidget:
    reading = label(gauge.reading, "heading", wrap=False)
    words = row(label(gauge.label, "small", wrap=False), None, reading, gap=6)
    sized(words, least_height=1.7)
    if gauge.most is None:
        return words
    restyle(reading, level="error" if gauge.now <= 0 < gauge.most else "")
    bar = named(styled(QProgressBar(textVisible=False), "gauge"), gauge.label)
    bar.setRange(0, max(gauge.most, 1))
    bar.setValue(max(0, min(gauge.now, gauge.most)))
    return sized(column(words, bar, gap=0), least_width=7.5)


def _standing(state: MemberState, evaluation: Evaluation) -> list[QWidget]:
    """The member's conditions. Only one who is up can be ready to play."""
    chips = [_chip(name, "warning", "error" if state.down else "todo") for name in state.conditions]
    if not state.down:
        words, sign = verdict(evaluation)
        chips.append(_chip(words, sign.icon, sign.level))
    return chips


def _chip(words: str, mark: str, level: str) -> QWidget:
    widget = set_words(label("", "status", wrap=False), cut_short(words, 18), mark)
    restyle(widget, level=level)
    return widget


def _figure(name: str, value: Value) -> QWidget:
    number = label(value.shown, "heading", wrap=False)
    widget = row(label(name, "small", wrap=False), number, gap=4, margins=(6, 2), look="tile")
    set_tip(widget, value.explanation)
    return widget


def _trait_table(lists: Sequence[TraitList]) -> QWidget:
    frame = QFrame()
    grid = QGridLayout(frame)
    grid.setContentsMargins(2, 0, 0, 0)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    for line, traits in enumerate(lists):
        heading = sized(label(traits.heading, "caption"), width=6)
        restyle(heading, level=LEVEL_OF_MARK.get(traits.mark))
        words = label(clipped(traits.words, _MOST_LETTERS), "small")
        if len(traits.words) > _MOST_LETTERS:
            set_tip(words, traits.words)
        grid.addWidget(heading, line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(words, line, 1)
    return frame


def _problem_lines(evaluation: Evaluation, fix: Callable[[Fix], object]) -> list[QWidget]:
    """An award and how the member differs from the table come first. Other notes are left out."""
    for_the_gm = (AWARD_WAITS, *PARTY_RULES)
    problems = [
        each
        for each in evaluation.problems
        if each.rule in for_the_gm or each.level is not Level.NOTE
    ]
    problems.sort(key=lambda each: (each.rule != AWARD_WAITS, each.rule not in for_the_gm))
    lines = [_problem_line(problem, fix) for problem in problems[:_MOST_PROBLEMS]]
    if rest := problems[_MOST_PROBLEMS:]:
        lines.append(label(f"And {len(rest)} more.", "small"))
    return lines


def _problem_line(problem: Problem, fix: Callable[[Fix], object]) -> QWidget:
    mark = icon("", "")
    SIGNS[problem.level].show_on(mark)
    offered = problem.fixes if problem.rule in PARTY_RULES else ()
    buttons = [button(each.label, partial(fix, each), look="fix") for each in offered]
    return row(mark, (label(problem.message, "small"), 1), *buttons, gap=6, margins=(2, 0))
