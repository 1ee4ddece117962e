"""What every game's actions promise: one result from either screen, in few clicks, all in view."""

import random
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QPlainTextEdit

from herofolio_forms.play.log import Log
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Aim, Setup
from herofolio_rules.play.choices import Amount, Tick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter import acting as encounter_acting
from herofolio_rules.play.encounter import harm, roster
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.performing import perform
from herofolio_rules.play.solo import HERO, SOMEONE_ELSE, Solo
from support import acting
from support.characters import example
from support.games import GAMES, RULES
from support.party import start_party
from support.screens import clipped
from support.table import each_page, sit_down

OTHER = "Someone else"
# The first is in the default run.
EACH_GAME = [
    pytest.param(game, marks=[pytest.mark.slow] if place else [])
    for place, game in enumerate(GAMES)
]


class SeededDice(Dice):
    def __init__(self, seed):
        super().__init__()
        self._chance = random.Random(seed)

    def _after_fixed(self, count, sides, purpose):
        return [self._chance.randint(1, sides) for _ in range(count)]


def hero_of(game, name="Ann"):
    return edits.revised(example(game), id=name, name=name)


def unlogged(hero):
    return update_play(hero, log=())


def any_answer(choice, chance):
    if isinstance(choice, Tick):
        return chance.random() < 0.25
    if isinstance(choice, Amount):
        return choice.within_limits(choice.usual + chance.choice((0, 0, 1)))
    return chance.choice([each.key for each in choice.alternatives] or [""])


def play_out(action, setup, seed):
    """Roll with seeded choices, dice and follow-ups. Returns the outcome, or None if refused."""
    chance, dice = random.Random(seed), SeededDice(seed)
    try:
        answers = {
            each.key: any_answer(each, random.Random(f"{seed}{each.key}"))
            for each in action.choices(setup)
        }
        setup = replace(setup, answers=answers)
        using = chance.choice([each.key for each in action.means(setup)] or [""])
        performance = perform(action, replace(setup, using=using), dice)
        outcome = performance.outcome(setup)
        while outcome.follow_ups and (outcome.unfinished or chance.random() < 0.5):
            performance = performance.followed_up(
                setup, chance.choice(outcome.follow_ups).label, dice
            )
            outcome = performance.outcome(setup)
    except HerofolioError:
        return None
    return outcome


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 7), marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES)
def test_any_action_leaves_a_character_the_same_with_or_without_an_encounter(game, seeds):
    rules, combat, compared = RULES[game](), GAMES[game].combat(), set()
    numbers = {it.key: it.within_limits(it.usual + 1) for it in combat.typed_numbers}
    scene = Scene(rules, combat, Encounter(game=game), {})
    scene = roster.add_quick(scene, OTHER, 1000, 0, 1, Dice(), numbers)
    scene = roster.add_characters(scene, [hero_of(game)], Side.PARTY, Dice())
    scene = harm.hurt(scene, [0, 1], 2)
    solo = Solo(combat, rules.evaluate, scene.sources["Ann"])
    fighters = {**solo.fighters(), SOMEONE_ELSE: combat.stand_in(**numbers)}
    cases = [(key, it) for key in (HERO, SOMEONE_ELSE) for it in combat.offered(fighters[key])]
    for seed, (actor, action) in product(seeds, cases):
        on_self = action.aim is Aim.NOBODY or (action.aim is Aim.ANYONE and seed % 2 == 1)
        target = actor if on_self else {HERO: SOMEONE_ELSE, SOMEONE_ELSE: HERO}[actor]
        places = [[SOMEONE_ELSE, HERO].index(key) for key in (actor, target)]

        alone = Setup(fighters[actor], fighters[target], on_self)
        in_play = play_out(action, alone, seed)
        in_encounter = play_out(action, encounter_acting.setup(scene, *places), seed)
        # Only an encounter knows an opponent's health, so only it can refuse on that account.
        if in_play is None or in_encounter is None:
            assert in_play is in_encounter or SOMEONE_ELSE in (actor, target)
            continue
        assert in_play.verdict == in_encounter.verdict
        assert [line.shown for line in in_play.lines] == [it.shown for it in in_encounter.lines]
        played = solo.applied(action, actor, target, alone, in_play)
        fought = encounter_acting.applied(scene, action, *places, in_encounter)
        assert unlogged(played) == unlogged(fought.sources["Ann"]), (seed, action.label)
        for document in (played, fought.encounter):
            files.to_bytes(document)
        compared.add((action.label, actor))
    assert {("Attack", HERO), ("Attack", SOMEONE_ELSE)} <= compared


def start_encounter(player, game, *names):
    start_party(player, game, *(hero_of(game, name) for name in names))
    player.click("Start an encounter")


def attack(player, actor, target, seed):
    """Attack with the first weapon, and see it through. Returns the number of clicks."""
    tray, clicks = acting.tray(player), player.clicks
    tray.dice = SeededDice(seed)
    acting.choose(player, "Attack", actor=actor, target=target)
    card = player.find("Attack", nth=-1)
    while not (weapons := [w for w in player.all(None, card) if w.property("look") == "roll"]):
        card = card.parentWidget()
    player.press(weapons[0])
    while tray.waiting() and not player.all("Apply", tray):
        player.press(next(w for w in player.all(None, tray) if w.property("look") == "roll"))
    acting.apply(player)
    return player.clicks - clicks


def rolls_in(hero):
    return [(entry.title, entry.verdict, entry.shown) for entry in hero.play.log]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_same_attacks_through_either_screen_give_the_same_character(player, game):
    # Only an encounter remembers what befalls an opponent, so its fumble, with seed 2, comes last.
    exchanges = [("Ann", OTHER, 1), (OTHER, "Ann", 5), (OTHER, "Ann", 2)]
    start_encounter(player, game, "Ann")
    acting.add_quick(player, OTHER, {GAMES[game].combat().health_label: 1000})
    for exchange in exchanges:
        attack(player, *exchange)
    fought = acting.standing(player, "Ann").source

    sit_down(player, edits.put(hero_of(game), "id", "twin"))
    next(
        page
        for page in each_page(player)
        if player.all(f"Who acts: {OTHER}") and player.all("Attack")
    )
    for exchange in exchanges:
        attack(player, *exchange)
    assert unlogged(player.character).play == unlogged(fought).play
    assert rolls_in(player.character) == rolls_in(fought)
    assert len(rolls_in(fought)) >= len(exchanges)


def is_wholly_in_view(widget):
    area, outer = QRect(widget.mapToGlobal(QPoint()), widget.size()), widget.parentWidget()
    while outer:
        if not QRect(outer.mapToGlobal(QPoint()), outer.size()).contains(area):
            return False
        outer = outer.parentWidget()
    return True


@pytest.mark.parametrize("game", EACH_GAME)
def test_a_laptop_shows_ten_combatants_the_log_and_the_notes_and_an_attack_is_four_clicks(
    player, game
):
    start_encounter(player, game, "Ann", "Bram")
    tab = player.window.tab
    acting.add_quick(player, "Wolf", {"How many": 10 - len(tab.stage.keys)})
    player.click("Start the fight")
    while tab.stage.scene.standings[tab.stage.actor].name != "Ann":
        player.click("Next turn")
    # The target, the weapon and Apply, and one more where a game asks something after the dice.
    assert attack(player, "Ann", "Wolf 1", seed=3) <= 4

    assert len(tab.stage.scene.standings) == 10
    fighter = acting.standing(player, "Ann").fighter
    for action in GAMES[game].combat().offered(fighter):
        acting.choose(player, action.label)
        for _ in range(3):
            player.settle()
        shown = [w for w in player.all(None, tab, QAbstractButton) if not tab.tray.isAncestorOf(w)]
        cut = [w.accessibleName() for w in shown if not is_wholly_in_view(w)]
        assert (action.label, cut, clipped(player.window)) == (action.label, [], [])
    assert is_wholly_in_view(player.find("Notes", kind=QPlainTextEdit))
    log = tab.tray.findChild(Log)
    assert log.visibleRegion().boundingRect().height() >= min(100, log.height()) > 0
    player.window.resize(1024, 728)
    for _ in range(3):
        player.settle()
    assert clipped(player.window) == []
