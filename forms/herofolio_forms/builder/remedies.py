"""What a player can do about a problem with one click."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.kit.basics import cut_short, set_caption, set_tip
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.allowing import allow, can_be_allowed, disallow
from herofolio_rules.evaluation.results import Level, Problem
from herofolio_rules.records import record

ALLOW = "Allow as a house rule"
_LEAVE = "Leave it undone"
_LEAVING = "Ask your GM first. It is then listed under House rules, and no longer a to-do."
_ALLOWING = "Ask your GM first. It then no longer counts as wrong."
_WITHDRAWING = "Take the GM's permission away, so that this counts as wrong again."
_WIDEST_EMS = 26


@record
class Remedy:
    """One button beside a problem. A fix changes the character, and the others the rules."""

    caption: str
    apply: Callable[[], object]
    is_fix: bool = True
    tip: str = ""

    def show_on(self, widget: QPushButton) -> None:
        short = cut_short(self.caption, _WIDEST_EMS)
        set_caption(widget, short)
        widget.setAccessibleName(self.caption)
        restyle(widget, look="fix" if self.is_fix else "ruling")
        set_tip(widget, self.tip if short == self.caption else self.caption)


def remedies(document: OpenDocument[Doc], problem: Problem) -> list[Remedy]:
    """List the fixes of `problem`, and then what the GM can do about it."""
    found = [
        Remedy(fix.label, partial(document.edit, fix.apply, problem.field)) for fix in problem.fixes
    ]
    if problem.allowed:
        withdraw = partial(document.edit, partial(disallow, problem=problem))
        found.append(Remedy("Withdraw", withdraw, is_fix=False, tip=_WITHDRAWING))
    elif can_be_allowed(problem):
        permit = partial(document.edit, partial(allow, problem=problem))
        caption, tip = (_LEAVE, _LEAVING) if problem.level is Level.TODO else (ALLOW, _ALLOWING)
        found.append(Remedy(caption, permit, is_fix=False, tip=tip))
    return found
