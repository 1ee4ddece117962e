"""The Defense of whoever is attacked, and the Armor Roll that follows a hit."""

from collections.abc import Iterator
from dataclasses import replace

from herofolio_rules.documents.play_edits import log_entry, update_play
from herofolio_rules.formulas.terms import named
from herofolio_rules.games.adventurers import skills
from herofolio_rules.games.adventurers.book import PROTECTION_ARMOR_ROLL, UNARMED, Stat
from herofolio_rules.games.adventurers.play import situation
from herofolio_rules.games.adventurers.play.attack_rolls import AGAINST_AN_ANIMAL, vehicle_choice
from herofolio_rules.games.adventurers.play.dice import EASIER_CRITICAL, SIDES, Check
from herofolio_rules.games.adventurers.play.effects import effect_on
from herofolio_rules.games.adventurers.play.hero_sheet import (
    ARMOR_ROLL,
    DEFENSE_BONUS,
    has_advanced,
    require_sheet,
    sheet_of,
)
from herofolio_rules.games.adventurers.play_state import Effect, EffectKind, RollTopic
from herofolio_rules.games.adventurers.starter_armor import ArmorEffect
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Tick, short_label
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record

_WITH_PROTECTION = Tick(
    "protection",
    "Target uses Protection",
    "In place of Agility and of the armor's own Armor Roll.",
    usual=True,
)


@record
class ArmorRoll:
    """The d6 that somebody in armor rolls when hit."""

    name: str
    # As the sheet has it: "4/6".
    written: str
    bonus: int = 0
    # Only our starter armor has one. For any other, the table says what is stopped.
    effect: ArmorEffect | None = None
    # What Advanced Armorcraft adds to that, when it is anything at all.
    extra: int = 0

    def stopped(self, face: int, by_the_table: int = 0) -> int:
        if self.effect:
            return self.effect.stopped(face + self.bonus)
        return by_the_table + self.extra if by_the_table else 0


def defense_choices(setup: Setup) -> Iterator[ActionChoice]:
    """The choices that `defense_check` and `armor_roll` read."""
    if effect_on(setup.target, EffectKind.PROTECTED):
        yield _WITH_PROTECTION
    if vehicle := vehicle_choice(setup.target, "target"):
        yield vehicle
    if weaponcraft := _weaponcraft(setup.target):
        yield weaponcraft
    yield from situation.TARGETS_CHOICES


def defense_check(setup: Setup) -> Check:
    """The target's Defense, as the table has set it up."""
    target = setup.target
    defense = target.number(DEFENSE_BONUS)
    if protection := _protection(setup):
        sheet = sheet_of(target)
        besides_agility = defense - sheet.evaluation[Stat.AGILITY] if sheet else 0
        defense = protection.amount + protection.mage_armor + besides_agility
    title = "Protected Defense" if protection else "Defense"
    check = Check(title, RollTopic.DEFENSE, (named("Defense", defense),))
    if has_advanced(target, skills.ATHLETICS):
        check = replace(check, critical_from=EASIER_CRITICAL)
    weaponcraft = _weaponcraft(target)
    parries = weaponcraft is not None and setup.ticked(weaponcraft)
    hunts = has_advanced(target, skills.SURVIVAL) and setup.ticked(AGAINST_AN_ANIMAL)
    check = check.plus(_mobility(setup), "for Mobility").with_edge(advantage=parries or hunts)
    return situation.as_target(setup, check)


def armor_roll(setup: Setup) -> ArmorRoll | None:
    """The target's Armor Roll, if it has one."""
    bonus = _mobility(setup)
    if protection := _protection(setup):
        return ArmorRoll("Protection", PROTECTION_ARMOR_ROLL, bonus + protection.mage_armor)
    if (sheet := sheet_of(setup.target)) is None:
        typed = setup.target.number(ARMOR_ROLL)
        return ArmorRoll("armor", f"{typed}/{SIDES}") if typed > 0 else None
    worn = next((line for line in sheet.evaluation.details.armor if line.worn), None)
    if worn is None:
        return None
    name = short_label(worn.armor.name, "armor")
    written = short_label(worn.armor.armor_roll, "as the GM says")
    if worn.effect is None and worn.armorcraft:
        return ArmorRoll(name, written, bonus + 1, extra=int(worn.armorcraft.advanced))
    return ArmorRoll(name, written, bonus, worn.effect)


def _protection(setup: Setup) -> Effect | None:
    return effect_on(setup.target, EffectKind.PROTECTED) if setup.ticked(_WITH_PROTECTION) else None


def _mobility(setup: Setup) -> int:
    vehicle = vehicle_choice(setup.target, "target")
    return 1 if vehicle and setup.ticked(vehicle) else 0


def _weaponcraft(fighter: Fighter) -> Tick | None:
    """Whether Weaponcraft helps its Defense, with any weapon that it has or with none."""
    if (sheet := sheet_of(fighter)) is None:
        return None
    crafts = [line.weaponcraft for line in sheet.evaluation.details.weapons]
    crafts.append(sheet.development.skill(skills.WEAPONCRAFT, UNARMED))
    if not any(crafts):
        return None
    usual = any(craft.advanced or sheet.hero.play.guarding for craft in crafts if craft)
    hint = "Advantage in Defense. It needs the weapon in hand."
    return Tick("their_weaponcraft", "Target's Weaponcraft", hint, usual, minor=True)


def _has_to_choose(fighter: Fighter) -> bool:
    sheet = sheet_of(fighter)
    return sheet is not None and sheet.has_basic_weaponcraft and not fighter.down


def _other_use(setup: Setup) -> list[Alternative]:
    if require_sheet(setup.actor).hero.play.guarding:
        return [Alternative(RollTopic.ATTACK, "Advantage in Attack", "It is now in Defense")]
    return [Alternative(RollTopic.DEFENSE, "Advantage in Defense", "It is now in Attack")]


def _choose_use(setup: Setup, dice: Dice) -> Outcome:
    use = RollTopic(setup.using)
    hero = update_play(require_sheet(setup.actor).hero, guarding=use is RollTopic.DEFENSE)
    verdict = f"Advantage in {use.label}"
    line = log_entry("Until it is changed again.", verdict=verdict)
    return Outcome(setup.with_actor(setup.actor.become(hero)), (line,), verdict)


WEAPONCRAFT = Action(
    "Weaponcraft",
    "shield",
    _choose_use,
    Aim.NOBODY,
    offered=_has_to_choose,
    means=_other_use,
    hint="The Basic Skill gives advantage in Attack or in Defense. Choose each turn.",
)
