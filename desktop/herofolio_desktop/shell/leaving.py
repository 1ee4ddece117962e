"""A sheet that leaves the window names its ancestors, and what it was made from is kept."""

from collections.abc import Iterable
from contextlib import suppress

from herofolio_desktop.library.history import record_sent
from herofolio_desktop.workspace.autosave import Autosave
from herofolio_desktop.workspace.services import Services
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError


def stamped(services: Services, subjects: Iterable[Character | str]) -> tuple[Character | str, ...]:
    """Give each character that is open in a tab its ancestry. One read from a file has it."""
    window = services.parent()
    open_ones = (
        {id(each.character): each for each in window.findChildren(Autosave)} if window else {}
    )
    return tuple(
        open_ones[id(subject)].for_sending() if id(subject) in open_ones else subject
        for subject in subjects
    )


def sheet_left(services: Services, subjects: Iterable[Character | str]) -> None:
    """Keep for good each version that went out as a PDF. A blank sheet has only a game's id."""
    for subject in subjects:
        if isinstance(subject, Character) and subject.id:
            # The PDF is written, and it carries a version of its own to merge from.
            with suppress(HerofolioError):
                record_sent(services.home, subject, None)
