"""What a fillable PDF records of its fields, so that they can be read back."""

from collections.abc import Mapping

from pydantic import ConfigDict, Field

from herofolio_rules.documents.model import Model, Name, Whole
from herofolio_rules.printed.field_kinds import FieldKind

# What each field holds now, by its name: its text, "x" or nothing for a tick box, or None if its
# bytes are no text.
FieldValues = Mapping[str, str | None]


class PrintedField(Model):
    """One field, as it left us. Its `FieldKind` says what `path` to `option` mean."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    # The text that it held.
    printed: str = ""
    label: str = ""
    # Released PDFs call it "way".
    kind: FieldKind = Field(validation_alias="way", serialization_alias="way")
    path: Name = ""
    key: str = ""
    extra: Whole = 0
    option: str = ""

    @property
    def is_in_new_row(self) -> bool:
        return is_in_new_row(self.path)


class PrintedSheet(Model):
    """The fields of one character's sheet, by their names."""

    blank: bool = False
    # What a row starts as when it is added to the character, by the row's path.
    rows: dict[str, object] = Field(default_factory=dict)
    fields: dict[str, PrintedField] = Field(default_factory=dict)


def is_in_new_row(path: str) -> bool:
    """Whether `path` has a step such as `+3`: a spare row that the character doesn't have yet."""
    return ".+" in path
