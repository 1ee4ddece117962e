"""Whose sheet has come back, and from which version it is to be merged."""

from dataclasses import dataclass, replace
from typing import Generic

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.copies import UNRELATED, IncomingCopy
from herofolio_desktop.library.index import LibraryIndex
from herofolio_desktop.library.lookup import DocumentLookup, Location, TabT
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import Kinship, Relation
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.model import folded
from herofolio_rules.printed import fields_only
from herofolio_rules.printed.returned_sheet import ReturnedSheet


@dataclass(frozen=True)
class SheetOwner(Generic[TabT]):
    """The document of ours that a sheet belongs to."""

    location: Location[TabT]
    id: str | None
    # A blank that has been here before, as it was filled in then.
    earlier: Character | None = None
    # Nothing but the name says so.
    guessed: bool = False


def find_owner(
    lookup: DocumentLookup[TabT], index: LibraryIndex, returned: ReturnedSheet
) -> SheetOwner[TabT] | None:
    """Find a sheet's character by its id, or by what a blank held before, or else by its name."""
    sheet = returned.character
    game, kind = sheet.game, kind_of(sheet)
    lookup.refresh()
    if sheet.id:
        location = lookup.find(sheet.id, game, kind)
        return SheetOwner(location, sheet.id) if location else None
    for earlier in (edits.put(sheet, "id", returned.made_id or None), *returned.earlier):
        if location := lookup.find(earlier.id, game, kind):
            return SheetOwner(location, earlier.id, earlier)
    names = {folded(sheet.name), folded(returned.printed.name)} - {""}
    for card in sorted(index.in_library(), key=lambda card: -card.changed):
        if (card.game, card.kind) == (game, kind) and folded(card.name) in names:
            by_file = Location(card.path, lookup.tab_for(card.path), in_library=True)
            return SheetOwner(
                lookup.find(card.id, game, kind) or by_file, card.id or None, guessed=True
            )
    return None


def read_onto_owner(
    returned: ReturnedSheet, owner: SheetOwner[TabT], games: GameRegistry
) -> ReturnedSheet:
    """Read a sheet that has only its fields left on top of our copy, so that it deletes nothing."""
    if owner.earlier:
        return returned  # We have it from these very fields.
    ours = owner.location.load(games)
    if not isinstance(ours, Character):
        return returned  # Its file has been replaced since it was found.
    again = fields_only.read_onto(games.rules_of(ours), returned, ours)
    return replace(again, made_id=returned.made_id)


def copy_from_sheet(
    returned: ReturnedSheet, written: Character, owner: SheetOwner[TabT] | None, source: str
) -> IncomingCopy:
    """Describe `written`, which the player takes from a sheet, as a copy that can be merged."""
    id = owner.id if owner else written.id or returned.made_id or None
    document, printed = edits.put(written, "id", id), edits.put(returned.printed, "id", id)
    copy = IncomingCopy(document, source, may_be_another=True)
    if owner is None:
        return copy if returned.blank else replace(copy, printed=printed)
    if owner.earlier:
        return replace(copy, printed=owner.earlier)
    if owner.guessed:
        copy = replace(copy, guessed=True, own_id=returned.made_id)
    if left := returned.fields_only:
        known: Kinship[Document] = (
            Kinship(Relation.DIVERGED, printed) if left.knows_printed else UNRELATED
        )
        return replace(copy, kinship=known)
    if returned.blank:
        # From the empty sheet both sides have only added, so neither can delete the other's.
        return replace(copy, likely_origin=printed)
    return replace(copy, printed=printed)
