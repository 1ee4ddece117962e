"""How an Arium character stands at the table."""

from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import Choice, InFormat2, Items, Merging, Model, Name, Number
from herofolio_rules.documents.play_state import Play
from herofolio_rules.games.arium.book import Effect


class Edge(Choice):
    """Advantage or Disadvantage that comes from the situation, and not from a Quality."""

    NONE = "none"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    @property
    def as_buff(self) -> str:
        """What it is called when it lasts: "Buff · Advantage"."""
        return f"{'Debuff' if self is Edge.DISADVANTAGE else 'Buff'} · {self.label}"

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The Effect that does the same to a Test, if there is one."""
        if self is Edge.ADVANTAGE:
            return (Effect.ADVANTAGE,)
        if self is Edge.DISADVANTAGE:
            return (Effect.DISADVANTAGE,)
        return ()


class Purpose(Choice):
    """What a Test is for, which decides what it needs and what follows from it."""

    TEST = "test"
    OPPOSED = "opposed"
    SURPRISE = "surprise"
    GROUP = "group"
    EXTENDED = "extended"
    INITIATIVE = "initiative"
    # Defending an ally from an attack that is rolled elsewhere.
    COVER = "cover"
    # These are actions, with a target. Only a `FailedTest` of format 1 has one as its purpose.
    ATTACK = "attack"
    DEFEND = "defend"
    HEAL = "heal"
    HEAL_ALLY = "heal_ally"
    STABILIZE = "stabilize"
    DEATH = "death"


class Defending(Choice):
    """Whom a character has declared defense for."""

    SELF = "self"
    ANOTHER = "another"


class Attempt(Model):
    """All that the table decides before a Test."""

    purpose: Purpose = Purpose.TEST
    attribute: Name = "mind"
    # The names of the Qualities that apply, and all their Effects.
    qualities: Items[Name] = ()
    effects: Items[Effect] = ()
    # For an opposed Test, the fewest Hits that can win.
    target: Number = 2
    edge: Edge = Edge.NONE
    # The buffs and debuffs that are ticked for this Test.
    buffs: InFormat2[Items[Edge]] = ()
    assistants: Number = 0
    other_dice: Number = 0
    token_dice: Number = 0
    # Two tokens: a success, or one Hit where Hits are compared.
    bought: bool = False
    # The other side: the Hits that they have, and dice to roll for them.
    their_hits: Number = 0
    their_dice: Number = 0
    against_player: bool = False
    # In a group Test, how many must pass, and how many others have.
    objective: Number = 1
    passed: Number = 0
    # Format 1 kept here how a fallen ally stood.
    below_zero: Number = 0
    rounds_down: Number = 0


class ExtendedStep(Model):
    """How one Test within an extended Test went."""

    success: bool = False
    control: bool = False
    complication: bool = False


class ExtendedTest(Model):
    """An extended Test under way: a first Test, `ongoing` more, and one that decides."""

    opposed: bool = False
    ongoing: Annotated[Number, Called("Ongoing Tests")] = 1
    steps: Annotated[Items[ExtendedStep], Called("Tests so far")] = ()
    # In an opposed one, how the other side's Tests went.
    their_steps: Annotated[InFormat2[Items[ExtendedStep]], Called("The other side's Tests")] = ()


class HeroState(Model):
    """All that a Test can change."""

    # Current Health is Health less this, and may be below 0.
    damage: Annotated[Number, Called("Health lost")] = 0
    # The part of the damage that is beyond healing until the fight ends.
    unhealable: Annotated[Number, Called("Damage that can't be healed yet")] = 0
    # Brought back to Health 1, and held there until real medical care.
    stabilized: bool = False
    # Rounds since falling, while not stabilized, and the last of them with a Test against death.
    rounds_down: Annotated[Number, Called("Rounds since falling")] = 0
    rounds_survived: Annotated[Number, Called("Rounds survived against death")] = 0
    dead: bool = False
    # The round of the fight, or 0 outside one.
    round: Annotated[Number, Called("Round of the fight")] = 0
    # The Hits of the initiative Test, if one was made.
    initiative: Number | None = None
    # Discovery Tokens in hand are the starting number less this, which is negative after a gain.
    tokens_spent: Annotated[Number, Called("Discovery Tokens spent")] = 0
    # Earned by failing, this game night.
    tokens_earned: Annotated[Number, Called("Discovery Tokens earned tonight")] = 0
    # It counts only in the Tests for which it is ticked.
    buff: Annotated[Edge, Called("Buff or debuff")] = Edge.NONE
    extended: Annotated[ExtendedTest | None, Called("Extended Test")] = None


class FailedTest(Model):
    """The latest Test, if it failed. While nothing else has changed, a token can add a die."""

    attempt: Attempt = Field(default_factory=Attempt)
    # The dice as they first fell, the same after their rerolls, and those added for tokens.
    first: Items[Number] = ()
    kept: Items[Number] = ()
    late: Items[Number] = ()
    before: HeroState = Field(default_factory=HeroState)
    after: HeroState = Field(default_factory=HeroState)


class AriumPlay(HeroState, Play):
    """All that is stored under `play`."""

    death_rule: Annotated[bool, Called("The table uses the death rule")] = False
    # Until the character's next turn.
    defending: Annotated[InFormat2[Defending | None], Called("Declared defense for")] = None
    # How many of the three boxes are ticked.
    inventory: Annotated[Number, Called("Inventory boxes ticked")] = 0
    night: Annotated[Number, Called("Game night")] = 0
    night_over: Annotated[bool, Called("The game night is over")] = False
    stars: Items[Name] = ()
    wishes: Items[Name] = ()
    # The optional token for several Stars: whether the table gives it, and whether one was given.
    star_rule: Annotated[bool, Called("Stars earn a token")] = False
    stars_for_one_moment: Annotated[InFormat2[bool], Called("Several Stars for one moment")] = False
    star_token: Annotated[bool, Called("Token given for Stars")] = False
    failure: Annotated[FailedTest | None, Merging.LATEST_ROLL] = None

    @property
    def hero_state(self) -> HeroState:
        """The part of this that a Test can change."""
        return HeroState(**{key: getattr(self, key) for key in HeroState.model_fields})
