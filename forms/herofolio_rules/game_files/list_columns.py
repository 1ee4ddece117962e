"""The columns of a table whose rows are those of a game file's list."""

from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.fields import default_of
from herofolio_rules.tables.columns import (
    NAME,
    ChoiceColumn,
    ChoicesColumn,
    Column,
    NumberColumn,
    TextColumn,
    TickColumn,
)


def columns_of(rows: parts.List) -> tuple[Column, ...]:
    """The name, and all else that a player enters in a row. The texts, being widest, come last."""
    row = rows.row
    numbers = [
        NumberColumn(each.key, each.label, default=default_of(each), decimals=each.decimals)
        for each in row.numbers
    ]
    ticks = [TickColumn(each.key, each.label, default=each.default) for each in row.ticks]
    texts = [TextColumn(each.key, each.label, long=True) for each in row.texts]
    return (NAME, *numbers, *map(_choice_column, row.choices), *ticks, *texts)


def _choice_column(choice: parts.Choice) -> Column:
    options = {option.key: option.key for option in choice.options}
    kind = ChoicesColumn if choice.pick else ChoiceColumn
    return kind(choice.key, choice.label, options=options)
