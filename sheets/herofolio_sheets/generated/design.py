"""The `Design` of a game file: one of its own, or a built-in game's with a hack's additions."""

from collections.abc import Callable, Sequence
from dataclasses import is_dataclass, replace
from functools import partial
from typing import TypeVar

from herofolio_rules.documents.model import checked_type
from herofolio_rules.game_files.loading import game_of
from herofolio_rules.game_files.rewording import Rewording
from herofolio_rules.game_files.standing import Standing
from herofolio_sheets.design import AnyDesign, Design
from herofolio_sheets.generated import rules
from herofolio_sheets.generated.looks import look_called
from herofolio_sheets.generated.pages import pages, with_additions
from herofolio_sheets.nodes.groups import Stack
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.sheet import AnySheet

T = TypeVar("T")

# The fields of nodes whose texts are never shown.
_NOT_WORDS = ("portrait", "path", "start", "marks")


def generated_design(new: Standing, base: AnyDesign | None) -> AnyDesign:
    """`new` is a new character's standing, by which the rules are put in words."""
    in_play = rules_of_play(new)
    guide = [*rules.guide(new), *rules.tables(new)]
    if base is None:
        return Design(look_called(new.game.look), pages, guide, in_play)
    reworded, changes = Rewording(new.program).apply, rules.changes_to_the_book(new)

    def table_guide(sheet: AnySheet) -> list[Passage]:
        own = base.table_guide(sheet) if base.table_guide else ()
        return [*relabelled(list(own), reworded), *changes, *guide]

    return replace(
        base,
        pages=partial(_hacked_pages, base),
        guide=[*relabelled(list(base.guide), reworded), *changes, *guide],
        rules=[*relabelled(list(base.rules), reworded), *changes, *in_play],
        table_guide=table_guide if base.table_guide else None,
    )


def rules_of_play(new: Standing) -> list[Passage]:
    return [*rules.rolls(new, as_worked_out=False), *rules.reminders(new, in_use_only=False)]


def _hacked_pages(base: AnyDesign, sheet: AnySheet) -> Sequence[Stack]:
    return with_additions(sheet, partial(_own_pages, base))


def _own_pages(base: AnyDesign, sheet: AnySheet) -> Sequence[Stack]:
    rewording = Rewording(game_of(sheet.character).program, sheet.character)
    stacks = base.pages(sheet)
    return relabelled(stacks, rewording.apply) if rewording else stacks


def relabelled(part: T, reworded: Callable[[str], str]) -> T:
    """A copy of any part of a sheet, with a hack's labels in our words. Slots are the player's."""
    changed: object = part
    if isinstance(part, str) and type(part) is str:
        changed = reworded(part)
    elif isinstance(part, Slot):
        field = part.field and replace(part.field, label=reworded(part.field.label))
        changed = replace(part, field=field)
    elif type(part) in (list, tuple) and isinstance(part, list | tuple):
        changed = type(part)(relabelled(each, reworded) for each in part)
    elif is_dataclass(part) and not isinstance(part, type):
        held = {key: each for key, each in vars(part).items() if key not in _NOT_WORDS}
        changed = replace(part, **{key: relabelled(each, reworded) for key, each in held.items()})
    return checked_type(changed, type(part))
