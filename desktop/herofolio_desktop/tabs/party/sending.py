"""Sending a party's members back to their players, with their wounds and awards."""

from herofolio_desktop.dialogs import messages
from herofolio_desktop.tabs.party.members import PartyMember, PartyMembers
from herofolio_desktop.workspace.sent_copies.sending import Original, send_copies, send_copy
from herofolio_forms.kit.unfinished import finish_typing


def send_member(members: PartyMembers, id: str) -> None:
    """Write a copy of one member for its player."""
    tab, location = members.tab, members.linked.locate(id)
    with messages.reporting(tab):
        if location and location.tab:
            location.tab.send()
        elif location:
            send_copy(tab, tab.services, location.load(tab.services.games), location.path)


def send_every_member(members: PartyMembers) -> None:
    """Write a copy of every member, each for its player."""
    tab = members.tab
    finish_typing(tab)
    with messages.reporting(tab):
        if originals := [_original(members, member) for member in members.present()]:
            send_copies(tab, tab.services, tab.document.character.name or "Party", originals)


def _original(members: PartyMembers, member: PartyMember) -> Original:
    location = members.linked.locate(member.character.id or "")
    if location and location.tab:
        return Original(location.tab.autosave.for_sending(), location.tab.path)
    return Original(*member)
