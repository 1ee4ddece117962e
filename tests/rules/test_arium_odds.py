"""An Arium Test and its odds, against the book's words, brute force and another library."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import icepool
import pytest

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import Effect
from herofolio_rules.games.arium.play.dice import Test
from herofolio_rules.games.arium.play.odds import chance, odds, without_and_with
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.chances import gain, percent

CODES = [effect.value for effect in Effect]
EVERY_SET = [codes for size in range(9) for codes in combinations(CODES, size)]


@pytest.mark.parametrize(
    ("effects", "dice", "rerolls", "hits", "control", "complication"),
    [
        ((), [1, 4, 5, 6], [], 2, False, False),
        (("++",), [3, 4, 5, 6], [], 3, False, False),
        (("--",), [4, 5, 6, 6], [], 2, True, False),
        (("++", "--", "--"), [1, 1, 4, 5], [], 1, False, True),
        (("+2D", "+2D"), [6, 6, 1, 1, 2, 3], [], 2, True, True),
        (("-2D", "-2D", "-2D"), [], [], 0, False, False),
        (("A6", "A6"), [2, 2, 2, 2], [], 1, False, False),
        (("A6", "R6"), [6, 2, 2, 2], [6], 2, True, False),
        (("A1", "A1", "R1"), [2, 2, 2, 5], [], 1, False, True),
        (("R1", "R6"), [1, 6, 2, 1], [6, 1, 6], 2, True, False),
    ],
)
def test_a_roll_is_read_as_the_book_says(effects, dice, rerolls, hits, control, complication):
    result = Test(4, effects).resolve(dice, rerolls)
    assert (result.hits, result.control, result.complication) == (hits, control, complication)
    assert result.success == (hits >= 2)


def test_a_die_bought_after_the_roll_counts_and_is_not_rerolled():
    faces = [6, 3, 6]
    failed = Test(2, ("R6",)).roll(Dice(*faces))
    assert failed.words == "1 Hit of 2: failure"
    assert failed.with_die(6).words == "2 Hits of 2: success, with Control"


def test_extra_dice_join_the_pool_before_it_is_held_at_zero():
    assert Test(1, ("-2D",), extra=2).dice == 1
    assert Test(1, ("+2D",), extra=-2).dice == 1


@pytest.mark.parametrize(
    ("nonsense", "message"),
    [
        (lambda: Test(-1), "can't be −1 dice"),
        (lambda: Test(101), "the most is 100"),
        (lambda: Test(99, extra=2), "the most is 100"),
        (lambda: Test(3, ("R2",)), "isn't an Effect"),
        (lambda: Test(3, target=-1), "A Target can't be"),
        (lambda: Test(2).resolve([1, 7]), "can't show 7"),
        (lambda: Test(2).resolve([1]), "takes 2 dice, and not 1"),
        (lambda: Test(2, ("R1",)).resolve([1, 3]), "rerolls 1 die, and not 0"),
    ],
)
def test_nonsense_gets_a_message(nonsense, message):
    with pytest.raises(HerofolioError, match=message):
        nonsense()


def brute_force(pool, codes):
    """Every way that the dice and their rerolls can fall, from the rules and not from our code."""
    dice = max(0, pool + 2 * ("+2D" in codes) - 2 * codes.count("-2D"))
    lowest = {(True, False): 4, (False, True): 6}.get(("++" in codes, "--" in codes), 5)
    again = [1] * ("R1" in codes) + [6] * ("R6" in codes)
    added = [6] * ("A6" in codes) + [1] * codes.count("A1")
    ways = Counter()
    for first, count in Counter(map(tuple, map(sorted, product(range(1, 7), repeat=dice)))).items():
        kept = [face for face in first if face not in again]
        for second in product(range(1, 7), repeat=dice - len(kept)):
            faces = [*kept, *second, *added]
            outcome = (sum(f >= lowest for f in faces), faces.count(6) > 1, faces.count(1) > 1)
            ways[outcome] += count * 6 ** len(kept)
    return {outcome: Fraction(count, 36**dice) for outcome, count in ways.items()}


@pytest.mark.parametrize("pool", [0, 1, 2, 3])
def test_odds_equal_brute_force_with_every_combination_of_effects(pool):
    stacked = [("-2D", "-2D", "+2D"), ("A1", "A1"), ("A6", "A6"), ("R6", "R6"), ("--", "--", "++")]
    for codes in EVERY_SET + stacked:
        if pool == 3 and "+2D" in codes and "-2D" not in codes:
            continue  # Five dice are left to icepool.
        outcomes, ours = brute_force(pool, codes).items(), odds(Test(pool, codes))
        most = max(hits for (hits, _, _), _ in outcomes)
        assert ours.hits == tuple(
            sum(p for (hits, _, _), p in outcomes if hits == n) for n in range(most + 1)
        ), codes
        assert ours.success == sum(p for (hits, _, _), p in outcomes if hits >= 2), codes
        assert ours.control == sum(p for (_, control, _), p in outcomes if control), codes
        assert ours.complication == sum(p for (_, _, bad), p in outcomes if bad), codes


@pytest.mark.parametrize(
    ("pool", "codes", "dice", "lowest", "again", "sixes", "ones"),
    [
        (3, ("+2D", "R1", "R6"), 5, 5, [1, 6], 0, 0),
        (12, ("+2D", "++", "A6", "R1"), 14, 4, [1], 1, 0),
        (40, ("-2D", "-2D", "--", "A1", "R6"), 36, 6, [6], 0, 1),
        (100, ("++", "--", "R1", "R6"), 100, 5, [1, 6], 0, 0),
    ],
)
def test_odds_equal_icepool_on_large_pools(pool, codes, dice, lowest, again, sixes, ones):
    die = icepool.d6.reroll(again, depth=1)
    hits = dice @ (die >= lowest) + sixes
    ours = odds(Test(pool, codes, target=pool // 3))
    assert ours.hits == tuple(hits.probability(n) for n in range(dice + sixes + 1))
    assert ours.success == hits.probability(">=", pool // 3)
    assert ours.control == (dice @ (die == 6) + sixes).probability(">=", 2)
    assert ours.complication == (dice @ (die == 1) + ones).probability(">=", 2)


def test_an_attribute_beyond_what_can_be_rolled_still_has_odds():
    assert chance(5) == Fraction(131, 243)
    assert (chance(-3), chance(5000)) == (0, chance(100))


def test_an_effect_is_weighed_beside_the_others():
    before, after = without_and_with(Test(1, ("A6", "++")), Effect.ADVANTAGE)
    assert (before.success, after.success) == (Fraction(1, 3), Fraction(1, 2))
    assert gain(before.success, after.success) == "+17%"


def test_only_what_is_certain_reads_as_certain():
    tiny = Fraction(1, 10**40)
    chances = (0, tiny, Fraction(1, 200), Fraction(1, 8), 1 - tiny, 1)
    assert [percent(each) for each in chances] == ["0%", "<1%", "1%", "13%", ">99%", "100%"]
