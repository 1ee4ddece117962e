"""Twenty random characters in a row are twenty different people, who make sense."""

import tomllib
from functools import cache

import pytest

from herofolio_assets import ROOT
from herofolio_desktop.inventing import random_character
from herofolio_rules.documents import files
from support.games import GAMES, evaluate

every_game = pytest.mark.parametrize("game", GAMES)


@cache
def twenty(game, first=1):
    return [random_character(GAMES[game], seed) for seed in range(first, first + 20)]


@cache
def callings(game):
    return tomllib.loads((ROOT / "ideas" / f"{game}.toml").read_text("utf-8"))["callings"]


def calling_of(character):
    told = files.to_bytes(character).decode()
    [title] = [c["title"] for c in callings(character.game) if any(s in told for s in c["stories"])]
    return title


def assert_all_differ(characters):
    lines = [line for c in characters for line in c.notes.splitlines() if "ask your GM" not in line]
    assert len(set(lines)) == len(lines)
    assert len({calling_of(character) for character in characters}) == 20
    for part in (0, 1):
        assert len({character.name.split()[part] for character in characters}) == 20


@every_game
@pytest.mark.parametrize(
    "first",
    [1, pytest.param(-7, marks=pytest.mark.slow), pytest.param(10**9, marks=pytest.mark.slow)],
)
def test_twenty_seeds_in_a_row_share_no_calling_name_or_line_of_story(game, first):
    assert_all_differ(twenty(game, first))


@pytest.mark.slow
@every_game
def test_nor_do_twenty_that_are_made_with_no_seed(game):
    assert_all_differ([random_character(GAMES[game], None) for _ in range(20)])


@pytest.mark.slow
def test_nor_do_twenty_presses_of_the_button(player):
    made = []
    for _ in range(20):
        player.window.show_start()
        player.click("Surprise me: Adventurers!")
        made.append(player.character)
        player.shortcut("Ctrl+W")
    assert_all_differ(made)


def test_arkanthians_are_trained_with_their_weapons_and_casters_have_spells():
    for hero in twenty("arkanthia"):
        values = {ability.name: ability.value for ability in hero.abilities}
        weapon = hero.equipment[0]
        assert weapon.starter and weapon.damage and values[weapon.ability] >= 5
        assert bool(hero.spells) == ("Magic Capability" in values)
        assert all(0 < spell.mana <= evaluate(hero)["mana_points"] for spell in hero.spells)
    assert any(hero.spells for hero in twenty("arkanthia"))


def test_ars_memorians_can_attack_and_only_mystics_train_magic():
    for hero in twenty("ars-memoria"):
        weapons = evaluate(hero).details.weapons
        assert weapons and all(row.path and row.weapon.damage > 0 for row in weapons)
        trained = [skill.name for skill in hero.skills if skill.cost]
        assert "Magic" not in trained or hero.paths[0].name == "Mystic"


def test_every_arrgs_attack_and_spell_has_its_costs():
    for hero in twenty("arrgs"):
        assert hero.attacks
        assert all(row.action_points and row.vitality_cost for row in hero.attacks + hero.spells)


def test_an_adventurer_who_summons_has_a_creature_ready():
    made = twenty("adventurers") + twenty("adventurers", 21)[:3]
    for hero in made:
        conjures = {"Summoning", "Illusion", "Transmutation"} & {s.focus for s in hero.skills}
        assert len(hero.creatures) >= len(conjures)
    assert any(hero.creatures for hero in made)
