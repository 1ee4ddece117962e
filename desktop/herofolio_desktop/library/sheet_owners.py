"""Whose sheet has come back, and from which version it is to be merged."""

from dataclasses import dataclass, replace
from typing import Any

from herofolio_desktop.games import rules_of
from herofolio_desktop.library.index import Index
from herofolio_desktop.library.lookup import Location, Lookup
from herofolio_desktop.library.meeting import STRANGERS, Copy
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import Kinship, Relation
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.model import folded
from herofolio_rules.printed import fields_only
from herofolio_rules.printed.filled import Returned


@dataclass(frozen=True)
class Owner:
    """The document of ours that a sheet belongs to."""

    location: Location[Any]
    id: str | None
    # A blank that has been here before, as it was filled in then.
    earlier: Character | None = None
    # Nothing but the name says so.
    guessed: bool = False


def find_owner(lookup: Lookup[Any], index: Index, returned: Returned) -> Owner | None:
    """Find a sheet's character by its id, or by what a blank held before, or else by its name."""
    sheet = returned.character
    game, kind = sheet.game, kind_of(sheet)
    lookup.refresh()
    if sheet.id:
        location = lookup.find(sheet.id, game, kind)
        return Owner(location, sheet.id) if location else None
    for earlier in (edits.put(sheet, "id", returned.made_id or None), *returned.earlier):
        if location := lookup.find(earlier.id, game, kind):
            return Owner(location, earlier.id, earlier)
    names = {folded(sheet.name), folded(returned.printed.name)} - {""}
    for card in sorted(index.in_library(), key=lambda card: -card.changed):
        if (card.game, card.kind) == (game, kind) and folded(card.name) in names:
            by_file = Location(card.path, lookup.tab_for(card.path), in_library=True)
            return Owner(lookup.find(card.id, game, kind) or by_file, card.id or None, guessed=True)
    return None


def laid_over(returned: Returned, owner: Owner) -> Returned:
    """Read a sheet that has only its fields left on top of our copy, so that it deletes nothing."""
    if owner.earlier:
        return returned  # We have it from these very fields.
    ours = owner.location.load()
    again = fields_only.onto(rules_of(ours), returned, ours)
    return replace(again, made_id=returned.made_id)


def copy_from_sheet(
    returned: Returned, written: Character, owner: Owner | None, source: str
) -> Copy:
    """Describe `written`, which the player takes from a sheet, as a copy that can be merged."""
    id = owner.id if owner else written.id or returned.made_id or None
    document, printed = edits.put(written, "id", id), edits.put(returned.printed, "id", id)
    copy = Copy(document, source, may_be_another=True)
    if owner is None:
        return copy if returned.blank else replace(copy, printed=printed)
    if owner.earlier:
        return replace(copy, printed=owner.earlier)
    if owner.guessed:
        copy = replace(copy, guessed=True, own_id=returned.made_id)
    if left := returned.fields_only:
        known = Kinship(Relation.DIVERGED, printed) if left.knows_printed else STRANGERS
        return replace(copy, kinship=known)
    if returned.blank:
        # From the empty sheet both sides have only added, so neither can delete the other's.
        return replace(copy, likely_origin=printed)
    return replace(copy, printed=printed)
