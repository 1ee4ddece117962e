"""Large buttons that roll dice or do something at the table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import Elided, Pressable, button, icon, label, set_caption, set_tip
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import LayoutPart, column, fill
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.document import Doc
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.chances import Chance, percent
from herofolio_rules.text.wording import numeral

T = TypeVar("T")
# Fixed words, or words that follow the character and the settings.
Words = str | Callable[[], str]


class _RollWords(NamedTuple):
    name: str
    detail: str
    chance: Chance | None
    note: str

    @property
    def tip(self) -> str:
        lines = [self.name, self.detail]
        if self.chance is not None:
            lines.append(f"Chance: {percent(self.chance)}")
        tip = "\n".join(line for line in lines if line)
        return f"{tip}\n\n{self.note}" if self.note else tip


def roll_button(
    form: Form[Doc],
    name: Words,
    action: Callable[[Doc, Dice], Doc],
    *,
    chance: Callable[[], Chance | None] = lambda: None,
    number: Callable[[], int | str] | None = None,
    detail: Words = "",
    note: Words = "",
    then: Callable[[], object] = lambda: None,
) -> Pressable:
    """Make a tile that rolls: `number` large, `name` over `detail`, and the exact `chance`.

    It is at least 12 em wide, and a screen reader calls it "Roll" and its name. `note` ends its
    tooltip. `then` is called once it has been rolled.
    """
    press = partial(form.roll, action, then)
    return roll_tile(form, name, press, chance=chance, number=number, detail=detail, note=note)


def small_roll_tile(
    form: Form[Doc],
    name: str,
    press: Callable[[], object],
    *,
    chance: Callable[[], Chance | None],
    detail: str,
    note: Words,
) -> Pressable:
    """Make a tile of one line, for where there are many. Its `detail` is in its tooltip."""
    widget, odds = Pressable(f"Roll {name}", press, "roll"), label("", "chance", wrap=False)
    fill(widget.content, (Elided(name), 1), odds, gap=2, margins=(GAP, 6))

    def show(words: _RollWords) -> None:
        odds.setText("" if words.chance is None else percent(words.chance))
        set_tip(widget, words.tip)

    form.follow(lambda: _RollWords(name, detail, _unless_refused(chance), _read(note)), show)
    return widget


def roll_tile(
    form: Form[Doc],
    name: Words,
    press: Callable[[], object],
    *,
    chance: Callable[[], Chance | None],
    number: Callable[[], int | str] | None = None,
    detail: Words,
    note: Words,
) -> Pressable:
    """Make the tile of `roll_button`, which calls `press`."""
    widget = Pressable("", press, "roll")
    title, odds = Elided("", "heading"), label("", "chance", wrap=False)
    details = live_label(form, lambda: _unless_refused(lambda: _read(detail)) or "")
    parts: list[LayoutPart] = [(column(None, title, details, None, gap=0), 1), odds]
    if number:
        parts.insert(0, _large_number(form, number))
    fill(widget.content, *parts, margins=(12, GAP))
    sized(widget, least_height=3.6)

    def read() -> _RollWords:
        return _RollWords(_read(name), details.text(), _unless_refused(chance), _read(note))

    def show(words: _RollWords) -> None:
        title.setText(words.name)
        odds.setText("" if words.chance is None else percent(words.chance))
        odds.setVisible(words.chance is not None)
        widget.setAccessibleName(f"Roll {words.name}")
        set_tip(widget, words.tip)

    form.follow(read, show)
    return widget


def action_button(
    form: Form[Doc],
    name: Words,
    action: Callable[[Doc], Doc],
    icon: str = "",
    look: str = "",
    *,
    enabled: Callable[[], object] = lambda: True,
    hint: str = "",
) -> QPushButton:
    """Make a large button for an `action` on the character that needs no dice."""
    return large_button(
        form, name, lambda: form.edit(action), icon, look, enabled=enabled, hint=hint
    )


def large_button(
    form: Form[Doc],
    name: Words,
    press: Callable[[], object],
    icon: str = "",
    look: str = "",
    *,
    enabled: Callable[[], object] = lambda: True,
    hint: str = "",
) -> QPushButton:
    """Make a button that is large enough for a finger, and whose `name` may change."""
    widget = button("", press, look=look)
    widget.setProperty("large", True)
    set_tip(widget, hint)
    form.follow(lambda: _read(name), lambda words: set_caption(widget, words, icon))
    form.follow(lambda: bool(enabled()), widget.setEnabled)
    return widget


def _large_number(form: Form[Doc], number: Callable[[], int | str]) -> QWidget:
    # A screen reader passes it by: it may be an icon, and the button's description says the same.
    figure = icon("", "number")
    figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
    sized(figure, least_width=1.4)
    form.follow(number, lambda now: figure.setText(now if isinstance(now, str) else numeral(now)))
    return figure


def _read(words: Words) -> str:
    return words() if callable(words) else words


def _unless_refused(read: Callable[[], T]) -> T | None:
    """A roll that makes no sense has no chance to show. Pressing it says why."""
    try:
        return read()
    except HerofolioError:
        return None
