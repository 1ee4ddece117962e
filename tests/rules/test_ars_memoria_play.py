from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.ars_memoria import RULES
from herofolio_rules.games.ars_memoria.book import Attribute, Resource, Stat, UseTime
from herofolio_rules.games.ars_memoria.model import Power
from herofolio_rules.games.ars_memoria.play import growth, odds, pools, traits
from herofolio_rules.games.ars_memoria.play.attacks import ATTACK
from herofolio_rules.games.ars_memoria.play.checks import CHECK
from herofolio_rules.games.ars_memoria.play.combat import COMBAT
from herofolio_rules.games.ars_memoria.play.dice import dc
from herofolio_rules.games.ars_memoria.play.techniques import TECHNIQUE
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.fighters import Health
from herofolio_rules.play.performing import perform
from herofolio_rules.play.plain_healing import PLAIN_HEALING
from support.characters import make

FOCUS, STAMINA, MANA = Resource
D20 = range(1, 21)
SWORD = {"name": "Sword", "damage": 5}
BOLT = Power(name="Bolt", kind="technique", spends={"amount": 2, "resource": "mana"})
VEIL = Power(name="Veil", kind="technique", use="prefix", bonds={"amount": 2, "resource": "mana"})


def hero(**keys):
    """Focus 2, Stamina 1, Mana 3 and Health 6."""
    return make("ars-memoria", stats={"intelligence": 2, "strength": 1, "charisma": 3}, **keys)


def fighter(character):
    return COMBAT.fighter(character, RULES.evaluate)


def alone(character, using="", **answers):
    return Setup(fighter(character), fighter(character), True, using, answers)


def against(target, attacker=None, **answers):
    attacker = attacker or hero(weapons=[SWORD])
    return Setup(fighter(attacker), target, using="weapon:0", answers=answers)


def offers(outcome):
    return [follow_up.label for follow_up in outcome.follow_ups]


def take(outcome, label, *faces):
    (follow_up,) = [each for each in outcome.follow_ups if each.label == label]
    dice = RealDice(*faces)
    taken = follow_up.resolve(dice)
    assert not dice.fixed
    return taken


def kept(outcome):
    return take(outcome, "Keep it") if outcome.unfinished else outcome


def rolled_check(face, rank=2, task="secret", **answers):
    setup = alone(hero(paths=[{"rank": rank}]), "path:0", task=str(task), **answers)
    return CHECK.resolve(setup, RealDice(face))


def checked(face, **check):
    return kept(rolled_check(face, **check))


def attacked(d20, d6, target, attacker=None, **answers):
    setup = against(target, attacker, **answers)
    return kept(perform(ATTACK, setup, RealDice(d20, d6)).outcome(setup))


@pytest.mark.parametrize(
    ("rank", "task", "added", "needed"), [(2, 2, 0, 10), (2, 3, 0, 15), (2, 1, 0, 5), (1, 3, 2, 18)]
)
def test_a_check_passes_at_or_over_its_dc(rank, task, added, needed):
    assert checked(needed, rank=rank, task=task, d20=added).verdict == "Success"
    assert checked(needed - 1, rank=rank, task=task, d20=added).verdict == "Failure"


def test_no_plain_d20_takes_rank_2_through_a_rank_5_task_so_no_reroll_is_offered():
    assert dc(2, 5) == 25
    assert checked(20, rank=2, task=5).verdict == "Failure"
    assert offers(rolled_check(7, rank=2, task=5)) == []
    assert odds.success(2, 5) == 0


@pytest.mark.parametrize(
    ("face", "words"),
    [(4, "Passes no task"), (5, "Passes up to rank 1"), (19, "Passes up to rank 3")],
)
def test_a_secret_task_says_how_far_the_die_reaches(face, words):
    assert checked(face, rank=2).verdict == words


@pytest.mark.parametrize("face", [3, 15])
def test_focus_is_offered_before_the_outcome_is_shown_whatever_that_is(face):
    waiting = rolled_check(face, task=2)
    assert (waiting.unfinished, waiting.verdict) == (True, f"The d20 shows {face}")
    assert offers(waiting) == ["Keep it", "Reroll for 1 Focus"]
    assert {line.mark for line in waiting.lines} == {"plain"}


def test_only_stamina_is_offered_after_the_outcome_and_only_for_a_failure():
    assert offers(checked(9, task=2)) == ["Reroll for 1 Stamina"]
    assert offers(checked(10, task=2)) == []


def test_each_reroll_costs_a_point_and_the_new_die_stands():
    once = take(rolled_check(15, task=2), "Reroll for 1 Focus", 12)
    twice = take(once, "Reroll for 1 Focus", 3)
    assert (twice.verdict, twice.unfinished) == ("Failure", False)
    last = take(twice, "Reroll for 1 Stamina", 2)
    assert (last.verdict, offers(last)) == ("Failure", [])
    assert [pools.left(last.after.actor.character, each) for each in Resource] == [0, 0, 3]


def test_the_d6_stands_when_a_missed_attack_is_rerolled():
    missed = attacked(9, 6, COMBAT.stand_in(evasion=10))
    assert (missed.verdict, missed.after.actor.character.play.used) == ("Misses", (UseTime.ACTION,))
    assert take(missed, "Reroll for 1 Stamina", 10).verdict == "10 damage"


@pytest.mark.parametrize(
    ("d6", "added", "armor", "blow", "damage"),
    [
        (2, 0, 2, "Glancing hit", 2),
        (3, 0, 2, "Hit", 5),
        (6, 0, 5, "Critical", 10),
        (6, 0, 6, "Glancing critical", 5),
        (2, 1, 2, "Hit", 5),
        (5, 1, 2, "Critical", 10),
        (6, 1, 6, "Critical", 10),
        (6, -1, 0, "Hit", 5),
    ],
)
def test_magnitude_halves_or_doubles_damage(d6, added, armor, blow, damage):
    setup = against(COMBAT.stand_in(evasion=12, armor=armor), d6=added)
    hit = kept(ATTACK.resolve(setup, RealDice(12, d6)))
    assert (hit.lines[-1].verdict, hit.verdict) == (blow, f"{damage} damage")


def test_subtlety_counts_only_while_obscured():
    foe = COMBAT.stand_in(evasion=10, subtlety=3)
    assert attacked(10, 3, foe).verdict == "5 damage"
    assert attacked(12, 3, foe, obscured=True).verdict == "Misses"
    assert attacked(12, 3, foe.with_condition("Obscured")).verdict == "Misses"
    assert attacked(13, 3, foe.with_condition("Obscured")).verdict == "5 damage"


def test_an_attack_on_a_character_meets_its_own_evasion_and_armor():
    victim = fighter(hero(evasion=11, armor=3, subtlety=2, play={"detection": "obscured"}))
    setup = Setup(COMBAT.stand_in(base_damage=5), victim)
    assert ATTACK.resolve(setup, RealDice(12, 6)).verdict == "Misses"
    assert ATTACK.resolve(setup, RealDice(13, 3)).after.target.health == Health(4, 6)


def test_the_traits_of_the_attacks_path_count_and_others_only_when_ticked():
    precision = {"name": "Precision", "grants": [{"name": "Aim", "d20": 2}]}
    talents = [{"name": "Heavy", "d6": 1, "path": "precision"}, {"name": "Luck", "d20": 1}]
    archer = hero(paths=[precision], talents=talents, weapons=[SWORD | {"path": "Precision"}])
    foe = COMBAT.stand_in(evasion=12)
    assert attacked(10, 5, foe, archer).verdict == "10 damage"
    assert attacked(9, 5, foe, archer).verdict == "Misses"
    assert attacked(11, 5, foe, archer, path="none").verdict == "Misses"
    ticks = {choice.label: choice.key for choice in ATTACK.choices(against(foe, archer))}
    assert attacked(9, 4, foe, archer, **{ticks["Luck +1"]: True}).verdict == "5 damage"
    # Ticking one of the path's own doesn't count it twice.
    assert attacked(9, 4, foe, archer, **{ticks["Aim +2"]: True}).verdict == "Misses"


def test_a_technique_is_paid_for_with_the_attack_that_uses_it():
    mage = hero(weapons=[SWORD], talents=[BOLT.model_dump()])
    hit = attacked(15, 3, COMBAT.stand_in(), mage, technique="talents.0")
    assert pools.left(hit.after.actor.character, MANA) == 1
    assert not TECHNIQUE.offered(hit.after.actor)
    used = TECHNIQUE.resolve(alone(mage, "talents.0"), RealDice())
    assert pools.left(used.after.actor.character, MANA) == 1


def test_healing_is_offered_only_to_the_hurt_and_stops_at_full():
    assert "is unhurt" in PLAIN_HEALING.obstacle(alone(hero()))
    healed = PLAIN_HEALING.resolve(alone(hero(play={"damage": 2}), healed=5), RealDice())
    assert (healed.verdict, healed.after.actor.health) == ("Heals 2", Health(6, 6))


def test_the_odds_of_a_check_match_every_die():
    for rank, task, added in product(range(-1, 8), range(1, 7), (-3, 0, 2)):
        passes = [face + added >= 10 + 5 * (task - rank) for face in D20]
        assert odds.success(rank, task, added) == Fraction(sum(passes), 20)
    assert CHECK.chance(alone(hero(), "intelligence", task="3", d20=1)) == Fraction(7, 20)


def test_the_odds_of_an_attack_match_every_die():
    setup = against(COMBAT.stand_in())
    for evasion, added in product((0, 12, 23), (0, 3)):
        aimed = replace(setup, target=COMBAT.stand_in(evasion=evasion), answers={"d20": added})
        assert ATTACK.chance(aimed) == Fraction(sum(face + added >= evasion for face in D20), 20)


def test_armor_and_a_raise_show_their_worth():
    assert [odds.glancing(armor) * 6 for armor in (-1, 0, 2, 6, 9)] == [0, 0, 2, 6, 6]
    assert [odds.example_task(rank) for rank in (-1, 0, 4, 5)] == [2, 3, 3, 4]


def test_a_technique_is_paid_for_and_takes_its_part_of_the_round():
    used = pools.use(hero(), BOLT)
    assert (pools.left(used, MANA), used.play.used) == (1, (UseTime.ACTION,))
    assert pools.new_round(used).play.used == ()


def test_a_bond_is_unavailable_until_it_is_released():
    held = pools.recover(pools.use(hero(), VEIL))
    assert pools.left(held, MANA) == 1
    assert pools.left(pools.release(held, "veil"), MANA) == 3


def test_a_trait_that_needs_a_bond_counts_only_while_it_is_held():
    talents = [{"name": "Keen", "d20": 2}, {"name": "Rage", "d6": 1, "bonds": {"amount": 1}}]
    calm = hero(talents=talents)
    for character, added in ((calm, (2, 0)), (pools.use(calm, calm.talents[1]), (2, 1))):
        assert traits.bonuses(traits.modifying_traits(RULES.evaluate(character).details)) == added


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
        (lambda: dc(2, 7), "rank from 1 to 6"),
        (
            lambda: attacked(20, 6, COMBAT.stand_in().with_condition("hidden")),
            "hidden, and can't be",
        ),
        (lambda: attacked(20, 6, fighter(hero(play={"detection": "undetected"}))), "undetected"),
        (lambda: attacked(20, 6, COMBAT.stand_in(), hero()), "no longer has that weapon"),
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
