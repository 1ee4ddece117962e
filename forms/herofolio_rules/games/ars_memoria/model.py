"""An Ars Memoria character's choices."""

from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import (
    Entry,
    InFormat2,
    Items,
    Model,
    Name,
    NameIn,
    Number,
    Text,
)
from herofolio_rules.games.ars_memoria.book import (
    Attribute,
    Degree,
    PathKind,
    Resource,
    Stat,
    TalentKind,
    UseTime,
)
from herofolio_rules.games.ars_memoria.play_state import ArsMemoriaPlay

Pair = tuple[Number, Number]
PathName = Annotated[Name | None, NameIn(("paths",))]


class Stats(Model):
    """A number for each stat."""

    intelligence: Number = 0
    dexterity: Number = 0
    wisdom: Number = 0
    strength: Number = 0
    charisma: Number = 0
    constitution: Number = 0

    def of(self, stat: Stat) -> int:
        return int(getattr(self, stat))


class Constellation(Entry):
    """A pair of values for each attribute, to share between the attribute's two stats."""

    mind: Pair = (0, 0)
    body: Pair = (0, 0)
    soul: Pair = (0, 0)
    description: Annotated[Text, Called("What it foretells")] = ""

    def pair(self, attribute: Attribute) -> tuple[int, int]:
        first, second = getattr(self, attribute)
        return first, second


class TalentPoints(Model):
    body: Number = 0
    mind: Number = 0
    soul: Number = 0

    def of(self, kind: Attribute) -> int:
        return int(getattr(self, kind))


class ResourceAmount(Model):
    """An amount of one resource."""

    amount: Number = 0
    resource: Resource = Resource.FOCUS


class Power(Entry):
    """A trait or a technique.

    Only a technique has a `use` and `spends`, and only a trait changes the dice or Health.
    Both keep them all, so that changing `kind` loses nothing.
    """

    kind: TalentKind = TalentKind.TRAIT
    description: Annotated[Text, Called("What it does")] = ""
    use: Annotated[UseTime, Called("Used as")] = UseTime.ACTION
    spends: Annotated[ResourceAmount, Called("Costs")] = Field(default_factory=ResourceAmount)
    bonds: ResourceAmount = Field(default_factory=ResourceAmount)
    d20: Annotated[Number, Called("Adds to the d20")] = 0
    d6: Annotated[Number, Called("Adds to the d6")] = 0
    raises_health: Annotated[InFormat2[bool], Called("Raises Health")] = False

    @property
    def adds_health(self) -> bool:
        """Whether it counts as a rank that raises Health, which only a trait can."""
        return self.raises_health and self.kind is TalentKind.TRAIT


class Grant(Power):
    """A trait or technique that comes free with a rank of its path."""

    rank: Number = 1


class Talent(Power):
    """A trait or technique that is bought with talent points."""

    pays: Annotated[Attribute, Called("Paid in")] = Attribute.BODY
    cost: Annotated[Number, Called("Price")] = 1
    path: Annotated[PathName, Called("Belongs to")] = None
    # The rank of its path that it lies within, or 0 if that isn't noted.
    rank: Annotated[InFormat2[Number], Called("Rank of its path")] = 0


class Path(Entry):
    """A calling, a craft or a nature. `parent` names the path that it sits under."""

    kind: PathKind = PathKind.GENERAL
    parent: Annotated[PathName, Called("Sits under")] = None
    rank: Number = 1
    pays: Annotated[Attribute, Called("Paid in")] = Attribute.BODY
    starting: Annotated[bool, Called("Starting path")] = False
    description: Text = ""
    # The grants of every rank, reached or not, so that a path doesn't depend on its pack.
    grants: Items[Grant] = ()
    choices: Annotated[Text, Called("Choices made")] = ""


class Skill(Entry):
    """One of the twelve skills. `cost` is all that its training has cost."""

    stat: Stat | None = None
    degree: Degree = Degree.NOVICE
    pays: Annotated[Attribute, Called("Paid in")] = Attribute.BODY
    cost: Annotated[Number, Called("Training cost")] = 0


class Bond(Model):
    """A bond that is being held. `name` is the trait or technique that holds it."""

    name: Annotated[Name, NameIn(("talents",))] = ""
    amount: Annotated[Number, Called("Amount bonded")] = 1
    resource: Resource = Resource.FOCUS


class Weapon(Entry):
    """`path` is the one that an attack with it is checked with, if the player has chosen one."""

    damage: Annotated[Number, Called("Base damage")] = 1
    path: Annotated[PathName, Called("Attacks with")] = None
    description: Text = ""

    def uses_format_2(self) -> bool:
        return True


class Gear(Entry):
    quantity: Number = 1
    description: Text = ""

    def uses_format_2(self) -> bool:
        return True


class ArsMemoriaCharacter(Character):
    game: Name = "ars-memoria"
    constellation: Constellation | None = None
    stats: Stats = Field(default_factory=Stats)
    stat_ranks: Annotated[Stats, Called("Stat ranks bought")] = Field(default_factory=Stats)
    health_ranks: Annotated[Number, Called("Other ranks that raise Health")] = 0
    evasion: Number = 0
    armor: Number = 0
    subtlety: Number = 0
    talent_points: TalentPoints = Field(default_factory=TalentPoints)
    skills: Items[Skill] = ()
    paths: Items[Path] = ()
    talents: Items[Talent] = ()
    bonds: Items[Bond] = ()
    weapons: InFormat2[Items[Weapon]] = ()
    gear: InFormat2[Items[Gear]] = ()
    play: ArsMemoriaPlay = Field(
        default_factory=ArsMemoriaPlay, exclude_if=lambda play: play.untouched
    )
