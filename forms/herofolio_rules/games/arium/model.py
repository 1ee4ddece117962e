"""An Arium character's choices."""

from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Choice, Entry, Items, Model, Name, Number, Text, Whole
from herofolio_rules.games.arium.book import MODES, Effect, Mode, ModeTable
from herofolio_rules.games.arium.play_state import AriumPlay

OneOrTwo = Annotated[Whole, Field(ge=1, le=2)]


class Concept(Model):
    who: Text = ""
    personality: Text = ""
    looks: Text = ""


class Attributes(Model):
    mind: Number = 1
    body: Number = 1
    spirit: Number = 1
    heart: Number = 1


class Options(Model):
    extra_goodies: bool = False
    heroic_goodies: OneOrTwo = 1
    heroic_features: OneOrTwo = 1


class Create(Model):
    """What the player brings from Arium: Create. `goodies` is the tokens paid for each."""

    tokens_left: Number = 0
    goodies: Items[Number] = ()


class BaneTrade(Choice):
    BOON = "boon"
    GOODY = "goody"


class Purchases(Model):
    boons: Number = 0
    features: Number = 0
    goodies: Number = 0
    bane_trade: BaneTrade | None = None
    flaw_trade: bool = False


class Quality(Entry):
    effects: Items[Effect] = ()

    @property
    def cost(self) -> int:
        return sum(effect.cost for effect in self.effects)


class Feature(Quality):
    bought: bool = False


class Goody(Entry):
    features: Items[Feature] = ()
    flaws: Items[Quality] = ()
    reward: bool = False
    lost: bool = False


class AdvancementKind(Choice):
    MIND = "mind"
    BODY = "body"
    SPIRIT = "spirit"
    HEART = "heart"
    FEATURE = "feature"
    GOODY = "goody"
    HALF_BOON = "half_boon"


class Advancement(Model):
    kind: AdvancementKind = AdvancementKind.MIND


class AriumCharacter(Character):
    game: Name = "arium"
    mode: Mode = Mode.NORMAL
    concept: Concept = Field(default_factory=Concept)
    attributes: Attributes = Field(default_factory=Attributes)
    options: Options = Field(default_factory=Options)
    create: Create | None = None
    purchases: Purchases = Field(default_factory=Purchases)
    boons: Items[Quality] = ()
    banes: Items[Quality] = ()
    goodies: Items[Goody] = ()
    advancements: Items[Advancement] = ()
    play: AriumPlay = Field(default_factory=AriumPlay, exclude_if=lambda play: play.untouched)

    @property
    def table(self) -> ModeTable:
        return MODES[self.mode]

    @property
    def starting_goodies(self) -> int:
        return self.options.heroic_goodies if self.mode is Mode.HEROIC else 1

    @property
    def features_per_goody(self) -> int:
        return self.options.heroic_features if self.mode is Mode.HEROIC else 1

    def advanced(self, kind: str) -> int:
        return sum(advancement.kind == kind for advancement in self.advancements)
