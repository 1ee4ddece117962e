"""The player's characters, with search, sorting and filters."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_desktop.library.cards import BIN, LIBRARY, RECENT, LibraryCard
from herofolio_desktop.start_screen.card_kinds import CHARACTER
from herofolio_desktop.start_screen.card_painter import GUTTER
from herofolio_desktop.start_screen.card_view import CardView
from herofolio_desktop.start_screen.filters import Filters, kind_of_card
from herofolio_desktop.workspace.services import Services
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.inputs import Dropdown, search_box
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_rules.text.order import Search


class _PlaceWords(NamedTuple):
    chip: str
    heading: str
    when_empty: str


_PLACES = {
    LIBRARY: _PlaceWords(
        "Library", "Your library", "Characters that you make are kept here, and save themselves."
    ),
    RECENT: _PlaceWords(
        "Recent files",
        "Files from elsewhere",
        "Files that you open from elsewhere are listed here.",
    ),
    BIN: _PlaceWords("Bin", "The bin", "What you delete waits here, in case you want it back."),
}
# The captions of the orders, by what the settings call each.
_SORTS = {"recent": "Latest first", "name": "By name", "game": "By game"}


class LibraryView(QFrame):
    """The cards of one place: the library, the recent files or the bin."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.cards = CardView(services.theme, services.games, services.catalogue.index.thumbnails)
        self.search = search_box("Search", lambda _: self.refresh())
        self.games = Dropdown("Game", lambda _: self.refresh())
        # The titles that the list of games offers, by id.
        self._game_titles: dict[str, str] = {}
        self.sorts = Dropdown("Order", self._sort)
        self.sorts.offer(list(_SORTS.values()))
        if (order := services.settings["sort"]) in _SORTS:
            self.sorts.setCurrentIndex(list(_SORTS).index(order))
        self.filters = Filters(self.refresh)
        self._chips = {
            place: button(words.chip, partial(self.show_place, place), look="chip")
            for place, words in _PLACES.items()
        }
        self._heading, self._count = label("", "title", wrap=False), label("", "muted", wrap=False)
        self._nothing = label("", "empty")
        # In line with the cards, which leave room for their scroll bar.
        edge = (0, 0, GUTTER + 14, 0)
        self._instead = column(self._nothing, None, margins=edge)
        self._titles = row(self._heading, self._count, None, gap=12)
        places = row((self._titles, 1), *self._chips.values(), gap=6)
        boxes = row((self.search, 2), (self.games, 1), (self.sorts, 1))
        for box in (self.games, self.sorts):
            sized(box, least_width=8.8)
        sized(self, least_width=27)
        sized(self.cards, least_height=1)  # Or a notice would push a small window off the screen.
        top = column(places, boxes, self.filters, gap=12, margins=edge)
        region(top, "Finding a character")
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
        index = self._services.catalogue.index
        only_recent = {card.place for card in index.cards.values()} == {RECENT}
        place = self._chosen_place or (RECENT if only_recent else LIBRARY)
        for each, chip in self._chips.items():
            chip.setCheckable(True)
            chip.setChecked(each == place)
        if place == LIBRARY:
            here = index.in_library()
        else:
            here = [card for card in index.cards.values() if card.place == place]
        self._offer_games(index.cards.values())
        self.filters.offer(here)
        found = self._in_order(self._matching(self.filters.narrow(here)))
        self.cards.display(found)
        self._show_counts(place, here, found)
        self._nothing.setText("Nothing matches." if here else _PLACES[place].when_empty)
        self._instead.setVisible(not found)
        self.cards.setVisible(bool(found))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for words in (self._heading, self._count):
            words.setVisible(self.width() > em(42))

    def _sort(self, index: int) -> None:
        self._services.settings["sort"] = list(_SORTS)[index]
        self.refresh()

    def _chosen_game(self) -> str:
        return list(self._game_titles)[self.games.currentIndex()] if self._game_titles else ""

    def _offer_games(self, cards: Iterable[LibraryCard]) -> None:
        """Offer the built-in games, and any other that a card is played by."""
        games = self._services.games
        titles = {"": "All games"} | {game.id: game.title for game in games.built_in}
        for card in cards:
            if card.game_id not in titles and (game := card.played_by(games)):
                titles[game.id] = game.title
        if titles != self._game_titles:
            chosen, self._game_titles = self._chosen_game(), titles
            self.games.offer(list(titles.values()))
            self.games.setCurrentIndex(list(titles).index(chosen) if chosen in titles else 0)

    def _matching(self, cards: list[LibraryCard]) -> list[LibraryCard]:
        """Return the cards that are of the chosen game, and that the search finds."""
        if game := self._chosen_game():
            cards = [card for card in cards if game in (card.game, card.game_id)]
        search = Search(self.search.text())
        return [card for card in cards if search.finds_searchable(card.words)]

    def _in_order(self, cards: list[LibraryCard]) -> list[LibraryCard]:
        match self._services.settings["sort"]:
            case "name":
                return sorted(cards, key=lambda card: card.by_name)
            case "game":
                return sorted(cards, key=lambda card: (card.game, card.by_name))
        return sorted(cards, key=lambda card: (-card.changed, card.file))

    def _show_counts(self, place: str, here: list[LibraryCard], found: list[LibraryCard]) -> None:
        """The heading says "characters" only where there is nothing else to count."""
        kinds = set(map(kind_of_card, here))
        only_characters = place == LIBRARY and kinds <= {CHARACTER}
        self._heading.setText("Your characters" if only_characters else _PLACES[place].heading)
        if len(found) < len(here):
            self._count.setText(f"{len(found):,} of {len(here):,}")
        else:
            # Where there are several kinds, the chips count each.
            self._count.setText(f"{len(here):,}" if len(kinds) == 1 else "")
