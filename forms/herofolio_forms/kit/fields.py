"""Text and numbers that the player types.

Each takes a `name` for screen readers, shown as a caption unless the field is `bare`.
"""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QPlainTextEdit, QWidget

from herofolio_forms.form import Form
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.inputs import Stepper, line_edit, tamed
from herofolio_forms.kit.layout import captioned, column, row
from herofolio_forms.lengths import GAP, sized


def text(
    form: Form[Any],
    key: str,
    name: str,
    placeholder: str = "",
    *,
    bare: bool = False,
    suggestions: tuple[str, ...] = (),
    write: Callable[[Any, str], Any] | None = None,
) -> QWidget:
    """One line. `write(character, text)` replaces the plain edit, where others must follow it."""
    widget = line_edit(name, placeholder or (name if bare else ""))

    def edited(typed: str) -> None:
        if write:
            form.edit(lambda character: write(character, typed), key, typing=True)
        else:
            form.set(key, typed, typing=True)

    def refresh() -> None:
        if widget.text() != (stored := form.get(key) or ""):
            widget.setText(stored)
            widget.setCursorPosition(len(stored) if widget.hasFocus() else 0)

    if suggestions:
        completer = QCompleter(list(suggestions), widget)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.activated.connect(edited)
        widget.setCompleter(completer)
    widget.textEdited.connect(edited)
    form.watch(refresh)
    form.anchor(key, widget)
    return widget if bare else captioned(name, widget)


def paragraph(
    form: Form[Any],
    key: str,
    name: str,
    placeholder: str = "",
    lines: int = 2,
    *,
    bare: bool = False,
) -> QWidget:
    widget = tamed(QPlainTextEdit(), name)
    widget.setPlaceholderText(placeholder or (name if bare else ""))
    widget.setTabChangesFocus(True)
    widget.setUndoRedoEnabled(False)
    widget.viewport().setAcceptDrops(False)
    sized(widget, height=1.25 * lines, plus=2 * GAP)
    shown = ""

    def edited() -> None:
        nonlocal shown
        # Raw, because toPlainText would turn no-break spaces into ordinary ones.
        shown = widget.document().toRawText().replace("\u2029", "\n")
        form.set(key, shown, typing=True)

    def refresh() -> None:
        nonlocal shown
        if shown != form.get(key):
            shown = form.get(key)
            widget.blockSignals(True)
            widget.setPlainText(shown)
            widget.blockSignals(False)
            if widget.hasFocus():
                widget.moveCursor(widget.textCursor().MoveOperation.End)

    widget.textChanged.connect(edited)
    form.watch(refresh)
    form.anchor(key, widget)
    return widget if bare else captioned(name, widget)


def number(
    form: Form[Any],
    key: str,
    name: str,
    *,
    least: int | None = None,
    most: int | None = None,
    bare: bool = False,
    large: bool = False,
    hint: str = "",
) -> QWidget:
    """`hint` repeats, for a screen reader, what is written beside it."""
    stepper = Stepper(
        name, lambda n, typed: form.set(key, n, typing=typed), least, most, large=large
    )
    form.watch(lambda: stepper.display(form.get(key)))
    form.anchor(key, stepper.box).setAccessibleDescription(hint)
    return stepper if bare else captioned(name, stepper)


def counter(
    form: Form[Any], key: str, name: str, hint: str = "", *, least: int | None = 0
) -> QWidget:
    """A number on a line of its own, after what it means."""
    words = column(label(name), *([label(hint, "small")] if hint else []), gap=0)
    return row((words, 1), number(form, key, name, least=least, bare=True, hint=hint))
