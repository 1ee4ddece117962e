"""What comes of reading a sheet back."""

from dataclasses import field

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.printed.printed_sheet import FieldValues, PrintedSheet
from herofolio_rules.records import record


@record
class Remark:
    """Something on the sheet that wasn't taken. `offer` is a house rule that would make it so."""

    message: str
    typed: str = ""
    offer: Adjustment | None = None
    # It is about what the PDF has lost, and not about one field.
    about_pdf: bool = False


@record
class FieldsOnly:
    """All that is left of a sheet whose attachment was dropped. See `fields_only.py`."""

    sheet: PrintedSheet
    values: FieldValues
    # Whether it is known what the fields held before anybody typed.
    knows_printed: bool


@record
class SheetSave:
    """One save of a fillable sheet, with all that can place it among the sheet's other saves."""

    # The same at every save of this sheet, and another for every other sheet.
    sheet_id: str
    record: PrintedSheet
    values: FieldValues
    # Of the PDF at each save that it holds, the present one last.
    checksums: tuple[str, ...] = ()
    # When a viewer says that it saved the PDF, in seconds.
    time: float | None = None
    # The ids of all the PDF's sheets that have been written on.
    written_on: tuple[str, ...] = ()


@record
class ReturnedSheet:
    """A character as it was printed, and with what was then written on its sheet."""

    printed: Character
    character: Character
    remarks: tuple[Remark, ...] = ()
    blank: bool = False
    # The id for a character that came without one. The same sheet always gives the same.
    made_id: str = ""
    # A filled-in blank at each of its earlier saves, newest first, with the id that it then got.
    earlier: tuple[Character, ...] = ()
    fields_only: FieldsOnly | None = None
    # None for a sheet without fields, and for a PDF that no viewer has saved.
    save: SheetSave | None = field(default=None, compare=False)

    @property
    def was_written_on(self) -> bool:
        return self.character != self.printed or bool(self.remarks)
