"""A game file's things in words, for the form and the sheet alike."""

from herofolio_rules.documents.labels import label_of
from herofolio_rules.formulas import tree
from herofolio_rules.formulas.captions import Captioner
from herofolio_rules.formulas.tree import Formula
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.names import Context
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.game_files.syntax import Written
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
    effects = effects_in_words(standing, thing)
    return joined(". ", thing.about.rstrip("."), effects) if effects else thing.about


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
    dice, words = roll.dice, [dice_in_words(standing, roll.dice.dice)]
    if dice.reroll:
        words.append(f"rerolling {listed([f'{face}s' for face in dice.reroll])}")
    phrases = (
        (dice.keep_best, "keeping the best {}"),
        (dice.keep_worst, "keeping the worst {}"),
        (dice.count_from, "counting each {} or more"),
        (dice.count_to, "counting each {} or less"),
        (roll.at_least, "needing {} or more"),
        (roll.at_most, "needing {} or less"),
    )
    words += [text.format(formula_in_words(standing, each)) for each, text in phrases if each]
    sentences = [f"{', '.join(words)}."]
    for naturals, result in ((roll.criticals, "succeeds"), (roll.fumbles, "fails")):
        if naturals:
            sentences.append(f"A natural {listed(list(map(str, naturals)), 'or')} always {result}.")
    if len(roll.outcomes) > 1:
        (_, first), *others = roll.outcomes
        bands = [f"Under {numeral(others[0][0])}: {first}"]
        bands += [f"{numeral(start)} or more: {name}" for start, name in others]
        sentences.append(f"{'. '.join(bands)}.")
    return " ".join(sentences)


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
