import re

from PySide6.QtWidgets import QApplication

from herofolio_rules.games.arrgs.book import Ability, Role, Skill, Source
from support.characters import example, make


def test_a_whole_character_is_built_saved_reopened_and_exported(player):
    player.new("arrgs")
    player.keys("Harl Stonewake")
    player.type("roll", 14)
    for ability, score in {"strength": 6, "agility": 3, "intellect": 1}.items():
        player.type(f"abilities.{ability}", score)
    assert player.sees("4 points left to place.")
    player.click("Raise Charisma", times=4)

    player.click("Next: Race")
    player.type("race.name", "Hill Giant")
    player.type("race.vitality", 12)
    player.click("Large or bigger")
    player.click("Raise Size Modifier", times=2)
    assert [player.shown(f"check:{ability}") for ability in Ability] == [8, 1, 3, 6]
    player.click("Add a trait")
    player.keys("Thick Hide")
    assert player.sees("Ready to play")

    player.click("Next: Lifepath")
    player.click("Add an event")
    player.keys("Left the quarry")
    player.click("Next: Options")
    player.click("Add an Option")
    player.keys("Stubborn")
    player.type("options.0.vitality", 5)
    assert player.shown("vitality") == 12 + 14 + 5

    player.click("Next: Skills")
    player.click("More about Athletics")
    player.type("skills.Athletics.expertise", "Boulders")
    player.click("Raise Athletics ranks from elsewhere", times=2)
    assert player.sees("20 earn the next rank.")

    player.click("Gear")
    player.click("Add an attack")
    player.keys("Maul")
    player.type("attacks.0.damage", "2d8")
    player.click("Next: Spells")
    player.pick("From a pack", "Mend")
    assert player.evaluation.problems == ()

    text = player.save_reopen_and_export()
    for words in ("Harl Stonewake", "Hill Giant", "Thick Hide", "Left the quarry", "Stubborn"):
        assert words in text
    for words in ("Boulders", "Maul", "2d8", "Mend"):
        assert words in text
    for label, number in {"Vitality": 31, "Initiative": 3, "Threat Range": 2}.items():
        assert re.search(rf"{label}\s+{number}\b", text, re.IGNORECASE), label
    for printed in (r"Strength\s+6\s+\+8", r"Charisma\s+4\b", r"Athletics\s+2\s+\+8\b"):
        assert re.search(printed, text), printed


def test_the_d20_is_rolled_or_entered(player):
    player.new("arrgs")
    assert player.sees("Not rolled yet.")
    rolls = set()
    for _ in range(12):
        player.click("Roll the d20")
        rolls.add(player.character.roll)
        assert player.field("roll").value() == player.character.roll
    assert len(rolls) > 1
    assert rolls <= set(range(1, 21))
    player.type("roll", 21)
    assert player.sees("1 broken rule")
    player.type("roll", 0)
    assert player.character.roll is None


def test_failures_earn_a_rank_a_level_and_its_options(player):
    player.open(make("arrgs", skills={"Ride": {"failures": 9}}))
    player.click("Skills")
    player.click("More about Ride")
    player.click("Raise Ride failures")
    assert player.find("Improve Ride").property("look") == "primary"
    player.pick("Improve Ride", "Reaches level 1")
    assert player.shown("rank:Ride") == 1
    assert player.character.skills[Skill.RIDE].failures == 0
    player.shortcut("Ctrl+Z")
    assert (player.shown("rank:Ride"), player.field("skills.Ride.failures").value()) == (0, 10)
    player.shortcut("Ctrl+Y")

    player.click("Roles")
    assert player.shown("level:warrior") == 1
    player.pick("Add an improvement", "Athletics for Warrior")
    assert player.sees("1 of 2 Skills to the next level")
    player.click("Options")
    for _ in range(3):
        player.click("Add an Option")
    sources = [option.source for option in player.character.options]
    assert sources == [Source.LEVEL, Source.LEVEL, Source.LIFEPATH]


def test_improving_says_what_each_credit_would_do(player):
    steps = [{"skill": skill, "role": "warrior"} for skill in ("Ride", "Craft")]
    player.open(make("arrgs", improvements=steps))
    player.click("Skills")
    player.click("More about Craft")
    player.click("Improve Craft")
    offers = QApplication.activePopupWidget()
    assert [(offer.title, offer.summary) for offer in offers._offers] == [
        ("Credit it to Magic User", "Reaches level 1"),
        ("Credit it to Warrior", "Rank only: already improved for this level"),
        ("Credit it to Expert", "Reaches level 1"),
        ("Credit it to no Role", "Rank only: credited to no Role"),
    ]
    offers.close()


def test_an_improvement_is_credited_to_another_role(player):
    player.open(make("arrgs", improvements=[{"skill": "Craft", "role": "warrior"}]))
    player.click("Roles")
    player.select("improvements.0.role", "Magic User")
    assert (player.shown("level:warrior"), player.shown("level:magic_user")) == (0, 1)
    assert player.evaluation.details.primary is Role.MAGIC_USER


def test_a_skill_is_moved_to_another_ability_and_back(player):
    start = example("arrgs")
    player.open(start)
    player.click("Skills")
    player.click("More about Tinker")
    player.click("Agility", within="skills.Tinker.ability")
    # Agility 4, and 1 for being small.
    assert player.sees("Agility +5 · Clockwork")
    player.click("Intellect", within="skills.Tinker.ability")
    assert player.character == start


def test_a_race_from_the_starter_pack_is_labelled_as_ours(player):
    player.new("arrgs")
    player.click("Race")
    player.pick("Choose a race", "Burrowkin")
    assert player.character.race == example("arrgs").race
    assert player.find("† Herofolio's own, not the book's")


def test_each_new_level_of_slots_is_the_next_one(player):
    player.open(make("arrgs", spell_slots=[{"level": 2, "slots": 4}]))
    player.click("Spells")
    player.click("Add a level of slots", times=2)
    assert [row.level for row in player.character.spell_slots] == [2, 1, 3]


def test_a_newcomer_is_ready_after_a_roll_a_split_and_a_race(player):
    player.new("arrgs")
    player.keys("Pim")
    player.type("roll", 14)
    assert player.sees("A d20 gives 14 or more 35% of the time.")
    player.type("abilities.agility", 7)
    player.click("Share them evenly")
    assert [player.character.abilities.model_dump()[a] for a in Ability] == [3, 7, 2, 2]
    player.click("Next: Race")
    player.pick("Choose a race", "Human")
    assert player.evaluation.problems == ()
