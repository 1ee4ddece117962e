"""Arium's actions, between characters, Fodder and typed numbers, with the dice fixed in advance."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium import RULES
from herofolio_rules.games.arium.fodder import FODDER
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.play import health, tokens
from herofolio_rules.games.arium.play.combat import COMBAT
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.encounter import acting, harm, roster, turns
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.performing import perform
from support.characters import all_threes

# Every attribute is 3, so Health is 6 and Resistance 2. In normal mode there are 2 tokens.
ANN = all_threes(id="ann", name="Ann", boons=[{"name": "Lucky", "effects": ["++"]}])
BRAM = edits.revised(ANN, id="bram", name="Bram")
# Offense 4, the other attributes 2, Health 3 and Resistance 2.
WOLF = Fodder(id="wolf", name="Wolf")
# Offense 3, the other attributes 1, and a Follower, a Listener and a Coward.
RAT = Fodder(id="rat", name="Rat", threat="weak")
OGRE = Fodder(id="ogre", name="Ogre", threat="deadly")
LUCKY = {"boons.0": True}


class Table:
    def __init__(self, *everyone):
        scene = Scene(RULES, COMBAT, Encounter(game="arium"), {})
        for one in everyone:
            if isinstance(one, Fodder):
                scene = roster.add_opponents(scene, FODDER, one, 1, RealDice())
            else:
                scene = roster.add_characters(scene, [one], Side.PARTY, RealDice())
        self.scene = scene

    def place(self, name):
        return [each.name for each in self.scene.standings].index(name)

    def __getitem__(self, name):
        return self.scene.standings[self.place(name)]

    def setup(self, actor, target=None, using="", answers=None):
        setup = acting.setup(self.scene, self.place(actor), self.place(target or actor))
        return replace(setup, using=using, answers=answers or {})

    def do(self, actor, label, target=None, faces=(), using="", answers=None, then=()):
        """Do and apply an action that must use just these dice. `then` are its follow-ups."""
        setup, dice = self.setup(actor, target, using, answers), RealDice(*faces)
        performance = perform(action(label), setup, dice)
        for follow_up in then:
            performance = performance.followed_up(setup, follow_up, dice)
        assert not dice.fixed
        outcome, places = performance.outcome(setup), map(self.place, (actor, target or actor))
        self.scene = acting.applied(self.scene, action(label), *places, outcome)
        return outcome

    def tokens(self, name):
        return tokens.tokens(self[name].source)


def action(label):
    return next(each for each in COMBAT.actions if each.label == label)


def labels(things):
    return [each.label for each in things]


def hurt(hero, damage, **play):
    return health.take_damage(health.start_fight(update_play(hero, **play)), damage)


@pytest.mark.parametrize(
    ("faces", "answers", "left"),
    [
        ((5, 5, 2), {}, 2),
        ((5, 5, 6), {}, 1),
        ((5, 2, 2), {}, 3),
        ((4, 4, 4), LUCKY, 1),
        ((5, 5, 2), {"cover": 1}, 3),
        ((5, 5, 5, 6, 2), {"defends": True}, 1),
        ((5, 5, 5, 6, 6), {"defends": True}, 3),
        ((), {"bought": True}, 2),
        ((6, 2), {"bought": True, "defends": True}, 1),
    ],
)
def test_an_attack_does_half_its_hits_to_its_target(faces, answers, left):
    table = Table(ANN, WOLF)
    table.do("Ann", "Attack", "Wolf", faces, answers=answers)
    assert (table["Wolf"].health.now, table["Ann"].health.now) == (left, 6)


def test_a_miss_with_a_quality_earns_a_token_and_a_die_takes_it_back():
    table = Table(ANN, WOLF)
    table.do("Ann", "Attack", "Wolf", (4, 2, 2), answers=LUCKY)
    assert table.tokens("Ann") == 3
    add_die = ["Ann adds a die: 1 token"]
    table.do("Ann", "Attack", "Wolf", (4, 2, 2, 4), answers=LUCKY, then=add_die)
    assert (table.tokens("Ann"), table["Wolf"].health.now) == (2, 2)


def test_no_die_is_offered_that_could_not_help():
    assert not Table(ANN, OGRE).do("Ann", "Attack", "Ogre", (5, 5, 2)).follow_ups
    assert Table(ANN, OGRE).do("Ann", "Attack", "Ogre", (5, 5, 5)).follow_ups
    assert not Table(ANN, WOLF).do("Wolf", "Attack", "Ann", (2, 2, 2, 5)).follow_ups


@pytest.mark.parametrize("as_condition", [False, True])
def test_a_buff_is_ticked_for_each_test_and_earns_no_token(as_condition):
    table = Table(ANN if as_condition else update_play(ANN, buff="advantage"), WOLF)
    if as_condition:
        table.scene = harm.give(table.scene, [0], "advantage")
    assert "Buff · Advantage" in labels(action("Attack").choices(table.setup("Ann", "Wolf")))
    assert table.do("Ann", "Attack", "Wolf", (4, 4, 2)).verdict == "A miss"
    ticked = {"advantage": True}
    assert table.do("Ann", "Attack", "Wolf", (4, 4, 2), answers=ticked).verdict == "1 damage"
    table.do("Ann", "Attack", "Wolf", (2, 2, 2), answers=ticked)
    assert table.tokens("Ann") == 2


def test_declared_defense_is_rolled_for_each_attack_until_the_defenders_next_turn():
    table = Table(ANN, BRAM, WOLF)
    table.scene = turns.start(table.scene, RealDice(6, 6, 6, 6, 6, 2, 2, 2))
    table.do("Ann", "Defend", "Bram")
    assert table.scene.words_under_name(table["Ann"])[0] == "Defending Bram"
    table.scene = turns.move(turns.next_turn(table.scene, RealDice()), 2, -1)
    assert table.do("Wolf", "Attack", "Bram", (5, 5, 5, 2, 5, 5, 2)).verdict == "A miss"
    add_die = ["Ann adds a die: 1 token"]
    assert (
        table.do("Wolf", "Attack", "Bram", (5, 5, 5, 2, 5, 2, 2, 6), then=add_die).verdict
        == "A miss"
    )
    assert (table.tokens("Ann"), table.tokens("Bram")) == (1, 2)
    table.scene = turns.next_turn(table.scene, RealDice())
    assert table.do("Wolf", "Attack", "Bram", (5, 5, 5, 2)).verdict == "2 damage"
    assert table["Ann"].source.play.defending is None


def test_defending_oneself_in_vain_with_a_quality_earns_a_token():
    table = Table(ANN, WOLF)
    table.do("Ann", "Defend")
    table.do("Wolf", "Attack", "Ann", (5, 5, 5, 5, 4, 4, 2), answers={"Defense:boons.0": True})
    assert (table["Ann"].health.now, table.tokens("Ann")) == (4, 3)


def test_two_tokens_switch_whom_you_defend():
    table = Table(health.start_fight(ANN), BRAM, WOLF)
    table.do("Ann", "Defend")
    table.do("Ann", "Defend", "Bram")
    assert table.tokens("Ann") == 0
    assert table.do("Wolf", "Attack", "Ann", (5, 5, 2, 2)).verdict == "1 damage"
    assert table.do("Wolf", "Attack", "Bram", (5, 5, 2, 2, 5, 2, 2)).verdict == "A miss"
    with pytest.raises(HerofolioError, match="to switch takes 2 tokens"):
        table.do("Ann", "Defend")


def test_an_assistant_adds_a_die_once_and_several_each_need_two():
    table = Table(WOLF, RAT, OGRE, edits.revised(WOLF, id="cur", name="Cur"))
    table.do("Rat", "Assist", "Wolf")
    table.do("Wolf", "Test", using="mind", faces=[2] * 3)
    table.do("Wolf", "Test", using="mind", faces=[2] * 2)
    for helper in ("Rat", "Ogre", "Cur"):
        table.do(helper, "Assist", "Wolf")
    table.do("Wolf", "Test", using="mind", faces=[2] * 4)


@pytest.mark.parametrize(
    ("faces", "left"),
    [((5, 5, 2, 3), 3), ((6, 6, 2, 1, 3), 5), ((6, 6, 2, 6, 6), 6), ((5, 2, 2), 1)],
)
@pytest.mark.parametrize("healer", ["Ann", "Bram"])
def test_healing(healer, faces, left):
    table = Table(hurt(ANN, 5), BRAM)
    table.do(healer, "Heal", "Ann", faces)
    assert table["Ann"].health.now == left


def test_a_complication_leaves_only_later_damage_to_be_healed():
    table = Table(hurt(ANN, 3), BRAM)
    table.do("Bram", "Heal", "Ann", (5, 5, 1, 1), answers={"assistants": 1})
    with pytest.raises(HerofolioError, match="until the fight ends"):
        table.do("Bram", "Heal", "Ann")
    table.scene = harm.hurt(table.scene, [0], 1)
    table.do("Bram", "Heal", "Ann", (5, 5, 2, 6))
    assert table["Ann"].health.now == 3


def test_only_the_death_rule_bars_healing_the_fallen():
    table = Table(hurt(ANN, 6), BRAM)
    table.do("Bram", "Heal", "Ann", (5, 5, 2, 4))
    assert table["Ann"].summary == "Ann is at 2 of 6."
    with pytest.raises(HerofolioError, match="until stabilized"):
        Table(hurt(ANN, 6, death_rule=True), BRAM).do("Bram", "Heal", "Ann")


@pytest.mark.parametrize(("rounds", "lowest_hit"), [(0, 4), (1, 4), (2, 5), (3, 6), (4, 6)])
def test_stabilizing_gets_harder_each_round(rounds, lowest_hit):
    table = Table(hurt(ANN, 7, rounds_down=rounds), BRAM)
    table.do("Bram", "Stabilize", "Ann", (6, lowest_hit - 1, 2))
    assert table["Ann"].health.now == -1
    table.do("Bram", "Stabilize", "Ann", (6, lowest_hit, 2))
    assert table["Ann"].summary == "Ann is at 1 of 6, stabilized."
    table.do("Bram", "Heal", "Ann", using="care")
    assert table["Ann"].summary == "Ann is at 1 of 6."


def test_the_death_rule_round_by_round():
    hero = hurt(ANN, 7, death_rule=True)
    assert COMBAT.offered(Table(hero)["Ann"].fighter) == []
    for lowest_hit in (4, 5, 6, 6):
        hero = health.next_round(hero)
        with pytest.raises(HerofolioError, match="Test against death first"):
            health.next_round(hero)
        assert (
            Table(hero).do("Ann", "Against death", faces=(6, lowest_hit - 1, 2)).verdict == "Dead"
        )
        table = Table(hero)
        assert table.do("Ann", "Against death", faces=(6, lowest_hit, 2)).verdict == "Holds on"
        hero = table["Ann"].source
    assert health.next_round(hero).play.dead


def test_listener_always_applies_and_follower_only_against_being_driven_off():
    alone, led, morale = Table(RAT, ANN), Table(RAT, OGRE, ANN), {"morale": True, "target": 1}
    alone.do("Rat", "Attack", "Ann", [2] * 3)
    assert led.do("Rat", "Attack", "Ann", [4] * 5).verdict == "A miss"
    # Alone, a Coward needs a 6. Follower cancels that, and Listener adds two dice.
    assert alone.do("Rat", "Test", None, [5], "heart", morale).lines[0].verdict == "Failure"
    assert led.do("Rat", "Test", None, [5, 2, 2], "heart", morale).lines[0].verdict == "Success"
    started = turns.start(led.scene, RealDice(*[6] * 3, *[2] * 5, *[2] * 3))
    assert started.encounter.combatants[0].score == 3
    led.scene = harm.hurt(led.scene, [1], 12)
    led.do("Rat", "Attack", "Ann", [2] * 3)


def test_an_attribute_that_does_not_apply_is_never_tested():
    table = Table(edits.revised(WOLF, best="body", lacks=("offense", "willpower", "mind")))
    assert labels(COMBAT.offered(table["Wolf"].fighter)) == ["Defend", "Assist", "Test", "Opposed"]
    assert "Mind" not in labels(action("Test").means(table.setup("Wolf")))


def test_a_characters_test_earns_a_token_and_may_take_a_die():
    table = Table(ANN)
    table.do("Ann", "Test", None, (4, 2, 2), "body", LUCKY)
    assert table.tokens("Ann") == 3
    table.do("Ann", "Test", None, (4, 2, 2, 4), "body", LUCKY, then=["Ann adds a die: 1 token"])
    told = table.scene.encounter.play.log[-1]
    assert (told.title, told.verdict, table.tokens("Ann")) == ("Body Test, Ann", "Success", 2)


@pytest.mark.parametrize(
    ("actor", "target", "faces", "verdict"),
    [
        ("Ann", "Wolf", (5, 2, 2, 5, 2), "Ann wins"),
        ("Wolf", "Ann", (5, 2, 5, 2, 2), "Ann wins"),
        ("Ann", "Wolf", (5, 2, 2, 5, 5), "Wolf wins"),
        ("Ann", "Bram", (5, 2, 2, 5, 2, 2), "A tie"),
        ("Ann", "Wolf", (2, 2, 2, 2, 2), "Both fail"),
    ],
)
def test_most_hits_wins_an_opposed_test(actor, target, faces, verdict):
    assert Table(ANN, BRAM, WOLF).do(actor, "Opposed", target, faces, "body").verdict == verdict


def test_tokens_are_offered_only_where_they_can_be_paid():
    table = Table(ANN, WOLF)
    table.do("Ann", "Tokens", using="fact")
    assert labels(action("Tokens").means(table.setup("Ann"))) == ["Gain one"]
    assert not [
        it for it in labels(action("Attack").choices(table.setup("Ann", "Wolf"))) if "token" in it
    ]


@pytest.mark.parametrize(
    ("label", "keys", "wins"),
    [
        ("Attack", {"answers": {"defends": True}}, lambda ours, theirs: ours >= 2 + theirs),
        ("Opposed", {"using": "body"}, lambda ours, theirs: ours >= max(1, theirs)),
    ],
)
def test_a_chance_is_that_of_counting_every_fall(label, keys, wins):
    falls = list(product((0, 0, 1), repeat=5))
    won = sum(wins(sum(fall[:3]), sum(fall[3:])) for fall in falls)
    setup = Table(ANN, WOLF).setup("Ann", "Wolf", **keys)
    assert action(label).chance(setup) == Fraction(won, len(falls))
