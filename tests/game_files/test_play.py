"""A game file at the table, in the rules and through the window."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from PySide6.QtWidgets import QSpinBox

from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents import edits
from herofolio_rules.documents.packs import pack_bytes, read_pack
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Level
from herofolio_rules.game_files.loading import standing_of
from herofolio_rules.game_files.play.pools import rests_of, set_pool, take_rest
from herofolio_rules.party.members import Member
from herofolio_rules.party.questions import StepAnswers
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.dice import Dice
from support.acting import act
from support.game_files import HARBOUR, HEAD, character_of, mistakes_in
from support.games import GAMES, evaluate

GAME = GAMES.from_text(HARBOUR)
COMBAT = GAME.combat()
FIELDS = {"brawn": 2, "wits": 4, "nerve": 3, "sail": 2, "swim": 1, "knife": 8, "calling": "Pilot"}
GEAR = [{"name": "Boat hook", "harm": "2d4 + 1"}, {"name": "Jack", "plating": 1, "harm": "sharp"}]
WREN = character_of(HARBOUR, FIELDS | {"gear": GEAR})


def standing(character):
    return standing_of(character, evaluate(character))


def pool(key):
    return GAME.rules().definition.game.top.by_key[key]


def prepared(label, using, target=None, **answers):
    (action,) = [each for each in COMBAT.actions if each.label == label]
    wren = COMBAT.fighter(WREN, evaluate)
    return action, Setup(wren, target or wren, target is None, using, answers)


@pytest.mark.parametrize(
    ("label", "using", "answers", "faces", "verdict", "chance"),
    [
        # Stealth is +1, so 6 or more on two dice gives 7: 26 ways of 36.
        ("Rolls", "sneak", {}, (3, 3), "Heard", Fraction(26, 36)),
        ("Rolls", "slash", {"to reach": 7}, (6,), "Success", Fraction(3, 8)),
        # A 1 is rolled again, so each of six dice counts 7 times in 18.
        (
            "Rolls",
            "storm",
            {},
            (1, 5, 2, 2, 3, 4, 6),
            "Success",
            1 - Fraction(11**6 + 6 * 7 * 11**5, 18**6),
        ),
        ("Rolls", "hold_on", {}, (19, 20), "Critical failure", 1 - Fraction(11, 20) ** 2),
        ("Test", "wits", {"difficulty": 15}, (10,), "Failure", Fraction(1, 2)),
        ("Test", "wits", {"difficulty": 15, "helped": True}, (10, 11), "Success", Fraction(3, 4)),
    ],
)
def test_each_kind_of_roll_has_its_result_and_its_exact_odds(
    label, using, answers, faces, verdict, chance
):
    action, setup = prepared(label, using, **answers)
    dice = Dice(*faces)
    assert (action.resolve(setup, dice).verdict, list(dice.fixed)) == (verdict, [])
    assert action.chance(setup) == chance


def test_a_weapons_dice_less_the_targets_armor_come_off_its_health():
    action, setup = prepared("Strike", "fields.gear.0", COMBAT.fighter(WREN, evaluate))
    outcome = action.resolve(setup, Dice(3, 4))
    # 3 + 4 + 1, and 2 for Brawn, less Armor 1.
    assert (outcome.verdict, outcome.after.target.health.now) == ("9 damage", 1)
    action, setup = prepared("Strike", "fields.gear.1")
    with pytest.raises(HerofolioError, match="“sharp” can't be rolled"):
        action.resolve(setup, Dice())


@pytest.mark.parametrize(
    ("key", "least", "most"), [("health", -3, 10), ("luck", 0, 6), ("strain", 0, 4)]
)
def test_a_pool_stays_within_its_limits(key, least, most):
    ends = [set_pool(standing(WREN), pool(key), wanted) for wanted in (-99, 99)]
    assert [standing(each).track(pool(key)).now for each in ends] == [least, most]


def test_damage_that_a_pool_cannot_take_spills_into_another():
    text = HEAD + 'values.guard = { formula = 3, pool.spills_into = "Flesh" }\n'
    hero = character_of(text + "values.flesh = { formula = 8, pool = true }")
    combat = GAMES.of(hero).combat()
    hurt, fallen = (combat.hurt(hero, evaluate(hero), damage) for damage in (5, 20))
    assert (hurt.play.tracks, fallen.play.tracks) == (
        {"guard": 3, "flesh": 2},
        {"guard": 3, "flesh": 8},
    )
    assert [combat.is_down(each, evaluate(each)) for each in (hurt, fallen)] == [False, True]
    assert "pool called “Flesh”" in mistakes_in(text)[0]


def test_a_formula_reads_a_track_and_rests_restore_no_further_than_the_start():
    worn = edits.put(WREN, "play.tracks", {"health": 8, "strain": 3, "luck": -2})
    assert (evaluate(WREN)["stealth"], evaluate(worn)["stealth"]) == (1, 0)
    nap, shore_leave = rests_of(standing(worn))
    napped = take_rest(standing(worn), nap, Dice(4))
    assert napped.play.tracks == {"health": 3, "strain": 2, "luck": -2}
    assert napped.play.log[-1].text == "Health goes from 2 to 7 and Strain goes from 3 to 2."
    assert take_rest(standing(napped), nap, Dice(4)).play.tracks == {"strain": 1, "luck": -2}
    assert take_rest(standing(worn), shore_leave, Dice()).play.tracks == {"luck": -2}


def test_a_party_sees_the_pools_rests_together_and_awards_a_level():
    party, hurt = GAME.party_play(), edits.put(WREN, "play.tracks", {"health": 10, "strain": 1})
    state = party.state(Member(hurt, evaluate(hurt)))
    assert state.gauges == (("Health", 0, 10), ("Luck", 3, 3), ("Strain", 1, 4))
    assert state.down
    assert party.steps[1].act(hurt, StepAnswers()).play.tracks == {}
    assert party.awards[0].give(hurt, 2).fields["level"] == 3


def test_finishing_keeps_what_the_player_chose_and_draws_on_a_pack():
    with_it = GameRegistry([GAME])
    entries = {"gear": [{"name": "Cork", "weight": 0.1}]}
    data = json.dumps({"kind": "pack", "game": "harbour", "entries": entries}).encode()
    pack = read_pack(data, with_it.rules)
    assert read_pack(pack_bytes(pack), with_it.rules) == pack
    begun = character_of(HARBOUR, {"wits": 5, "calling": "Fence", "debt": "My aunt"})
    finished = [GAME.finish(begun, Random(seed), [pack]) for seed in range(6)]
    for each in finished:
        assert (each.name, each.fields["wits"], each.fields["calling"]) == ("Wren", 5, "Fence")
        assert each.fields["debt"] == "My aunt"
        assert all(problem.level is Level.NOTE for problem in evaluate(each).problems)
    assert any(row["name"] == "Cork" for each in finished for row in each.fields["gear"])


def test_a_character_is_made_and_played_through_the_window(player):
    player.open(character_of(HARBOUR))
    player.editor.builder.go_to("fields.brawn")
    for key, score in (("brawn", 2), ("wits", 4), ("nerve", 3)):
        player.type(f"fields.{key}", f"{score}\n")
    assert player.budget("points") == (9, 9)
    player.editor.builder.go_to("fields.calling")
    player.click("Wrecker")
    player.click("Strong Back")
    assert not player.all("Old Salt")
    # Half of Brawn 3 + Nerve 3, times 3, and 3 for a Wrecker.
    assert player.shown("health") == 12

    player.editor.builder.go_to("fields.gear")
    player.pick("From the game's list", "Boat hook")
    player.type("fields.gear.0.weight", "2,25\n")
    assert player.character.fields["gear"][0]["weight"] == 2.25
    player.type("fields.gear.0.weight", "3.125\n")
    assert player.character.fields["gear"][0]["weight"] == 2.25
    player.click("Keep in my pack")
    player.pick("From a pack", "Boat hook")
    assert player.evaluation.values["burden"].shown == "4.5"
    player.shortcut("Ctrl+Z")
    player.editor.builder.go_to("fields.level")
    player.type("fields.level", "2\n")
    assert [line.text for line in player.character.play.journal] == ["Reached Level 2"]

    player.editor.show_play(True)
    assert "Success" in act(player, "Test", "Wits", choices={"Difficulty": 15}, dice=["11"])
    player.click("Lower Health", times=2)
    player.click("Raise Strain")
    assert player.character.play.tracks == {"health": 2, "strain": 1}
    player.click("Shore leave")
    assert player.character.play.tracks == {}


SPELLS = f"""{HEAD}
values.mana = {{ formula = 3, pool = true }}
values.strain = {{ formula = 2, pool.empty = true }}
[rolls.cast]
dice = "(1 + hindered)d20"
keep_best = 1
worst_if = "hindered"
at_least = 11
ask = {{ hindered = false, power = 2 }}
spends = {{ mana = "power", strain = 1 }}
"""


def casting(character, **answers):
    combat = GAMES.of(character).combat()
    caster = combat.fighter(character, evaluate)
    return combat.actions[0], Setup(caster, caster, True, answers=answers)


def test_a_roll_keeps_the_worst_while_its_test_holds():
    for hindered, chance in ((False, Fraction(1, 2)), (True, Fraction(1, 4))):
        action, setup = casting(character_of(SPELLS), hindered=hindered)
        assert action.chance(setup) == chance


def test_a_roll_spends_from_pools_and_is_refused_without_enough():
    action, setup = casting(character_of(SPELLS))
    outcome = action.resolve(setup, Dice())
    after = outcome.after.actor.character
    assert dict(after.play.tracks) == {"mana": 2, "strain": 1}
    assert outcome.lines[0].text == "Mana goes from 3 to 1 and Strain goes from 0 to 1."
    with pytest.raises(HerofolioError, match="Cast takes 2, and Mana has 1 left"):
        action.resolve(casting(after)[1], Dice())


TRADES = f"""{HEAD}
lists.gear = {{ numbers.uses = {{}}, entries = ["Rope", {{ name = "Lamp", uses = 3 }}, "Pick"] }}
choices.trade.options = [
  {{ name = "Miner", gives = ["Lamp", "Pick"] }},
  {{ name = "Sailor", gives = "rope" }},
]
"""


def test_an_option_gives_its_rows_and_takes_back_those_that_are_unchanged(player):
    def gear():
        return [(row["name"], row["uses"]) for row in player.character.fields["gear"]]

    player.open(character_of(TRADES))
    player.editor.builder.go_to("fields.trade")
    player.click("Miner")
    assert gear() == [("Lamp", 3), ("Pick", 0)]
    player.editor.document.edit(lambda hero: edits.put(hero, "fields.gear.0.uses", 1))
    player.click("Sailor")
    assert gear() == [("Lamp", 1), ("Rope", 0)]
    player.shortcut("Ctrl+Z")
    assert gear() == [("Lamp", 1), ("Pick", 0)]


def test_a_game_with_no_rolls_can_roll_any_dice(player):
    player.open(character_of(HEAD))
    player.click("Play")
    player.type(player.find("How many", kind=QSpinBox), "3\n")
    player.press(next(each for each in player.all() if "3d8" in each.accessibleName()))
    (line,) = player.character.play.log
    assert (line.title, line.sides, line.verdict) == ("3d8, Wren", (8, 8, 8), str(sum(line.dice)))


def test_play_says_why_a_roll_cannot_be_paid_for(player):
    player.open(character_of(SPELLS, play={"tracks": {"mana": 2}}))
    player.click("Play")
    player.press(next(x for x in player.all() if x.accessibleName().startswith("Roll Cast")))
    assert player.sees("Cast takes 2, and Mana has 1 left.")
    assert (player.character.play.log, dict(player.character.play.tracks)) == ((), {"mana": 2})


def test_a_roll_can_go_by_what_is_left_of_the_score_that_is_chosen():
    text = f"""{HEAD}numbers.might = {{ default = 12, pool = true }}
numbers.wits.default = 9
rolls.save = {{ dice = "d20", at_most = "current(score)", ask.score = ["might", "wits"] }}
"""
    action, setup = casting(character_of(text, play={"tracks": {"might": 5}}))
    chances = [action.chance(replace(setup, using=key)) for key in ("might", "wits")]
    assert chances == [Fraction(7, 20), Fraction(9, 20)]
    followed = GAMES.from_text(text).rules().definition.program.pools_in_formulas
    assert [pool.key for pool in followed] == ["might"]


def test_play_asks_who_acts_only_if_another_can(player):
    player.open(character_of(SPELLS))
    player.click("Play")
    assert player.sees("Power") and not player.sees("Who acts")
