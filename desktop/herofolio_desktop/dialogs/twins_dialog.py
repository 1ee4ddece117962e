"""Asking what to do about several files that have one id."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dates import time_of
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.library.cards import LibraryCard
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import OptionCard
from herofolio_forms.kit.layout import captioned, column
from herofolio_rules.text.wording import quoted

_CAUSE = (
    "A sync tool leaves a second file when two computers change the same one. Copying a file does "
    "so too. Nothing is lost, whichever you choose."
)
_MERGE = "Keeps the changes of each in the original, and moves the rest to the bin."
_SEPARATE = (
    "Gives each a card of its own. Only the original keeps its place in parties and encounters."
)


class TwinsAnswer(IntEnum):
    CANCEL = 0
    MERGE = 1
    SEPARATE = 2
    OPEN = 3


class TwinsDialog(Dialog):
    """The result is a `TwinsAnswer`, and `original` is the file that the player took for it."""

    def __init__(
        self, parent: QWidget, twins: Sequence[LibraryCard], *, offer_opening: bool
    ) -> None:
        super().__init__(parent, f"{quoted(twins[0].title)} is in {len(twins)} files")
        self._options = {card.file: self._option(card, twins) for card in twins}
        self._choose(twins[0])
        merge = button("Merge", partial(self.done, TwinsAnswer.MERGE))
        separate = button("Separate", partial(self.done, TwinsAnswer.SEPARATE))
        # Different names suggest that somebody saved one character as the start of another.
        one_name = len({card.name for card in twins}) == 1
        lesser, main = (separate, merge) if one_name else (merge, separate)
        aside = [button("Cancel", self.reject)]
        if offer_opening:
            aside.append(button("Just open it", partial(self.done, TwinsAnswer.OPEN)))
        body = [
            label(_CAUSE),
            captioned("Which is the original?", column(*self._options.values(), gap=6)),
            captioned("Merge", label(_MERGE)),
            captioned("Separate", label(_SEPARATE)),
            None,
        ]
        self.compose(body, [*aside, None, lesser, main_button(main)], 40)
        main.setFocus()

    def _option(self, card: LibraryCard, twins: Sequence[LibraryCard]) -> OptionCard:
        hint = f"{card.title}. Last changed: {time_of(card.changed)}."
        if all(card.changed > other.changed for other in twins if other is not card):
            hint += " This is the latest."
        return OptionCard(card.path.name, hint, partial(self._choose, card))

    def _choose(self, card: LibraryCard) -> None:
        self.original = card
        for file, option in self._options.items():
            option.display(file == card.file)
