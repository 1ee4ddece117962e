"""Coins and Exp earned at the table, each with its line in the journal."""

from herofolio_rules.adventurers.evaluate import evaluate
from herofolio_rules.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.edits import put
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play import journaled
from herofolio_rules.wording import counted, numeral


def earn_exp(hero: Hero, exp: int, reason: str = "") -> Hero:
    hero = put(hero, "exp_earned", hero.exp_earned + _some(exp))
    return _noted(hero, f"Earned {exp} Exp", reason)


def earn_coins(hero: Hero, coins: int, reason: str = "") -> Hero:
    hero = put(hero, "coins_earned", hero.coins_earned + _some(coins))
    return _noted(hero, f"Earned {counted(coins, 'Coin')}", reason)


def spend_coins(hero: Hero, coins: int, reason: str = "") -> Hero:
    if _some(coins) > (left := evaluate(hero).budgets["coins"].left):
        raise HerofolioError(f"That costs {counted(coins, 'Coin')}, and you have {numeral(left)}.")
    hero = put(hero, "coins_earned", hero.coins_earned - coins)
    return _noted(hero, f"Spent {counted(coins, 'Coin')}", reason)


def _some(amount: int) -> int:
    if amount < 1:
        raise HerofolioError(f"The amount must be 1 or more, and not {numeral(amount)}.")
    return amount


def _noted(hero: Hero, what: str, reason: str) -> Hero:
    return journaled(hero, f"{what}: {reason.strip()}" if reason.strip() else what)
