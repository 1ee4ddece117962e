"""Adventurers! in a party: sessions, sleep, a roll for everyone, and Exp, Coins and Heroism."""

from herofolio_rules.documents.play_edits import with_entries
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import Details, KnownSkill, MinionLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools, resting
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.dice import Difficulty
from herofolio_rules.games.adventurers.play.hero_sheet import HeroSheet
from herofolio_rules.games.adventurers.play.rolling import ROLL, SKILL_STAT
from herofolio_rules.games.adventurers.play.situation import DIFFICULTY
from herofolio_rules.games.adventurers.play.skill_rolls import Rollable, rollables
from herofolio_rules.party.awarding import AwardKind, points
from herofolio_rules.party.group_rolls import GroupRoll, RollCall, RollSubject
from herofolio_rules.party.members import Gauge, Member, Trait, TraitList, trait_list
from herofolio_rules.party.party_play import PartyPlay
from herofolio_rules.party.questions import OneOf
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.amounts import remaining
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import joined, signed

_Member = Member[Hero, Details]

_DIFFICULTY = OneOf("Difficulty", Difficulty.PLAIN, {each: each.label for each in Difficulty})
_FIGURES = (*Stat, "defense", "initiative", "move")


def _skill(skill: KnownSkill) -> Trait:
    return Trait(f"Advanced {skill.title}" if skill.advanced else skill.title)


def _follower(member: _Member, line: MinionLine) -> Trait:
    name, key = line.minion.name, line.value_keys["endurance"]
    most, lost = member.evaluation[key], member.character.play.used(key)
    return Trait(f"{name} ({remaining(most, lost)} of {most})" if lost and name.strip() else name)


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
            roll = line.armor_roll and f"Armor Roll {line.armor_roll}"
            gear.append(Trait(line.armor.name, line.effect.words if line.effect else roll))
    concept = joined(" ", ", ".join(details.definitions), member.character.concept.archetype)
    limits = [Trait(skill.focus or skill.name, skill.limitation) for skill in skills]
    return [
        trait_list("Concept", [Trait(concept)]),
        trait_list("Skills", map(_skill, skills), Mark.GOOD),
        trait_list(details.race.name or "Race", map(Trait, details.race_traits), Mark.GOOD),
        trait_list("Gear", gear),
        trait_list("Followers", (_follower(member, line) for line in details.minions)),
        trait_list("Limitations", (each for each in limits if each.detail.strip()), Mark.BAD),
    ]


def _skills(member: _Member) -> list[Rollable]:
    """The Skills that can be rolled with any Stat."""
    sheet = HeroSheet(member.character, member.evaluation)
    return [each for each in rollables(sheet) if each.with_any_stat]


def _roll(member: _Member, call: RollCall, dice: Dice) -> Hero:
    hero, stat = member.character, call.subject.key
    using = _skills(member)[min(call.ticked)].key if call.ticked else stat
    answers = {DIFFICULTY.key: call.answers[_DIFFICULTY].name, SKILL_STAT.key: stat}
    roller = COMBAT.fighter(hero, evaluate)
    outcome = ROLL.resolve(Setup(roller, roller, True, using, answers), dice)
    return with_entries(hero, (*hero.play.log, *outcome.lines))


PARTY: PartyPlay[Hero, Details] = PartyPlay(
    COMBAT,
    figures=_FIGURES,
    gauges=lambda member: [Gauge("Heroism", pools.heroism(member.character, member.evaluation))],
    traits=_traits,
    is_dead=lambda hero: hero.play.dead,
    steps=(
        PartyStep(
            "End the scene",
            "hourglass",
            "Ends every Power, and all else, that lasts a scene.",
            lambda hero, answers: resting.end_scene(hero),
        ),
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
            "Resets Heroism, refills ammo, and renews what Crafting and Healing give.",
            lambda hero, answers: resting.new_adventure(hero),
        ),
    ),
    roll=GroupRoll(
        "Group roll",
        lambda members: [RollSubject(stat, stat.label) for stat in Stat],
        _roll,
        (_DIFFICULTY,),
        lambda member, subject: [Trait(each.check.title) for each in _skills(member)],
    ),
    awards=(
        points("exp", "Exp", "Exp"),
        points("coins", "Coin", "Coins", waits=False),
        AwardKind("Heroism", "Heroism", "It lasts until the adventure ends.", pools.earn_heroism),
    ),
)
