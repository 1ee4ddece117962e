"""What the sheets of Adventurers!, Arkanthia, Ars Memoria and ARRGS say, read back from PDFs."""

import re

import pytest

from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents.awards import give_points
from herofolio_sheets.paper import Paper
from support.characters import example, make
from support.forms import filled_in
from support.games import GAMES
from support.pdf import page_texts

DICE_RULES = {
    "adventurers": "2d6 + a Stat: 7 or more succeeds",
    "arkanthia": "a d10 for an attribute, and a d20",
    "ars-memoria": "succeed on the DC or more",
    "arrgs": "roll a d20, and tell the GM your rank and check modifier",
}
both_papers = pytest.mark.parametrize("paper", ["letter", "half-letter"])


def pdf_of(subject, paper="letter", **options):
    return Job((subject,), Paper(paper), **options).render(GAMES).pdf


def pages(subject, paper="letter", **options):
    """Each page's words, with one space between them however they were set."""
    texts = page_texts(pdf_of(subject, paper, **options))
    return [" ".join(text.split()).replace(" †", "†").replace(" ,", ",") for text in texts]


def says(subject, paper="letter", **options):
    return " ".join(pages(subject, paper, **options))


def typed_in(subject, values):
    (returned,) = read_pdf(filled_in(pdf_of(subject, fillable=True), values), GAMES)
    assert returned.remarks == ()
    return returned.character


def hero(*skills, **keys):
    """An Adventurers! hero. A Skill is its name, its focus and whether it is Advanced."""
    rows = [{"name": name, "focus": focus, "advanced": grade} for name, focus, grade in skills]
    return make("adventurers", skills=rows, **keys)


@pytest.mark.parametrize(
    ("skill", "said", "unsaid"),
    [
        (("Luck", "", True), "add 2 or to reroll with advantage; a 6 on a d6", "to add 1"),
        (("Luck", "", False), "add 1 or to reroll with advantage", "to add 2"),
        (("Ambidexterity", "", True), "Two weapons take no penalty", "−1 and −3"),
        (("Ambidexterity", "", False), "the second is at −2", "−1 and −3"),
        (("Healing", "", False), "2 Endurance with a Mind roll at advantage, or 3", "Heal 1"),
        (("Weaponcraft", "Blades", True), "11 is a critical too in Attack with Blades.", "Strain"),
        (("Weaponcraft", "Blades", False), "A natural 12 is a critical", "11 is a critical too"),
        (("Athletics", "", True), "11 is a critical too in Defense.", "too in Attack"),
        (("Power", "Damage", False), "and a natural 3 or 4 costs you 1. A Focus", "11 is a"),
        (("Power", "Damage", True), "Strain: a natural 2 costs you 2 Endurance. A", "3 or 4"),
    ],
)
def test_a_hero_s_reminders_follow_the_skills(skill, said, unsaid):
    text = says(hero(skill))
    assert said in text
    assert unsaid not in text


def test_a_hero_s_sheet_has_fumbles_and_the_day_s_limit_on_healing():
    text = says(hero(stats={"strength": 2}))
    assert "A fumbled Attack loses your next" in text
    assert "A fumbled Defense gives the foe a free melee attack" in text
    # Strength + 1.
    assert "You can receive 3 attempts a day" in text


@both_papers
def test_a_hero_s_blank_has_strain_and_the_limit_on_healing(paper):
    text = says("adventurers", paper)
    assert "natural 3 or 4 costs 1 Endurance" in text
    assert "as many attempts as your Sleep" in text


@pytest.mark.parametrize("fillable", [False, True])
def test_our_armor_says_what_its_roll_does_and_the_player_s_own_keeps_its_text(fillable):
    coat = {"name": "Padded Coat", "starter": True, "armor_roll": "6/6", "group": "light"}
    assert "On a 6, stops 1 damage" in says(hero(armor=[coat]), fillable=fillable)
    crafted = hero(("Armorcraft", "Light", True), armor=[coat])
    assert "On a 5 or 6, stops 2 damage" in says(crafted, fillable=fillable)
    own = says(hero(armor=[coat | {"starter": False}]), fillable=fillable)
    assert "6/6" in own
    assert "stops 1 damage" not in own


@pytest.mark.parametrize("fillable", [False, True])
def test_ammo_is_printed_as_it_stands(fillable):
    fired = {"tallies": [{"of": "attack:Bow", "used": 7}]}
    archer = hero(weapons=[{"name": "Bow", "range": 30}], play=fired)
    assert "13 of 20 shots left" in says(archer, fillable=fillable)
    assert "13 of 20" not in says(archer, pencil=True)
    gunner = hero(weapons=[{"name": "Bow", "range": 30, "ammo": 200}], play=fired)
    assert "193 of 200 shots left" in says(gunner, fillable=fillable)


def test_a_power_weapon_adds_to_the_attack_and_not_to_the_damage():
    staff = {"name": "Staff", "group": "Power"}
    caster = hero(("Power", "Damage", False), stats={"mind": 3}, weapons=[staff])
    assert "Attack with a Power Weapon: 4" in says(caster)


def test_an_item_s_count_is_what_is_left_of_it():
    drinker = hero(items=[{"name": "Tonic", "quantity": 5, "used": 2}])
    assert "Tonic ×3" in says(drinker)
    assert typed_in(drinker, {"Quantity": 4}).items[0].left == 4


def test_followers_and_hirelings_have_an_attack_and_a_defense():
    hirelings = {"name": "Porters", "stats": {"strength": 2}}
    bow = {"name": "Bow", "stat": "agility", "modifier": 1, "range": 30}
    rex = {"name": "Rex", "stats": {"strength": 1, "agility": 3}, "attack": bow}
    master = hero(
        ("Minion/Relic", "Rex", True), stats={"mind": 2}, minions=[rex | {"hirelings": hirelings}]
    )
    text = says(master)
    assert "Endurance 7 Attack +4 Defense +3" in text
    assert "Fights with Bow" in text
    assert re.search(r"Porters ×4, each with .* Endurance 5, Attack \+2, Defense 0", text)


def test_arkanthia_s_thresholds_and_rates_are_sentences():
    # Hit Points are 8 / 2 + 4 / 4 + 10 = 15, and Mental Resilience is 4 / 2 + 50 = 52.
    text = says(make("arkanthia", attributes={"strength": 8, "constitution": 4, "charisma": 4}))
    for sentence in (
        "Regain 1.5 an hour",
        "Unconscious below 2, until healed to 2.",
        "Unconscious from a hit of 12+, until healed to 4.",
        "Panic below 6, until back at 6.",
        "Panic from a shock of 39+, until back at 13.",
        "a lower Initiative acts more often",
    ):
        assert sentence in text
    assert "quicker" not in text


def test_an_arkanthian_weapon_without_its_ability_is_rolled_against_the_talent():
    # Action is (4 free + 26) / 10 = 3, and Shooting is 26 + Constitution 5 / 4 = 27.
    shooting = {"name": "Shooting", "talent": "action", "value": 26}
    arms = [
        {"name": name, "ability": ability, "damage": "d6"}
        for name, ability in (("Bow", "Shooting"), ("Knife", "One-handed"), ("Net", "Netting"))
    ]
    text = says(make("arkanthia", abilities=[shooting], equipment=arms))
    assert "Bow attack with Shooting 27 deals d6" in text
    assert "Knife attack with One-handed 3 deals d6" in text
    assert "Net attack with Netting deals d6" in text


def test_the_gm_s_screen_says_what_our_own_armor_does():
    text = says(example("adventurers"), screen_only=True)
    assert "Leather Jack (On a 5 or 6, stops 1 damage)" in text


@both_papers
def test_arkanthia_s_blank_has_the_floor_of_a_roll_and_room_for_spells(paper):
    text = says("arkanthia", paper)
    assert "at least the talent + 1" in text
    assert re.search(r"Spells.*Mana", text)


def test_arkanthia_s_spells_have_their_costs_and_our_own_equipment_is_marked():
    spell = {"name": "Spark", "mana": 3, "damage": "2d6"}
    assert "Spark costs 3 Mana deals 2d6" in says(make("arkanthia", spells=[spell]))
    invented = (random_character(GAMES["arkanthia"], seed) for seed in range(200))
    armed = next(each for each in invented if "Greatsword" in [e.name for e in each.equipment])
    assert "Greatsword†" in says(armed)


@both_papers
def test_ars_memoria_s_first_page_has_paths_techniques_damage_and_the_round(paper):
    character = example("ars-memoria")
    first = pages(character, paper)[0]
    for path in character.paths:
        assert path.name in first
    assert "Starbolt" in first
    weapon = character.weapons[0]
    assert re.search(rf"{weapon.name}†? deals {weapon.damage} damage", first)
    assert "one action, with a prefix and a suffix, and one reaction" in first


@pytest.mark.parametrize(
    ("armor", "words"), [(0, "No glances"), (1, "Glances on 1 "), (3, "Glances on 1–3")]
)
def test_ars_memoria_says_which_hits_glance_off_this_armor(armor, words):
    assert words in says(make("ars-memoria", armor=armor))


def test_ars_memoria_s_dcs_are_those_of_the_character_s_ranks():
    text = says(make("ars-memoria", stats={"wisdom": 2}))
    assert "Your rank 2 5 10 15 20 25 30" in text
    assert "Your rank 6" not in text
    assert "Your rank 6" in says("ars-memoria")


def test_a_weapon_can_be_written_on_ars_memoria_s_blank():
    (weapon,) = typed_in("ars-memoria", {"Weapon": "Axe", "Base damage": 3}).weapons
    assert (weapon.name, weapon.damage) == ("Axe", 3)


@both_papers
def test_arrgs_s_blank_has_skill_targets_a_mark_for_the_primary_and_armour_s_properties(paper):
    text = says("arrgs", paper)
    across = "Level 1 2–3 4–6 7–10 11–15 16–21 22–28 29–30 Skill Target 1 2 3 4 5 6 7 8"
    upright = "Level Skill Target 1 1 2–3 2 4–6 3 7–10 4 11–15 5 16–21 6 22–28 7 29–30 8"
    assert (upright if paper == "letter" else across) in text
    assert "Role Primary" in text
    assert "Armour Properties" in text


def test_arrgs_s_attacks_and_spells_say_what_they_cost():
    pike = {"name": "Pike", "damage": "1d8", "threat_modifier": 1, "action_points": 2}
    ward = {"name": "Ward", "action_points": 1, "vitality_cost": 3, "swift": True}
    large = {"size": "large", "size_modifier": 2}
    text = says(make("arrgs", race=large, attacks=[pike], spells=[ward]))
    assert "Pike 1d8 Threat Range 3 costs 2 AP" in text
    assert "Ward level 1 costs 1 Additional AP, 3 Vitality" in text


def test_arrgs_s_primary_role_is_named_with_the_skills_that_have_counted():
    steps = [{"skill": skill, "role": "warrior"} for skill in ("Ride", "Craft")]
    assert "Warrior level 1 Primary · Already counted: Craft" in says(
        make("arrgs", improvements=steps)
    )


@pytest.mark.parametrize("game", DICE_RULES)
@both_papers
def test_the_dice_rule_is_on_the_first_page_and_on_the_blank(game, paper):
    assert DICE_RULES[game] in pages(example(game), paper)[0]
    assert DICE_RULES[game] in says(game, paper)


@pytest.mark.slow
@pytest.mark.parametrize("game", DICE_RULES)
@pytest.mark.parametrize("seed", [6, 10, 11, 12, 13])
def test_a_starting_character_takes_one_leaf_or_one_side(game, seed):
    character = random_character(GAMES[game], seed)
    for paper in ("letter", "half-letter"):
        printed = pages(character, paper)
        assert len(printed) <= 2
        assert DICE_RULES[game] in printed[0]
    for paper in ("letter", "a4"):
        (only,) = pages(character, paper, one_page=True)
        assert DICE_RULES[game] in only


@pytest.mark.parametrize("seed", range(5))
def test_exp_that_is_left_to_spend_is_printed_however_full_the_page_is(seed):
    hero = random_character(GAMES["adventurers"], seed=seed)
    hero = give_points(hero, "exp", 6)
    assert "Exp to spend" in " ".join(pages(hero))
