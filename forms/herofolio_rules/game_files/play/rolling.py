"""A game file's rolls, worked out for one character into the `Roll` that every game uses."""

import math

from herofolio_rules.documents.edits import revised
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.tree import is_too_large
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.mistakes import Mistake
from herofolio_rules.game_files.names import Context
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.game_files.translating import DiceFormula, translate_dice
from herofolio_rules.game_files.written import Written
from herofolio_rules.play.dice import MOST_DICE, MOST_SIDES, Dice
from herofolio_rules.play.rolls import Band, Roll
from herofolio_rules.text.wording import counted, numeral, quoted


def plain_roll(standing: Standing, written: Written, row: str = "") -> Roll:
    """Dice and what is added to them. Raises a `HerofolioError` if they can't be rolled."""
    own = standing.program.dice[written]
    sides: list[int] = []
    bonus = 0
    for each in (own, *(_written_by_player(standing, text, row) for text in own.texts)):
        exact = standing.work_out(each.bonus, row)
        bonus += 0 if is_too_large(exact) else math.floor(exact)
        for count_formula, sides_formula in each.dice:
            count = math.floor(standing.work_out(count_formula, row))
            size = math.floor(standing.work_out(sides_formula, row))
            # A die of no size, as of a skill that wasn't learned, is no die.
            if count <= 0 or size <= 0:
                continue
            if size > MOST_SIDES:
                raise HerofolioError(f"A die has at most {MOST_SIDES:,} sides.")
            if len(sides) + count > MOST_DICE:
                raise HerofolioError(f"A roll has at most {counted(MOST_DICE, 'die', 'dice')}.")
            sides += [size] * count
    return Roll(dice=tuple(sides), bonus=bonus)


def dice_roll(standing: Standing, dice: parts.Dice, row: str = "") -> Roll:
    """As `plain_roll`, with what is kept, rerolled and counted."""
    keep = dice.keep_best or dice.keep_worst
    is_reversed = dice.worst_if is not None and standing.holds(dice.worst_if, row)
    return revised(
        plain_roll(standing, dice.dice, row),
        keep=max(0, standing.whole(keep, row)) if keep else None,
        keep_lowest=dice.keep_worst is not None or is_reversed,
        reroll=dice.reroll,
        count_from=standing.whole(dice.count_from, row) if dice.count_from else None,
        count_to=standing.whole(dice.count_to, row) if dice.count_to else None,
    )


def whole_roll(standing: Standing, roll: parts.Roll, row: str = "") -> Roll:
    """As `dice_roll`, with what succeeds. With only outcomes, all but the first do."""
    needed = roll.at_least or roll.at_most
    target = standing.whole(needed, row) if needed else None
    if target is None and len(roll.outcomes) > 1:
        target = roll.outcomes[1][0]
    made = dice_roll(standing, roll.dice, row)
    # As in a table, the first outcome is also that of whatever is below it.
    lowest = made.bonus
    bands = [
        Band(name=name, least=start if index else min(start, lowest))
        for index, (start, name) in enumerate(roll.outcomes)
    ]
    return revised(
        made,
        target=target,
        under=roll.at_most is not None,
        criticals=roll.criticals,
        fumbles=roll.fumbles,
        bands=bands,
    )


def rolled_score(standing: Standing, number: parts.Number, dice: Dice, row: str = "") -> int:
    """Roll a number as its file says."""
    assert number.roll is not None
    rolled = dice_roll(standing, number.roll, row).throw(dice, f"for {number.label}")
    return rolled.total * number.times


def how_it_is_rolled(standing: Standing, number: parts.Number, row: str = "") -> str:
    """In words: "4d6, keeping the highest 3". Empty if it isn't rolled, or can't be."""
    try:
        words = dice_roll(standing, number.roll, row).words if number.roll else ""
    except HerofolioError:
        return ""
    return f"{words}, times {numeral(number.times)}" if words and number.times != 1 else words


def _written_by_player(standing: Standing, text: parts.Text, row: str) -> DiceFormula:
    """The dice in a text, such as a weapon's "2d6 + 1". It may name numbers, as a formula does."""
    typed = str(standing.stored(text.path(row))) if standing.in_use(text, row) else ""
    if not typed.strip():
        raise HerofolioError(f"{text.label} is empty. Write dice there, such as 2d6.")
    try:
        syntax = Written(typed, has_dice=True).syntax
        dice = translate_dice(syntax, standing.program.names, Context((), text.owner))
    except Mistake as mistake:
        raise HerofolioError(f"{quoted(typed)} can't be rolled: {mistake.cause}") from mistake
    if dice.texts or not all(key in standing.calculator.definitions for key in dice.needs()):
        raise HerofolioError(f"{quoted(typed)} can't be rolled. Write dice, such as 2d6 + 1.")
    return dice
