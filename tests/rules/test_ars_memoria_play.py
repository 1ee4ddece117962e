from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.ars_memoria import RULES
from herofolio_rules.games.ars_memoria.book import Attribute, Resource, Stat, UseTime
from herofolio_rules.games.ars_memoria.model import Power
from herofolio_rules.games.ars_memoria.play import growth, odds, pools, rolls
from herofolio_rules.games.ars_memoria.play.combat import COMBAT
from herofolio_rules.games.ars_memoria.play.dice import dc, resolve_blow
from herofolio_rules.games.ars_memoria.play_state import Attack, Check
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.fighters import Health
from support.characters import make

FOCUS, STAMINA, MANA = Resource
D20, D6 = range(1, 21), range(1, 7)
BOLT = Power(name="Bolt", kind="technique", spends={"amount": 2, "resource": "mana"})
VEIL = Power(name="Veil", kind="technique", use="prefix", bonds={"amount": 2, "resource": "mana"})


def hero(**keys):
    """Focus 2, Stamina 1, Mana 3 and Health 6."""
    return make("ars-memoria", stats={"intelligence": 2, "strength": 1, "charisma": 3}, **keys)


def checked(face, **check):
    return rolls.roll_check(hero(), Check(**check), RealDice(face))


def attacked(*faces, **attack):
    return rolls.roll_attack(hero(), Attack(**attack), RealDice(*faces))


def verdict(character):
    return character.play.log[-1].verdict


@pytest.mark.parametrize(
    ("rank", "task", "added", "needed"), [(2, 2, 0, 10), (2, 3, 0, 15), (2, 1, 0, 5), (1, 3, 2, 18)]
)
def test_a_check_passes_at_or_over_its_dc(rank, task, added, needed):
    assert verdict(checked(needed, rank=rank, task=task, d20=added)) == "Success"
    assert verdict(checked(needed - 1, rank=rank, task=task, d20=added)) == "Failure"


def test_no_plain_d20_takes_rank_2_through_a_rank_5_task():
    assert dc(2, 5) == 25
    assert verdict(checked(20, rank=2, task=5)) == "Failure"
    assert odds.success(2, 5) == 0


@pytest.mark.parametrize(
    ("face", "words"),
    [(4, "Passes no task"), (5, "Passes up to rank 1"), (19, "Passes up to rank 3")],
)
def test_a_secret_task_says_how_far_the_die_reaches(face, words):
    assert verdict(checked(face, rank=2)) == words


@pytest.mark.parametrize(("resource", "left"), [(FOCUS, 1), (STAMINA, 0)])
def test_a_reroll_costs_a_point_and_the_new_die_stands(resource, left):
    again = rolls.reroll(checked(15, rank=2, task=2), resource, RealDice(3))
    assert (verdict(again), pools.left(again, resource)) == ("Failure", left)


def test_a_missed_attack_is_rerolled_and_then_has_its_magnitude():
    missed = attacked(9, evasion=10, damage=3)
    assert (verdict(missed), missed.play.used) == ("Miss", (UseTime.ACTION,))
    assert verdict(rolls.reroll(missed, STAMINA, RealDice(10, 6))) == "Critical: 6 damage"


@pytest.mark.parametrize(
    ("d6", "added", "armor", "words"),
    [
        (2, 0, 2, "Glancing hit: 2 damage"),
        (3, 0, 2, "Hit: 5 damage"),
        (6, 0, 5, "Critical: 10 damage"),
        (6, 0, 6, "Glancing critical: 5 damage"),
        (2, 1, 2, "Hit: 5 damage"),
        (5, 1, 2, "Critical: 10 damage"),
        (6, 1, 6, "Critical: 10 damage"),
        (6, -1, 0, "Hit: 5 damage"),
    ],
)
def test_magnitude_halves_or_doubles_damage(d6, added, armor, words):
    assert verdict(attacked(12, d6, evasion=12, damage=5, d6=added, armor=armor)) == words


def test_subtlety_counts_only_while_obscured():
    target = {"evasion": 10, "subtlety": 3}
    assert verdict(attacked(10, 3, **target)) == "Hit: 2 damage"
    assert verdict(attacked(12, detection="obscured", **target)) == "Miss"
    assert verdict(attacked(12, 3, d20=1, detection="obscured", **target)) == "Hit: 2 damage"


def test_the_odds_of_a_check_match_every_die():
    for rank, task, added in product(range(-1, 8), range(1, 7), (-3, 0, 2)):
        passes = [face + added >= 10 + 5 * (task - rank) for face in D20]
        chance = odds.success(rank, task, added)
        assert chance == Fraction(sum(passes), 20)
        assert odds.of_reroll(checked(1, rank=rank, task=task, d20=added).play) == chance


def test_the_odds_of_an_attack_match_every_pair_of_dice():
    for evasion, armor, d20, d6 in product((0, 12, 23), (0, 2, 6, 7), (0, 3), (-1, 0, 2)):
        dealt = Counter()
        for hit, size in product(D20, D6):
            damage = 4 * (hit + d20 >= evasion) * (2 if size + d6 >= 6 else 1)
            dealt[damage // 2 if size + d6 <= armor else damage] += Fraction(1, 120)
        found = odds.attack_odds(Attack(evasion=evasion, armor=armor, d20=d20, d6=d6, damage=4))
        assert [found.miss, found.half, found.full, found.double] == [
            dealt[n] for n in (0, 2, 4, 8)
        ]
        assert found.average_damage == sum(damage * share for damage, share in dealt.items())


def test_armor_and_a_raise_show_their_worth():
    assert [odds.glancing(armor) * 6 for armor in (-1, 0, 2, 6, 9)] == [0, 0, 2, 6, 6]
    assert [odds.example_task(rank) for rank in (-1, 0, 4, 5)] == [2, 3, 3, 4]
    assert resolve_blow(Attack(damage=1, armor=3), 1).damage == 0


def test_a_technique_is_paid_for_and_takes_its_part_of_the_round():
    used = pools.use(hero(), BOLT)
    assert (pools.left(used, MANA), used.play.used) == (1, (UseTime.ACTION,))
    assert pools.new_round(used).play.used == ()


def test_a_bond_is_unavailable_until_it_is_released():
    held = pools.recover(pools.use(hero(), VEIL))
    assert pools.left(held, MANA) == 1
    assert pools.left(pools.release(held, "veil"), MANA) == 3


def test_a_trait_that_needs_a_bond_counts_only_while_it_is_held():
    traits = [{"name": "Keen", "d20": 2}, {"name": "Rage", "d6": 1, "bonds": {"amount": 1}}]
    calm = hero(talents=traits)
    for character, added in ((calm, (2, 0)), (pools.use(calm, calm.talents[1]), (2, 1))):
        assert rolls.modifiers(rolls.modifying_traits(RULES.evaluate(character).details)) == added


def test_health_stays_between_nothing_and_full():
    def health(character):
        return COMBAT.health(character, RULES.evaluate(character))

    down = pools.hurt(hero(), 9)
    assert health(down) == Health(0, 6)
    assert health(pools.heal(down, 2)) == Health(2, 6)
    assert health(pools.heal(down, 20)) == health(pools.recover(down)) == Health(6, 6)


def test_points_are_earned_and_spent_in_the_journal():
    earned = growth.earn(hero(paths=[{"name": "Smith", "starting": True}]), 4, Attribute.BODY)
    grown = growth.raise_path(growth.raise_stat(earned, Stat.STRENGTH), 0)
    assert [entry.text for entry in grown.play.journal] == [
        "Earned 4 Body points",
        "Raised Strength by 1",
        "Reached rank 2 in “Smith”",
    ]
    assert RULES.evaluate(grown).budgets["body_points"].left == 0


def test_the_side_that_started_it_goes_first():
    everyone = [Contender(0, 0, in_party) for in_party in (True, False, True)]
    assert COMBAT.order(everyone, None, party_first=False) == [1, 0, 2]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: checked(21, task=1), "never 21"),
        (lambda: checked(10, task=7), "rank from 1 to 6"),
        (lambda: attacked(20, 6, detection="hidden"), "hidden can't be attacked"),
        (lambda: attacked(20, 6, detection="undetected"), "undetected can't be attacked"),
        (lambda: attacked(20, 6, damage=-1), "Damage must be 0 or more"),
        (lambda: rolls.reroll(hero(), FOCUS, RealDice(1)), "no d20 to reroll"),
        (lambda: rolls.reroll(checked(1), MANA, RealDice(1)), "Mana buys no reroll"),
        (lambda: rolls.reroll(pools.spend(checked(1), FOCUS, 2), FOCUS, RealDice(1)), "0 left"),
        (lambda: pools.use(pools.use(hero(), BOLT), BOLT), "takes 2 Mana, and you have 1"),
        (lambda: pools.use(pools.use(hero(), BOLT), VEIL), "takes 2 Mana, and you have 1"),
        (lambda: pools.use(pools.use(hero(), VEIL), VEIL), "bonded already"),
        (lambda: pools.use(hero(), Power(name="Tall")), "always at work"),
        (lambda: pools.release(hero(), "Veil"), "holds no bond"),
        (lambda: growth.earn(hero(), 0, Attribute.BODY), "1 or more"),
        (lambda: growth.raise_stat(hero(), Stat.WISDOM), "costs 1 Body"),
        (lambda: growth.raise_path(hero(paths=[{"rank": 6}]), 0), "no rank above 6"),
        (lambda: pools.set_left(hero(), MANA, -1), "0 or more"),
        (lambda: pools.hurt(hero(), -1), "0 or more"),
    ],
)
def test_nonsense_gets_a_message(action, message):
    with pytest.raises(HerofolioError, match=message):
        action()
