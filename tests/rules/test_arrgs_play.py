from fractions import Fraction

import pytest

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs import RULES
from herofolio_rules.games.arrgs.book import Ability, Role, Skill
from herofolio_rules.games.arrgs.model import Attack, Spell
from herofolio_rules.games.arrgs.play import casting, growth, odds, pools, rolls
from herofolio_rules.games.arrgs.play.combat import COMBAT
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.fighters import Health
from support.characters import make

AXE = Attack(name="Axe", damage="2d6 + 1", crit_range="19–20", crit_damage="×3")
DART = Spell(name="Dart", level=1)


def hero(**keys):
    """Vitality 5 + 3 + 4, and small: Strength checks +2, Agility checks +5."""
    race = {"vitality": 5, "size": "small", "size_modifier": 1}
    return make("arrgs", abilities={"strength": 3, "agility": 4}, race=race, **keys)


def last(character):
    return character.play.log[-1]


def vitality(character):
    return COMBAT.health(character, RULES.evaluate(character))


def test_the_d20_has_rank_and_modifier_beside_it_and_no_total():
    rolled = rolls.roll_skill(hero(skills={"Ride": {"granted": 2}}), Skill.RIDE, RealDice(11))
    assert (last(rolled).dice, last(rolled).verdict) == ((11,), "Rank 2 · Agility\u00a0+5")
    assert last(rolled).text == "The d20 shows 11."
    assert last(rolls.roll_ability(hero(), Ability.STRENGTH, RealDice(4))).verdict == "Modifier +2"


def test_expertise_and_armour_are_mentioned():
    character = hero(skills={"Ride": {"expertise": "Goats"}}, armour=[{"check_penalty": -2}])
    text = last(rolls.roll_skill(character, Skill.RIDE, RealDice(1))).text
    assert "Expertise: Goats." in text
    assert "check penalty is 2" in text


@pytest.mark.parametrize(
    ("written", "faces"),
    [("20", 1), ("19–20", 2), ("18 - 20", 3), ("17+", 4), ("0-99", 20), ("", 0), ("often", 0)],
)
def test_the_odds_of_the_crit_range_match_every_roll(written, faces):
    character, attack = hero(), Attack(crit_range=written)
    rolled = [rolls.roll_skill(character, Skill.MELEE, RealDice(n), attack) for n in range(1, 21)]
    assert ["crit range" in last(each).text for each in rolled] == [
        n > 20 - faces for n in range(1, 21)
    ]
    assert odds.in_crit_range(written) == Fraction(faces, 20)


def test_the_odds_of_the_bare_d20_match_every_face():
    for wanted in range(-1, 23):
        assert odds.at_least(wanted) == Fraction(sum(n >= wanted for n in range(1, 21)), 20)


def test_damage_is_rolled_as_it_is_written():
    assert last(rolls.roll_attack_damage(hero(), AXE, RealDice(2, 5))).verdict == "8 damage"
    assert (
        last(rolls.roll_attack_damage(hero(), AXE, RealDice(2, 5), critical=True)).verdict
        == "24 damage"
    )
    assert (
        last(rolls.roll_attack_damage(hero(), Attack(damage="D4−2"), RealDice(1))).verdict
        == "0 damage"
    )


@pytest.mark.parametrize(("rank", "needed"), [(0, 10), (1, 10), (3, 30)])
def test_failures_earn_the_next_rank(rank, needed):
    close = growth.record_failure(
        hero(skills={"Ride": {"granted": rank, "failures": needed - 2}}), Skill.RIDE
    )
    with pytest.raises(HerofolioError, match=f"only {needed - 1} of {needed} failures"):
        growth.improve(close, Skill.RIDE, Role.WARRIOR)
    earned = growth.record_failure(close, Skill.RIDE)
    assert last(earned).verdict == "A new rank is earned"
    improved = growth.improve(earned, Skill.RIDE, Role.WARRIOR)
    values = RULES.evaluate(improved)
    assert (values["rank:Ride"], values["level:warrior"]) == (rank + 1, 1)
    assert improved.skills[Skill.RIDE].failures == 0
    assert last(improved).text == "Warrior. Reaches level 1."


def test_vitality_pays_for_actions_takes_damage_and_comes_back_with_rest():
    tired = pools.hurt(pools.pay(hero(), 2), 3)
    assert vitality(tired) == Health(7, 12)
    assert vitality(pools.heal(pools.hurt(tired, 50), 1)) == Health(1, 12)
    assert vitality(pools.heal(tired, 50)) == vitality(pools.rest(tired)) == Health(12, 12)


def test_a_new_turn_restores_action_points_and_nothing_else():
    spent = {"action_points_spent": 3, "additional_action_points_spent": 1, "vitality_spent": 2}
    assert pools.new_turn(hero(play=spent)) == hero(play={"vitality_spent": 2})


def test_a_spell_takes_a_slot_of_its_level_until_rest():
    slots = [{"level": 1, "slots": 1}, {"level": 2, "slots": 1}, {"level": 1, "slots": 1}]
    spent = casting.cast(casting.cast(hero(spell_slots=slots), DART), DART)
    assert [casting.slots_left(spent, level) for level in (1, 2)] == [0, 1]
    with pytest.raises(HerofolioError, match="no slot of level 1"):
        casting.cast(spent, DART)
    assert last(casting.cast(spent, Spell(level=0))).text == "Cast with no slot."
    assert casting.slots_left(pools.rest(spent), 1) == 2


def test_the_highest_initiative_goes_first():
    assert COMBAT.number(hero(), RULES.evaluate(hero())) == 4
    assert COMBAT.order([Contender(score, 0, True) for score in (1, 4, 2)], None) == [1, 2, 0]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: rolls.roll_skill(hero(), Skill.RIDE, RealDice(0)), "never 0"),
        (lambda: rolls.roll_attack_damage(hero(), Attack(damage="lots"), RealDice()), "as dice"),
        (
            lambda: rolls.roll_attack_damage(
                hero(), Attack(damage="d6"), RealDice(), critical=True
            ),
            "×2",
        ),
        (lambda: pools.pay(hero(), 13), "you have 12 left"),
        (lambda: pools.heal(hero(), -1), "0 or more"),
        (lambda: casting.set_slots_used(hero(), 1, 1), "only 0 slots"),
        (
            lambda: growth.improve(
                hero(skills={"Ride": {"failures": 10}}), Skill.RIDE, Role.MAGIC_USER
            ),
            "isn't a Skill of",
        ),
    ],
)
def test_nonsense_gets_a_message(action, message):
    with pytest.raises(HerofolioError, match=message):
        action()
