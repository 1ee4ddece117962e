"""Replace one formula by its key, and all that follows from it changes, in every game."""

from dataclasses import dataclass

import pytest

import herofolio
from herofolio_rules.game_files.versions import played_by
from herofolio_rules.games.adventurers.play.combat import COMBAT as ADVENTURERS
from herofolio_rules.games.arium.play.combat import COMBAT as ARIUM
from herofolio_rules.games.arkanthia.play.combat import COMBAT as ARKANTHIA
from herofolio_rules.games.arrgs.play.combat import COMBAT as ARRGS
from herofolio_rules.games.ars_memoria.play.combat import COMBAT as ARS_MEMORIA
from herofolio_rules.printed.printed_sheet import PrintedSheet
from herofolio_rules.printed.reading_back import read_back
from support.characters import make
from support.field_scripts import ScriptedSheet
from support.games import GAMES
from support.pdf import text_of


def with_formulas(character, **formulas):
    lines = [f'{key} = {{ formula = "{formula}" }}' for key, formula in formulas.items()]
    head = f'id = "hack"\ntitle = "Hack"\nextends = "{character.game}"\n[values]\n'
    return played_by(GAMES.from_text(head + "\n".join(lines)).rules().definition, character)


@dataclass
class Case:
    stored: dict
    key: str
    formula: str
    explanation: str
    # The game's health, which follows from `key`; and the same once `source` has been typed as 9.
    health_key: str
    health: int
    source: str
    health_after: int
    combat: object

    def character(self, game):
        return with_formulas(make(game, name="Ann", **self.stored), **{self.key: self.formula})


CASES = {
    # Health is twice Stamina.
    "arium": Case(
        {"attributes": {"mind": 5}},
        *("stamina", "mind * 7", "Stamina 35: Mind 5 × 7"),
        *("health", 70, "mind", 126, ARIUM),
    ),
    # Endurance is Strength + Agility + 3.
    "adventurers": Case(
        {"stats": {"mind": 4}},
        *("endurance", "move * 7 + mind", "Endurance 74: Move 10 × 7 + Mind 4"),
        *("endurance", 74, "mind", 79, ADVENTURERS),
    ),
    # Hit Points come before Dodge in the rules, and now need it. Dodge is half of Dexterity.
    "arkanthia": Case(
        {"attributes": {"dexterity": 6}},
        *("hit_points", "dodge * 29", "Hit Points 87: Dodge 3 × 29"),
        *("hit_points", 87, "dexterity", 116, ARKANTHIA),
    ),
    # Stamina is Wisdom + Strength.
    "ars-memoria": Case(
        {"stats": {"wisdom": 2, "strength": 1}},
        *("health", "stamina * 23", "Health 69: Stamina 3 × 23"),
        *("health", 69, "wisdom", 230, ARS_MEMORIA),
    ),
    "arrgs": Case(
        {"abilities": {"agility": 4}},
        *("vitality", "initiative * 19", "Total Vitality 76: Initiative 4 × 19"),
        *("vitality", 76, "agility", 171, ARRGS),
    ),
}


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("game", GAMES)
def test_the_explanation_the_sheet_its_script_and_play_all_follow(game):
    case = CASES[game]
    hero = case.character(game)
    figures = herofolio.evaluate(hero)
    assert figures.values[case.key].explanation == case.explanation
    assert figures[case.health_key] == case.health
    assert str(case.health) in text_of(herofolio.render(hero)).split()

    sheet = ScriptedSheet(herofolio.render(hero, fillable=True))
    values = sheet.after({sheet.name_of(key=case.source): "9"})
    assert values[sheet.name_of(key=case.health_key, way="derived")] == str(case.health_after)

    hurt = case.combat.hurt(hero, figures, 10)
    health = case.combat.health(hurt, herofolio.evaluate(hurt))
    assert (health.now, health.most) == (case.health - 10, case.health)


def test_a_caption_follows_too():
    hero = with_formulas(make("arium"), defense="body * 2")
    assert "Body × 2" in text_of(herofolio.render(hero))


def test_what_the_rules_work_out_from_a_number_follows_it():
    arkanthia = herofolio.evaluate(CASES["arkanthia"].character("arkanthia"))
    # A tenth of 87 rounded down, and rounded up.
    assert (arkanthia["hp_regeneration"], arkanthia["unconscious_below"]) == (8, 9)


def test_a_house_rule_still_adds_to_a_replaced_formula():
    hero = make("arium", house_rules={"adjustments": [{"target": "health", "amount": 2}]})
    assert herofolio.evaluate(with_formulas(hero, health="mind * 5"))["health"] == 7


def typed_back(hero, **totals):
    sheet = ScriptedSheet(herofolio.render(hero, fillable=True))
    values = {sheet.name_of(key=key): str(number) for key, number in totals.items()}
    return read_back(GAMES[hero.game].rules(), hero, PrintedSheet(**sheet.sheet), values)


def test_a_typed_total_is_solved_for_whatever_its_formula():
    hero = with_formulas(make("arium"), mind="book(mind) * 3 + heart")
    returned = typed_back(hero, mind=17, heart=2)
    assert (returned.character.attributes.mind, returned.remarks) == (5, ())
    refused = typed_back(hero, mind=6)
    assert refused.character == hero
    assert "the rules can't give that number" in refused.remarks[0].message


def test_a_total_with_a_floor_comes_back_as_it_was_typed():
    skills = [{"name": "Armorcraft", "focus": "Light"}]
    hero = make("adventurers", skills=skills, armor=[{"name": "Jack", "encumbrance": 0}])
    returned = typed_back(hero, **{"encumbrance:Jack": 2})
    # Armorcraft takes 1 off, though never below 0.
    assert returned.character.armor[0].encumbrance == 3
