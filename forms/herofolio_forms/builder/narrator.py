"""What a screen reader says after edits: once they pause, and only what differs."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.kit.announcing import announce, listening
from herofolio_rules.documents.play_state import Logged, Mark
from herofolio_rules.evaluation.results import Evaluation, Level, Problem
from herofolio_rules.text.wording import counted, numeral

_PAUSE_MS = 450
_MOST_NUMBERS, _MOST_PROBLEMS, _MOST_ENTRIES, _MOST_DICE = 6, 2, 3, 12
_LEVELS = {Level.ERROR: "Broken rule", Level.TODO: "To do", Level.NOTE: "Note"}


class Narrator(QObject):
    """`standing` gives other phrases that are in view, such as "Health 6 of 8".

    With nobody listening, an edit costs one question to Qt.
    """

    def __init__(
        self, view: QWidget, document: OpenDocument[Any], standing: Callable[[], Sequence[str]]
    ) -> None:
        super().__init__(view)
        self._view, self._document, self._standing = view, document, standing
        self._phrases: Sequence[str] = ()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._speak)
        self._catch_up()
        document.changed.connect(self._changed)

    def _changed(self) -> None:
        if listening():
            self._pause.start()
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        self._evaluation, self._log = self._document.evaluation, self._document.character.play.log

    def _speak(self) -> None:
        before, now, phrases = self._evaluation, self._document.evaluation, self._standing()
        parts = [
            *_happened(self._log, self._document.character.play.log),
            *_some([p for p in phrases if p not in self._phrases], _MOST_NUMBERS, "change"),
            *_some(list(_numbers(before, now)), _MOST_NUMBERS, "number"),
            *_problems(before, now),
        ]
        self._catch_up()
        self._phrases = phrases
        if self._view.isVisible():
            announce(self._view, " ".join(map(_sentence, parts)))


def _numbers(before: Evaluation[Any], now: Evaluation[Any]) -> Iterator[str]:
    for key, budget in now.budgets.items():
        if key in before.budgets and before.budgets[key].left != budget.left:
            yield f"{budget.label}: {abs(budget.left)} {'left' if budget.left >= 0 else 'over'}"
    # One that wasn't there may be only a new name, which is still being typed.
    for key, value in now.values.items():
        if key in before.values and before[key] != value.number:
            yield f"{value.label} {numeral(value.number)}"


def _problems(before: Evaluation[Any], now: Evaluation[Any]) -> list[str]:
    def identity(problem: Problem) -> object:
        return problem.level, problem.rule, problem.field

    known = set(map(identity, before.problems))
    new = [f"{_LEVELS[p.level]}: {p.message}" for p in now.problems if identity(p) not in known]
    errors, open_now = now.count(Level.ERROR), now.count(Level.ERROR) + now.count(Level.TODO)
    if not open_now and before.count(Level.ERROR) + before.count(Level.TODO):
        new.insert(0, "Ready to play")
    elif not errors and before.count(Level.ERROR):
        new.insert(0, "No rule is broken now")
    return _some(new, _MOST_PROBLEMS, "problem")


def _happened(before: tuple[Logged, ...], now: tuple[Logged, ...]) -> list[str]:
    """The log drops its oldest entries, so the new ones are those after the longest overlap."""
    if len(now) < len(before):
        return ["Taken back"]
    kept = next(n for n in range(len(before), -1, -1) if now[:n] == before[len(before) - n :])
    if before and not kept:
        return ["Taken back"]
    return [part for entry in now[kept:][-_MOST_ENTRIES:] for part in _entry(entry) if part]


def _entry(entry: Logged) -> tuple[str, str, str]:
    faces = [numeral(die.face) for die in entry.shown if die.mark is not Mark.DROPPED]
    dice = f"Dice: {', '.join(faces)}" if 0 < len(faces) <= _MOST_DICE else ""
    return ": ".join(filter(None, (entry.title, entry.verdict))), entry.text, dice


def _some(parts: list[str], most: int, noun: str) -> list[str]:
    rest = len(parts) - most
    return [*parts[:most], f"And {counted(rest, f'other {noun}')}"] if rest > 0 else parts


def _sentence(words: str) -> str:
    words = words[:400]
    return words if words.endswith((".", "!", "?", "…", ".”")) else f"{words}."
