"""The steps of making a character: the author's, and sensible ones for whatever they leave out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from herofolio_rules.formulas.tree import ValueOf
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Thing
from herofolio_rules.game_files.grouping import by_group, called, on_show, rests_on
from herofolio_rules.game_files.program import Program
from herofolio_rules.text.wording import listed

# More would not fit beside the form on a small screen.
_MOST_STEPS = 8
_MOST_LOOSE_NUMBERS = 2


@dataclass
class PlannedStep:
    title: str
    things: list[Thing]
    about: str = ""
    # It comes after the character is made.
    later: bool = False
    # The values that it shows without holding them, since they follow from what it holds.
    follows: Sequence[parts.Value] = ()


@cache
def steps_of(program: Program) -> list[PlannedStep]:
    """In a game of its own, the first step is also where the character gets its name."""
    game = program.game
    waiting = on_show(program)
    steps = []
    for step in game.steps:
        things = called(step.holds, waiting)
        waiting = [each for each in waiting if each not in things]
        steps.append(PlannedStep(step.title, things, step.about))
    if game.extends:
        steps += [PlannedStep(game.title, waiting, game.pitch)] if waiting else []
        return steps
    first, others = _usual_steps([each for each in waiting if not isinstance(each, parts.Value)])
    steps = [first, *steps, *_at_most(max(1, _MOST_STEPS - 1 - len(steps)), others)]
    _place_values(program, steps, [each for each in waiting if isinstance(each, parts.Value)])
    return steps


def _usual_steps(things: list[Thing]) -> tuple[PlannedStep, list[PlannedStep]]:
    groups = by_group(things)
    loose = groups.pop("", [])
    advancing: list[Thing] = [x for x in loose if isinstance(x, parts.Number) and x.advances]
    numbers: list[Thing] = [x for x in loose if isinstance(x, parts.Number) and not x.advances]
    own = [each for each in loose if isinstance(each, parts.Text | parts.Tick)]
    first = PlannedStep("Character", list(own))
    steps = [PlannedStep(name, members) for name, members in groups.items()]
    if len(numbers) > _MOST_LOOSE_NUMBERS:
        steps.append(PlannedStep("Numbers", numbers))
    else:
        first.things[:0] = numbers
    for thing in loose:
        if isinstance(thing, parts.Choice | parts.List):
            steps.append(PlannedStep(thing.label, [thing]))
    if advancing:
        about = "Raise these as the character grows. All that follows from them changes too."
        steps.append(PlannedStep("Advancement", advancing, about, later=True))
    return first, steps


def _at_most(most: int, steps: list[PlannedStep]) -> list[PlannedStep]:
    """Join neighbours, until there are few enough."""
    later, now = [each for each in steps if each.later], [each for each in steps if not each.later]
    size = -(-len(now) // most) or 1
    joined = []
    for start in range(0, len(now), size):
        some = now[start : start + size]
        titles = [each.title for each in some]
        title = listed(titles) if len(some) <= 2 else f"{titles[0]} and more"
        joined.append(PlannedStep(title, [thing for each in some for thing in each.things]))
    return [*joined, *later]


def _place_values(program: Program, steps: list[PlannedStep], values: list[parts.Value]) -> None:
    """Show a value with its group, or else wherever it can be changed. Each is shown somewhere."""
    paths = {value: rests_on(program, ValueOf(value.key)) for value in values}
    placed: set[Thing] = set()
    for step in steps:
        groups = by_group(step.things).keys() - {""}
        own = called(groups, [value for value in values if value not in placed])
        step.things += [value for value in values if value in own]
        placed.update(own)
    for step in steps:
        entered = {thing.path() for thing in step.things}
        following = [value for value in values if not paths[value].isdisjoint(entered)]
        step.follows = [value for value in following if value not in step.things]
        placed.update(following)
    fullest = max(steps, key=lambda step: len(step.follows))
    fullest.follows = [*fullest.follows, *(value for value in values if value not in placed)]
