"""After the dice: what a Test does, by what it was for."""

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import attempts, extended
from herofolio_rules.games.arium.play_state import Attempt, ExtendedStep, Purpose
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted


@record
class Score:
    """How a Test went, whether it was rolled or bought."""

    hits: int
    success: bool
    control: bool = False
    complication: bool = False
    # Bad planning left no dice to roll, which ends an extended Test.
    no_pool: bool = False


class Consequences:
    """What follows from one Test. `work_out` fills in the attributes below."""

    def __init__(self, hero: AriumCharacter, attempt: Attempt, score: Score) -> None:
        self._attempt, self._score = attempt, score
        # The character as the Test leaves it.
        self.hero = hero
        # For the log: the headline, whether that is good news, and the rest.
        self.verdict = "Success" if score.success else "Failure"
        self.mark = Mark.GOOD if score.success else Mark.BAD
        self.sentences: list[str] = []
        # A tie between two players is no failure.
        self.is_tie = False

    def work_out(self) -> None:
        """Apply the Test to the character, and put it in words."""
        if attempts.is_opposed(self.hero, self._attempt):
            self._compare_hits()
        match self._attempt.purpose:
            case Purpose.SURPRISE:
                self._surprise()
            case Purpose.GROUP:
                self._join_group()
            case Purpose.EXTENDED:
                self._take_step()
            case Purpose.INITIATIVE:
                self._take_initiative()
            case Purpose.COVER:
                self._defend_ally()

    def _say(self, verdict: str, *sentences: str) -> None:
        self.verdict = verdict
        self.sentences += sentences

    def _compare_hits(self) -> None:
        ours, theirs = self._score.hits, self._attempt.their_hits
        least = max(1, self._attempt.target)
        if self._score.success and ours == theirs:
            self._say("You win", "A player wins a tie with the GM.")
        elif self._score.success:
            self._say("You win")
        elif max(ours, theirs) < least:
            self._say("Both fail", f"Neither side has {counted(least, 'Hit')}.")
        elif ours == theirs:
            self.is_tie, self.mark = True, Mark.PLAIN
            self._say("A tie", "The two players agree on what happens.")
        else:
            self._say("You lose")

    def _surprise(self) -> None:
        if self._score.success:
            self.sentences.append("They are surprised: you have a free turn.")

    def _join_group(self) -> None:
        passed, objective = self._attempt.passed, self._attempt.objective
        if self._score.success:
            passed += 1
        self.mark = Mark.GOOD if passed >= objective else Mark.BAD
        self._say(
            "The group succeeds" if passed >= objective else "The group fails",
            "You pass." if self._score.success else "You fail.",
            f"That makes {passed} who passed, and the Objective is {objective}.",
        )

    def _take_step(self) -> None:
        score = self._score
        if self.is_tie:
            self.hero = update_play(self.hero, extended=None)
        elif run := attempts.extended_test_of(self.hero, self._attempt):
            step = ExtendedStep(
                success=score.success, control=score.control, complication=score.complication
            )
            they_win = self._attempt.their_hits >= max(1, self._attempt.target)
            self.hero, words = extended.record_step(
                self.hero, run, step, cut_short=score.no_pool, they_win=they_win
            )
            if words:
                self.sentences.append(words)

    def _take_initiative(self) -> None:
        hits = self._score.hits
        self.hero = update_play(self.hero, initiative=hits, round=self.hero.play.round or 1)
        self.mark = Mark.PLAIN
        self._say(counted(hits, "Hit"), "Most Hits goes first, and players before the GM on a tie.")

    def _defend_ally(self) -> None:
        hits = self._score.hits
        self.mark = Mark.PLAIN
        self._say(counted(hits, "Hit"), f"Your ally's Resistance is {hits} higher for this attack.")
