"""Using a Power on oneself or on another. Damage is an Attack, and Summoning has no target."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple

from herofolio_rules import limits
from herofolio_rules.formulas.terms import named
from herofolio_rules.games.adventurers import spheres
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import PowerLine
from herofolio_rules.games.adventurers.play import casting, effects, situation, summoning
from herofolio_rules.games.adventurers.play.contest import Checks, Contest
from herofolio_rules.games.adventurers.play.dice import Check
from herofolio_rules.games.adventurers.play.healing import why_no_healing
from herofolio_rules.games.adventurers.play.hero_sheet import MIND, sheet_of
from herofolio_rules.games.adventurers.play_state import Effect, EffectKind, RollTopic
from herofolio_rules.games.adventurers.spheres import Sphere
from herofolio_rules.play.actions import Action, Aim, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Pick, Tick, short_label
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, signed

_ELSEWHERE = (spheres.DAMAGE, spheres.SUMMONING)
_MOST_SPHERES = 16
_DIFFICULT = -2
_RESISTING_AN_ILLUSION = -2
# The Spheres whose effect needs no more than its kind.
_PLAIN_EFFECTS = {
    spheres.ILLUSION: EffectKind.DECEIVED,
    spheres.INVESTIGATION: EffectKind.INVESTIGATING,
    spheres.MIND_CONTROL: EffectKind.CONTROLLED,
    spheres.TRANSMUTATION: EffectKind.TRANSMUTED,
}
_STRENGTH = Pick(
    "empower_by", "By", tuple(Alternative(str(each), signed(each)) for each in effects.EMPOWERMENTS)
)
_TOPIC = Pick("empower_topic", "To rolls of", tuple(Alternative(it, it.label) for it in RollTopic))


class _Power(NamedTuple):
    name: str
    # None for a group's own Sphere.
    sphere: Sphere | None
    # None for somebody who has no sheet.
    line: PowerLine | None

    @property
    def lasts(self) -> bool:
        return self.sphere is None or self.sphere.lasts_a_scene


def _powers(caster: Fighter) -> dict[str, _Power]:
    """The caster's Powers, by key. Somebody with no sheet may use any of the book's."""
    if (sheet := sheet_of(caster)) is None:
        usable = (sphere for sphere in spheres.SPHERES if sphere not in _ELSEWHERE)
        return {f"power:{sphere.name}": _Power(sphere.name, sphere, None) for sphere in usable}
    return {
        line.roll_key: _Power(short_label(line.skill.focus, "Sphere"), line.sphere, line)
        for line in sheet.evaluation.details.powers[:_MOST_SPHERES]
        if line.sphere not in _ELSEWHERE
    }


def _sphere_choice(caster: Fighter) -> Pick:
    alternatives = tuple(
        Alternative(key, power.name, power.sphere.summary if power.sphere else "")
        for key, power in _powers(caster).items()
    )
    return Pick("sphere", "Sphere", alternatives, lasting=True)


def _chosen(setup: Setup) -> _Power:
    return _powers(setup.actor)[setup.picked(_sphere_choice(setup.actor))]


def _empowerment(setup: Setup) -> int:
    return int(setup.picked(_STRENGTH))


def _resistance(setup: Setup) -> Tick | None:
    """Whether the target resists, where it can. A friend who is empowered usually doesn't."""
    sphere = _chosen(setup).sphere
    if setup.on_self or setup.target.down or (sphere and not sphere.resisted):
        return None
    usual = _empowerment(setup) < 0 if sphere is spheres.EMPOWER else sphere is not None
    return Tick("resisted", "Resisted", "It fails only if the target's Mind roll wins.", usual)


def _is_resisted(setup: Setup) -> bool:
    tick = _resistance(setup)
    return tick is not None and setup.ticked(tick)


def _choices(setup: Setup) -> Iterator[ActionChoice]:
    power = _chosen(setup)
    if len(_powers(setup.actor)) > 1:
        yield _sphere_choice(setup.actor)
    if power.sphere is spheres.EMPOWER:
        yield from (_STRENGTH, _TOPIC)
    if resistance := _resistance(setup):
        yield resistance
    yield from situation.actors_choices(setup)
    yield from casting.power_choices(setup, power.line)
    if power.lasts:
        yield casting.duration_choice(setup.actor)
    if _is_resisted(setup):
        yield from situation.TARGETS_CHOICES
    else:
        yield replace(situation.DIFFICULTY, minor=True)


def _checks(setup: Setup) -> Checks:
    power = _chosen(setup)
    check = casting.power_check(setup, power.line, f"{power.name} Power")
    if power.lasts:
        check = casting.lasting(setup, check)
    if power.sphere is spheres.EMPOWER and abs(_empowerment(setup)) > 1:
        check = check.plus(_DIFFICULT, "for its strength")
    if power.sphere is spheres.HEALING and setup.on_self:
        check = check.plus(_DIFFICULT, "on oneself")
    if calling := summoning.callings(setup.actor, power.sphere).get(setup.using):
        check = check.plus(calling.modifier, "for the creature")
    if not _is_resisted(setup):
        return Checks(situation.as_actor(setup, situation.at_difficulty(setup, check)))
    return Checks(situation.as_actor(setup, check, opposed=True), _resisting(setup, power))


def _resisting(setup: Setup, power: _Power) -> Check:
    sheet = sheet_of(setup.target)
    bonus = sheet.evaluation["resist_powers"] if sheet else setup.target.number(MIND)
    check = Check("resistance", RollTopic.MIND, (named("Mind", bonus),), Stat.MIND)
    if power.sphere is spheres.ILLUSION:
        check = check.plus(_RESISTING_AN_ILLUSION, "against an illusion")
    return situation.as_target(setup, check)


def _endurance_healed(caster: Fighter) -> int:
    sheet = sheet_of(caster)
    return max(sheet.evaluation["healing_endurance"], 0) if sheet else max(caster.number(MIND), 1)


def _protection(caster: Fighter) -> Effect:
    """Protection with the caster's Mind, and with whatever house rule its Defense has."""
    if (sheet := sheet_of(caster)) is None:
        return Effect(kind=EffectKind.PROTECTED, amount=caster.number(MIND))
    values, worn = sheet.evaluation, sheet.hero.worn_armor
    mage_armor = worn is not None and worn.is_mage_armor
    mind = values["protection_defense"] - values["defense"] + values[Stat.AGILITY] - mage_armor
    mind = max(-limits.NUMBER, min(mind, limits.NUMBER))
    return Effect(kind=EffectKind.PROTECTED, amount=mind, mage_armor=mage_armor)


def _effect(setup: Setup) -> Effect | None:
    """What the Power leaves on its target, where the book says."""
    sphere = _chosen(setup).sphere
    if sphere is spheres.EMPOWER:
        topic = RollTopic(setup.picked(_TOPIC))
        effect = Effect(kind=EffectKind.EMPOWERED, amount=_empowerment(setup), topic=topic)
    elif sphere is spheres.PROTECTION:
        effect = _protection(setup.actor)
    elif sphere in _PLAIN_EFFECTS and not (sphere is spheres.ILLUSION and setup.on_self):
        effect = Effect(kind=_PLAIN_EFFECTS[sphere])
    else:
        return None
    return Effect(**{**vars(effect), "lasts": casting.duration(setup)})


@record
class _Casting(Contest):
    wins_a_tie: ClassVar[bool] = True

    @property
    def verdict(self) -> str:
        if not self.won:
            return "Resisted" if self.theirs and not self.ours.fumble else super().verdict
        if _chosen(self.setup).sphere is spheres.HEALING:
            return f"Heals {_endurance_healed(self.setup.actor)}"
        return "The Power works"

    def consequences(self, setup: Setup) -> tuple[Setup, str]:
        power = _chosen(setup)
        if not self.won:
            is_used = power.lasts and self.reaches_the_others
            return (
                casting.pay_for_duration(setup, self.ours.check.title) if is_used else (setup, "")
            )
        if not power.lasts:
            return setup.with_target(setup.target.healed(_endurance_healed(setup.actor))), ""
        after, sentences = setup, []
        if self.theirs and not self.ours.beats(self.theirs):
            sentences.append("A tie goes to the caster.")
        if effect := _effect(setup):
            if power.sphere is spheres.INVESTIGATION:
                after = after.with_actor(effects.affected(after.actor, effect))
            else:
                after = after.with_target(effects.affected(after.target, effect))
            sentences.append(f"{effect.as_words()}.")
        if calling := summoning.callings(setup.actor, power.sphere).get(setup.using):
            after, words = calling.answered(after)
            sentences.append(words)
        after, price = casting.pay_for_duration(after, self.ours.check.title)
        return after, joined(" ", *sentences, price)


def _means(setup: Setup) -> list[Alternative]:
    """The Power by itself, and with each creature that it can bring."""
    power = _chosen(setup)
    labels = {"power": f"{power.name} Power"}
    if not setup.others:
        callings = summoning.callings(setup.actor, power.sphere)
        labels |= {key: it.name for key, it in callings.items()}
    means = []
    for key, label in labels.items():
        does = power.sphere.does if power.sphere and len(labels) == 1 else ""
        summary = _checks(replace(setup, using=key)).ours.summary
        means.append(Alternative(key, label, joined(" · ", summary, does)))
    return means


def _obstacle(setup: Setup) -> str:
    # Before a roll, the choice of another Sphere has to stay in view.
    is_settled = bool(setup.using or setup.answers) or len(_powers(setup.actor)) == 1
    if is_settled and _chosen(setup).sphere is spheres.HEALING:
        return why_no_healing(setup.target)
    return ""


USE_POWER = Action(
    "Power",
    "magic-wand",
    lambda setup, dice: _Casting.roll(setup, _checks(setup), dice),
    Aim.ANYONE,
    offered=lambda actor: not actor.down and bool(_powers(actor)),
    obstacle=_obstacle,
    means=_means,
    choices=lambda setup: list(_choices(setup)),
    chance=lambda setup: _Casting.chance(_checks(setup)),
    actor_numbers=(MIND,),
    target_numbers=(MIND,),
    has_area=lambda actor: True,
    hint="A Mind roll. Strain costs 2 Endurance on a natural 2, and unless Advanced, 1 on 3 or 4.",
)
