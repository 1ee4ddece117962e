"""Parts of a form that come, go or are made anew as the character changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.binding.form import D, Form, WidgetBuilder
from herofolio_forms.kit.focus import stops
from herofolio_forms.kit.layout import discard, fill
from herofolio_rules.documents.document import Doc

T = TypeVar("T")


def when(
    form: Form[Doc, D], condition: Callable[[], object], build: WidgetBuilder[Doc, D]
) -> QWidget:
    """Show what `build` makes while `condition` holds. It must bind to the form that it gets."""
    return _When(form, condition, build).holder


def built_from(
    form: Form[Doc, D], read: Callable[[], T], build: Callable[[Form[Doc, D], T], QWidget]
) -> QWidget:
    """Show what `build` makes of what `read` gives, such as the weapons.

    It is made anew whenever that changes, and must bind to the form that it gets.
    """
    return _BuiltFrom(form, read, build).holder


class _When(Generic[Doc, D]):
    def __init__(
        self, form: Form[Doc, D], condition: Callable[[], object], build: WidgetBuilder[Doc, D]
    ) -> None:
        self._form, self._condition, self._build = form, condition, build
        self.holder = QFrame()
        self._layout = fill(QVBoxLayout(self.holder))
        # Both are None while the condition doesn't hold.
        self._inner: Form[Doc, D] | None = None
        self._content: QWidget | None = None
        form.watch(self._refresh)
        form.also_find(self._find)

    def _refresh(self) -> None:
        if not self._condition():
            self._take_away()
        elif self._inner:
            self._inner.refresh()
        else:
            self._make()

    def _make(self) -> None:
        inner = self._form.inner()
        self._inner, self._content = inner, self._build(inner)
        self._layout.addWidget(self._content)
        if self.holder.parentWidget():  # With no parent yet, it would open as a window.
            self.holder.show()

    def _take_away(self) -> None:
        self.holder.hide()
        content, self._inner, self._content = self._content, None, None
        if content:
            discard(content)

    def _find(self, path: str) -> QWidget | None:
        return self._inner.find(path) if self._inner else None


class _BuiltFrom(Generic[Doc, T, D]):
    def __init__(
        self, form: Form[Doc, D], read: Callable[[], T], build: Callable[[Form[Doc, D], T], QWidget]
    ) -> None:
        self._form, self._read, self._build = form, read, build
        self.holder = QFrame()
        self._layout = fill(QVBoxLayout(self.holder))
        self._shown: T | None = None
        self._inner: Form[Doc, D] | None = None
        self._content: QWidget | None = None
        form.watch(self._refresh)
        form.also_find(lambda path: self._inner.find(path) if self._inner else None)

    def _refresh(self) -> None:
        now = self._read()
        if self._inner and now == self._shown:
            self._inner.refresh()
            return
        focused_name = self._focused_name()
        outdated, self._inner, self._content = self._content, None, None
        if outdated:
            discard(outdated)
        inner = self._form.inner()
        self._shown, self._inner, self._content = now, inner, self._build(inner, now)
        self._layout.addWidget(self._content)
        if focused_name is not None and self.holder.isVisible():
            self._content.show()
            self._focus_on(focused_name)

    def _focused_name(self) -> str | None:
        focused = self.holder.window().focusWidget()
        if focused and self.holder.isAncestorOf(focused):
            return focused.accessibleName()
        return None

    def _focus_on(self, name: str) -> None:
        """Keep the keyboard where it was: on the new control of that name, or else the first."""
        controls = list(stops(self.holder))
        namesakes = [control for control in controls if control.accessibleName() == name]
        if candidates := namesakes or controls:
            candidates[0].setFocus()
