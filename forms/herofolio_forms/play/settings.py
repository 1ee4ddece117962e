"""Choices for the next roll, such as a Target. They aren't part of the character, or saved.

A control for a setting is refreshed by the setting's form. If it is made within `when` or
`built_from` and the setting was made outside, give it the inner `form`, so that it goes with that.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QPushButton, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, unbound_chip
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import column, flow
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.document import Doc

T = TypeVar("T")

_LONGEST_ON_ONE_LINE = 28


class Setting(Generic[T]):
    """One such choice. Setting it refreshes the view, so chances can simply read its `value`."""

    def __init__(self, form: Form[Doc], value: T) -> None:
        self.value, self.first = value, value
        self.watch, self._changed = form.watch, form.document.changed

    def set(self, value: T) -> None:
        self.value = value
        self._changed.emit()

    def reset(self) -> None:
        """Go back to the value that it was made with."""
        if self.value != self.first:
            self.set(self.first)


def headed(caption: str, widget: QWidget) -> QWidget:
    """Put `caption` above `widget`. A short one never wraps, so controls in a row stay level."""
    return column(
        label(caption, "caption", wrap=len(caption) > _LONGEST_ON_ONE_LINE),
        widget,
        None,
        gap=GAP // 2,
    )


def setting_stepper(
    setting: Setting[int],
    name: str,
    least: int | None = None,
    most: int | None = None,
    *,
    bare: bool = False,
    form: Form[Doc] | None = None,
) -> QWidget:
    """Make − 2 + for a setting, under its `name` unless it is `bare`."""
    stepper = Stepper(name, lambda number, typed: setting.set(number), least, most)
    (form or setting).watch(lambda: stepper.display(setting.value))
    return stepper if bare else headed(name, stepper)


def setting_chips(
    setting: Setting[T],
    options: Sequence[Option[T]],
    caption: str = "",
    *,
    form: Form[Doc] | None = None,
) -> QWidget:
    """Make chips that set a setting to one of a few `options`."""

    def make(option: Option[T]) -> QWidget:
        widget = _large_chip(option.label, partial(setting.set, option.value), option.hint)
        (form or setting).watch(lambda: widget.setChecked(setting.value == option.value))
        return widget

    chips = flow(*map(make, options))
    return headed(caption, chips) if caption else chips


def setting_toggle(
    setting: Setting[bool], name: str, hint: str = "", *, form: Form[Doc] | None = None
) -> QWidget:
    """Make a chip that turns a setting on and off."""
    widget = _large_chip(name, lambda: setting.set(not setting.value), hint)
    (form or setting).watch(lambda: widget.setChecked(setting.value))
    return widget


def _large_chip(name: str, choose: Callable[[], object], hint: str) -> QPushButton:
    widget = unbound_chip(name, choose, hint)
    widget.setProperty("large", True)
    return widget
