"""Filling the end of a filled sheet's plan with empty rows, once all else has its place."""

from collections.abc import Sequence
from dataclasses import replace

from herofolio_sheets.pdf.layout.blocks import NOTHING
from herofolio_sheets.pdf.plans import Part, Piece, Placed, Plan

# More empty rows than any list wishes for.
ALL_ROWS = 99


def add_spare(plan: Plan, parts: Sequence[Part], *, may_turn: bool) -> None:
    """Give the last page's lists their empty rows, and then the lists that have none yet."""
    page = plan.pages[-1]
    here = {each.part for each in page}
    placed = {each.part for earlier in plan.pages for each in earlier}
    unused = [Placed(part, part.block) for part in parts if part not in placed and not part.is_rule]
    continued = [
        Placed(part, part.block.continuation(), Piece.SPARE_ROWS)
        for part in parts
        if part in placed and part not in here
    ]
    for index, each in enumerate(page):
        if not _give_rows(plan, index, 1):
            continued.append(Placed(each.part, each.part.block.continuation(), Piece.SPARE_ROWS))
    wanted = [each for each in (*unused, *continued) if each.block is not NOTHING]
    # The lists that are used in play come first, and ruled lines after every list.
    wanted.sort(key=lambda each: (each.block.is_ruled, not each.part.in_play))
    # With a page to come, this one keeps to what is used in play.
    waiting = [each for each in wanted if may_turn and not each.part.in_play]
    homeless = [each for each in wanted if each not in waiting and not _add_if_it_fits(plan, each)]
    _give_more_rows(plan)
    needed = sum(each.block.height(plan.room.width) + plan.room.gap for each in waiting)
    overflows = homeless or needed > plan.left() + plan.room.gap
    if may_turn and overflows and any(not each.block.is_ruled for each in (*homeless, *waiting)):
        plan.pages.append([])
    for each in (*homeless, *waiting):
        _add_if_it_fits(plan, each)
    _give_more_rows(plan)


def _add_if_it_fits(plan: Plan, placed: Placed) -> bool:
    block = placed.block.with_spare(1)
    is_there = any(each.part is placed.part for each in plan.pages[-1])
    if is_there or not plan.fits(block):
        return False
    plan.pages[-1].append(replace(placed, block=block))
    return True


def _give_more_rows(plan: Plan) -> None:
    for rows in (2, 3, ALL_ROWS):
        for index in range(len(plan.pages[-1])):
            _give_rows(plan, index, rows)


def _give_rows(plan: Plan, index: int, rows: int) -> bool:
    """Let the lists of one block on the last page have up to `rows` empty rows, if they fit."""
    placed, width = plan.pages[-1][index], plan.room.width
    if not placed.part.block.has_spare:
        return True
    roomier = (placed.part.block if placed.piece is Piece.WHOLE else placed.block).with_spare(rows)
    more = roomier.height(width) - placed.block.height(width)
    if more > max(plan.left() + plan.room.gap, 0):
        return False
    plan.pages[-1][index] = replace(placed, block=roomier)
    return True
