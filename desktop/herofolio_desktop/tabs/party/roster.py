"""The list of a party's members, one under another."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_desktop.tabs.linked_characters import TRY_AGAIN_MS
from herofolio_desktop.tabs.party.members import Absence, PartyMembers
from herofolio_desktop.tabs.party.sending import send_member
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.layout import discard, fill
from herofolio_forms.look.lengths import GAP
from herofolio_forms.party.member_row import MemberActions, member_row, missing_row, show_details
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.party import Party
from herofolio_rules.party.party_play import AnyPartyPlay

_EMPTY = (
    "Nobody yet. Send the party to your players: each opens it, presses “New character for this "
    "party”, and sends you the character. Drop their files here, all together. Or add characters "
    "from your library, or random ones."
)


class _Present(NamedTuple):
    character: Character
    conditions_in_fights: tuple[str, ...]


class Roster(QFrame):
    """A row is made again only when its member, or the table's choices, have changed."""

    def __init__(self, game: Identity, play: AnyPartyPlay, members: PartyMembers) -> None:
        super().__init__()
        self._game, self._play, self._members = game, play, members
        # Each member's row by its id, and what that shows.
        self._rows: dict[str, tuple[QWidget, _Present | Absence]] = {}
        self._choices: Party | None = None
        self._brief = False
        self._empty = label(_EMPTY, "empty")
        self._layout = fill(QVBoxLayout(self), self._empty, None, margins=(2 * GAP, 12))
        # Fires while a member's file can't be read.
        self.try_again = QTimer(self, singleShot=True, interval=TRY_AGAIN_MS)

    def refresh(self, party: Party) -> None:
        choices = _without_writings(party)
        outdated, self._rows = self._rows, {}
        for place, (id, member) in enumerate(self._members.find().items()):
            shown: _Present | Absence
            if member:
                shown = _Present(member.character, self._members.conditions_in_fights(id))
            else:
                shown = self._members.why_absent(id)
                self.try_again.start()
            if id in outdated and outdated[id][1] == shown and choices == self._choices:
                widget, _ = outdated.pop(id)
            else:
                widget = self._row(id, shown)
                show_details(widget, not self._brief)
            self._rows[id] = widget, shown
            if self._layout.indexOf(widget) != place:
                self._layout.insertWidget(place, widget)
        for widget, _ in outdated.values():
            discard(widget)
        self._choices = choices
        self._empty.setVisible(not self._rows)

    def toggle_details(self) -> None:
        """Keep to each member's state and numbers, so that more fit, or show everything again."""
        self._brief = not self._brief
        for widget, _ in self._rows.values():
            show_details(widget, not self._brief)

    def _row(self, id: str, shown: _Present | Absence) -> QWidget:
        members = self._members
        open_it, dismiss = partial(members.linked.open, id), partial(members.dismiss, id)
        if isinstance(shown, Absence):
            in_library = members.linked.locate(id) is not None
            return missing_row(*shown, open_it if in_library else None, dismiss)
        send, fix = partial(send_member, members, id), partial(members.fix, shown.character)
        actions = MemberActions(open_it, send, dismiss, fix)
        member = members.evaluated(shown.character)
        return member_row(self._game, self._play, member, shown.conditions_in_fights, actions)


def _without_writings(party: Party) -> Party:
    """Typing the party's name or notes, or a new member, mustn't make every row again."""
    play = edits.revised(party.play, log=())
    return edits.revised(party, name="", notes="", members=(), play=play)
