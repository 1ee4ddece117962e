"""After the dice: what a Test does, by what it was for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from herofolio_rules.documents.play_state import Mark, played
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.games.arium.play import extended, health
from herofolio_rules.games.arium.play.attempts import is_opposed, only_counts, run_of
from herofolio_rules.games.arium.play_state import Attempt, Purpose, Step
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import counted, numeral


@dataclass
class Outcome:
    """One Test's result, and the character and the words as its consequences are worked out."""

    hero: Hero
    attempt: Attempt
    hits: int
    success: bool
    control: bool = False
    complication: bool = False
    no_pool: bool = False
    tie: bool = False
    verdict: str = ""
    words: list[str] = field(default_factory=list)

    @property
    def mark(self) -> Mark:
        """How the verdict reads, which isn't always how the Test went."""
        if self.tie or only_counts(self.attempt):
            return Mark.PLAIN
        good = self.success
        if self.attempt.purpose is Purpose.GROUP:
            good = self.attempt.passed + self.success >= self.attempt.objective
        elif self.attempt.purpose in (Purpose.HEAL, Purpose.HEAL_ALLY):
            good = self.success and not self.complication
        return Mark.GOOD if good else Mark.BAD

    def say(self, verdict: str, words: str = "") -> None:
        self.verdict = verdict
        self.words.append(words)


def work_out(outcome: Outcome, dice: Dice) -> None:
    outcome.verdict = "Success" if outcome.success else "Failure"
    if is_opposed(outcome.hero, outcome.attempt):
        _opposed(outcome)
    if follow := _CONSEQUENCES.get(outcome.attempt.purpose):
        follow(outcome, dice)


def _opposed(it: Outcome) -> None:
    theirs, least = it.attempt.their_hits, max(1, it.attempt.target)
    if it.success:
        it.say("You win", "A player wins a tie with the GM." * (it.hits == theirs))
    elif max(it.hits, theirs) < least:
        it.say("Both fail", f"Neither side has {counted(least, 'Hit')}.")
    elif it.hits == theirs:
        it.tie = True
        it.say("A tie", "The two players agree on what happens.")
    else:
        it.say("You lose")


def _surprise(it: Outcome, dice: Dice) -> None:
    it.words.append("They are surprised: you have a free turn." * it.success)


def _group(it: Outcome, dice: Dice) -> None:
    passed, objective = it.attempt.passed + it.success, it.attempt.objective
    it.say(
        "The group succeeds" if passed >= objective else "The group fails",
        f"You {'pass' if it.success else 'fail'}. That makes {passed} who passed, "
        f"and the Objective is {objective}.",
    )


def _extended(it: Outcome, dice: Dice) -> None:
    if it.tie:
        it.hero = played(it.hero, extended=None)
    elif run := run_of(it.hero, it.attempt):
        step = Step(success=it.success, control=it.control, complication=it.complication)
        it.hero, words = extended.stepped(it.hero, run, step, ended=it.no_pool)
        it.words.append(words)


def _initiative(it: Outcome, dice: Dice) -> None:
    it.hero = played(it.hero, initiative=it.hits, round=it.hero.play.round or 1)
    it.say(counted(it.hits, "Hit"), "Most Hits goes first, and players before the GM on a tie.")


def _attack(it: Outcome, dice: Dice) -> None:
    it.verdict = f"{health.halved(it.hits)} damage" if it.success else "A miss"


def _defend(it: Outcome, dice: Dice) -> None:
    if it.success:
        it.verdict = "No damage"
    else:
        damage = health.halved(it.attempt.their_hits)
        it.hero = health.hurt(it.hero, damage)
        it.say(f"You take {damage} damage", health.standing_words(it.hero))


def _cover(it: Outcome, dice: Dice) -> None:
    it.say(counted(it.hits, "Hit"), f"Your ally's Resistance is {it.hits} higher for this attack.")


def _heal(it: Outcome, dice: Dice) -> None:
    own = it.attempt.purpose is Purpose.HEAL
    if it.complication:
        it.hero = health.complicated(it.hero) if own else it.hero
        it.say("No healing", "The damage so far can't be healed until the fight ends.")
    elif it.success:
        face = dice.one(6, "for the healing (it is halved)")
        more = dice.one(6, "for the healing that Control adds") if it.control else 0
        points = health.halved(face) + more
        it.say(f"Heals {points}", f"Half of a {face}{f', and {more} for Control' * bool(more)}.")
        if own:
            it.hero, words = health.healed(it.hero, points)
            it.words.append(words)


def _stabilize(it: Outcome, dice: Dice) -> None:
    if it.success:
        it.say("Stabilized", "Their Health is 1 until real medical care.")


def _death(it: Outcome, dice: Dice) -> None:
    rounds = it.hero.play.rounds_down
    it.hero = played(it.hero, dead=not it.success, rounds_survived=rounds)
    it.say(
        "You hold on" if it.success else "Dead", f"It is round {numeral(rounds)} since you fell."
    )


_CONSEQUENCES: dict[Purpose, Callable[[Outcome, Dice], None]] = {
    Purpose.SURPRISE: _surprise,
    Purpose.GROUP: _group,
    Purpose.EXTENDED: _extended,
    Purpose.INITIATIVE: _initiative,
    Purpose.ATTACK: _attack,
    Purpose.DEFEND: _defend,
    Purpose.COVER: _cover,
    Purpose.HEAL: _heal,
    Purpose.HEAL_ALLY: _heal,
    Purpose.STABILIZE: _stabilize,
    Purpose.DEATH: _death,
}
