"""Hacks of the built-in games."""

import json
import re
from pathlib import Path

import pytest

import herofolio
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import edits, files, kinds
from herofolio_rules.documents.merging.documents import merge
from herofolio_rules.documents.party import party_model
from herofolio_rules.evaluation.parties import evaluate_member, newcomer
from herofolio_rules.game_files.base_game import base_game
from herofolio_rules.game_files.versions import played_by
from herofolio_sheets.nodes.figures import Figure
from herofolio_sheets.nodes.groups import Columns
from herofolio_sheets.options import Options
from herofolio_sheets.sheet import Sheet
from support.characters import example, make, veteran
from support.game_files import HACKED, character_of, hack_of, mistakes_in
from support.games import GAMES, RULES, evaluate
from support.pdf import page_texts, text_of
from support.player import settle, words_in
from support.screens import each_section

ARIUM = 'id = "hack"\ntitle = "Hack"\nextends = "arium"\n'
each_game = pytest.mark.parametrize("game", HACKED)


def hacked(character, text=None):
    return played_by(GAMES.from_text(text or hack_of(character.game)).rules().definition, character)


def test_a_hack_renames_replaces_and_adds():
    scores = {"mind": 1, "body": 5, "spirit": 3, "heart": 2}
    text = f"""{ARIUM}labels.spirit = "Faith"
numbers.scars = {{ max = 3 }}
values.stamina = {{ formula = "body + heart - scars" }}
values.composure = {{ formula = "willpower + 2", pool = true }}
budgets.cp = {{ total = 14 }}
"""
    found = evaluate(character_of(text, {"scars": 1}, attributes=scores))
    assert (
        found.values["willpower"].explanation
        == "Willpower 3: half of Faith 3 + Heart 2, rounded up"
    )
    # Health is twice Stamina, by the book.
    assert (found["stamina"], found["health"], found["composure"]) == (6, 12, 5)
    assert found.budgets["cp"].total == 14


@each_game
def test_a_hack_that_says_nothing_changes_nothing(game):
    empty = f'id = "hack"\ntitle = "Hack"\nextends = "{game}"'
    before, after = evaluate(veteran(game)), evaluate(hacked(veteran(game), empty))
    assert (after.values, after.budgets) == (before.values, before.budgets)


@each_game
def test_its_character_is_the_games_own_with_two_more_keys(game):
    score, health, budget = HACKED[game]
    plain = example(game)
    hero = edits.put(hacked(plain), "fields.scars", 2)
    stored, before = (json.loads(files.to_bytes(each)) for each in (hero, plain))
    assert stored.keys() - before.keys() == {"fields", "definition"}
    assert (stored["game"], stored["format"]) == (game, 2)
    book, found = evaluate(plain), evaluate(hero)
    assert (found[health], found["dread"]) == (book[health] + 3, book[score] + 4)
    assert found.budgets[budget].total == 16
    assert evaluate(edits.put(hero, "fields.cursed", True))[score] == book[score] - 1
    assert evaluate(played_by(None, hero)).values == book.values


@each_game
def test_every_key_can_be_replaced_and_the_manual_lists_each(game):
    base = base_game(game, GAMES[game].rules())
    page = (Path(__file__).parents[2] / "docs" / "hacks.md").read_text("utf-8")
    (line,) = [each for each in page.splitlines() if f"(`{game}`)" in each]
    assert set(re.findall(r"`(\w+)`", line.partition(")")[2])) == {*base.values, *base.budgets}
    lines = [f"values.{key} = 7" for key in base.values]
    lines += [f"budgets.{key}.total = 77" for key in base.budgets]
    text = f'id = "hack"\ntitle = "Hack"\nextends = "{game}"\n' + "\n".join(lines)
    hero = hacked(example(game), text)
    found = evaluate(hero)
    assert {found[key] for key in base.values} == {7}
    assert {found.budgets[key].total for key in base.budgets if key in found.budgets} == {77}
    assert herofolio.render(hero, GAMES.of(hero).rules().new(), fillable=True)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('values.body = "health"', "“body”, which needs “health”, which needs “stamina”"),
        ('values.health = "health + 1"', "“health”, which needs “health”"),
        ('values.x = "stamnia"', "Did you mean “stamina”?"),
        ("numbers.body = {}", "has “body” already"),
        ('labels.sprit = "Faith"', "Did you mean “spirit”?"),
        ('labels.mind = "Body"', "calls another number “Body”"),
        ("budgets.cp = { total = 1, spent = 1 }", "only the total"),
        ("values.stamina.pool = true", "can't change how Arium: Discover tracks “stamina”"),
        ("values.health.pool.min = -3", "can't change how Arium: Discover tracks “health”"),
        ('look = "stars"', "keeps the look"),
        ("budgets.cps = { total = 1 }", "Did you mean “cp”?"),
    ],
)
def test_a_hacks_mistakes(body, words):
    (message,) = mistakes_in(ARIUM + body)
    assert message.startswith("at line 4") and words in message


@each_game
def test_a_replaced_pool_may_say_that_it_is_one(game):
    pools = GAMES[game].rules().pools
    body = "".join(f"values.{key} = {{ formula = 7, pool = true }}\n" for key in pools)
    found = evaluate(hacked(example(game), ARIUM.replace("arium", game) + body))
    assert {found[key] for key in pools} == {7}


def test_a_replaced_attribute_bears_the_mark_of_no_attribute_that_it_has_dropped():
    hero = character_of(ARIUM + 'values.stamina = "body + 1"')
    design = GAMES.of(hero).sheet()
    first, _ = design.pages(Sheet(GAMES.of(hero), Options(), hero, evaluate(hero), blank=False))
    tiles = [x for row in first.children if isinstance(row, Columns) for x in row.children]
    marks = {each.label: list(each.marks) for each in tiles if isinstance(each, Figure)}
    assert (marks["Stamina"], marks["Willpower"]) == (["body"], ["spirit", "heart"])


def test_the_guide_gives_a_replaced_rule_in_place_of_the_books():
    body = 'values.health = "stamina * 3"\nbudgets.cp.total = 20'
    steps = {each.title: each.text for each in GAMES.from_text(ARIUM + body).sheet().guide}
    assert steps["Mode."].endswith("But in this hack, CP = 20 in all.")
    assert steps["Derived attributes."].endswith(
        "up. Resistance is half of Defense, rounded up. But in this hack, Health = Stamina × 3."
    )


@each_game
def test_a_guide_states_only_keys_that_its_game_has(game):
    base = base_game(game, GAMES[game].rules())
    stated = {key for step in GAMES[game].sheet().guide for key in step.states}
    assert set() < stated <= {*base.values, *base.budgets}


@each_game
def test_a_hack_leaves_the_games_rule_for_rolling_on_the_page_where_it_was(game):
    def page_of_rule(hero):
        opening = " ".join(GAMES[game].sheet().rules[0].text.split()[:3])
        pages = [" ".join(each.split()) for each in page_texts(herofolio.render(hero))]
        return [opening in each for each in pages].index(True)

    hero = edits.append(hacked(example(game)), "fields.omens", {"name": "A black dog"})
    assert page_of_rule(hero) == page_of_rule(example(game))


def old_label(game):
    return evaluate(make(game)).values[HACKED[game][0]].label


@each_game
def test_the_sheet_has_the_new_label_everywhere_the_additions_and_the_players_own_words(game):
    old = old_label(game)
    hero = edits.revised(hacked(example(game)), notes=f"My {old} wanders.")
    hero = edits.append(hero, "fields.omens", {"name": "A black dog"})
    new = GAMES.of(hero).rules().new()
    filled = " ".join(text_of(herofolio.render(hero)).split())
    blank = text_of(Job((game,), newcomer=new, guide=True).render(GAMES).pdf)
    assert f"My {old} wanders." in filled
    assert not re.search(rf"\b{old}\b", blank, re.IGNORECASE if game != "arium" else 0)
    for text in (filled, blank):
        assert all(word in text for word in ("Pluck", "Dread", "Scars", "Omens", "Steel"))


@pytest.mark.parametrize(
    "game",
    [pytest.param(game, marks=[] if game == "arium" else [pytest.mark.slow]) for game in HACKED],
)
def test_the_window_has_the_new_label_everywhere(player, game):
    old = old_label(game)
    player.open(hacked(make(game, name="Ann")))
    seen = set()
    for playing in (False, True):
        player.editor.show_play(playing)
        for page in each_section(player):
            settle()
            seen |= set(re.findall(r"\w+", words_in(page)))
    assert {"Pluck", "Scars", "Dread"} <= seen
    assert old not in seen


def test_a_copy_with_a_hack_merges_with_one_without():
    common = example("arium")
    merged = merge(common, edits.put(common, "name", "Odile the Bold"), hacked(common))
    assert merged.conflicts == ()
    assert (merged.document.name, "dread" in evaluate(merged.document).values) == (
        "Odile the Bold",
        True,
    )


def test_a_party_carries_its_hack_to_newcomers_and_offers_it_to_members():
    party = hacked(party_model(RULES["arium"]())(name="Tuesday"))
    party = kinds.read_any(files.to_bytes(party), RULES)
    rules = GAMES.of(party).rules()
    assert "dread" in evaluate(newcomer(rules, party)).values
    member = example("arium")
    problems = evaluate_member(RULES["arium"](), party, member).problems
    (note,) = [each for each in problems if "The Dread" in each.message]
    assert note.fixes[0].apply(member) == hacked(member)
