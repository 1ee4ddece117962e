"""The rolls of a hero's Stats, Skills and followers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from herofolio_rules.formulas.terms import Term, named, plain
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import KnownSkill, MinionLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play.feat import Feat, Twist
from herofolio_rules.games.adventurers.play.pools import Figures
from herofolio_rules.games.adventurers.play_state import Check, Kind
from herofolio_rules.games.adventurers.skills import identity
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import tidy

CONNECTIONS = "skill:Connections"
_LONGEST_TITLE = 120


@dataclass(frozen=True)
class _Use:
    """One roll that a Skill allows. It takes the best of `stats`, and is named by the Skill."""

    stats: tuple[Stat, ...] = (Stat.MIND,)
    title: str = ""
    modifier: int = 0
    advanced: bool = False


_USES = {
    "Athletics": (_Use((Stat.STRENGTH, Stat.AGILITY)),),
    "Charisma": (_Use(), _Use(title="Rally or daunt", modifier=-2, advanced=True)),
    "Crafting": (_Use(),),
    "Healing": (_Use(title="Brew a potion", modifier=-2, advanced=True),),
    "Learning": (_Use(),),
    "Mobility": (_Use((Stat.AGILITY,)),),
    "Perception": (_Use(), _Use(title="Sense danger", modifier=-2, advanced=True)),
    "Stealth": (_Use((Stat.AGILITY,)),),
    "Survival": (_Use(), _Use(title="Find a meal", modifier=2)),
}


def grade(figures: Figures, name: str) -> int:
    """0 without a Skill that has no focus, 1 at Basic and 2 at Advanced."""
    skill = figures.details.progress.known.get(identity(name))
    return 0 if skill is None else 1 + skill.advanced


def titled(title: str, **keys: object) -> Check:
    return Check.model_validate({"title": title[:_LONGEST_TITLE], **keys})


def figure(figures: Figures, key: str, label: str = "") -> Term:
    return named(label or figures.values[key].label, figures[key])


def stat_feats(hero: Hero, figures: Figures) -> Iterator[Feat]:
    archetype = tidy(hero.concept.archetype)[:24] or "Archetype"
    knows = Twist(f"{archetype}'s knowledge", advantage=True, hint="Your Archetype would know.")
    for stat in Stat:
        twists = (knows,) * (stat is Stat.MIND) + _fact(figures)
        yield Feat(stat, titled(stat.label), (figure(figures, stat),), twists=twists)


def skill_feats(hero: Hero, figures: Figures) -> Iterator[Feat]:
    stats = {stat: figure(figures, stat) for stat in Stat}
    for skill in sorted(figures.details.progress.skills, key=lambda skill: sort_key(skill.title)):
        if skill.book is None:
            note = " ".join(skill.effects) or "Your own Skill: give it advantage if it has any."
            check = titled(skill.title)
            yield Feat(f"own:{skill.title}", check, (stats[Stat.MIND],), note, stats=stats)
        elif skill.name == "Connections":
            again = plain(-2 * max(hero.play.connections_rolls, 0), "for asking again")
            check, note = titled(skill.name, advantage=skill.advanced), " ".join(skill.effects)
            yield Feat(CONNECTIONS, check, (stats[Stat.MIND], again), note)
        else:
            uses = (use for use in _USES.get(skill.name, ()) if skill.advanced or not use.advanced)
            yield from (replace(_use(skill, use, stats), twists=_fact(figures)) for use in uses)
    healer = grade(figures, "Healing") > 0
    yield Feat(
        "heal",
        titled("Heal", kind=Kind.HEALING, advantage=healer, heals=1 + healer, critical_heals=1),
        (stats[Stat.MIND],),
        f"Restores {1 + healer} Endurance, or {2 + healer} on a critical.",
        (Twist("Healing myself", sets="on_self", hint="Uses one of today's healing attempts."),),
    )


def follower_feats(figures: Figures, line: MinionLine) -> Iterator[Feat]:
    name = tidy(line.minion.name)[:40] or "Follower"
    note = " ".join(f"{s.title}: {' '.join(s.effects)}" for s in line.progress.skills[:4])
    for stat in Stat:
        key, check = line.value_keys[stat], titled(f"{name}'s {stat.label}", heroic=False)
        yield Feat(key, check, (figure(figures, key, stat.label),), note)


def _use(skill: KnownSkill, use: _Use, stats: dict[Stat, Term]) -> Feat:
    title, best = use.title or skill.title, max(use.stats, key=lambda stat: stats[stat].amount)
    return Feat(
        f"skill:{title}",
        titled(title, advantage=True),
        (stats[best], plain(use.modifier, "for the task")),
        skill.advanced_effect if use.advanced else skill.basic_effect,
        stats={} if use.title else stats,
    )


def _fact(figures: Figures) -> tuple[Twist, ...]:
    hint = "Advanced Learning: it costs 1 Heroism, and the GM must agree."
    return (Twist("State a fact", 3, hint=hint, heroism=1),) * (grade(figures, "Learning") == 2)
