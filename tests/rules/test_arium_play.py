"""Arium's rules of play, with the dice fixed in advance."""

from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AdvancementKind
from herofolio_rules.games.arium.play import attempts, extended, health, nights, rolling, tokens
from herofolio_rules.games.arium.play.usable_qualities import usable_qualities
from herofolio_rules.games.arium.play_state import Attempt
from herofolio_rules.play.dice import DiceWanted, RealDice
from support.characters import all_threes, make

# Every attribute is 3, so Health is 6 and Resistance 2. In normal mode there are 2 tokens.
HERO = all_threes()
LUCKY = {"qualities": ["Lucky"], "effects": ["++"]}


def roll(hero, *faces, **keys):
    """Makes a Test that must use exactly these dice."""
    dice = RealDice(*faces)
    hero = rolling.make_test(hero, Attempt(**keys), dice)
    assert not dice.fixed
    return hero


def verdict(hero):
    return hero.play.log[-1].verdict


def words(hero):
    return hero.play.log[-1].text


def chance(hero=HERO, **keys):
    return attempts.chance_of(hero, evaluate(hero), Attempt(**keys))


@pytest.mark.parametrize(
    ("faces", "keys", "expected"),
    [
        ((5, 6, 4), {}, "Success"),
        ((5, 4, 4), {}, "Failure"),
        ((5, 6, 4), {"target": 3}, "Failure"),
        ((4, 4, 3), {"edge": "advantage"}, "Success"),
        ((5, 6, 5), {"edge": "disadvantage"}, "Failure"),
        ((5, 5, 1), {"edge": "advantage", "effects": ["--", "--"]}, "Success"),
        ((5, 4, 4), {"edge": "advantage", "effects": ["++", "--"]}, "Failure"),
        ((2, 2, 2, 5, 5), {"effects": ["+2D", "+2D"]}, "Success"),
        ((), {"effects": ["-2D", "-2D"]}, "Failure"),
        ((5, 2, 2), {"effects": ["A6"]}, "Success"),
        ((1, 5, 2, 6), {"effects": ["R1"]}, "Success"),
        ((6, 5, 2, 1), {"effects": ["R6"]}, "Failure"),
        ((1, 6, 5, 6, 1), {"effects": ["R1", "R6"]}, "Success"),
        ((2, 2, 2, 5, 5), {"assistants": 2}, "Success"),
        ((5, 5), {"other_dice": -1}, "Success"),
    ],
)
def test_hits_are_compared_with_the_target(faces, keys, expected):
    assert verdict(roll(HERO, *faces, **keys)) == expected


def test_control_and_a_complication_come_whatever_the_result():
    hero = roll(HERO, 6, 6, 1, target=3, effects=["A1"])
    assert verdict(hero) == "Failure"
    assert "Control! A Complication!" in words(hero)
    assert "!" not in words(roll(HERO, 6, 5, 1))


def test_the_log_marks_hits_and_what_was_rerolled():
    shown = roll(HERO, 1, 5, 2, 6, effects=["R1"]).play.log[-1].shown
    marks = [(6, Mark.GOOD), (5, Mark.GOOD), (2, Mark.PLAIN), (1, Mark.DROPPED)]
    assert [(die.face, die.mark) for die in shown] == marks


def test_a_buff_counts_only_where_it_is_ticked_and_earns_no_token():
    hero = update_play(HERO, buff="advantage")
    assert verdict(roll(hero, 4, 4, 2)) == "Failure"
    assert verdict(roll(hero, 4, 4, 2, buffs=["advantage"])) == "Success"
    assert tokens.tokens(roll(hero, 2, 2, 2, buffs=["advantage"])) == 2


def test_a_lost_goody_has_no_qualities_to_tick():
    rows = [{"name": "Sharp", "effects": ["A6"]}]
    goodies = [{"name": "Axe", "features": rows, "lost": True}, {"name": "Bow", "flaws": rows}]
    usable = usable_qualities(make("arium", goodies=goodies))
    assert [(quality.goody, quality.kind) for quality in usable] == [("Bow", QualityKind.FLAW)]


def test_only_a_failure_with_a_quality_earns_a_token():
    assert tokens.tokens(roll(HERO, 2, 2, 2, **LUCKY)) == 3
    assert tokens.tokens(roll(HERO, 4, 4, 2, **LUCKY)) == 2
    assert tokens.tokens(roll(HERO, 2, 2, 2, edge="advantage")) == 2
    assert tokens.tokens(roll(HERO, 2, 2, 2, purpose="initiative", **LUCKY)) == 2


@pytest.mark.parametrize(("mode", "held"), [("heroic", 3 + 4), ("normal", 2 + 3), ("hardcore", 3)])
def test_the_mode_caps_a_nights_tokens(mode, held):
    hero = make("arium", mode=mode)
    for _ in range(6):
        hero = roll(hero, 2, **LUCKY)
    assert tokens.tokens(hero) == held
    hero = roll(nights.start_night(hero, reset_tokens=False), 2, **LUCKY)
    assert tokens.tokens(hero) == held + 1


def test_tokens_buy_dice_a_success_and_a_fact():
    hero = roll(HERO, 2, 2, 5, 5, token_dice=1)
    assert (verdict(hero), tokens.tokens(hero)) == ("Success", 1)
    hero = roll(HERO, bought=True, target=6, effects=["A1", "A1"])
    assert (verdict(hero), tokens.tokens(hero)) == ("Success", 0)
    assert "Complication" not in words(hero)
    assert tokens.tokens(tokens.buy_fact(HERO)) == 0


def test_a_die_added_after_a_failure_takes_back_what_the_failure_brought():
    hero = roll(HERO, 4, 2, 2, **LUCKY)
    hero = rolling.add_die(hero, RealDice(3))
    assert (verdict(hero), tokens.tokens(hero), hero.play.tokens_earned) == ("Failure", 2, 1)
    hero = rolling.add_die(hero, RealDice(4))
    assert (verdict(hero), tokens.tokens(hero), hero.play.tokens_earned) == ("Success", 0, 0)
    assert hero.play.log[-1].dice == (4, 2, 2, 3, 4)
    assert not rolling.can_add_die(hero)


def test_a_die_is_added_only_at_once_and_with_a_token_from_before():
    assert not rolling.can_add_die(roll(tokens.set_tokens(HERO, 0), 2, 2, 2, **LUCKY))
    assert not rolling.can_add_die(health.take_damage(roll(HERO, 2, 2, 2), 1))


def test_no_die_is_offered_where_all_the_tokens_could_not_help():
    assert rolling.can_add_die(roll(HERO, 5, 2, 2, target=3))
    assert not rolling.can_add_die(roll(HERO, 2, 2, 2, target=3))


@pytest.mark.parametrize(
    ("faces", "keys", "expected"),
    [
        ((5, 5, 2), {"their_hits": 1}, "You win"),
        ((5, 5, 2), {"their_hits": 3}, "You lose"),
        ((5, 5, 2), {"their_hits": 2}, "You win"),
        ((5, 5, 2), {"their_hits": 2, "against_player": True}, "A tie"),
        ((2, 2, 2), {"their_hits": 0}, "Both fail"),
        ((5, 5, 2), {"their_hits": 1, "target": 3}, "Both fail"),
        ((5, 5, 2), {"their_hits": 3, "bought": True}, "You win"),
        ((6, 6, 5, 2, 2), {"their_dice": 2}, "You lose"),
    ],
)
def test_most_hits_wins_an_opposed_test(faces, keys, expected):
    assert verdict(roll(HERO, *faces, **{"purpose": "opposed", "target": 1, **keys})) == expected


def test_surprise_earns_a_free_turn():
    assert "free turn" in words(roll(HERO, 5, 2, 2, purpose="surprise", target=1))
    assert "free turn" not in words(roll(HERO, 5, 2, 2, purpose="surprise", their_hits=2))


def test_a_group_needs_its_objective():
    group = {"purpose": "group", "objective": 3}
    assert verdict(roll(HERO, 5, 5, 2, passed=2, **group)) == "The group succeeds"
    assert verdict(roll(HERO, 5, 2, 2, passed=2, **group)) == "The group fails"
    assert verdict(roll(HERO, 5, 2, 2, passed=3, **group)) == "The group succeeds"


def step(hero, *faces, **keys):
    return roll(hero, *faces, purpose="extended", **keys)


@pytest.mark.parametrize(
    ("faces", "dice"), [((5, 5, 2), 1), ((6, 6, 2), 2), ((5, 2, 2), -1), ((1, 1, 5), -2)]
)
def test_planning_changes_every_later_pool(faces, dice):
    assert extended.extra_dice(step(extended.begin(HERO, 1), *faces).play.extended) == dice


def test_an_extended_test_from_planning_to_resolution():
    hero = step(extended.begin(HERO, 3), 5, 5, 2)
    hero = step(hero, 6, 6, 2, 2)
    hero = step(hero, 4, 4, 1, 1)  # A success only with Advantage.
    assert verdict(hero) == "Success"
    hero = step(hero, 3, 3, 3, 3)
    assert words(step(hero, 5, 5, 5, 6)).endswith("The extended Test fails.")
    hero = step(hero, 6, 6, 2, 2)
    assert words(hero).endswith("succeeds, with 1 good fact and 1 bad fact.")
    assert hero.play.extended is None


def test_an_extended_test_fails_when_planning_leaves_no_pool():
    hero = step(extended.begin(make("arium"), 1), 2)
    assert chance(hero, purpose="extended", effects=["A6"], target=1) == 0
    hero = step(hero, effects=["A6"], target=1)
    assert (verdict(hero), hero.play.extended) == ("Failure", None)


def test_tokens_turn_a_step_into_a_success():
    begun = extended.begin(HERO, 1)
    for hero in (step(begun, bought=True), rolling.add_die(step(begun, 5, 2, 2), RealDice(5))):
        assert [each.success for each in hero.play.extended.steps] == [True]


def test_an_extended_opposed_test():
    begun = extended.begin(HERO, 2, opposed=True)
    assert verdict(step(step(begun, 2, 2, 2), 5, 5, 5)) == "Failure"
    hero = step(begun, 5, 2, 2)
    hero = step(hero, 4, 1, 1)
    hero = step(hero, 3, 3, 3, 3)
    hero = step(hero, 4, 4, 4, 2, their_hits=3, target=1)
    assert verdict(hero) == "You win"
    assert words(hero).endswith("succeeds, with 1 bad fact.")


def test_the_other_side_of_an_extended_opposed_test_earns_as_much():
    # Their opening succeeds, so from then on their 4s are Hits.
    hero = step(extended.begin(HERO, 1, opposed=True), 5, 2, 2, 2, 2, their_dice=2)
    # Their round succeeds with Control, which adds a die and a fact. Ours have Disadvantage.
    hero = step(hero, 6, 6, 5, 5, 5, their_dice=2)
    theirs = extended.progress_in_words(extended.other_side(hero.play.extended))
    assert theirs == "The next Test has +1D and Advantage. Success will bring 1 good fact."
    # We hit on a 6 with three dice, and they on 4 to 6 with three. A tie is ours.
    ours, their_falls = [125, 75, 15, 1], [1, 3, 3, 1]
    wins = sum(ours[o] * their_falls[t] for o in (1, 2, 3) for t in range(o + 1))
    keys = {"their_dice": 2, "target": 1}
    assert chance(hero, purpose="extended", **keys) == Fraction(wins, 216 * 8)
    hero = step(hero, 4, 4, 2, 6, 2, 2, **keys)
    assert verdict(hero) == "You lose"
    assert words(hero).endswith("fails, and the other side has 1 good fact.")


def test_initiative_counts_hits_and_starts_the_fight():
    play = roll(HERO, 5, 6, 2, purpose="initiative").play
    assert (play.initiative, play.round) == (2, 1)


def test_defense_for_an_ally_is_rolled_for_its_hits():
    assert verdict(roll(HERO, 5, 6, 2, purpose="cover")) == "2 Hits"


def fallen(**play):
    return health.take_damage(health.start_fight(update_play(HERO, **play)), 7)


def test_the_stabilized_stay_at_one_until_treated():
    with pytest.raises(HerofolioError, match="until stabilized"):
        health.heal(fallen(death_rule=True), 3)
    stable = health.be_stabilized(fallen(death_rule=True))
    assert health.health(health.heal(health.be_treated(stable), 3)) == 1
    hero = health.end_fight(stable, RealDice())
    assert health.health(hero) == 1
    for recover in (health.rest, lambda hero: health.heal(hero, 1)):
        with pytest.raises(HerofolioError, match="medical care"):
            recover(hero)
    assert health.health(health.rest(health.be_treated(hero))) == 6


@pytest.mark.parametrize(("face", "left"), [(1, 0), (2, 0), (3, 1), (6, 2)])
def test_a_d3_after_the_fight_may_wake_the_fallen(face, left):
    hero = health.end_fight(fallen(), RealDice(face))
    assert (health.health(hero), health.is_down(hero)) == (left, left <= 0)


def test_without_the_death_rule_the_fallen_can_be_healed():
    hero = health.heal(health.next_round(fallen()), 3)
    assert (health.health(hero), hero.play.rounds_down, verdict(hero)) == (2, 0, "Awake")


def test_reviving_is_the_latest_verdict():
    hero = health.set_health(update_play(fallen(), dead=True), 2)
    assert (hero.play.dead, verdict(hero), words(hero)) == (False, "Awake", "Health is 2.")


def test_nobody_dies_without_the_death_rule_and_with_it_nobody_wakes():
    hero = fallen()
    for _ in range(6):
        hero = health.next_round(hero)
    assert not hero.play.dead
    hero = health.end_fight(fallen(death_rule=True), RealDice())
    assert health.health(hero) == -1
    with pytest.raises(HerofolioError, match="stabilized first"):
        health.rest(hero)


def test_a_new_night_clears_the_inventory_and_may_reset_the_tokens():
    hero = update_play(tokens.set_tokens(HERO, 5), inventory=3)
    for reset, held in ((True, 2), (False, 5)):
        begun = nights.start_night(hero, reset_tokens=reset)
        assert (tokens.tokens(begun), begun.play.inventory) == (held, 0)


@pytest.mark.parametrize(("rule", "stars", "held"), [(True, 2, 3), (True, 1, 2), (False, 2, 2)])
def test_several_stars_may_earn_a_token_that_outlasts_the_reset(rule, stars, held):
    hero = nights.end_night(
        update_play(HERO, star_rule=rule, stars=["Brave"] * stars, wishes=["Sea"])
    )
    assert {"Star: Brave", "Wish: Sea"} <= {entry.text for entry in hero.play.journal}
    begun = nights.start_night(hero, reset_tokens=True)
    assert tokens.tokens(hero) == tokens.tokens(begun) == held
    assert begun.play.stars == begun.play.wishes == ()


@pytest.mark.parametrize(("one_moment", "held"), [(False, 2), (True, 3)])
def test_stars_for_different_moments_earn_no_token(one_moment, held):
    stars = {"stars": ["The gull", "The map"], "stars_for_one_moment": one_moment}
    assert tokens.tokens(nights.end_night(update_play(HERO, star_rule=True, **stars))) == held


def test_advancement_is_journaled_and_stops_at_eight():
    hero = HERO
    for _ in range(5):
        hero = nights.advance(hero, AdvancementKind.BODY)
    assert (evaluate(hero)["body"], len(hero.play.journal)) == (8, 5)
    with pytest.raises(HerofolioError, match="Body is at 8"):
        nights.advance(hero, AdvancementKind.BODY)


def test_a_plain_chance():
    # Two or three Hits of three dice: 3 × (1/3)² × 2/3 + (1/3)³.
    assert chance() == Fraction(7, 27)
    assert chance(bought=True) == 1


@pytest.mark.parametrize(
    ("keys", "wins"),
    [
        ({"purpose": "opposed", "target": 1}, lambda ours, theirs: ours >= max(1, theirs)),
        ({"purpose": "opposed", "target": 1, "against_player": True}, lambda o, t: o > t),
        ({"purpose": "opposed", "target": 1, "bought": True}, lambda o, t: o + 1 >= t),
    ],
)
def test_a_chance_against_their_dice_is_that_of_counting_every_fall(keys, wins):
    falls = list(product((0, 0, 1), repeat=7))
    won = sum(wins(sum(fall[:3]), sum(fall[3:])) for fall in falls)
    assert chance(their_dice=4, **keys) == Fraction(won, len(falls))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"assistants": 98}, "101 dice"),
        ({"assistants": -1}, "assistants must be 0 or more"),
        ({"token_dice": -1}, "and not −1"),
        ({"token_dice": 3}, "costs 3 Discovery Tokens, and you have 2"),
        ({"their_dice": 101}, "101 dice"),
        ({"attribute": "luck"}, "isn't an attribute"),
        ({"purpose": "extended"}, "No extended Test"),
    ],
)
def test_nonsense_is_refused_before_any_die_is_asked_for(keys, message):
    with pytest.raises(HerofolioError, match=message) as refusal:
        roll(HERO, **keys)
    assert not isinstance(refusal.value, DiceWanted)
