"""What the player must hear at the start: recovered work, and files that can't be read."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from herofolio_desktop.dialogs import messages
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.migration import gather_into_library
from herofolio_desktop.library.recovery import Draft, drop_draft
from herofolio_desktop.library.stores import Store, files_under
from herofolio_rules.text.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window


class Discarding(StrEnum):
    DISCARD = "Discard"
    KEEP = "Keep them"


def post_notices(window: Window) -> None:
    services, banners = window.services, window.banners
    if services.settings.damage:
        words = f"Your settings can't be read, so the usual ones apply. {services.settings.damage}"
        answers = {"Set the file aside": services.settings.set_aside, "Not now": lambda: None}
        banners.post("settings", words, answers)
    if services.library.missing:
        words = (
            f"Your library's folder isn't there: {services.library.folder}. Is a drive unplugged?"
        )
        answers = {"Choose a folder": lambda: window.do("move_library"), "Not now": lambda: None}
        banners.post("library", words, answers)
    _offer_draft(window, services.abandoned_drafts())
    # Reading packs loads a game's rules, which the first paint shouldn't wait for.
    QTimer.singleShot(250, window, partial(_gather_and_check_packs, window))


def _gather_and_check_packs(window: Window) -> None:
    services, banners = window.services, window.banners
    gather_into_library(services.library)
    roots = services.library.folders_of(Store.PACKS)
    games = [game for game in GAMES if any(files_under(root / game) for root in roots)]
    if damage := [why for game in sorted(games) for why in services.packs(game).damaged.values()]:
        words = "\n".join(["A content pack can't be read, and is left as it is.", *damage[:3]])
        banners.post("packs", words, {"OK": lambda: None})


def _offer_draft(window: Window, drafts: list[Draft]) -> None:
    """One at a time, so that ten don't fill the window."""
    if not drafts:
        return
    draft, *others = drafts
    name = quoted(draft.name, "an unnamed character")

    def restore() -> None:
        from herofolio_desktop.shell.opening import restore_draft

        _offer_draft(window, others)
        restore_draft(window, draft)

    def discard() -> None:
        words = f"The unsaved changes to {name} will be lost."
        sure = messages.ask(window, "Discard them?", words, *Discarding) is Discarding.DISCARD
        if sure:
            drop_draft(draft.file)
        _offer_draft(window, others if sure else drafts)

    more = f" {len(others)} more will follow." if others else ""
    words = f"Herofolio stopped before {name} was saved. Your changes were kept.{more}"
    later = partial(_offer_draft, window, others)
    window.banners.post("draft", words, {"Restore": restore, "Discard": discard, "Later": later})
