"""An Arkanthia character's choices."""

from typing import Annotated

from pydantic import Field, model_validator

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import (
    Choice,
    Entry,
    InFormat2,
    Items,
    Model,
    Name,
    NameIn,
    Number,
    Text,
)
from herofolio_rules.games.arkanthia.book import Talent, book_talent
from herofolio_rules.games.arkanthia.play_state import ArkanthiaPlay


class Attributes(Model):
    strength: Number = 5
    dexterity: Number = 5
    constitution: Number = 5
    intelligence: Number = 5
    charisma: Number = 5


class Ability(Entry):
    """`value` includes a free 1, and leaves out what the story granted."""

    talent: Talent = Talent.ACTION
    value: Annotated[Number, Called("Points")] = 0

    @model_validator(mode="before")
    @classmethod
    def _talent_from_the_book(cls, data: object) -> object:
        if isinstance(data, dict) and "talent" not in data:
            name = data.get("name")
            if isinstance(name, str) and (talent := book_talent(name)):
                return {**data, "talent": talent}
        return data


class RoundingChoice(Choice):
    """How the table rounds fractions, which the book doesn't say."""

    DOWN = "down"
    NEAREST = "nearest"
    UP = "up"


class InitiativeFrom(Choice):
    """Which attribute quickens Initiative: the book's formula and its prose disagree."""

    CONSTITUTION = "constitution"
    DEXTERITY = "dexterity"


class Options(Model):
    rounding: RoundingChoice = RoundingChoice.DOWN
    initiative_from: Annotated[InitiativeFrom, Called("What quickens Initiative")] = (
        InitiativeFrom.CONSTITUTION
    )


class GrantKind(Choice):
    """What the story grants: AP to spend, points in one ability, or points in an attribute."""

    ABILITY_POINTS = "ability_points"
    ABILITY = "ability"
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    CONSTITUTION = "constitution"
    INTELLIGENCE = "intelligence"
    CHARISMA = "charisma"


class Grant(Model):
    """Points from the story. `ability` is read only when `kind` is `ability`."""

    kind: Annotated[GrantKind, Called("What is granted")] = GrantKind.ABILITY_POINTS
    ability: Annotated[Name, NameIn(("abilities",))] = ""
    points: Number = 1
    reason: Name = ""


class TraitKind(Choice):
    BOON = "boon"
    WEAKNESS = "weakness"
    FEAR = "fear"


class Trait(Entry):
    kind: TraitKind = TraitKind.BOON
    description: Annotated[Text, Called("What it does")] = ""


class Equipment(Entry):
    quantity: Number = 1
    damage: Name = ""
    description: Text = ""
    ability: Annotated[InFormat2[Name], NameIn(("abilities",)), Called("Attacks with")] = ""


class Spell(Entry):
    """`damage` and `healing` are dice, such as 2d6, for a spell that has either."""

    mana: Annotated[Number, Called("Mana cost")] = 0
    damage: Name = ""
    healing: Name = ""
    description: Annotated[Text, Called("What it does")] = ""

    def uses_format_2(self) -> bool:
        return True


class ArkanthiaCharacter(Character):
    game: Name = "arkanthia"
    play: ArkanthiaPlay = Field(
        default_factory=ArkanthiaPlay, exclude_if=lambda play: play.untouched
    )
    level: Number = 1
    attributes: Attributes = Field(default_factory=Attributes)
    abilities: Items[Ability] = ()
    options: Annotated[Options, Called("The table's choices")] = Field(default_factory=Options)
    grants: Annotated[Items[Grant], Called("Granted by the story")] = ()
    traits: Items[Trait] = ()
    equipment: Items[Equipment] = ()
    spells: InFormat2[Items[Spell]] = ()

    def granted(self, attribute: str) -> int:
        """Return the points that the story has added to an attribute."""
        return sum(grant.points for grant in self.grants if grant.kind == attribute)
