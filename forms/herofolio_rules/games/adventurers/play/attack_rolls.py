"""The Attacks that a fighter has, and all that can change the roll of one."""

from collections.abc import Iterator
from dataclasses import replace

from herofolio_rules.formulas.terms import named
from herofolio_rules.games.adventurers import skills, spheres
from herofolio_rules.games.adventurers.book import POWER_WEAPONS, UNARMED, Stat
from herofolio_rules.games.adventurers.details import KnownSkill, PowerLine, WeaponLine
from herofolio_rules.games.adventurers.play import casting, pools, situation
from herofolio_rules.games.adventurers.play.dice import EASIER_CRITICAL, Check
from herofolio_rules.games.adventurers.play.hero_sheet import (
    ATTACK_BONUS,
    HeroSheet,
    has_advanced,
    has_skill,
    sheet_of,
)
from herofolio_rules.games.adventurers.play_state import RollTopic
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Pick, Tick, short_label
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, listed

UNAWARE = "Unaware"
_MOST_WEAPONS = 24
_PER_EXTRA_DAMAGE = -2

AGAINST_AN_ANIMAL = Tick("animal", "Against an animal", "Advanced Survival gives advantage.")
_BEYOND_RANGE = Tick("beyond_range", "Beyond range −2", "Nothing reaches past twice its range.")
_EXTRA_DAMAGE = Amount(
    "extra_damage", "Extra damage", most=20, hint="Each is −2 to a Power's roll.", minor=True
)
_ONE, _FIRST, _SECOND = "one", "first", "second"


@record
class Attack:
    """A weapon, bare hands or the Damage Power."""

    key: str
    check: Check
    # Whether it is made from afar, where no free attack can follow.
    is_shot: bool = False
    detail: str = ""
    weapon: WeaponLine | None = None
    is_power: bool = False


def attacks(setup: Setup) -> list[Attack]:
    """The actor's Attacks. A weapon that is out of ammo has none."""
    if (sheet := sheet_of(setup.actor)) is None:
        terms = (named("Attack", setup.actor.number(ATTACK_BONUS)),)
        return [
            Attack("melee", Check("Melee attack", RollTopic.ATTACK, terms)),
            Attack("shot", Check("Shot", RollTopic.ATTACK, terms), is_shot=True),
        ]
    power = casting.power_of(setup.actor, spheres.DAMAGE)
    if power and setup.others:
        return [_power_attack(setup, sheet, power)]
    found = [
        _weapon_attack(setup, sheet, line)
        for line in sheet.evaluation.details.weapons[:_MOST_WEAPONS]
        if not pools.uses_ammo(line) or pools.ammo(sheet.hero, line)
    ]
    if power:
        found.append(_power_attack(setup, sheet, power))
    if not sheet.is_follower:
        found.append(_unarmed_attack(setup, sheet))
    return found


def attack_choices(setup: Setup) -> Iterator[ActionChoice]:
    """The choices that `attack_check` reads."""
    actor = setup.actor
    yield from situation.actors_choices(setup)
    if any(attack.is_shot for attack in attacks(setup)):
        yield _BEYOND_RANGE
    if has_advanced(actor, skills.STEALTH):
        yield _unaware(setup)
    if has_advanced(actor, skills.SURVIVAL) or has_advanced(setup.target, skills.SURVIVAL):
        yield AGAINST_AN_ANIMAL
    if vehicle := vehicle_choice(actor, "actor"):
        yield vehicle
    if (sheet := sheet_of(actor)) and sheet.has_basic_weaponcraft:
        yield _basic_weaponcraft(sheet)
    yield _hands(actor)
    if power := casting.power_of(actor, spheres.DAMAGE):
        yield from casting.power_choices(setup, power)
        yield _EXTRA_DAMAGE


def attack_check(setup: Setup, attack: Attack) -> Check:
    """The roll of an Attack, as the table has set it up."""
    actor, check = setup.actor, attack.check
    if attack.is_shot and setup.ticked(_BEYOND_RANGE):
        check = check.plus(-2, "beyond range")
    if surprises(setup):
        check = check.plus(2, "against the unaware")
    if (vehicle := vehicle_choice(actor, "actor")) and setup.ticked(vehicle):
        check = check.plus(1, "for Mobility")
    if not attack.is_power:
        penalty = _two_weapon_penalties(actor)[setup.picked(_hands(actor))]
        check = check.plus(penalty, "for two weapons")
    check = check.plus(_PER_EXTRA_DAMAGE * extra_damage(setup, attack), "for extra damage")
    hunts = has_advanced(actor, skills.SURVIVAL) and setup.ticked(AGAINST_AN_ANIMAL)
    return situation.as_actor(setup, check.with_edge(advantage=hunts), opposed=True)


def extra_damage(setup: Setup, attack: Attack) -> int:
    """Only a Power can deal extra damage."""
    return setup.amount(_EXTRA_DAMAGE) if attack.is_power else 0


def surprises(setup: Setup) -> bool:
    """Whether Advanced Stealth adds to the Attack, and doubles its damage."""
    return has_advanced(setup.actor, skills.STEALTH) and setup.ticked(_unaware(setup))


def vehicle_choice(fighter: Fighter, key: str) -> Tick | None:
    """Whether a fighter with Advanced Mobility fights with such a vehicle or mount."""
    sheet = sheet_of(fighter)
    groups = [
        short_label(skill.focus, "a vehicle")
        for skill in (sheet.development.skills if sheet else ())
        if skill.book is skills.MOBILITY and skill.advanced
    ]
    if not groups:
        return None
    label = f"{short_label(fighter.name, '')} with {short_label(listed(groups, 'or'), '')}"
    return Tick(f"vehicle:{key}", label, skills.MOBILITY.advanced)


def _unaware(setup: Setup) -> Tick:
    hint = "Advanced Stealth also doubles the damage."
    return Tick("unaware", "Target is unaware +2", hint, usual=setup.target.has(UNAWARE))


def _hands(fighter: Fighter) -> Pick:
    labels = {_ONE: "One", _FIRST: "First of two", _SECOND: "Second of two"}
    alternatives = tuple(
        Alternative(key, situation.with_modifier(labels[key], penalty))
        for key, penalty in _two_weapon_penalties(fighter).items()
    )
    return Pick("hands", "Weapons", alternatives, minor=True)


def _two_weapon_penalties(fighter: Fighter) -> dict[str, int]:
    if has_advanced(fighter, skills.AMBIDEXTERITY):
        return {_ONE: 0, _FIRST: 0, _SECOND: 0}
    if has_skill(fighter, skills.AMBIDEXTERITY):
        return {_ONE: 0, _FIRST: 0, _SECOND: -2}
    return {_ONE: 0, _FIRST: -1, _SECOND: -3}


def _weapon_attack(setup: Setup, sheet: HeroSheet, line: WeaponLine) -> Attack:
    weapon, is_shot = line.weapon, line.weapon.range > 0
    terms = (named("Attack", sheet.evaluation[line.attack_key]),)
    title = short_label(weapon.name, "Unnamed weapon")
    check = _with_craft(
        setup, sheet, Check(title, RollTopic.ATTACK, terms, weapon.stat), line.weaponcraft
    )
    ammo = f"{pools.ammo(sheet.hero, line)}\u00a0ammo" if pools.uses_ammo(line) else ""
    reach = f"{weapon.range}\u00a0yd" if is_shot else ""
    detail = joined(" · ", reach, ammo, short_label(weapon.keywords, ""))
    return Attack(line.attack_key, check, is_shot, detail, weapon=line)


def _unarmed_attack(setup: Setup, sheet: HeroSheet) -> Attack:
    terms = (named("Strength", sheet.evaluation[Stat.STRENGTH]),)
    check = Check("Unarmed", RollTopic.ATTACK, terms, Stat.STRENGTH)
    craft = sheet.development.skill(skills.WEAPONCRAFT, UNARMED)
    return Attack("unarmed", _with_craft(setup, sheet, check, craft))


def _power_attack(setup: Setup, sheet: HeroSheet, power: PowerLine) -> Attack:
    evaluation = sheet.evaluation
    check = replace(casting.power_check(setup, power, "Damage Power"), topic=RollTopic.ATTACK)
    if "power_weapon_attack" in evaluation.values:
        added = evaluation["power_weapon_attack"] - evaluation[power.roll_key]
        check = check.plus(added, "for a Power Weapon")
    check = _with_craft(
        setup, sheet, check, sheet.development.skill(skills.WEAPONCRAFT, POWER_WEAPONS)
    )
    detail = f"{evaluation['damage_range']}\u00a0yd"
    return Attack(power.roll_key, check, is_shot=True, detail=detail, is_power=True)


def _basic_weaponcraft(sheet: HeroSheet) -> Tick:
    """The Basic Skill's advantage counts, unless it goes to Defense this turn."""
    return Tick(
        "weaponcraft", "Weaponcraft's advantage", usual=not sheet.hero.play.guarding, minor=True
    )


def _with_craft(setup: Setup, sheet: HeroSheet, check: Check, craft: KnownSkill | None) -> Check:
    if craft is None:
        return check
    if craft.advanced:
        return replace(check, advantage=True, critical_from=EASIER_CRITICAL)
    return check.with_edge(advantage=setup.ticked(_basic_weaponcraft(sheet)))
