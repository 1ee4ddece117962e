"""Random characters for any game file: chance fills what is open, and then mends what is wrong."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.packs import Pack
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation, Level
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.fields import default_of
from herofolio_rules.game_files.giving import with_given_rows
from herofolio_rules.game_files.grouping import rests_on
from herofolio_rules.game_files.loading import LoadedGame, standing_of
from herofolio_rules.game_files.pack_categories import RowEntry
from herofolio_rules.game_files.play.rolling import rolled_score
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.ideas.finishing import Finisher
from herofolio_rules.ideas.inventing import shuffled, with_name, with_story
from herofolio_rules.play.dice import Dice

# Each change that is tried costs an evaluation.
_MOST_TRIES = 600
_MOST_ROWS = 40
_UNWRITTEN = "Still to be told"

# What to put at each path.
Change = dict[str, object]


def finisher(rules: AnyRules, base: Finisher[Any] | None) -> Finisher[Any]:
    """A hack's own choices come first, as they may change what its `base` has to spend."""
    return partial(_finish, rules, base)


def _finish(
    rules: AnyRules,
    base: Finisher[Any] | None,
    character: Character,
    rng: Random,
    packs: Sequence[Pack],
) -> Character:
    if not rules.evaluate(character).count(Level.TODO):
        return character
    if not isinstance(character.definition, LoadedGame):
        return base(character, rng, packs) if base else character
    draft = _Draft(rules, character, rng, packs)
    draft.fill()
    if base:
        draft.become(base(draft.character, rng, packs))
    else:
        draft.become(with_story(with_name(draft.character, rng), rng))
    draft.mend()
    return draft.character


class _SeededDice(Dice):
    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def _after_fixed(self, count: int, sides: int, purpose: str) -> list[int]:
        return [self._rng.randint(1, sides) for _ in range(count)]


class _Draft:
    """What the player has entered stays, though a number may still be raised and a list grow."""

    standing: Standing

    def __init__(
        self, rules: AnyRules, character: Character, rng: Random, packs: Sequence[Pack]
    ) -> None:
        self._rules, self._rng, self._packs, self._start = rules, rng, packs, character
        self.become(character)
        self._game, program = self.standing.game, self.standing.program
        self._open = [
            each for each in self._game.top.stored if character.fields[each.key] == default_of(each)
        ]
        budgets = [each for each in self._game.budgets if each.spent and each.total]
        formulas = program.formulas
        self._bought = {
            each.key: rests_on(program, formulas[each.spent]) for each in budgets if each.spent
        }
        self._giving = {
            path
            for each in budgets
            if each.total
            for path in rests_on(program, formulas[each.total])
        }
        arrays = [each for each in self._game.arrays if self.standing.in_use(each)]
        self._in_arrays = [number for each in arrays for number in self._game.numbers_of(each)]

    @property
    def character(self) -> Character:
        return self.standing.character

    def become(self, character: Character) -> None:
        self._evaluation = self._rules.evaluate(character)
        self.standing = standing_of(character, self._evaluation)

    def fill(self) -> None:
        """Choices may open numbers, and numbers further choices, so choices are made twice."""
        top = self._game.top
        self._pick_all()
        for array in filter(self.standing.in_use, self._game.arrays):
            self._try(self._shared_out(array))
        scores = {each.path(): self._score(each) for each in top.numbers if each in self._open}
        self._try({path: score for path, score in scores.items() if score is not None}, always=True)
        self._pick_all()
        for rows in top.lists:
            if rows in self._open and self.standing.in_use(rows):
                for _ in range(self._rng.randint(2, 4)):
                    self._try(self._one_more_row(rows, ready_made_only=True))
        for text in top.texts:
            if text in self._open and text.ideas and self.standing.in_use(text):
                self._try({text.path(): self._rng.choice(text.ideas)})

    def mend(self) -> None:
        """Try changes by chance, keeping each that leaves no more wrong than there was."""
        boldness = 1.0
        for _ in range(_MOST_TRIES):
            if not _wrongness(self._evaluation):
                break
            if change := self._answer_to_a_problem(boldness):
                is_kept = self._try(change)
                boldness = min(1.0, boldness * 2) if is_kept else boldness / 2

    def _try(self, change: Change, *, always: bool = False) -> bool:
        try:
            changed = _changed(self.character, change)
            changed = with_given_rows(self.standing.program, self.character, changed)
        except HerofolioError:
            return False
        evaluation = self._rules.evaluate(changed)
        if not always and _wrongness(evaluation) > _wrongness(self._evaluation):
            return False
        self._evaluation, self.standing = evaluation, standing_of(changed, evaluation)
        return True

    def _pick_all(self) -> None:
        for choice in self._game.top.choices:
            for _ in range(0 if choice.optional else 3):
                if not (change := self._picks(choice)) or self._try(change):
                    break

    def _picks(self, choice: parts.Choice, row: str = "") -> Change:
        standing = self.standing
        lacking = standing.to_pick(choice, row) - len(standing.picked(choice, row))
        if lacking <= 0 or not standing.in_use(choice, row):
            return {}
        held = standing.held(choice, row)
        others = [each.key for each in standing.offered(choice, row) if each.key not in held]
        kept = held if choice.pick else ()
        return {choice.path(row): [*kept, *shuffled(self._rng, others)[:lacking]]} if others else {}

    def _shared_out(self, array: parts.Array) -> Change:
        scores, waiting = shuffled(self._rng, array.scores), []
        for number in self._game.numbers_of(array):
            held = self._start.fields[number.key]
            if number in self._open:
                waiting.append(number.path())
            elif isinstance(held, int) and held in scores:
                scores.remove(held)
        return dict(zip(waiting, scores, strict=False))

    def _score(self, number: parts.Number) -> int | None:
        """A roll; or any score, for one of a group that has a range and that nothing else sets."""
        standing = self.standing
        if number in self._in_arrays or not standing.in_use(number):
            return None
        least, most = standing.range_of(number)
        if number.roll:
            try:
                return rolled_score(standing, number, _SeededDice(self._rng))
            except HerofolioError:
                return None
        is_bought = any(number.path() in paths for paths in self._bought.values())
        if is_bought or number.advances or number.path() in self._giving:
            return None
        if not number.naming.group or least is None or most is None or not least <= most:
            return None
        if number.show is parts.Show.DIE:
            return self._rng.choice([n for n in parts.DIE_SIZES if least <= n <= most] or [None])
        return round(self._rng.triangular(float(least), float(most)))

    def _one_more_row(self, rows: parts.List, *, ready_made_only: bool = False) -> Change:
        held = list(self.standing.rows(rows).values())
        names = {row.name for row in held}
        ready = [each.row for each in rows.entries if self.standing.holds(each.when)]
        for pack in self._packs:
            entries = pack.entries.get(rows.key, ())
            ready += [each.as_row() for each in entries if isinstance(each, RowEntry)]
        unused = [row for row in ready if row.get("name") not in names]
        if len(held) >= _MOST_ROWS or (ready_made_only and not unused):
            return {}
        plain = {"name": f"{rows.one or rows.label} {len(held) + 1}"}
        return {rows.path(): [*held, self._rng.choice(unused) if unused else plain]}

    def _answer_to_a_problem(self, boldness: float) -> Change:
        problems = [each for each in self._evaluation.problems if each.level is not Level.NOTE]
        problem = self._rng.choice(problems)
        for key, paths in self._bought.items():
            if problem.rule in (f"{key}_under", f"{key}_over"):
                return self._trade(paths, self._evaluation.budgets[key].left, boldness)
        for thing, row in self._places():
            if thing.path(row) == problem.field and (change := self._direct_answer(thing, row)):
                return change
        if problem.field.startswith("fields.") and problem.rule == "unnamed":
            return {problem.field: _UNWRITTEN}
        return self._any_change()

    def _places(self) -> list[tuple[parts.Stored, str]]:
        """All that is in use and can be entered, each with its row."""
        standing = self.standing
        places = [(thing, "") for thing in self._game.top.stored]
        for rows in filter(standing.in_use, self._game.top.lists):
            for path in list(standing.rows(rows))[:_MOST_ROWS]:
                places += [(thing, path) for thing in rows.row.stored]
        return [(thing, row) for thing, row in places if standing.in_use(thing, row)]

    def _direct_answer(self, thing: parts.Stored, row: str) -> Change:
        """What is plainly missing at this place, if anything."""
        standing = self.standing
        match thing:
            case parts.Choice():
                return self._picks(thing, row)
            case parts.Text():
                return {thing.path(row): self._rng.choice(thing.ideas or (_UNWRITTEN,))}
            case parts.List() if thing.min and standing.whole(thing.min) > len(
                standing.rows(thing)
            ):
                return self._one_more_row(thing)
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
            return thing in self._open
        rows = self._start.fields[thing.owner]
        return isinstance(rows, tuple) and int(row.rpartition(".")[2]) >= len(rows)

    def _trade(self, paths: set[str], left: int, boldness: float) -> Change:
        """Spend some of what is `left`, or give some back. Now and then it does a bit of both."""
        places = [
            (thing, row)
            for thing, row in self._places()
            if thing.path() in paths and (not row or f"fields.{thing.owner}" in paths)
        ]
        free = [(thing, row) for thing, row in places if thing.path() not in self._giving] or places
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
        arrays = [each for each in self._game.arrays if self.standing.in_use(each)]
        if arrays and self._rng.random() < 0.2:
            return self._shared_out(self._rng.choice(arrays))
        change: Change = {}
        for direction in shuffled(self._rng, (1, -1))[: self._rng.randint(1, 2)] if places else ():
            change |= self._step(*self._rng.choice(places), direction)
        return _without_overlaps(change)

    def _step(self, thing: parts.Stored, row: str, step: int) -> Change:
        """A little more of one thing, or with a `step` below 0 a little less."""
        standing, path, is_ours = self.standing, thing.path(row), self._is_ours(thing, row)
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
                return self._one_more_row(thing, ready_made_only=bool(thing.entries))
            case parts.List():
                held = standing.rows(thing)
                ours = list(held)[len(edits.get(self._start, path)) :]
                gone = self._rng.choice(ours) if ours else ""
                return {path: [each for place, each in held.items() if place != gone]}
        return {}


def _changed(character: Character, change: Change) -> Character:
    """The character's own fields change at once, as each edit checks them all."""
    own = {
        path.removeprefix("fields."): held for path, held in change.items() if path.count(".") == 1
    }
    character = edits.put(character, "fields", character.fields | own)
    for path, held in change.items():
        if path.count(".") > 1:
            character = edits.put(character, path, held)
    return character


def _without_overlaps(change: Change) -> Change:
    """Where a whole list changes, its rows may move."""
    lists = tuple(f"{path}." for path in change)
    return {path: held for path, held in change.items() if not path.startswith(lists)}


def _wrongness(evaluation: Evaluation) -> int:
    """A broken rule weighs more than anything that is still open."""
    total = 0
    for problem in evaluation.problems:
        if problem.level is Level.TODO:
            total += 1 + abs(problem.figure or 0)
        elif problem.level is Level.ERROR:
            by_how_much = 0 if problem.rule == "out_of_range" else abs(problem.figure or 0)
            total += 1000 * (1 + by_how_much)
    return total
