"""Discovery Tokens: spent for dice, successes and facts, and earned by failing."""

from herofolio_rules.documents.play_state import logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.text.wording import counted, numeral

# Of a success, a Hit or a fact. A die costs one.
PRICE = 2


def tokens(hero: Hero) -> int:
    return evaluate(hero)["starting_tokens"] - hero.play.tokens_spent


def set_tokens(hero: Hero, number: int) -> Hero:
    if number < 0:
        raise HerofolioError(f"You can't hold {numeral(number)} Discovery Tokens: the least is 0.")
    return played(hero, tokens_spent=evaluate(hero)["starting_tokens"] - number)


def spend(hero: Hero, number: int) -> Hero:
    if number and number > (held := tokens(hero)):
        price = counted(number, "Discovery Token")
        raise HerofolioError(f"That costs {price}, and you have {numeral(held)}.")
    return played(hero, tokens_spent=hero.play.tokens_spent + number)


def earn(hero: Hero) -> tuple[Hero, str]:
    """For failing a Test in which a Quality applied. With what came of it, in words."""
    play, cap = hero.play, hero.table.tokens_per_session
    if play.tokens_earned >= cap:
        return hero, f"No token: you have earned tonight's {cap}."
    hero = played(hero, tokens_spent=play.tokens_spent - 1, tokens_earned=play.tokens_earned + 1)
    return hero, "You earn a Discovery Token."


def buy_fact(hero: Hero) -> Hero:
    return logged(spend(hero, PRICE), f"Spent {PRICE} tokens on a new fact in the story.")
