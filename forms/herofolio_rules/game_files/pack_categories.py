"""Content packs for a game file: each of its lists is a category."""

from collections.abc import Mapping
from functools import cache, partial
from typing import ClassVar

from pydantic import ConfigDict, model_validator

from herofolio_rules.documents.carried_game import BadField, fields_to_write
from herofolio_rules.documents.differences import in_words
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.fields import FieldChecker, Row, default_of
from herofolio_rules.game_files.program import Program
from herofolio_rules.text.wording import signed


class RowEntry(Entry):
    """A row in a pack. It may have any keys, so that a pack outlasts a change in its game."""

    model_config = ConfigDict(extra="allow")
    # Each list has a subclass that says which it is.
    of_list: ClassVar[tuple[Program, parts.List]]

    @model_validator(mode="before")
    @classmethod
    def _check_as_a_row(cls, held: object) -> object:
        if not isinstance(held, dict):
            return held
        program, rows = cls.of_list
        others = {key: value for key, value in held.items() if key != "starter"}
        try:
            row = FieldChecker(program, set_aside=True).row(rows, others, ())
        except BadField as error:
            raise ValueError(error.cause) from error
        return fields_to_write({"row": row})["row"]

    def uses_format_2(self) -> bool:
        return True

    def as_row(self) -> Row:
        program, rows = self.of_list
        held = {"name": self.name, **(self.model_extra or {})}
        return FieldChecker(program, set_aside=True).row(rows, held, ())


@cache
def category_of(program: Program, rows: parts.List) -> PackCategory[RowEntry]:
    class ListsEntry(RowEntry):
        of_list: ClassVar[tuple[Program, parts.List]] = program, rows

    summary, one = partial(_summary, rows), rows.one or "entry"
    return PackCategory(
        rows.key, rows.label, ListsEntry, summary, one=one, formerly=rows.naming.formerly
    )


def row_in_words(rows: parts.List, row: Mapping[str, object]) -> str:
    """What a row holds beyond its name and its defaults: "Weight 5 · Carried"."""
    words = []
    for thing in rows.row.stored:
        held = row[thing.key]
        if held == default_of(thing) or held is False:
            continue
        if isinstance(thing, parts.Tick):
            words.append(thing.label)
        elif isinstance(thing, parts.Number):
            words.append(f"{thing.label} {in_words(held)}")
        else:
            words.append(", ".join(held) if isinstance(held, tuple) else str(held))
    return " · ".join([*words, *additions_in_words(row)])


def additions_in_words(row: Mapping[str, object]) -> list[str]:
    """A row's own additions: "+1 armor"."""
    adds = row["adds"]
    assert isinstance(adds, dict)
    return [
        f"{signed(amount) if isinstance(amount, int) else f'+{amount}'} {key.replace('_', ' ')}"
        for key, amount in adds.items()
    ]


def _summary(rows: parts.List, entry: RowEntry) -> str:
    return row_in_words(rows, entry.as_row())
