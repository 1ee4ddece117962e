"""Every rule of play in Adventurers!, with the dice fixed in advance."""

from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.documents import edits
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.play import odds, pools, resting, rewards, rolling
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.dice import Difficulty, RollMode
from herofolio_rules.games.adventurers.play.fight_rolls import attack_rolls, defense_rolls
from herofolio_rules.games.adventurers.play.power_rolls import power_rolls, resisting_rolls
from herofolio_rules.games.adventurers.play.preparing import (
    RollSetup,
    chance,
    chances_by_difficulty,
    prepare,
)
from herofolio_rules.games.adventurers.play.skill_rolls import (
    follower_rolls,
    skill_rolls,
    stat_rolls,
)
from herofolio_rules.games.adventurers.play_state import PreparedRoll, RollKind
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import DiceWanted, RealDice
from support.characters import example, make, veteran

SWORD = {"name": "Sword", "group": "Blades", "modifier": 1}
BOW = {"name": "Bow", "stat": "agility", "range": 30, "ammo": 2}
MAIL = {"name": "Mail", "group": "medium", "armor_roll": "4/6"}


def hero(*skills, **keys):
    """Endurance 6, Heroism 2, Defense 1, Sleep 3. A Skill is "Name:focus", with + if Advanced."""
    rows = [
        {"name": name, "focus": focus, "advanced": skill.endswith("+")}
        for skill in skills
        for name, _, focus in [skill.rstrip("+").partition(":")]
    ]
    keys = {"stats": {"strength": 2, "agility": 1, "mind": 3}, "weapons": [SWORD, BOW], **keys}
    return make("adventurers", **{"skills": rows, **keys})


def every_roll(who):
    listers = (stat_rolls, skill_rolls, attack_rolls, defense_rolls, power_rolls, resisting_rolls)
    return [each for lister in listers for each in lister(who, evaluate(who))]


def rollable(who, title):
    return next(each for each in every_roll(who) if each.title == title)


def switching(what, labels, **settings):
    """The setup after the player has pressed the chips with these labels, where there are any."""
    keys = frozenset(each.key for each in what.circumstances if each.label in labels)
    return RollSetup(switched=keys, **settings)


def roll(who, title, faces, *chips, **settings):
    """The hero's dice and then the foe's, all of which must be used."""
    dice, what = RealDice(*map(int, faces.replace(" ", ""))), rollable(who, title)
    after = rolling.roll(who, dice, what, switching(what, chips, **settings))
    assert not dice.fixed
    return after


def check(who, title, *chips, **settings):
    what = rollable(who, title)
    return prepare(what, switching(what, chips, **settings))


def verdict(who):
    return who.play.log[-1].verdict


def endurance(who):
    return pools.endurance(who, evaluate(who))


def heroism(who):
    return pools.heroism(who, evaluate(who))


@pytest.mark.parametrize(
    ("faces", "settings", "expected"),
    [
        ("23", {}, "Success"),
        ("22", {}, "Failure"),
        ("12", {"difficulty": Difficulty.EASY}, "Success"),
        ("34", {"difficulty": Difficulty.DIFFICULT}, "Success"),
        ("24", {"difficulty": Difficulty.DIFFICULT}, "Failure"),
        ("45", {"difficulty": Difficulty.VERY_DIFFICULT}, "Success"),
        ("44", {"difficulty": Difficulty.VERY_DIFFICULT}, "Failure"),
        ("213", {"advantage": True}, "Success"),
        ("262", {"disadvantage": True}, "Failure"),
        ("23", {"advantage": True, "disadvantage": True}, "Success"),
        ("11", {"modifier": 20}, "Critical failure"),
        ("66", {"modifier": -20}, "Critical success"),
        ("34 33", {"opposed": True}, "Success"),
        ("33 33", {"opposed": True}, "A tie"),
        ("33 34", {"opposed": True}, "Failure"),
        ("66 55", {"opposed": True, "foe": 9}, "Critical success"),
        ("55 66", {"opposed": True, "foe": -9}, "Failure"),
        ("34 613", {"opposed": True, "foe_mode": RollMode.ADVANTAGE}, "Failure"),
    ],
)
def test_a_roll_of_strength_2(faces, settings, expected):
    assert verdict(roll(hero(), "Strength", faces, **settings)) == expected


def test_the_log_shows_the_sum_and_the_die_that_was_dropped():
    entry = roll(hero(), "Strength", "415", advantage=True).play.log[-1]
    assert entry.text == "9 + 2 = 11, against 7."
    assert [die.mark for die in entry.shown] == [Mark.PLAIN, Mark.DROPPED, Mark.PLAIN]


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("33 34", "Miss"),
        ("33 33", "Hit for 1"),
        ("34 33", "Hit for 2"),
        ("55 33", "Hit for 3"),
        ("56 33", "Hit for 4"),
        ("66 33", "Critical hit for 5"),
        ("11 12", "Fumble"),
    ],
)
def test_attack_3_against_defense_2(faces, expected):
    assert verdict(roll(hero(), "Sword", faces)) == expected


def test_a_fumbled_attack_loses_the_next_unless_heroism_rerolls_it():
    fumbled = roll(hero(), "Sword", "11 33")
    assert COMBAT.states(fumbled, evaluate(fumbled)) == ("Loses the next Attack",)
    again = rolling.reroll(fumbled, RealDice(3, 4))
    assert (verdict(again), again.play.loses_attack, heroism(again)) == ("Hit for 2", False, 1)


def test_defense_holds_on_a_tie_and_its_criticals_give_free_attacks():
    assert verdict(roll(hero(), "Defense", "34 33")) == "Defended"
    assert "earns a free melee attack" in roll(hero(), "Defense", "66 33").play.log[-1].text
    assert "gives the foe a free" in roll(hero(), "Defense", "11 33").play.log[-1].text
    assert verdict(roll(hero(), "Defense", "56 33", foe_attack=9)) == "You are hit for 2"
    assert verdict(roll(hero("Athletics+"), "Defense", "56 33", foe_attack=9)) == "Defended"


@pytest.mark.parametrize(
    ("skills", "shown", "stopped", "left"),
    [
        ((), "4", 0, 2),
        ((), "4", 1, 3),
        (("Armorcraft:Medium",), "5", 9, 6),
        # Its +1 Defense makes the margin 5, for 3 damage.
        (("Armorcraft:Medium+",), "5", 1, 5),
        (("Armorcraft:Medium+",), "5", 0, 3),
    ],
)
def test_armor_stops_what_the_player_enters(skills, shown, stopped, left):
    hit = rolling.roll_armor(roll(hero(*skills, armor=[MAIL]), "Defense", "23 55"), RealDice(4))
    assert (verdict(hit), endurance(hit)) == (shown, 6)
    taken = rolling.take_hit(hit, stopped)
    assert endurance(taken) == left
    with pytest.raises(HerofolioError):
        rolling.take_hit(taken)


@pytest.mark.parametrize(
    ("skills", "chip", "bonus"),
    [
        ((), "First of two weapons", 2),
        ((), "Second weapon", 0),
        (("Ambidexterity",), "First of two weapons", 3),
        (("Ambidexterity",), "Second weapon", 1),
        (("Ambidexterity+",), "Second weapon", 3),
        (("Stealth",), "Foe is unaware", 3),
        (("Stealth+",), "Foe is unaware", 5),
        (("Mobility:Mounts+",), "With Mounts", 4),
    ],
)
def test_what_changes_an_attack(skills, chip, bonus):
    assert check(hero(*skills), "Sword", chip).bonus == bonus


def test_advanced_skills_in_a_fight():
    assert verdict(roll(hero("Stealth+"), "Sword", "33 33", "Foe is unaware")) == "Hit for 4"
    for title in ("Sword", "Defense"):
        assert check(hero("Survival+"), title, "Against an animal").advantage
    riding = check(hero("Mobility:Mounts+", armor=[MAIL]), "Defense", "With Mounts")
    assert (riding.bonus, riding.armor_bonus) == (2, 1)


def test_weaponcraft_gives_advantage_in_one_or_both():
    def edges(who):
        return [check(who, title).advantage for title in ("Sword", "Defense", "Bow")]

    basic, advanced = hero("Weaponcraft:Blades"), hero("Weaponcraft:Blades+")
    assert edges(basic) == [True, False, False]
    assert edges(update_play(basic, guarding=True)) == [False, True, False]
    assert edges(advanced) == [True, True, False]
    assert verdict(roll(basic, "Sword", "561 33")) == "Hit for 4"
    assert verdict(roll(advanced, "Sword", "561 33")) == "Critical hit for 5"


def test_a_shot_uses_ammo_until_a_new_adventure_refills_it():
    assert check(hero(), "Bow", "Beyond range").bonus == -1
    empty = pools.set_heroism(roll(roll(hero(), "Bow", "33 33"), "Bow", "33 33"), 5)
    with pytest.raises(HerofolioError, match="no ammo"):
        roll(empty, "Bow", "33 33")
    fresh = resting.new_adventure(empty)
    assert (pools.ammo(fresh, rollable(fresh, "Bow").weapon), heroism(fresh)) == (2, 2)


def test_heroism_adds_1_until_there_is_none_and_a_definition_earns_more():
    once = rolling.boost(roll(hero(), "Strength", "12"), RealDice())
    twice = rolling.boost(once, RealDice())
    assert (verdict(once), verdict(twice), heroism(twice)) == ("Failure", "Success", 0)
    with pytest.raises(HerofolioError, match="takes 1 Heroism"):
        rolling.reroll(twice, RealDice())
    assert heroism(pools.play_definition(hero(), "Reckless")) == 3


def test_luck():
    failed = roll(hero("Luck"), "Strength", "12")
    assert verdict(rolling.reroll(failed, RealDice(1, 2, 3))) == "Success"
    failed = roll(hero("Luck+"), "Strength", "12")
    for die, left in ((5, 1), (6, 2)):
        boosted = rolling.boost(failed, RealDice(die))
        assert (verdict(boosted), heroism(boosted)) == ("Success", left)


@pytest.mark.parametrize(
    ("skill", "title", "bonus"),
    [
        ("Athletics", "Athletics", 2),
        ("Charisma", "Charisma", 3),
        ("Charisma+", "Rally or daunt", 1),
        ("Crafting", "Crafting", 3),
        ("Healing+", "Brew a potion", 1),
        ("Learning", "Learning", 3),
        ("Mobility:Mounts", "Mobility (Mounts)", 1),
        ("Perception+", "Sense danger", 1),
        ("Stealth", "Stealth", 1),
        ("Survival", "Find a meal", 5),
        ("Connections+", "Connections", 3),
    ],
)
def test_a_skill_rolls_with_advantage(skill, title, bonus):
    ready = check(hero(skill), title)
    assert (ready.bonus, ready.advantage) == (bonus, True)


def test_the_archetype_another_stat_and_what_skills_buy_with_heroism():
    assert check(hero(concept={"archetype": "Spy"}), "Mind", "Spy's knowledge").advantage
    assert check(hero("Athletics"), "Athletics", stat="agility").bonus == 1
    stated = roll(hero("Learning+"), "Agility", "12", "State a fact")
    assert (verdict(stated), heroism(stated)) == ("Success", 1)
    assert heroism(pools.craft_minor_relic(hero("Crafting+"))) == 0


def test_connections_get_harder_until_the_next_session():
    twice = roll(roll(hero("Connections"), "Connections", "33"), "Connections", "33")
    assert check(twice, "Connections").bonus == -1
    assert check(resting.new_session(twice), "Connections").bonus == 3


@pytest.mark.parametrize(
    ("skills", "title", "faces", "left"),
    [
        ((), "Heal", "12", 1),
        ((), "Heal", "22", 2),
        ((), "Heal", "66", 3),
        (("Healing",), "Heal", "221", 3),
        (("Healing",), "Heal", "661", 4),
        (("Power:Healing",), "Healing Power", "33", 4),
        (("Power:Healing",), "Healing Power", "23", 1),
    ],
)
def test_healing_oneself(skills, title, faces, left):
    assert endurance(roll(pools.hurt(hero(*skills), 5), title, faces, "Healing myself")) == left


def test_knocked_out_healed_three_times_a_day_and_asleep():
    who = pools.hurt(hero(), 9)
    assert (verdict(who), endurance(who)) == ("Knocked out", 0)
    for _ in range(3):
        who = roll(who, "Heal", "12", "Healing myself")
    with pytest.raises(HerofolioError, match="no healing attempts"):
        roll(who, "Heal", "66", "Healing myself")
    who = resting.sleep(who)
    assert endurance(roll(who, "Heal", "33", "Healing myself")) == 4
    assert endurance(resting.sleep(resting.sleep(who))) == 6


@pytest.mark.parametrize(
    ("sphere", "chips", "settings", "bonus"),
    [
        ("Protection", (), {"bursts": 2}, -1),
        ("Protection", ("For a day",), {}, 1),
        ("Protection", ("For a week",), {}, -1),
        ("Protection", ("Permanent",), {}, -3),
        ("Empower", ("Twice as strong",), {}, 1),
        ("Summoning", ("A strong creature",), {}, 1),
        ("Summoning", ("A mighty creature",), {}, -1),
        ("Damage", ("Beyond range",), {"extra_damage": 1}, -1),
    ],
)
def test_what_changes_a_power(sphere, chips, settings, bonus):
    assert check(hero(f"Power:{sphere}"), f"{sphere} Power", *chips, **settings).bonus == bonus


def test_powers_against_a_foe():
    mage = hero("Power:Damage", "Power:Illusion", "Power:Mind Control", "Power:Protection")
    assert verdict(roll(mage, "Damage Power", "45 33", extra_damage=1)) == "Hit for 3"
    assert [check(mage, f"{name} Power").foe for name in ("Illusion", "Mind Control")] == [0, 2]
    protected = check(mage, "Protected Defense")
    assert (protected.bonus, protected.armor_roll) == (3, "4/6")
    assert check(edits.put(mage, "weapons.0.group", "Power"), "Damage Power").bonus == 4
    assert check(edits.put(mage, "skills.0.limitation", "By night"), "Damage Power").advantage
    assert check(hero(race="elf"), "Resist a Power").bonus == 5


@pytest.mark.parametrize(("grade", "lost"), [("", [2, 1, 1, 0]), ("+", [2, 0, 0, 0])])
def test_strain(grade, lost):
    mage = hero(f"Power:Empower{grade}")
    assert [6 - endurance(roll(mage, "Empower Power", f"1{die}")) for die in "1234"] == lost


def test_strain_follows_the_last_roll_and_a_focus_item_absorbs_it():
    out = roll(pools.hurt(hero("Power:Empower"), 5), "Empower Power", "11")
    assert endurance(out) == 0
    assert endurance(rolling.absorb_strain(out)) == 1
    assert endurance(rolling.reroll(out, RealDice(5, 5))) == 1
    strained = roll(hero("Power:Empower"), "Empower Power", "12")
    assert endurance(rolling.boost(strained, RealDice())) == 5
    assert endurance(rolling.boost(pools.heal(strained, 1), RealDice())) == 6


def test_a_permanent_power_costs_heroism_for_good():
    cast = rolling.make_permanent(roll(hero("Power:Empower"), "Empower Power", "55", "Permanent"))
    assert heroism(resting.new_adventure(cast)) == evaluate(cast)["heroism"] == 1
    assert cast.play.journal[-1].text == "Gave up 1 Heroism for a permanent Empower Power"


def test_a_follower_is_hurt_sleeps_and_has_no_heroism():
    who = example("adventurers")
    goat = evaluate(who).details.minions[0]
    who = resting.sleep(resting.new_adventure(pools.set_follower_endurance(who, goat, 1)))
    assert pools.follower_endurance(who, evaluate(who), goat) == 4
    who = rolling.roll(who, RealDice(1, 3), next(follower_rolls(who, evaluate(who))))
    with pytest.raises(HerofolioError, match="hero's own"):
        rolling.boost(who, RealDice())


def test_coins_and_exp_go_in_the_budgets_and_the_journal():
    who = rewards.spend_coins(rewards.earn_coins(rewards.earn_exp(hero(), 3, "the mill"), 5), 1)
    assert [evaluate(who).budgets[key].left for key in ("exp", "coins")] == [3, 34]
    lines = ["Earned 3 Exp: the mill", "Earned 5 Coins", "Spent 1 Coin"]
    assert [entry.text for entry in who.play.journal] == lines


def test_a_tie_in_initiative_goes_to_opposed_agility():
    faces = iter([3, 3, 4, 4])
    fighters = [Contender(2, 1, True), Contender(2, 4, False), Contender(3, 0, False)]
    assert COMBAT.order(fighters, lambda sides: next(faces)) == [2, 1, 0]


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: pools.hurt(hero(), -1),
        lambda: pools.heal(hero(), -1),
        lambda: pools.set_heroism(hero(), -1),
        lambda: roll(hero(), "Mind", "17"),
        lambda: roll(hero("Power:Damage"), "Damage Power", "11 11", extra_damage=-1),
        lambda: roll(hero("Power:Damage"), "Damage Power", "11 11", bursts=-1),
        lambda: rolling.boost(hero(), RealDice()),
        lambda: rolling.boost(update_play(hero(), last_roll={"dice": [9]}), RealDice()),
        lambda: rolling.absorb_strain(roll(hero(), "Mind", "11")),
        lambda: rolling.make_permanent(roll(hero(), "Mind", "66")),
        lambda: rolling.roll_armor(roll(hero(), "Defense", "12 55"), RealDice(1)),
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


@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_odds_against_brute_force(edge):
    keys, ours = {"advantage": edge > 0, "disadvantage": edge < 0}, naturals(edge)
    for bonus in range(-8, 9):
        wins = sum(n == 12 or (n > 2 and n + bonus >= 7) for n in ours)
        assert odds.chance_of_success(PreparedRoll(bonus=bonus, **keys)) == Fraction(
            wins, len(ours)
        )

    def rank(natural, bonus, critical=12):
        return natural + bonus + (100 if natural >= critical else -100 if natural == 2 else 0)

    for bonus, critical, foe_edge in product((-3, 2, 9), (11, 12), (-1, 0, 1)):
        pairs = [(rank(a, bonus, critical), rank(b, 2)) for a in ours for b in naturals(foe_edge)]
        keys |= {"bonus": bonus, "critical_from": critical, "foe": 2, "foe_edge": foe_edge}
        hits, holds = sum(a > b for a, b in pairs), sum(a >= b for a, b in pairs)
        assert odds.chance_of_success(PreparedRoll(kind=RollKind.ATTACK, **keys)) == Fraction(
            hits, len(pairs)
        )
        assert odds.chance_of_success(PreparedRoll(kind=RollKind.DEFENSE, **keys)) == Fraction(
            holds, len(pairs)
        )


def test_odds_worked_by_hand():
    chances = chances_by_difficulty(rollable(hero(), "Strength"), RollSetup())
    assert [36 * each for each in chances.values()] == [35, 30, 21, 10]
    risks = odds.risks(check(hero("Power:Empower"), "Empower Power"))
    assert (36 * risks.critical, 36 * risks.fumble, 36 * risks.strain) == (1, 1, 6)


def test_the_chance_of_a_reroll_is_against_the_dice_that_the_foe_has_rolled():
    missed = roll(hero(), "Sword", "12 45")
    # A natural 9 or more beats the foe's 11.
    assert rolling.reroll_chance(rolling.last_outcome(missed), evaluate(missed)) == Fraction(10, 36)


def test_every_roll_of_a_veteran_has_a_key_of_its_own_and_a_chance():
    every = every_roll(veteran("adventurers"))
    assert len({each.key for each in every}) == len(every) > 25
    assert all(0 < chance(each) < 1 for each in every)
