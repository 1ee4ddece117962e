"""Earning Heroism, and swaying a whole side with Advanced Charisma."""

from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import effects, pools, situation
from herofolio_rules.games.adventurers.play.contest import Checks, Contest
from herofolio_rules.games.adventurers.play.hero_sheet import has_advanced, is_hero, require_sheet
from herofolio_rules.games.adventurers.play.skill_rolls import mind_task
from herofolio_rules.games.adventurers.play_state import Effect, EffectKind
from herofolio_rules.games.adventurers.skills import CHARISMA
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Alternative, short_label
from herofolio_rules.play.dice import Dice
from herofolio_rules.records import record

_MOST_DEFINITIONS = 6
_SWAYING = -2
# What each way of swaying is called, and what it does.
_SWAYS = {
    EffectKind.RALLYING: ("Rally the allies", "Every ally has +1 for the scene."),
    EffectKind.DAUNTING: ("Daunt the foes", "Every foe has −1 for the scene."),
}


def deeds(evaluation: HeroEvaluation) -> list[str]:
    """All that earns a hero Heroism."""
    definitions = evaluation.details.definitions[:_MOST_DEFINITIONS]
    played = [f"Being {short_label(word, 'myself')}" for word in definitions]
    return list(dict.fromkeys([*played, "Beating a foe", "Overcoming an obstacle"]))


def earn_for(hero: Hero, deed: str) -> Hero:
    """Earn 1 Heroism for a deed, and log it."""
    hero = pools.earn_heroism(hero)
    text = f"Heroism is {pools.heroism(hero, evaluate(hero))}."
    return add_to_log(hero, text, title=deed, verdict="+1 Heroism", mark=Mark.GOOD)


def _earn(setup: Setup, dice: Dice) -> Outcome:
    hero = earn_for(require_sheet(setup.actor).hero, setup.using)
    line = hero.play.log[-1]
    return Outcome(setup.with_actor(setup.actor.become(hero)), (line,), line.verdict, line.mark)


EARN_HEROISM = Action(
    "Earn Heroism",
    "star",
    _earn,
    Aim.NOBODY,
    offered=lambda actor: is_hero(actor) and not actor.down,
    means=lambda setup: [
        Alternative(it, it) for it in deeds(require_sheet(setup.actor).evaluation)
    ],
    hint="Each earns 1, when the GM says so.",
)


@record
class _Swaying(Contest):
    def consequences(self, setup: Setup) -> tuple[Setup, str]:
        if not self.won:
            return setup, ""
        kind = EffectKind(setup.using)
        _, what_it_does = _SWAYS[kind]
        return setup.with_actor(effects.affected(setup.actor, Effect(kind=kind))), what_it_does


def _checks(setup: Setup) -> Checks:
    check = mind_task(require_sheet(setup.actor), "Charisma", _SWAYING)
    return Checks(situation.as_actor(setup, check))


def _sways(setup: Setup) -> list[Alternative]:
    return [
        Alternative(kind, label, _checks(setup).ours.summary)
        for kind, (label, _) in _SWAYS.items()
        if not effects.effect_on(setup.actor, kind)
    ]


SWAY = Action(
    "Rally or daunt",
    "megaphone",
    lambda setup, dice: _Swaying.roll(setup, _checks(setup), dice),
    Aim.NOBODY,
    offered=lambda actor: not actor.down and has_advanced(actor, CHARISMA),
    obstacle=lambda setup: "" if _sways(setup) else "Both already last for this scene.",
    means=_sways,
    choices=situation.actors_choices,
    chance=lambda setup: _Swaying.chance(_checks(setup)),
    hint=CHARISMA.advanced,
)
