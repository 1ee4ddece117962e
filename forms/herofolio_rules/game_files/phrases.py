"""A game file's things in words, for the form and the sheet alike."""

from collections.abc import Sequence

from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.formulas import tree
from herofolio_rules.formulas.captions import Captioner
from herofolio_rules.formulas.tree import Formula
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.names import Context
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.game_files.written import Written
from herofolio_rules.text.wording import joined, listed, numeral


def formula_in_words(standing: Standing, written: Written) -> str:
    return _caption(standing, standing.program.formulas[written])


def whole_formula_in_words(standing: Standing, figure: parts.Figure) -> str:
    """With its rounding, its limits and the lists that add to it. Empty if it is only 0."""
    definition = standing.calculator.definitions[standing.program.names.key_of(figure)]
    words = _caption(standing, definition.base)
    return "" if words == "0" else words


def condition_in_words(standing: Standing, written: Written | None) -> str:
    """A `when`, as it would follow "if". Empty if there is none."""
    if written is None:
        return ""
    return Captioner(standing.calculator).condition(standing.program.formulas[written])


def additions_in_words(standing: Standing, adds: parts.Adds, owner: str = "") -> list[str]:
    """Each as "+1 Stealth", or as "Health + Level" if it isn't a plain number."""
    words = []
    for name, written in adds.items():
        target = standing.program.names.target(name, Context((), owner))
        label, formula = standing.calculator.label(target), standing.program.formulas[written]
        if isinstance(formula, tree.Number):
            words.append(f"{'+' if formula.number >= 0 else ''}{numeral(formula.number)} {label}")
        else:
            words.append(f"{label} + {_caption(standing, formula)}")
    return words


def effects_in_words(standing: Standing, thing: parts.Option | parts.Tick) -> str:
    """Its numbers and its additions: "Grit 1, +1 Stealth"."""
    numbers = thing.numbers.items() if isinstance(thing, parts.Option) else ()
    effects = [f"{label_of(key)} {numeral(amount)}" for key, amount in numbers]
    return ", ".join([*effects, *additions_in_words(standing, thing.adds, thing.owner)])


def what_it_does(standing: Standing, thing: parts.Option | parts.Tick) -> str:
    """Its `about`, and then its effects."""
    effects = joined(". ", effects_in_words(standing, thing), gifts_in_words(thing))
    return joined(". ", thing.about.rstrip("."), effects) if effects else thing.about


def gifts_in_words(thing: parts.Option | parts.Tick) -> str:
    """As "Starts with Knife and Rope". Empty if it gives no rows."""
    gives = thing.gives if isinstance(thing, parts.Option) else ()
    return f"Starts with {listed(gives)}" if gives else ""


def range_in_words(standing: Standing, number: parts.Number) -> str:
    """As "1 to 5", or "up to Level + 3". Empty if it has no most."""
    least, most = (
        formula_in_words(standing, end) if end else "" for end in (number.min, number.max)
    )
    if least and most:
        return f"{least} to {most}"
    return f"up to {most}" if most else ""


def array_in_words(array: parts.Array) -> str:
    return f"Share out {listed([numeral(score) for score in array.scores])}."


def budget_in_words(standing: Standing, budget: parts.Budget) -> str:
    """As a guide has it: "8 + Level, to spend on Brawn + Wits"."""
    total = formula_in_words(standing, budget.total) if budget.total else ""
    spent = f"to spend on {formula_in_words(standing, budget.spent)}" if budget.spent else ""
    return joined(", ", total, spent)


def roll_in_words(standing: Standing, roll: parts.Roll) -> str:
    """The rule with names and no numbers: "d20 + Ability, needing Difficulty or more"."""
    if roll.rule:
        return roll.rule
    dice, words = roll.dice, [dice_in_words(standing, roll.dice.dice)]
    if dice.reroll:
        words.append(f"rerolling {listed([f'{face}s' for face in dice.reroll])}")
    phrases = (
        (dice.keep_best, "keeping the best {}"),
        (dice.keep_worst, "keeping the worst {}"),
        (dice.worst_if, "or the worst if {}"),
        (dice.count_from, "counting each {} or more"),
        (dice.count_to, "counting each {} or less"),
        (roll.at_least, "needing {} or more"),
        (roll.at_most, "needing {} or less"),
    )
    for written, text in phrases:
        in_words = condition_in_words if written is dice.worst_if else formula_in_words
        words += [text.format(in_words(standing, written))] if written else []
    sentences = [f"{', '.join(words)}."]
    for naturals, result in ((roll.criticals, "succeeds"), (roll.fumbles, "fails")):
        if naturals:
            sentences.append(f"A natural {listed(list(map(str, naturals)), 'or')} always {result}.")
    if len(roll.outcomes) > 1:
        sentences += _outcomes_in_words(roll.outcomes)
    for key, amount in roll.spends.items():
        pool = standing.game.top.by_key[folded(key)]
        is_filled = isinstance(pool, parts.Figure) and pool.starts_empty
        text = "It adds {} to {}." if is_filled else "It takes {} from {}."
        sentences.append(text.format(formula_in_words(standing, amount), pool.label))
    return " ".join(sentences)


def _outcomes_in_words(outcomes: Sequence[tuple[int, str]]) -> list[str]:
    """As "6 or less: Miss.", "7 to 9: Close." and "10 or more: Hit."."""
    ends = [start - 1 for start, _ in outcomes[1:]]
    totals = [f"{numeral(ends[0])} or less"]
    for (start, _), end in zip(outcomes[1:-1], ends[1:], strict=True):
        totals.append(numeral(start) if start == end else f"{numeral(start)} to {numeral(end)}")
    totals.append(f"{numeral(outcomes[-1][0])} or more")
    names = [name.rstrip(".") for _, name in outcomes]
    return [f"{total}: {name}." for total, name in zip(totals, names, strict=True)]


def dice_in_words(standing: Standing, written: Written) -> str:
    """As "(Wits + Stealth)d6 + Level"."""
    dice, words = standing.program.dice[written], []
    for count, sides in dice.dice:
        is_one = isinstance(count, tree.Number) and count.number == 1
        words.append(f"{'' if is_one else _operand(standing, count)}d{_operand(standing, sides)}")
    words += [text.label for text in dice.texts]
    if isinstance(dice.bonus, tree.Sum) and dice.bonus.parts:
        words.append(_caption(standing, dice.bonus))
    return " + ".join(words).replace("+ −", "− ")


def _operand(standing: Standing, formula: Formula) -> str:
    words = _caption(standing, formula)
    return words if isinstance(formula, tree.Number) else f"({words})"


def _caption(standing: Standing, formula: Formula) -> str:
    return Captioner(standing.calculator).caption(formula)
