"""What the player is asked about a sheet that has come back."""

from collections.abc import Sequence
from enum import StrEnum

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.changes import change_list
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


class OrderAnswer(StrEnum):
    """How a sheet stands to the save of it that was merged last."""

    CANCEL = "Cancel"
    BESIDE = "Combine both"
    APART = "Keep them apart"
    LATER = "Merge"


def ask_about_order(
    parent: QWidget, owner: str, source: str, changes: Sequence[Difference], *, is_renamed: bool
) -> OrderAnswer:
    """Ask whether `source` is a later save of the sheet that was merged into `owner`."""
    words = (
        f"This sheet was merged into {owner} before, and {source} differs from that as shown "
        "below. Merge if it was saved later, and cancel if it is older. If two copies were filled "
        "in side by side, combine them, or keep them apart as two characters."
    )
    # Enter presses the last one, which mustn't turn one player's character into another's.
    likely = [OrderAnswer.APART, OrderAnswer.LATER]
    if is_renamed:
        likely.reverse()
    answers = (OrderAnswer.CANCEL, OrderAnswer.BESIDE, *likely)
    title = "Is this the same sheet, saved later?"
    answer = messages.ask(parent, title, words, *answers, details=change_list(changes))
    return answer or OrderAnswer.CANCEL


def let_player_review(parent: QWidget, returned: ReturnedSheet) -> Character | None:
    """Show what was typed. Returns the character to go on with, or None if the player cancels."""
    printed, written = returned.printed, returned.character
    changes = differences(printed, written)
    if not changes and not returned.remarks:
        return written
    offers = [remark.offer for remark in returned.remarks if remark.offer]
    words = "Take what was typed or ticked on it? The file itself stays as it is."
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
