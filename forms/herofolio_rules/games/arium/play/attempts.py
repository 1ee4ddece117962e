"""Before the dice: the Test that an attempt comes to, and its exact chance."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from typing import Any

from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.book import DERIVED, PRIMARY, Effect
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.games.arium.play import extended
from herofolio_rules.games.arium.play.dice import AVERAGE, Test
from herofolio_rules.games.arium.play.health import rescue_edge, rescue_target
from herofolio_rules.games.arium.play.odds import Odds, odds
from herofolio_rules.games.arium.play_state import Attempt, Extended, Purpose
from herofolio_rules.play.amounts import no_less
from herofolio_rules.text.wording import quoted

ATTRIBUTES = (*PRIMARY, *DERIVED)
_ROLLED_WITH = {
    Purpose.INITIATIVE: "awareness",
    Purpose.ATTACK: "offense",
    Purpose.DEFEND: "defense",
    Purpose.COVER: "defense",
    Purpose.HEAL: "willpower",
    Purpose.HEAL_ALLY: "willpower",
    Purpose.STABILIZE: "willpower",
    Purpose.DEATH: "stamina",
}
_NEVER_NEGATIVE = {
    "target": "The Target",
    "assistants": "The number of assistants",
    "token_dice": "The number of dice bought",
    "their_hits": "The other side's Hits",
    "their_dice": "The other side's dice",
    "objective": "The Objective",
    "passed": "The number who passed",
    "below_zero": "The Health below zero",
    "rounds_down": "The number of rounds",
}


@dataclass(frozen=True)
class Usable:
    """A Quality that may apply. `goody` is the name of the Goody that has it."""

    path: str
    name: str
    kind: str
    effects: tuple[Effect, ...]
    goody: str = ""


def usable_qualities(hero: Hero) -> list[Usable]:
    lists = [("boons", "Boon", ""), ("banes", "Bane", "")]
    for index, goody in enumerate(hero.goodies):
        if not goody.lost:
            lists.append((f"goodies.{index}.features", "Feature", goody.name))
            lists.append((f"goodies.{index}.flaws", "Flaw", goody.name))
    return [
        Usable(
            f"{path}.{index}",
            row.name.strip() or f"Unnamed {kind}",
            kind,
            tuple(dict.fromkeys(row.effects)),
            goody.strip(),
        )
        for path, kind, goody in lists
        for index, row in enumerate(edits.get(hero, path))
    ]


def applying(attempt: Attempt, *qualities: Usable) -> Attempt:
    effects = tuple(effect for quality in qualities for effect in quality.effects)
    return edits.revised(attempt, qualities=tuple(q.name for q in qualities), effects=effects)


def attribute_of(attempt: Attempt) -> str:
    key = _ROLLED_WITH.get(attempt.purpose, attempt.attribute)
    if key not in ATTRIBUTES:
        raise HerofolioError(f"{quoted(key)} isn't an attribute.")
    return key


def run_of(hero: Hero, attempt: Attempt) -> Extended | None:
    """The extended Test that this is a step of."""
    if attempt.purpose is not Purpose.EXTENDED:
        return None
    if not hero.play.extended:
        raise HerofolioError("No extended Test is under way. Begin one first.")
    return hero.play.extended


def is_opposed(hero: Hero, attempt: Attempt) -> bool:
    if run := run_of(hero, attempt):
        return run.opposed and extended.is_deciding(run)
    return attempt.purpose in (Purpose.OPPOSED, Purpose.SURPRISE)


def only_counts(attempt: Attempt) -> bool:
    """Whether it is rolled for its Hits alone, and can't fail."""
    return attempt.purpose in (Purpose.INITIATIVE, Purpose.COVER)


def bought_hits(hero: Hero, attempt: Attempt) -> int:
    return int(attempt.bought and (is_opposed(hero, attempt) or only_counts(attempt)))


def is_automatic(hero: Hero, attempt: Attempt) -> bool:
    return attempt.bought and not bought_hits(hero, attempt)


def as_test(hero: Hero, evaluation: Evaluation[Any], attempt: Attempt) -> Test:
    """Its Target is the Hits that the dice must show, given the other side's Hits so far."""
    for key, name in _NEVER_NEGATIVE.items():
        no_less(0, getattr(attempt, key), name)
    edges = [attempt.edge, hero.play.buff]
    extra = attempt.assistants + attempt.token_dice + attempt.other_dice
    if run := run_of(hero, attempt):
        edges.append(extended.edge(run))
        extra += extended.extra_dice(run)
    elif attempt.purpose is Purpose.STABILIZE:
        edges.append(rescue_edge(attempt.rounds_down))
    elif attempt.purpose is Purpose.DEATH:
        edges.append(rescue_edge(hero.play.rounds_down))
    return Test(
        max(0, evaluation[attribute_of(attempt)]),
        attempt.effects + tuple(effect for edge in edges for effect in edge.effects),
        max(0, _needed(hero, evaluation, attempt) - bought_hits(hero, attempt)),
        extra,
    )


def has_no_pool(hero: Hero, attempt: Attempt, test: Test) -> bool:
    """Whether bad planning has left no dice, which ends an extended Test."""
    run = run_of(hero, attempt)
    return bool(run and extended.extra_dice(run) < 0 and not test.dice and not attempt.bought)


def chance_of(hero: Hero, evaluation: Evaluation[Any], attempt: Attempt) -> Fraction:
    """Of success, over every way in which the other side's dice can fall."""
    test = as_test(hero, evaluation, attempt)
    if is_automatic(hero, attempt) or has_no_pool(hero, attempt, test):
        return Fraction(attempt.bought)
    # The chance of fewer than 0 Hits, than 1 Hit, and so on.
    fewer = list(accumulate(odds(replace(test, target=0)).hits, initial=Fraction()))
    chance = Fraction()
    for hits, share in enumerate(odds(Test(attempt.their_dice)).hits):
        needed = _needed(hero, evaluation, attempt, hits) - bought_hits(hero, attempt)
        chance += share * (1 - fewer[max(0, min(needed, len(fewer) - 1))])
    return chance


def without_and_with(
    hero: Hero, evaluation: Evaluation[Any], attempt: Attempt, effect: Effect
) -> tuple[Odds, Odds]:
    """What a Quality's `effect` changes. The GM's Advantage or Disadvantage is in both."""
    others = tuple(each for each in attempt.effects if each != effect)
    own = (effect,) * max(1, attempt.effects.count(effect))
    return (
        odds(as_test(hero, evaluation, edits.put(attempt, "effects", others))),
        odds(as_test(hero, evaluation, edits.put(attempt, "effects", others + own))),
    )


def _needed(hero: Hero, evaluation: Evaluation[Any], attempt: Attempt, more: int = 0) -> int:
    theirs = attempt.their_hits + more
    if is_opposed(hero, attempt):
        return max(1, attempt.target, theirs + attempt.against_player)
    if (run := run_of(hero, attempt)) and run.opposed:
        return 1
    return {
        Purpose.INITIATIVE: 0,
        Purpose.COVER: 0,
        Purpose.ATTACK: attempt.target + theirs,
        Purpose.DEFEND: theirs - evaluation["resistance"] + 1,
        Purpose.HEAL: AVERAGE,
        Purpose.HEAL_ALLY: AVERAGE,
        Purpose.STABILIZE: rescue_target(attempt.below_zero),
        Purpose.DEATH: rescue_target(hero.play.damage - evaluation["health"]),
    }.get(attempt.purpose, attempt.target)
