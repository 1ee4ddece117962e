"""What one character does for, or to, another's pools: healing, waking, calming and shocks."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from herofolio_rules.documents.play_edits import entries_since, log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import harm, recovery, striking
from herofolio_rules.games.arkanthia.play.dice import Trial
from herofolio_rules.games.arkanthia.play.pools import HP, MR
from herofolio_rules.games.arkanthia.play.testing import (
    ABILITY_VALUE,
    HARDER,
    character_of,
    key_to_test,
    trial,
)
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Alternative, Amount, Tick, short_label
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter

_POINTS = Amount("points", "Points", 1, least=1, most=9_999, hint="As many as the GM says.")
_TESTS = Tick("tests", "Test first", "Untick it if another ability has been tested.", usual=True)


class _Help(NamedTuple):
    label: str
    # The ability that we take to fit. The book leaves that to the GM.
    ability: str
    give: Callable[[Setup], tuple[Fighter, str]]


def why_no_healing(target: Fighter) -> str:
    """Return why Hit Points can't be given to the target, or ""."""
    character, health = character_of(target), target.health
    if character and character.play.dead:
        return f"{target.name} is dead."
    return f"{target.name} is unhurt." if health and health.now >= health.most else ""


def _patient(setup: Setup) -> ArkanthiaCharacter:
    if character := character_of(setup.target):
        return character
    raise HerofolioError(f"{setup.target.name} has no sheet to keep that on.")


def _heal(setup: Setup) -> tuple[Fighter, str]:
    points = setup.amount(_POINTS)
    return setup.target.healed(points), f"Heals {points}"


def _soothe(setup: Setup) -> tuple[Fighter, str]:
    points = setup.amount(_POINTS)
    return setup.target.become(recovery.regain(_patient(setup), MR, points)), f"Soothes {points}"


def _wake(setup: Setup) -> tuple[Fighter, str]:
    return setup.target.become(recovery.rouse(_patient(setup), HP)), "Awake"


def _calm(setup: Setup) -> tuple[Fighter, str]:
    return setup.target.become(recovery.rouse(_patient(setup), MR)), "Calm"


def _ways_to_help(setup: Setup) -> Iterator[_Help]:
    """Yield each kind of help that the target needs."""
    if not why_no_healing(setup.target):
        yield _Help("Heal", "Medicine", _heal)
    character = character_of(setup.target)
    if character is None or character.play.dead:
        return
    if HP.has_collapsed(character):
        yield _Help("Wake", "Medicine", _wake)
    if recovery.can_regain(character, MR):
        yield _Help("Soothe", "Calming", _soothe)
    if MR.has_collapsed(character) and not setup.on_self:
        yield _Help("Calm", "Calming", _calm)


def _chosen(setup: Setup) -> _Help:
    for way in _ways_to_help(setup):
        if way.label == setup.using:
            return way
    raise HerofolioError(f"{setup.target.name} doesn't need that any more.")


def _test(setup: Setup, way: _Help) -> Trial | None:
    if not setup.ticked(_TESTS):
        return None
    evaluation = setup.actor.evaluation
    key = key_to_test(evaluation, way.ability, Talent.KNOWLEDGE) if evaluation else ""
    return trial(setup.actor, key, setup.amount(HARDER))


def _help(setup: Setup, dice: Dice) -> Outcome:
    way, lines = _chosen(setup), list[LogEntry]()
    if test := _test(setup, way):
        succeeds, line = test.roll(dice, setup.actor.name)
        if not succeeds:
            return Outcome(setup, (line,), line.verdict, line.mark)
        lines.append(line)
    helped, verdict = way.give(setup)
    if not lines:
        lines.append(log_entry("With no test.", title=way.label, verdict=verdict, mark=Mark.GOOD))
    return Outcome(setup.with_target(helped), tuple(lines), verdict, Mark.GOOD)


def _means(setup: Setup) -> list[Alternative]:
    means = []
    for way in _ways_to_help(setup):
        test = _test(setup, way)
        detail = f"{short_label(test.label, '')} {test.needed}" if test else ""
        means.append(Alternative(way.label, way.label, detail))
    return means


def _chance(setup: Setup) -> Fraction | None:
    test = _test(setup, _chosen(setup))
    return test.chance if test else None


HELP = Action(
    "Help",
    "first-aid",
    _help,
    Aim.ANYONE,
    obstacle=lambda setup: "" if any(_ways_to_help(setup)) else why_no_healing(setup.target),
    means=_means,
    choices=lambda setup: [_TESTS, _POINTS, HARDER] if setup.ticked(_TESTS) else [_TESTS, _POINTS],
    chance=_chance,
    actor_numbers=(ABILITY_VALUE,),
    hint="Heal Hit Points or soothe Mental Resilience. A fitting ability also wakes, or calms.",
)


def _shock(setup: Setup, dice: Dice) -> Outcome:
    before = _patient(setup)
    shocked = harm.lose(before, MR, setup.amount(_POINTS))
    (line,) = entries_since(before, shocked)
    return Outcome(
        setup.with_target(setup.target.become(shocked)), (line,), line.verdict, line.mark
    )


def _why_no_shock(setup: Setup) -> str:
    if character_of(setup.target) is None:
        return f"{setup.target.name} has no Mental Resilience to keep track of."
    return striking.why_no_harm(setup.target)


SHOCK = Action(
    "Shock",
    "ghost",
    _shock,
    Aim.ANYONE,
    obstacle=_why_no_shock,
    choices=lambda setup: [_POINTS],
    hint="One loss of Mental Resilience, which may cause panic or leave a fear.",
)
