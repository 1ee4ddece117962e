"""About: the version, the games' credits and the licences."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from herofolio_assets import ICON
from herofolio_desktop import __version__
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.licences import licences
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import captioned, row
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.look.lengths import GAP, em

_UNOFFICIAL = (
    "Herofolio is unofficial: no game's authors made it or endorse it. The games are their "
    "authors' copyright, and you need the book to play. It never uses the network."
)


class About(Dialog):
    def __init__(self, parent: QWidget, games: GameRegistry) -> None:
        super().__init__(parent, f"Herofolio {__version__}")
        titles, texts = zip(*licences(), strict=True)
        self.text = QPlainTextEdit(texts[0], readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The licence's text")
        self.text.setMinimumHeight(em(12))
        self.licences = Dropdown("Licences", lambda index: self.text.setPlainText(texts[index]))
        self.licences.offer(titles)
        self.compose(
            [
                row(Picture(ICON, 4), (label(_UNOFFICIAL), 1), gap=2 * GAP),
                label("\n".join(game.credit for game in games.built_in), "muted"),
                captioned("Licences of Herofolio and what it is built with", self.licences),
                (self.text, 1),
            ],
            [None, main_button(button("Close", self.accept))],
            44,
        )
