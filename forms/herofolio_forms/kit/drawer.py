"""Fields that are folded away until the player, or a problem in one of them, opens them."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import D, Form, WidgetBuilder
from herofolio_forms.kit.basics import button, set_caption, tool
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.layout import LayoutPart, column, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.document import Doc


def folded_away(
    form: Form[Doc, D],
    caption: str,
    keys: tuple[str, ...],
    build: WidgetBuilder[Doc, D],
    *,
    opened: bool = False,
) -> QWidget:
    """Put what `build` makes behind a button. A problem at one of `keys` unfolds it."""
    fold = _Fold(form, keys, build, opened, caption=caption)
    return column(fold.toggle, fold.content, gap=4)


def drawer(
    form: Form[Doc, D],
    name: str,
    keys: tuple[str, ...],
    build: WidgetBuilder[Doc, D],
    *line: LayoutPart,
    opened: bool = False,
) -> QWidget:
    """Make a compact `line` that opens to show what `build` makes, across its whole width.

    The line follows a caret that is called `name`. A problem at one of `keys` opens it.
    """
    fold = _Fold(form, keys, partial(_indented, build), opened, caret_name=name)
    return column(row(fold.toggle, *line, gap=GAP // 2), fold.content, gap=4)


def row_drawer(
    form: Form[Doc, D],
    noun: str,
    keys: tuple[str, ...],
    build: WidgetBuilder[Doc, D],
    *lines: QWidget,
    opened: bool = False,
) -> QWidget:
    """Make a drawer for a row of a list. Its caret ends the first line, beside the row's tools."""
    name = f"Details of this {noun}"
    fold = _Fold(form, keys, partial(_indented, build), opened, caret_name=name)
    corner = column(fold.toggle, None, margins=(0, 2, 0, 0))
    return column(row((column(*lines, gap=4), 1), corner, gap=GAP // 2), fold.content, gap=4)


def _indented(build: WidgetBuilder[Doc, D], form: Form[Doc, D]) -> QWidget:
    branch = column(build(form), margins=(2 * GAP + 2, 2, 0, 2), look="branch")
    return column(branch, margins=(2 * GAP - 2, 2, 0, 2))


class _Fold(Generic[Doc, D]):
    """A button and what it unfolds. The button has a `caption`, or is only a caret with a name."""

    def __init__(
        self,
        form: Form[Doc, D],
        keys: tuple[str, ...],
        build: WidgetBuilder[Doc, D],
        opened: bool,
        *,
        caption: str = "",
        caret_name: str = "",
    ) -> None:
        self._form, self._keys, self._opened, self._caption = form, keys, opened, caption
        if caption:
            self.toggle = button(caption, self._flip, look="quiet")
        else:
            self.toggle = tool("caret-right", caret_name, self._flip)
        self.toggle.setProperty("unfolds", True)
        self._show_state()
        # This finder comes first, so that the content exists when the one in `when` looks.
        form.also_find(self._open_for)
        self.content = when(form, lambda: self._opened, build)

    def _flip(self) -> None:
        self._set_opened(not self._opened)

    def _open_for(self, path: str) -> None:
        if any(f"{path}.".startswith(f"{self._form.path(key)}.") for key in self._keys):
            self._set_opened(True)

    def _set_opened(self, opened: bool) -> None:
        self._opened = opened
        self._show_state()
        self._form.refresh()

    def _show_state(self) -> None:
        set_caption(self.toggle, self._caption, "caret-down" if self._opened else "caret-right")
        self.toggle.setAccessibleDescription("Open" if self._opened else "Closed")
