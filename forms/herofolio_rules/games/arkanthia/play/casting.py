"""Casting a spell for its Mana. The book's spells are unpublished, so each does what it says."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from herofolio_rules.documents.play_edits import entries_since, log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.model import Spell
from herofolio_rules.games.arkanthia.play import harm, helping, striking
from herofolio_rules.games.arkanthia.play.dice import Trial
from herofolio_rules.games.arkanthia.play.pools import MP
from herofolio_rules.games.arkanthia.play.testing import (
    DODGE_VALUE,
    HARDER,
    character_of,
    key_to_test,
    trial,
)
from herofolio_rules.play.actions import Action, Aim, FollowUp, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Tick, short_label
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import joined, shortened, tidy

_MOST_SPELLS = 30
_LONGEST_DESCRIPTION = 300
_MAGIC = "Magic Capability"
_TESTS = Tick("tests_magic", "Test to cast", f"{_MAGIC}, if the GM asks. The Mana goes either way.")


class _Use(NamedTuple):
    """A spell, as it is used: for its damage, for its healing, or for neither."""

    spell: Spell
    damage: str = ""
    healing: str = ""


def _spells(fighter: Fighter) -> tuple[Spell, ...]:
    character = character_of(fighter)
    return character.spells[:_MOST_SPELLS] if character else ()


def _uses(setup: Setup) -> dict[str, _Use]:
    """Return the uses that can do something to this target, by key."""
    uses = {}
    for index, spell in enumerate(_spells(setup.actor)):
        damage, healing = spell.damage.strip(), spell.healing.strip()
        if damage and not setup.on_self and not striking.why_no_harm(setup.target):
            uses[f"spells.{index}.damage"] = _Use(spell, damage=damage)
        if healing and not helping.why_no_healing(setup.target):
            uses[f"spells.{index}.healing"] = _Use(spell, healing=healing)
        if not damage and not healing:
            uses[f"spells.{index}"] = _Use(spell)
    return uses


def _chosen(setup: Setup) -> _Use:
    if use := _uses(setup).get(setup.using):
        return use
    raise HerofolioError(f"That spell can do nothing to {setup.target.name} now.")


def _mana(fighter: Fighter) -> int:
    character = character_of(fighter)
    return MP.now(character, fighter.evaluation) if character and fighter.evaluation else 0


def _test(setup: Setup) -> Trial | None:
    if not setup.ticked(_TESTS) or setup.actor.evaluation is None:
        return None
    key = key_to_test(setup.actor.evaluation, _MAGIC, Talent.KNOWLEDGE)
    return trial(setup.actor, key, setup.amount(HARDER))


def _cast(setup: Setup, dice: Dice) -> Outcome:
    use = _chosen(setup)
    paid, line = _pay(setup, use.spell)
    if use.spell.mana <= _mana(setup.actor):
        return _test_and_work(paid, use, line, dice)
    works = FollowUp("The spell works", partial(_work, paid, use, (line,)))
    fails = FollowUp("The spell fails", lambda dice: Outcome(paid, (line,), "It fails", Mark.BAD))
    return Outcome(paid, (line,), line.verdict, Mark.BAD, (works, fails), unfinished=True)


def _pay(setup: Setup, spell: Spell) -> tuple[Setup, LogEntry]:
    name, caster = short_label(spell.name, "Spell"), character_of(setup.actor)
    description = shortened(tidy(spell.description), _LONGEST_DESCRIPTION)
    if caster is None or spell.mana <= 0:
        return setup, log_entry(description, title=name, verdict="No Mana needed")
    drained = harm.lose(caster, MP, spell.mana)
    (spent,) = entries_since(caster, drained)
    text = joined(" ", description, f"Mana: {spent.text}")
    line = log_entry(text, title=name, verdict=spent.verdict, mark=spent.mark)
    return setup.with_actor(setup.actor.become(drained)), line


def _test_and_work(setup: Setup, use: _Use, paying: LogEntry, dice: Dice) -> Outcome:
    if (test := _test(setup)) is None:
        return _work(setup, use, (paying,), dice)
    succeeds, line = test.roll(dice, setup.actor.name)
    if not succeeds:
        return Outcome(setup, (paying, line), "It fails", Mark.BAD)
    return _work(setup, use, (paying, line), dice)


def _work(setup: Setup, use: _Use, before: tuple[LogEntry, ...], dice: Dice) -> Outcome:
    if use.damage:
        return striking.strike(setup, use.damage, before, dice)
    if not use.healing:
        return Outcome(setup, before, "It works", Mark.GOOD)
    points = striking.points_of(setup, use.healing, "Healing", dice)
    after = setup.with_target(setup.target.healed(points.amount))
    lines = (*before, points.line)
    return Outcome(after, lines, f"Heals {points.amount}", Mark.GOOD, asks=points.asks)


def _means(setup: Setup) -> list[Alternative]:
    means = []
    for key, (spell, damage, healing) in _uses(setup).items():
        cost = f"{max(spell.mana, 0)} MP"
        if spell.mana > _mana(setup.actor):
            cost += ", too much"
        name = short_label(spell.name, "Spell")
        if healing and spell.damage.strip():
            name += " (healing)"
        does = joined(
            " ",
            damage and f"{short_label(damage, '')} damage",
            healing and f"heals {short_label(healing, '')}",
        )
        means.append(Alternative(key, name, joined(" · ", cost, does)))
    return means


def _choices(setup: Setup) -> Iterator[ActionChoice]:
    if any(use.damage for use in _uses(setup).values()):
        yield from striking.dodge_choices(setup)
    yield _TESTS
    if setup.ticked(_TESTS):
        yield replace(HARDER, minor=True)


def _chance(setup: Setup) -> Fraction | None:
    use, test = _chosen(setup), _test(setup)
    if use.spell.mana > _mana(setup.actor) or not (test or use.damage):
        return None
    landing = striking.chance_to_land(setup) if use.damage else Fraction(1)
    return landing * test.chance if test else landing


CAST = Action(
    "Cast",
    "magic-wand",
    _cast,
    Aim.ANYONE,
    offered=lambda actor: not actor.down and bool(_spells(actor)),
    obstacle=lambda setup: (
        "" if _uses(setup) else f"No spell can do anything to {setup.target.name}."
    ),
    means=_means,
    choices=lambda setup: list(_choices(setup)),
    chance=_chance,
    target_numbers=(DODGE_VALUE,),
    hint="A spell costs its Mana. With too little it takes all there is, and the GM decides.",
)
