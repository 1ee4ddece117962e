"""Bringing a creature with a Power: a summoned one, an illusory foe or a new shape."""

from dataclasses import replace

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers import spheres
from herofolio_rules.games.adventurers.book import SUMMONED, CreatureKind
from herofolio_rules.games.adventurers.creation.creatures import SPHERE_FOR
from herofolio_rules.games.adventurers.play import casting, companions, situation
from herofolio_rules.games.adventurers.play.contest import Checks, Contest
from herofolio_rules.games.adventurers.play.hero_sheet import require_sheet, sheet_of
from herofolio_rules.games.adventurers.spheres import Sphere
from herofolio_rules.play.actions import Action, Aim, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, short_label
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, joined

_MOST_CREATURES = 12


@record
class Calling:
    """A creature that a Power can bring."""

    name: str
    modifier: int
    # Its key as a companion. Without one it isn't described, and the table keeps track of it.
    key: str = ""

    def answered(self, setup: Setup) -> tuple[Setup, str]:
        """Bring it to the actor's side, and say so."""
        stays = casting.duration(setup)
        if not self.key:
            return setup, f"It comes {stays.words}. Describe it in Build, and it can fight here."
        hero = companions.bring(require_sheet(setup.actor).hero, self.key, stays)
        return setup.with_actor(setup.actor.become(hero)), f"{self.name} is here {stays.words}."


def callings(caster: Fighter, sphere: Sphere | None) -> dict[str, Calling]:
    """The creatures of one Sphere that the caster has described, or else one of each strength."""
    sheet = sheet_of(caster)
    found: dict[str, Calling] = {}
    for line in sheet.evaluation.details.creatures if sheet and sphere else ():
        creature, key = line.creature, companions.creature_key(line)
        if SPHERE_FOR.get(creature.kind) is sphere and len(found) < _MOST_CREATURES:
            modifier = 0 if creature.kind is CreatureKind.RESHAPED else creature.difficulty.modifier
            found[key] = Calling(short_label(creature.name, "Creature"), modifier, key)
    if found or not sheet or sphere not in (spheres.SUMMONING, spheres.ILLUSION):
        return found
    for difficulty, (points, picks) in SUMMONED.items():
        name = f"{points} Stat points, {counted(picks, 'Skill')}"
        found[difficulty] = Calling(name, difficulty.modifier)
    return found


def _chosen(setup: Setup) -> Calling:
    if calling := callings(setup.actor, spheres.SUMMONING).get(setup.using):
        return calling
    raise HerofolioError(f"{setup.actor.name} can't summon that creature any more.")


def _checks(setup: Setup) -> Checks:
    line = casting.power_of(setup.actor, spheres.SUMMONING)
    check = casting.lasting(setup, casting.power_check(setup, line, "Summoning Power"))
    return Checks(
        situation.as_actor(setup, check.plus(_chosen(setup).modifier, "for the creature"))
    )


@record
class _Summoning(Contest):
    @property
    def verdict(self) -> str:
        return "It comes" if self.won else super().verdict

    def consequences(self, setup: Setup) -> tuple[Setup, str]:
        if not self.won:
            return setup, ""
        after, words = _chosen(setup).answered(setup)
        after, price = casting.pay_for_duration(after, self.ours.check.title)
        return after, joined(" ", words, price)


def _means(setup: Setup) -> list[Alternative]:
    return [
        Alternative(key, calling.name, _checks(replace(setup, using=key)).ours.summary)
        for key, calling in callings(setup.actor, spheres.SUMMONING).items()
    ]


def _choices(setup: Setup) -> list[ActionChoice]:
    return [
        *situation.actors_choices(setup),
        *casting.power_choices(setup, casting.power_of(setup.actor, spheres.SUMMONING)),
        casting.duration_choice(setup.actor),
    ]


SUMMON = Action(
    "Summon",
    "paw-print",
    lambda setup, dice: _Summoning.roll(setup, _checks(setup), dice),
    Aim.NOBODY,
    offered=lambda actor: not actor.down and bool(casting.power_of(actor, spheres.SUMMONING)),
    means=_means,
    choices=_choices,
    chance=lambda setup: _Summoning.chance(_checks(setup)),
    hint="A Power roll. A creature that is described in Build then fights as anyone does.",
)
