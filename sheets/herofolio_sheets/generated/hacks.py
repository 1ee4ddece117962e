"""A hack's sheet: its built-in game's own, with the hack's labels, rules and additions."""

import re
from collections.abc import Callable, Sequence
from dataclasses import is_dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from herofolio_rules.documents.model import checked_type, folded
from herofolio_rules.game_files.loading import game_of
from herofolio_rules.game_files.phrases import budget_in_words, whole_formula_in_words
from herofolio_rules.game_files.rewording import Rewording
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.text.wording import joined
from herofolio_sheets.design import AnyDesign
from herofolio_sheets.generated import rules
from herofolio_sheets.generated.pages import arranged_rows, charts, placed_rows, rules_in_use
from herofolio_sheets.generated.slots import Slots
from herofolio_sheets.nodes.figures import Figure, Pool, Track
from herofolio_sheets.nodes.groups import Columns, Node, Stack
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.words import Passage, Reminder
from herofolio_sheets.sheet import AnySheet

T = TypeVar("T")

# The fields of nodes whose texts are never shown.
_NOT_WORDS = ("portrait", "path", "start", "marks", "states")


class _Change(NamedTuple):
    """A rule of the book's that a hack replaces."""

    label: str
    words: str


def hacked_design(new: Standing, base: AnyDesign) -> AnyDesign:
    """`new` is a new character's standing, by which the rules are put in words."""
    own_rules = relabelled(list(base.rules), Rewording(new.program).apply)
    own_guide = base.table_guide
    return replace(
        base,
        pages=partial(_pages, base),
        guide=_guide(new, base.guide),
        rules=[*own_rules, *changes_to_the_book(new), *rules.of_play(new)],
        table_guide=(lambda sheet: _guide(new, own_guide(sheet))) if own_guide else None,
    )


def changes_to_the_book(standing: Standing) -> list[Passage]:
    """Each formula and each budget's total that the hack replaces."""
    return [rules.passage(each.label, f"{each.words}.") for each in _changes(standing).values()]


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


def _changes(standing: Standing) -> dict[str, _Change]:
    program, changes = standing.program, {}
    for key in program.amended:
        if key in program.figures:
            words = whole_formula_in_words(standing, program.figures[key]) or "0"
            changes[key] = _Change(standing.calculator.label(key), words)
    for budget in standing.game.budgets:
        if (key := folded(budget.key)) in program.base.budgets:
            label = program.labels.get(key, program.base.budgets[key])
            changes[key] = _Change(label, f"{budget_in_words(standing, budget)} in all")
    return changes


def _guide(new: Standing, steps: Sequence[Passage]) -> list[Passage]:
    """A step that gives a replaced rule says what takes its place."""
    changes, mended = _changes(new), []
    for step in relabelled(list(steps), Rewording(new.program).apply):
        text, own = step.text, [changes.pop(key) for key in step.states if key in changes]
        for each in own:
            # A sentence that goes on with ", and" may give another number's rule too.
            sentence = rf"(?:^|(?<=\. )){re.escape(each.label)} is (?:(?!, and )[^.])*\. ?"
            text = re.sub(sentence, "", text)
        instead = "; ".join(f"{each.label} = {each.words}" for each in own)
        amendment = f"But in this hack, {instead}." if own else ""
        mended.append(replace(step, text=joined(" ", text.strip(), amendment)))
    others = [rules.passage(each.label, f"{each.words}.") for each in changes.values()]
    return [*mended, *others, *rules.guide(new)]


def _pages(base: AnyDesign, sheet: AnySheet) -> list[Stack]:
    """The hack's numbers go under the game's own, and the rest after its rule for rolling."""
    slots = Slots(sheet)
    arranged, others = arranged_rows(slots)
    # These come first, since a sheet ends with whatever hasn't been shown by then.
    scores, in_play, story = placed_rows(slots, others)
    rolls, to_remember = rules_in_use(slots)
    passages = [*changes_to_the_book(slots.standing), *rolls, *to_remember]
    reminders = [Reminder(slots.game.title, passages, essential=True)] if passages else []
    stacks = base.pages(sheet)
    if rewording := Rewording(game_of(sheet.character).program, sheet.character):
        stacks = relabelled(stacks, rewording.apply)
    first, *rest = stacks
    nodes = [node for node in first.children if node]
    rules_start = next((i for i, x in enumerate(nodes) if isinstance(x, Reminder)), len(nodes))
    tiles_end = max((i for i, x in enumerate(nodes[:rules_start]) if _has_tiles(x)), default=0) + 1
    rolling_end = min(rules_start + 1, len(nodes))
    nodes[rolling_end:rolling_end] = [*in_play, *reminders, *charts(slots)]
    nodes[tiles_end:tiles_end] = [*arranged, *scores]
    later = [*story, *(node for stack in rest for node in stack.children)]
    return [Stack(nodes, first.gap), Stack(later, first.gap)]


def _has_tiles(node: Node | None) -> bool:
    if isinstance(node, Columns | Stack):
        return any(map(_has_tiles, node.children))
    return isinstance(node, Figure | Pool | Track)
