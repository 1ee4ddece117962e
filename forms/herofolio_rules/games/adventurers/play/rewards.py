"""Coins and Exp earned at the table, each with its line in the journal."""

from herofolio_rules.documents.edits import append, put
from herofolio_rules.documents.play_state import chronicled, journaled
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.creation.gear import worn_armor
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Armor, Gear
from herofolio_rules.games.adventurers.play.gains import gains
from herofolio_rules.play.amounts import no_less
from herofolio_rules.text.wording import counted, numeral


def earn_exp(hero: Hero, exp: int, reason: str = "") -> Hero:
    hero = put(hero, "exp_earned", hero.exp_earned + no_less(1, exp))
    return _noted(hero, f"Earned {exp} Exp", reason)


def earn_coins(hero: Hero, coins: int, reason: str = "") -> Hero:
    hero = put(hero, "coins_earned", hero.coins_earned + no_less(1, coins))
    return _noted(hero, f"Earned {counted(coins, 'Coin')}", reason)


def spend_coins(hero: Hero, coins: int, reason: str = "") -> Hero:
    if no_less(1, coins) > (left := evaluate(hero).budgets["coins"].left):
        raise _too_dear(coins, left)
    hero = put(hero, "coins_earned", hero.coins_earned - coins)
    return _noted(hero, f"Spent {counted(coins, 'Coin')}", reason)


def buy_gear(hero: Hero, path: str, gear: Gear) -> Hero:
    """Add to `weapons`, `armor` or `items`. Nothing bought in play is part of a kit."""
    if gear.paid > (left := evaluate(hero).budgets["coins"].left):
        raise _too_dear(gear.paid, left)
    if isinstance(gear, Armor) and worn_armor(hero):
        gear = put(gear, "worn", False)
    bought = f"Bought {gear.name.strip()} for {counted(gear.paid, 'Coin')}"
    return journaled(append(hero, path, gear), bought)


def bought(before: Hero, after: Hero) -> Hero:
    """`after` has one more advancement, which must be paid for and goes in the journal."""
    if evaluate(after).budgets["exp"].left < 0:
        left = numeral(evaluate(before).budgets["exp"].left)
        raise HerofolioError(f"You have only {left} Exp to spend. Earn some more first.")
    return chronicled(after, gains(before), gains(after))


def _too_dear(price: int, left: int) -> HerofolioError:
    return HerofolioError(f"That costs {counted(price, 'Coin')}, and you have {numeral(left)}.")


def _noted(hero: Hero, what: str, reason: str) -> Hero:
    return journaled(hero, f"{what}: {reason.strip()}" if reason.strip() else what)
