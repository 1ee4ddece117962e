"""Large buttons that roll dice or do something at the table."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import Elided, Pressable, button, icon, label, set_caption, set_tip
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.focus import stops
from herofolio_forms.kit.layout import column, discard, fill
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.character import C
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.chances import Chance, percent
from herofolio_rules.text.wording import numeral

T = TypeVar("T")
# Fixed words, or words that follow the character and the settings.
Words = str | Callable[[], str]


def roll_button(
    form: Form[C],
    name: Words,
    action: Callable[[C, Dice], C],
    *,
    chance: Callable[[], Chance | None] = lambda: None,
    number: Callable[[], int | str] | None = None,
    detail: Words = "",
    then: Callable[[], object] = lambda: None,
) -> Pressable:
    """A tile, at least 12 em wide: `number` large, `name` over `detail`, and the exact `chance`.

    A screen reader calls it "Roll" and its name. `then` is called once it has been rolled.
    """
    widget = Pressable("", lambda: form.roll(action, then), "roll")
    title, odds = Elided("", "heading"), label("", "chance", wrap=False)
    details = live(form, lambda: _unless_refused(lambda: _read(detail)) or "")
    parts: list[Any] = [(column(None, title, details, None, gap=0), 1), odds]
    if number:
        figure = icon("", "number")  # It may be one, and the button's description has the rest.
        figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sized(figure, least_width=1.4)
        form.follow(number, lambda n: figure.setText(n if isinstance(n, str) else numeral(n)))
        parts.insert(0, figure)
    fill(widget.content, *parts, margins=(12, GAP))
    sized(widget, least_height=3.6)

    def show(now: tuple[str, str, Chance | None]) -> None:
        words, more, likely = now
        title.setText(words)
        odds.setText("" if likely is None else percent(likely))
        odds.setVisible(likely is not None)
        widget.setAccessibleName(f"Roll {words}")
        likelihood = "" if likely is None else f"Chance: {percent(likely)}"
        set_tip(widget, "\n".join(filter(None, (words, more, likelihood))))

    form.follow(lambda: (_read(name), details.text(), _unless_refused(chance)), show)
    return widget


def action_button(
    form: Form[C],
    name: Words,
    action: Callable[[C], C],
    icon: str = "",
    look: str = "",
    *,
    enabled: Callable[[], object] = lambda: True,
    hint: str = "",
) -> QPushButton:
    """Does something that needs no dice."""
    return large_button(
        form, name, lambda: form.edit(action), icon, look, enabled=enabled, hint=hint
    )


def large_button(
    form: Form[Any],
    name: Words,
    press: Callable[[], object],
    icon: str = "",
    look: str = "",
    *,
    enabled: Callable[[], object] = lambda: True,
    hint: str = "",
) -> QPushButton:
    widget = button("", press, look=look)
    widget.setProperty("large", True)
    set_tip(widget, hint)
    form.follow(lambda: _read(name), lambda words: set_caption(widget, words, icon))
    form.follow(lambda: bool(enabled()), widget.setEnabled)
    return widget


def each(form: Form[C], read: Callable[[], T], build: Callable[[Form[C], T], QWidget]) -> QWidget:
    """What `build` makes of what `read` gives, such as the weapons, made anew when that changes.

    It must bind to the form that it is given.
    """
    holder = QFrame()
    layout = fill(QVBoxLayout(holder))
    built: list[tuple[T, Form[C], QWidget]] = []

    def refresh() -> None:
        now = read()
        if built and built[0][0] == now:
            built[0][1].refresh()
            return
        focused = holder.window().focusWidget()
        name = focused.accessibleName() if focused and holder.isAncestorOf(focused) else None
        if built:
            discard(built.pop()[2])
        inner = form.inner()
        built.append((now, inner, build(inner, now)))
        layout.addWidget(built[0][2])
        if name is not None and holder.isVisible():  # The keyboard stays where it was.
            built[0][2].show()
            new = list(stops(holder))
            for stop in [*(each for each in new if each.accessibleName() == name), *new][:1]:
                stop.setFocus()

    form.watch(refresh)
    return holder


def _read(words: Words) -> str:
    return words() if callable(words) else words


def _unless_refused(read: Callable[[], T]) -> T | None:
    """A roll that makes no sense has no chance to show. Pressing it says why."""
    try:
        return read()
    except HerofolioError:
        return None
