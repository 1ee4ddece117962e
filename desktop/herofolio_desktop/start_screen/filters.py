"""Narrowing the library's cards to one kind of thing, or to one party."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.start_screen.card_kinds import CHARACTER, ENCOUNTER, PARTY
from herofolio_forms.kit.basics import button, set_caption
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import FlowLayout, discard, fill
from herofolio_forms.look.lengths import sized

_EVERYTHING, _UNREADABLE = "", "unreadable"
# One and several, in the order of the chips. A game's own kind, such as Fodder, has no plural.
_NOUNS = {
    CHARACTER: ("character", "characters"),
    PARTY: ("party", "parties"),
    ENCOUNTER: ("encounter", "encounters"),
    _UNREADABLE: ("unreadable file", "unreadable files"),
}
# The two choices that come before the parties.
_ANY_PARTY, _NO_PARTY = "any party", "no party"


def kind_of_card(card: LibraryCard) -> str:
    """Return what a card is counted as."""
    return card.kind if card.game else _UNREADABLE


class Filters(QFrame):
    """A chip for each kind, which also counts it, and a choice of party.

    Each shows only while it could narrow something down.
    """

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._changed = changed
        self._kind, self._party = _EVERYTHING, _ANY_PARTY
        self._chips: dict[str, QPushButton] = {}
        self._kinds = QFrame()
        self._kinds.setAccessibleName("Kind")
        self._row = FlowLayout(self._kinds)
        self._parties: dict[str, LibraryCard] = {}
        self._party_choices: dict[str, str] = {}
        self._party_box = Dropdown("Party", self._choose_party)
        sized(self._party_box, width=12)
        fill(QHBoxLayout(self), (self._kinds, 1), self._party_box)

    def offer(self, cards: Sequence[LibraryCard]) -> None:
        """Offer the kinds and the parties that are among `cards`."""
        counts = Counter(map(kind_of_card, cards))
        self._offer_kinds(counts)
        self._offer_parties([card for card in cards if kind_of_card(card) == PARTY])
        self.setVisible(len(counts) > 1)

    def narrow(self, cards: Sequence[LibraryCard]) -> list[LibraryCard]:
        """Return the cards that are of the chosen kind, and in the chosen party."""
        found = [card for card in cards if self._kind in (_EVERYTHING, kind_of_card(card))]
        if self._party == _NO_PARTY:
            in_a_party = {(each.game, id) for each in self._parties.values() for id in each.members}
            characters = (card for card in found if kind_of_card(card) == CHARACTER)
            return [card for card in characters if (card.game, card.id) not in in_a_party]
        if party := self._parties.get(self._party):
            ids = set(party.members)
            members = [card for card in found if card.id in ids and card.game in (party.game, "")]
            return members + [card for card in found if card.file == party.file]
        return found

    def _offer_kinds(self, counts: Counter[str]) -> None:
        kinds = [_EVERYTHING, *sorted(counts, key=_place_of)]
        if self._kind not in kinds or len(counts) < 2:
            self._kind = _EVERYTHING
        if kinds != list(self._chips):
            for chip in self._chips.values():
                discard(chip)
            self._chips = {kind: self._add_chip(kind) for kind in kinds}
        for kind, chip in self._chips.items():
            set_caption(chip, _counted(counts[kind], kind) if kind else "Everything")
            chip.setChecked(kind == self._kind)

    def _add_chip(self, kind: str) -> QPushButton:
        chip = button("", partial(self._choose_kind, kind), look="chip")
        chip.setCheckable(True)
        self._row.addWidget(chip)
        return chip

    def _offer_parties(self, parties: list[LibraryCard]) -> None:
        parties.sort(key=lambda party: party.by_name)
        self._parties = {party.id or party.file: party for party in parties}
        choices = {_ANY_PARTY: "All parties"}
        choices |= {key: party.title for key, party in self._parties.items()}
        choices[_NO_PARTY] = "In no party"
        only_parties = list(self._chips) == [_EVERYTHING, PARTY]
        if self._party not in choices or not parties or only_parties:
            self._party = _ANY_PARTY
        if list(choices.items()) != list(self._party_choices.items()):
            self._party_choices = choices
            self._party_box.offer(list(choices.values()))
        self._party_box.setCurrentIndex(list(choices).index(self._party))
        self._party_box.setVisible(bool(parties))

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind
        self._changed()

    def _choose_party(self, index: int) -> None:
        self._party = list(self._party_choices)[index]
        self._changed()


def _counted(number: int, kind: str) -> str:
    one, several = _NOUNS.get(kind, (kind.title(), kind.title()))
    return f"{number:,} {one if number == 1 else several}"


def _place_of(kind: str) -> tuple[bool, int, str]:
    """Sort the usual kinds first, then the games' own by name, and unreadable files last."""
    known = list(_NOUNS)
    return (kind == _UNREADABLE, known.index(kind) if kind in known else len(known), kind)
