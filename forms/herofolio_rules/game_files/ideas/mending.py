"""Mending a random character's problems by trial and error."""

from collections.abc import Sequence

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.evaluation.results import Level
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.ideas.draft import MOST_ROWS, Change, Draft, wrongness
from herofolio_rules.ideas.inventing import shuffled

# Each change that is tried costs an evaluation.
_MOST_TRIES = 600
_UNWRITTEN = "Still to be told"


class Mender:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._rng = draft, draft.rng

    def mend(self) -> None:
        """Try changes by chance, keeping each that leaves no more wrong than there was."""
        boldness = 1.0
        for _ in range(_MOST_TRIES):
            if not wrongness(self._draft.evaluation):
                break
            if change := self._answer_to_a_problem(boldness):
                is_kept = self._draft.attempt(change)
                boldness = min(1.0, boldness * 2) if is_kept else boldness / 2

    def _answer_to_a_problem(self, boldness: float) -> Change:
        problems = [
            each for each in self._draft.evaluation.problems if each.level is not Level.NOTE
        ]
        problem = self._rng.choice(problems)
        for key, paths in self._draft.bought.items():
            if problem.rule in (f"{key}_under", f"{key}_over"):
                return self._trade(paths, self._draft.evaluation.budgets[key].left, boldness)
        for thing, row in self._places():
            if thing.path(row) == problem.field and (change := self._direct_answer(thing, row)):
                return change
        if problem.field.startswith("fields.") and problem.rule == "unnamed":
            return {problem.field: _UNWRITTEN}
        return self._any_change()

    def _places(self) -> list[tuple[parts.Stored, str]]:
        """All that is in use and can be entered, each with its row."""
        standing = self._draft.standing
        places = [(thing, "") for thing in self._draft.game.top.stored]
        for rows in filter(standing.in_use, self._draft.game.top.lists):
            for path in list(standing.rows(rows))[:MOST_ROWS]:
                places += [(thing, path) for thing in rows.row.stored]
        return [(thing, row) for thing, row in places if standing.in_use(thing, row)]

    def _direct_answer(self, thing: parts.Stored, row: str) -> Change:
        """What is plainly missing at this place, if anything."""
        standing = self._draft.standing
        match thing:
            case parts.Choice():
                return self._draft.picks(thing, row)
            case parts.Text():
                return {thing.path(row): self._rng.choice(thing.ideas or (_UNWRITTEN,))}
            case parts.List() if thing.min and standing.whole(thing.min) > len(
                standing.rows(thing)
            ):
                return self._draft.one_more_row(thing)
            case parts.Number() if self._is_ours(thing, row):
                (least, most), now = standing.range_of(thing, row), standing.entered(thing, row)
                if least is not None and now < least:
                    return {thing.path(row): float(least)}
                if most is not None and now > most:
                    return {thing.path(row): float(most)}
        return {}

    def _is_ours(self, thing: parts.Stored, row: str) -> bool:
        """Whether chance has filled this place, and so may change it again."""
        if not row:
            return thing in self._draft.open
        rows = self._draft.start.fields[thing.owner]
        return isinstance(rows, tuple) and int(row.rpartition(".")[2]) >= len(rows)

    def _trade(self, paths: set[str], left: int, boldness: float) -> Change:
        """Spend some of what is `left`, or give some back. Now and then it does a bit of both."""
        places = [
            (thing, row)
            for thing, row in self._places()
            if thing.path() in paths and (not row or f"fields.{thing.owner}" in paths)
        ]
        free = [
            (thing, row) for thing, row in places if thing.path() not in self._draft.giving
        ] or places
        count = max(1, round(min(abs(left), limits.NUMBER) * boldness / 2))
        numbers = [(thing, row) for thing, row in free if isinstance(thing, parts.Number)]
        if count > 1 and numbers:
            return self._spread(numbers, count if left > 0 else -count)
        change: Change = {}
        for direction in [left, -left, left][: self._rng.choice((1, 1, 2, 3))]:
            if free:
                change |= self._step(*self._rng.choice(free), 1 if direction > 0 else -1)
        return _without_overlaps(change)

    def _spread(self, numbers: Sequence[tuple[parts.Number, str]], points: int) -> Change:
        weights = [self._rng.uniform(0.3, 1) for _ in numbers]
        lot, steps = max(1, abs(points) // (4 * len(numbers))), [0] * len(numbers)
        for index in self._rng.choices(range(len(numbers)), weights, k=abs(points) // lot):
            steps[index] += lot if points > 0 else -lot
        change: Change = {}
        for (number, row), step in zip(numbers, steps, strict=True):
            change |= self._step(number, row, step) if step else {}
        return change

    def _any_change(self) -> Change:
        places = [(thing, row) for thing, row in self._places() if self._is_ours(thing, row)]
        arrays = [each for each in self._draft.game.arrays if self._draft.standing.in_use(each)]
        if arrays and self._rng.random() < 0.2:
            return self._draft.shared_out(self._rng.choice(arrays))
        change: Change = {}
        for direction in shuffled(self._rng, (1, -1))[: self._rng.randint(1, 2)] if places else ():
            change |= self._step(*self._rng.choice(places), direction)
        return _without_overlaps(change)

    def _step(self, thing: parts.Stored, row: str, step: int) -> Change:
        """A little more of one thing, or with a `step` below 0 a little less."""
        standing, path, is_ours = self._draft.standing, thing.path(row), self._is_ours(thing, row)
        match thing:
            case parts.Number() if is_ours or (step > 0 and not row):
                now = standing.entered(thing, row)
                least, most = standing.range_of(thing, row)
                wanted = (
                    parts.next_die(int(now), step) if thing.show is parts.Show.DIE else now + step
                )
                wanted = max(min(now, thing.default) if least is None else least, wanted)
                return {path: float(wanted if most is None else min(wanted, most))}
            case parts.Tick() if is_ours:
                return {path: step > 0}
            case parts.Choice() if is_ours:
                offered = [each.key for each in standing.offered(thing, row)]
                return {path: shuffled(self._rng, offered)[: standing.to_pick(thing, row)]}
            case parts.List() if step > 0:
                return self._draft.one_more_row(thing, ready_made_only=bool(thing.entries))
            case parts.List():
                held = standing.rows(thing)
                ours = list(held)[len(edits.get(self._draft.start, path)) :]
                gone = self._rng.choice(ours) if ours else ""
                return {path: [each for place, each in held.items() if place != gone]}
        return {}


def _without_overlaps(change: Change) -> Change:
    """Where a whole list changes, its rows may move."""
    lists = tuple(f"{path}." for path in change)
    return {path: held for path, held in change.items() if not path.startswith(lists)}
