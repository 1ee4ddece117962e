from fractions import Fraction

import pytest

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs import RULES
from herofolio_rules.games.arrgs.book import Ability, Role, Skill
from herofolio_rules.games.arrgs.model import Spell
from herofolio_rules.games.arrgs.play import casting, checks, growth, odds, pools
from herofolio_rules.games.arrgs.play.attacks import ATTACK
from herofolio_rules.games.arrgs.play.combat import COMBAT
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.fighters import Health
from support.characters import make

AXE = {"name": "Axe", "damage": "2d6 + 1", "crit_range": "19–20", "crit_damage": "×3"}
DART = Spell(name="Dart", level=1)


def hero(**keys):
    """Vitality 5 + 3 + 4, and small: Strength checks +2, Agility checks +5."""
    race = {"vitality": 5, "size": "small", "size_modifier": 1}
    return make("arrgs", abilities={"strength": 3, "agility": 4}, race=race, **keys)


def last(character):
    return character.play.log[-1]


def vitality(character):
    return COMBAT.health(character, RULES.evaluate(character))


def fighter(character):
    return COMBAT.fighter(character, RULES.evaluate)


def swing(attack, d20, target=None, answers=None, **keys):
    attacker = fighter(hero(attacks=[attack], **keys))
    setup = Setup(attacker, target or COMBAT.stand_in(), using="attack:0", answers=answers or {})
    return ATTACK.resolve(setup, RealDice(d20))


def take(outcome, label, *faces):
    (follow_up,) = [each for each in outcome.follow_ups if each.label == label]
    return follow_up.resolve(RealDice(*faces))


def test_the_d20_has_rank_and_modifier_beside_it_and_no_total():
    rolled = checks.roll_skill(hero(skills={"Ride": {"granted": 2}}), Skill.RIDE, RealDice(11))
    assert (last(rolled).dice, last(rolled).verdict) == ((11,), "Rank 2 · Agility\u00a0+5")
    assert last(rolled).text == "The d20 shows 11."
    assert last(checks.roll_ability(hero(), Ability.STRENGTH, RealDice(4))).verdict == "Modifier +2"


def test_expertise_and_armour_are_mentioned():
    character = hero(skills={"Ride": {"expertise": "Goats"}}, armour=[{"check_penalty": -2}])
    text = last(checks.roll_skill(character, Skill.RIDE, RealDice(1))).text
    assert "Expertise: Goats." in text
    assert "check penalty is 2" in text


@pytest.mark.parametrize(
    ("written", "faces"),
    [("20", 1), ("19–20", 2), ("18 - 20", 3), ("17+", 4), ("0-99", 20), ("", 0), ("often", 0)],
)
def test_the_odds_of_the_crit_range_match_every_roll(written, faces):
    rolled = [swing({"crit_range": written}, face).lines[0].text for face in range(1, 21)]
    assert ["crit range" in text for text in rolled] == [n > 20 - faces for n in range(1, 21)]
    assert odds.in_crit_range(written) == Fraction(faces, 20)


def test_the_odds_of_the_bare_d20_match_every_face():
    for wanted in range(-1, 23):
        assert odds.at_least(wanted) == Fraction(sum(n >= wanted for n in range(1, 21)), 20)


@pytest.mark.parametrize(
    ("attack", "d20", "faces", "resistance", "damage"),
    [
        (AXE, 10, (2, 5), 0, 8),
        (AXE, 10, (2, 5), 3, 5),
        (AXE, 10, (1, 1), 9, 0),
        (AXE, 19, (2, 5), 3, 21),
        ({"damage": "D4−2"}, 10, (1,), 0, 0),
        ({"damage": "1d6 + -1"}, 10, (4,), 0, 3),
    ],
)
def test_a_hit_does_its_damage_less_damage_resistance(attack, d20, faces, resistance, damage):
    waiting = swing(attack, d20, COMBAT.stand_in(damage_resistance=resistance))
    assert waiting.unfinished
    assert take(waiting, "It hits", *faces).verdict == f"{damage} damage"


def test_only_the_armour_that_is_worn_protects_a_character():
    armour = [{"damage_resistance": 2}, {"damage_resistance": 5, "stowed": True}]
    ogre = COMBAT.stand_in(damage_dice=2, damage_sides=8, damage_bonus=-1)
    waiting = ATTACK.resolve(Setup(ogre, fighter(hero(armour=armour))), RealDice(12))
    assert take(waiting, "It hits", 3, 8).after.target.health == Health(4, 12)


@pytest.mark.parametrize(
    ("attack", "reason"),
    [({"damage": "lots"}, "lots"), ({"damage": "d6", "crit_range": "20"}, "×2")],
)
def test_damage_that_cannot_be_rolled_says_why_and_is_typed(attack, reason):
    foe = COMBAT.stand_in(damage_resistance=1)
    hit = take(swing(attack, 20, foe, {"typed_damage": 6}), "It hits")
    assert reason in hit.lines[1].text
    assert ([asked.key for asked in hit.asks], hit.verdict) == (["typed_damage"], "5 damage")


def test_a_miss_is_paid_for_and_counts_as_a_failure_in_its_weaponry():
    bow = {"range_increment": "60 ft", "action_points": 2, "vitality_cost": 1}
    after = take(swing(bow, 3), "It misses").after.actor
    assert (after.health, after.character.play.action_points_spent) == (Health(11, 12), 2)
    assert [after.character.skills[each].failures for each in (Skill.MELEE, Skill.MISSILE)] == [
        0,
        1,
    ]
    assert "takes 2 Action Points, with 1 left" in ATTACK.obstacle(Setup(after, COMBAT.stand_in()))


def test_a_swift_action_is_paid_with_additional_action_points():
    play = swing({"action_points": 4, "swift": True}, 3).after.actor.character.play
    assert (play.action_points_spent, play.additional_action_points_spent) == (0, 4)


def test_a_spell_that_does_damage_is_an_attack_that_takes_a_slot_and_its_costs():
    spells = [{"name": "Light"}, {"name": "Dart", "damage": "1d4", "vitality_cost": 2}]
    mage = fighter(hero(spells=spells, spell_slots=[{"level": 1, "slots": 1}]))
    setup = Setup(mage, COMBAT.stand_in(damage_resistance=1), using="spell:1")
    assert [means.label for means in ATTACK.means(setup)] == ["Dart"]
    hit = take(ATTACK.resolve(setup, RealDice()), "It hits", 4)
    assert (hit.verdict, hit.after.actor.health) == ("3 damage", Health(10, 12))
    assert not casting.CAST.offered(hit.after.actor)


def test_a_check_from_an_encounter_can_be_counted_as_failed():
    setup = Setup(fighter(hero()), fighter(hero()), on_self=True, using="Ride")
    rolled = checks.CHECK.resolve(setup, RealDice(2))
    assert rolled.after.actor.character.skills[Skill.RIDE].failures == 0
    assert take(rolled, "It failed").after.actor.character.skills[Skill.RIDE].failures == 1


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
    with pytest.raises(HerofolioError, match="No slot of level 1"):
        casting.cast(spent, DART)
    assert last(casting.cast(spent, Spell(level=0))).text == "Cast with no slot."
    assert casting.slots_left(pools.rest(spent), 1) == 2


def test_the_highest_initiative_goes_first():
    assert COMBAT.number(hero(), RULES.evaluate(hero())) == 4
    assert COMBAT.order([Contender(score, 0, True) for score in (1, 4, 2)], None) == [1, 2, 0]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: checks.roll_skill(hero(), Skill.RIDE, RealDice(0)), "never 0"),
        (lambda: swing({"vitality_cost": 13}, 1), "takes 13 Vitality, with 12 left"),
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
