"""Keeping a row short: its details open on demand, and show only what applies."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from herofolio_forms.ars_memoria.options import ArsForm
from herofolio_forms.kit.drawer import drawer
from herofolio_forms.kit.layout import column
from herofolio_forms.kit.parts import when

Build = Callable[[ArsForm], QWidget]


def entry(
    form: ArsForm,
    noun: str,
    keys: tuple[str, ...],
    build: Build,
    *lines: QWidget,
    opened: bool = False,
) -> QWidget:
    """A drawer whose caret ends its first line, so that a new row's cursor lands in the name."""
    summary = column(*lines, gap=4)
    widget = drawer(form, f"Details of this {noun}", keys, build, (summary, 1), opened=opened)
    if (line := summary.parentWidget()) and isinstance(layout := line.layout(), QHBoxLayout):
        layout.removeWidget(summary)
        layout.insertWidget(0, summary, 1)
        for caret in line.children():
            if isinstance(caret, QPushButton):
                layout.setAlignment(caret, Qt.AlignmentFlag.AlignTop)
    return widget


def where_it_applies(
    form: ArsForm, applies: Callable[[], object], keys: tuple[str, ...], build: Build
) -> QWidget:
    """Like `when`, for fields that the file keeps either way: going to one of them shows them."""
    visited = False

    def find(path: str) -> None:
        nonlocal visited
        if any(f"{path}.".startswith(f"{form.path(key)}.") for key in keys):
            visited = not applies()
            form.refresh()

    form.also_find(find)
    return when(form, lambda: visited or applies(), build)
