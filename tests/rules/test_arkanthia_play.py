"""Every rule of play in Arkanthia, with the dice fixed in advance."""

from fractions import Fraction

import pytest

from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.play import growth, harm, odds, pools, recovery
from herofolio_rules.games.arkanthia.play.combat import COMBAT
from herofolio_rules.games.arkanthia.play.dice import roll_test, share_of_round
from herofolio_rules.games.arkanthia.play.harm import lose
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR
from herofolio_rules.games.arkanthia.play.recovery import Rest, regain, take_rest
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import DiceWanted, RealDice
from support.characters import example, make

SCORES = {"strength": 4, "dexterity": 7, "constitution": 4, "intelligence": 4, "charisma": 6}


def hero():
    """40 HP, 30 MP and 80 MR. Dodge 3, Action 2 and Shooting 21."""
    abilities = [{"name": "Shooting", "value": 20}]
    return make("arkanthia", level=10, attributes=SCORES, abilities=abilities)


def now(who):
    return [pool.now(who, evaluate(who)) for pool in (HP, MP, MR)]


def states(who):
    return pools.states(who, evaluate(who))


def after(pool, *losses):
    who = hero()
    for loss in losses:
        who = lose(who, pool, loss)
    return who


@pytest.mark.parametrize(
    ("key", "sides", "value"),
    [("dexterity", 10, 7), ("dodge", 20, 3), ("action", 20, 2), ("ability:Shooting", 20, 21)],
)
@pytest.mark.parametrize("harder", [0, 2, 9])
def test_equal_or_under_succeeds_and_the_odds_agree(key, sides, value, harder):
    who, faces = hero(), range(1, sides + 1)
    log = [roll_test(who, RealDice(face), key, harder).play.log[-1] for face in faces]
    assert {entry.shown[0].sides for entry in log} == {sides}
    wins = [entry.dice[0] for entry in log if entry.verdict in ("Success", "Dodged")]
    assert wins == [face for face in faces if face <= value - harder]
    assert odds.by_hardness(key, value, harder)[harder] == Fraction(len(wins), sides)


def test_moving_uses_its_share_of_the_round():
    assert (share_of_round(2, 5), share_of_round(1, 0)) == (Fraction(2, 5), None)


def test_unconscious_under_a_tenth_until_healed_above_it():
    assert states(after(HP, 20, 16)) == ()
    out = after(HP, 20, 17)
    assert states(out) == states(regain(out, HP, 1)) == ("Unconscious",)
    assert states(regain(out, HP, 2)) == ()


def test_unconscious_from_one_great_hit_until_healed_above_a_quarter():
    assert states(after(HP, 29)) == ()
    out = after(HP, 30, 8)
    assert states(regain(out, HP, 8)) == ("Unconscious",)
    awake = regain(out, HP, 9)
    assert states(awake) == states(lose(awake, HP, 5)) == ()


def test_no_hit_kills_the_conscious_but_the_next_does():
    out = after(HP, 999)
    assert (now(out)[0], states(out)) == (0, ("Unconscious",))
    assert states(lose(out, HP, 1)) == states(after(HP, 30, 10)) == ("Dead",)
    assert states(after(HP, 30, 9)) == states(recovery.spare(after(HP, 30, 10))) == ("Unconscious",)


def test_a_correction_can_knock_out_but_never_kills():
    assert states(harm.set_to(hero(), HP, 4)) == ()
    assert states(harm.set_to(harm.set_to(hero(), HP, 3), HP, 0)) == ("Unconscious",)


def test_a_fitting_ability_wakes_at_any_hit_points():
    awake = recovery.rouse(after(HP, 38), HP)
    assert states(awake) == ()
    assert states(lose(awake, HP, 5)) == ("Unconscious",)


def test_panic_ends_on_reaching_its_share():
    assert states(after(MR, 59, 13)) == ()
    # A tenth of 80 is 8, and a quarter 20.
    for losses, enough in (((59, 15), 2), ((60, 5), 5)):
        assert states(regain(after(MR, *losses), MR, enough - 1)) == ("In a panic",)
        assert states(regain(after(MR, *losses), MR, enough)) == ()


def test_a_shock_of_exactly_three_quarters_causes_panic_until_a_point_is_regained():
    shocked = after(MR, 60)
    assert states(shocked) == states(take_rest(shocked, Rest(1, safe=False))) == ("In a panic",)
    assert states(regain(shocked, MR, 1)) == ()


def test_at_0_mental_resilience_a_fear_is_gained_once_and_nobody_dies():
    who = growth.name_fear(after(MR, 80, 5), "Wells")
    assert [(trait.name, trait.kind) for trait in who.traits] == [("Wells", "fear")]
    assert states(who) == ("In a panic",)


def test_casting_without_enough_mana_empties_it():
    assert after(MP, 30).play.log[-1].verdict == "Spent 30"
    empty = after(MP, 25, 6)
    assert (now(empty)[1], empty.play.log[-1].verdict, states(empty)) == (0, "Not enough Mana", ())


def test_regeneration():
    worn = lose(lose(after(HP, 30), MP, 30), MR, 40)
    assert now(take_rest(worn, Rest(2))) == [18, 6, 56]
    assert now(take_rest(worn, Rest(2, safe=False))) == [10, 6, 40]
    assert now(take_rest(worn, Rest(2, injuries=3, disturbances=9))) == [12, 6, 40]
    assert now(take_rest(worn, Rest(24))) == [40, 30, 80]
    assert "Awake again." in take_rest(worn, Rest(1)).play.log[-1].text


@pytest.mark.parametrize(
    ("rounding", "hours", "back"), [("down", 8, 12), ("down", 3, 4), ("up", 3, 5)]
)
def test_a_rest_is_rounded_once(rounding, hours, back):
    scores = {**SCORES, "strength": 8}  # 8 / 2 + 4 / 4 + 10 = 15 Hit Points.
    who = lose(make("arkanthia", attributes=scores, options={"rounding": rounding}), HP, 15)
    assert now(take_rest(who, Rest(hours)))[0] == back


def test_a_level_wakes_and_calms_nobody():
    out = lose(after(HP, 30), MR, 61)
    for grown in (growth.gain_level(out), edits.put(out, "level", 11)):
        assert (now(grown), states(grown)) == ([13, 32, 22], ("Unconscious", "In a panic"))
        assert states(regain(grown, HP, 1)) == ("In a panic",)
    assert "Still unconscious and in a panic" in growth.gain_level(out).play.log[-1].text


def test_a_level_deepens_the_pools_and_keeps_the_wounds():
    assert growth.describe_next_level(hero()) == "+8 AP, +3 HP, +2 MP and +3 MR"
    grown = growth.gain_level(after(HP, 5))
    assert (now(grown), grown.play.journal[-1].text) == ([38, 32, 83], "Reached level 11")


def test_in_an_encounter():
    fighters = [Contender(11, 0, True), Contender(8, 0, False)]
    assert COMBAT.order(fighters, lambda sides: 1) == [1, 0]
    out = COMBAT.hurt(hero(), evaluate(hero()), 30)
    assert (COMBAT.health(out, evaluate(out)).now, COMBAT.is_down(out, evaluate(out))) == (10, True)


@pytest.mark.parametrize("rounding", ["down", "nearest", "up"])
def test_the_roll_promised_for_the_next_point_is_the_one_it_gives(rounding):
    who = edits.put(example("arkanthia"), "options.rounding", rounding)
    rules = [{"target": "social", "amount": 1}, {"target": "ability:Riding", "amount": 2}]
    who = edits.append(who, "house_rules.adjustments", *rules)
    who = edits.append(who, "abilities", {"name": "Cooking"}, {"name": "Alchemy", "value": 2})
    details = evaluate(who).details
    for line in details.abilities:
        raised = evaluate(changes.train(who, line, line.value + 1))
        assert details.next_rolls[line.key] == raised[line.key], line.name


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: lose(hero(), HP, -1),
        lambda: regain(after(HP, 40, 1), HP, 5),
        lambda: harm.set_to(hero(), MP, -1),
        lambda: take_rest(hero(), Rest(0)),
        lambda: roll_test(hero(), RealDice(11), "strength"),
        lambda: roll_test(hero(), RealDice(1), "ability:Flying"),
        lambda: growth.name_fear(hero(), "Wells"),
    ],
)
def test_nonsense_gets_a_message(nonsense):
    with pytest.raises(HerofolioError) as caught:
        nonsense()
    assert not isinstance(caught.value, DiceWanted)
