"""A compact line that opens to show the rest of its fields, across its whole width."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import tool
from herofolio_forms.kit.layout import Part, column, row
from herofolio_forms.kit.parts import Build, show_fold, when
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.character import C


def drawer(
    form: Form[C],
    name: str,
    keys: tuple[str, ...],
    build: Build[C],
    *line: Part,
    opened: bool = False,
) -> QWidget:
    """`line` follows a caret that is called `name`. A problem at one of `keys` opens it."""
    caret, inside = _parts(form, name, keys, build, opened)
    return column(row(caret, *line, gap=GAP // 2), inside, gap=4)


def entry(
    form: Form[C],
    noun: str,
    keys: tuple[str, ...],
    build: Build[C],
    *lines: QWidget,
    opened: bool = False,
) -> QWidget:
    """A drawer for a row of a list: its caret ends the first of `lines`, by the row's tools."""
    caret, inside = _parts(form, f"Details of this {noun}", keys, build, opened)
    corner = column(caret, None, margins=(0, 2, 0, 0))
    return column(row((column(*lines, gap=4), 1), corner, gap=GAP // 2), inside, gap=4)


def _parts(
    form: Form[C], name: str, keys: tuple[str, ...], build: Build[C], opened: bool
) -> tuple[QWidget, QWidget]:
    def pull(now: bool) -> None:
        nonlocal opened
        opened = now
        show_fold(caret, "", opened)
        form.refresh()

    def find(path: str) -> None:
        if any(f"{path}.".startswith(f"{form.path(key)}.") for key in keys):
            pull(True)

    def inside(inner: Form[C]) -> QWidget:
        branch = column(build(inner), margins=(2 * GAP + 2, 2, 0, 2), look="branch")
        return column(branch, margins=(2 * GAP - 2, 2, 0, 2))

    caret = tool("caret-right", name, lambda: pull(not opened))
    show_fold(caret, "", opened)
    form.also_find(find)
    return caret, when(form, lambda: opened, inside)
