"""Adventurers! in a party: sessions, sleep, a roll for everyone, and Exp, Coins and Heroism."""

from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import Details, KnownSkill
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools, resting, rolling
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.dice import Difficulty
from herofolio_rules.games.adventurers.play.preparing import RollSetup
from herofolio_rules.games.adventurers.play.rollable import Rollable
from herofolio_rules.games.adventurers.play.skill_rolls import skill_rolls, stat_rolls
from herofolio_rules.party.awarding import AwardKind, points
from herofolio_rules.party.group_rolls import GroupRoll, RollCall, Subject
from herofolio_rules.party.members import Gauge, Member, Trait, TraitList, trait_list
from herofolio_rules.party.party_play import PartyPlay
from herofolio_rules.party.questions import OneOf
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import joined, signed

_Member = Member[Hero, Details]

_DIFFICULTY = OneOf("Difficulty", Difficulty.PLAIN, {each: each.label for each in Difficulty})
_FIGURES = (*Stat, "defense", "initiative", "move")


def _skill(skill: KnownSkill) -> Trait:
    return Trait(f"Advanced {skill.title}" if skill.advanced else skill.title)


def _traits(member: _Member) -> list[TraitList]:
    evaluation = member.evaluation
    details = evaluation.details
    skills = details.development.skills
    gear = [
        Trait(line.weapon.name, f"Attack {signed(evaluation[line.attack_key])}")
        for line in details.weapons
    ]
    for line in details.armor:
        if line.worn:
            gear.append(Trait(line.armor.name, line.armor_roll and f"Armor Roll {line.armor_roll}"))
    concept = joined(" ", ", ".join(details.definitions), member.character.concept.archetype)
    limits = [Trait(skill.focus or skill.name, skill.limitation) for skill in skills]
    return [
        trait_list("Concept", [Trait(concept)]),
        trait_list("Skills", map(_skill, skills), Mark.GOOD),
        trait_list(details.race.name or "Race", map(Trait, details.race_traits), Mark.GOOD),
        trait_list("Gear", gear),
        trait_list("Followers", (Trait(line.minion.name) for line in details.minions)),
        trait_list("Limitations", (each for each in limits if each.detail.strip()), Mark.BAD),
    ]


def _skills_for(member: _Member, subject: Subject) -> list[Rollable]:
    """The Skills that can be rolled with this Stat."""
    rolls = skill_rolls(member.character, member.evaluation)
    return [each for each in rolls if Stat(subject.key) in each.stat_choices]


def _roll(member: _Member, call: RollCall, dice: Dice) -> Hero:
    hero, stat = member.character, Stat(call.subject.key)
    if call.ticked:
        rollable = _skills_for(member, call.subject)[min(call.ticked)]
    else:
        rollable = next(each for each in stat_rolls(hero, member.evaluation) if each.key == stat)
    return rolling.roll(hero, dice, rollable, RollSetup(call.answers[_DIFFICULTY], stat=stat))


def _give_heroism(hero: Hero, amount: int) -> Hero:
    return pools.set_heroism(hero, pools.heroism(hero, evaluate(hero)) + amount)


PARTY: PartyPlay[Hero, Details] = PartyPlay(
    COMBAT,
    figures=_FIGURES,
    gauges=lambda member: [Gauge("Heroism", pools.heroism(member.character, member.evaluation))],
    traits=_traits,
    steps=(
        PartyStep(
            "New session",
            "sun-horizon",
            "Connections can be asked afresh.",
            lambda hero, answers: resting.new_session(hero),
        ),
        PartyStep(
            "Sleep",
            "bed",
            "Eight hours restore Strength + 1 Endurance, and begin a new day's healing.",
            lambda hero, answers: resting.sleep(hero),
        ),
        PartyStep(
            "New adventure",
            "compass",
            "Resets Heroism and refills ammo.",
            lambda hero, answers: resting.new_adventure(hero),
        ),
    ),
    roll=GroupRoll(
        "Group roll",
        lambda members: [Subject(stat, stat.label) for stat in Stat],
        _roll,
        (_DIFFICULTY,),
        lambda member, subject: [Trait(each.title) for each in _skills_for(member, subject)],
    ),
    awards=(
        points("exp", "Exp", "Exp"),
        points("coins", "Coin", "Coins", waits=False),
        AwardKind("Heroism", "Heroism", "It lasts until the adventure ends.", _give_heroism),
    ),
)
