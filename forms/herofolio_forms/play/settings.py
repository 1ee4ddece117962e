"""Choices for the next roll, such as a Target. They aren't part of the character, or saved."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, chip
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import column, flow
from herofolio_forms.look.lengths import GAP

T = TypeVar("T")


class Setting(Generic[T]):
    """Setting it refreshes the view, so chances can simply read its `value`."""

    def __init__(self, form: Form[Any], value: T) -> None:
        self.form, self.value, self.first = form, value, value

    def set(self, value: T) -> None:
        self.value = value
        self.form.document.changed.emit()

    def reset(self) -> None:
        if self.value != self.first:
            self.set(self.first)


def headed(caption: str, widget: QWidget) -> QWidget:
    """A short caption stays on one line, so that controls side by side stay level."""
    return column(label(caption, "caption", wrap=len(caption) > 28), widget, None, gap=GAP // 2)


def setting_stepper(
    setting: Setting[int],
    name: str,
    least: int | None = None,
    most: int | None = None,
    *,
    bare: bool = False,
    form: Form[Any] | None = None,
) -> QWidget:
    """− 2 +. Within `when` or `each`, this and the two below need the `form` that they give."""
    stepper = Stepper(name, lambda number, typed: setting.set(number), least, most)
    (form or setting.form).watch(lambda: stepper.display(setting.value))
    return stepper if bare else headed(name, stepper)


def setting_chips(
    setting: Setting[Any],
    options: Sequence[Option],
    caption: str = "",
    *,
    form: Form[Any] | None = None,
) -> QWidget:
    """One of a few chips."""

    def make(option: Option) -> QWidget:
        choose = partial(setting.set, option.value)
        widget = chip(
            form or setting.form,
            option.label,
            lambda: bool(setting.value == option.value),
            choose,
            option.hint,
        )
        widget.setProperty("large", True)
        return widget

    chips = flow(*map(make, options))
    return headed(caption, chips) if caption else chips


def setting_toggle(
    setting: Setting[bool], name: str, hint: str = "", *, form: Form[Any] | None = None
) -> QWidget:
    widget = chip(
        form or setting.form,
        name,
        lambda: setting.value,
        lambda: setting.set(not setting.value),
        hint,
    )
    widget.setProperty("large", True)
    return widget


# FORMER NAMES
dial = setting_stepper
pick = setting_chips
tick = setting_toggle
