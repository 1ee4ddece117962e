"""One fighter's Test within an action: what can be chosen for it, its dice, and its tokens."""

from dataclasses import replace
from fractions import Fraction

from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import stock_qualities, tokens
from herofolio_rules.games.arium.play.attempts import pool_test
from herofolio_rules.games.arium.play.dice import RolledTest, Test
from herofolio_rules.games.arium.play.odds import odds
from herofolio_rules.games.arium.play.usable_qualities import (
    UsableQuality,
    usable_qualities,
    with_qualities,
)
from herofolio_rules.games.arium.play_state import Attempt, Edge
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Pick, Tick
from herofolio_rules.play.dice import MOST_DICE, Dice, DiceOf
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, joined, listed, quoted

# The kinds of help that can be declared.
ASSISTING, DEFENDING = "Assisting", "Defending"
BUFF_HINT = "Tick it if its cause affects this Test. It is no Quality, and earns no token."
# Where several assist, each needs this much in the attribute.
_LEAST_TO_JOIN = 2
_EDGES = tuple(Alternative(edge, "Neither" if edge is Edge.NONE else edge.label) for edge in Edge)


def attribute_number(key: str) -> Amount:
    """An attribute, which is typed for somebody who has no sheet."""
    return Amount(key, key.title(), 3, most=MOST_DICE, hint="The number of dice.")


def has_attribute(fighter: Fighter, key: str) -> bool:
    """Whether it can be Tested. An attribute may not apply to Fodder at all."""
    return not isinstance(fighter.character, Fodder) or fighter.character.has(key)


def hero_of(fighter: Fighter) -> AriumCharacter | None:
    """Its character, unless it is Fodder or only typed numbers."""
    return fighter.character if isinstance(fighter.character, AriumCharacter) else None


def tokens_of(fighter: Fighter) -> int:
    """The Discovery Tokens in hand, which only a full character has."""
    hero = fighter.character
    if not (isinstance(hero, AriumCharacter) and fighter.evaluation):
        return 0
    return max(0, fighter.evaluation["starting_tokens"] - hero.play.tokens_spent)


@record
class Tester:
    """A fighter who is about to Test an attribute."""

    setup: Setup
    fighter: Fighter
    attribute: str
    # What the rules give, such as Advantage for a quick rescue.
    edge: Edge = Edge.NONE
    # For the second Test in an action, what goes before its choices: "Defense".
    side: str = ""
    # Where Hits are compared, tokens buy one Hit, and not a success.
    compares: bool = False
    # Whether the help that others have declared counts.
    can_be_assisted: bool = True
    # Whether it may be a Test against being driven off.
    may_be_morale: bool = False

    def choices(self) -> list[ActionChoice]:
        """All that can be chosen. What the fighter can't pay for is left out."""
        ticks = [*self._quality_ticks(), *self._buff_ticks()]
        choices: list[ActionChoice] = [*ticks, self._gm_edge, self._assistants, self._other_dice]
        if tokens_of(self.fighter) > 0:
            choices.append(self._token_dice)
        if tokens_of(self.fighter) >= tokens.PRICE:
            choices.append(self._bought)
        if self.fighter.sheet is None:
            choices.append(self._known_hits)
        return choices

    @property
    def attempt(self) -> Attempt:
        setup, held = self.setup, tokens_of(self.fighter)
        attempt = revised(
            Attempt(),
            attribute=self.attribute,
            edge=setup.picked(self._gm_edge),
            buffs=[buff for tick, buff in self._buff_ticks().items() if setup.ticked(tick)],
            assistants=setup.amount(self._assistants) + self._declared_assistants,
            other_dice=setup.amount(self._other_dice),
            token_dice=setup.amount(self._token_dice),
            bought=held >= tokens.PRICE and setup.ticked(self._bought),
        )
        qualities = stock_qualities.always(self.fighter)
        for tick, ticked in self._quality_ticks().items():
            if setup.ticked(tick):
                qualities += ticked
        return with_qualities(attempt, *qualities)

    @property
    def test(self) -> Test:
        pool = self.fighter.number(attribute_number(self.attribute))
        return pool_test(pool, self.attempt, 0, self.edge)

    @property
    def is_automatic(self) -> bool:
        """Whether tokens have bought a success, so that nothing is rolled."""
        return self.attempt.bought and not self.compares

    @property
    def dice_in_words(self) -> str:
        if self.is_automatic or self._given_hits:
            return "No roll"
        return f"{self.attribute.title()}: {counted(self.test.dice, 'die', 'dice')}"

    def hit_chances(self) -> dict[int, Fraction]:
        """The chance of each number of Hits."""
        if self._given_hits:
            return {self._given_hits: Fraction(1)}
        return dict(enumerate(odds(self.test).hits, start=self._bought_hits))

    def chance(self, needed: int) -> Fraction:
        """The chance of `needed` Hits or more."""
        if self.is_automatic:
            return Fraction(1)
        return sum(
            (each for hits, each in self.hit_chances().items() if hits >= needed), Fraction()
        )

    def roll(self, dice: Dice) -> "Throw":
        """Roll the Test, unless its Hits are bought or known."""
        test, hero = self.test, self.fighter.character
        if isinstance(hero, AriumCharacter):
            # Only to refuse before any die is rolled. The tokens are taken afterwards.
            tokens.spend(hero, tokens.price_of(self.attempt))
        if self.is_automatic or self._given_hits:
            return Throw(self, None, self._given_hits)
        rolled = test.roll(DiceOf(self.fighter.name, dice), f"for {self.attribute.title()}")
        return Throw(self, rolled, self._bought_hits)

    @property
    def _bought_hits(self) -> int:
        return 1 if self.attempt.bought and self.compares else 0

    @property
    def _given_hits(self) -> int:
        return self.setup.amount(self._known_hits) if self.fighter.sheet is None else 0

    @property
    def _declared_assistants(self) -> int:
        """One alone always helps. Of several, only those who are good enough join in."""
        helpers = self.fighter.helpers(ASSISTING) if self.can_be_assisted else []
        pools = [helper.number(attribute_number(self.attribute)) for helper in helpers]
        return max(min(1, len(pools)), sum(pool >= _LEAST_TO_JOIN for pool in pools))

    def _quality_ticks(self) -> dict[Tick, list[UsableQuality]]:
        who, qualities = self.fighter.character, stock_qualities.when_ticked(self.fighter)
        if isinstance(who, AriumCharacter | Fodder):
            qualities += usable_qualities(who)
        ticks = {}
        for quality in qualities:
            ticks[self._tick(quality.path, quality.name, quality.explanation)] = [quality]
        if self.may_be_morale and (morale := stock_qualities.when_driven_off(self.fighter)):
            hint = "\n".join(quality.description for quality in morale)
            ticks[self._tick("morale", "Against being driven off", hint)] = morale
        return ticks

    def _buff_ticks(self) -> dict[Tick, Edge]:
        """A character's own buff or debuff, and those that are conditions in an encounter."""
        hero = self.fighter.character
        own = hero.play.buff if isinstance(hero, AriumCharacter) else Edge.NONE
        return {
            self._tick(edge, edge.as_buff, BUFF_HINT): edge
            for edge in (Edge.ADVANTAGE, Edge.DISADVANTAGE)
            if edge is own or self.fighter.has(edge.label)
        }

    def _named(self, key: str, label: str) -> tuple[str, str]:
        """The key and the label of one of this side's choices."""
        return joined(":", self.side, key), joined(": ", self.side, label)

    def _tick(self, key: str, label: str, hint: str) -> Tick:
        return Tick(joined(":", self.side, key), label, hint, group=self.side)

    @property
    def _gm_edge(self) -> Pick:
        return Pick(*self._named("edge", "The GM gives"), _EDGES, minor=True)

    @property
    def _assistants(self) -> Amount:
        hint = "Each adds a die. Those who have used Assist in an encounter are counted already."
        return Amount(*self._named("assistants", "Assistants"), hint=hint, minor=True)

    @property
    def _other_dice(self) -> Amount:
        return Amount(*self._named("other_dice", "Other dice"), least=None, minor=True)

    @property
    def _token_dice(self) -> Amount:
        held = tokens_of(self.fighter)
        return Amount(*self._named("token_dice", "Dice for tokens"), most=held, minor=True)

    @property
    def _bought(self) -> Tick:
        what = "a Hit" if self.compares else "success"
        return replace(self._tick("bought", f"Buy {what}: {tokens.PRICE} tokens", ""), minor=True)

    @property
    def _known_hits(self) -> Amount:
        hint = "If they have rolled already, their Hits. With 0, their dice are rolled."
        return Amount(*self._named("hits", "Hits, if known"), hint=hint, minor=bool(self.side))


@record
class Throw:
    """A fighter's Test, with its dice on the table."""

    tester: Tester
    # None if nothing was rolled.
    rolled: RolledTest | None
    # Hits that no die shows: one that is bought, or all that were typed.
    other_hits: int = 0

    def hits(self, needed: int = 0) -> int:
        """A success that is bought has just the Hits that are `needed`."""
        if self.tester.is_automatic:
            return max(0, needed)
        return self.other_hits + (self.rolled.hits if self.rolled else 0)

    @property
    def control(self) -> bool:
        return self.rolled is not None and self.rolled.control

    @property
    def complication(self) -> bool:
        return self.rolled is not None and self.rolled.complication

    @property
    def price(self) -> int:
        """All the tokens that have gone into it."""
        return tokens.price_of(self.tester.attempt) + (len(self.rolled.late) if self.rolled else 0)

    def can_reach(self, needed: int) -> bool:
        """Whether it has too few Hits, and the tokens left could buy dice for the rest."""
        left = tokens_of(self.tester.fighter) - self.price
        return self.rolled is not None and 0 < needed - self.hits() <= left

    def with_die(self, dice: Dice) -> "Throw":
        """Add a die, for a token."""
        if self.rolled is None:
            return self
        return replace(self, rolled=self.rolled.with_die(dice.one(6, "for the token")))

    def pay_and_earn(self, fighter: Fighter, *, failed: bool) -> tuple[Fighter, str]:
        """Take from `fighter` the tokens and the help that were used, and give what failing earns.

        Also returns words for the log.
        """
        attempt, hero = self.tester.attempt, fighter.character
        sentences = self.rolled.exclamations if self.rolled else []
        if attempt.assistants:
            sentences.append(f"{counted(attempt.assistants, 'assistant')}.")
        if attempt.qualities:
            sentences.append(f"With {listed([quoted(name) for name in attempt.qualities])}.")
        if isinstance(hero, AriumCharacter):
            if self.price:
                sentences.append(f"{counted(self.price, 'token')} spent.")
            hero = tokens.spend(hero, self.price)
            if failed and attempt.qualities:
                hero, earned = tokens.earn(hero)
                sentences.append(earned)
            fighter = fighter.become(hero)
        if self.tester.can_be_assisted:
            fighter = fighter.without_help(ASSISTING)
        return fighter, " ".join(sentences)

    def line(self, words: str, needed: int = 0, mark: Mark = Mark.PLAIN) -> LogEntry:
        """Its line in the log: "Ann's Offense: 3 Hits"."""
        title = f"{self.tester.fighter.name}'s {self.tester.attribute.title()}"
        shown = self.rolled.shown if self.rolled else ()
        verdict = counted(self.hits(needed), "Hit")
        return log_entry(words, shown, title=title, verdict=verdict, mark=mark)


def add_die_label(throw: Throw) -> str:
    """What the follow-up that adds a die is called."""
    return f"{throw.tester.fighter.name} adds a die: 1 token"


def mark_of(success: bool) -> Mark:
    return Mark.GOOD if success else Mark.BAD
