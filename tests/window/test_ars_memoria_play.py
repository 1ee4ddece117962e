from PySide6.QtWidgets import QLineEdit, QSpinBox

from herofolio_forms.kit.odds import OddsChart
from support.acting import act, add_quick, apply, follow_up, result_words, roll, standing
from support.characters import example, make, veteran
from support.party import award, everyone, member, member_words, start_party
from support.printing import printed_party
from support.table import fix_dice, pool, sit_down, tray_words, turn_to

GAME = "ars-memoria"


def dial(player, name, number):
    player.type(player.find(name, kind=QSpinBox), number)


def test_a_whole_evening_with_real_dice(player):
    # Health 6. Ann has Focus 2, Stamina 1 and Mana 1, and Bo has 1 of each.
    ann = make(
        GAME,
        name="Ann",
        stats={"intelligence": 2},
        evasion=11,
        armor=2,
        paths=[{"name": "Precision", "starting": True, "grants": [{"name": "Aim", "d20": 2}]}],
        weapons=[{"name": "Bow", "damage": 3, "path": "Precision"}],
    )
    party = start_party(player, GAME, ann, make(GAME, name="Bo", evasion=9))
    player.click("Start an encounter")
    fight = player.window.tab
    add_quick(player, "Wolf", {"Health": 8, "Evasion": 12, "Armor": 1, "Base damage": 4})

    # 9 + 2 would miss. The reroll's 10 + 2 hits, and the d6's 6 stands and doubles 3.
    roll(player, "Attack", "Bow", actor="Ann", target="Wolf", dice=["9", "6"])
    follow_up(player, "Reroll for 1 Focus", "10")
    assert "6 damage" in follow_up(player, "Keep it")
    apply(player)
    assert standing(player, "Wolf").health.now == 2
    # A critical is 8 damage, and Health stops at 0.
    act(player, "Attack", actor="Wolf", target="Bo", dice=["9", "6"])
    assert standing(player, "Bo").health.now == 0
    player.shortcut("Ctrl+Z")
    assert standing(player, "Bo").health.now == 6
    player.shortcut("Ctrl+Shift+Z")
    act(player, "Heal", actor="Ann", target="Bo", choices={"Amount healed": 2})
    assert standing(player, "Bo").health.now == 2

    # In her own tab, a 2 glances off Ann's armor: half of 5, rounded down.
    turn_to(player, party)
    player.click("Open Ann")
    player.click("Play")
    player.click("Fight")
    act(player, "Attack", actor="Someone else", choices={"Base damage": 5}, dice=["11", "2"])
    assert "Glancing hit" in result_words(player)
    assert player.sees("Health 4 of 6")
    anns_tab = player.window.tab
    turn_to(player, fight)
    assert standing(player, "Ann").health.now == 4

    turn_to(player, party)
    everyone(player, "Recover")
    assert [member(player, name).play.damage for name in ("Ann", "Bo")] == [0, 0]
    assert member(player, "Ann").play.focus_spent == 0
    award(player, 3, "Mind points")
    assert "3 Mind points" in member_words(player, "Ann")
    turn_to(player, anns_tab)
    player.click("Growth")
    player.click("Raise Intelligence for 3 Mind")
    assert (player.evaluation["focus"], player.evaluation.budgets["mind_points"].left) == (3, 0)
    turn_to(player, party)
    (printed,) = [each for each in printed_party(player) if each.name == "Ann"]
    assert printed.stat_ranks.intelligence == 1


def test_a_check_then_a_fight_then_techniques_and_a_new_rank(player):
    path = sit_down(player, example(GAME))
    player.click("4")
    player.click("Quick Study +1")
    # Intelligence 3 against a rank 4 task is DC 15, which 14 to 20 reach with the trait.
    assert "Chance: 35%" in player.find("Roll Intelligence").accessibleDescription()
    fix_dice(player, 13, 14)
    player.click("Roll Intelligence")
    assert "The d20 shows 13" in tray_words(player)
    assert "Failure" not in tray_words(player)
    assert "Failure\n13 + 1 = 14 against DC 15" in follow_up(player, "Keep it")
    assert not player.all("Reroll for 1 Focus")
    assert "Success\n14 + 1 = 15" in follow_up(player, "Reroll for 1 Stamina")
    apply(player)

    player.click("Fight")
    fix_dice(player, 12, 2)
    foe = {"Their Evasion": 12, "Their Armor": 2, "Damage with no weapon": 3}
    roll(player, "Attack", "No weapon", choices=foe)
    assert "1 damage" in follow_up(player, "Keep it")
    apply(player)
    assert player.find("Action").isChecked()
    dial(player, "Amount", 4)
    player.click("Take damage")
    player.click("Obscured", within="play.detection")
    assert player.sees("Evasion 14 · armor 1")

    player.click("Techniques")
    player.click("Release Witchlight")
    player.click("Bond Veil")
    player.click("Use Starbolt")
    assert [pool(player, name) for name in ("Focus", "Stamina", "Mana")] == [5, 1, 0]
    player.click("Use Echo")
    assert player.sees("That takes 1 Mana, and you have 0 left.")

    player.shortcut("Ctrl+S")
    player.restart()
    sit_down(player, path, "Techniques")
    assert player.sees("Health 2 of 6")
    player.click("Recover")
    assert (pool(player, "Mana"), player.sees("Health 6 of 6")) == (1, True)

    player.click("Growth")
    assert not player.find("Raise Herb Lore for 2 Mind").isEnabled()
    player.click("Raise Points earned")
    player.click("Earn Mind")
    player.click("Raise Herb Lore for 2 Mind")
    player.click("Journal")
    assert player.sees("Earned 2 Mind points")
    assert player.sees("Reached rank 2 in “Herb Lore”")
    player.shortcut("Ctrl+Z")
    assert (player.character.paths[4].rank, len(player.character.play.journal)) == (1, 1)
    player.click("Build")
    player.click("Skills")
    player.select("skills.0.degree", "Expert")
    assert player.character.play.journal[-1].text == "Trained “Magic” to Expert"


def test_a_real_die_is_entered_for_a_secret_task_and_the_chart_follows(player):
    sit_down(player, example(GAME))
    player.click("Secret")
    player.click("Skills")
    player.click("Real dice")
    player.click("Roll Stealth †")
    player.keys("15\n")
    assert "Passes up to rank 3" in follow_up(player, "Keep it")
    assert [bar.chance * 20 for bar in player.find(None, kind=OddsChart).bars] == [
        16,
        11,
        6,
        1,
        0,
        0,
    ]


def test_a_veteran_finds_a_path_and_applies_a_trait(player):
    sit_down(player, veteran(GAME))
    player.type(player.find("Find a path", kind=QLineEdit), "herald")
    assert not player.all("Roll Vanguard †")
    player.click("6")
    player.pick("Apply a trait", "Unbending")
    # Rank 4 against a rank 6 task is DC 20, which 18 to 20 reach with +2.
    assert "Chance: 15%" in player.find("Roll Heraldry").accessibleDescription()
