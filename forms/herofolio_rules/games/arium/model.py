"""An Arium character's choices."""

from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import (
    Choice,
    Entry,
    InFormat2,
    Items,
    Model,
    Name,
    Number,
    Text,
    Whole,
)
from herofolio_rules.games.arium.book import MODES, Effect, Mode, ModeTable, QualityKind
from herofolio_rules.games.arium.play_state import AriumPlay

OneOrTwo = Annotated[Whole, Field(ge=1, le=2)]


class Concept(Model):
    who: Annotated[Text, Called("Who you are")] = ""
    personality: Text = ""
    looks: Text = ""


class Attributes(Model):
    mind: Number = 1
    body: Number = 1
    spirit: Number = 1
    heart: Number = 1


class Options(Model):
    """The GM's choices. The last two count only in heroic mode."""

    extra_goodies: Annotated[bool, Called("Goodies can be bought")] = False
    heroic_goodies: Annotated[OneOrTwo, Called("Starting Goodies")] = 1
    heroic_features: Annotated[OneOrTwo, Called("Features on each Goody")] = 1


class Create(Model):
    """What the player brings from Arium: Create. `goodies` is the tokens paid for each."""

    tokens_left: Annotated[Number, Called("Creation Tokens left")] = 0
    goodies: Annotated[Items[Number], Called("Tokens paid for each Goody")] = ()


class BaneTrade(Choice):
    """What an extra Bane earns."""

    BOON = "boon"
    GOODY = "goody"


class Purchases(Model):
    """What was bought with CP, or earned by taking an extra Bane or Flaw."""

    boons: Annotated[Number, Called("Extra Boons")] = 0
    features: Annotated[Number, Called("Extra Features")] = 0
    goodies: Annotated[Number, Called("Extra Goodies")] = 0
    bane_trade: Annotated[BaneTrade | None, Called("An extra Bane earns")] = None
    flaw_trade: Annotated[bool, Called("An extra Flaw was taken")] = False


class Quality(Entry):
    """A Boon, a Bane or a Flaw, and most of a Feature."""

    effects: Items[Effect] = ()
    description: Annotated[InFormat2[Text], Called("When it applies")] = ""

    @property
    def cost(self) -> int:
        return sum(effect.cost for effect in self.effects)

    @property
    def is_empty(self) -> bool:
        """Whether the player has entered nothing in it."""
        return not (self.name.strip() or self.effects or self.description.strip())

    @property
    def is_complete(self) -> bool:
        """Whether it has both a name and an Effect."""
        return bool(self.name.strip() and self.effects)


class Feature(Quality):
    # On a Goody that is a reward, this Feature was paid for all the same.
    bought: Annotated[bool, Called("Paid for")] = False


class Goody(Entry):
    """Something outside the character that helps. A `reward` was won in the story."""

    features: Items[Feature] = ()
    flaws: Items[Quality] = ()
    reward: Annotated[bool, Called("Won in the story")] = False
    lost: bool = False
    description: Annotated[InFormat2[Text], Called("What it is")] = ""

    @property
    def is_empty(self) -> bool:
        """Whether nothing is entered in it, or in any of its Qualities."""
        if self.name.strip() or self.description.strip():
            return False
        return all(row.is_empty for row in self.features + self.flaws)

    def qualities(self, kind: QualityKind) -> tuple[Quality, ...]:
        """Its Features, or its Flaws."""
        return self.features if kind is QualityKind.FEATURE else self.flaws

    def is_budgeted(self, quality: Quality) -> bool:
        """Whether one of its Qualities counts in a budget. On a reward, only a bought one does."""
        return not self.reward or (isinstance(quality, Feature) and quality.bought)


class AdvancementKind(Choice):
    MIND = "mind"
    BODY = "body"
    SPIRIT = "spirit"
    HEART = "heart"
    FEATURE = "feature"
    GOODY = "goody"
    HALF_BOON = "half_boon"


class Advancement(Model):
    """What was gained after one story arc."""

    kind: Annotated[AdvancementKind, Called("What was gained")] = AdvancementKind.MIND


class AriumCharacter(Character):
    game: Name = "arium"
    mode: Mode = Mode.NORMAL
    concept: Concept = Field(default_factory=Concept)
    attributes: Attributes = Field(default_factory=Attributes)
    options: Annotated[Options, Called("The GM's choices")] = Field(default_factory=Options)
    create: Annotated[Create | None, Called("Arium: Create")] = None
    purchases: Purchases = Field(default_factory=Purchases)
    boons: Items[Quality] = ()
    banes: Items[Quality] = ()
    goodies: Items[Goody] = ()
    advancements: Items[Advancement] = ()
    play: AriumPlay = Field(default_factory=AriumPlay, exclude_if=lambda play: play.untouched)

    @property
    def table(self) -> ModeTable:
        """The book's numbers for the character's mode."""
        return MODES[self.mode]

    @property
    def starting_goodies(self) -> int:
        return self.options.heroic_goodies if self.mode is Mode.HEROIC else 1

    @property
    def features_per_goody(self) -> int:
        return self.options.heroic_features if self.mode is Mode.HEROIC else 1

    def qualities(self, kind: QualityKind) -> tuple[Quality, ...]:
        """The character's Boons, or its Banes."""
        return self.boons if kind is QualityKind.BOON else self.banes

    def budgeted(self, kind: QualityKind) -> list[Quality]:
        """All the Qualities that the budget of this kind counts, the Goodies' too."""
        if not kind.is_a_goodys:
            return list(self.qualities(kind))
        return [
            quality
            for goody in self.goodies
            for quality in goody.qualities(kind)
            if goody.is_budgeted(quality)
        ]

    def times_advanced(self, kind: AdvancementKind) -> int:
        """How many story arcs have ended with this gain."""
        return sum(advancement.kind == kind for advancement in self.advancements)
