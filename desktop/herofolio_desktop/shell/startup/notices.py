"""What the player must hear at the start: recovered work, and files that can't be read."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QTimer

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.banners import OK, Answer, Topic
from herofolio_desktop.library.migration import gather_into_library
from herofolio_desktop.library.recovery import RecoveryDraft, drop_draft
from herofolio_desktop.library.stores import Store, files_under
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules.text.wording import quoted

# Reading packs loads a game's rules, which the first paint shouldn't wait for.
_CHECK_PACKS_AFTER_MS = 250
_MOST_PACKS_NAMED = 3
_NOT_NOW = Answer("Not now")


class _Discarding(StrEnum):
    DISCARD = "Discard"
    KEEP = "Keep them"


def post_notices(workspace: Workspace) -> None:
    """Look at the settings, the library, the drafts and the packs, and report what needs it."""
    services, banners = workspace.services, workspace.banners
    if damage := services.settings.damage:
        words = f"Your settings can't be read, so the usual ones apply. {damage}"
        set_aside = Answer("Set the file aside", services.settings.set_aside)
        banners.post(Topic.DAMAGED_SETTINGS, words, set_aside, _NOT_NOW)
    if services.library.missing:
        folder = services.library.folder
        words = f"Your library's folder isn't there: {folder}. Is a drive unplugged?"
        choose = Answer("Choose a folder", partial(workspace.do, "move_library"))
        banners.post(Topic.MISSING_LIBRARY, words, choose, _NOT_NOW)
    _offer_drafts(workspace, services.abandoned_drafts())
    check_packs = partial(_gather_and_check_packs, workspace)
    QTimer.singleShot(_CHECK_PACKS_AFTER_MS, workspace.window(), check_packs)


def _gather_and_check_packs(workspace: Workspace) -> None:
    services = workspace.services
    gather_into_library(services.library)
    roots = services.library.folders_of(Store.PACKS)
    damage: list[str] = []
    for game in sorted(services.games):
        if any(files_under(root / game) for root in roots):
            damage += services.packs(game).damaged.values()
    if damage:
        lines = ["A content pack can't be read, and is left as it is.", *damage[:_MOST_PACKS_NAMED]]
        workspace.banners.post(Topic.DAMAGED_PACKS, "\n".join(lines), OK)


def _offer_drafts(workspace: Workspace, drafts: Sequence[RecoveryDraft]) -> None:
    """Offer the first draft. The others follow one at a time, so that ten don't fill the window."""
    if drafts:
        _DraftOffer(workspace, drafts[0], drafts[1:]).post()


class _DraftOffer:
    def __init__(
        self, workspace: Workspace, draft: RecoveryDraft, others: Sequence[RecoveryDraft]
    ) -> None:
        self._workspace, self._draft, self._others = workspace, draft, others
        self._name = quoted(draft.name, "an unnamed character")

    def post(self) -> None:
        words = f"Herofolio stopped before {self._name} was saved. Your changes were kept."
        if self._others:
            words += f" {len(self._others)} more will follow."
        self._workspace.banners.post(
            Topic.RECOVERED_DRAFT,
            words,
            Answer("Restore", self._restore),
            Answer("Discard", self._discard),
            Answer("Later", self._offer_next),
        )

    def _restore(self) -> None:
        from herofolio_desktop.workspace.drafts import restore_draft

        self._offer_next()
        restore_draft(self._workspace, self._draft)

    def _discard(self) -> None:
        words = f"The unsaved changes to {self._name} will be lost."
        answer = messages.ask(self._workspace.window(), "Discard them?", words, *_Discarding)
        if answer is _Discarding.DISCARD:
            drop_draft(self._draft.file)
            self._offer_next()
        else:
            self.post()

    def _offer_next(self) -> None:
        _offer_drafts(self._workspace, self._others)
