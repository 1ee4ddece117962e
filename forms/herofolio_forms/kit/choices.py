"""Choosing: cards, chips, switches and dropdowns, which say what each choice does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from PySide6.QtWidgets import QPushButton, QWidget
from typing_extensions import TypeVar

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, set_tip
from herofolio_forms.kit.inputs import Dropdown, OptionCard
from herofolio_forms.kit.layout import Grid, captioned, flow
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.document import Doc
from herofolio_rules.records import record

V_co = TypeVar("V_co", covariant=True, default=Any)


@record
class Option(Generic[V_co]):
    """One thing to choose: the `value` that is stored, and what the player reads."""

    value: V_co
    label: str
    hint: str = ""


def option_card(
    form: Form[Doc],
    title: str,
    hint: str,
    chosen: Callable[[], bool],
    choose: Callable[[], object],
    *,
    switch: bool = False,
) -> OptionCard:
    """Make one card, which is ticked while `chosen` holds, and calls `choose` when pressed."""
    widget = OptionCard(title, hint, choose, switch=switch)
    form.watch(lambda: widget.display(chosen()))
    return widget


def cards(
    form: Form[Doc], key: str, options: Sequence[Option], columns: int = 0, least: float = 11
) -> QWidget:
    """Make cards for choosing one of a few, each with a line on what it means."""
    cells = []
    for option in options:
        is_chosen = partial(_is_stored, form, key, option.value)
        choose = partial(form.set, key, option.value)
        cells.append(option_card(form, option.label, option.hint, is_chosen, choose))
    return form.anchor(key, Grid(*cells, columns=columns, least=least))


def switch(
    form: Form[Doc], key: str, name: str, hint: str = "", *, on: object = True, off: object = False
) -> QWidget:
    """Make a tick box that stores `on` or `off`.

    With `on` a model and `off` None, it switches an optional part of the file.
    """

    def is_on() -> bool:
        return bool(form.get(key) != off)

    def flip() -> None:
        form.set(key, off if is_on() else on)

    return form.anchor(key, option_card(form, name, hint, is_on, flip, switch=True))


def chip(
    form: Form[Doc],
    name: str,
    chosen: Callable[[], bool],
    choose: Callable[[], object],
    hint: str = "",
) -> QPushButton:
    """Make a small button, which is lit while `chosen` holds, and calls `choose` when pressed."""
    widget = unbound_chip(name, choose, hint)
    form.watch(lambda: widget.setChecked(chosen()))
    return widget


def unbound_chip(name: str, choose: Callable[[], object], hint: str = "") -> QPushButton:
    """Make a chip that its owner lights with `setChecked`."""
    widget = button(name, choose, look="chip")
    widget.setCheckable(True)
    set_tip(widget, hint)
    return widget


def flag(form: Form[Doc], key: str, name: str, hint: str = "") -> QWidget:
    """Make a chip for a yes or no, small enough for a row."""
    widget = chip(form, name, lambda: form.get(key), lambda: form.set(key, not form.get(key)), hint)
    return form.anchor(key, widget)


def one_of(form: Form[Doc], key: str, options: Sequence[Option], caption: str = "") -> QWidget:
    """Make chips for choosing one of a few."""
    chips = []
    for option in options:
        is_chosen = partial(_is_stored, form, key, option.value)
        choose = partial(form.set, key, option.value)
        chips.append(chip(form, option.label, is_chosen, choose, option.hint))
    widget = form.anchor(key, flow(*chips))
    return captioned(caption, widget) if caption else widget


def some_of(form: Form[Doc], key: str, options: Sequence[Option], caption: str = "") -> QWidget:
    """Make chips for choosing any number of `options`, which are stored as a list."""
    chips = []
    for option in options:
        is_chosen = partial(_is_listed, form, key, option.value)
        choose = partial(toggle_in_list, form, key, option.value)
        chips.append(chip(form, option.label, is_chosen, choose, option.hint))
    widget = form.anchor(key, flow(*chips, gap=GAP // 2))
    return captioned(caption, widget) if caption else widget


def toggle_in_list(form: Form[Doc], key: str, value: object) -> None:
    """Take `value` out of the list at `key`, or add it if it isn't there."""
    chosen = form.get(key)
    others = tuple(each for each in chosen if each != value)
    form.set(key, others if value in chosen else (*others, value))


def dropdown(
    form: Form[Doc],
    key: str,
    name: str,
    options: Sequence[Option] | Callable[[], Sequence[Option]],
    *,
    bare: bool = False,
    unset: str = "Choose…",
) -> QWidget:
    """Make a list for choosing one of many. A stored value that it lacks is shown as it is."""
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


def _is_listed(form: Form[Doc], key: str, value: object) -> bool:
    return value in form.get(key)


def _is_stored(form: Form[Doc], key: str, value: object) -> bool:
    return bool(form.get(key) == value)
