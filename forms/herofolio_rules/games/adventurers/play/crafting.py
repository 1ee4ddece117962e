"""What Advanced Crafting and Advanced Healing make: items, relics and potions."""

from herofolio_rules.documents.edits import append, put, revised
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.book import (
    CRAFTED_COINS,
    CRAFTED_RELIC_BONUS,
    CRAFTED_RELIC_HEROISM,
    Stat,
)
from herofolio_rules.games.adventurers.creation.changes import carry
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import HeroEvaluation
from herofolio_rules.games.adventurers.model import (
    POTION,
    CraftedBonus,
    Gear,
    GearSource,
    Relic,
)
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools, rewards, situation
from herofolio_rules.games.adventurers.play.contest import Checks, Contest
from herofolio_rules.games.adventurers.play.hero_sheet import has_advanced, is_hero, require_sheet
from herofolio_rules.games.adventurers.play.skill_rolls import mind_task
from herofolio_rules.games.adventurers.skills import CRAFTING, HEALING, BookSkill
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.amounts import remaining
from herofolio_rules.play.choices import Alternative
from herofolio_rules.play.dice import Dice
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, tidy

_BREWING = -2
_HALF_PRICE = POTION.cost // 2
_FOR_HEROISM, _FOR_COINS = "heroism", "coins"


def coins_to_craft(hero: Hero) -> int:
    """The worth of the items that the hero can still make for this adventure."""
    return remaining(CRAFTED_COINS, hero.play.crafted_coins)


def craft_gear(hero: Hero, gear: Gear) -> Hero:
    """Make gear, which costs no Coins."""
    _require_advanced(hero, CRAFTING)
    worth, left = max(gear.cost, 0) * gear.pieces, coins_to_craft(hero)
    if worth > left:
        raise HerofolioError(
            f"That is worth {counted(worth, 'Coin')}, and you can make {left} more this adventure."
        )
    hero = update_play(hero, crafted_coins=CRAFTED_COINS - left + worth)
    hero = carry(hero, revised(gear, source=GearSource.MADE))
    return add_to_journal(hero, f"Made {tidy(gear.name)}, worth {counted(worth, 'Coin')}")


def craft_relic(hero: Hero, name: str, stat: Stat, task: str) -> Hero:
    """Pay Heroism for a minor relic, which is the hero's for good."""
    _require_advanced(hero, CRAFTING)
    name, task = tidy(name), tidy(task)
    if not name or not task:
        raise HerofolioError("Name the relic, and say what kind of task it helps with.")
    hero = pools.spend_heroism(hero, CRAFTED_RELIC_HEROISM)
    hero = append(hero, "relics", Relic(name=name, crafted=CraftedBonus(stat=stat, task=task)))
    hero = add_to_journal(hero, f"Made the relic {name} for {CRAFTED_RELIC_HEROISM} Heroism")
    text = f"{name} gives +{CRAFTED_RELIC_BONUS} {stat.label} for {task}."
    return add_to_log(hero, text, title="Crafting", verdict="A minor relic", mark=Mark.GOOD)


def has_free_potion(hero: Hero, evaluation: HeroEvaluation) -> bool:
    """Whether this adventure's free potion is still to be taken."""
    return evaluation.details.development.has_advanced(HEALING) and not hero.play.free_potion_taken


def take_free_potion(hero: Hero) -> Hero:
    if not has_free_potion(hero, evaluate(hero)):
        raise HerofolioError("Advanced Healing gives one free potion each adventure.")
    hero = update_play(_with_a_potion(hero), free_potion_taken=True)
    return add_to_log(hero, "This adventure's free one.", title="Healing", verdict="A potion")


def _with_a_potion(hero: Hero) -> Hero:
    made = revised(POTION, source=GearSource.MADE)
    for index, item in enumerate(hero.items):
        if revised(item, quantity=1, used=0) == made:
            return put(hero, f"items.{index}.quantity", max(item.quantity, item.used) + 1)
    return carry(hero, made)


def _require_advanced(hero: Hero, skill: BookSkill) -> None:
    if not evaluate(hero).details.development.has_advanced(skill):
        raise HerofolioError(f"That takes Advanced {skill.name}.")


@record
class _Brewing(Contest):
    @property
    def verdict(self) -> str:
        return "A potion" if self.won else super().verdict

    def consequences(self, setup: Setup) -> tuple[Setup, str]:
        if not self.won:
            return setup, "What it cost is lost."
        hero = _with_a_potion(require_sheet(setup.actor).hero)
        return setup.with_actor(setup.actor.become(hero)), ""


def _checks(setup: Setup) -> Checks:
    check = mind_task(require_sheet(setup.actor), "Brewing", _BREWING)
    return Checks(situation.as_actor(setup, check))


def _brew(setup: Setup, dice: Dice) -> Outcome:
    hero = require_sheet(setup.actor).hero
    if setup.using == _FOR_HEROISM:
        hero = pools.spend_heroism(hero)
    else:
        hero = rewards.spend_coins(hero, _HALF_PRICE, "brewing a potion")
    return _Brewing.roll(setup.with_actor(setup.actor.become(hero)), _checks(setup), dice)


def _ways_to_pay(setup: Setup) -> list[Alternative]:
    sheet, ways, summary = require_sheet(setup.actor), [], _checks(setup).ours.summary
    if sheet.heroism:
        ways.append(Alternative(_FOR_HEROISM, "Brew for 1 Heroism", summary))
    if sheet.evaluation.budgets["coins"].left >= _HALF_PRICE:
        ways.append(Alternative(_FOR_COINS, f"Brew for {_HALF_PRICE} Coins", summary))
    return ways


BREW = Action(
    "Brew",
    "cooking-pot",
    _brew,
    Aim.NOBODY,
    offered=lambda actor: not actor.down and is_hero(actor) and has_advanced(actor, HEALING),
    obstacle=lambda setup: (
        "" if _ways_to_pay(setup) else f"A potion takes 1 Heroism or {_HALF_PRICE} Coins."
    ),
    means=_ways_to_pay,
    choices=situation.actors_choices,
    chance=lambda setup: _Brewing.chance(_checks(setup)),
    hint="A Mind roll at −2, and 1 Heroism or half the price of a potion.",
)
