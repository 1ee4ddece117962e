"""A game file's rules in words: for a sheet's reminders, its guide and the GM's screen."""

from herofolio_rules.documents.model import checked_type, folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.grouping import arrays_of
from herofolio_rules.game_files.phrases import (
    array_in_words,
    budget_in_words,
    condition_in_words,
    dice_in_words,
    formula_in_words,
    range_in_words,
    roll_in_words,
)
from herofolio_rules.game_files.play.rolling import how_it_is_rolled, whole_roll
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.game_files.steps import PlannedStep, steps_of
from herofolio_rules.text.wording import joined, listed, numeral, shortened
from herofolio_sheets.nodes.words import Passage

# Longer tables, and further things of one kind, are left to the game's own book.
_PAIRS_ACROSS, _MOST_PAIRS = 10, 40
_MOST_LISTED = 12
_LONGEST_TITLE, _LONGEST_TEXT = 40, 1200


def of_play(new: Standing) -> list[Passage]:
    """All the rules of play, for any character."""
    return [*rolls(new, as_worked_out=False), *reminders(new, in_use_only=False)]


def rolls(standing: Standing, *, as_worked_out: bool) -> list[Passage]:
    """With `as_worked_out`, only those in use, and with this character's own dice where known."""
    passages = []
    for scope in standing.game.scopes.values():
        for roll in scope.rolls:
            is_known = as_worked_out and not roll.owner
            if is_known and not standing.in_use(roll):
                continue
            if not (standing.program.dice[roll.dice.dice].dice or roll.about or roll.rule):
                continue  # It is whatever dice the player has written beside it.
            own = _own_dice(standing, roll) if is_known and not roll.asks else ""
            passages.append(passage(roll.label, roll_in_words(standing, roll), own, roll.about))
    return passages


def reminders(standing: Standing, *, in_use_only: bool) -> list[Passage]:
    """The author's reminders, and what each rest restores."""
    game = standing.game
    wanted = [x for x in (*game.reminders, *game.rests) if not in_use_only or standing.in_use(x)]
    passages = []
    for thing in wanted:
        restored = _restored(standing, thing) if isinstance(thing, parts.Rest) else ""
        passages.append(passage(thing.label, thing.about, restored))
    return passages


def tables(standing: Standing) -> list[Passage]:
    """Each table that isn't too long, as a chart."""
    passages = []
    for table in standing.game.tables:
        pairs = [(numeral(start), numeral(result)) for start, result in table.numbers]
        pairs += [(numeral(start), shortened(word, 14)) for start, word in table.words]
        across = _PAIRS_ACROSS if table.numbers else _PAIRS_ACROSS // 2
        for first in range(0, len(pairs) if len(pairs) <= _MOST_PAIRS else 0, across):
            starts, results = zip(*pairs[first : first + across], strict=True)
            chart = [["From", *starts], [shortened(table.label, 14), *results]]
            about = table.about or "Take the last column that the number reaches."
            title = shortened(table.label, _LONGEST_TITLE)
            passages.append(Passage(title, "continued" if first else about, chart))
    return passages


def guide(standing: Standing) -> list[Passage]:
    """How to make a character with a pencil: each step, what must hold, and the tables."""
    game = standing.game
    passages = [_step(standing, step) for step in steps_of(standing.program)]
    for budget in [each for each in game.budgets if each.spent][:_MOST_LISTED]:
        passages.append(
            passage(budget.label, f"{budget_in_words(standing, budget)}.", budget.about)
        )
    warnings = [
        f"If {condition_in_words(standing, check.when)}: {check.message}"
        for check in game.top.checks[:_MOST_LISTED]
    ]
    passages += [passage("Check", *warnings)] if warnings else []
    return [*(each for each in passages if each.text), *tables(standing)]


def _step(standing: Standing, step: PlannedStep) -> Passage:
    sentences = [step.about, *map(array_in_words, arrays_of(standing.game, step.things))]
    ways: dict[str, list[str]] = {}
    for thing in step.things:
        if isinstance(thing, parts.Number):
            rolled, within = how_it_is_rolled(standing, thing), range_in_words(standing, thing)
            ways.setdefault(f"roll {rolled}" if rolled else within, []).append(thing.label)
    sentences += [
        f"{_some(labels)}: {way}." if way else f"Set {_some(labels)}."
        for way, labels in ways.items()
    ]
    for thing in step.things[:_MOST_LISTED]:
        if isinstance(thing, parts.Choice):
            count = formula_in_words(standing, thing.pick) if thing.pick else "one"
            among = _some([option.label for option in thing.options])
            sentences.append(f"{thing.label}: pick {count} of {among}.")
        elif isinstance(thing, parts.List):
            ready = [str(entry.row.get("name", "")) for entry in thing.entries]
            such = f", such as {_some(ready)}" if ready else ""
            sentences += [f"Write down your {thing.label}{such}.", thing.about]
    texts = [thing.label for thing in step.things if isinstance(thing, parts.Text)]
    sentences += [f"Fill in {_some(texts)}."] if texts else []
    return passage(step.title, *sentences)


def _own_dice(standing: Standing, roll: parts.Roll) -> str:
    """As "Yours is 2d6 + 3.", unless the rule already says just that."""
    try:
        worked_out = whole_roll(standing, roll)
    except HerofolioError:
        return ""
    needed = roll.at_least or roll.at_most
    needing = worked_out.needing if needed and needed.constant is None else ""
    own = joined(", ", worked_out.notation, needing)
    rule = roll_in_words(standing, roll)
    return "" if rule.startswith((f"{own},", f"{own}.")) else f"Yours is {own}."


def _restored(standing: Standing, rest: parts.Rest) -> str:
    amounts: dict[str, list[str]] = {"Restores": [], "Clears": []}
    for key, amount in rest.restores.items():
        pool = checked_type(standing.game.top.by_key[folded(key)], parts.Figure)
        verb, joint = ("Clears", "from") if pool.starts_empty else ("Restores", "to")
        how_much = f"{dice_in_words(standing, amount)} {joint}" if amount else "all"
        amounts[verb].append(f"{how_much} {pool.label}")
    return " ".join(f"{verb} {listed(each)}." for verb, each in amounts.items() if each)


def _some(labels: list[str]) -> str:
    return listed(labels if len(labels) <= _MOST_LISTED else [*labels[:_MOST_LISTED], "others"])


def passage(title: str, *sentences: str) -> Passage:
    """One that is cut short where an author's words would fill a page."""
    text = shortened(joined(" ", *sentences), _LONGEST_TEXT)
    return Passage(shortened(title, _LONGEST_TITLE), text)
