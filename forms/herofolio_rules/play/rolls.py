"""A game's ordinary roll as plain data, from which come the roll itself and its words.

    Roll(dice=(6, 6, 6), keep=2, bonus=3, target=7)            # the best two, plus 3, for 7 or more
    Roll(dice=(6,) * 5, count_from=5, unit="Hit", target=2)    # 5s and 6s are Hits
    Roll(dice=(20,), target=12, under=True)                    # 12 or less

`roll_odds.py` has the exact odds. `model_dump(mode="json")` is all that a script needs to roll one.
"""

from collections import Counter
from itertools import groupby
from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.model import Items, Model, Name
from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark, RolledDie
from herofolio_rules.play.dice import MOST_SIDES, Dice
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, joined, listed, numeral


class Twist(Model):
    """Something that happens, success or not, when `least` of the dice that count show `face`."""

    name: Name
    face: int
    least: int = 1
    good: bool = True


class Band(Model):
    """A name for the totals from `least` up to where the next band starts: "Partial success"."""

    name: Name
    least: int


class Roll(Model):
    """The steps are taken in the order of these fields."""

    # The sides of each die.
    dice: Items[Annotated[int, Field(ge=1, le=MOST_SIDES)]]
    # A die that shows one of these faces is rolled again, once.
    reroll: Items[int] = ()
    # How many dice count: the highest, or with `keep_lowest` the lowest. None keeps all.
    keep: Annotated[int, Field(ge=0)] | None = None
    keep_lowest: bool = False
    # Faces that count without being rolled.
    added: Items[int] = ()
    # With either of these, the dice that show a face in that range are counted, and not summed.
    count_from: int | None = None
    count_to: int | None = None
    # What one that is counted is called. `units` is its plural, if that takes more than an s.
    unit: Name = ""
    units: Name = ""
    # The sum or the count is the *natural* roll, and with `bonus` it is the *total*.
    bonus: int = 0
    # The total that succeeds: this or more, or with `under`, this or less. None leaves it open.
    target: int | None = None
    under: bool = False
    # Natural rolls that succeed, and that fail, whatever the total.
    criticals: Items[int] = ()
    fumbles: Items[int] = ()
    twists: Items[Twist] = ()
    bands: Items[Band] = ()

    @property
    def counts(self) -> bool:
        """Whether dice are counted, and not summed."""
        return self.count_from is not None or self.count_to is not None

    def worth(self, face: int) -> int:
        """What a die that shows `face` adds to the natural roll."""
        if not self.counts:
            return face
        high_enough = self.count_from is None or face >= self.count_from
        low_enough = self.count_to is None or face <= self.count_to
        return int(high_enough and low_enough)

    def succeeds(self, natural: int) -> bool | None:
        """Whether a natural roll succeeds, or None if there is no target."""
        if self.target is None:
            return None
        if natural in self.criticals or natural in self.fumbles:
            return natural in self.criticals
        total = natural + self.bonus
        return total <= self.target if self.under else total >= self.target

    def band(self, total: int) -> str:
        """The name of the band that `total` is in, or ""."""
        reached = [band for band in self.bands if total >= band.least]
        return max(reached, key=lambda band: band.least).name if reached else ""

    def throw(self, dice: Dice, purpose: str = "") -> "Rolled":
        """Roll it. A player with real dice is told the `purpose`: "for Stealth"."""
        first = _roll_each(dice, self.dice, purpose)
        places = [place for place, face in enumerate(first) if face in self.reroll]
        which = listed([f"{face}s" for face in sorted({first[place] for place in places})])
        again = _roll_each(dice, tuple(self.dice[i] for i in places), f"again, for the {which}")
        faces = list(first)
        for place, face in zip(places, again, strict=True):
            faces[place] = face
        return Rolled(self, first, tuple(faces))

    def amount(self, total: int) -> str:
        """A total in words: "3 Hits" where dice are counted, and otherwise the number."""
        if not self.counts:
            return numeral(total)
        if not self.unit:
            return counted(total, "success", "successes")
        return counted(total, self.unit, self.units or f"{self.unit}s")

    @property
    def notation(self) -> str:
        """The dice and the bonus, as players write them: "2d6 + 3"."""
        groups = Counter(self.dice).items()
        dice = " + ".join(f"{count if count > 1 else ''}d{sides}" for sides, count in groups)
        return (dice or "No dice") + _plus(self.bonus)

    @property
    def words(self) -> str:
        """The whole rule: "3d6 + 2, keeping the highest 2, needing 7 or more"."""
        parts = [self.notation]
        if self.reroll:
            parts.append(f"rerolling {listed([f'{face}s' for face in self.reroll])}")
        if self.keep is not None and self.keep < len(self.dice):
            which = "lowest" if self.keep_lowest else "highest"
            parts.append(f"keeping the {which} {self.keep if self.keep != 1 else ''}".rstrip())
        if self.added:
            parts.append(f"adding {listed([f'a {face}' for face in self.added])}")
        if self.counts:
            parts.append(f"counting each {self._counted_faces}")
        if self.target is not None:
            parts.append(self.needing)
        return ", ".join(parts)

    @property
    def needing(self) -> str:
        """What succeeds: "needing 7 or more". Empty if there is no target."""
        if self.target is None:
            return ""
        return f"needing {self.amount(self.target)} or {'less' if self.under else 'more'}"

    @property
    def _counted_faces(self) -> str:
        if self.count_to is None:
            is_highest = self.count_from == max(self.dice, default=0)
            return f"{self.count_from}" if is_highest else f"{self.count_from} or more"
        if self.count_from is None:
            return f"{self.count_to} or less"
        return f"{self.count_from} to {self.count_to}"


@record
class Rolled:
    """A roll with its dice on the table."""

    roll: Roll
    # The dice as they first fell, and the same dice after their rerolls.
    first: tuple[int, ...]
    faces: tuple[int, ...]

    @property
    def kept(self) -> list[int]:
        """The positions of the dice that count."""
        places = range(len(self.faces))
        ranked = sorted(places, key=self.faces.__getitem__, reverse=not self.roll.keep_lowest)
        return sorted(ranked[: self.roll.keep])

    @property
    def counting(self) -> list[int]:
        """Every face that counts."""
        return [*(self.faces[place] for place in self.kept), *self.roll.added]

    @property
    def natural(self) -> int:
        return sum(map(self.roll.worth, self.counting))

    @property
    def total(self) -> int:
        return self.natural + self.roll.bonus

    @property
    def success(self) -> bool | None:
        """None if there is no target."""
        return self.roll.succeeds(self.natural)

    @property
    def critical(self) -> bool:
        return self.natural in self.roll.criticals

    @property
    def fumble(self) -> bool:
        return self.natural in self.roll.fumbles

    @property
    def twists(self) -> list[Twist]:
        counting = self.counting
        return [each for each in self.roll.twists if counting.count(each.face) >= each.least]

    @property
    def mark(self) -> Mark:
        if self.success is None:
            return Mark.PLAIN
        return Mark.GOOD if self.success else Mark.BAD

    @property
    def shown(self) -> list[RolledDie]:
        """For the log: every die as it lies, the added ones, and then those rolled again."""
        roll, kept = self.roll, self.kept
        shown = [
            RolledDie(face, sides, self._mark_of(face) if place in kept else Mark.DROPPED)
            for place, (face, sides) in enumerate(zip(self.faces, roll.dice, strict=True))
        ]
        for face in roll.added:
            shown.append(RolledDie(face, max(roll.dice, default=6), self._mark_of(face)))
        for face, sides in zip(self.first, roll.dice, strict=True):
            if face in roll.reroll:
                shown.append(RolledDie(face, sides, Mark.DROPPED))
        return shown

    @property
    def sum_in_words(self) -> str:
        """How the total came about: "4 + 5 + 2 = 11", or "3 Hits"."""
        if self.roll.counts:
            return self.roll.amount(self.total)
        parts = " + ".join(map(str, self.counting or [0])) + _plus(self.roll.bonus)
        return parts if parts == str(self.total) else f"{parts} = {numeral(self.total)}"

    @property
    def verdict(self) -> str:
        if self.critical or self.fumble:
            return "Critical success" if self.critical else "Critical failure"
        if band := self.roll.band(self.total):
            return band
        if self.success is None:
            return self.roll.amount(self.total)
        return "Success" if self.success else "Failure"

    def entry(self, title: str) -> LogEntry:
        """The roll as a line of the log."""
        sentences = [joined(", ", self.sum_in_words, self.roll.needing) + "."]
        sentences += [f"{twist.name}!" for twist in self.twists]
        text = " ".join(sentences)
        return log_entry(text, self.shown, title=title, verdict=self.verdict, mark=self.mark)

    def _mark_of(self, face: int) -> Mark:
        if not self.roll.counts:
            return self.mark
        if self.roll.worth(face):
            return Mark.GOOD
        is_bad = any(twist.face == face and not twist.good for twist in self.twists)
        return Mark.BAD if is_bad else Mark.PLAIN


def _roll_each(dice: Dice, sides_of_each: tuple[int, ...], purpose: str) -> tuple[int, ...]:
    """Roll these dice, those of one size together."""
    faces: list[int] = []
    for sides, alike in groupby(sides_of_each):
        faces += dice.roll(len(list(alike)), sides, purpose)
    return tuple(faces)


def _plus(bonus: int) -> str:
    if not bonus:
        return ""
    return f" + {bonus}" if bonus > 0 else f" − {-bonus}"
