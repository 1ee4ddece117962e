"""Adventurers! at the table: ordinary rolls, Heroism, healing, making things and resting."""

from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.model import Item
from herofolio_rules.games.adventurers.play import (
    crafting,
    heroics,
    odds,
    pools,
    resting,
    rewards,
    rolling,
    stored_hit,
)
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.crafting import BREW
from herofolio_rules.games.adventurers.play.dice import Check, ordinary_roll
from herofolio_rules.games.adventurers.play.healing import DRINK, HEAL
from herofolio_rules.games.adventurers.play.rolling import OPPOSE, ROLL
from herofolio_rules.games.adventurers.play_state import RollTopic
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import DiceWanted
from support.adventurers import (
    actor,
    button,
    dice,
    do,
    endurance,
    fighter,
    foe,
    hero,
    heroism,
    offers,
    setup,
    target,
    then,
)
from support.characters import veteran


@pytest.mark.parametrize(
    ("faces", "answers", "expected"),
    [
        ("23", {}, "Success"),
        ("22", {}, "Failure"),
        ("12", {"difficulty": "EASY"}, "Success"),
        ("34", {"difficulty": "DIFFICULT"}, "Success"),
        ("24", {"difficulty": "DIFFICULT"}, "Failure"),
        ("45", {"difficulty": "VERY_DIFFICULT"}, "Success"),
        ("44", {"difficulty": "VERY_DIFFICULT"}, "Failure"),
        ("213", {"advantage": True}, "Success"),
        ("262", {"disadvantage": True}, "Failure"),
        ("23", {"advantage": True, "disadvantage": True}, "Success"),
        ("11", {"modifier": 20}, "Critical failure"),
        ("66", {"modifier": -20}, "Critical success"),
    ],
)
def test_a_roll_of_strength_2(faces, answers, expected):
    assert do(ROLL, hero(), "Strength", faces, **answers).verdict == expected


@pytest.mark.parametrize(
    ("faces", "theirs", "answers", "expected"),
    [
        ("34 33", 2, {}, "Success"),
        ("33 33", 2, {}, "A tie"),
        ("33 34", 2, {}, "Failure"),
        ("66 55", 9, {}, "Critical success"),
        ("55 66", -9, {}, "Failure"),
        ("34 613", 2, {"their_advantage": True}, "Failure"),
        ("33 34", 9, {"against": "mind"}, "Success"),
    ],
)
def test_an_opposed_roll(faces, theirs, answers, expected):
    other = foe(stat=theirs, mind=0)
    assert do(OPPOSE, hero(), "Strength", faces, other, **answers).verdict == expected


def test_the_log_shows_the_sum_and_the_die_that_was_dropped():
    (line,) = do(ROLL, hero(), "Strength", "415", advantage=True).lines
    assert line.text == "9 + Strength 2 = 11, against 7."
    assert [die.mark for die in line.shown] == [Mark.PLAIN, Mark.DROPPED, Mark.PLAIN]


def test_the_ordinary_roll_is_data():
    assert ordinary_roll(2).words == "2d6 + 2, needing 7 or more"
    assert "keeping the lowest 2" in ordinary_roll(0, disadvantage=True).words


def test_heroism_is_offered_only_as_far_as_it_helps():
    reroll = "Reroll for 1 Heroism"
    by_faces = {faces: offers(do(ROLL, hero(), "Agility", faces)) for faces in ("23", "22", "12")}
    assert by_faces == {
        "23": ["Add 1 for 1 Heroism", reroll],
        "22": ["Add 2 for 2 Heroism", reroll],
        "12": [reroll],
    }
    assert offers(do(ROLL, hero(), "Agility", "11", modifier=4)) == [reroll]
    assert offers(do(ROLL, hero(), "Agility", "33")) == []
    assert offers(do(ROLL, pools.set_heroism(hero(), 0), "Agility", "23")) == []


def test_heroism_adds_or_rerolls_and_deeds_earn_more():
    added = then(do(ROLL, hero(), "Agility", "22"), "Add 2 for 2 Heroism")
    assert (added.verdict, heroism(actor(added)), offers(added)) == ("Success", 0, [])
    again = then(do(ROLL, hero(), "Agility", "11"), "Reroll for 1 Heroism", "14")
    assert (again.verdict, heroism(actor(again))) == ("Failure", 1)
    assert then(again, "Add 1 for 1 Heroism").verdict == "Success"
    reckless = hero(concept={"definitions": ["Reckless"]})
    for deed in ("Being Reckless", "Beating a foe", "Overcoming an obstacle"):
        assert heroism(actor(do(heroics.EARN_HEROISM, reckless, deed))) == 3


def test_luck():
    failed = do(ROLL, hero("Luck"), "Strength", "12")
    assert then(failed, "Reroll for 1 Heroism", "123").verdict == "Success"
    failed = do(ROLL, hero("Luck+"), "Strength", "12")
    for die, left in (("5", 1), ("6", 2)):
        added = then(failed, "Add 2 for 1 Heroism", die)
        assert (added.verdict, heroism(actor(added))) == ("Success", left)


@pytest.mark.parametrize(
    ("skill", "title", "bonus"),
    [
        ("Athletics", "Athletics", 2),
        ("Charisma", "Charisma", 3),
        ("Crafting", "Crafting", 3),
        ("Learning", "Learning", 3),
        ("Mobility:Mounts", "Mobility (Mounts)", 1),
        ("Perception+", "Sense danger", 1),
        ("Stealth", "Stealth", 1),
        ("Survival", "Find a meal", 5),
        ("Connections+", "Connections", 3),
    ],
)
def test_a_skill_rolls_with_advantage(skill, title, bonus):
    assert button(ROLL, hero(skill), title) == f"+{bonus}, advantage"


def test_the_archetype_another_stat_and_a_stated_fact():
    assert button(ROLL, hero(), "Mind", archetype=True) == "+3, advantage"
    assert button(ROLL, hero("Athletics"), "Athletics", skill_stat="agility") == "+1, advantage"
    stated = do(ROLL, hero("Learning+"), "Agility", "12", state_a_fact=True)
    assert (stated.verdict, heroism(actor(stated))) == ("Success", 1)


def test_connections_get_harder_until_the_next_session():
    who = hero("Connections")
    for _ in range(2):
        who = actor(do(ROLL, who, "Connections", "33"))
    assert button(ROLL, who, "Connections") == "−1"
    assert button(ROLL, resting.new_session(who), "Connections") == "+3"


@pytest.mark.parametrize(
    ("skills", "faces", "left"),
    [
        ((), "12", 1),
        ((), "22", 2),
        ((), "66", 3),
        (("Healing",), "221", 3),
        (("Healing",), "661", 4),
    ],
)
def test_healing_another_or_oneself(skills, faces, left):
    healer = hero(*skills)
    patient = target(do(HEAL, healer, "Healing roll", faces, pools.hurt(hero(), 5)))
    herself = actor(do(HEAL, pools.hurt(healer, 5), "Healing roll", faces, "self"))
    for who in (patient, herself):
        assert (endurance(who), who.play.healing_attempts) == (left, 1)


def test_knocked_out_healed_three_times_a_day_and_asleep():
    who = pools.hurt(hero(), 9)
    assert fighter(who).states == ("Knocked out",)
    assert COMBAT.offered(fighter(who)) == []
    for _ in range(3):
        who = target(do(HEAL, hero(), "Healing roll", "12", who))
    assert "no more healing attempts" in HEAL.obstacle(setup(HEAL, hero(), target=who))
    who = resting.sleep(who)
    assert endurance(target(do(HEAL, hero(), "Healing roll", "33", who))) == 4
    assert HEAL.obstacle(setup(HEAL, hero(), target=resting.sleep(who))) == "Ann is unhurt."


def test_the_gm_decides_about_death_and_the_dead_neither_heal_nor_sleep():
    dead = pools.die(pools.hurt(hero(), 6))
    assert fighter(dead).states == ("Dead",)
    assert HEAL.obstacle(setup(HEAL, hero(), target=dead)) == "Ann is dead."
    with pytest.raises(HerofolioError, match="dead"):
        resting.sleep(dead)
    assert endurance(resting.sleep(pools.spare(dead))) == 3


def test_a_potion_is_drunk_or_given_and_gives_no_coins_back():
    potions = [{"name": "Tonic", "cost": 4, "quantity": 2, "heals": 3}]
    who = actor(do(DRINK, pools.hurt(hero(items=potions), 5), "Tonic", target="self"))
    assert (endurance(who), who.play.healing_attempts) == (4, 0)
    given = do(DRINK, who, "Tonic", target=pools.hurt(hero(), 6))
    assert (endurance(target(given)), evaluate(actor(given)).budgets["coins"].left) == (3, 22)
    assert not DRINK.offered(given.after.actor)


def test_advanced_healing_gives_a_potion_an_adventure_and_brews_more():
    def stock(who):
        return [item.left for item in who.items], heroism(who), evaluate(who).budgets["coins"].left

    who = crafting.take_free_potion(hero("Healing+"))
    assert not crafting.has_free_potion(who, evaluate(who))
    assert stock(resting.new_adventure(who)) == ([2], 2, 30)
    # Mind 3 − 2 needs a natural 6, and half of our potion's 6 Coins is 3.
    assert stock(actor(do(BREW, who, "Brew for 1 Heroism", "331"))) == ([2], 1, 30)
    assert stock(actor(do(BREW, who, "Brew for 3 Coins", "331"))) == ([2], 2, 27)
    assert stock(actor(do(BREW, who, "Brew for 3 Coins", "321"))) == ([1], 2, 27)


def test_a_crafted_relic_is_legal_lasts_and_adds_1_to_its_stat():
    before = hero("Crafting+")
    who = crafting.craft_relic(before, "Crowbar", Stat.STRENGTH, "forcing doors")
    assert (heroism(who), evaluate(who).problems) == (0, evaluate(before).problems)
    who, ticked = resting.new_adventure(who), {"relic:0": True}
    assert [button(ROLL, who, stat, **ticked) for stat in ("Strength", "Agility")] == ["+3", "+1"]
    assert (button(ROLL, who, "Strength"), heroism(who)) == ("+2", 2)


def test_crafting_makes_10_coins_of_items_an_adventure():
    tent = Item(name="Tent", cost=6)
    who = crafting.craft_gear(hero("Crafting+"), tent)
    with pytest.raises(HerofolioError, match="you can make 4 more"):
        crafting.craft_gear(who, tent)
    who = crafting.craft_gear(resting.new_adventure(who), tent)
    assert (len(who.items), evaluate(who).budgets["coins"].left) == (2, 30)


def test_a_hit_that_format_1_stored_still_waits():
    check = {"kind": "defense", "bonus": 1, "foe": 2, "armor_extra": 1}
    # 12 against 6.
    who = update_play(hero(), last_roll={"check": check, "dice": [2, 3], "foe_dice": [5, 5]})
    assert stored_hit.waiting_damage(actor(do(ROLL, who, "Mind", "33"))) == 4
    assert [endurance(stored_hit.take(who, stopped)) for stopped in (0, 1)] == [2, 4]
    assert stored_hit.waiting_damage(stored_hit.take(who)) is None


def test_coins_and_exp_go_in_the_budgets_and_the_journal():
    who = rewards.spend_coins(rewards.earn_coins(rewards.earn_exp(hero(), 3, "the mill"), 5), 1)
    assert [evaluate(who).budgets[key].left for key in ("exp", "coins")] == [3, 34]
    lines = ["Earned 3 Exp: the mill", "Earned 5 Coins", "Spent 1 Coin"]
    assert [entry.text for entry in who.play.journal] == lines


def test_a_tie_in_initiative_goes_to_opposed_agility():
    fighters = [Contender(2, 1, True), Contender(2, 4, False), Contender(3, 0, False)]
    assert COMBAT.order(fighters, dice("33 44")) == [2, 1, 0]


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: pools.hurt(hero(), -1),
        lambda: pools.heal(hero(), -1),
        lambda: pools.set_heroism(hero(), -1),
        lambda: pools.die(hero()),
        lambda: do(ROLL, hero(), "Mind", "17"),
        lambda: stored_hit.take(update_play(hero(), last_roll={"dice": [9]})),
        lambda: crafting.craft_relic(hero("Crafting"), "Bar", Stat.MIND, "doors"),
        lambda: crafting.craft_relic(hero("Crafting+"), " ", Stat.MIND, "doors"),
        lambda: crafting.take_free_potion(hero("Healing")),
        lambda: rewards.earn_exp(hero(), 0),
        lambda: rewards.spend_coins(hero(), 31),
    ],
)
def test_nonsense_gets_a_message(nonsense):
    with pytest.raises(HerofolioError) as caught:
        nonsense()
    assert not isinstance(caught.value, DiceWanted)


def naturals(edge):
    falls = [sorted(fall) for fall in product(range(1, 7), repeat=3 if edge else 2)]
    return [sum(fall[-2:] if edge > 0 else fall[:2]) for fall in falls]


def check(bonus, edge, critical=12):
    return Check("", RollTopic.MIND, (plain(bonus),), None, edge > 0, edge < 0, critical)


@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_odds_against_brute_force(edge):
    ours = naturals(edge)
    for bonus in range(-8, 9):
        wins = sum(n == 12 or (n > 2 and n + bonus >= 7) for n in ours)
        assert odds.chance_of_winning(check(bonus, edge), None) == Fraction(wins, len(ours))

    def rank(natural, bonus, critical=12):
        return natural + bonus + (100 if natural >= critical else -100 if natural == 2 else 0)

    for bonus, critical, foe_edge in product((-3, 2, 9), (11, 12), (-1, 0, 1)):
        pairs = [(rank(a, bonus, critical), rank(b, 2)) for a in ours for b in naturals(foe_edge)]
        wins, holds = sum(a > b for a, b in pairs), sum(a >= b for a, b in pairs)
        both = check(bonus, edge, critical), check(2, foe_edge)
        assert odds.chance_of_winning(*both) == Fraction(wins, len(pairs))
        assert odds.chance_of_winning(*both, on_a_tie=True) == Fraction(holds, len(pairs))


def test_odds_worked_by_hand():
    ready = setup(ROLL, hero())
    chances = rolling.chances_by_difficulty(ready, rolling.rollables(ready.actor)[0])
    assert [36 * each for each in chances.values()] == [35, 30, 21, 10]
    assert odds.risks(check(0, 0, critical=11)) == (Fraction(3, 36), Fraction(1, 36))


def test_every_button_of_a_veteran_has_a_key_of_its_own_and_a_chance():
    who, buttons = fighter(veteran("adventurers")), 0
    for action in COMBAT.offered(who):
        means = action.means(setup(action, who, target=foe(5)))
        assert len({each.key for each in means}) == len(means)
        for each in means:
            chance = action.chance(setup(action, who, each.label, foe(5)))
            assert chance is None or 0 < chance < 1
            buttons += 1
    assert buttons > 25
