"""Making a roll, and what may follow it: Heroism, a Focus item, armor and damage."""

from dataclasses import replace
from fractions import Fraction

from herofolio_rules.documents.character import Adjustment
from herofolio_rules.documents.edits import append, put, revised
from herofolio_rules.documents.play_state import Mark, journaled, logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import odds, pools
from herofolio_rules.games.adventurers.play.dice import sides
from herofolio_rules.games.adventurers.play.feat import USUAL, Feat, Situation, prepare
from herofolio_rules.games.adventurers.play.feats import CONNECTIONS, grade
from herofolio_rules.games.adventurers.play.outcome import Outcome
from herofolio_rules.games.adventurers.play_state import Kind, LastRoll
from herofolio_rules.play.amounts import no_less
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import quoted


def roll(hero: Hero, dice: Dice, feat: Feat, situation: Situation = USUAL) -> Hero:
    check, figures = prepare(feat, situation), evaluate(hero)
    if price := sum(twist.heroism for twist in feat.twists if situation.holds(twist)):
        hero = pools.spend_heroism(hero, price)
    if feat.weapon and pools.uses_ammo(feat.weapon):
        if not (left := pools.ammo(hero, feat.weapon)):
            raise HerofolioError(f"{quoted(feat.title)} has no ammo left. Add some to shoot.")
        hero = pools.set_ammo(hero, feat.weapon, left - 1)
    if feat.key == CONNECTIONS:
        hero = played(hero, connections_rolls=max(hero.play.connections_rolls, 0) + 1)
    if check.on_self and not feat.is_power:
        if not (left := pools.healing_attempts(hero, figures)):
            raise HerofolioError(
                "You have no healing attempts left today. If the GM allows another, roll "
                "without “Healing myself” and add the Endurance."
            )
        hero = pools.set_healing_attempts(hero, left - 1)
    ours, foe = sides(check)
    faces = dice.roll(ours.edge.dice, purpose=f"for {check.title}")
    purpose = f"for the foe's {feat.resisted_by}"
    foe_faces = dice.roll(foe.edge.dice, purpose=purpose) if foe else ()
    return _settled(hero, LastRoll(check=check, dice=faces, foe_dice=foe_faces))


def last_outcome(hero: Hero) -> Outcome | None:
    """None too for a roll whose dice, changed by hand in the file, don't fit it."""
    try:
        return Outcome.of(hero.play.last_roll) if hero.play.last_roll else None
    except HerofolioError:
        return None


def boost_size(figures: pools.Figures) -> int:
    return 2 if grade(figures, "Luck") == 2 else 1


def boost(hero: Hero, dice: Dice) -> Hero:
    last, size = _heroic(hero), boost_size(evaluate(hero))
    hero, luck = _pay(hero, dice)
    last = put(last, "check.bonus", last.check.bonus + size)
    return _settled(hero, last, f"Heroism adds {size}.{luck}")


def reroll(hero: Hero, dice: Dice) -> Hero:
    """The foe's dice stand."""
    last = _lucky(_heroic(hero), evaluate(hero))
    pools.spend_heroism(hero)  # Refuses before any die is asked for.
    faces = dice.roll(sides(last.check)[0].edge.dice, purpose=f"for {last.check.title} again")
    hero, luck = _pay(hero, dice)
    return _settled(hero, revised(last, dice=faces, absorbed=False), f"Heroism rerolls it.{luck}")


def reroll_chance(outcome: Outcome, figures: pools.Figures) -> Fraction:
    """Of success, against the foe's dice as they lie."""
    side = sides(_lucky(outcome.roll, figures).check)[0]
    return odds.chance(side, lambda throw: replace(outcome, ours=throw).success)


def absorb_strain(hero: Hero) -> Hero:
    if not (outcome := _open(hero)).strain:
        raise HerofolioError("That roll brought no Strain to absorb.")
    return _settled(hero, put(outcome.roll, "absorbed", True), "A Focus item absorbs the Strain.")


def make_permanent(hero: Hero) -> Hero:
    """A house rule lowers Heroism, so that the sheet says why."""
    outcome = _open(hero)
    if not (outcome.check.permanent and outcome.success):
        raise HerofolioError("That roll wasn't a success with a permanent Power.")
    if evaluate(hero)["heroism"] < 1:
        raise HerofolioError("You have no Heroism left to give up for good.")
    title = outcome.check.title
    rule = Adjustment(target="heroism", amount=-1, label=f"a permanent {title}")
    hero = played(append(hero, "house_rules.adjustments", rule), last_roll=None)
    hero = journaled(hero, f"Gave up 1 Heroism for a permanent {title}")
    return logged(hero, "It took 1 Heroism for good.", title=title, verdict="Permanent")


def roll_armor(hero: Hero, dice: Dice) -> Hero:
    check = _open(hero).check
    if not check.armor_roll:
        raise HerofolioError("There is no armor to roll for.")
    face = dice.one(purpose="for the Armor Roll")
    added = f"{face} + {check.armor_bonus}. " if check.armor_bonus else ""
    text = f"{added}Your Armor Roll is {check.armor_roll}. Enter the damage that it stops."
    return logged(hero, text, [face], title="Armor Roll", verdict=str(face + check.armor_bonus))


def damage_after_armor(outcome: Outcome, stopped: int) -> int:
    if no_less(0, stopped, "The damage stopped"):
        stopped += outcome.check.armor_extra
    return max(outcome.incoming - stopped, 0)


def take_hit(hero: Hero, stopped: int = 0) -> Hero:
    if not (outcome := _open(hero)).incoming:
        raise HerofolioError("No hit is waiting to be taken.")
    damage = damage_after_armor(outcome, stopped)
    how = f"Armor stops {outcome.incoming - damage} of {outcome.incoming}." if stopped else ""
    return pools.hurt(played(hero, last_roll=None), damage, how)


def _open(hero: Hero) -> Outcome:
    if outcome := last_outcome(hero):
        return outcome
    raise HerofolioError("That follows a roll, so make one first.")


def _heroic(hero: Hero) -> LastRoll:
    if not (outcome := _open(hero)).check.heroic:
        raise HerofolioError("Heroism changes only the hero's own rolls.")
    return outcome.roll


def _lucky(last: LastRoll, figures: pools.Figures) -> LastRoll:
    return put(last, "check.advantage", True) if grade(figures, "Luck") else last


def _pay(hero: Hero, dice: Dice) -> tuple[Hero, str]:
    paid = pools.spend_heroism(hero)
    if grade(evaluate(hero), "Luck") < 2:
        return paid, ""
    face = dice.one(purpose="for Luck")
    if face == 6:
        return hero, " Luck rolls a 6, and the point comes back."
    return paid, f" Luck rolls a {face}."


def _settled(hero: Hero, last: LastRoll, preface: str = "") -> Hero:
    """Make the hero fit the roll as it now stands, taking back what it did before."""
    outcome, figures = Outcome.of(last), evaluate(hero)
    before = pools.endurance(hero, figures) + last.cost
    hero = pools.set_endurance(hero, before + outcome.healed * last.check.on_self - outcome.strain)
    now = pools.endurance(hero, figures)
    hero = played(hero, last_roll=put(last, "cost", before - now))
    if last.check.kind is Kind.ATTACK:
        hero = played(hero, loses_attack=outcome.ours.fumble)
    out = " You are knocked out." if outcome.strain and not now else ""
    return logged(
        hero,
        f"{preface} {outcome.words}{out}".lstrip(),
        outcome.shown,
        title=last.check.title,
        verdict=outcome.verdict,
        mark=Mark.GOOD if outcome.success else Mark.BAD,
    )
