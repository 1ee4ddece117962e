"""An award waits until its player spends it, once, and reaches their copy through a merge."""

import pytest

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.merging import merge
from herofolio_rules.evaluation.advances import note_spent_awards
from herofolio_rules.evaluation.ledger import AWARD_WAITS
from herofolio_rules.evaluation.results import Level
from herofolio_rules.party.awarding import give_award
from herofolio_rules.party.members import Member
from support.characters import example, make
from support.games import GAMES, RULES
from support.party import award, member, member_words, start_party
from support.pdf import text_of


def evaluate(character):
    return GAMES[character.game].rules().evaluate(character)


def awarded(character, amount=1):
    """With the game's first kind of award."""
    kind = GAMES[character.game].party_play().awards[0]
    outcome = give_award(kind, amount, "", [Member(character, evaluate(character))])
    return outcome.changes[0].after


def waiting(character):
    problems = evaluate(character).problems
    return [each for each in problems if each.rule == AWARD_WAITS and each.level is Level.TODO]


def step(character, change):
    """A player's step, as the window makes it."""
    return note_spent_awards(GAMES[character.game].rules(), character, change(character))


def gain(kind):
    return lambda hero: edits.append(hero, "advancements", {"kind": kind})


def add(path, amount):
    return lambda character: edits.put(character, path, edits.get(character, path) + amount)


def fresh(game):
    keys = {"adventurers": {"stats": {"strength": 2}}}.get(game, {})
    return make(game, id="ann", name="Ann", **keys)


# An award, and what spends exactly that: +1 Endurance costs 2 Exp, and a stat's first rank 1 point.
AMOUNTS = {"arium": 1, "adventurers": 2, "arkanthia": 1, "ars-memoria": 1, "arrgs": 1}
SPENDING = {
    "arium": gain("body"),
    "adventurers": gain("endurance"),
    "arkanthia": add("level", 1),
    "ars-memoria": lambda character: edits.append(character, "talents", {"name": "Brawn"}),
    "arrgs": add("skills.Arcana.granted", 1),
}
# What a player earns at the table, without the GM's copy knowing.
OWN_EARNING = {"adventurers": add("exp_earned", 2), "ars-memoria": add("talent_points.body", 1)}


def advanced_alone(character):
    earn = OWN_EARNING.get(character.game, lambda character: character)
    return step(step(character, earn), SPENDING[character.game])


def merged(common, here, there):
    result = merge(common, here, there)
    assert result.conflicts == ()
    return result.document


@pytest.mark.parametrize("game", AMOUNTS)
def test_an_award_waits_until_it_is_spent_and_never_comes_back(game):
    given = awarded(fresh(game), AMOUNTS[game])
    assert len(waiting(given)) == 1
    assert given.lowest_format() == 2
    assert files.read_character(files.to_bytes(given), RULES) == given
    spent = step(given, SPENDING[game])
    assert waiting(spent) == []
    assert evaluate(spent).count(Level.ERROR) == evaluate(given).count(Level.ERROR)
    assert waiting(step(spent, OWN_EARNING.get(game, lambda character: character))) == []


@pytest.mark.parametrize("game", AMOUNTS)
def test_a_copy_merged_twice_brings_the_award_once(game):
    start = fresh(game)
    gms = awarded(start, AMOUNTS[game])
    players = step(merged(start, start, gms), SPENDING[game])
    # Whether or not the version in common is known to be the GM's.
    assert merged(gms, players, gms) == players
    again = merge(start, players, gms).document
    assert (again, waiting(again)) == (players, [])
    assert waiting(merged(gms, gms, players)) == []


@pytest.mark.parametrize("game", AMOUNTS)
def test_two_awards_that_are_alike_are_spent_one_after_the_other(game):
    start = fresh(game)
    first = awarded(start, AMOUNTS[game])
    second = awarded(first, AMOUNTS[game])
    once = step(merged(start, start, second), SPENDING[game])
    assert len(waiting(once)) == 1
    assert waiting(step(once, SPENDING[game])) == []
    # The player has spent the first before the second comes.
    late = merged(first, step(first, SPENDING[game]), second)
    assert len(waiting(late)) == 1
    assert waiting(step(late, SPENDING[game])) == []


@pytest.mark.parametrize("game", AMOUNTS)
def test_a_player_who_advanced_meanwhile_keeps_that_and_gets_the_award(game):
    start = fresh(game)
    players, gms = advanced_alone(start), awarded(start, AMOUNTS[game])
    for both in (merged(start, players, gms), merged(start, gms, players)):
        assert len(waiting(both)) == 1
        assert dict(evaluate(both).values) == dict(evaluate(players).values)
        assert waiting(step(both, SPENDING[game])) == []


def test_an_arc_spent_in_both_copies_counts_once_or_is_reported():
    given = awarded(fresh("arium"))
    body, mind = step(given, gain("body")), step(given, gain("mind"))
    assert evaluate(merged(given, body, body))["body"] == 2

    twice = merged(given, body, mind)
    [problem] = [each for each in evaluate(twice).problems if each.rule == "award_spent_twice"]
    assert "on Body and Mind" in problem.message
    mended = step(twice, lambda hero: edits.remove(hero, "advancements.0"))
    assert not [each for each in evaluate(mended).problems if each.rule.startswith("award")]


def test_changing_ones_mind_neither_spends_another_award_nor_loses_this_one():
    earlier = gain("heart")(fresh("arium"))
    once = step(awarded(earlier, 2), gain("body"))
    for place in (0, 1):
        once = step(once, lambda hero, at=place: edits.put(hero, f"advancements.{at}.kind", "mind"))
        assert "awarded 1 story arc." in waiting(once)[0].message
    taken_back = step(once, lambda hero: edits.remove(hero, "advancements.1"))
    assert "awarded 2 story arcs." in waiting(taken_back)[0].message


@pytest.mark.parametrize("game", AMOUNTS)
def test_the_fix_ends_the_wait_and_takes_no_points_away(game):
    given = awarded(fresh(game), AMOUNTS[game])
    put_by = waiting(given)[0].fixes[0].apply(given)
    assert waiting(put_by) == []
    assert evaluate(put_by).budgets == evaluate(given).budgets


@pytest.mark.parametrize("game", AMOUNTS)
@pytest.mark.slow
def test_a_sheet_carries_an_award_that_waits(game, tmp_path):
    given = awarded(step(awarded(fresh(game), AMOUNTS[game]), SPENDING[game]), AMOUNTS[game])
    (pdf := tmp_path / "Ann.pdf").write_bytes(Job((given,)).render(GAMES).pdf)
    [carried] = [each.character for each in storage.load_pdf(pdf, GAMES)]
    assert [each.message for each in waiting(carried)] == [waiting(given)[0].message]
    assert "Written, but not in use" not in text_of(pdf.read_bytes())


def test_from_the_gms_party_to_the_player_and_back(player, monkeypatch, tmp_path):
    def move_to(person):
        monkeypatch.setenv("HEROFOLIO_HOME", str(tmp_path / person))
        player.restart()

    def send(click, path):
        player.expect("Save the copy…", path)
        click()

    def advance(caption):
        player.editor.builder.go_to("advancements")
        player.settle()
        player.click(caption)

    to_gm, to_ann = tmp_path / "to the GM.herofolio", tmp_path / "to Ann.herofolio"
    hero = edits.revised(example("arium"), id="ann", name="Ann")
    move_to("Ann")
    player.open(hero)
    player.editor.add_to_library()
    send(player.editor.send, to_gm)
    advance("One more Mind")

    move_to("GM")
    start_party(player, "arium")
    player.drop(to_gm)
    award(player, reason="The ferry")
    assert "The GM has awarded 1 story arc." in member_words(player, "Ann")
    player.shortcut("Ctrl+Z")
    assert member(player, "Ann") == hero
    player.window.do("redo")
    player.settle()
    send(lambda: player.click("Send Ann"), to_ann)

    move_to("Ann")
    player.drop(to_ann)
    assert "The GM has awarded 1 story arc." in player.problems()
    assert "The GM awarded 1 story arc: The ferry" in [
        e.text for e in player.character.play.journal
    ]
    advance("One more Heart")
    player.drop(to_ann)
    assert not player.sees("The GM has awarded")
    assert [arc.kind for arc in player.character.advancements][-2:] == ["mind", "heart"]
    send(player.editor.send, to_gm)

    move_to("GM")
    player.card("Tuesday")
    player.drop(to_gm)
    assert "The GM has awarded" not in member_words(player, "Ann")
    assert len(member(player, "Ann").advancements) == len(hero.advancements) + 2


def test_an_arc_spent_alike_on_a_sheet_and_in_the_file_counts_once():
    given = awarded(fresh("arium"))
    spent = step(given, gain("body"))
    [sheet] = read_pdf(Job((spent,)).render(GAMES).pdf, GAMES)
    both = merged(given, spent, sheet.character)
    assert both.house_rules.awards == spent.house_rules.awards
    assert evaluate(both)["body"] == 2
