"""The rolls of a fight: Attack, Defense and Powers, with whatever may change each."""

from collections.abc import Iterator

from herofolio_rules import limits
from herofolio_rules.games.adventurers.book import PROTECTION_ARMOR_ROLL, ArmorGroup
from herofolio_rules.games.adventurers.details import KnownSkill, PowerLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play.feat import USUAL_FOE, Feat, Twist
from herofolio_rules.games.adventurers.play.feats import figure, grade, titled
from herofolio_rules.games.adventurers.play.pools import Figures
from herofolio_rules.games.adventurers.play_state import Check, Kind
from herofolio_rules.games.adventurers.skills import WEAPONCRAFT
from herofolio_rules.text.wording import joined, tidy

# The penalties of the first and second weapon, at each grade of Ambidexterity.
_TWO_WEAPONS = ((-1, -3), (0, -2), (0, 0))
_DURATIONS = (
    Twist("For a day", -2, group="duration"),
    Twist("For a week", -4, group="duration"),
    Twist("Permanent", -6, hint="It costs 1 Heroism for good.", group="duration", sets="permanent"),
)
_CREATURES = (
    Twist("A strong creature", -2, hint="6 Stat points and 2 Skills.", group="creature"),
    Twist("A mighty creature", -4, hint="9 Stat points and 3 Skills.", group="creature"),
)
_SPHERE_TWISTS = {
    "Empower": (Twist("Twice as strong", -2, hint="+2 or −2, in place of 1."),),
    "Healing": (Twist("Healing myself", -2, sets="on_self"),),
    "Illusion": _CREATURES,
    "Summoning": _CREATURES,
}


def attack_feats(hero: Hero, figures: Figures) -> Iterator[Feat]:
    first, second = _TWO_WEAPONS[grade(figures, "Ambidexterity")]
    hands = (
        Twist("First of two weapons", first, group="hand"),
        Twist("Second weapon", second, group="hand"),
    )
    usual = tuple(_attack_twists(figures))
    for line in figures.details.weapons:
        weapon, craft = line.weapon, line.weaponcraft
        check = _attack(tidy(weapon.name) or "Unnamed weapon", craft)
        twists = (*_craft(hero, craft), *_far(weapon.range), *hands, *usual)
        terms = (figure(figures, line.attack_key, "Attack"),)
        yield Feat(line.attack_key, check, terms, weapon.keywords, twists, "Defense", weapon=line)
    craft = figures.details.progress.skill(WEAPONCRAFT, "Unarmed")
    twists = (*_craft(hero, craft), *usual)
    terms = (figure(figures, "strength"),)
    yield Feat("unarmed", _attack("Unarmed", craft), terms, "", twists, "Defense")


def defense_feats(hero: Hero, figures: Figures) -> Iterator[Feat]:
    details = figures.details
    held = [line.weaponcraft for line in details.weapons]
    crafts = filter(None, (*held, details.progress.skill(WEAPONCRAFT, "Unarmed")))
    craft = max(crafts, key=lambda skill: skill.advanced, default=None)
    twists = (*_craft(hero, craft, defending=True), *_either_way(figures))
    keys = {"kind": Kind.DEFENSE, "foe": USUAL_FOE}
    keys["critical_from"] = 12 - (grade(figures, "Athletics") == 2)
    worn = next((line for line in details.armor if line.worn), None)
    armor = {}
    if worn:
        trained = worn.armorcraft
        armor = {
            "armor_roll": tidy(worn.armor.armor_roll) or "as the GM says",
            "armor_bonus": int(trained is not None),
            "armor_extra": int(trained is not None and trained.advanced),
        }
    terms = (figure(figures, "defense"),)
    yield Feat("defense", titled("Defense", **keys, **armor), terms, "", twists, "Attack")
    if key := details.alternatives.get("defense"):
        mage_armor = int(worn is not None and worn.armor.group is ArmorGroup.POWER)
        armor = {"armor_roll": PROTECTION_ARMOR_ROLL, "armor_bonus": mage_armor}
        check, terms = titled("Protected Defense", **keys, **armor), (figure(figures, key),)
        yield Feat(key, check, terms, "While your Protection lasts.", twists, "Attack")


def resisting_feats(hero: Hero, figures: Figures) -> Iterator[Feat]:
    check, terms = titled("Resist a Power", foe=USUAL_FOE), (figure(figures, "resist_powers"),)
    yield Feat("resist_powers", check, terms, resisted_by="Power")


def power_feats(hero: Hero, figures: Figures) -> Iterator[Feat]:
    return (_power(hero, figures, line) for line in figures.details.powers)


def _power(hero: Hero, figures: Figures, line: PowerLine) -> Feat:
    name, sphere, limitation = line.skill.focus, line.sphere, line.skill.limitation
    keys: dict[str, object] = {"strain_to": 2 if line.skill.advanced else 4}
    twists = [Twist("Limitation", 0, True, "It gives advantage.", usual=True)] * bool(limitation)
    twists += _SPHERE_TWISTS.get(name, ())
    if sphere is None or sphere.lasts_a_scene:
        twists += _DURATIONS
    # Empower is mostly used on friends, who don't resist.
    if sphere and sphere.resisted and name != "Empower":
        keys["foe"] = USUAL_FOE
    if name == "Healing":
        keys |= {
            "kind": Kind.HEALING,
            "heals": max(0, min(figures["healing_endurance"], limits.NUMBER)),
        }
    if name == "Damage":
        craft = figures.details.progress.skill(WEAPONCRAFT, "Power")
        keys = vars(_attack(name, craft)) | keys
        del keys["title"]
        twists += [Twist("Power Weapon", 1, usual=True)] * ("power_weapon_attack" in figures.values)
        twists += [*_craft(hero, craft), *_far(figures["damage_range"]), *_attack_twists(figures)]
    return Feat(
        line.roll_key,
        titled(f"{name} Power", **keys),
        (figure(figures, line.roll_key, "Power roll"),),
        joined(" ", sphere.summary if sphere else "", limitation and f"Limitation: {limitation}"),
        tuple(twists),
        "Defense" if name == "Damage" else "Mind",
        -2 * (name == "Illusion"),
    )


def _attack(title: str, craft: KnownSkill | None) -> Check:
    keen = craft is not None and craft.advanced
    return titled(title, kind=Kind.ATTACK, foe=USUAL_FOE, critical_from=12 - keen)


def _craft(hero: Hero, craft: KnownSkill | None, defending: bool = False) -> Iterator[Twist]:
    if craft and (craft.advanced or hero.play.guarding == defending):
        yield Twist("Weaponcraft", 0, True, "It needs the weapon in your hand.", usual=True)


def _far(yards: int) -> Iterator[Twist]:
    if yards > 0:
        yield Twist("Beyond range", -2, hint=f"Nothing reaches past {2 * yards} yards.")


def _attack_twists(figures: Figures) -> Iterator[Twist]:
    if grade(figures, "Stealth") == 2:
        yield Twist("Foe is unaware", 2, hint="Advanced Stealth doubles damage.", sets="doubled")
    yield from _either_way(figures)


def _either_way(figures: Figures) -> Iterator[Twist]:
    if grade(figures, "Survival") == 2:
        yield Twist("Against an animal", advantage=True, hint="Advanced Survival.")
    for skill in figures.details.progress.skills:
        if skill.name == "Mobility" and skill.advanced:
            label, hint = f"With {skill.focus[:24] or 'a vehicle'}", skill.advanced_effect
            yield Twist(label, 1, hint=hint, group="vehicle", armor_bonus=1)
