"""Healing with a Mind roll, and with a potion."""

from herofolio_rules.documents.edits import put
from herofolio_rules.documents.play_edits import log_entry, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.terms import named
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.model import Item
from herofolio_rules.games.adventurers.play import pools, situation
from herofolio_rules.games.adventurers.play.contest import Checks, Contest
from herofolio_rules.games.adventurers.play.dice import Check
from herofolio_rules.games.adventurers.play.hero_sheet import (
    MIND,
    has_skill,
    require_sheet,
    sheet_of,
)
from herofolio_rules.games.adventurers.play_state import RollTopic
from herofolio_rules.games.adventurers.skills import HEALING
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Alternative, short_label
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record

_MOST_POTIONS = 12


def why_no_healing(patient: Fighter) -> str:
    """Why no healing of any kind can help, or ""."""
    sheet, health = sheet_of(patient), patient.health
    if sheet and sheet.hero.play.dead:
        return f"{patient.name} is dead."
    if health and health.now >= health.most:
        return f"{patient.name} is unhurt."
    return ""


@record
class _FirstAid(Contest):
    @property
    def _healed(self) -> int:
        if not self.won:
            return 0
        return _usually_healed(self.setup.actor) + (1 if self.ours.critical else 0)

    @property
    def verdict(self) -> str:
        return f"Heals {self._healed}" if self.won else super().verdict

    def consequences(self, setup: Setup) -> tuple[Setup, str]:
        patient = setup.target.healed(self._healed)
        if sheet := sheet_of(patient):
            attempts = max(sheet.hero.play.healing_attempts, 0) + 1
            patient = patient.become(update_play(sheet.hero, healing_attempts=attempts))
        return setup.with_target(patient), ""


def _usually_healed(healer: Fighter) -> int:
    return 2 if has_skill(healer, HEALING) else 1


def _checks(setup: Setup) -> Checks:
    mind, is_healer = named("Mind", setup.actor.number(MIND)), has_skill(setup.actor, HEALING)
    check = Check("Healing roll", RollTopic.MIND, (mind,), Stat.MIND, advantage=is_healer)
    return Checks(situation.as_actor(setup, situation.at_difficulty(setup, check)))


def _obstacle(setup: Setup) -> str:
    if reason := why_no_healing(setup.target):
        return reason
    sheet = sheet_of(setup.target)
    if sheet and not pools.healing_attempts(sheet.hero, sheet.evaluation):
        return f"{setup.target.name} can receive no more healing attempts until after a sleep."
    return ""


def _means(setup: Setup) -> list[Alternative]:
    detail = f"{_checks(setup).ours.summary} · heals {_usually_healed(setup.actor)}"
    return [Alternative("mind", "Healing roll", detail)]


HEAL = Action(
    "Heal",
    "first-aid",
    lambda setup, dice: _FirstAid.roll(setup, _checks(setup), dice),
    Aim.ANYONE,
    obstacle=_obstacle,
    means=_means,
    choices=lambda setup: [situation.DIFFICULTY, *situation.actors_choices(setup)],
    chance=lambda setup: _FirstAid.chance(_checks(setup)),
    actor_numbers=(MIND,),
    hint="A Mind roll, and a critical heals 1 more. One can receive Strength + 1 attempts a day.",
)


def _potions(fighter: Fighter) -> dict[str, Item]:
    """The potions that a fighter has left, by the path of each."""
    sheet = sheet_of(fighter)
    items = enumerate(sheet.hero.items if sheet else ())
    found = [(f"items.{index}", item) for index, item in items if item.restores and item.left]
    return dict(found[:_MOST_POTIONS])


def _potion_means(setup: Setup) -> list[Alternative]:
    return [
        Alternative(path, short_label(it.name, "Potion"), f"Heals {it.restores} · {it.left} left")
        for path, it in _potions(setup.actor).items()
    ]


def _drink(setup: Setup, dice: Dice) -> Outcome:
    if (potion := _potions(setup.actor).get(setup.using)) is None:
        raise HerofolioError(f"{setup.actor.name} has none of that potion left.")
    hero = put(require_sheet(setup.actor).hero, f"{setup.using}.used", potion.used + 1)
    after = setup.with_actor(setup.actor.become(hero))
    after = after.with_target(after.target.healed(potion.restores))
    title, verdict = short_label(potion.name, "Potion"), f"Heals {potion.restores}"
    line = log_entry(f"{potion.left - 1} left.", title=title, verdict=verdict, mark=Mark.GOOD)
    return Outcome(after, (line,), verdict, Mark.GOOD)


DRINK = Action(
    "Potion",
    "flask",
    _drink,
    Aim.ANYONE,
    offered=lambda actor: not actor.down and bool(_potions(actor)),
    obstacle=lambda setup: why_no_healing(setup.target),
    means=_potion_means,
    hint="Drink it, or give it to another. It takes no roll, and uses no healing attempt.",
)
