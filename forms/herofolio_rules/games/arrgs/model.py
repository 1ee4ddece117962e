"""An ARRGS character's choices."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, field_serializer, field_validator

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.error_wording import describe_value, did_you_mean
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import (
    Entry,
    InFormat2,
    Items,
    Merging,
    Model,
    Name,
    Number,
    Text,
    folded,
)
from herofolio_rules.games.arrgs.book import (
    EXPERT_SKILLS,
    ROLE_SKILLS,
    Ability,
    OptionList,
    Role,
    Size,
    Skill,
    Source,
)
from herofolio_rules.games.arrgs.play_state import ArrgsPlay
from herofolio_rules.text.wording import joined, numeral, tidy


def _simplify(name: str) -> str:
    """Reduce a Skill's name so that its case, spacing and kind of dash don't matter."""
    return re.sub(r"[-_ ]+", " ", folded(name))


_SKILLS_BY_SIMPLE_NAME = {_simplify(skill): skill for skill in Skill}


def _read_skill(name: object) -> Skill:
    if isinstance(name, Skill):
        return name
    if not isinstance(name, str):
        raise ValueError(f"expected a Skill's name in quotes, but found {describe_value(name)}")
    if (simple := _simplify(name)) not in _SKILLS_BY_SIMPLE_NAME:
        hint = did_you_mean(name, (skill.value for skill in Skill))
        raise ValueError(f"{describe_value(name)} is not one of the nineteen Skills{hint}")
    return _SKILLS_BY_SIMPLE_NAME[simple]


SkillName = Annotated[Skill, BeforeValidator(_read_skill)]


class Abilities(Model):
    strength: Number = 0
    agility: Number = 0
    intellect: Number = 0
    charisma: Number = 0


class NamedNote(Model):
    """A movement mode, a vision mode or a trait."""

    name: Name = ""
    description: Text = ""


class Event(Entry):
    """One event of the Lifepath."""

    description: Text = ""

    def uses_format_2(self) -> bool:
        return self.starter


class Race(Entry):
    vitality: Number = 0
    size: Size = Size.MEDIUM
    size_modifier: Number = 0
    skills: Items[SkillName] = ()
    description: Text = ""
    movement: Annotated[Items[NamedNote], Called("Movement modes")] = ()
    vision: Annotated[Items[NamedNote], Called("Vision modes")] = ()
    traits: Items[NamedNote] = ()


class Option(Entry):
    vitality: Annotated[Number, Called("Vitality that it adds")] = 0
    source: Annotated[Source, Called("Where it came from")] = Source.LIFEPATH
    from_list: Annotated[OptionList | None, Called("The list that it is on")] = None
    description: Annotated[Text, Called("What it does")] = ""


class Training(Model):
    """One Skill's record. `ability` is None for the usual one."""

    granted: Annotated[Number, Called("Ranks from elsewhere")] = 0
    failures: Number = 0
    expertise: Text = ""
    ability: Ability | None = None


class Improvement(Model):
    skill: Annotated[SkillName, Called("Skill improved")] = Skill.ATHLETICS
    role: Annotated[Role | None, Called("Credited to")] = None


class Armour(Entry):
    item_bonus: Number = 0
    damage_resistance: Number = 0
    check_penalty: Number = 0
    properties: Text = ""
    stowed: Annotated[InFormat2[bool], Called("Carried, not worn")] = False


class Action(Entry):
    """An attack or a spell, with the costs that the player has entered: the book gives none."""

    action_points: Annotated[InFormat2[Number], Called("Action Point cost")] = 0
    vitality_cost: Annotated[InFormat2[Number], Called("Vitality cost")] = 0
    # A Swift or Immediate action is paid for with Additional Action Points.
    swift: Annotated[InFormat2[bool], Called("Swift or Immediate")] = False

    @property
    def costs_in_words(self) -> str:
        """Such as "1 AP, 2 Vitality", or "" if no cost is entered."""
        unit = "Additional AP" if self.swift else "AP"
        points = f"{numeral(self.action_points)} {unit}" if self.action_points else ""
        vitality = f"{numeral(self.vitality_cost)} Vitality" if self.vitality_cost else ""
        return joined(", ", points, vitality)


class Attack(Action):
    damage: Name = ""
    threat_modifier: Number = 0
    range_increment: Name = ""
    crit_range: Name = ""
    crit_damage: Name = ""
    damage_type: Name = ""
    properties: Text = ""


class Gear(Entry):
    quantity: Number = 1
    description: Text = ""


class SpellSlots(Model):
    level: Annotated[Number, Merging.IDENTIFIES] = 1
    slots: Annotated[Number, Called("Number of slots")] = 0


class Spell(Action):
    level: Number = 1
    damage: InFormat2[Name] = ""
    description: Annotated[Text, Called("What it does")] = ""


def _untrained() -> dict[Skill, Training]:
    return dict.fromkeys(Skill, Training())


class ArrgsCharacter(Character):
    game: Name = "arrgs"
    roll: Annotated[Number | None, Called("The d20 for ability scores")] = None
    abilities: Abilities = Field(default_factory=Abilities)
    race: Race = Field(default_factory=Race)
    lifepath: Items[Event] = ()
    options: Items[Option] = ()
    # Always all nineteen, in the book's order.
    skills: dict[Skill, Training] = Field(default_factory=_untrained)
    expert_skills: Annotated[Items[SkillName], Called("The Expert's Skills")] = ()
    improvements: Items[Improvement] = ()
    starts_improved: Annotated[InFormat2[bool], Called("Start with one improvement")] = False
    allow_ability_bonus: Annotated[bool, Called("Levels raise ability scores")] = False
    ability_bonuses: Items[Ability] = ()
    armour: Items[Armour] = ()
    attacks: Items[Attack] = ()
    equipment: Items[Gear] = ()
    spell_slots: Annotated[Items[SpellSlots], Merging.UNIQUE] = ()
    spells: Items[Spell] = ()
    play: ArrgsPlay = Field(default_factory=ArrgsPlay, exclude_if=lambda play: play.untouched)

    @field_validator("skills", mode="before")
    @classmethod
    def _all_nineteen(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        read: dict[Skill, object] = {}
        for name, training in given.items():
            if (skill := _read_skill(name)) in read:
                raise ValueError(f"the Skill “{skill}” is there twice")
            read[skill] = training
        return {skill.value: training for skill, training in (_untrained() | read).items()}

    @field_serializer("skills")
    def _only_trained(self, skills: dict[Skill, Training]) -> dict[Skill, Training]:
        untrained = Training()
        return {skill: training for skill, training in skills.items() if training != untrained}

    def __hash__(self) -> int:
        # As for any frozen model, but a dict has no hash of its own.
        fields = vars(self) | {"skills": tuple(self.skills.values())}
        return hash(tuple(fields.values()))

    def skills_of(self, role: Role) -> tuple[Skill, ...]:
        """Return the Skills on a Role's list, each once."""
        if role is Role.EXPERT:
            return tuple(dict.fromkeys(self.expert_skills))
        if role is Role.RACE:
            return tuple(dict.fromkeys(self.race.skills))
        return ROLE_SKILLS[role]

    def roles_open_to(self, skill: Skill) -> tuple[Role, ...]:
        """Return the Roles that have a Skill, and the Expert if there is room on its list."""
        roles = tuple(role for role in Role if skill in self.skills_of(role))
        has_room = len(self.skills_of(Role.EXPERT)) < EXPERT_SKILLS
        return (*roles, Role.EXPERT) if has_room and Role.EXPERT not in roles else roles

    def skills_credited_to(self, role: Role) -> tuple[Skill, ...]:
        """Return the Skills whose improvements are credited to a Role, each once."""
        return tuple(dict.fromkeys(each.skill for each in self.improvements if each.role is role))

    def title_of(self, role: Role) -> str:
        """Return what a Role is called. A race's Role goes by the race's name."""
        if role is Role.RACE:
            return tidy(self.race.name) or role.label
        return role.label
