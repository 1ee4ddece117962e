"""What an encounter needs to know of Arium."""

from typing import Any

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_state import Logged, logged, played
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.book import DERIVED, PRIMARY, Effect
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.games.arium.model import Quality
from herofolio_rules.games.arium.play import health
from herofolio_rules.games.arium.play.dice import TARGETS, Test
from herofolio_rules.games.arium.play.odds import odds, playable
from herofolio_rules.play.combat import Asked, Combat, Die, Health, Rolling
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import counted, listed, quoted

_FOR_A_TIME = (Effect.ADVANTAGE, Effect.DISADVANTAGE)


def _states(hero: Hero, values: Evaluation[Any]) -> tuple[str, ...]:
    holding = {
        "Dead": hero.play.dead,
        "Unconscious": health.is_down(hero),
        "Must Test against death": health.owes_death_test(hero),
        "Stabilized": hero.play.stabilized,
    }
    return tuple(state for state, holds in holding.items() if holds)


def _qualities(who: Hero | Fodder) -> list[Quality]:
    own = (*who.all_boons, *who.all_banes) if isinstance(who, Fodder) else who.boons + who.banes
    held = (row for goody in who.goodies if not goody.lost for row in goody.features + goody.flaws)
    return [quality for quality in (*own, *held) if quality.effects]


def _described(who: Hero | Fodder) -> list[tuple[str, str]]:
    return [
        (quality.name.strip() or "Unnamed", listed([effect.label for effect in quality.effects]))
        for quality in _qualities(who)
    ]


def _applying(asked: Asked) -> list[Quality]:
    """The ticked Qualities, and Advantage or Disadvantage that is there as a condition."""
    held = {folded(name) for name in asked.conditions}
    return [
        *(quality for place, quality in enumerate(_qualities(asked.who)) if place in asked.ticked),
        *(Quality(name=e.label, effects=(e,)) for e in _FOR_A_TIME if folded(e.label) in held),
    ]


def _test(asked: Asked) -> Test:
    effects = (effect for quality in _applying(asked) for effect in quality.effects)
    return Test(playable(asked.value.number), tuple(effects))


def _odds(asked: Asked) -> str:
    chances = odds(_test(asked)).by_target.items()
    return "\n".join(f"Target {n}, {TARGETS[n].lower()}: {percent(each)}" for n, each in chances)


def _roll(asked: Asked, die: Die) -> Logged:
    """The GM compares the Hits with whatever Target there is."""
    result = _test(asked).roll(die)
    names = [quoted(quality.name, "a Quality") for quality in _applying(asked)]
    attack = f"{health.halved(result.hits)} damage to Resistance {result.hits} or less."
    words = (
        attack * (asked.value.key == "offense" and result.hits > 0),
        "Control!" * result.control,
        "A Complication!" * result.complication,
        f"With {listed(names)}." * bool(names),
    )
    text, verdict = " ".join(filter(None, words)), counted(result.hits, "Hit")
    told = logged(asked.who, text, result.shown, title=asked.value.label, verdict=verdict)
    entry: Logged = told.play.log[-1]
    return entry


COMBAT: Combat[Hero] = Combat(
    health_label="Health",
    health=lambda hero, values: Health(health.health(hero), values["health"]),
    hurt=lambda hero, values, damage: health.take_damage(hero, damage),
    heal=lambda hero, values, points: health.heal(hero, points),
    order_rule="Everyone makes an Awareness Test. Most Hits go first, and the party wins a tie.",
    number_label="Awareness",
    number=lambda hero, values: values["awareness"],
    roll=lambda awareness, die: Test(playable(awareness)).roll(die).hits,
    score_label="Hits",
    tie=lambda contender, die: contender.in_party,
    states=_states,
    conditions=(*(effect.label for effect in _FOR_A_TIME), "Defended", "Surprised"),
    at_a_glance=("resistance",),
    placed=lambda hero, round, hits: played(hero, round=round, initiative=hits),
    each_round=lambda hero, values, die: health.next_round(hero),
    at_end=lambda hero, values, die: health.end_fight(hero, Dice(die(6))),
    rolling=Rolling((tuple(DERIVED), PRIMARY), _described, _odds, _roll),
)
