"""Parts of a form that are built only when they are needed."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, set_caption
from herofolio_forms.kit.layout import column, discard, fill
from herofolio_rules.documents.character import C

Build = Callable[[Form[C]], QWidget]


def when(form: Form[C], condition: Callable[[], object], build: Build[C]) -> QWidget:
    """What `build` makes, while `condition` holds. It must bind to the form that it is given."""
    holder = QFrame()
    layout = fill(QVBoxLayout(holder))
    built: list[tuple[Form[C], QWidget]] = []

    def refresh() -> None:
        if not condition():
            holder.hide()
            if built:
                discard(built.pop()[1])
        elif built:
            built[0][0].refresh()
        else:
            inner = form.inner()
            built.append((inner, build(inner)))
            layout.addWidget(built[0][1])
            if holder.parentWidget():
                holder.show()

    form.watch(refresh)
    form.also_find(lambda path: built[0][0].find(path) if built else None)
    return holder


def show_fold(toggle: QPushButton, caption: str, opened: bool) -> None:
    set_caption(toggle, caption, "caret-down" if opened else "caret-right")
    toggle.setProperty("unfolds", True)
    toggle.setAccessibleDescription("Open" if opened else "Closed")


def folded_away(
    form: Form[C], caption: str, keys: tuple[str, ...], build: Build[C], *, opened: bool = False
) -> QWidget:
    """Details behind a button. A problem at one of `keys` unfolds them."""

    def unfold(now: bool) -> None:
        nonlocal opened
        opened = now
        show_fold(toggle, caption, opened)
        form.refresh()

    def find(path: str) -> None:
        if any(f"{path}.".startswith(f"{form.path(key)}.") for key in keys):
            unfold(True)

    toggle = button(caption, lambda: unfold(not opened), look="quiet")
    show_fold(toggle, caption, opened)
    form.also_find(find)
    return column(toggle, when(form, lambda: opened, build), gap=4)
