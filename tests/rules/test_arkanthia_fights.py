"""Attacks, spells and help in Arkanthia, with the dice fixed in advance."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.play.attacking import ATTACK
from herofolio_rules.games.arkanthia.play.casting import CAST
from herofolio_rules.games.arkanthia.play.combat import COMBAT
from herofolio_rules.games.arkanthia.play.harm import lose
from herofolio_rules.games.arkanthia.play.helping import HELP, SHOCK
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR
from herofolio_rules.games.arkanthia.play.testing import TEST
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.dice import Dice, RealDice
from herofolio_rules.play.fighters import Fighter, Health
from herofolio_rules.play.performing import perform
from support.characters import make

WOLF = Fighter("Wolf", COMBAT, kept_health=Health(20, 20), numbers={"dodge": 4, "damage_bonus": -1})


def hero(**lost):
    """40 HP, 30 MP and 80 MR. Dodge 3, Action 2, Knowledge 1, Shooting 13 and Medicine 11."""
    who = make(
        "arkanthia",
        name="Ann",
        level=10,
        attributes=dict(strength=4, dexterity=7, constitution=4, intelligence=4, charisma=6),
        abilities=[
            {"name": "Shooting", "value": 12},
            {"name": "One-handed", "value": 6},
            {"name": "Medicine", "value": 10},
        ],
        equipment=[
            {"name": "Bow", "damage": "1d6 + -1", "ability": "shooting"},
            {"name": "Maul", "damage": "d12", "ability": "Two-handed"},
            {"name": "Whip", "damage": "d4 + Strength"},
            {"name": "Lost knife", "damage": "d4", "quantity": 0},
            {"name": "Rope"},
        ],
        spells=[
            {"name": "Bolt", "mana": 12, "damage": "2d6"},
            {"name": "Mend", "mana": 5, "healing": "d8"},
            {"name": "Light", "mana": 1},
        ],
    )
    for name, pool in {"hp": HP, "mp": MP, "mr": MR}.items():
        who = lose(who, pool, lost[name]) if name in lost else who
    return COMBAT.fighter(who, evaluate)


def buttons(action, actor, target, **answers):
    return {it.label: it for it in action.means(Setup(actor, target, answers=answers))}


def do(action, actor, label, target, *faces, **answers):
    key = buttons(action, actor, target, **answers)[label].key if label else ""
    dice = RealDice(*faces)
    outcome = action.resolve(Setup(actor, target, using=key, answers=answers), dice)
    assert not dice.fixed
    return outcome


def mana(fighter):
    return MP.now(fighter.character, fighter.evaluation)


def test_the_buttons_are_the_weapons_in_hand():
    assert {label: it.detail for label, it in buttons(ATTACK, hero(), WOLF).items()} == {
        "Bow": "Shooting 13 · 1d6 + -1",
        "Maul": "Action 2 · d12",
        "Whip": "Shooting 13 · d4 + Strength, entered by hand",
        "Something else": "Shooting 13 · d4",
    }


@pytest.mark.parametrize(
    ("faces", "answers", "verdict", "left"),
    [
        ((14,), {}, "Miss", 20),
        ((13, 4), {}, "Dodged", 20),
        ((13, 5, 6), {}, "5 damage", 15),
        ((12,), {"harder": 2}, "Miss", 20),
        ((13, 4, 6), {"dodge_harder": 1}, "5 damage", 15),
        ((6,), {"tests": False, "dodges": False}, "5 damage", 15),
        ((13, 5, 6), {"damage_change": -2}, "3 damage", 17),
        ((13, 5, 2), {"damage_change": -2}, "0 damage", 20),
    ],
)
def test_a_test_a_dodge_and_damage(faces, answers, verdict, left):
    outcome = do(ATTACK, hero(), "Bow", WOLF, *faces, **answers)
    assert (outcome.verdict, outcome.after.target.health.now) == (verdict, left)


def test_the_chance_of_an_attack_is_that_of_its_dice():
    setup = Setup(hero(), WOLF, using="equipment.0")
    falls = product(range(1, 21), repeat=2)
    hits = sum(ATTACK.resolve(setup, Dice(*fall, 6)).verdict == "5 damage" for fall in falls)
    assert ATTACK.chance(setup) == Fraction(hits, 400) == Fraction(13 * 16, 400)


def test_damage_that_cannot_be_rolled_says_why_and_is_entered():
    outcome = do(ATTACK, hero(), "Whip", WOLF, 1, 20, entered=7)
    assert "“d4 + Strength” isn't a sum of dice and numbers" in outcome.lines[-1].text
    assert ([ask.key for ask in outcome.asks], outcome.verdict) == (["entered"], "7 damage")


def test_an_opponent_fells_a_character_who_then_cannot_dodge():
    troll = replace(WOLF, numbers={"damage_dice": 2, "damage_sides": 20})
    felled = do(ATTACK, troll, "Attack", hero(), 10, 4, 15, 15).after.target
    assert (felled.health.now, felled.states, COMBAT.offered(felled)) == (10, ("Unconscious",), [])
    dead = do(ATTACK, troll, "Attack", felled, 10, 5, 5).after.target
    assert ATTACK.obstacle(Setup(troll, dead)) == "Ann is dead."


def test_a_waiting_hit_keeps_its_dice_when_its_target_falls():
    hit = perform(ATTACK, Setup(WOLF, hero(), using="attack"), RealDice(10, 4, 6))
    assert hit.outcome(Setup(WOLF, hero(hp=30))).verdict == "5 damage"


def test_the_gm_looks_up_weapons_and_no_regeneration():
    who = hero()
    figures = {each.label: each.shown for each in COMBAT.figures(who.character, who.evaluation)}
    assert list(figures)[:4] == ["Bow", "Maul", "Whip", "Strength"]
    assert (figures["Maul"], [label for label in figures if "regained" in label]) == ("d12", [])


def test_a_spell_costs_its_mana_whatever_comes_of_it():
    hit, dodged = do(CAST, hero(), "Bolt", WOLF, 5, 3, 4), do(CAST, hero(), "Bolt", WOLF, 4)
    failed = do(CAST, hero(), "Bolt", WOLF, 2, tests_magic=True)
    assert [each.verdict for each in (hit, dodged, failed)] == ["7 damage", "Dodged", "It fails"]
    assert {mana(each.after.actor) for each in (hit, dodged, failed)} == {18}
    assert do(CAST, hero(), "Mend", hero(hp=9), 6).after.target.health.now == 37
    assert list(buttons(CAST, hero(), WOLF)) == ["Bolt", "Light"]


def test_with_too_little_mana_it_is_emptied_and_the_gm_decides():
    short = do(CAST, hero(mp=19), "Bolt", WOLF)
    assert short.unfinished
    works, fails = (each.resolve(RealDice(5, 1, 1)) for each in short.follow_ups)
    assert (works.verdict, fails.verdict) == ("2 damage", "It fails")
    assert (mana(works.after.actor), mana(fails.after.actor)) == (0, 0)
    assert not do(CAST, hero(mp=18), "Bolt", WOLF, 4).unfinished


def test_only_the_help_that_is_needed_is_offered():
    assert HELP.obstacle(Setup(hero(), hero())) == "Ann is unhurt."
    assert list(buttons(HELP, hero(), hero(hp=1))) == ["Heal"]
    wreck = hero(hp=30, mr=61)
    assert list(buttons(HELP, hero(), wreck)) == ["Heal", "Wake", "Soothe", "Calm"]
    assert do(HELP, hero(), "Wake", wreck, 12).after.target.down
    assert do(HELP, hero(), "Wake", wreck, 11).after.target.states == ("In a panic",)
    assert do(HELP, hero(), "Heal", wreck, 11, points=1).after.target.states == ("In a panic",)
    for label in ("Soothe", "Calm"):
        assert do(HELP, hero(), label, wreck, tests=False).after.target.states == ("Unconscious",)


def test_a_shock_and_a_test_in_an_encounter():
    assert do(SHOCK, WOLF, "", hero(), points=60).after.target.states == ("In a panic",)
    assert do(TEST, hero(), "Dexterity", hero(), 7).verdict == "Success"
    assert do(TEST, WOLF, "Dodge", WOLF, 5).verdict == "Not dodged"


def test_the_main_rolls_have_the_best_ability_first():
    who = hero()
    rolls = COMBAT.main_rolls(who.character, who.evaluation).rolls
    assert [(each.label, each.rolls[0].words) for each in rolls[4:7]] == [
        ("Charisma", "d10, needing 6 or less"),
        ("Dodge", "d20, needing 3 or less"),
        ("Shooting", "d20, needing 13 or less"),
    ]
