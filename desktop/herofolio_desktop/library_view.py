"""The player's characters, with search, sorting and filters."""

from functools import partial

from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_desktop.card_view import CardView
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.index import BIN, LIBRARY, RECENT, Card
from herofolio_desktop.services import Services
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown, search_box
from herofolio_forms.kit.layout import Grid, column, fill, flow, row
from herofolio_forms.theme import GAP

_PLACES = {
    LIBRARY: ("Library", "Characters that you make are kept here, and save themselves."),
    RECENT: ("Recent files", "Files that you open from elsewhere are listed here."),
    BIN: ("Bin", "What you delete waits here, in case you want it back."),
}
_SORTS = {"recent": "Last changed", "name": "By name", "game": "By game"}


class LibraryView(QFrame):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.cards = CardView(services.theme, services.catalogue.index.thumbnails)
        self.search = search_box("Search", lambda _: self.refresh())
        self.games = Dropdown("Game", lambda _: self.refresh())
        self.games.offer(["All games", *(game.title for game in GAMES.values())])
        self.sorts = Dropdown("Order", self._sort)
        self.sorts.offer(list(_SORTS.values()))
        self.sorts.setCurrentText(_SORTS.get(services.settings["sort"], ""))
        self._chips = {
            place: button(title, partial(self.show_place, place), look="chip")
            for place, (title, _) in _PLACES.items()
        }
        self._nothing = label("", "empty")
        self._instead = column(self._nothing, None, margins=(0, 0, 20, 0))
        filters = Grid(self.search, row((self.games, 1), (self.sorts, 1)), least=19)
        top = column(flow(*self._chips.values()), filters, gap=12, margins=(0, 0, 20, 0))
        margins = (3 * GAP, 2 * GAP, 4, 0)
        fill(QVBoxLayout(self), top, (self._instead, 1), (self.cards, 1), gap=12, margins=margins)
        services.catalogue.changed.connect(self.refresh)
        known = {card.place for card in services.catalogue.index.cards.values()}
        self.show_place(RECENT if known == {RECENT} else LIBRARY)

    def show_place(self, place: str) -> None:
        self._place = place
        for each, chip in self._chips.items():
            chip.setCheckable(True)
            chip.setChecked(each == place)
        self.refresh()

    def refresh(self) -> None:
        here = [c for c in self._services.catalogue.index.cards.values() if c.place == self._place]
        game, words = ["", *GAMES][self.games.currentIndex()], self.search.text().casefold().split()
        found = [card for card in here if game in ("", card.game) and _matches(card, words)]
        found.sort(key=self._rank)
        self.cards.display(found)
        self._nothing.setText("Nothing matches." if here else _PLACES[self._place][1])
        self._instead.setVisible(not found)
        self.cards.setVisible(bool(found))

    def _sort(self, index: int) -> None:
        self._services.settings["sort"] = list(_SORTS)[index]
        self.refresh()

    def _rank(self, card: Card) -> tuple[float, str, str]:
        match self._services.settings["sort"]:
            case "name":
                return (0, card.name.casefold(), card.file)
            case "game":
                return (0, card.game, card.name.casefold())
        return (-card.changed, "", card.file)


def _matches(card: Card, words: list[str]) -> bool:
    text = f"{card.name} {card.line} {card.game}".casefold() if words else ""
    return all(word in text for word in words)
