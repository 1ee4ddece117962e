"""Sharing out a sheet's pages: to the character, then the rules, then spare rows, then lines.

Nothing is drawn here, and a block keeps its measurements, so a second plan costs little.
"""

from collections.abc import Sequence
from functools import partial

from herofolio_rules.records import record
from herofolio_sheets.pdf.layout.blocks import Block
from herofolio_sheets.pdf.plans import Part, Piece, Placed, Plan, Room
from herofolio_sheets.pdf.spare_rows import ALL_ROWS, add_spare

# A list gets this many empty rows, or fewer, where room is short.
_FEWER_ROWS = (ALL_ROWS, 3, 2, 1)
# Leaving out every rule saves no more pages than this, so a longer sheet is planned only once.
_MOST_SAVED = 2


@record
class Pages:
    """The blocks of each page."""

    blocks: list[list[Block]]
    # The first page that may have room to write in. None if a rule had to be left out.
    first_spare: int | None


def filled_pages(parts: Sequence[Part], room: Room, most: int | None) -> Pages:
    """A character's pages. Rules give way to keep it to `most` pages, if that is enough."""
    bare = {part: part.block.with_spare(0) for part in parts}
    plan = _with_rules(bare, room, at_ease=True)
    if most and most < len(plan.pages) <= most + _MOST_SAVED:
        tighter = _with_rules(bare, room, at_ease=False)
        if len(tighter.pages) > most:
            tighter = _rules_last(bare, room, most) or tighter
        plan = tighter
    if not plan.is_complete:
        return Pages(_blocks(plan, parts), None)
    last = len(plan.pages) - 1
    add_spare(plan, parts, may_turn=most is not None and len(plan.pages) < most)
    return Pages(_blocks(plan, parts), last)


def blank_pages(parts: Sequence[Part], room: Room, most: int | None) -> Pages:
    """A blank's pages. It has every rule, and lists give up rows to keep it to `most` pages."""
    plans = []
    for rows in _FEWER_ROWS:
        for turns in (True, False):
            plan = _blank(parts, room, rows, turns=turns and most is not None)
            if most is None or len(plan.pages) <= most:
                return Pages(_blocks(plan, parts), 0)
            plans.append(plan)
    # It takes more than a leaf in any case, so it may as well be roomy within its pages.
    return Pages(_blocks(min(plans, key=lambda plan: len(plan.pages)), parts), 0)


def _blank(parts: Sequence[Part], room: Room, rows: int, *, turns: bool) -> Plan:
    """With `turns`, what isn't used in play starts on the second page."""
    plan, waiting = Plan(room, is_blank=True), []
    for part in sorted(parts, key=lambda part: not part.in_play):
        if turns and not part.in_play and len(plan.pages) == 1:
            plan.pages.append([])
        if part.is_rule or (part.block.is_ruled and not part.block.written):
            waiting.append(part)
        else:
            plan.run_on(part, part.block.with_spare(rows))
    for part in waiting:
        if part.is_rule and not plan.fit_in(part):
            plan.run_on(part, part.block)
    for part in waiting:
        if not part.is_rule and plan.fits(part.block):
            plan.run_on(part, part.block)
    plan.pages = [page for page in plan.pages if page]
    return plan


def _with_rules(bare: dict[Part, Block], room: Room, *, at_ease: bool) -> Plan:
    """What is used in play, the rules for it that fit beside it, the rest, and the other rules."""
    plan = Plan(room)
    for part, block in bare.items():
        if part.in_play and not part.is_rule:
            plan.run_on(part, block)
    rules = [part for part in bare if part.is_rule]
    waiting = [rule for rule in rules if not (rule.in_play and plan.fit_in(rule))]
    if at_ease:
        plan.reserve()
    rest = [part for part in bare if not part.in_play and not part.is_rule]
    # Notes may run to many pages, and the rules would be lost behind them.
    notes = [part for part in rest if part.block.is_ruled]
    for part in rest:
        if part not in notes:
            plan.run_on(part, bare[part])
    for rule in waiting:
        if not plan.fit_in(rule):
            plan.run_on(rule, rule.block)
    for part in notes:
        plan.run_on(part, bare[part])
    return plan


def _rules_last(bare: dict[Part, Block], room: Room, most: int) -> Plan | None:
    """All of the character first, and the rules in what it leaves. None if it needs more pages."""
    plan = Plan(room)
    for part, block in bare.items():
        if not part.is_rule:
            plan.run_on(part, block)
    if len(plan.pages) > most:
        return None
    plan.pages += [[] for _ in range(most - len(plan.pages))]
    for rule in (part for part in bare if part.is_rule):
        if not plan.fit_in(rule):
            plan.fit_start_in(rule)
    return plan


def _blocks(plan: Plan, parts: Sequence[Part]) -> list[list[Block]]:
    """Each page in the design's order, but that later ones keep to the order of priority."""
    order = {part: index for index, part in enumerate(parts)}

    def place(each: Placed, page: int) -> tuple[int, ...]:
        is_spare = page > 0 and (not each.block.written or each.block.is_ruled)
        return (
            each.piece is Piece.START,
            each.piece is not Piece.END,
            is_spare and not plan.is_blank,
            page > 0 and each.block.is_ruled,
            page > 0 and each.part.is_rule and not plan.is_blank,
            order[each.part],
        )

    return [
        [each.block for each in sorted(page, key=partial(place, page=index))]
        for index, page in enumerate(plan.pages)
        if page
    ]
