"""Discovery Tokens: spent for dice, successes and facts, and earned by failing."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play_state import Attempt
from herofolio_rules.text.wording import counted, numeral

# The tokens that a success, a Hit or a fact costs. A die costs one.
PRICE = 2


def tokens(hero: AriumCharacter) -> int:
    """How many Discovery Tokens the character holds."""
    return evaluate(hero)["starting_tokens"] - hero.play.tokens_spent


def set_tokens(hero: AriumCharacter, number: int) -> AriumCharacter:
    """Give the character exactly that many Discovery Tokens."""
    if number < 0:
        raise HerofolioError(f"You can't hold {numeral(number)} Discovery Tokens: the least is 0.")
    return update_play(hero, tokens_spent=evaluate(hero)["starting_tokens"] - number)


def spend(hero: AriumCharacter, number: int) -> AriumCharacter:
    """Spend Discovery Tokens, or refuse if the character has too few."""
    if number and number > (held := tokens(hero)):
        price = counted(number, "Discovery Token")
        raise HerofolioError(f"That costs {price}, and you have {numeral(held)}.")
    return update_play(hero, tokens_spent=hero.play.tokens_spent + number)


def price_of(attempt: Attempt) -> int:
    """The tokens that the dice and the success bought for a Test cost."""
    return attempt.token_dice + (PRICE if attempt.bought else 0)


def earn(hero: AriumCharacter) -> tuple[AriumCharacter, str]:
    """Give a token for a failed Test, up to the night's most. Also returns words for the log."""
    play, cap = hero.play, hero.table.tokens_per_session
    if play.tokens_earned >= cap:
        return hero, f"No token: tonight's {cap} have been earned."
    hero = update_play(
        hero, tokens_spent=play.tokens_spent - 1, tokens_earned=play.tokens_earned + 1
    )
    return hero, "That earns a Discovery Token."


def buy_fact(hero: AriumCharacter) -> AriumCharacter:
    """Spend tokens on a new fact in the story."""
    return add_to_log(spend(hero, PRICE), f"Spent {PRICE} tokens on a new fact in the story.")
