"""Followers, hirelings and creatures. Each is dressed as a character, and so fights as a hero does.

A companion's key is that of its Endurance, such as `minion_endurance:Rex`.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from herofolio_rules.documents.edits import append, revised
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.adventurers.book import CreatureKind, Stat
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import (
    CreatureLine,
    HeroEvaluation,
    KnownSkill,
    MinionLine,
)
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import FollowerAttack, Hirelings, Skill, Stats, Weapon
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play_state import CompanionPlay, Duration
from herofolio_rules.limits import NUMBER
from herofolio_rules.play.combat import Companion, shown_name
from herofolio_rules.text.wording import tidy

_FIGURES = ("endurance", "defense", "initiative", "attack")
# What a companion's own state of play shares with the entry that its hero keeps for it.
_KEPT = ("healing_attempts", "guarding", "loses_attack", "dead", "effects")
_MOST_HIRELINGS = 12
_MOST_COMPANIONS = 30


class Follower(Hero):
    """A companion, dressed as a character. It has no Heroism, and is never saved."""


class _StatBlock(NamedTuple):
    name: str
    stats: Stats
    skills: tuple[Skill, ...]
    attack: FollowerAttack
    # Each of `_FIGURES`, as the hero's sheet has it.
    figures: tuple[int, ...]
    is_hireling: bool = False


def companions(hero: Hero, evaluation: HeroEvaluation) -> list[Companion[Hero]]:
    """The hero's followers, and the creatures that have been brought, each as it is now."""
    found = []
    for key, block in _present(hero, evaluation):
        kept = {name: getattr(hero.play.companion(key), name) for name in _KEPT}
        follower, figures = _dressed(block)
        follower = update_play(follower, damage=hero.play.used(key), **kept)
        found.append(Companion(key, follower, figures, block.is_hireling))
        if len(found) == _MOST_COMPANIONS:
            break
    return found


def with_companion(hero: Hero, companion: Companion[Hero]) -> Hero:
    """Store in the hero what has become of a companion."""
    play = companion.character.play
    kept = {name: getattr(play, name) for name in _KEPT}
    hero = pools.set_used(hero, companion.key, play.damage)
    return _with_state(hero, revised(hero.play.companion(companion.key), **kept))


def creature_key(line: CreatureLine) -> str:
    return line.value_keys["endurance"]


def bring(hero: Hero, key: str, stays: Duration) -> Hero:
    """Bring a creature, unharmed."""
    return _with_state(pools.set_used(hero, key, 0), CompanionPlay(of=key, stays=stays))


def dismiss(hero: Hero, key: str) -> Hero:
    """Send a creature away."""
    return _with_state(pools.set_used(hero, key, 0), CompanionPlay(of=key))


def bring_or_dismiss(hero: Hero, key: str) -> Hero:
    """With no roll, send a creature away or bring it. One from Connections stays a session."""
    if hero.play.companion(key).stays:
        return dismiss(hero, key)
    lines = evaluate(hero).details.creatures
    contacts = [creature_key(it) for it in lines if it.creature.kind is CreatureKind.CONTACT]
    return bring(hero, key, Duration.SESSION if key in contacts else Duration.SCENE)


def set_endurance(hero: Hero, key: str, now: int) -> Hero:
    """Change a companion's Endurance, keeping it between 0 and its maximum."""
    for companion in companions(hero, evaluate(hero)):
        if companion.key == key:
            changed = pools.set_endurance(companion.character, now)
            return with_companion(hero, Companion(key, changed))
    return hero


def _with_state(hero: Hero, state: CompanionPlay) -> Hero:
    """Keep `state` in its place. One that says nothing isn't kept."""
    states = {each.of: each for each in hero.play.companions} | {state.of: state}
    kept = tuple(each for each in states.values() if each != CompanionPlay(of=each.of))
    return update_play(hero, companions=kept)


def _present(hero: Hero, evaluation: HeroEvaluation) -> Iterator[tuple[str, _StatBlock]]:
    for minion in evaluation.details.minions:
        name, attack = tidy(minion.minion.name) or "Follower", minion.minion.attack
        yield minion.value_keys["endurance"], _stat_block(evaluation, minion, name, attack)
    for line in evaluation.details.creatures:
        if hero.play.companion(creature_key(line)).stays:
            name, attack = tidy(line.creature.name) or "Creature", line.creature.attack
            yield creature_key(line), _stat_block(evaluation, line, name, attack)
    for minion in evaluation.details.minions:
        if minion.minion.hirelings:
            yield from _hirelings(evaluation, minion.value_keys, minion.minion.hirelings)


def _stat_block(
    evaluation: HeroEvaluation, line: MinionLine | CreatureLine, name: str, attack: FollowerAttack
) -> _StatBlock:
    keys = line.value_keys
    stats = Stats(**{stat: _storable(evaluation[keys[stat]]) for stat in Stat})
    figures = tuple(evaluation[keys[figure]] for figure in _FIGURES)
    return _StatBlock(shown_name(name), stats, _skills(line.development.skills), attack, figures)


def _hirelings(
    evaluation: HeroEvaluation, keys: Mapping[str, str], hirelings: Hirelings
) -> Iterator[tuple[str, _StatBlock]]:
    figures = tuple(evaluation[keys[f"hireling_{figure}"]] for figure in _FIGURES)
    for number in range(1, min(evaluation[keys["hirelings"]], _MOST_HIRELINGS) + 1):
        key = keys["hireling_endurance"].replace("hireling", f"hireling_{number}", 1)
        name = f"{shown_name(tidy(hirelings.name) or 'Hireling')} {number}"
        yield (
            key,
            _StatBlock(name, hirelings.stats, (), hirelings.attack, figures, is_hireling=True),
        )


def _skills(known: Iterable[KnownSkill]) -> tuple[Skill, ...]:
    return tuple(
        Skill(name=each.name, focus=each.focus, advanced=each.advanced, limitation=each.limitation)
        for each in known
    )


@lru_cache(maxsize=64)
def _dressed(block: _StatBlock) -> tuple[Hero, HeroEvaluation]:
    """Make a character with these figures, house rules and an illusion's Endurance included."""
    attack = block.attack
    weapon = Weapon(**{**vars(attack), "name": tidy(attack.name) or "Attack"}, ammo=0)
    follower = Follower(name=block.name, stats=block.stats, skills=block.skills, weapons=(weapon,))
    usual = evaluate(follower)
    keys = {"attack": usual.details.weapons[0].attack_key}
    for figure, wanted in zip(_FIGURES, block.figures, strict=True):
        key = keys.get(figure, figure)
        if difference := wanted - usual[key]:
            rule = Adjustment(target=key, amount=_storable(difference))
            follower = append(follower, "house_rules.adjustments", rule)
    return follower, evaluate(follower) if follower.house_rules.adjustments else usual


def _storable(number: int) -> int:
    return max(-NUMBER, min(number, NUMBER))
