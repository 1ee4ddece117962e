"""The notice that says what came of merging, and offers the way back."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QUndoCommand

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.banners import OK, Answer, Banners, Topic
from herofolio_desktop.dialogs.changes import change_list, show_changes
from herofolio_desktop.library.copies import MergeOutcome
from herofolio_desktop.workspace.merging import CopyMerge, undo_merges
from herofolio_rules.documents.differences import Difference, differences
from herofolio_rules.text.wording import counted, listed

_MOST_NAMES = 6

# Opens or stores the copy as a document of its own.
KeepApart = Callable[[], object]


def announce_merges(
    banners: Banners, merges: Sequence[CopyMerge], keep_apart: KeepApart | None = None
) -> None:
    """Say in one notice what came of these merges. Any that was called off goes unmentioned."""
    if finished := [merge for merge in merges if merge.outcome.succeeded]:
        _MergeNotice(banners, finished, keep_apart).post()


class UndoableMerges(QUndoCommand):
    """Merges into other documents, as a step in the history of the tab that they came through."""

    def __init__(self, merges: Sequence[CopyMerge], banners: Banners) -> None:
        super().__init__()
        self._merges, self._banners = merges, banners

    def undo(self) -> None:
        self._banners.clear(Topic.MERGE)
        with messages.reporting(self._banners):
            undo_merges(self._merges)

    def redo(self) -> None:
        with messages.reporting(self._banners):
            for merge in self._merges:
                merge.redo()


class _MergeNotice:
    def __init__(
        self, banners: Banners, merges: Sequence[CopyMerge], keep_apart: KeepApart | None
    ) -> None:
        self._banners, self._merges, self._keep_apart = banners, merges, keep_apart
        self._changed = [merge for merge in merges if merge.changed]

    def post(self) -> None:
        first, alone = self._merges[0], len(self._merges) == 1
        answers = []
        if self._changed:
            answers.append(Answer("See what changed", self._show_changes))
        if any(merge.can_be_undone for merge in self._merges):
            answers.append(Answer("Undo the merge", self._undo))
        if not self._changed and alone and first.outcome is MergeOutcome.OLDER:
            answers.append(Answer("Compare them", self._compare))
        if self._keep_apart and first.outcome is not MergeOutcome.SAME:
            answers.append(Answer("Keep them apart", self._undo_and_keep_apart))
        words = _describe_one(first) if alone else _describe_several(self._merges)
        self._banners.clear(Topic.MERGE)
        self._banners.post(Topic.MERGE, words, *answers, OK)

    def _show_changes(self) -> None:
        self.post()  # Looking is no answer, so the notice stays.
        if len(self._changed) == 1:
            show_changes(self._banners, self._changed[0].before, self._changed[0].after)
            return
        changes = [
            Difference(f"{merge.name} › {change.where}", change.what)
            for merge in self._changed
            for change in differences(merge.before, merge.after)
        ]
        words = "Undo takes all of this back."
        messages.say(self._banners, "What changed", words, change_list(changes))

    def _undo(self) -> None:
        undo_merges(self._merges)

    def _compare(self) -> None:
        again = self._merges[0].compare()
        if again.outcome is MergeOutcome.SEPARATE and self._keep_apart:
            self._keep_apart()
        announce_merges(self._banners, [again], self._keep_apart)

    def _undo_and_keep_apart(self) -> None:
        self._undo()
        if self._keep_apart:
            self._keep_apart()


def _describe_one(merge: CopyMerge) -> str:
    source, name = merge.copy.source, merge.name
    if merge.changed:
        if count := len(differences(merge.before, merge.after)):
            return f"Merged {counted(count, 'change')} from {source} into {name}."
        return f"Merged {source} into {name}."
    if merge.outcome is MergeOutcome.OLDER:
        return f"Nothing has changed: {source} is an older copy of {name}, or was merged before."
    if merge.outcome is MergeOutcome.SAME:
        return f"Nothing has changed: {source} is the same as the {name} that you have."
    return f"Nothing has changed: {name} stays as you had it, with nothing taken from {source}."


def _describe_several(merges: Sequence[CopyMerge]) -> str:
    changed = [merge.name for merge in merges if merge.changed]
    older = [merge.name for merge in merges if merge.outcome is MergeOutcome.OLDER]
    words = f"Merged the changes to {_list_some(changed)}." if changed else "Nothing has changed."
    if older:
        words += f" What came for {_list_some(older)} was older, and changes nothing."
    return words


def _list_some(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMES:
        shown = names[: _MOST_NAMES - 1]
        names = [*shown, f"{len(names) - len(shown)} more"]
    return listed(names, "and")
