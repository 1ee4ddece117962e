"""What a fillable sheet held each time that it came back, and where a new save stands to those.

Each return is a small file among its character's earlier versions. So it is synced, backed up and
deleted with them.
"""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from pydantic import Field, ValidationError

from herofolio_desktop.library import stores
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.stores import Store
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Ancestry
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.printed.returned_sheet import SheetSave


class SheetReturn(Model):
    """One return of a sheet. It counts only while its character descends from `version`.

    So a merge that was cancelled or undone needs no record of its own.
    """

    sheet_id: str
    # Its place among the sheet's returns. A clock can't be trusted.
    number: int
    # The id of the character that it was taken for.
    owner: str | None = None
    # The name and the ancestry of the version that it was merged as.
    version: str = ""
    ancestry: Ancestry = Field(default_factory=Ancestry)
    # The character's and the player's names on the sheet.
    name: str
    player: str
    # The fields that no longer held what was printed, by their names.
    typed: dict[str, str]
    # These are as in `SheetSave`.
    checksums: tuple[str, ...]
    time: float | None
    written_on: tuple[str, ...]

    def is_saved_within(self, other: "SheetReturn") -> bool:
        """Whether `other` is this very PDF, or this PDF with later saves added to its end."""
        return bool(self.checksums) and self.checksums[-1] in other.checksums

    def renames(self, earlier: "SheetReturn", printed: Character) -> bool:
        """Whether a name that had been typed is another now, as on another player's copy."""
        new_name = folded(earlier.name) not in (folded(self.name), folded(printed.name))
        new_player = folded(earlier.player) not in (folded(self.player), folded(printed.player))
        return new_name or new_player


class Order(Enum):
    """What a save is to the one that came back last."""

    NEWER = auto()
    OLDER = auto()
    UNKNOWN = auto()


def typed_in(save: SheetSave) -> dict[str, str]:
    """The fields that no longer hold what was printed. Only some viewers fill the derived ones."""
    typed = {}
    for name, field in save.record.fields.items():
        value = save.values.get(name)
        if value is not None and field.kind is not FieldKind.DERIVED:
            value = value.replace("\r\n", "\n").replace("\r", "\n")
            if value.strip() != field.printed.strip():
                typed[name] = value
    return typed


def order_of(now: SheetReturn, returns: Sequence[SheetReturn]) -> Order:
    """Place `now` after or before the last of `returns`, as far as the PDFs show it."""
    last = returns[-1]
    if last.is_saved_within(now):
        return Order.NEWER
    if any(now.is_saved_within(each) for each in returns):
        return Order.OLDER
    if now.written_on and not now.typed and not set(now.written_on) & set(last.written_on):
        return Order.OLDER  # It is another player's copy of a party's PDF.
    if now.time and last.time:
        # A box that only the earlier one has filled suggests two copies, and not two saves.
        if now.time > last.time and now.typed.keys() >= last.typed.keys():
            return Order.NEWER
        if now.time < last.time and last.typed.keys() >= now.typed.keys():
            return Order.OLDER
        if now.time < last.time and any(each.typed for each in returns):
            return Order.UNKNOWN
    # A box that was typed in once and is as printed again may have been put back since.
    put_back = {name for each in returns for name in each.typed} - last.typed.keys()
    if last.typed.items() <= now.typed.items() and not put_back & now.typed.keys():
        return Order.NEWER  # It only adds to the last one.
    return Order.UNKNOWN


def read_returns(library: Library, sheet_id: str) -> list[tuple[str, SheetReturn]]:
    """Every return of the sheet, the first one first, each with its versions' folder's name."""
    found = []
    for root in library.folders_of(Store.VERSIONS):
        for path in sorted(stores.matching(root, f"*/{sheet_id}-*.sheet")):
            with suppress(HerofolioError, ValidationError):  # Sync may have brought only part.
                record = SheetReturn.model_validate_json(stores.read_whole(path))
                found.append((path.parent.name, record))
    return sorted(found, key=lambda each: each[1].number)


def keep_return(library: Library, versions_key: str, record: SheetReturn) -> None:
    """Keep `record` in the folder of versions that has this name."""
    data = record.model_dump_json().encode()
    name = f"{record.sheet_id}-{stores.checksum(data)}.sheet"
    # A full disk is reported when the character itself can't be written.
    with suppress(HerofolioError):
        library.put(Store.VERSIONS, Path(versions_key, name), data)
