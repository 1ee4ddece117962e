"""Numbers that go up and down at the table. Any of them can be typed over."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, label, set_caption, styled
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import column, flow, row
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.play.rolls import large_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.documents.document import Doc
from herofolio_rules.text.wording import numeral

_MOST_NOTCHES = 24
_NARROWEST_NOTCH = 7
_MOST_BOXES = 30


class Meter(QWidget):
    """A bar, with a notch for each point while there are few."""

    def __init__(self) -> None:
        super().__init__()
        self._now, self._most = 0, 0
        sized(styled(self, "emblem"), height=0.6)

    def display(self, now: int, most: int) -> None:
        self._now, self._most = max(0, now), max(now, most, 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        # Each bar is its left edge, its length, and whether it is filled.
        if self._most <= min(_MOST_NOTCHES, width // _NARROWEST_NOTCH):
            pitch = (width + 3) / max(1, self._most)
            bars = [(i * pitch, pitch - 3, i < self._now) for i in range(self._most)]
        else:
            bars = [(0, width, False), (0, width * self._now / self._most, True)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().windowText())
            for left, length, full in bars:
                painter.setOpacity(1 if full else 0.18)
                painter.drawRoundedRect(QRectF(left, 0, length, height), 3, 3)


class _PoolStepper(Stepper, Generic[Doc]):
    """Typing 12 slowly must not pass through 1, which might knock the character out.

    So each number of one typing is put into the character as it was before the first.
    """

    def __init__(
        self, form: Form[Doc], name: str, put: Callable[[Doc, int], Doc], least: int | None
    ) -> None:
        super().__init__(name, self._set, least, large=True)
        self.box.count_after_a_pause()
        self._form, self._put = form, put
        self._before = self._after = form.character

    def _set(self, number: int, typed: bool) -> None:
        retyping = self.box.retyping and self._form.character is self._after
        if not retyping:
            self._before = self._form.character
        if retyping and number == self.box.number_before:
            self._form.edit(lambda _: self._before)
        else:
            self._form.edit(lambda _: self._put(self._before, number))
        self._after = self._form.character


def gauge(
    form: Form[Doc],
    name: str,
    now: Callable[[], int],
    put: Callable[[Doc, int], Doc],
    *,
    most: Callable[[], int] | None = None,
    note: Callable[[], str] = lambda: "",
    least: int | None = 0,
    look: str = "card",
) -> QWidget:
    """Make a card for a pool: − `now` + "of `most`". `put(character, number)` sets it.

    It is at least 15 em wide. A typed number counts after a pause, at Enter, or when the cursor
    leaves. Inside another card, give it the look "tile".
    """
    stepper = _PoolStepper(form, name, put, least)
    stepper.box.setObjectName(f"pool:{name}")
    for step in (stepper.less, stepper.more):
        step.setProperty("large", True)
    form.watch(lambda: stepper.display(now()))
    meters = []
    if most:
        limit, meter = label("", "muted", wrap=False), Meter()
        form.follow(lambda: f"of {numeral(most())}", limit.setText)
        form.follow(limit.text, stepper.box.setAccessibleDescription)
        form.follow(lambda: (now(), most()), lambda both: meter.display(*both))
        limit.setContentsMargins(0, GAP, GAP, 0)
        stepper.put_after_number(limit)
        meters.append(meter)
    parts = (
        label(name, "heading"),
        row(None, stepper, None, gap=0),
        *meters,
        live_label(form, note),
        None,
    )
    return column(*parts, gap=6, margins=(2 * GAP, 12), look=look)


def tick_boxes(
    form: Form[Doc],
    name: str,
    count: Callable[[], int],
    ticked: Callable[[], int],
    put: Callable[[Doc, int], Doc],
) -> QWidget:
    """Make `count` boxes that fill from the left. `put(character, number)` ticks that many.

    A screen reader calls them `name` 1, `name` 2 and so on.
    """

    def build(inner: Form[Doc], boxes: int) -> QWidget:
        made = [_tick_box(inner, name, number, ticked, put) for number in range(1, boxes + 1)]
        return flow(*made, gap=2)

    return built_from(form, lambda: min(count(), _MOST_BOXES), build)


def _tick_box(
    form: Form[Doc],
    name: str,
    number: int,
    ticked: Callable[[], int],
    put: Callable[[Doc, int], Doc],
) -> QWidget:
    def press() -> None:
        """An empty box ticks all up to itself, and a ticked one clears all from itself on."""
        wanted = number - 1 if ticked() >= number else number
        form.edit(lambda character: put(character, wanted))

    def refresh() -> None:
        is_ticked = ticked() >= number
        widget.setChecked(is_ticked)
        set_caption(widget, "", "check-square-fill" if is_ticked else "square")

    widget = button("", press, look="box")
    widget.setCheckable(True)
    widget.setAccessibleName(f"{name} {number}")
    form.watch(refresh)
    return widget


def amount_buttons(
    form: Form[Doc], name: str, *actions: tuple[str, Callable[[Doc, int], Doc]], start: int = 1
) -> QWidget:
    """Make a number called `name`, and a button for each thing to do with it, such as "Heal"."""
    amount = Setting(form, start)

    def do(action: Callable[[Doc, int], Doc]) -> None:
        form.edit(lambda character: action(character, amount.value))

    stepper = setting_stepper(amount, name, 1, bare=True)
    buttons = [large_button(form, caption, partial(do, action)) for caption, action in actions]
    return flow(row(stepper, margins=(0, 3)), *buttons, gap=GAP)
