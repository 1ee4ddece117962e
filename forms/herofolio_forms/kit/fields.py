"""Text and numbers that the player types.

Each takes a `name` for screen readers, shown as a caption unless the field is `bare`.
"""

from collections.abc import Callable

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QCompleter, QPlainTextEdit, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.bound_text import BoundText
from herofolio_forms.kit.field_stepper import FieldStepper
from herofolio_forms.kit.inputs import line_edit, prepare_input
from herofolio_forms.kit.layout import captioned, column, row
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.document import Doc
from herofolio_rules.text.order import Search


class _Suggestions(QCompleter):
    """Offers what a search for the typed text would find: Qt's own filter minds accents."""

    def __init__(self, suggestions: tuple[str, ...], box: QWidget) -> None:
        super().__init__(box)
        self._suggestions = suggestions
        self._found = QStringListModel(self)
        self.setModel(self._found)

    def splitPath(self, path: str) -> list[str]:
        """Qt calls this with the typed text, and offers all that starts with what is returned."""
        self._found.setStringList(list(filter(Search(path).finds, self._suggestions)))
        return [""]


def text(
    form: Form[Doc],
    key: str,
    name: str,
    placeholder: str = "",
    *,
    bare: bool = False,
    suggestions: tuple[str, ...] = (),
    write: Callable[[Doc, str], Doc] | None = None,
) -> QWidget:
    """Make a box for one line of text.

    `write(character, text)` replaces the plain edit, where other keys must follow this one.
    """
    widget = line_edit(name, placeholder or (name if bare else ""))
    bound = BoundText(form, key, widget, write)
    if suggestions:
        completer = _Suggestions(suggestions, widget)
        completer.activated.connect(bound.keep)
        widget.setCompleter(completer)
    form.anchor(key, widget)
    return widget if bare else captioned(name, widget)


def paragraph(
    form: Form[Doc],
    key: str,
    name: str,
    placeholder: str = "",
    lines: int = 2,
    *,
    bare: bool = False,
) -> QWidget:
    """Make a box for text of several lines."""
    widget = prepare_input(QPlainTextEdit(), name)
    widget.setPlaceholderText(placeholder or (name if bare else ""))
    widget.setTabChangesFocus(True)
    widget.setUndoRedoEnabled(False)
    sized(widget, height=1.25 * lines, plus=2 * GAP)
    BoundText(form, key, widget)
    form.anchor(key, widget)
    return widget if bare else captioned(name, widget)


def number(
    form: Form[Doc],
    key: str,
    name: str,
    *,
    least: int | None = None,
    most: int | None = None,
    bare: bool = False,
    large: bool = False,
    hint: str = "",
) -> QWidget:
    """Make a stepper for a number. `hint` repeats, for a screen reader, what is beside it."""
    stepper = FieldStepper(
        form,
        name,
        lambda: form.path(key),
        lambda n, typed: form.set(key, n, typing=typed),
        least,
        most,
        large=large,
    )
    form.watch(lambda: stepper.display(form.get(key)))
    form.anchor(key, stepper.box).setAccessibleDescription(hint)
    return stepper if bare else captioned(name, stepper)


def counter(
    form: Form[Doc], key: str, name: str, hint: str = "", *, least: int | None = 0
) -> QWidget:
    """Make a line with a number at its end, after what the number means."""
    hints = [label(hint, "small")] if hint else []
    words = column(label(name), *hints, gap=0)
    return row((words, 1), number(form, key, name, least=least, bare=True, hint=hint))
