"""A PDF of ours coming back: whose sheet it is, and what the player takes from it."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.library.copies import IncomingCopy
from herofolio_desktop.library.sheet_owners import copy_from_sheet, find_owner, read_onto_owner
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import Difference, differences
from herofolio_rules.printed.returned_sheet import Remark, ReturnedSheet
from herofolio_rules.text.wording import quoted


class _Answer(StrEnum):
    CANCEL = "Cancel"
    AS_PRINTED = "Leave it as printed"
    WITH_RULES = "Take, with house rules"
    TAKE = "Take this"


@dataclass(frozen=True)
class Arrival:
    """A copy that has come in, and the document of ours that it is a copy of, if we have one."""

    copy: IncomingCopy
    ours: OpenTab | Path | None


def receive_sheet(workspace: Workspace, returned: ReturnedSheet, source: str) -> Arrival | None:
    """Work out what a sheet brings and for whom. Returns None if the player cancels."""
    owner = find_owner(workspace.lookup, workspace.services.catalogue.index, returned)
    if owner and returned.fields_only:
        returned = read_onto_owner(returned, owner, workspace.services.games)
    written: Character | None = returned.character
    # A merge says afterwards what it took, so it needs asking first only about what it can't.
    if returned.remarks or owner is None:
        written = _let_player_review(workspace.window(), returned)
    if written is None:
        return None
    ours = (owner.location.tab or owner.location.path) if owner else None
    return Arrival(copy_from_sheet(returned, written, owner, source), ours)


def _let_player_review(parent: QWidget, returned: ReturnedSheet) -> Character | None:
    """Show what was typed. Returns the character to go on with, or None if the player cancels."""
    printed, written = returned.printed, returned.character
    changes = differences(printed, written)
    if not changes and not returned.remarks:
        return written
    offers = [remark.offer for remark in returned.remarks if remark.offer]
    words = "Take what was typed or ticked on it? The PDF itself stays as it is."
    answers = [_Answer.CANCEL if returned.blank else _Answer.AS_PRINTED, _Answer.TAKE]
    if offers:
        words += " A number that goes against the rules can be kept as a house rule."
        answers.insert(1, _Answer.WITH_RULES)
    title = f"The sheet of {quoted(written.name, 'this character')} was filled in"
    remarks = [Difference(_heading(remark), remark.message) for remark in returned.remarks]
    answer = messages.ask(parent, title, words, *answers, details=change_list(changes, remarks))
    if answer is _Answer.AS_PRINTED:
        return printed
    if answer is _Answer.WITH_RULES:
        return edits.append(written, "house_rules.adjustments", *offers)
    return written if answer is _Answer.TAKE else None


def _heading(remark: Remark) -> str:
    if remark.about_pdf:
        return "Missing"
    return "Against the rules" if remark.offer else "Not taken"
