"""What an encounter needs to know of Arium."""

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.book import DERIVED, PRIMARY, Effect
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter, Quality
from herofolio_rules.games.arium.play import health
from herofolio_rules.games.arium.play.dice import TARGETS, Test
from herofolio_rules.games.arium.play.odds import odds, playable
from herofolio_rules.play.combat import Combat, EncounterRolls, GameCondition, RollDie, RollRequest
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Health
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import counted, listed, quoted

# The conditions that change every roll for as long as they last.
_BUFFS = {GameCondition(effect.label): effect for effect in (Effect.ADVANTAGE, Effect.DISADVANTAGE)}


def _states(hero: AriumCharacter, values: Evaluation) -> tuple[str, ...]:
    states = []
    if hero.play.dead:
        states.append("Dead")
    if health.is_down(hero):
        states.append("Unconscious")
    if health.owes_death_test(hero):
        states.append("Must Test against death")
    if hero.play.stabilized:
        states.append("Stabilized")
    return tuple(states)


def _qualities(who: Character) -> list[Quality]:
    """All that the GM can tick: each Quality with an Effect, but for those of a lost Goody."""
    if isinstance(who, Fodder):
        qualities = [*who.all_boons, *who.all_banes]
    elif isinstance(who, AriumCharacter):
        qualities = [*who.boons, *who.banes]
    else:
        return []
    for goody in who.goodies:
        if not goody.lost:
            qualities += goody.features + goody.flaws
    return [quality for quality in qualities if quality.effects]


def _describe_qualities(who: Character) -> list[tuple[str, str]]:
    return [
        (quality.name.strip() or "Unnamed", listed([effect.label for effect in quality.effects]))
        for quality in _qualities(who)
    ]


def _applying(request: RollRequest) -> list[Quality]:
    """The ticked Qualities, and Advantage or Disadvantage that is there as a condition."""
    qualities = _qualities(request.who)
    applying = [quality for index, quality in enumerate(qualities) if index in request.ticked]
    for condition, effect in _BUFFS.items():
        if condition in request.conditions:
            applying.append(Quality(name=condition.name, effects=(effect,)))
    return applying


def _test(request: RollRequest) -> Test:
    effects = tuple(effect for quality in _applying(request) for effect in quality.effects)
    return Test(playable(request.value.number), effects)


def _odds_in_words(request: RollRequest) -> str:
    return "\n".join(
        f"Target {target}, {TARGETS[target].lower()}: {percent(chance)}"
        for target, chance in odds(_test(request)).by_target.items()
    )


def _roll(request: RollRequest, die: RollDie) -> LogEntry:
    """The GM compares the Hits with whatever Target there is."""
    rolled = _test(request).roll(die)
    sentences = []
    if request.value.key == "offense" and rolled.hits > 0:
        damage = health.halved(rolled.hits)
        sentences.append(f"{damage} damage to Resistance {rolled.hits} or less.")
    sentences += rolled.exclamations
    if names := [quoted(quality.name, "a Quality") for quality in _applying(request)]:
        sentences.append(f"With {listed(names)}.")
    text, verdict = " ".join(sentences), counted(rolled.hits, "Hit")
    who = add_to_log(request.who, text, rolled.shown, title=request.value.label, verdict=verdict)
    return who.play.log[-1]


COMBAT: Combat[AriumCharacter, None] = Combat(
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
    conditions=(*_BUFFS, GameCondition("Defended"), GameCondition("Surprised")),
    at_a_glance=("resistance",),
    placed=lambda hero, round, hits: update_play(hero, round=round, initiative=hits),
    each_round=lambda hero, values, die: health.next_round(hero),
    at_end=lambda hero, values, die: health.end_fight(hero, Dice(die(6))),
    rolling=EncounterRolls((tuple(DERIVED), PRIMARY), _describe_qualities, _odds_in_words, _roll),
)
