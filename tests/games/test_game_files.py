"""The promises that every game keeps, for shipped game files, hacks, and games made at random."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

import herofolio
from herofolio_desktop import cli
from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job
from herofolio_forms.builder.sections import section_of
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.merging.documents import merge
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.allowing import allow, disallow
from herofolio_rules.evaluation.results import Level
from herofolio_rules.game_files.loading import standing_of
from herofolio_rules.play.actions import Aim, Setup
from herofolio_rules.play.dice import Dice
from herofolio_rules.printed.printed_sheet import PrintedSheet
from herofolio_rules.printed.reading_back import read_back
from herofolio_sheets.paper import Paper
from support.characters import leaves
from support.field_scripts import ScriptedSheet
from support.game_files import (
    EVERY,
    HEAD,
    SHIPPED,
    any_character,
    character_of,
    random_game,
    typical,
)
from support.games import GAMES, RULES, evaluate
from support.pdf import faults, largest_gaps, page_texts, text_of
from support.player import settle
from support.reasons import work_out
from support.screens import clipped, each_section
from support.words import missing

EXTREME = (-100_000, -1, 0, 3, 100_000)
MARKUP = '<b>R&D</b> <img src="x.png"/>'
HACKS = [name for name in EVERY if name.startswith("hack")]
QUICK = ("harbour", "hack-arium")


def games(*quick, without=()):
    """Runs a test for every game, and for all but the `quick` ones only in the slow sweep."""
    slow, names = [pytest.mark.slow], [name for name in EVERY if name not in without]
    cases = [pytest.param(name, marks=[] if name in quick else slow) for name in names]
    return pytest.mark.parametrize("name", cases)


every_game = games(*(name for name in EVERY if name != "random-300"))


def sheet(subject, paper="letter", **options):
    return Job((subject,), Paper(paper), **options).render(GAMES).pdf


def blank(name, paper="letter", **options):
    new = GAMES.from_text(EVERY[name]).rules().new()
    return Job((new.game,), Paper(paper), newcomer=new, **options).render(GAMES).pdf


def words_in_use(character):
    """The player's own words, less any that the game hides, which a sheet need not show."""
    standing = standing_of(character, evaluate(character))
    hidden = tuple(each.path() for each in standing.game.top.stored if not standing.in_use(each))
    texts = {path: text for path, text in leaves(character.fields, "fields") if type(text) is str}
    return {path: text for path, text in texts.items() if text and not path.startswith(hidden)}


@every_game
def test_a_random_character_is_finished_and_follows_its_seed(name):
    for seed in (1, 2, 3):
        problems = evaluate(typical(name, seed)).problems
        assert [each.message for each in problems if each.level is not Level.NOTE] == []
    assert random_character(GAMES.from_text(EVERY[name]), 1) == typical(name) != typical(name, 2)


@every_game
def test_only_the_game_is_required_and_an_empty_character_has_things_to_do(name):
    character = character_of(EVERY[name], name="")
    assert character == GAMES.from_text(EVERY[name]).rules().new()
    assert "name" in [p.field for p in evaluate(character).problems if p.level is Level.TODO]


@games("harbour")
def test_every_action_can_be_made_and_what_it_leaves_can_be_saved(name):
    game, made = GAMES.from_text(EVERY[name]), []
    hero = game.combat().fighter(typical(name), evaluate)
    for action in game.combat().offered(hero):
        setup = Setup(hero, hero, on_self=action.aim is Aim.NOBODY)
        for using in [each.key for each in action.means(setup)][:3] or [""]:
            with suppress(HerofolioError):  # Such as a weapon with no dice written for it.
                after = action.resolve(replace(setup, using=using), Dice()).after
                made += [after.actor.character, after.target.character]
    assert made
    assert [files.read_character(files.to_bytes(each), RULES) for each in made] == made


@every_game
def test_whatever_is_saved_opens_equal_even_with_a_problem_allowed(name):
    character = allowed = any_character(name, 1, EXTREME)
    for problem in evaluate(character).problems[:4]:
        allowed = allow(character, problem)
        marked = [(p.rule, p.field, p.level) for p in evaluate(allowed).problems if p.allowed]
        assert marked == [(problem.rule, problem.field, "note")]
        assert disallow(allowed, problem) == character
    assert files.read_character(files.to_bytes(allowed), RULES) == allowed


@every_game
def test_each_explanation_gives_its_number(name):
    for seed in (1, 2):
        for value in evaluate(any_character(name, seed)).values.values():
            if not re.search(r"\d\.\d", value.explanation):  # The pencil knows only whole numbers.
                assert work_out(value.reason) == value.number, value.explanation


@every_game
def test_a_fix_removes_its_problem(name):
    character = any_character(name, 3)
    for problem in evaluate(character).problems[:12]:
        for fix in problem.fixes if problem.field.startswith("fields") else ():
            left = [(each.rule, each.field) for each in evaluate(fix.apply(character)).problems]
            assert (problem.rule, problem.field) not in left, (problem.message, fix.label)


@every_game
def test_every_value_and_budget_takes_a_labelled_adjustment(name):
    character = typical(name)
    before = evaluate(character)
    keys = [key for key, value in before.values.items() if value.in_use]
    for key in [*keys[:4], *keys[-4:], *before.budgets]:
        rule = {"target": key, "amount": 2, "label": "troll blood"}
        after = evaluate(edits.append(character, "house_rules.adjustments", rule))
        if key in before.values:
            assert after[key] == before[key] + 2
            assert "2 for troll blood" in after.values[key].explanation
        else:
            assert after.budgets[key].total == before.budgets[key].total + 2


@every_game
def test_changes_to_different_fields_merge_without_a_question(name):
    common, other = typical(name), any_character(name, 4)
    keys = list(common.fields)
    here, there = (
        edits.put(common, "fields", common.fields | {key: other.fields[key] for key in some})
        for some in (keys[::2], keys[1::2])
    )
    merged = merge(common, here, there)
    assert (merged.conflicts, merged.document.fields) == ((), other.fields)


@games(*QUICK, "night-shift")
def test_a_sheet_is_sound_and_full_loses_no_word_and_carries_its_character(name, tmp_path):
    character = any_character(name, 5)
    (file := tmp_path / "sheet.pdf").write_bytes(pdf := sheet(character))
    assert faults(pdf) == []
    assert missing(words_in_use(character), text_of(pdf)) == []
    assert max(largest_gaps(pdf)) < 0.2
    figures = [
        {k: v.amount for k, v in evaluate(c).values.items()}
        for c in (character, herofolio.load(file))
    ]
    assert figures[0] == figures[1]


@pytest.mark.slow
@pytest.mark.parametrize("name", EVERY)
def test_other_papers_and_options_are_sound(name):
    character = any_character(name, 6, EXTREME, rows=25)
    ways = [
        ("half-letter", {"fillable": True}),
        ("a4", {"large_print": True}),
        ("a5", {"pencil": True}),
        ("letter", {"booklet": True, "ink_saver": True, "summary": True}),
    ]
    # Each way is tried on a quarter of the games, and on Harbour all are.
    for paper, options in ways if name == "harbour" else ways[list(EVERY).index(name) % 4 :][:1]:
        pdf = sheet(character, paper, **options)
        assert faults(pdf) == []
        assert missing(words_in_use(character), text_of(pdf)) == []


@games(*QUICK, "night-shift")
def test_markdown_and_the_pocket_sheet_lose_no_word(name, tmp_path):
    character = any_character(name, 5)
    herofolio.save(character, file := tmp_path / "hero.herofolio")
    for suffix in (".md", ".html"):
        out = file.with_suffix(suffix)
        assert cli.main(["export", str(file), "-o", str(out)]) == 0
        page = re.sub(r"<script.*?</script>", "", out.read_text("utf-8"), flags=re.DOTALL)
        assert missing(words_in_use(character), page) == []
    assert herofolio.load(out).fields.keys() == character.fields.keys()


@games("tallow")
def test_a_blank_and_its_guide_are_sound(name):
    assert faults(blank(name, guide=True)) == []
    assert faults(blank(name, "half-letter", fillable=True)) == []


@games("night-shift", without=("random-300",))
def test_a_blank_has_a_place_for_all_that_a_player_enters(name):
    printed = " ".join(text_of(blank(name)).split())
    labels = [each.label for each in typical(name).definition.game.top.stored]
    assert [label for label in labels if label not in printed] == []


@games("tallow", without=("random-300",))
def test_a_blank_shows_none_of_a_new_characters_numbers(name):
    new = GAMES.from_text(EVERY[name]).rules().new()
    pairs = [
        rf"{re.escape(x.label)}\s+{re.escape(x.shown)}\s*\n" for x in evaluate(new).values.values()
    ]
    filled, empty = text_of(sheet(new)), text_of(blank(name))
    assert any(re.search(pair, filled) for pair in pairs)
    assert [pair for pair in pairs if re.search(pair, empty)] == []


@games()
def test_a_sheet_names_a_house_rule_and_every_page_and_always_has_the_same_bytes(name):
    key, value = next(iter(evaluate(typical(name)).values.items()))
    rule = {"target": key, "amount": 2, "label": "troll blood"}
    character = edits.append(typical(name), "house_rules.adjustments", rule)
    notes = [f"w{number}x" for number in range(1500)]
    character = edits.revised(character, name="Mwynwen", notes=" ".join(notes))
    pages = page_texts(pdf := sheet(character))
    assert re.search(rf"\+2 {value.label}\s+troll blood", " ".join(pages))
    assert set(notes) <= set(" ".join(pages).split())
    assert all("Mwynwen" in page and f"Page {n} of" in page for n, page in enumerate(pages, 1))
    assert sheet(character) == pdf


def test_a_rows_damage_is_printed_ready_to_roll():
    fields = {"might": 15, "weapons": [{"name": "Maul", "die": 10}]}
    assert "d10 + 2" in text_of(sheet(character_of(EVERY["barrow-and-banner"], fields)))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_games_character_takes_one_side_of_letter(name):
    assert len(page_texts(sheet(typical(name)))) == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_keeps_to_one_leaf_of_half_letter_filled_or_blank(name):
    for pdf in (sheet(typical(name), "half-letter"), blank(name, "half-letter")):
        assert (len(page_texts(pdf)) <= 2, faults(pdf)) == (True, [])


@pytest.mark.parametrize(
    "name",
    [name for name in EVERY if not re.match("hack|random-(60|300)", name) and name not in SHIPPED],
)
def test_a_small_games_character_takes_at_most_a_leaf(name):
    assert len(page_texts(sheet(typical(name)))) <= 2


@pytest.mark.usefixtures("qapp")
@games("random-12", without=("free-form", "random-300"))
def test_a_fillable_sheets_scripts_agree_with_the_rules(name):
    character, rng = typical(name), Random(7)
    scripted = ScriptedSheet(sheet(character, fillable=True))
    typed = {
        field: str(rng.randint(2, 6))
        for field, way in scripted.fields.items()
        if way["way"] in ("total", "number")
        and way["path"].startswith("fields.")
        and way["printed"]
    }
    values = scripted.after(typed)
    rules = GAMES.rules_of(character)
    returned = read_back(rules, character, PrintedSheet(**scripted.sheet), values)
    assert (returned.character != character, returned.remarks) == (True, ())
    evaluation = evaluate(returned.character)
    for field, way in scripted.fields.items():
        if way["way"] == "derived" and way.get("key"):
            assert float(values[field]) == float(evaluation.values[way["key"]].amount), way["key"]


@games("harbour", without=("tallow", "random-3", "random-60", *HACKS[1:]))
def test_every_field_has_its_widget_and_every_problem_leads_somewhere(player, name):
    character = any_character(name, 8, rows=1)
    player.open(character)
    builder, standing = player.editor.builder, standing_of(character, player.evaluation)
    paths = [each.path() for each in standing.game.top.stored if standing.in_use(each)]
    for rows in standing.game.top.lists:
        paths += [each.path(f"{rows.path()}.0") for each in rows.row.stored]
    for path in paths[:: len(paths) // 30 + 1]:
        widget = builder.go_to(path)
        settle()
        assert (widget.objectName(), widget.isVisible()) == (path, True)
    for problem in player.evaluation.problems[:10]:
        keys = builder.sections[section_of(builder.sections, problem.field)].keys
        assert any(f"{problem.field}.".startswith(f"{key}.") for key in keys), problem.field
        assert builder.go_to(problem.field) is not None, problem.field
    for playing in (False, True):
        player.editor.show_play(playing)
        for _ in each_section(player):
            assert (player.character, clipped(player.window)) == (character, [])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 9))
def test_further_random_games_have_finished_characters_and_sound_sheets(seed):
    character = random_character(GAMES.from_text(random_game(3 + seed**2, seed)), seed)
    assert not [each for each in evaluate(character).problems if each.level is not Level.NOTE]
    assert faults(sheet(character, ["letter", "a5"][seed % 2])) == []


def awkward_game(words):
    named = f"label = '{words}', about = '{words}'"
    return f"""{HEAD.replace('"Trial"', f"'{words}'")}pitch = '{words}'
numbers.a = {{ {named}, group = '{words}', max = 3 }}
numbers.b = {{ {named}, pool = true }}
texts.c = {{ {named} }}
ticks.d = {{ {named}, adds.a = 1 }}
choices.e = {{ {named}, options = [{{ name = '{words}', about = '{words}' }}] }}
lists.f = {{ {named}, one = '{words}', numbers.g = {{ {named} }}, ticks.h = {{ {named} }} }}
values.i = {{ {named}, formula = "a + b + sum(f.g)" }}
budgets.j = {{ {named}, total = 3, spent = "a" }}
rolls.k = {{ {named}, dice = "d6 + i" }}
rests.l = {{ {named}, restores.b = true }}
reminders.m = {{ {named} }}
"""


@pytest.mark.slow
@pytest.mark.parametrize("look", ["plain", "map", "comic", "herbal", "stars", "steel"])
def test_the_longest_labels_stay_in_their_boxes_in_every_look(look):
    words = "W" * 200 if look in ("plain", "herbal") else ("Ξένη 龍 long label " * 12)[:199]
    text = f'look = "{look}"\n{awkward_game(words)}'
    character = character_of(text, {"f": ["Oar"], "e": words, "c": "Mine"})
    assert faults(sheet(character, "half-letter")) == []
    new = GAMES.of(character).rules().new()
    assert faults(Job((new.game,), newcomer=new, guide=True).render(GAMES).pdf) == []


def test_a_games_markup_is_shown_as_typed(player):
    player.open(character_of(awkward_game(MARKUP), {"f": ["Oar"]}))
    for playing in (False, True):
        player.editor.show_play(playing)
        for _ in each_section(player):
            for widget in player.editor.findChildren(QLabel):
                assert widget.textFormat() == Qt.TextFormat.PlainText
            assert not any(
                "R&D" in each.text() for each in player.editor.findChildren(QAbstractButton)
            )
    assert MARKUP in text_of(sheet(player.character))
