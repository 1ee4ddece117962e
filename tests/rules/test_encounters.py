"""Encounters, with the dice fixed in advance."""

import random

import pytest

from herofolio_desktop import storage
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.documents.kinds import read_any
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.encounter import harm, roster, turns
from herofolio_rules.play.encounter.scene import Scene
from support.games import GAMES, RULES

# Awareness 2 and Health 4.
ZIMI = AriumCharacter(id="z", name="Zimi", attributes=dict(mind=2, body=2, spirit=2, heart=2))


def dice(*faces):
    """Asking for more than these is an error."""
    return RealDice(*faces)


def stage(game, *opponents, party=()):
    """Each opponent is a name and a number, and has 3 health."""
    combat = GAMES[game].combat()
    scene = Scene(RULES[game](), combat, Encounter(game=game), {})
    for name, number in opponents:
        scene = roster.add_quick(scene, name, 3, number, 1, dice())
    return roster.add_characters(scene, party, Side.PARTY, dice())


def example(game):
    return edits.revised(storage.load(GAMES[game].example, GAMES), id="x", name="Hero")


def names(scene):
    return [each.name for each in scene.standings]


def acting(scene):
    return (scene.encounter.round, names(scene)[scene.encounter.acting])


def remove(scene, *indices):
    return roster.remove(scene, indices, dice())


def three():
    return turns.start(stage("arrgs", ("A", 3), ("B", 2), ("C", 1)), dice())


def test_arium_goes_by_hits_and_the_party_wins_a_tie():
    scene = stage("arium", ("Wolf", 1), ("Bear", 3), party=[ZIMI])
    scene = turns.start(scene, dice(6, 5, 5, 1, 5, 2))
    assert names(scene) == ["Bear", "Zimi", "Wolf"]
    assert [each.score for each in scene.encounter.combatants] == [2, 1, 1]


def test_hits_from_real_dice_are_kept_and_not_rolled_again():
    scene = turns.set_score(stage("arium", ("Wolf", 1), party=[ZIMI]), 1, 2, dice())
    scene = turns.start(scene, dice(6))
    assert names(scene) == ["Zimi", "Wolf"]
    assert (scene.sources["z"].play.round, scene.sources["z"].play.initiative) == (1, 2)


def test_adventurers_settles_ties_by_opposed_rolls_until_they_part():
    scene = stage("adventurers", ("Slow", 0), ("A", 2), ("B", 2))
    assert names(turns.start(scene, dice(3, 4, 2, 5, 1, 1, 1, 2))) == ["B", "A", "Slow"]


def test_arkanthia_takes_the_lowest_first():
    assert names(turns.start(stage("arkanthia", ("A", 12), ("B", 8)), dice())) == ["B", "A"]


@pytest.mark.parametrize(("first", "order"), [("party", "HAB"), ("opponents", "ABH")])
def test_ars_memoria_goes_side_by_side(first, order):
    scene = stage("ars-memoria", ("A", 0), ("B", 9), party=[example("ars-memoria")])
    assert "".join(n[0] for n in names(turns.start(scene.revised(first=first), dice()))) == order


def test_turns_go_round_and_pass_over_a_fallen_opponent():
    scene, seen = harm.hurt(three(), [1], 9), []
    for _ in range(3):
        seen.append(acting(scene := turns.next_turn(scene, dice())))
    assert seen == [(1, "C"), (2, "A"), (2, "C")]
    assert scene.standings[1].health.now == 0
    assert turns.next_turn(harm.hurt(scene, [0, 2], 3), dice()).encounter.round == 3


def test_the_turn_stays_with_its_owner_as_others_come_go_and_move():
    scene = roster.add_quick(turns.next_turn(three(), dice()), "Late", 3, 9, 1, dice())
    assert (names(scene), acting(scene)) == (["Late", "A", "B", "C"], (1, "B"))
    scene = turns.move(remove(scene, 1), 1, -1)
    assert (names(scene), acting(scene)) == (["B", "Late", "C"], (1, "B"))
    assert acting(remove(scene, 0)) == (1, "Late")
    assert acting(remove(turns.give_turn(scene, 2, dice()), 2)) == (2, "B")
    assert not remove(scene, 0, 1, 2).encounter.fighting


def test_a_condition_lasts_for_its_bearers_turns():
    scene = harm.give(harm.give(three(), [1], "Dazed", 2), [1, 2], " prone ")
    had = []
    for _ in range(5):
        scene = turns.next_turn(scene, dice())
        had.append(scene.standings[1].afflictions[0])
    assert had == ["Dazed (2 turns)", *["Dazed (1 turn)"] * 3, "prone"]
    assert harm.take_off(scene, [1], "Prone").standings[1].afflictions == []


def test_several_of_one_name_are_numbered():
    scene = roster.add_another(harm.hurt(stage("arium", ("Wolf", 1)), [0], 1), 0, dice())
    scene = roster.add_quick(scene, "Wolf", 3, 1, 2, dice())
    assert names(scene) == ["Wolf 1", "Wolf 2", "Wolf 3", "Wolf 4"]
    assert [each.health.now for each in scene.standings] == [2, 3, 3, 3]


@pytest.mark.parametrize("game", GAMES)
def test_a_characters_wounds_are_its_own_in_every_game(game):
    scene = stage(game, party=[hero := example(game)])
    full = scene.standings[0].health.most
    after = harm.heal(harm.hurt(scene, [0], 2), [0], 1)
    assert after.standings[0].health.now == full - 1
    assert after.sources["x"].play != hero.play
    assert after.encounter.combatants == scene.encounter.combatants
    assert read_any(files.to_bytes(after.encounter), RULES) == after.encounter


def test_an_arium_character_counts_rounds_while_down_and_recovers_after_the_fight():
    scene = harm.hurt(turns.start(stage("arium", party=[ZIMI]), dice(1, 1)), [0], 5)
    assert scene.standings[0].summary == "Zimi is at −1 of 4, unconscious."
    scene = turns.next_turn(scene, dice())
    assert (scene.sources["z"].play.round, scene.sources["z"].play.rounds_down) == (2, 1)
    scene = turns.end(scene, dice(5))
    assert scene.encounter.play.log[-1].text == "Zimi is at 2 of 4."
    assert (scene.encounter.round, scene.sources["z"].play.round) == (0, 0)


DYING = edits.revised(ZIMI, play={"damage": 4, "death_rule": True})


@pytest.mark.parametrize("seed", range(30))
def test_taking_out_whoever_is_acting_gives_what_next_turn_gives(seed):
    chance = random.Random(seed)
    scene = stage("arium", ("A", 0), ("B", 0), ("C", 0), party=[DYING])
    scene = turns.move(turns.start(scene, dice(1, 1)), 0, chance.randrange(4))
    foes = [index for index, each in enumerate(scene.standings) if not each.in_party]
    leaving = chance.choice(foes)
    fallen = [index for index in foes if index != leaving and chance.random() < 0.5]
    scene = harm.give(harm.hurt(scene, fallen, 3), fallen, "Burning", 1)
    scene = turns.give_turn(scene, leaving, dice())

    left = remove(scene, leaving)
    passed = turns.next_turn(harm.hurt(scene, [leaving], 3), dice())
    assert acting(left) == acting(passed)
    assert left.sources == passed.sources
    assert left.standings[left.encounter.acting].name not in [names(scene)[i] for i in fallen]
    told = [entry.text for entry in passed.encounter.play.log if "damage" not in entry.text]
    assert [entry.text for entry in left.encounter.play.log if "damage" not in entry.text] == told


def test_a_test_against_death_that_is_skipped_is_rolled_and_logged_and_the_dead_get_no_turn():
    scene = turns.start(stage("arium", ("Rat", 0), party=[DYING]), dice(1, 1))
    assert acting(scene) == (1, "Rat")
    scene = turns.next_turn(scene, dice())
    assert (acting(scene), scene.standings[0].states[-1]) == (
        (2, "Zimi"),
        "Must Test against death",
    )
    # Stamina 2 against Target 1, with Advantage in the first round: a 3 is no Hit.
    scene = turns.next_turn(turns.next_turn(scene, dice()), dice(3, 3))
    assert (acting(scene), scene.standings[0].states) == ((3, "Rat"), ("Dead",))
    told = scene.encounter.play.log[-2]
    assert (told.title, told.verdict) == ("Against death, Zimi", "Dead")


def test_death_in_the_fifth_round_is_in_the_log():
    dying = edits.revised(DYING, play=edits.revised(DYING.play, rounds_down=4, rounds_survived=4))
    scene = turns.start(stage("arium", ("Rat", 0), party=[dying]), dice(1, 1))
    told = turns.next_turn(scene, dice()).encounter.play.log[-1]
    assert (told.title, told.verdict) == ("Death, Zimi", "Dead")


def test_a_character_who_has_left_the_library_keeps_a_place():
    there = stage("arium", party=[ZIMI])
    gone = turns.start(Scene(there.rules, there.combat, there.encounter, {}), dice())
    assert (names(gone), gone.standings[0].states) == (["Zimi"], ("Not in your library",))
    with pytest.raises(HerofolioError, match="Zimi isn't in your library"):
        harm.hurt(gone, [0], 1)


@pytest.mark.parametrize(
    ("nonsense", "message"),
    [
        (lambda: turns.start(stage("arium"), dice()), "Add somebody"),
        (lambda: turns.next_turn(stage("arium", ("A", 1)), dice()), "hasn't begun"),
        (lambda: harm.hurt(three(), [0], -2), "1 or more"),
        (lambda: harm.give(three(), [0], " "), "Name the condition"),
        (lambda: roster.add_quick(three(), "Rat", 0, 1, 1, dice()), "at least 1 Vitality"),
        (lambda: roster.add_quick(stage("arrgs", ("A", 1)), "B", 1, 1, 100, dice()), "at most 100"),
    ],
)
def test_nonsense_gets_a_message(nonsense, message):
    with pytest.raises(HerofolioError, match=message):
        nonsense()
