"""Ars Memoria in a party: recovery, a check for everyone, and talent points."""

from herofolio_rules.documents.play_edits import with_entries
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.ars_memoria.book import (
    POINT_BUDGETS,
    TASK_RANKS,
    Degree,
    Resource,
    Stat,
    TalentKind,
)
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import checks, pools
from herofolio_rules.games.ars_memoria.play.combat import COMBAT
from herofolio_rules.games.ars_memoria.play.dice import d20_roll, dc
from herofolio_rules.party.awarding import points
from herofolio_rules.party.group_rolls import GroupRoll, RollCall, RollSubject
from herofolio_rules.party.members import Gauge, Member, Trait, TraitList, trait_list
from herofolio_rules.party.party_play import PartyPlay
from herofolio_rules.party.questions import OneOf
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral, signed

_Member = Member[ArsMemoriaCharacter, Details]

_TASK = OneOf("The task's rank", TASK_RANKS[0], {rank: str(rank) for rank in TASK_RANKS})
_FIGURES = (*Stat, "evasion", "armor", "subtlety")


def _gauges(member: _Member) -> list[Gauge]:
    character, evaluation = member.character, member.evaluation
    return [
        Gauge(each.label, pools.left(character, each, evaluation), evaluation[each])
        for each in Resource
    ]


def _powers(member: _Member, kind: TalentKind) -> list[Trait]:
    powers = member.evaluation.details.powers
    return [Trait(row.power.name) for row in powers if row.power.kind is kind]


def _traits(member: _Member) -> list[TraitList]:
    character = member.character
    paths = [row.path for row in member.evaluation.details.paths if row.path.name.strip()]
    trained = [skill for skill in character.skills if skill.degree is not Degree.NOVICE]
    bonds = [
        Trait(bond.name, f"{numeral(bond.amount)} {bond.resource.label}")
        for bond in character.bonds
    ]
    return [
        trait_list("Paths", (Trait(path.name, number=path.rank) for path in paths)),
        trait_list("Skills", (Trait(skill.name, skill.degree.label) for skill in trained)),
        trait_list(
            "Weapons",
            (Trait(each.name, f"{numeral(each.damage)} damage") for each in character.weapons),
        ),
        trait_list("Traits", _powers(member, TalentKind.TRAIT), Mark.GOOD),
        trait_list("Techniques", _powers(member, TalentKind.TECHNIQUE), Mark.GOOD),
        trait_list("Bonds", bonds),
    ]


def _qualities(member: _Member, subject: RollSubject) -> list[Trait]:
    powers = [row.power for row in checks.traits_for_the_d20(member.evaluation.details)]
    return [Trait(power.name or "A trait", signed(power.d20)) for power in powers]


def _check(member: _Member, call: RollCall, dice: Dice) -> ArsMemoriaCharacter:
    rows = checks.traits_for_the_d20(member.evaluation.details)
    added = sum(rows[index].power.d20 for index in call.ticked)
    rank, task = member.evaluation[call.subject.key], call.answers[_TASK]
    rolled = d20_roll(dc(rank, task), added).throw(dice, "for the check")
    line = checks.check_line(call.subject.label, rank, task, rolled)
    return with_entries(member.character, (*member.character.play.log, line))


PARTY: PartyPlay[ArsMemoriaCharacter, Details] = PartyPlay(
    COMBAT,
    figures=_FIGURES,
    gauges=_gauges,
    traits=_traits,
    steps=(
        PartyStep(
            "Recover",
            "bed",
            "Fills Health, Focus, Stamina and Mana. Bonds stay. The book leaves it to you when.",
            lambda character, answers: pools.recover(character),
        ),
    ),
    roll=GroupRoll(
        "Group check",
        lambda members: [RollSubject(stat, stat.label) for stat in Stat],
        _check,
        (_TASK,),
        _qualities,
    ),
    awards=[
        points(budget, f"{kind.label} point", f"{kind.label} points")
        for kind, budget in POINT_BUDGETS.items()
    ],
)
