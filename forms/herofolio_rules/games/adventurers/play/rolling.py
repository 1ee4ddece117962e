"""Making a roll, and what may follow it: Heroism, a Focus item, armor and damage."""

from dataclasses import replace
from fractions import Fraction

from herofolio_rules.documents.edits import append, put, revised
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import narration, odds, pools
from herofolio_rules.games.adventurers.play.dice import rollers
from herofolio_rules.games.adventurers.play.outcome import RollOutcome
from herofolio_rules.games.adventurers.play.preparing import USUAL, RollSetup, prepare
from herofolio_rules.games.adventurers.play.rollable import Rollable
from herofolio_rules.games.adventurers.play.skill_rolls import CONNECTIONS_KEY
from herofolio_rules.games.adventurers.play_state import LastRoll, RollKind
from herofolio_rules.games.adventurers.skills import LUCK
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import joined, quoted

# With Advanced Luck, a point of Heroism comes back when one die shows this.
_LUCKY_FACE = 6


def roll(hero: Hero, dice: Dice, rollable: Rollable, setup: RollSetup = USUAL) -> Hero:
    """Pay what a roll costs, roll the hero's dice and any foe's, and log the outcome."""
    check = prepare(rollable, setup)
    if heroism := sum(each.heroism_cost for each in setup.circumstances_of(rollable)):
        hero = pools.spend_heroism(hero, heroism)
    hero = _use_ammo(hero, rollable)
    if rollable.key == CONNECTIONS_KEY:
        hero = update_play(hero, connections_rolls=max(hero.play.connections_rolls, 0) + 1)
    if check.on_self and not rollable.is_power:
        hero = _use_healing_attempt(hero)
    ours, foe = rollers(check)
    faces = dice.roll(ours.mode.dice, purpose=f"for {check.title}")
    purpose = f"for the foe's {rollable.opposed_by.label}"
    foe_faces = dice.roll(foe.mode.dice, purpose=purpose) if foe else ()
    return _apply_roll(hero, LastRoll(check=check, dice=faces, foe_dice=foe_faces))


def last_outcome(hero: Hero) -> RollOutcome | None:
    """What the latest roll came to, while something can still be done about it."""
    if hero.play.last_roll is None:
        return None
    try:
        return RollOutcome.of(hero.play.last_roll)
    except HerofolioError:  # Its dice were changed by hand in the file, and don't fit it.
        return None


def boost_size(evaluation: HeroEvaluation) -> int:
    """What a point of Heroism adds to a roll."""
    return 2 if evaluation.details.development.has_advanced(LUCK) else 1


def boost(hero: Hero, dice: Dice) -> Hero:
    """Spend 1 Heroism to add to the latest roll."""
    last, size = _heros_own_roll(hero), boost_size(evaluate(hero))
    hero, luck = _pay_heroism(hero, dice)
    last = put(last, "check.bonus", last.check.bonus + size)
    return _apply_roll(hero, last, joined(" ", f"Heroism adds {size}.", luck))


def reroll(hero: Hero, dice: Dice) -> Hero:
    """Spend 1 Heroism to roll the hero's dice again. The foe's dice stand."""
    last = _as_reroll(_heros_own_roll(hero), evaluate(hero))
    pools.spend_heroism(hero)  # With no Heroism, this refuses before any die is asked for.
    ours, _ = rollers(last.check)
    faces = dice.roll(ours.mode.dice, purpose=f"for {last.check.title} again")
    hero, luck = _pay_heroism(hero, dice)
    last = revised(last, dice=faces, absorbed=False)
    return _apply_roll(hero, last, joined(" ", "Heroism rerolls it.", luck))


def reroll_chance(outcome: RollOutcome, evaluation: HeroEvaluation) -> Fraction:
    """The chance that a reroll succeeds, against the foe's dice as they lie."""
    ours, _ = rollers(_as_reroll(outcome.roll, evaluation).check)
    return odds.chance_that(ours, lambda throw: replace(outcome, ours=throw).success)


def absorb_strain(hero: Hero) -> Hero:
    """Have a Focus item take the latest roll's Strain in the hero's place."""
    outcome = _require_outcome(hero)
    if not outcome.strain:
        raise HerofolioError("That roll brought no Strain to absorb.")
    absorbed = put(outcome.roll, "absorbed", True)
    return _apply_roll(hero, absorbed, "A Focus item absorbs the Strain.")


def make_permanent(hero: Hero) -> Hero:
    """Give up 1 Heroism for good. A house rule takes it, so that the sheet says why."""
    outcome = _require_outcome(hero)
    if not outcome.can_be_made_permanent:
        raise HerofolioError("That roll wasn't a success with a permanent Power.")
    if evaluate(hero)["heroism"] < 1:
        raise HerofolioError("You have no Heroism left to give up for good.")
    title = outcome.check.title
    rule = Adjustment(target="heroism", amount=-1, label=f"a permanent {title}")
    hero = update_play(append(hero, "house_rules.adjustments", rule), last_roll=None)
    hero = add_to_journal(hero, f"Gave up 1 Heroism for a permanent {title}")
    return add_to_log(hero, "It took 1 Heroism for good.", title=title, verdict="Permanent")


def roll_armor(hero: Hero, dice: Dice) -> Hero:
    """Make the Armor Roll for the latest Defense. The player then enters what it stops."""
    check = _require_outcome(hero).check
    if not check.armor_roll:
        raise HerofolioError("There is no armor to roll for.")
    face = dice.one(purpose="for the Armor Roll")
    added = f"{face} + {check.armor_bonus}. " if check.armor_bonus else ""
    text = f"{added}Your Armor Roll is {check.armor_roll}. Enter the damage that it stops."
    return add_to_log(hero, text, [face], title="Armor Roll", verdict=str(face + check.armor_bonus))


def damage_after_armor(outcome: RollOutcome, stopped: int) -> int:
    """What is left of a hit. Advanced Armorcraft adds to armor that stops anything at all."""
    if require_at_least(0, stopped, "The damage stopped") > 0:
        stopped += outcome.check.armor_extra
    return max(outcome.incoming_damage - stopped, 0)


def take_hit(hero: Hero, stopped: int = 0) -> Hero:
    """Take the damage of the latest Defense, less what armor `stopped`."""
    outcome = _require_outcome(hero)
    incoming = outcome.incoming_damage
    if not incoming:
        raise HerofolioError("No hit is waiting to be taken.")
    damage = damage_after_armor(outcome, stopped)
    how = f"Armor stops {incoming - damage} of {incoming}." if stopped else ""
    return pools.hurt(update_play(hero, last_roll=None), damage, how)


def _use_ammo(hero: Hero, rollable: Rollable) -> Hero:
    weapon = rollable.weapon
    if weapon is None or not pools.uses_ammo(weapon):
        return hero
    left = pools.ammo(hero, weapon)
    if not left:
        raise HerofolioError(f"{quoted(rollable.title)} has no ammo left. Add some to shoot.")
    return pools.set_ammo(hero, weapon, left - 1)


def _use_healing_attempt(hero: Hero) -> Hero:
    left = pools.healing_attempts(hero, evaluate(hero))
    if not left:
        raise HerofolioError(
            "You have no healing attempts left today. If the GM allows another, roll "
            "without “Healing myself” and add the Endurance."
        )
    return pools.set_healing_attempts(hero, left - 1)


def _require_outcome(hero: Hero) -> RollOutcome:
    if outcome := last_outcome(hero):
        return outcome
    raise HerofolioError("That follows a roll, so make one first.")


def _heros_own_roll(hero: Hero) -> LastRoll:
    """The latest roll, unless it is a follower's."""
    outcome = _require_outcome(hero)
    if not outcome.check.heroic:
        raise HerofolioError("Heroism changes only the hero's own rolls.")
    return outcome.roll


def _as_reroll(last: LastRoll, evaluation: HeroEvaluation) -> LastRoll:
    """Luck gives a reroll advantage."""
    if evaluation.details.development.has(LUCK):
        return put(last, "check.advantage", True)
    return last


def _pay_heroism(hero: Hero, dice: Dice) -> tuple[Hero, str]:
    """Spend 1 Heroism, which Advanced Luck may give back. Also returns a sentence on Luck."""
    paid = pools.spend_heroism(hero)
    if not evaluate(hero).details.development.has_advanced(LUCK):
        return paid, ""
    face = dice.one(purpose="for Luck")
    if face == _LUCKY_FACE:
        return hero, f"Luck rolls a {face}, and the point comes back."
    return paid, f"Luck rolls a {face}."


def _apply_roll(hero: Hero, last: LastRoll, preface: str = "") -> Hero:
    """Make the hero fit the roll as it now stands, taking back what it did before, and log it."""
    outcome, evaluation = RollOutcome.of(last), evaluate(hero)
    before_roll = pools.endurance(hero, evaluation) + last.cost
    regained = outcome.healed if last.check.on_self else 0
    hero = pools.set_endurance(hero, before_roll + regained - outcome.strain)
    now = pools.endurance(hero, evaluation)
    hero = update_play(hero, last_roll=put(last, "cost", before_roll - now))
    if last.check.kind is RollKind.ATTACK:
        hero = update_play(hero, loses_attack=outcome.ours.fumble)
    knocked_out = "You are knocked out." if outcome.strain and now == 0 else ""
    return add_to_log(
        hero,
        joined(" ", preface, narration.account(outcome), knocked_out),
        narration.marked_dice(outcome),
        title=last.check.title,
        verdict=narration.verdict(outcome),
        mark=Mark.GOOD if outcome.success else Mark.BAD,
    )
