"""Coins and Exp earned and spent at the table, each with its line in the journal."""

from herofolio_rules.documents.edits import put
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.creation.changes import carry
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Gear
from herofolio_rules.games.adventurers.play.gains import gains
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.gains import record_gains
from herofolio_rules.text.wording import counted, numeral


def earn_exp(hero: Hero, exp: int, reason: str = "") -> Hero:
    """Add to the Exp earned, and write it in the journal with its reason."""
    hero = put(hero, "exp_earned", hero.exp_earned + require_at_least(1, exp))
    return _write_in_journal(hero, f"Earned {exp} Exp", reason)


def earn_coins(hero: Hero, coins: int, reason: str = "") -> Hero:
    """Add to the Coins earned, and write it in the journal with its reason."""
    hero = put(hero, "coins_earned", hero.coins_earned + require_at_least(1, coins))
    return _write_in_journal(hero, f"Earned {counted(coins, 'Coin')}", reason)


def spend_coins(hero: Hero, coins: int, reason: str = "") -> Hero:
    """Spend Coins on something that isn't listed as gear."""
    _require_coins(hero, require_at_least(1, coins))
    hero = put(hero, "coins_earned", hero.coins_earned - coins)
    return _write_in_journal(hero, f"Spent {counted(coins, 'Coin')}", reason)


def buy_gear(hero: Hero, gear: Gear) -> Hero:
    """Buy gear with Coins. Nothing bought in play is part of a kit."""
    _require_coins(hero, gear.paid)
    bought = f"Bought {gear.name.strip()} for {counted(gear.paid, 'Coin')}"
    return _write_in_journal(carry(hero, gear), bought)


def confirm_advancement(before: Hero, after: Hero) -> Hero:
    """Write in the journal the advancement that `after` adds, or refuse if Exp can't pay for it."""
    if evaluate(after).budgets["exp"].left < 0:
        left = numeral(evaluate(before).budgets["exp"].left)
        raise HerofolioError(f"You have only {left} Exp to spend. Earn some more first.")
    return record_gains(after, gains(before), gains(after))


def _require_coins(hero: Hero, price: int) -> None:
    left = evaluate(hero).budgets["coins"].left
    if price > left:
        raise HerofolioError(f"That costs {counted(price, 'Coin')}, and you have {numeral(left)}.")


def _write_in_journal(hero: Hero, what: str, reason: str = "") -> Hero:
    return add_to_journal(hero, f"{what}: {reason.strip()}" if reason.strip() else what)
