"""Damage, healing, falling and getting up again."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play_state import Edge
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral

# Under the death rule, the fallen die when this round comes.
DEATH_ROUND = 5
# Rescue has Advantage before this round, and Disadvantage after it.
_PLAIN_ROUND = 2


def health(hero: AriumCharacter) -> int:
    """The character's current Health, which may be below 0."""
    return evaluate(hero)["health"] - hero.play.damage


def is_down(hero: AriumCharacter) -> bool:
    """Whether the character is unconscious, and not yet dead."""
    return health(hero) <= 0 and not hero.play.dead


def halved(number: int) -> int:
    """Half of `number`, rounded up as damage and healing are."""
    return (number + 1) // 2


def rescue_target(below_zero: int) -> int:
    """The Target for stabilizing, and for the Test against death."""
    return 1 + below_zero


def rescue_edge(rounds_down: int) -> Edge:
    """What stabilizing and the Test against death have, that many rounds after the fall."""
    if rounds_down < _PLAIN_ROUND:
        return Edge.ADVANTAGE
    if rounds_down > _PLAIN_ROUND:
        return Edge.DISADVANTAGE
    return Edge.NONE


def owes_death_test(hero: AriumCharacter) -> bool:
    """Whether this round's Test against death has yet to be made."""
    play = hero.play
    return play.death_rule and is_down(hero) and play.rounds_survived < play.rounds_down


def health_in_words(hero: AriumCharacter) -> str:
    """The current Health, as a sentence for the log."""
    points = numeral(health(hero))
    return f"Health is {points}: unconscious." if is_down(hero) else f"Health is {points}."


def lose_health(hero: AriumCharacter, damage: int) -> AriumCharacter:
    """Take damage, and leave it to the caller to log it."""
    hero = update_play(hero, damage=hero.play.damage + damage)
    return update_play(hero, stabilized=False) if health(hero) <= 0 else hero


def check_healable(hero: AriumCharacter) -> None:
    """Refuse if the character is dead or stabilized, or has fallen under the death rule."""
    _check_alive(hero)
    if hero.play.death_rule and is_down(hero):
        raise HerofolioError("With the death rule, the fallen can't be healed until stabilized.")
    if hero.play.stabilized:
        raise HerofolioError("Health stays at 1 after being stabilized, until real medical care.")


def _check_alive(hero: AriumCharacter) -> None:
    if hero.play.dead:
        raise HerofolioError("This character is dead. To overrule that, set Health above 0.")


def regain_health(hero: AriumCharacter, points: int) -> tuple[AriumCharacter, str]:
    """Heal as much of `points` as can be healed. Also returns words for the log."""
    check_healable(hero)
    play = hero.play
    regained = max(0, min(points, play.damage - play.unhealable))
    hero = update_play(hero, damage=play.damage - regained)
    if health(hero) > 0:
        hero = _get_up(hero)
    words = f"Regained {regained}. {health_in_words(hero)}"
    if regained < points and play.unhealable > 0:
        words += f" {play.unhealable} damage can't be healed until the fight ends."
    return hero, words


def take_damage(hero: AriumCharacter, damage: int) -> AriumCharacter:
    """Take damage, and log it."""
    hero = lose_health(hero, require_at_least(1, damage))
    return add_to_log(hero, f"Took {damage} damage. {health_in_words(hero)}")


def heal(hero: AriumCharacter, points: int) -> AriumCharacter:
    """Heal, and log it."""
    healed, words = regain_health(hero, require_at_least(1, points))
    if _state(healed) == _state(hero):
        return add_to_log(healed, words)
    return add_to_log(healed, words, title="Healed", verdict=_state(healed), mark=Mark.GOOD)


def block_healing(hero: AriumCharacter) -> AriumCharacter:
    """Put the damage taken so far beyond healing, until the fight ends."""
    return update_play(hero, unhealable=max(0, hero.play.damage))


def suffer_complication(hero: AriumCharacter) -> AriumCharacter:
    """Take the result of a Complication that an ally had while healing the character."""
    words = "A healer's Complication: the damage so far can't be healed until the fight ends."
    return add_to_log(block_healing(hero), words)


def set_health(hero: AriumCharacter, points: int) -> AriumCharacter:
    """Set the current Health. This overrules everything, even death. A new state is logged."""
    changed = _with_health(hero, points)
    if _state(changed) == _state(hero):
        return changed
    mark = Mark.GOOD if points > 0 else Mark.BAD
    title = "Revived" if hero.play.dead else "Health set"
    return add_to_log(
        changed, health_in_words(changed), title=title, verdict=_state(changed), mark=mark
    )


def _state(hero: AriumCharacter) -> str:
    if hero.play.dead:
        return "Dead"
    return "Unconscious" if is_down(hero) else "Awake"


def _with_health(hero: AriumCharacter, points: int) -> AriumCharacter:
    damage = evaluate(hero)["health"] - points
    unhealable = max(0, min(hero.play.unhealable, damage))
    stabilized = hero.play.stabilized and points == 1
    hero = update_play(hero, damage=damage, unhealable=unhealable, stabilized=stabilized)
    return _get_up(hero) if points > 0 else hero


def be_stabilized(hero: AriumCharacter) -> AriumCharacter:
    """Bring a fallen character to Health 1, where it stays until medical care."""
    _check_alive(hero)
    if not is_down(hero):
        raise HerofolioError("Only somebody at 0 Health or below needs to be stabilized.")
    hero = update_play(_with_health(hero, 1), stabilized=True)
    if hero.play.round and hero.play.death_rule:
        hero = block_healing(hero)
    return add_to_log(
        hero, "Health is 1, and stays there until real medical care.", verdict="Stabilized"
    )


def be_treated(hero: AriumCharacter) -> AriumCharacter:
    """Have medical care, after which the stabilized can recover."""
    return add_to_log(
        update_play(hero, stabilized=False), "Had real medical care, and can recover again."
    )


def start_fight(hero: AriumCharacter) -> AriumCharacter:
    """Begin round 1, with no initiative Test."""
    return add_to_log(update_play(hero, round=1, initiative=None), "A fight begins.")


def next_round(hero: AriumCharacter) -> AriumCharacter:
    """Begin the next round. The fallen go on counting after the fight, until stabilized."""
    if owes_death_test(hero):
        raise HerofolioError("Make this round's Test against death first.")
    play, down = hero.play, is_down(hero)
    fallen_after_fight = down and not play.round
    if not fallen_after_fight:
        hero = update_play(hero, round=play.round + 1)
    if down:
        hero = update_play(hero, rounds_down=play.rounds_down + 1)
    if down and play.death_rule and hero.play.rounds_down >= DEATH_ROUND:
        words = f"Round {DEATH_ROUND} has come, and nobody has stabilized you."
        return add_to_log(
            update_play(hero, dead=True), words, title="Death", verdict="Dead", mark=Mark.BAD
        )
    return hero


def begin_turn(hero: AriumCharacter) -> AriumCharacter:
    """Begin the character's own turn, which ends the defense that it declared."""
    return update_play(hero, defending=None)


def end_fight(hero: AriumCharacter, dice: Dice) -> AriumCharacter:
    """End the fight, and regain a d3 of Health if the character can."""
    hero = update_play(hero, round=0, initiative=None, unhealable=0, defending=None)
    play, was_down = hero.play, is_down(hero)
    if play.dead or play.damage <= 0:
        return add_to_log(hero, "The fight is over.")
    if play.stabilized:
        return add_to_log(hero, "The fight is over. Health stays at 1 until real medical care.")
    if was_down and play.death_rule:
        return add_to_log(hero, "The fight is over, but the rounds go on until you are stabilized.")
    face = dice.one(6, "to recover (it is halved, for a d3)")
    regained = min(halved(face), play.damage)
    hero = _with_health(hero, health(hero) + regained)
    words = health_in_words(hero)
    if was_down and not is_down(hero):
        words += " You wake."
    return add_to_log(hero, words, [face], title="After the fight", verdict=f"Regained {regained}")


def rest(hero: AriumCharacter) -> AriumCharacter:
    """Rest for a few hours, which restores all Health."""
    _check_alive(hero)
    if hero.play.round:
        raise HerofolioError("End the fight first, and then rest.")
    if hero.play.stabilized:
        raise HerofolioError("Rest does nothing for the stabilized until they have medical care.")
    if hero.play.death_rule and is_down(hero):
        raise HerofolioError("With the death rule, the fallen must be stabilized first.")
    verdict = "Awake" if is_down(hero) else ""
    hero = _get_up(update_play(hero, damage=0, unhealable=0, defending=None))
    return add_to_log(hero, f"Rested for a few hours. {health_in_words(hero)}", verdict=verdict)


def _get_up(hero: AriumCharacter) -> AriumCharacter:
    return update_play(hero, dead=False, rounds_down=0, rounds_survived=0)
