"""Arkanthia in a party: rests, a test for everyone, levels and ability points."""

from collections.abc import Sequence

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.arkanthia import LEVEL
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, BOOK_ABILITIES, Talent
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, TraitKind
from herofolio_rules.games.arkanthia.play import recovery
from herofolio_rules.games.arkanthia.play.combat import COMBAT
from herofolio_rules.games.arkanthia.play.dice import roll_test
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR
from herofolio_rules.games.arkanthia.play.testing import learned_key
from herofolio_rules.party.awarding import advances, points
from herofolio_rules.party.group_rolls import GroupRoll, RollCall, RollSubject
from herofolio_rules.party.members import Gauge, Member, Trait, TraitList, trait_list
from herofolio_rules.party.party_play import PartyPlay
from herofolio_rules.party.questions import HowMany, StepAnswers, YesOrNo
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import numeral

_Member = Member[ArkanthiaCharacter, Details]

_HOURS = HowMany("Hours", 8, least=1)
_SAFE = YesOrNo("In safety", True, "Without safety, only Mana comes back.")
_INJURIES = HowMany("Fewer HP an hour, for injuries", 0)
_DISTURBANCES = HowMany("Fewer MR an hour, for disturbances", 0)
_HARDER = HowMany("Harder by", 0)
_FIGURES = (*ATTRIBUTES, "dodge", "initiative", "range", *Talent)


def _gauges(member: _Member) -> list[Gauge]:
    character, evaluation = member.character, member.evaluation
    pools = [
        Gauge(label, pool.now(character, evaluation), evaluation[pool.key])
        for pool, label in ((MP, "Mana"), (MR, "Resilience"))
    ]
    return [*pools, Gauge("Level", character.level)]


def _named_traits(member: _Member, kind: TraitKind) -> list[Trait]:
    return [Trait(trait.name) for trait in member.character.traits if trait.kind is kind]


def _limits(member: _Member) -> list[Trait]:
    values = member.evaluation
    return [
        Trait(
            f"Unconscious under {values[HP.low_key]} HP, or at a hit of {values[HP.great_loss_key]}"
        ),
        Trait(f"Panics under {values[MR.low_key]}, or at a shock of {values[MR.great_loss_key]}"),
    ]


def _traits(member: _Member) -> list[TraitList]:
    evaluation = member.evaluation
    rolls = {
        line.name: evaluation[line.key]
        for line in evaluation.details.abilities
        if line.key and line.trained > line.free
    }
    best_first = sorted(rolls, key=lambda name: -rolls[name])
    things, spells = member.character.equipment, member.character.spells
    return [
        trait_list("Abilities", (Trait(name, number=rolls[name]) for name in best_first)),
        trait_list("Weapons", (Trait(each.name, each.damage) for each in things if each.damage)),
        trait_list("Spells", (Trait(each.name, f"{numeral(each.mana)} Mana") for each in spells)),
        trait_list("Boons", _named_traits(member, TraitKind.BOON), Mark.GOOD),
        trait_list("Weaknesses", _named_traits(member, TraitKind.WEAKNESS), Mark.BAD),
        trait_list("Fears", _named_traits(member, TraitKind.FEAR), Mark.BAD),
        trait_list("Limits", _limits(member)),
    ]


def _rest(character: ArkanthiaCharacter, answers: StepAnswers) -> ArkanthiaCharacter:
    rest = recovery.Rest(
        answers[_HOURS], answers[_SAFE], answers[_INJURIES], answers[_DISTURBANCES]
    )
    return recovery.take_rest(character, rest)


def _subjects(members: Sequence[_Member]) -> list[RollSubject]:
    """An ability goes by its folded name. Whoever hasn't learned it rolls its talent."""
    abilities = {
        key: RollSubject(key, ability.name, ability.talent)
        for key, ability in BOOK_ABILITIES.items()
    }
    for member in members:
        for line in member.evaluation.details.abilities:
            if line.key:
                key = folded(line.name)
                abilities.setdefault(key, RollSubject(key, line.name, line.talent))
    return [
        *(RollSubject(key, key.title()) for key in (*ATTRIBUTES, "dodge", *Talent)),
        *sorted(abilities.values(), key=lambda subject: sort_key(subject.label)),
    ]


def _key_to_roll(member: _Member, subject: RollSubject) -> str:
    if not subject.otherwise:
        return subject.key
    return learned_key(member.evaluation, subject.key) or subject.otherwise


def _test(member: _Member, call: RollCall, dice: Dice) -> ArkanthiaCharacter:
    key = _key_to_roll(member, call.subject)
    return roll_test(member.character, dice, key, call.answers[_HARDER])


PARTY: PartyPlay[ArkanthiaCharacter, Details] = PartyPlay(
    COMBAT,
    figures=_FIGURES,
    lower_is_better=("initiative",),
    gauges=_gauges,
    traits=_traits,
    is_dead=lambda character: character.play.dead,
    steps=(
        PartyStep(
            "Rest",
            "bed",
            "Each hour gives back a tenth of each pool.",
            _rest,
            (_HOURS, _SAFE, _INJURIES, _DISTURBANCES),
        ),
    ),
    roll=GroupRoll("Group test", _subjects, _test, (_HARDER,)),
    awards=(advances(LEVEL), points("ability_points", "ability point", "ability points")),
)
