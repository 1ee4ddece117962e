"""Which of a sheet's slots can be changed on the page, and the record that reads them back.

The page works out no rule. So it offers only the state of play, the notes, and ticks that nothing
depends on.
"""

from collections.abc import Callable

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.printed.printed_sheet import PrintedField, PrintedSheet, is_in_new_row
from herofolio_sheets.nodes.slots import Field, Slot

NOTES = "notes"
# Each tick outside the state of play costs an evaluation, so only this many are tried.
_MOST_TRIED = 40


class PocketFields:
    """Names the slots that can be changed, as they are met."""

    def __init__(self, character: Character, figures: Callable[[Character], object]) -> None:
        """`figures` gives all the numbers that the page would show of a character."""
        self._character, self._figures = character, figures
        self._own_figures = figures(character)
        self._is_free: dict[str, bool] = {}
        self._fields: dict[str, PrintedField] = {}
        # The paths of pools that other numbers depend on, where the page can't follow them.
        self.fixed: set[str] = set()

    def start_page(self) -> None:
        """Forget the names that were given, so as to give the same ones again."""
        self._fields = {}

    @property
    def record(self) -> PrintedSheet:
        return PrintedSheet(fields=self._fields)

    def has(self, path: str) -> bool:
        """Whether something on the page already changes what is stored at `path`."""
        return any(field.path == path for field in self._fields.values())

    def name_for(self, slot: Slot, holds: str | None = None) -> str:
        """Name the slot's field, or give "" if it can't be changed. It `holds` what is shown."""
        field = slot.field
        if field is None or not self._can_change(field):
            return ""
        name = f"field{len(self._fields) + 1}"
        self._fields[name] = PrintedField(
            printed=slot.shown if holds is None else holds,
            label=field.label,
            kind=field.kind,
            path=field.path,
            key=field.key,
            extra=field.extra,
            option=field.option,
        )
        return name

    def _can_change(self, field: Field) -> bool:
        if not field.path or is_in_new_row(field.path) or field.kind is FieldKind.CHOICE:
            return False
        if field.path in self.fixed:
            return False
        # Two boxes for one number or text could disagree.
        if field.kind in (FieldKind.LEFT, FieldKind.NUMBER, FieldKind.TEXT) and self.has(
            field.path
        ):
            return False
        if field.kind is FieldKind.LEFT or field.path == NOTES or field.path.startswith("play."):
            return True
        if field.kind not in (FieldKind.SWITCH, FieldKind.TALLY):
            return False
        if field.path not in self._is_free and len(self._is_free) < _MOST_TRIED:
            self._is_free[field.path] = self._changes_no_figure(field)
        return self._is_free.get(field.path, False)

    def _changes_no_figure(self, field: Field) -> bool:
        stored = edits.get(self._character, field.path)
        other = not stored if field.kind is FieldKind.SWITCH else (stored or 0) + 1
        try:
            return self._figures(edits.put(self._character, field.path, other)) == self._own_figures
        except HerofolioError:
            return False
