"""Damage, healing, falling and getting up again."""

from herofolio_rules.documents.play_state import Mark, logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.games.arium.play_state import Edge
from herofolio_rules.play.amounts import no_less
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral

DEATH_ROUND = 5


def health(hero: Hero) -> int:
    return evaluate(hero)["health"] - hero.play.damage


def is_down(hero: Hero) -> bool:
    """Unconscious, and not yet dead."""
    return health(hero) <= 0 and not hero.play.dead


def halved(number: int) -> int:
    """Rounded up, as damage and healing are."""
    return (number + 1) // 2


def rescue_target(below_zero: int) -> int:
    """For stabilizing, and for the Test against death."""
    return 1 + below_zero


def rescue_edge(rounds_down: int) -> Edge:
    return (
        Edge.ADVANTAGE if rounds_down < 2 else Edge.DISADVANTAGE if rounds_down > 2 else Edge.NONE
    )


def owes_death_test(hero: Hero) -> bool:
    play = hero.play
    return play.death_rule and is_down(hero) and play.rounds_survived < play.rounds_down


def standing_words(hero: Hero) -> str:
    return f"Health is {numeral(health(hero))}{': unconscious' * is_down(hero)}."


def hurt(hero: Hero, damage: int) -> Hero:
    hero = played(hero, damage=hero.play.damage + damage)
    return played(hero, stabilized=False) if health(hero) <= 0 else hero


def check_healable(hero: Hero) -> None:
    check_alive(hero)
    if is_down(hero):
        raise HerofolioError("The fallen can't be healed until stabilized, and the fight is over.")
    if hero.play.stabilized:
        raise HerofolioError("Health stays at 1 after being stabilized, until real medical care.")


def check_alive(hero: Hero) -> None:
    if hero.play.dead:
        raise HerofolioError("This character is dead. To overrule that, set Health above 0.")


def healed(hero: Hero, points: int) -> tuple[Hero, str]:
    """With what came of it, in words."""
    check_healable(hero)
    play = hero.play
    regained = max(0, min(points, play.damage - play.unhealable))
    hero = played(hero, damage=play.damage - regained)
    stuck = regained < points and play.unhealable > 0
    why = f" {play.unhealable} damage can't be healed until the fight ends." * stuck
    return hero, f"Regained {regained}. {standing_words(hero)}{why}"


def take_damage(hero: Hero, damage: int) -> Hero:
    hero = hurt(hero, no_less(1, damage))
    return logged(hero, f"Took {damage} damage. {standing_words(hero)}")


def heal(hero: Hero, points: int) -> Hero:
    return logged(*healed(hero, no_less(1, points)))


def complicated(hero: Hero) -> Hero:
    """What a healer's Complication does."""
    return played(hero, unhealable=max(0, hero.play.damage))


def suffer_complication(hero: Hero) -> Hero:
    words = "A healer's Complication: the damage so far can't be healed until the fight ends."
    return logged(complicated(hero), words)


def set_health(hero: Hero, points: int) -> Hero:
    """The table's word, which overrules everything."""
    damage = evaluate(hero)["health"] - points
    unhealable = max(0, min(hero.play.unhealable, damage))
    stabilized = hero.play.stabilized and points == 1
    hero = played(hero, damage=damage, unhealable=unhealable, stabilized=stabilized)
    return _risen(hero) if points > 0 else hero


def be_stabilized(hero: Hero) -> Hero:
    check_alive(hero)
    if not is_down(hero):
        raise HerofolioError("Only somebody at 0 Health or below needs to be stabilized.")
    hero = played(set_health(hero, 1), stabilized=True)
    hero = complicated(hero) if hero.play.round else hero
    return logged(hero, "Stabilized. Health is 1, and stays there until real medical care.")


def be_treated(hero: Hero) -> Hero:
    return logged(played(hero, stabilized=False), "Had real medical care, and can recover again.")


def start_fight(hero: Hero) -> Hero:
    return logged(played(hero, round=1, initiative=None), "A fight begins.")


def next_round(hero: Hero) -> Hero:
    """The fallen go on counting rounds after the fight, until they are stabilized."""
    play, down = hero.play, is_down(hero)
    hero = played(
        hero, round=play.round + bool(play.round or not down), rounds_down=play.rounds_down + down
    )
    if down and play.death_rule and hero.play.rounds_down >= DEATH_ROUND:
        words = f"Round {DEATH_ROUND} has come, and nobody has stabilized you."
        return logged(played(hero, dead=True), words, title="Death", verdict="Dead", mark=Mark.BAD)
    return hero


def end_fight(hero: Hero, dice: Dice) -> Hero:
    hero = played(hero, round=0, initiative=None, unhealable=0)
    play, was_down = hero.play, is_down(hero)
    if play.dead or play.damage <= 0:
        return logged(hero, "The fight is over.")
    if play.stabilized:
        return logged(hero, "The fight is over. Health stays at 1 until real medical care.")
    if was_down and play.death_rule:
        return logged(hero, "The fight is over, but the rounds go on until you are stabilized.")
    face = dice.one(6, "to recover (it is halved, for a d3)")
    regained = min(halved(face), play.damage)
    hero = set_health(hero, health(hero) + regained)
    words = standing_words(hero) + " You wake." * (was_down and not is_down(hero))
    return logged(hero, words, [face], title="After the fight", verdict=f"Regained {regained}")


def rest(hero: Hero) -> Hero:
    check_alive(hero)
    if hero.play.round:
        raise HerofolioError("End the fight first, and then rest.")
    if hero.play.stabilized:
        raise HerofolioError("Rest does nothing for the stabilized until they have medical care.")
    if hero.play.death_rule and is_down(hero):
        raise HerofolioError("With the death rule, the fallen must be stabilized first.")
    hero = _risen(played(hero, damage=0, unhealable=0))
    return logged(hero, f"Rested for a few hours. {standing_words(hero)}")


def _risen(hero: Hero) -> Hero:
    return played(hero, dead=False, rounds_down=0, rounds_survived=0)
