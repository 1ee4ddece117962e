"""A PDF of ours coming back: the player sees what was written on it, and chooses."""

from PySide6.QtWidgets import QWidget

from herofolio_desktop.shell.changes import ask_about
from herofolio_rules import edits
from herofolio_rules.character import Character
from herofolio_rules.differences import Change, differences
from herofolio_rules.filled import Returned
from herofolio_rules.wording import quoted

_AS_PRINTED, _WITH_RULES, _TAKE = "Leave it as printed", "Take, with house rules", "Take this"


def reviewed(parent: QWidget, returned: Returned) -> Character | None:
    """The character to go on with, or None if the player thought better of it."""
    printed, written = returned.printed, returned.character
    changes = differences(printed, written)
    if not changes and not returned.remarks:
        return written
    offers = [remark.offer for remark in returned.remarks if remark.offer]
    words = "Take what was typed or ticked on it? The PDF itself stays as it is."
    if offers:
        words += " A number that goes against the rules can be kept as a house rule."
    answer = ask_about(
        parent,
        f"The sheet of {quoted(written.name, 'this character')} was filled in",
        words,
        changes,
        "Cancel" if returned.blank else _AS_PRINTED,
        *[_WITH_RULES] * bool(offers),
        _TAKE,
        first=[
            Change("Against the rules" if remark.offer else "Not taken", remark.message)
            for remark in returned.remarks
        ],
    )
    if answer not in (_WITH_RULES, _TAKE):
        return printed if answer == _AS_PRINTED else None
    for offer in offers if answer == _WITH_RULES else ():
        written = edits.append(written, "house_rules.adjustments", offer)
    return edits.with_new_id(written) if returned.blank else written
