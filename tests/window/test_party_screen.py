"""The party as the GM's screen: how members stand, who joins, and steps for everyone."""

import json

import pytest
from PySide6.QtWidgets import QLineEdit

from herofolio_desktop import storage
from herofolio_rules.documents import edits, files
from herofolio_rules.evaluation.results import Level
from herofolio_rules.party.members import Member
from herofolio_rules.party.party_play import usual_party_play
from herofolio_rules.party.questions import StepAnswers
from herofolio_rules.party.steps import take_step
from support.characters import example, make
from support.games import GAMES, evaluate
from support.party import (
    award,
    everyone,
    flip_rule,
    group_roll,
    member,
    member_row,
    member_words,
    party_log,
    start_party,
)
from support.player import words_in
from support.sixth_game import LANTERNS


def hero(name, **keys):
    """Health is 6: Stamina is half of 3 + 2, rounded up. Body is 3, and there are 2 tokens."""
    return make("arium", id=name, name=name, attributes={"body": 3, "heart": 2}, **keys)


def characters(player):
    return [character for character, _ in player.window.tab.members().values()]


def redo(player):
    player.window.do("redo")
    player.settle()


def test_members_show_how_they_stand_and_the_dead_read_as_dead(player):
    ann = hero(
        "Ann",
        boons=[{"name": "Sure-footed", "effects": ["+2D"]}],
        banes=[{"name": "Seasick", "effects": ["--"]}],
        play={"damage": 2, "tokens_spent": -1, "stabilized": True},
    )
    dead = edits.revised(example("arium"), name="Cora", play={"damage": 9, "dead": True})
    start_party(player, "arium", ann, hero("Bram", play={"damage": 6}), dead)
    for words in ("Health\n4 of 6", "Tokens\n3", "Stabilized", "Sure-footed (two more dice)"):
        assert words in member_words(player, "Ann")
    assert "Banes\nSeasick (disadvantage)" in member_words(player, "Ann")
    assert "Unconscious" in member_words(player, "Bram")
    assert "Dead" in member_words(player, "Cora")
    assert not player.sees("Ready to play")
    player.click("Numbers only")
    assert "4 of 6" in member_words(player, "Ann")
    assert "Seasick" not in member_words(player, "Ann")


def test_members_come_from_the_library_also_without_an_id(player):
    library = player.window.services.library
    for each in (hero("Ann"), make("arium", name="By hand"), make("arrgs", name="Stranger")):
        library.add(each.name, files.to_bytes(each))
    start_party(player, "arium")
    player.pick("From the library", "Ann")
    player.pick("From the library", "By hand")
    assert [each.name for each in characters(player)] == ["Ann", "By hand"]
    player.click("From the library")
    assert player.sees("Your library has no other character for this game.")
    player.screen.close()


TABLES = {
    "arium": {"mode": "hardcore", "play.death_rule": True},
    "adventurers": {"method": "point_buy"},
    "arkanthia": {"level": 3, "options.rounding": "up"},
    "ars-memoria": {"talent_points.mind": 7},
    "arrgs": {"allow_ability_bonus": True},
}


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.slow
def test_a_random_member_follows_the_tables_choices(player, game):
    tab = start_party(player, game)
    for path, value in {**TABLES[game], "notes": "A secret"}.items():
        tab.document.edit(lambda party, at=path, to=value: edits.put(party, at, to), path)
    player.click("Random member")
    [made] = characters(player)
    assert {path: edits.get(made, path) for path in TABLES[game]} == TABLES[game]
    assert all(problem.level is Level.NOTE for problem in evaluate(made).problems)
    assert "Follow the party" not in [each.accessibleName() for each in player.all()]
    assert b"A secret" not in files.to_bytes(made)
    assert made.name in player.cards()


def test_a_rest_is_one_step_for_open_and_closed_members_and_says_who_cannot(player):
    hurt = {"damage": 5}
    party = [
        hero("Ann", play=hurt),
        hero("Bram", play=hurt),
        hero("Cora", play=hurt | {"stabilized": True}),
        hero("Dov", play={"damage": 8, "dead": True}),
    ]
    tab = start_party(player, "arium", *party)
    player.click("Open Ann")
    player.window.bring_forward(tab)
    player.settle()
    everyone(player, "Rest")
    assert [each.play.damage for each in characters(player)] == [0, 0, 5, 8]
    assert "Rest: 2 of 3\nCora: " in party_log(player)
    assert "6 of 6" in member_words(player, "Bram")
    player.shortcut("Ctrl+Z")
    assert characters(player) == party
    assert "Rest: 2 of 3" not in party_log(player)
    assert "1 of 6" in member_words(player, "Bram")
    redo(player)
    player.restart()
    player.card("Tuesday")
    assert [each.play.damage for each in characters(player)] == [0, 0, 5, 8]


@pytest.mark.slow
def test_a_game_night_starts_and_ends_for_those_who_are_there(player):
    spent = {"tokens_spent": 2, "inventory": 2}
    start_party(player, "arium", hero("Ann", play=spent), hero("Bram", play=spent))
    everyone(player, "Start a game night", without=["Bram"])
    assert "Tokens\n2" in member_words(player, "Ann")
    assert "Tokens\n0" in member_words(player, "Bram")
    everyone(player, "Start a game night", {"Reset everyone's Discovery Tokens": False})
    assert "Tokens\n0" in member_words(player, "Bram")
    assert member(player, "Bram").play.inventory == 0
    everyone(player, "End the night")
    assert all(each.play.night_over for each in characters(player))


def test_a_group_test_with_real_and_rolled_dice(player):
    ann = hero("Ann", boons=[{"name": "Lucky", "effects": ["R1"]}])
    bram = hero("Bram", banes=[{"name": "Lame", "effects": ["-2D"]}])
    party = [ann, bram, hero("Cora"), hero("Dov", play={"damage": 6})]
    tab = start_party(player, "arium", *party)
    tab.panel.dice.fixed.extend([6, 5, 2])
    group_roll(
        player,
        {"Roll": "Body", "Objective": 2},
        dice={"Ann": ["5 1 3", "6"], "Bram": "6"},
        ticked={"Ann": ["Lucky"], "Bram": ["Lame"]},
    )
    # Ann's rerolled 1 is her second Hit. Bram has one die, and Dov is unconscious.
    log = party_log(player)
    assert "Group Test, Body: The group succeeds\n2 of 3 passed, and the Objective was 2." in log
    assert log.index("Ann: Success") < log.index("Bram: Failure") < log.index("Cora: Success")
    assert "Dov" not in log
    assert "Tokens\n3" in member_words(player, "Bram")  # He failed where a Quality applied.
    player.shortcut("Ctrl+Z")
    assert characters(player) == party


@pytest.mark.slow
def test_dice_that_cannot_be_are_named_and_nothing_is_rolled(player):
    tab = start_party(player, "arium", hero("Ann"), hero("Bram"))
    tab.panel.dice.fixed.append(6)

    def mistype(dialog):
        player.type(player.find("Dice of Bram", dialog, QLineEdit), "7")
        player.click("Roll", dialog)
        assert "A d6 shows 1 to 6, and never 7." in words_in(dialog)
        dialog.reject()

    player.expect(mistype)
    player.click("Group Test…")
    assert list(tab.panel.dice.fixed) == [6]
    assert characters(player) == [hero("Ann"), hero("Bram")]


# A character, what the GM asks, a die that just passes, and one that just fails.
ROLLS = {
    # 2d6 + 2 − 2 needs a 7.
    "adventurers": (
        {"stats": {"mind": 2}},
        {"Roll": "Mind", "Difficulty": "Difficult"},
        "3 4",
        "3 3",
    ),
    # 10 + Intelligence 5 / 4 is 11, and the GM takes off 2.
    "arkanthia": (
        {"abilities": [{"name": "medicine", "value": 10}]},
        {"Roll": "Medicine", "Harder by": 2},
        "9",
        "10",
    ),
    # The DC is 10 + 5 × (3 − 2).
    "ars-memoria": (
        {"stats": {"wisdom": 2}},
        {"Roll": "Wisdom", "The task's rank": "3"},
        "15",
        "14",
    ),
}


@pytest.mark.parametrize("game", ROLLS)
@pytest.mark.slow
def test_everyone_rolls_by_the_games_own_rule(player, game):
    keys, answers, passing, failing = ROLLS[game]
    start_party(player, game, make(game, name="Ann", **keys), make(game, name="Bram", **keys))
    group_roll(player, answers, {"Ann": passing, "Bram": failing})
    assert "1 of 2 passed" in party_log(player)
    assert "Ann: Success" in party_log(player)


@pytest.mark.slow
def test_whoever_lacks_an_ability_rolls_its_talent(player):
    ann = make("arkanthia", name="Ann", abilities=[{"name": "Plants", "value": 20}])
    start_party(player, "arkanthia", ann)
    group_roll(player, {"Roll": "Medicine"}, {"Ann": "3"})
    # Knowledge is 20 / 10.
    assert member(player, "Ann").play.log[-1].title.startswith("Knowledge")
    assert "0 of 1 passed" in party_log(player)


@pytest.mark.slow
def test_arrgs_lists_everyones_die_and_leaves_the_verdict_to_the_gm(player):
    start_party(player, "arrgs", make("arrgs", name="Ann", race={"vitality": 9}))
    group_roll(player, {"Roll": "Stealth"}, {"Ann": "17"})
    assert member(player, "Ann").play.log[-1].dice == (17,)
    assert "passed" not in party_log(player)


# A wounded character, the step that rests it, the GM's answers, and its health afterwards.
RESTS = {
    # Endurance is 2 + 1 + 3, and sleep gives back Strength + 1.
    "adventurers": (
        {"stats": {"strength": 2, "agility": 1}, "play": {"damage": 5}},
        "Sleep",
        {},
        "4 of 6",
    ),
    # Hit Points are 6 / 2 + 8 / 4 + 10, and four hours give back four tenths of them.
    "arkanthia": (
        {"attributes": {"strength": 6, "constitution": 8}, "play": {"hp_lost": 10}},
        "Rest",
        {"Hours": 4},
        "11 of 15",
    ),
    "ars-memoria": ({"play": {"damage": 5}}, "Recover", {}, "6 of 6"),
    "arrgs": ({"race": {"vitality": 9}, "play": {"vitality_spent": 5}}, "Rest", {}, "9 of 9"),
}


@pytest.mark.parametrize("game", RESTS)
@pytest.mark.slow
def test_each_game_rests_by_its_own_rule(player, game):
    keys, step, answers, health = RESTS[game]
    start_party(player, game, ann := make(game, id="a", name="Ann", **keys))
    everyone(player, step, answers)
    assert health in member_words(player, "Ann")
    player.shortcut("Ctrl+Z")
    assert characters(player) == [ann]


@pytest.mark.slow
def test_exp_waits_and_coins_and_heroism_are_there_at_once(player):
    start_party(player, "adventurers", ann := edits.put(example("adventurers"), "name", "Ann"))
    before = evaluate(ann)
    award(player, 12, "Coins")
    award(player, 2, "Heroism")
    assert "Ready to play" in member_words(player, "Ann")
    assert f"Heroism\n{before['heroism'] + 2}" in member_words(player, "Ann")
    award(player, 5, "Exp")
    assert "The GM has awarded 5 Exp" in member_words(player, "Ann")
    after = evaluate(member(player, "Ann")).budgets
    gained = [after[key].left - before.budgets[key].left for key in ("coins", "exp")]
    assert gained == [12, 5]


def test_a_rule_of_play_is_set_in_the_party_and_reaches_the_players(player, tmp_path):
    stars = hero("Ann", play={"star_rule": True})
    tab = start_party(player, "arium", stars, hero("Bram"))
    assert characters(player)[0] == stars
    assert "The Star rule: on here, but off in “Tuesday”." in member_words(player, "Ann")
    flip_rule(player, "The death rule")
    assert [each.play.death_rule for each in characters(player)] == [True, True]
    player.shortcut("Ctrl+Z")
    assert (characters(player), tab.party.play.death_rule) == ([stars, hero("Bram")], False)
    redo(player)

    storage.save(hero("Cora"), tmp_path / "Cora.herofolio")
    player.drop(tmp_path / "Cora.herofolio")
    assert member(player, "Cora").play.death_rule
    player.click("Follow the party", member_row(player, "Ann"))
    assert not member(player, "Ann").play.star_rule

    everyone(player, "Rest")
    player.expect("Save the copy…", sent := tmp_path / "Sent.herofolio")
    player.click("Send to the players…")
    assert "The death rule\nOn" in player.dialogs[-2]
    stored = json.loads(sent.read_text())
    assert (stored["format"], stored["play"]) == (2, {"log": [], "journal": [], "death_rule": True})

    player.click("Open Bram")
    player.click("House rules")
    assert player.sees("The death rule is on. The Star rule is off. They are set in “Tuesday”")
    assert not player.all("The death rule")


@pytest.mark.slow
def test_without_a_party_the_rules_of_play_are_under_house_rules(player):
    player.open(hero("Ann", play={"star_rule": True}))
    player.click("House rules")
    assert player.find("The Star rule").isChecked()
    player.click("The death rule")
    assert player.character.play.death_rule


def test_a_game_that_says_nothing_of_parties_has_the_usual_screen():
    play, character = LANTERNS.party_play(), LANTERNS.rules().character(name="Wick")
    wick = Member(character, LANTERNS.rules().evaluate(character))
    assert [gauge.label for gauge in play.state(wick).gauges] == ["Glow"]
    assert [label for label, _ in play.values(wick)] == ["Nerve", "Glow"]
    assert (
        take_step(play.steps[0], [wick], StepAnswers()).entries[0].text
        == "Wick: Glow is full already."
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_rest_heals_and_the_usual_awards_are_the_budgets(game):
    combat, character = GAMES[game].combat(), example(game)
    play = usual_party_play(GAMES[game].rules(), combat)
    hurt = combat.hurt(character, evaluate(character), 1)
    rested = play.steps[0].act(hurt, StepAnswers())
    assert combat.health(rested, evaluate(rested)) == combat.health(character, evaluate(character))
    totals = sum(budget.total for budget in evaluate(character).budgets.values())
    richer = play.awards[-1].give(character, 3)
    assert sum(budget.total for budget in evaluate(richer).budgets.values()) == totals + 3


@pytest.mark.slow
def test_a_condition_from_an_open_encounter_shows_on_the_member(player):
    party = start_party(player, "arium", hero("Ann"))
    player.click("Start an encounter")
    prone = [{"name": "Prone"}]
    player.window.tab.document.edit(lambda each: edits.put(each, "combatants.0.conditions", prone))
    player.window.bring_forward(party)
    player.settle()
    assert "Prone" in member_words(player, "Ann")


@pytest.mark.slow
def test_an_award_shows_in_play_until_it_is_spent_there(player):
    start_party(player, "arium", hero("Ann"))
    award(player)
    player.click("Open Ann")
    player.click("Play")
    assert player.sees("An award to spend")
    player.click("Game night")
    player.click("One more Mind")
    assert not player.sees("An award to spend")
    player.shortcut("Ctrl+Z")
    assert player.sees("An award to spend")


@pytest.mark.slow
def test_all_awards_are_sent_in_one_step_and_merge_once(player, tmp_path, monkeypatch, home):
    def send_all():
        before = set(outbox.iterdir())
        player.expect("Save the copies…", outbox)
        player.click("Send the characters…")
        (folder,) = set(outbox.iterdir()) - before
        return sorted(folder.iterdir())

    def move_to(place):
        monkeypatch.setenv("HEROFOLIO_HOME", str(place))
        player.restart()

    (outbox := tmp_path / "out").mkdir()
    start_party(player, "adventurers", *(make("adventurers", id=id, name="Ann") for id in "ab"))
    from_the_players = send_all()

    move_to(tmp_path / "the GM's home")
    start_party(player, "adventurers")
    player.drop(*from_the_players)
    player.type("notes", "SECRET")
    award(player, 3, "Exp")
    sent = send_all() + send_all()
    assert ["SECRET" in path.read_text() for path in sent] == [False] * 4

    move_to(home)
    player.card("Tuesday")
    for path in sent:
        player.drop(path)
    awards = [each.character.house_rules.awards for each in player.window.tab.members().values()]
    assert [[it.amount for it in each] for each in awards] == [[3], [3]]
