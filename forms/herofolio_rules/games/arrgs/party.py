"""ARRGS in a party: rests, a check for everyone, and ranks as rewards."""

from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.arrgs import RANK
from herofolio_rules.games.arrgs.book import Ability, Skill
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play import casting, checks, pools
from herofolio_rules.games.arrgs.play.combat import COMBAT
from herofolio_rules.party.awarding import advances
from herofolio_rules.party.group_rolls import GroupRoll, RollCall, RollSubject
from herofolio_rules.party.members import Gauge, Member, Trait, TraitList, trait_list
from herofolio_rules.party.party_play import PartyPlay
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import joined

_Member = Member[ArrgsCharacter, Details]

_CHECKS = {f"check:{ability}": f"{ability.label} check" for ability in Ability}


def _gauges(member: _Member) -> list[Gauge]:
    levels = member.evaluation.details.spell_levels
    if not (slots := sum(level.slots for level in levels)):
        return []
    left = sum(casting.slots_left(member.character, level.level) for level in levels)
    return [Gauge("Spell slots", left, slots)]


def _traits(member: _Member) -> list[TraitList]:
    character, details = member.character, member.evaluation.details
    roles = [Trait(row.title, number=row.level) for row in details.roles.values() if row.level]
    ranked = sorted((row for row in details.skills.values() if row.rank), key=lambda row: -row.rank)
    attacks = [
        Trait(each.name, joined(" ", each.damage, each.damage_type)) for each in character.attacks
    ]
    race = (*character.race.vision, *character.race.traits)
    penalties = [
        Trait(each.name or "Armour", f"check penalty {abs(each.check_penalty)}")
        for each in character.armour
        if each.check_penalty and not each.stowed
    ]
    return [
        trait_list("Roles", roles),
        trait_list("Skills", (Trait(row.skill, number=row.rank) for row in ranked)),
        trait_list("Attacks", attacks),
        trait_list("Spells", (Trait(spell.name) for spell in character.spells)),
        trait_list("Race", (Trait(each.name) for each in race), Mark.GOOD),
        trait_list("Options", (Trait(each.name) for each in character.options), Mark.GOOD),
        trait_list("Armour", penalties, Mark.BAD),
    ]


def _check(member: _Member, call: RollCall, dice: Dice) -> ArrgsCharacter:
    if call.subject.key in set(Ability):
        return checks.roll_ability(member.character, Ability(call.subject.key), dice)
    return checks.roll_skill(member.character, Skill(call.subject.key), dice)


PARTY: PartyPlay[ArrgsCharacter, Details] = PartyPlay(
    COMBAT,
    figures=(
        *_CHECKS,
        "initiative",
        "action_points",
        "additional_action_points",
        "threat_range",
        "damage_resistance",
    ),
    short_labels={
        **_CHECKS,
        "action_points": "AP",
        "additional_action_points": "Additional AP",
        "damage_resistance": "Resistance",
    },
    gauges=_gauges,
    traits=_traits,
    steps=(
        PartyStep(
            "Rest",
            "bed",
            "Restores all Vitality, Action Points and spell slots.",
            lambda character, answers: pools.rest(character),
        ),
    ),
    roll=GroupRoll(
        "Group check",
        lambda members: [
            *(RollSubject(ability, ability.label) for ability in Ability),
            *(RollSubject(skill, skill.value) for skill in Skill),
        ],
        _check,
    ),
    awards=(advances(RANK),),
)
