"""What a screen reader says after edits: once they pause, and only what differs."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.kit.announcing import announce, listening
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.evaluation.results import Evaluation, Level
from herofolio_rules.text.wording import counted, joined, numeral

_PAUSE_MS = 450
_MOST_NUMBERS, _MOST_PROBLEMS, _MOST_ENTRIES, _MOST_DICE = 6, 2, 3, 12
_LONGEST_SENTENCE = 400
_LEVELS = {Level.ERROR: "Broken rule", Level.TODO: "To do", Level.NOTE: "Note"}


class Narrator(QObject, Generic[Doc]):
    """Tells a screen reader what edits to `document` have changed, while `view` is showing.

    `in_view` gives other phrases that are on the screen, such as "Health 6 of 8". With nobody
    listening, an edit costs one question to Qt.
    """

    def __init__(
        self, view: QWidget, document: OpenDocument[Doc], in_view: Callable[[], Sequence[str]]
    ) -> None:
        super().__init__(view)
        self._view, self._document, self._in_view = view, document, in_view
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
        before, now, phrases = self._evaluation, self._document.evaluation, self._in_view()
        new_phrases = [phrase for phrase in phrases if phrase not in self._phrases]
        parts = [
            *_log_changes(self._log, self._document.character.play.log),
            *_first_few(new_phrases, _MOST_NUMBERS, "change"),
            *_first_few(list(_number_changes(before, now)), _MOST_NUMBERS, "number"),
            *_first_few(list(_problem_changes(before, now)), _MOST_PROBLEMS, "problem"),
        ]
        self._catch_up()
        self._phrases = phrases
        if self._view.isVisible():
            announce(self._view, " ".join(map(_sentence, parts)))


def _number_changes(before: Evaluation, now: Evaluation) -> Iterator[str]:
    for key, budget in now.budgets.items():
        if key in before.budgets and before.budgets[key].left != budget.left:
            yield f"{budget.label}: {abs(budget.left)} {'left' if budget.left >= 0 else 'over'}"
    # One that wasn't there may be only a new name, which is still being typed.
    for key, value in now.values.items():
        if key in before.values and before[key] != value.number:
            yield f"{value.label} {numeral(value.number)}"


def _problem_changes(before: Evaluation, now: Evaluation) -> Iterator[str]:
    if _is_ready(now) and not _is_ready(before):
        yield "Ready to play"
    elif before.count(Level.ERROR) and not now.count(Level.ERROR):
        yield "No rule is broken now"
    known = {(problem.level, problem.rule, problem.field) for problem in before.problems}
    for problem in now.problems:
        if (problem.level, problem.rule, problem.field) not in known:
            yield f"{_LEVELS[problem.level]}: {problem.message}"


def _is_ready(evaluation: Evaluation) -> bool:
    return not evaluation.count(Level.ERROR) and not evaluation.count(Level.TODO)


def _log_changes(before: tuple[LogEntry, ...], now: tuple[LogEntry, ...]) -> list[str]:
    kept = _overlap(before, now)
    if len(now) < len(before) or (before and not kept):
        return ["Taken back"]
    new = now[kept:]
    return [phrase for entry in new[-_MOST_ENTRIES:] for phrase in _phrases_for(entry)]


def _overlap(before: tuple[LogEntry, ...], now: tuple[LogEntry, ...]) -> int:
    """Count the entries that end `before` and begin `now`. A full log drops its oldest ones."""
    for count in range(len(before), 0, -1):
        if now[:count] == before[-count:]:
            return count
    return 0


def _phrases_for(entry: LogEntry) -> list[str]:
    phrases = [joined(": ", entry.title, entry.verdict), entry.text]
    faces = [numeral(die.face) for die in entry.shown if die.mark is not Mark.DROPPED]
    if 0 < len(faces) <= _MOST_DICE:
        phrases.append(f"Dice: {', '.join(faces)}")
    return [phrase for phrase in phrases if phrase]


def _first_few(parts: list[str], most: int, noun: str) -> list[str]:
    if len(parts) <= most:
        return parts
    rest = counted(len(parts) - most, f"other {noun}")
    return [*parts[:most], f"And {rest}"]


def _sentence(words: str) -> str:
    words = words[:_LONGEST_SENTENCE]
    return words if words.endswith((".", "!", "?", "…", ".”")) else f"{words}."
