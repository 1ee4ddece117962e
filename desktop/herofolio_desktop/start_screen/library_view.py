"""The player's characters, with search, sorting and filters."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_desktop.games import GAMES
from herofolio_desktop.library.index import BIN, LIBRARY, RECENT, Card, searchable
from herofolio_desktop.shell.services import Services
from herofolio_desktop.start_screen.card_painter import GUTTER
from herofolio_desktop.start_screen.card_view import CardView
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.inputs import Dropdown, search_box
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.lengths import GAP, em, sized

_PLACES = {
    LIBRARY: ("Library", "Characters that you make are kept here, and save themselves."),
    RECENT: ("Recent files", "Files that you open from elsewhere are listed here."),
    BIN: ("Bin", "What you delete waits here, in case you want it back."),
}
_HEADINGS = {LIBRARY: "Your characters", RECENT: "Files from elsewhere", BIN: "The bin"}
_SORTS = {"recent": "Latest first", "name": "By name", "game": "By game"}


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
        self._heading, self._count = label("", "title", wrap=False), label("", "muted", wrap=False)
        self._nothing = label("", "empty")
        # In line with the cards, which leave room for their scroll bar.
        edge = (0, 0, GUTTER + 14, 0)
        self._instead = column(self._nothing, None, margins=edge)
        self._titles = row(self._heading, self._count, None, gap=12)
        places = row((self._titles, 1), *self._chips.values(), gap=6)
        filters = row((self.search, 2), (self.games, 1), (self.sorts, 1))
        for box in (self.games, self.sorts):
            sized(box, least_width=8.8)
        sized(self, least_width=27)
        top = region(column(places, filters, gap=12, margins=edge), "Finding a character")
        margins = (2 * GAP + 4, 2 * GAP, 2, 0)
        fill(QVBoxLayout(self), top, (self._instead, 1), (self.cards, 1), gap=12, margins=margins)
        services.catalogue.changed.connect(self.refresh)
        self.search.textEdited.connect(services.catalogue.hold)
        self.cards.verticalScrollBar().actionTriggered.connect(services.catalogue.hold)
        self._chosen_place = ""
        self.refresh()

    def show_place(self, place: str) -> None:
        self._chosen_place = place
        self.refresh()

    def refresh(self) -> None:
        cards = self._services.catalogue.index.cards.values()
        only_recent = {card.place for card in cards} == {RECENT}
        place = self._chosen_place or (RECENT if only_recent else LIBRARY)
        for each, chip in self._chips.items():
            chip.setCheckable(True)
            chip.setChecked(each == place)
        here = [card for card in cards if card.place == place]
        game = ["", *GAMES][self.games.currentIndex()]
        found = [card for card in here if game in ("", card.game)]
        for word in searchable(self.search.text()).split():
            found = [card for card in found if word in card.words]
        found.sort(key=self._rank)
        self.cards.display(found)
        self._heading.setText(_HEADINGS[place])
        share = f"{len(found):,} of " * (len(found) < len(here))
        self._count.setText(f"{share}{len(here):,}" if here else "")
        self._nothing.setText("Nothing matches." if here else _PLACES[place][1])
        self._instead.setVisible(not found)
        self.cards.setVisible(bool(found))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for words in (self._heading, self._count):
            words.setVisible(self.width() > em(42))

    def _sort(self, index: int) -> None:
        self._services.settings["sort"] = list(_SORTS)[index]
        self.refresh()

    def _rank(self, card: Card) -> tuple[float, str, str]:
        match self._services.settings["sort"]:
            case "name":
                return (0, card.words, card.file)
            case "game":
                return (0, card.game, card.words)
        return (-card.changed, "", card.file)
