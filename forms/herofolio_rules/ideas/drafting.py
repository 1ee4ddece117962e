"""A character that is finished by chance, a step at a time, and the packs that it draws on."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, Protocol, TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.schema import E, PackCategory
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import D_co, Evaluation, Level
from herofolio_rules.evaluation.rules import Rules

Row = TypeVar("Row")

# No step adds more rows than this to a list, whatever a house rule allows.
MOST_ADDED = 40
_TRIES = 3
# How often an entry of the player's packs is taken in place of one of ours.
_PLAYERS_SHARE = 0.6


class Named(Protocol):
    @property
    def name(self) -> str: ...


def _anything(entry: object) -> bool:
    return True


class Draft(Generic[C, D_co]):
    """A character in the making. A game's subclass has a method for each step of its book."""

    def __init__(
        self, rules: Rules[C, D_co], character: C, rng: Random, packs: Sequence[Pack]
    ) -> None:
        self.character, self.evaluation, self.rng = character, rules.evaluate(character), rng
        self._rules = rules
        self._packs = [pack for pack in packs if pack.game == character.game]
        self._starter_only = False
        # The identities of the entries that have been taken, so that none is taken twice.
        self._taken: frozenset[tuple[str, ...]] = frozenset()

    def finish(self, *steps: Callable[[], C]) -> C:
        """Take the steps, unless nothing is open. Each returns the character as it would be."""
        return self.take_steps(*steps) if self.evaluation.count(Level.TODO) else self.character

    def take_steps(self, *steps: Callable[[], C]) -> C:
        """Take each step that breaks no rule, and return the character."""
        for step in steps:
            self._attempt(step)
        return self.character

    def left(self, budget: str) -> int:
        """Return what is left to spend of a budget: 0 if it is overspent, or doesn't exist."""
        found = self.evaluation.budgets.get(budget)
        return max(found.left, 0) if found else 0

    def offered(self, category: PackCategory[E], have: Iterable[E] = ()) -> list[E]:
        """List what the packs hold, less what the character has and what was taken already."""
        unwanted = self._taken | {_identity(category, entry) for entry in have}
        return [
            entry
            for pack in self._packs
            for entry in pack.on(category)
            if isinstance(entry, category.model)
            and entry.name.strip()
            and (entry.starter or not self._starter_only)
            and _identity(category, entry) not in unwanted
        ]

    def take_players_entry(
        self,
        category: PackCategory[E],
        have: Iterable[E] = (),
        fits: Callable[[E], object] = _anything,
    ) -> E | None:
        """More often than not, take an entry that `fits` from the packs that the player chose."""
        found = [e for e in self.offered(category, have) if not e.starter and fits(e)]
        if found and self.rng.random() < _PLAYERS_SHARE:
            return self._take_one_of(category, found)
        return None

    def take(
        self,
        category: PackCategory[E],
        liked: Sequence[str] = (),
        have: Sequence[E] = (),
        fits: Callable[[E], object] = _anything,
        *,
        or_any: bool = True,
    ) -> E | None:
        """Take one of the player's entries, or one whose name is `liked`, or else any that fits."""
        if entry := self.take_players_entry(category, have, fits):
            return entry
        fitting = [entry for entry in self.offered(category, have) if fits(entry)]
        if favourites := [entry for entry in fitting if entry.name in liked]:
            return self._take_one_of(category, favourites)
        if fitting and or_any:
            return self._take_one_of(category, fitting)
        return None

    def take_named(self, category: PackCategory[E], names: Iterable[str]) -> list[E]:
        """Take the entry of each name, as a character holds it, or one of the player's for it."""
        found = [self.take(category, [name], or_any=False) for name in names]
        return [category.shared(entry) for entry in found if entry]

    def equip(self, category: PackCategory[E], liked: Sequence[str], plain_name: str) -> C:
        """Give all that is `liked` to a character whose list is empty, or fill its unnamed rows."""
        have: tuple[E, ...] = edits.get(self.character, category.key)
        if not have:
            return edits.append(self.character, category.key, *self.take_named(category, liked))

        def make(_: E) -> E | None:
            return self.take(category, liked, have)

        return fill_unnamed_rows(self.character, category.key, plain_name, make, *category.personal)

    def _take_one_of(self, category: PackCategory[E], entries: Sequence[E]) -> E:
        entry = self.rng.choice(entries)
        self._taken |= {_identity(category, entry)}
        return entry

    def _attempt(self, step: Callable[[], C]) -> None:
        """Take a step, and try it again if it breaks a rule or a limit.

        The last try does without the player's packs. If that fails too, the step is left out, and
        what it would have filled stays open.
        """
        taken_before = self._taken
        for attempt in range(1, _TRIES + 1):
            self._starter_only = attempt == _TRIES
            try:
                after = step()
            except HerofolioError:
                continue
            if after == self.character:
                return
            evaluation = self._rules.evaluate(after)
            if not _breaks_more_rules(evaluation, self.evaluation):
                self.character, self.evaluation = after, evaluation
                return
            self._taken = taken_before


def fill_unnamed_rows(
    character: C, path: str, plain: str, make: Callable[[Row], Model | None], *kept: str
) -> C:
    """Fill the rows at `path` that have no name.

    A row that is empty but for its `kept` fields becomes what `make` gives for it. A row that the
    player has begun only gets the name `plain`.
    """
    rows, made = list(edits.get(character, path)), 0
    for index, row in enumerate(rows):
        if row.name.strip():
            continue
        kept_fields = {key: getattr(row, key) for key in kept}
        is_empty = edits.put(row, "name", "") == type(row)(**kept_fields)
        new = None
        if is_empty and made < MOST_ADDED:
            new = make(row)
            made += 1
        rows[index] = edits.revised(new, **kept_fields) if new else edits.put(row, "name", plain)
    return edits.put(character, path, tuple(rows))


def names_of(rows: Iterable[Named]) -> set[str]:
    """Return the names of `rows`, folded for comparing."""
    return {folded(row.name) for row in rows}


def _identity(category: PackCategory[E], entry: E) -> tuple[str, ...]:
    return (category.key, *category.identity(entry))


def _breaks_more_rules(after: Evaluation, before: Evaluation) -> bool:
    """Say whether a rule is newly broken, or broken by more than it was."""
    known = {
        (problem.rule, problem.field): abs(problem.figure or 0)
        for problem in before.problems
        if problem.level is Level.ERROR
    }
    for problem in after.problems:
        if problem.level is Level.ERROR:
            known_figure = known.get((problem.rule, problem.field))
            if known_figure is None or abs(problem.figure or 0) > known_figure:
                return True
    return False
