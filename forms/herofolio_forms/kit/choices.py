"""Choosing: cards, chips, switches and dropdowns, which say what each choice does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QPushButton, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, set_tip
from herofolio_forms.kit.inputs import Dropdown, OptionCard
from herofolio_forms.kit.layout import Grid, captioned, flow
from herofolio_forms.look.lengths import GAP


@dataclass(frozen=True)
class Option:
    value: object
    label: str
    hint: str = ""


def option_card(
    form: Form[Any],
    title: str,
    hint: str,
    chosen: Callable[[], bool],
    choose: Callable[[], object],
    *,
    switch: bool = False,
) -> OptionCard:
    widget = OptionCard(title, hint, choose, switch=switch)
    form.watch(lambda: widget.display(chosen()))
    return widget


def cards(
    form: Form[Any], key: str, options: Sequence[Option], columns: int = 0, least: float = 11
) -> QWidget:
    """One of a few, each with a line on what it means."""
    cells = [
        option_card(
            form, o.label, o.hint, partial(_is, form, key, o.value), partial(form.set, key, o.value)
        )
        for o in options
    ]
    return form.anchor(key, Grid(*cells, columns=columns, least=least))


def switch(
    form: Form[Any], key: str, name: str, hint: str = "", *, on: object = True, off: object = False
) -> QWidget:
    """With `on` a model and `off` None, this switches an optional part of the file."""

    def is_on() -> bool:
        return bool(form.get(key) != off)

    def flip() -> None:
        form.set(key, off if is_on() else on)

    return form.anchor(key, option_card(form, name, hint, is_on, flip, switch=True))


def chip(
    form: Form[Any],
    name: str,
    chosen: Callable[[], bool],
    choose: Callable[[], object],
    hint: str = "",
) -> QPushButton:
    widget = button(name, choose, look="chip")
    widget.setCheckable(True)
    set_tip(widget, hint)
    form.watch(lambda: widget.setChecked(chosen()))
    return widget


def flag(form: Form[Any], key: str, name: str, hint: str = "") -> QWidget:
    """A yes or no that is small enough for a row."""
    widget = chip(form, name, lambda: form.get(key), lambda: form.set(key, not form.get(key)), hint)
    return form.anchor(key, widget)


def one_of(form: Form[Any], key: str, options: Sequence[Option], caption: str = "") -> QWidget:
    chips = [
        chip(
            form, o.label, partial(_is, form, key, o.value), partial(form.set, key, o.value), o.hint
        )
        for o in options
    ]
    widget = form.anchor(key, flow(*chips))
    return captioned(caption, widget) if caption else widget


def some_of(
    form: Form[Any],
    key: str,
    options: Sequence[Option],
    caption: str = "",
    *,
    strays: Sequence[Option] = (),
) -> QWidget:
    """A list of choices. A stray doesn't belong, and gets a chip only while the file has it."""

    def has(value: object) -> bool:
        return value in form.get(key)

    def toggle(value: object) -> None:
        others = tuple(item for item in form.get(key) if item != value)
        form.set(key, others if has(value) else (*others, value))

    def make(option: Option) -> QPushButton:
        value = option.value
        return chip(form, option.label, partial(has, value), partial(toggle, value), option.hint)

    widget = form.anchor(key, flow(*map(make, options), gap=GAP // 2))
    waiting = list(strays)

    def show_strays() -> None:
        for option in [option for option in waiting if has(option.value)]:
            waiting.remove(option)
            stray = make(option)
            if layout := widget.layout():
                layout.addWidget(stray)
            form.follow(partial(has, option.value), stray.setVisible)

    if strays:
        form.watch(show_strays)
    return captioned(caption, widget) if caption else widget


def dropdown(
    form: Form[Any],
    key: str,
    name: str,
    options: Sequence[Option] | Callable[[], Sequence[Option]],
    *,
    bare: bool = False,
    unset: str = "Choose…",
) -> QWidget:
    """One of many. A stored value that isn't among the options is shown as it is."""
    offered: list[Option] = []
    widget = Dropdown(name, lambda index: form.set(key, offered[index].value))

    def refresh() -> None:
        now, stored = list(options() if callable(options) else options), form.get(key)
        if all(option.value != stored for option in now):
            now.insert(0, Option(stored, str(stored or unset)))
        if now != offered:
            offered[:] = now
            widget.offer([option.label for option in now])
        widget.setCurrentIndex([option.value for option in now].index(stored))

    form.watch(refresh)
    form.anchor(key, widget)
    return widget if bare else captioned(name, widget)


def _is(form: Form[Any], key: str, value: object) -> bool:
    return bool(form.get(key) == value)
