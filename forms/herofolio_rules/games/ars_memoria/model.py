"""An Ars Memoria character's choices."""

from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Entry, Items, Model, Name, NameIn, Number, Text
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
    intelligence: Number = 0
    dexterity: Number = 0
    wisdom: Number = 0
    strength: Number = 0
    charisma: Number = 0
    constitution: Number = 0

    def of(self, stat: Stat) -> int:
        return int(getattr(self, stat))


class Constellation(Entry):
    mind: Pair = (0, 0)
    body: Pair = (0, 0)
    soul: Pair = (0, 0)
    description: Text = ""

    def pair(self, attribute: Attribute) -> tuple[int, int]:
        first, second = getattr(self, attribute)
        return first, second


class TalentPoints(Model):
    body: Number = 0
    mind: Number = 0
    soul: Number = 0


class Draw(Model):
    """An amount of one resource."""

    amount: Number = 0
    resource: Resource = Resource.FOCUS


class Power(Entry):
    """A trait or a technique. `use` and `spends` mean nothing on a trait, nor the dice on a
    technique, but they are kept so that changing `kind` loses nothing."""

    kind: TalentKind = TalentKind.TRAIT
    description: Text = ""
    use: UseTime = UseTime.ACTION
    spends: Draw = Field(default_factory=Draw)
    bonds: Draw = Field(default_factory=Draw)
    d20: Number = 0
    d6: Number = 0


class Grant(Power):
    """Comes free with a rank of its path."""

    rank: Number = 1


class Talent(Power):
    pays: Attribute = Attribute.BODY
    cost: Number = 1
    path: PathName = None


class Path(Entry):
    kind: PathKind = PathKind.GENERAL
    parent: PathName = None
    rank: Number = 1
    pays: Attribute = Attribute.BODY
    starting: bool = False
    description: Text = ""
    # Every rank's, reached or not, so that a path from a pack needs the pack no more.
    grants: Items[Grant] = ()
    choices: Text = ""


class Skill(Entry):
    stat: Stat | None = None
    degree: Degree = Degree.NOVICE
    pays: Attribute = Attribute.BODY
    cost: Number = 0


class Bond(Model):
    """A bond that is being held. `name` is the trait or technique that holds it."""

    name: Annotated[Name, NameIn(("talents",))] = ""
    amount: Number = 1
    resource: Resource = Resource.FOCUS


class ArsMemoriaCharacter(Character):
    game: Name = "ars-memoria"
    constellation: Constellation | None = None
    stats: Stats = Field(default_factory=Stats)
    stat_ranks: Stats = Field(default_factory=Stats)
    health_ranks: Number = 0
    evasion: Number = 0
    armor: Number = 0
    subtlety: Number = 0
    talent_points: TalentPoints = Field(default_factory=TalentPoints)
    skills: Items[Skill] = ()
    paths: Items[Path] = ()
    talents: Items[Talent] = ()
    bonds: Items[Bond] = ()
    play: ArsMemoriaPlay = Field(
        default_factory=ArsMemoriaPlay, exclude_if=lambda play: play.untouched
    )
