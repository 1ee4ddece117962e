"""Asking what a new game is called, and what it starts from."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.games.game import Game
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import unbound_chip
from herofolio_forms.kit.inputs import OptionCard, line_edit
from herofolio_forms.kit.layout import Grid, captioned, column, flow

_NOTHING = "An empty game, to which you add what you need."


class NewGameDialog(Dialog):
    """`start` is the game to copy or to hack, or None for an empty one."""

    def __init__(self, parent: QWidget, shipped: Sequence[Game], built_in: Sequence[Game]) -> None:
        super().__init__(parent, "New game")
        self.start: Game | None = None
        self._name = line_edit("Name", "My game")
        self._cards = [(OptionCard("Nothing", _NOTHING, partial(self._choose, None)), None)] + [
            (OptionCard(game.title, game.pitch, partial(self._choose, game)), game)
            for game in shipped
        ]
        self._chips = [(unbound_chip(x.title, partial(self._choose, x)), x) for x in built_in]
        starts = Grid(*(card for card, _ in self._cards), columns=3, least=13)
        hacks = flow(*(chip for chip, _ in self._chips))
        body = [
            captioned("Name", self._name),
            column(label("Start from", "caption"), starts, gap=4),
            column(
                label("Or hack one of ours, and keep its form and sheet", "caption"), hacks, gap=4
            ),
        ]
        begin = main_button(button("Open the workshop", self.accept))
        self.compose(body, [None, button("Cancel", self.reject), begin], 50)
        self._choose(None)
        self._name.setFocus()

    @property
    def title(self) -> str:
        return self._name.text().strip() or self._name.placeholderText()

    def _choose(self, start: Game | None) -> None:
        self.start = start
        for card, game in self._cards:
            card.display(game is start)
        for chip, game in self._chips:
            chip.setChecked(game is start)
        self._name.setPlaceholderText(f"Our {start.title}" if start else "My game")
