"""What play shares across games: dice, the log, the journal, and merging two histories."""

import pytest

from herofolio_rules.documents import edits, files
from herofolio_rules.documents.journal import add_to_journal, today
from herofolio_rules.documents.merging import replay
from herofolio_rules.documents.play_edits import LOG_ENTRIES, add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.dice import Dice, DiceWanted, RealDice
from herofolio_rules.play.gains import Gain, record_gains
from support.characters import make, veteran
from support.games import GAMES

CLIM, CLIMBING = Gain("skill:Clim", "Clim"), Gain("skill:Climbing", "Climbing")


def journal(character):
    return [(entry.date, entry.text) for entry in character.play.journal]


def test_fixed_dice_come_first_and_then_chance():
    dice = Dice(6, 1)
    assert dice.roll(2) == (6, 1)
    assert {face for _ in range(10) for face in dice.roll(100)} == {1, 2, 3, 4, 5, 6}


def test_real_dice_ask_for_what_is_missing():
    with pytest.raises(DiceWanted, match="Roll 2d8 for damage"):
        RealDice(3).roll(3, 8, "for damage")


@pytest.mark.parametrize(("count", "sides"), [(-1, 6), (101, 6), (1, 0)])
def test_an_impossible_roll_is_refused(count, sides):
    with pytest.raises(HerofolioError):
        Dice().roll(count, sides)


@pytest.mark.parametrize("typed", ["5 3 6", "5,3, 6", "536", " 5+3+6 "])
def test_dice_can_be_typed_in_any_usual_way(typed):
    assert DiceWanted(3, 6, "").read(typed) == (5, 3, 6)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "needs 2 dice, and you entered 0"),
        ("1 2 3", "you entered 3"),
        ("21 1", "never 21"),
        ("0 1", "never 0"),
        ("-1 2", "isn't a number"),
        ("six ²", "isn't a number"),
        ("9" * 5000, "isn't a number"),
    ],
    ids=range(7),
)
def test_nonsense_for_dice_gets_a_message(typed, message):
    with pytest.raises(HerofolioError, match=message):
        DiceWanted(2, 20, "").read(typed)


def test_the_log_keeps_its_latest_entries_within_the_limits():
    character = make("arium")
    for number in range(LOG_ENTRIES + 5):
        character = add_to_log(character, f"{number} " + "x" * 2000)
    assert len(character.play.log) == LOG_ENTRIES
    assert character.play.log[0].text.startswith("5 x")


def test_the_journal_is_in_order_of_date_and_refuses_nonsense():
    character = add_to_journal(add_to_journal(make("arium"), "A horse"), "A hat", "2001-02-03")
    assert journal(character) == [("2001-02-03", "A hat"), (today(), "A horse")]
    for text, day in ((" ", ""), ("A hat", "2001-02-30"), ("A hat", "Tuesday")):
        with pytest.raises(HerofolioError):
            add_to_journal(character, text, day)


def test_a_gain_is_reworded_only_on_its_own_day():
    character = record_gains(make("arium"), [], [CLIM])
    assert journal(record_gains(character, [CLIM], [CLIMBING])) == [(today(), "Climbing")]
    assert journal(record_gains(character, [CLIM], [])) == []
    old = add_to_journal(make("arium"), "Clim", "2001-02-03")
    assert record_gains(old, [CLIM], [CLIMBING]) == old


def test_a_gains_line_is_found_by_its_key_whatever_its_words():
    gained = record_gains(make("arium"), [], [CLIMBING])
    reopened = files.read_tree(files.to_bytes(gained))
    assert reopened["play"]["journal"][0]["gain"] == "skill:Climbing"
    assert journal(record_gains(gained, [CLIMBING._replace(text="Learned to climb")], [])) == []
    namesake = Gain("talent:Climbing", "Climbing")
    assert record_gains(gained, [namesake], []) == gained


def test_the_players_own_line_stays_when_a_gain_with_its_words_is_taken_back():
    both = add_to_journal(record_gains(make("arium"), [], [CLIMBING]), "Climbing")
    assert record_gains(both, [CLIMBING], []) == add_to_journal(make("arium"), "Climbing")


def test_a_line_from_a_released_file_goes_with_its_gain_too():
    released = make("arium", play={"journal": [{"date": today(), "text": "Climbing"}]})
    assert journal(record_gains(released, [CLIMBING], [])) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_veteran_has_gains_and_a_newcomer_has_neither_gains_nor_play(game):
    assert GAMES[game].gains(add_to_log(veteran(game), "Played"))
    assert GAMES[game].gains(make(game)) == []
    assert b'"play"' not in files.to_bytes(make(game))


@pytest.mark.parametrize(
    ("old", "new", "current", "merged"),
    [
        (7, 5, 10, 8),
        (("a", "b"), ("a",), ("a", "b", "c"), ("a", "c")),
        (("a", "b"), ("a",), ("b",), ()),
        (("a", "c"), ("a", "b", "c"), ("z", "a", "c"), ("z", "a", "b", "c")),
        (("a", "b"), ("a", "x"), ("z", "a", "b"), ("z", "a", "x")),
        (("a", "b"), ("a", "x"), ("a",), ("a",)),
        ({"a": 1, "b": 1}, {"a": 2, "b": 1}, {"a": 1, "b": 5}, {"a": 2, "b": 5}),
    ],
)
def test_a_change_is_carried_over_to_what_has_moved_on(old, new, current, merged):
    assert replay(old, new, current) == merged


def test_taking_back_a_line_of_the_journal_never_takes_another():
    empty = make("arium")
    other = add_to_journal(empty, "A hat")
    assert replay(add_to_journal(empty, "A horse"), empty, other) == other


def test_two_changes_that_together_pass_a_limit_still_give_a_valid_character():
    start = make("arium")
    far = update_play(start, damage=100_000)
    assert (
        replay(start, far, update_play(edits.put(start, "name", "Ada"), damage=1)).play == far.play
    )
