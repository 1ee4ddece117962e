"""Arium in a party: game nights, rests, Group Tests and story arcs."""

from collections.abc import Iterable

from herofolio_rules.documents.edits import put
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.arium import ARC
from herofolio_rules.games.arium.book import ATTRIBUTES, DERIVED, PRIMARY
from herofolio_rules.games.arium.model import AriumCharacter, Goody, Quality
from herofolio_rules.games.arium.play import health, nights, rolling, tokens
from herofolio_rules.games.arium.play.combat import COMBAT
from herofolio_rules.games.arium.play.dice import AVERAGE, TARGETS
from herofolio_rules.games.arium.play.usable_qualities import (
    UsableQuality,
    usable_qualities,
    with_qualities,
)
from herofolio_rules.games.arium.play_state import Attempt, Edge
from herofolio_rules.party.awarding import advances
from herofolio_rules.party.group_rolls import GroupRoll, RollCall, RollSubject
from herofolio_rules.party.members import Gauge, Member, Trait, TraitList, trait_list
from herofolio_rules.party.party_play import PartyPlay
from herofolio_rules.party.questions import OneOf, YesOrNo
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import joined

_Member = Member[AriumCharacter, None]

_RESET_TOKENS = YesOrNo(
    "Reset everyone's Discovery Tokens", True, "Otherwise they keep those that they hold."
)
_TARGET = OneOf("Target", AVERAGE, {hits: f"{hits} · {name}" for hits, name in TARGETS.items()})
_EDGE = OneOf(
    "The situation",
    Edge.NONE,
    {Edge.NONE: "Plain", Edge.ADVANTAGE: "Advantage", Edge.DISADVANTAGE: "Disadvantage"},
)


def _effects(quality: Quality | UsableQuality) -> str:
    return ", ".join(effect.label.lower() for effect in dict.fromkeys(quality.effects))


def _as_traits(qualities: Iterable[Quality | UsableQuality]) -> list[Trait]:
    return [Trait(quality.name, _effects(quality)) for quality in qualities]


def _goody(goody: Goody, qualities: Iterable[Quality]) -> Trait:
    """A Goody with its Features, or with its Flaws."""
    each = [joined(": ", quality.name.strip(), _effects(quality)) for quality in qualities]
    return Trait(goody.name.strip() or "A Goody", joined("; ", *each))


def _traits(member: _Member) -> list[TraitList]:
    hero = member.character
    goodies = [goody for goody in hero.goodies if not (goody.lost or goody.is_empty)]
    return [
        trait_list("Boons", _as_traits(hero.boons), Mark.GOOD),
        trait_list("Goodies", (_goody(each, each.features) for each in goodies), Mark.GOOD),
        trait_list("Banes", _as_traits(hero.banes), Mark.BAD),
        trait_list("Flaws", (_goody(each, each.flaws) for each in goodies if each.flaws), Mark.BAD),
    ]


def _conditions(member: _Member) -> list[str]:
    buff = member.character.play.buff
    return [] if buff is Edge.NONE else [buff.as_buff]


def _tickable(member: _Member, subject: RollSubject) -> list[Trait]:
    """The Qualities, and last any buff or debuff."""
    buffs = [Trait(name, "") for name in _conditions(member)]
    return [*_as_traits(usable_qualities(member.character)), *buffs]


def _test(member: _Member, call: RollCall, dice: Dice) -> AriumCharacter:
    qualities = usable_qualities(member.character)
    attempt = Attempt(
        attribute=call.subject.key, target=call.answers[_TARGET], edge=call.answers[_EDGE]
    )
    attempt = with_qualities(
        attempt, *(qualities[index] for index in call.ticked if index < len(qualities))
    )
    if len(qualities) in call.ticked:
        attempt = put(attempt, "buffs", [member.character.play.buff])
    return rolling.make_test(member.character, attempt, dice)


PARTY: PartyPlay[AriumCharacter, None] = PartyPlay(
    COMBAT,
    figures=(*PRIMARY, *DERIVED, "resistance"),
    gauges=lambda member: [Gauge("Tokens", tokens.tokens(member.character))],
    conditions=_conditions,
    traits=_traits,
    is_dead=lambda hero: hero.play.dead,
    steps=(
        PartyStep(
            "Start a game night",
            "sun-horizon",
            "Clears everyone's inventory, and their count of tokens earned.",
            lambda hero, answers: nights.start_night(hero, reset_tokens=answers[_RESET_TOKENS]),
            (_RESET_TOKENS,),
        ),
        PartyStep(
            "Rest",
            "bed",
            "A few hours' rest restores all Health, but not for the stabilized.",
            lambda hero, answers: health.rest(hero),
        ),
        PartyStep(
            "End the night",
            "moon-stars",
            "Everyone's Stars and Wishes go into their journal.",
            lambda hero, answers: nights.end_night(hero),
        ),
    ),
    roll=GroupRoll(
        "Group Test",
        lambda members: [RollSubject(key, key.title()) for key in ATTRIBUTES],
        _test,
        (_TARGET, _EDGE),
        _tickable,
        objective="Objective",
    ),
    awards=(advances(ARC),),
)
