"""Choices and ticks, each with what it does."""

from collections.abc import Sequence

from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.phrases import (
    effects_in_words,
    formula_in_words,
    gifts_in_words,
    what_it_does,
)
from herofolio_rules.text.wording import joined
from herofolio_sheets.generated.slots import Slots
from herofolio_sheets.nodes.entries import Flow, Phrase, Span
from herofolio_sheets.nodes.figures import Tick
from herofolio_sheets.nodes.groups import Node, Panel, Points, Restated, Share
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.words import Voice, Writing

# With more options than this, the player writes in what they pick.
MOST_BOXES = 24


def choice_panel(slots: Slots, choice: parts.Choice) -> Panel:
    return Panel(choice.label, options(slots, choice), _how_many(slots, choice), required=True)


def has_boxes(slots: Slots, choice: parts.Choice) -> bool:
    """A short optional choice has them on any sheet, since it may well be ticked in play."""
    is_for_play = choice.optional and choice.pick and len(choice.options) <= MOST_BOXES // 2
    if is_for_play and not any(option.naming.when for option in choice.options):
        return True
    return slots.is_to_fill_in and len(choice.options) <= MOST_BOXES


def options(slots: Slots, choice: parts.Choice) -> list[Node]:
    """What is picked; or where the sheet is to be filled in, a box for every option."""
    if has_boxes(slots, choice):
        return [_boxes(slots, [(each, slots.option(choice, each)) for each in choice.options])]
    picked = [] if slots.sheet.blank else slots.standing.picked(choice)
    is_typed_over = slots.is_to_fill_in and not choice.pick
    if is_typed_over or not picked:
        return [Writing(slots.picked(choice), least=3 if choice.pick else 1)]
    return [Flow([_phrase(slots, each) for each in picked], narrowest=200)]


def tick_lines(slots: Slots, ticks: Sequence[parts.Tick]) -> Node:
    return _boxes(slots, [(each, slots.tick(each)) for each in ticks])


def _boxes(slots: Slots, boxes: Sequence[tuple[parts.Option | parts.Tick, Slot]]) -> Node:
    lines = []
    for thing, slot in boxes:
        words = _phrase(slots, thing)
        plain = words if slot.shown else None
        lines.append(Restated([Tick(slot), words], (Points(13), Share()), gap=2, plain=plain))
    longest = max(len(thing.label + what_it_does(slots.standing, thing)) for thing, _ in boxes)
    return Flow(lines, narrowest=min(200, 60 + 4 * longest), ruled=False)


def _phrase(slots: Slots, thing: parts.Option | parts.Tick) -> Node:
    return Phrase(
        [
            Span(thing.label, Voice.PLAYER_NAME),
            Span(thing.about, Voice.PLAYER_ASIDE),
            Span(effects_in_words(slots.standing, thing), Voice.EFFECT),
            Span(gifts_in_words(thing) if slots.is_to_fill_in else "", Voice.SMALL_PRINT),
            Span(slots.proviso(thing) if slots.is_to_fill_in else "", Voice.SMALL_PRINT),
        ]
    )


def _how_many(slots: Slots, choice: parts.Choice) -> str:
    if not slots.is_to_fill_in:
        return ""
    count = formula_in_words(slots.standing, choice.pick) if choice.pick else "one"
    return joined(". ", f"Pick {'up to ' if choice.optional else ''}{count}", slots.proviso(choice))
