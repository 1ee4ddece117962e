"""An Attack against a Defense, then the Armor Roll, and what is left as damage."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from herofolio_rules.documents.play_edits import log_entry, update_play
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers import spheres
from herofolio_rules.games.adventurers.play import attack_rolls, casting, defending, pools
from herofolio_rules.games.adventurers.play.attack_rolls import Attack
from herofolio_rules.games.adventurers.play.contest import Checks, Contest
from herofolio_rules.games.adventurers.play.defending import ArmorRoll
from herofolio_rules.games.adventurers.play.dice import SIDES, damage
from herofolio_rules.games.adventurers.play.hero_sheet import (
    ARMOR_ROLL,
    ATTACK_BONUS,
    DEFENSE_BONUS,
    is_hero,
    require_sheet,
    sheet_of,
)
from herofolio_rules.play.actions import Action, FollowUp, Outcome, Setup
from herofolio_rules.play.choices import Alternative, Amount
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined

LOSES_ATTACK = "Loses the next Attack"
STOPPED = Amount("stopped", "Damage stopped", most=999, hint="What the Armor Roll stops.")
_SIT_OUT = Alternative("sit_out", "Lose this Attack", "After a fumble")


@record
class _Blow(Contest):
    # It is rolled for the first hit, and stands if Heroism then changes the blow.
    armor_face: int | None = None
    # What the GM has said of a target that it leaves at 0.
    earns_heroism: bool = False
    kills: bool = False

    @cached_property
    def _attack(self) -> Attack:
        return _chosen(self.setup)

    @cached_property
    def _armor(self) -> ArmorRoll | None:
        return defending.armor_roll(self.setup)

    @property
    def _dealt(self) -> int:
        """The damage before armor."""
        if self.theirs is None or not self.won:
            return 0
        dealt = damage(self.ours, self.theirs) + attack_rolls.extra_damage(self.setup, self._attack)
        return dealt * 2 if attack_rolls.surprises(self.setup) else dealt

    def _after_armor(self, by_the_table: int) -> int:
        if self._armor is None or self.armor_face is None:
            return self._dealt
        return max(self._dealt - self._armor.stopped(self.armor_face, by_the_table), 0)

    @property
    def _taken(self) -> int:
        return self._after_armor(self.setup.amount(STOPPED))

    @property
    def worth(self) -> int:
        # What the table enters is left out, so that entering it takes back no Heroism.
        dealt, health = self._after_armor(0), self.setup.target.health
        if health is None or (self._armor and self._armor.effect is None):
            return dealt
        return min(dealt, health.now)

    @property
    def verdict(self) -> str:
        if not self.won:
            return "Fumble" if self.ours.fumble else "Miss"
        if not self._taken:
            return "Stopped by armor"
        return f"{'Critical hit' if self.ours.critical else 'Hit'} for {self._taken}"

    def consequences(self, setup: Setup) -> tuple[Setup, str]:
        actor, target, sentences = _after_shooting(setup.actor, self._attack), setup.target, []
        if self.ours.fumble:
            actor = _losing_an_attack(actor, True)
            sentences.append(f"{actor.name} loses the next Attack.")
        if self.theirs and not self._attack.is_shot:
            if self.theirs.critical:
                sentences.append(f"{target.name} earns a free melee attack.")
            if self.theirs.fumble:
                sentences.append(f"That gives {actor.name} a free melee attack.")
        target = target.hurt(self._taken)
        if target.down and self.kills:
            target = target.become(pools.die(require_sheet(target).hero))
        if target.down and self.earns_heroism:
            actor = actor.become(pools.earn_heroism(require_sheet(actor).hero))
            sentences.append(f"{actor.name} earns 1 Heroism for beating a foe.")
        return setup.with_actor(actor).with_target(target), " ".join(sentences)

    def outcome(self, dice: Dice) -> Outcome:
        armor = self._armor if self.won else None
        if armor and self.armor_face is None:
            face = dice.one(SIDES, f"for {self.setup.target.name}'s Armor Roll")
            return replace(self, armor_face=face).outcome(dice)
        outcome = super().outcome(dice)
        follow_ups = (*outcome.follow_ups, *self._verdicts_of_the_gm(outcome.after.target))
        outcome = replace(outcome, follow_ups=follow_ups)
        if armor is None or self.armor_face is None:
            return outcome
        lines = (*outcome.lines, self._armor_line(armor, self.armor_face))
        return replace(outcome, lines=lines, asks=() if armor.effect else (STOPPED,))

    def _armor_line(self, armor: ArmorRoll, face: int) -> LogEntry:
        stopped = self._dealt - self._taken
        added = f"{face} + {armor.bonus} = {face + armor.bonus}." if armor.bonus else ""
        rule = armor.effect.words if armor.effect else f"The Armor Roll is {armor.written}"
        return log_entry(
            joined(" ", added, f"{rule}."),
            [face],
            title=f"{self.setup.target.name}'s {armor.name}",
            verdict=f"Stops {stopped} of {self._dealt}",
            mark=Mark.GOOD if stopped else Mark.PLAIN,
        )

    def _verdicts_of_the_gm(self, target: Fighter) -> Iterator[FollowUp]:
        if not target.down:
            return
        if sheet_of(target) and not self.kills:
            hint = "At 0 Endurance, the GM decides about death."
            yield FollowUp(f"{target.name} dies", replace(self, kills=True).outcome, hint)
        if is_hero(self.setup.actor) and not self.earns_heroism:
            hint = "Beating a foe earns Heroism, when the GM says so."
            yield FollowUp("Earn 1 Heroism", replace(self, earns_heroism=True).outcome, hint)


def _chosen(setup: Setup) -> Attack:
    for attack in attack_rolls.attacks(setup):
        if attack.key == setup.using:
            return attack
    raise HerofolioError(f"{setup.actor.name} hasn't that weapon any more, or no ammo for it.")


def _checks(setup: Setup) -> Checks:
    return Checks(attack_rolls.attack_check(setup, _chosen(setup)), defending.defense_check(setup))


def _after_shooting(actor: Fighter, attack: Attack) -> Fighter:
    if attack.weapon is None or not pools.uses_ammo(attack.weapon):
        return actor
    hero = require_sheet(actor).hero
    return actor.become(pools.set_ammo(hero, attack.weapon, pools.ammo(hero, attack.weapon) - 1))


def _has_fumbled(fighter: Fighter) -> bool:
    sheet = sheet_of(fighter)
    return fighter.has(LOSES_ATTACK) or (sheet is not None and sheet.hero.play.loses_attack)


def _losing_an_attack(fighter: Fighter, loses: bool) -> Fighter:
    if sheet := sheet_of(fighter):
        return fighter.become(update_play(sheet.hero, loses_attack=loses)).without_condition(
            LOSES_ATTACK
        )
    return (
        fighter.with_condition(LOSES_ATTACK) if loses else fighter.without_condition(LOSES_ATTACK)
    )


def _attack(setup: Setup, dice: Dice) -> Outcome:
    if setup.using != _SIT_OUT.key:
        return _Blow.roll(setup, _checks(setup), dice)
    line = log_entry("The fumble is paid for.", verdict="No Attack")
    return Outcome(setup.with_actor(_losing_an_attack(setup.actor, False)), (line,), line.verdict)


def _means(setup: Setup) -> list[Alternative]:
    if _has_fumbled(setup.actor):
        return [_SIT_OUT]
    return [
        Alternative(
            attack.key,
            attack.check.title,
            joined(" · ", attack_rolls.attack_check(setup, attack).summary, attack.detail),
        )
        for attack in attack_rolls.attacks(setup)
    ]


def _chance(setup: Setup) -> Fraction | None:
    return None if setup.using == _SIT_OUT.key else _Blow.chance(_checks(setup))


ATTACK = Action(
    "Attack",
    "sword",
    _attack,
    obstacle=lambda setup: f"{setup.target.name} is already down." if setup.target.down else "",
    means=_means,
    choices=lambda setup: [*attack_rolls.attack_choices(setup), *defending.defense_choices(setup)],
    chance=_chance,
    actor_numbers=(ATTACK_BONUS,),
    target_numbers=(DEFENSE_BONUS, ARMOR_ROLL),
    has_area=lambda actor: casting.power_of(actor, spheres.DAMAGE) is not None,
    hint="Attack against Defense. A hit deals 1, and 1 more for every 2 that it wins by.",
)
