"""An attack with a weapon or a spell. The GM says whether it hits, and the rest is worked out."""

from dataclasses import replace

from herofolio_rules.documents.play_edits import entries_since, log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark, RolledDie
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs.book import DIE, Skill
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Attack, Spell
from herofolio_rules.games.arrgs.play import casting, checks, costs
from herofolio_rules.games.arrgs.play.criticals import crit_faces, crit_multiplier
from herofolio_rules.play.actions import Action, FollowUp, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Pick
from herofolio_rules.play.damage import read_damage, roll_damage, why_unrollable
from herofolio_rules.play.dice import MOST_DICE, MOST_SIDES, Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, numeral, shortened

HITS, MISSES = "It hits", "It misses"
RESISTANCE = Amount("damage_resistance", "Damage Resistance")
DAMAGE_DICE = Amount("damage_dice", "Damage dice", usual=1, least=1, most=MOST_DICE)
DAMAGE_SIDES = Amount("damage_sides", "Sides of each", usual=6, least=1, most=MOST_SIDES)
DAMAGE_BONUS = Amount("damage_bonus", "Added to damage", least=-999, most=999)
TYPED_DAMAGE = Amount("typed_damage", "Damage, as your table works it out")
_GUESSED = "guessed"
WEAPONRY = Pick(
    "weaponry",
    "Weaponry Skill",
    (
        Alternative(_GUESSED, "As the weapon suggests"),
        Alternative(Skill.MELEE, "Melee"),
        Alternative(Skill.MISSILE, "Missile"),
    ),
    minor=True,
)
_LONGEST_FACT = 40


def guess_skill(attack: Attack) -> Skill:
    """Guess an attack's Weaponry Skill from what the player wrote. The player can change it."""
    thrown = "throw" in attack.properties.casefold()
    return Skill.MISSILE if attack.range_increment.strip() and not thrown else Skill.MELEE


@record
class _Pending:
    """An attack that has been paid for and rolled, and that waits for the GM's word."""

    setup: Setup
    lines: tuple[LogEntry, ...]
    means: Attack | Spell
    # The Skill that learns from a miss.
    skill: Skill | None = None
    critical: bool = False

    def ask(self) -> Outcome:
        learning = f"Counts as a failure in {self.skill}." if self.skill else ""
        answers = (FollowUp(HITS, self._hit), FollowUp(MISSES, self._miss, learning))
        return Outcome(self.setup, self.lines, "Does it hit?", follow_ups=answers, unfinished=True)

    def _miss(self, dice: Dice) -> Outcome:
        missed = Outcome(self.setup, self.lines, "Misses", Mark.BAD)
        return checks.with_failure(missed, self.skill) if self.skill else missed

    def _hit(self, dice: Dice) -> Outcome:
        if reason := self._why_not_rolled():
            typed = self.setup.amount(TYPED_DAMAGE)
            outcome = self._deal(typed, log_entry(reason, title="Damage", verdict=str(typed)))
            return replace(outcome, asks=(TYPED_DAMAGE,))
        shown, rolled = roll_damage(read_damage(self.means.damage), dice)
        # Ruling: a critical multiplies all of the damage.
        times = self._multiplier() or 1
        text = self.means.damage.strip() + (f", ×{times} for a critical." if times > 1 else ".")
        kind = self.means.damage_type.strip() if isinstance(self.means, Attack) else ""
        damage = int(rolled) * times
        verdict = joined(" ", str(damage), kind)
        return self._deal(damage, log_entry(text, shown, title="Damage", verdict=verdict))

    def _multiplier(self) -> int | None:
        """What the damage is multiplied by, or None if the crit damage can't be read."""
        if self.critical and isinstance(self.means, Attack):
            return crit_multiplier(self.means.crit_damage)
        return 1

    def _why_not_rolled(self) -> str:
        if not read_damage(self.means.damage):
            return why_unrollable(self.means.damage)
        if self._multiplier() is None:
            return "To roll a critical here, write its crit damage like ×2."
        return ""

    def _deal(self, damage: int, line: LogEntry) -> Outcome:
        """Ruling: the target's Damage Resistance is taken off the damage."""
        target, lines = self.setup.target, [*self.lines, line]
        if stopped := min(max(target.number(RESISTANCE), 0), damage):
            text = f"Damage Resistance {numeral(target.number(RESISTANCE))}."
            lines.append(log_entry(text, title="Armour", verdict=f"Stops {stopped}"))
        after = self.setup.with_target(target.hurt(damage - stopped))
        return Outcome(after, tuple(lines), f"{damage - stopped} damage", Mark.GOOD)


def _all_means(actor: Fighter) -> dict[str, Attack | Spell]:
    """A hero's attacks and the spells that do damage, or one attack from typed numbers."""
    hero = actor.character
    if not isinstance(hero, ArrgsCharacter):
        bonus = actor.number(DAMAGE_BONUS)
        damage = f"{actor.number(DAMAGE_DICE)}d{actor.number(DAMAGE_SIDES)}"
        return {"": Attack(name="Attack", damage=f"{damage}{bonus:+}" if bonus else damage)}
    attacks = {f"attack:{index}": each for index, each in enumerate(hero.attacks)}
    spells = {f"spell:{index}": it for index, it in enumerate(hero.spells) if it.damage.strip()}
    return (attacks | spells) or {"": Attack(name="Unarmed")}


def _why_not(actor: Fighter, means: Attack | Spell) -> str:
    hero = actor.character
    if not (isinstance(hero, ArrgsCharacter) and actor.evaluation):
        return ""
    if isinstance(means, Spell):
        return casting.why_not(hero, actor.evaluation, means)
    return costs.shortfall(hero, actor.evaluation, means)


def _attack(setup: Setup, dice: Dice) -> Outcome:
    actor, means = setup.actor, _all_means(setup.actor).get(setup.using)
    if means is None:
        raise HerofolioError(f"{actor.name} no longer has that attack.")
    hero, evaluation = actor.character, actor.evaluation
    if not (isinstance(hero, ArrgsCharacter) and evaluation):
        rolled = checks.D20.throw(dice, "to hit")
        line = log_entry(f"The d20 shows {rolled.natural}.", rolled.shown, title="Attack")
        return _Pending(setup, (line,), means).ask()
    if isinstance(means, Spell):
        cast = casting.cast(hero, means)
        return _Pending(
            setup.with_actor(actor.become(cast)), entries_since(hero, cast), means
        ).ask()

    paid = setup.with_actor(actor.become(costs.pay_for(hero, evaluation, means)))
    picked = setup.picked(WEAPONRY)
    skill = guess_skill(means) if picked == _GUESSED else Skill(picked)
    rolled = checks.D20.throw(dice, "to hit")
    critical = rolled.natural in crit_faces(means.crit_range)
    line = checks.skill_line(hero, evaluation, skill, rolled)
    cost = f"It costs {means.costs_in_words}." if means.costs_in_words else ""
    line = log_entry(
        joined(" ", line.text, "That is in the crit range." if critical else "", cost),
        [RolledDie(rolled.natural, DIE, Mark.GOOD if critical else Mark.PLAIN)],
        title=f"{_name(means)}, with {skill}",
        verdict=line.verdict,
    )
    return _Pending(paid, (line,), means, skill, critical).ask()


def _name(means: Attack | Spell) -> str:
    return means.name.strip() or ("Spell" if isinstance(means, Spell) else "Attack")


def _detail(means: Attack | Spell) -> str:
    facts = [means.damage.strip()]
    if isinstance(means, Spell):
        facts.append(f"level {numeral(means.level)} spell")
    elif means.crit_range.strip():
        facts.append(f"crit {means.crit_range.strip()}")
    facts.append(means.costs_in_words)
    return joined(" · ", *(shortened(fact, _LONGEST_FACT) for fact in facts))


def _means(setup: Setup) -> list[Alternative]:
    return [
        Alternative(key, _name(means), _detail(means))
        for key, means in _all_means(setup.actor).items()
        if not _why_not(setup.actor, means)
    ]


def _obstacle(setup: Setup) -> str:
    reasons = [_why_not(setup.actor, means) for means in _all_means(setup.actor).values()]
    return f"{setup.actor.name} can't pay for an attack. {reasons[0]}" if all(reasons) else ""


def _choices(setup: Setup) -> list[ActionChoice]:
    return [WEAPONRY] if setup.actor.sheet else []


ATTACK = Action(
    "Attack",
    "sword",
    _attack,
    obstacle=_obstacle,
    means=_means,
    choices=_choices,
    actor_numbers=(DAMAGE_DICE, DAMAGE_SIDES, DAMAGE_BONUS),
    target_numbers=(RESISTANCE,),
    hint="The GM judges the d20. Damage Resistance is taken off the damage.",
)
