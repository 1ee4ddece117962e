"""Ticking what something does for the character, or against them, such as a Boon's Effects."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import Elided, Pressable, icon, label, set_tip
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import Option, toggle_in_list
from herofolio_forms.kit.layout import Grid, captioned, column, fill
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.document import Doc


class Tone(StrEnum):
    """Whether a choice helps or hinders. Each has its own colour, shape and sign."""

    GOOD = "good"
    BAD = "bad"


# Each tone's icon before and after it is ticked.
_SIGNS = {
    Tone.GOOD: ("arrow-circle-up", "check-circle-fill"),
    Tone.BAD: ("arrow-square-down", "check-square-fill"),
}


def effect_tiles(
    form: Form[Doc],
    key: str,
    options: Sequence[Option],
    caption: str,
    tone: Tone,
    *,
    detail: Callable[[Option], str] = lambda option: "",
    tip: Callable[[Option], str] = lambda option: option.hint,
    strays: Sequence[Option] = (),
) -> QWidget:
    """Make tiles of one size for choosing any number of `options`, which are stored as a list.

    `detail` gives a tile's second line, and `tip` its tooltip. Both are asked after every edit.
    A stray is an option that doesn't belong here. It gets a tile only while the file has it.
    """

    def offered() -> list[Option]:
        return [*options, *(stray for stray in strays if stray.value in form.get(key))]

    def build(inner: Form[Doc], shown: list[Option]) -> QWidget:
        tiles = [
            _Tile(option.label, tone, partial(toggle_in_list, inner, key, option.value))
            for option in shown
        ]
        for option, tile in zip(shown, tiles, strict=True):
            inner.watch(partial(show, option, tile))
        return Grid(*tiles, least=8.6)

    def show(option: Option, tile: _Tile) -> None:
        tile.display(option.value in form.get(key), detail(option), tip(option))

    return captioned(caption, form.anchor(key, built_from(form, offered, build)))


class _Tile(Pressable):
    def __init__(self, title: str, tone: Tone, toggle: Callable[[], object]) -> None:
        super().__init__(title, toggle, "effect")
        self.setCheckable(True)
        self._unticked, self._ticked = _SIGNS[tone]
        self._sign, self._detail = icon(self._unticked), Elided("", "small")
        self._tip = ""
        for each in (self, self._sign):
            each.setProperty("tone", tone.value)
        lines = column(None, label(title, "option"), self._detail, None, gap=0)
        fill(self.content, self._sign, (lines, 1), gap=6, margins=(GAP, 5, 4, 5))

    def display(self, chosen: bool, detail: str, tip: str) -> None:
        self.setChecked(chosen)
        self._sign.setText(glyph(self._ticked if chosen else self._unticked))
        self._detail.setText(detail)
        self._detail.setHidden(not detail)
        if tip != self._tip:
            self._tip = tip
            set_tip(self, tip)
