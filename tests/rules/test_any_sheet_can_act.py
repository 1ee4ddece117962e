"""In Adventurers! and Arkanthia, every button works or says why not, whatever a sheet holds."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from herofolio_rules import limits
from herofolio_rules.documents import edits, files
from herofolio_rules.games.adventurers.skills import SKILLS
from herofolio_rules.play.actions import Aim, Setup
from herofolio_rules.play.choices import Amount, Tick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.performing import perform
from herofolio_rules.play.solo import Solo
from support.characters import make, veteran
from support.games import GAMES, RULES

LONG = "<b>Ω" * 250
EVERY_SKILL = [
    {"name": skill.name, "focus": focus, "advanced": True, "limitation": LONG}
    for skill in SKILLS
    for focus in (*skill.focuses, LONG)
]


def extreme(game, number):
    if game == "arkanthia":
        spell = {"name": LONG, "mana": number, "damage": LONG, "healing": "100d1000"}
        return make(
            game,
            name=LONG,
            level=number,
            abilities=[{"name": LONG, "value": number}],
            equipment=[{"name": LONG, "damage": "100d1000", "ability": LONG}, {"damage": "?"}],
            spells=[spell, {"description": LONG}],
        )
    stats = dict.fromkeys(("strength", "agility", "mind"), number)
    return make(
        game,
        name=LONG,
        stats=stats,
        skills=EVERY_SKILL,
        weapons=[{"name": LONG, "modifier": number, "range": number}],
        armor=[{"name": LONG, "armor_roll": LONG, "group": "power"}],
        items=[{"name": LONG, "heals": number}],
        relics=[{"name": LONG, "crafted": {"task": LONG}}],
        minions=[{"name": LONG, "stats": stats, "skills": EVERY_SKILL[:30], "hirelings": {}}],
        creatures=[{"kind": kind, "stats": stats} for kind in ("summoned", "illusion", "reshaped")],
    )


class SeededDice(Dice):
    def __init__(self, chance):
        super().__init__()
        self.chance = chance

    def _after_fixed(self, count, sides, purpose):
        return [self.chance.randint(1, sides) for _ in range(count)]


def any_answer(choice, chance):
    if isinstance(choice, Tick):
        return chance.random() < 0.5
    if isinstance(choice, Amount):
        return chance.randint(-3, 9)
    return chance.choice(choice.alternatives).key


def any_step(solo, chance):
    """The hero after some action. Whatever is offered must work, short of a file's limits."""
    fighters = solo.fighters()
    keys = [*list(fighters)[:3], list(fighters)[-1]]
    actor, target = chance.choice(keys), chance.choice(keys)
    if not (offered := solo.combat.offered(fighters[actor])):
        return None
    action = chance.choice(offered)
    target = actor if action.aim is Aim.NOBODY else target
    if action.aim is Aim.ANOTHER and target == actor:
        return None
    setup = Setup(fighters[actor], fighters[target], actor == target)
    for _ in range(2):  # Some choices follow from other answers.
        some = [each for each in action.choices(setup) if chance.random() < 0.3]
        answers = {each.key: any_answer(each, chance) for each in some}
        setup = replace(setup, answers={**answers, **setup.answers})
    if action.obstacle(setup):
        return None
    setup = replace(setup, using=chance.choice([it.key for it in action.means(setup)] or [""]))
    assert 0 <= (action.chance(setup) or 0) <= 1
    performance = perform(action, setup, SeededDice(chance))
    while (outcome := performance.outcome(setup)).follow_ups:
        labels = [each.label for each in outcome.follow_ups]
        assert len(set(labels)) == len(labels)
        if not outcome.unfinished and chance.random() < 0.4:
            break
        performance = performance.followed_up(setup, chance.choice(labels), SeededDice(chance))
    return solo.applied(action, actor, target, setup, outcome)


@pytest.mark.slow
@pytest.mark.parametrize("number", [None, 3, limits.NUMBER, -limits.NUMBER])
@pytest.mark.parametrize("game", ["adventurers", "arkanthia"])
def test_whatever_is_offered_can_be_done_and_saved(game, number):
    first = hero = veteran(game) if number is None else extreme(game, number)
    chance, done = random.Random(1), 0
    for turn in range(80):
        solo = Solo(GAMES[game].combat(), RULES[game]().evaluate, hero if turn % 20 else first)
        with suppress(*([edits.RefusedEdit] if number not in (None, 3) else [])):
            if after := any_step(solo, chance):
                hero, done = after, done + 1
    assert done > 5
    assert files.read_character(files.to_bytes(hero), RULES) == hero
