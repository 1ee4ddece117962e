"""A switch between a few views or modes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from herofolio_forms.kit.basics import button, set_caption, set_tip, styled
from herofolio_forms.kit.layout import fill


class Segments(QFrame):
    """Buttons side by side, of which one is chosen. Each part is a name and an icon."""

    def __init__(
        self, *parts: tuple[str, str], choose: Callable[[int], object], roomy: bool = False
    ) -> None:
        """`roomy` pads the names, for a switch that isn't stretched over a width."""
        super().__init__()
        self._parts, self._choose, self._chosen = parts, choose, 0
        self.buttons = [
            button(name, partial(self._press, index), icon, "segment")
            for index, (name, icon) in enumerate(parts)
        ]
        for widget in self.buttons:
            widget.setCheckable(True)
            widget.setProperty("roomy", roomy)
            widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        shares = [(widget, 1) for widget in self.buttons]
        fill(QHBoxLayout(styled(self, "segments")), *shares, gap=0, margins=2)

    def select(self, chosen: int) -> None:
        self._chosen = chosen
        for index, widget in enumerate(self.buttons):
            widget.setChecked(index == chosen)

    def set_narrow(self, narrow: bool) -> None:
        for widget, (name, mark) in zip(self.buttons, self._parts, strict=True):
            set_caption(widget, "" if narrow else name, mark)
            set_tip(widget, name if narrow else "")

    def _press(self, index: int) -> None:
        self.select(self._chosen)  # Qt has toggled the button, but the owner decides.
        self._choose(index)
