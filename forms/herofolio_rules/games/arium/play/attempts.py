"""Before the dice: the Test that an attempt comes to, and its exact chance."""

from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.book import ATTRIBUTES, Effect
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import extended
from herofolio_rules.games.arium.play.dice import Test
from herofolio_rules.games.arium.play.odds import Odds, odds
from herofolio_rules.games.arium.play_state import Attempt, Edge, ExtendedTest, Purpose
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.text.wording import quoted

# The attribute of each Test for which the player doesn't choose one.
_ROLLED_WITH = {Purpose.INITIATIVE: "awareness", Purpose.COVER: "defense"}


def attribute_of(attempt: Attempt) -> str:
    """The key of the attribute that is rolled."""
    key = _ROLLED_WITH.get(attempt.purpose, attempt.attribute)
    if key not in ATTRIBUTES:
        raise HerofolioError(f"{quoted(key)} isn't an attribute.")
    return key


def extended_test_of(hero: AriumCharacter, attempt: Attempt) -> ExtendedTest | None:
    """The extended Test that the attempt is a step of, if it is one."""
    if attempt.purpose is not Purpose.EXTENDED:
        return None
    if not hero.play.extended:
        raise HerofolioError("No extended Test is under way. Begin one first.")
    return hero.play.extended


def is_opposed(hero: AriumCharacter, attempt: Attempt) -> bool:
    """Whether the Hits are compared with the other side's, and not with a Target."""
    if run := extended_test_of(hero, attempt):
        return run.opposed and extended.is_deciding(run)
    return attempt.purpose in (Purpose.OPPOSED, Purpose.SURPRISE)


def is_only_for_hits(attempt: Attempt) -> bool:
    """Whether it is rolled for its Hits alone, and can't fail."""
    return attempt.purpose in (Purpose.INITIATIVE, Purpose.COVER)


def opposed_needs(their_hits: int, *, wins_tie: bool) -> int:
    """The Hits that win an opposed Test. A player wins a tie with the GM, and nobody else does."""
    return max(1, their_hits if wins_tie else their_hits + 1)


def bought_hits(hero: AriumCharacter, attempt: Attempt) -> int:
    """The Hits that tokens add. Where Hits are compared they buy one, and not a success."""
    if attempt.bought and (is_opposed(hero, attempt) or is_only_for_hits(attempt)):
        return 1
    return 0


def is_automatic(hero: AriumCharacter, attempt: Attempt) -> bool:
    """Whether tokens have bought a success, so that nothing is rolled."""
    return attempt.bought and not bought_hits(hero, attempt)


def as_test(hero: AriumCharacter, evaluation: Evaluation, attempt: Attempt) -> Test:
    """The Test to roll. Its Target is the Hits that its dice must show."""
    needed = _hits_needed(hero, attempt, attempt.their_hits) - bought_hits(hero, attempt)
    pool, target = evaluation[attribute_of(attempt)], max(0, needed)
    if run := extended_test_of(hero, attempt):
        return pool_test(pool, attempt, target, extended.edge(run), extended.extra_dice(run))
    return pool_test(pool, attempt, target)


def pool_test(
    pool: int, attempt: Attempt, target: int, edge: Edge = Edge.NONE, extra: int = 0
) -> Test:
    """Anybody's Test of an attribute that is `pool`. The rules may add an `edge` and dice."""
    _refuse_negatives(attempt)
    edges = (attempt.edge, *attempt.buffs, edge)
    effects = attempt.effects + tuple(effect for each in edges for effect in each.effects)
    extra += attempt.assistants + attempt.token_dice + attempt.other_dice
    return Test(max(0, pool), effects, target, extra)


def their_test(hero: AriumCharacter, attempt: Attempt) -> Test:
    """The other side's Test, with what its own steps of an extended opposed Test have earned."""
    run = extended_test_of(hero, attempt)
    if not (run and run.opposed and attempt.their_dice):
        return Test(attempt.their_dice, target=1)
    theirs = extended.other_side(run)
    return Test(attempt.their_dice, extended.edge(theirs).effects, 1, extended.extra_dice(theirs))


def has_no_pool(hero: AriumCharacter, attempt: Attempt, test: Test) -> bool:
    """Whether bad planning has left no dice, which ends an extended Test."""
    run = extended_test_of(hero, attempt)
    return bool(run and extended.extra_dice(run) < 0 and not test.dice and not attempt.bought)


def chance_of(hero: AriumCharacter, evaluation: Evaluation, attempt: Attempt) -> Fraction:
    """The chance of success, over every way in which the other side's dice can fall."""
    test = as_test(hero, evaluation, attempt)
    if is_automatic(hero, attempt):
        return Fraction(1)
    if has_no_pool(hero, attempt, test):
        return Fraction(0)
    # The chance of fewer than 0 Hits, than 1 Hit, and so on. It is summed once, for speed.
    fewer_than = list(accumulate(odds(replace(test, target=0)).hits, initial=Fraction()))
    chance = Fraction()
    for rolled_hits, likelihood in enumerate(odds(their_test(hero, attempt)).hits):
        theirs = attempt.their_hits + rolled_hits
        needed = _hits_needed(hero, attempt, theirs) - bought_hits(hero, attempt)
        needed = max(0, min(needed, len(fewer_than) - 1))
        chance += likelihood * (1 - fewer_than[needed])
    return chance


def without_and_with(
    hero: AriumCharacter, evaluation: Evaluation, attempt: Attempt, effect: Effect
) -> tuple[Odds, Odds]:
    """The odds without a Quality's `effect`, and with it. What the GM gives is in both."""
    with_it = attempt.effects if effect in attempt.effects else (*attempt.effects, effect)
    without_it = tuple(each for each in attempt.effects if each != effect)
    return (
        odds(as_test(hero, evaluation, edits.put(attempt, "effects", without_it))),
        odds(as_test(hero, evaluation, edits.put(attempt, "effects", with_it))),
    )


def _refuse_negatives(attempt: Attempt) -> None:
    require_at_least(0, attempt.target, "The Target")
    require_at_least(0, attempt.assistants, "The number of assistants")
    require_at_least(0, attempt.token_dice, "The number of dice bought")
    require_at_least(0, attempt.their_hits, "The other side's Hits")
    require_at_least(0, attempt.their_dice, "The other side's dice")
    require_at_least(0, attempt.objective, "The Objective")
    require_at_least(0, attempt.passed, "The number who passed")


def _hits_needed(hero: AriumCharacter, attempt: Attempt, their_hits: int) -> int:
    if is_opposed(hero, attempt):
        return max(attempt.target, opposed_needs(their_hits, wins_tie=not attempt.against_player))
    if (run := extended_test_of(hero, attempt)) and run.opposed:
        return 1
    return 0 if is_only_for_hits(attempt) else attempt.target
