"""Whose sheet has come back, and from which version it is to be merged."""

from dataclasses import replace
from typing import Generic

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.copies import UNRELATED
from herofolio_desktop.library.index import LibraryIndex
from herofolio_desktop.library.kept_apart import SheetCopy
from herofolio_desktop.library.lookup import DocumentLookup, Location, TabT
from herofolio_desktop.library.sheet_returns import SheetReturn, typed_in
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import Kinship, Relation
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.model import folded
from herofolio_rules.printed import fields_only
from herofolio_rules.printed.printed_sheet import FieldValues
from herofolio_rules.printed.reading_back import read_back
from herofolio_rules.printed.returned_sheet import ReturnedSheet
from herofolio_rules.records import record


@record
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


def describe_return(returned: ReturnedSheet, number: int) -> SheetReturn | None:
    """What is to be remembered of this return. Only a sheet that a viewer has saved has any."""
    if (save := returned.save) is None:
        return None
    return SheetReturn(
        sheet_id=save.sheet_id,
        number=number,
        name=returned.character.name,
        player=returned.character.player,
        typed=typed_in(save),
        checksums=save.checksums,
        time=save.time,
        written_on=save.written_on,
    )


def with_gaps_filled(
    returned: ReturnedSheet, last: SheetReturn, ours: Document, games: GameRegistry
) -> ReturnedSheet:
    """A field that is missing or can't be taken stays as it last was, and not as it was printed."""
    assert returned.save
    values, fields = returned.save.values, returned.save.record.fields
    refused = {remark.typed for remark in returned.remarks if not remark.offer} - {""}
    gaps = {}
    for name, before in last.typed.items():
        value = values.get(name)
        if name in fields and (value is None or value.strip() in refused):
            gaps[name] = before
    if not gaps:
        return returned
    save = replace(returned.save, values={**values, **gaps})
    return replace(returned, character=read_with(returned, save.values, ours, games), save=save)


def read_with(
    returned: ReturnedSheet, values: FieldValues, ours: Document, games: GameRegistry
) -> Character:
    """The character that the sheet gives with `values` in its fields, and nothing else typed."""
    assert returned.save
    rules = games.rules_of(returned.printed)
    if returned.fields_only and isinstance(ours, Character):
        then = replace(returned, fields_only=replace(returned.fields_only, values=values))
        return fields_only.read_onto(rules, then, ours).character
    return read_back(rules, returned.printed, returned.save.record, values).character


def merged_from(copy: SheetCopy, then: Character, earlier: SheetReturn) -> SheetCopy:
    """Make the copy a descendant of an earlier return, at which the sheet gave `then`."""
    common: Document = edits.revised(then, id=copy.document.id, ancestry=earlier.ancestry)
    relation = Relation.OLDER if common == copy.document else Relation.DIVERGED
    return replace(copy, printed=common, kinship=Kinship(relation, common))


def copy_from_sheet(
    returned: ReturnedSheet, written: Character, owner: SheetOwner[TabT] | None, source: str
) -> SheetCopy:
    """Describe `written`, which the player takes from a sheet, as a copy that can be merged."""
    id = owner.id if owner else written.id or returned.made_id or None
    document, printed = edits.put(written, "id", id), edits.put(returned.printed, "id", id)
    copy = SheetCopy(document, source, may_be_another=True)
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
