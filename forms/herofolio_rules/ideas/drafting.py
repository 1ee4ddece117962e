"""A character that is finished by chance, a step at a time, and the packs that it draws on."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Generic

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation, Level
from herofolio_rules.evaluation.rules import E, PackCategory, Rules

# No step adds more rows than this to a list, whatever a house rule allows.
MOST_ADDED = 40
_TRIES = 3
# How often an entry of the player's packs is taken in place of one of ours.
_THEIR_SHARE = 0.6


class Draft(Generic[C]):
    def __init__(self, rules: Rules[C], character: C, rng: Random, packs: Sequence[Pack]) -> None:
        self.character, self.evaluation, self.rng = character, rules.evaluate(character), rng
        self._rules = rules
        self._packs = [pack for pack in packs if pack.game == character.game]
        self._ours_only = False
        self._taken: frozenset[tuple[str, ...]] = frozenset()

    def finish(self, *steps: Callable[[], C]) -> C:
        """Take the steps, unless nothing is open. Each returns the character as it would be."""
        if self.evaluation.count(Level.TODO):
            for step in steps:
                self._attempt(step)
        return self.character

    def left(self, budget: str) -> int:
        found = self.evaluation.budgets.get(budget)
        return max(found.left, 0) if found else 0

    def offered(self, category: PackCategory[E], have: Iterable[E] = ()) -> list[E]:
        """What the packs hold, less what the character has and what was taken already."""
        gone = self._taken | {_mark(category, entry) for entry in have}
        held: list[Any] = [entry for pack in self._packs for entry in pack.on(category)]
        return [
            entry
            for entry in held
            if entry.name.strip()
            and (entry.starter or not self._ours_only)
            and _mark(category, entry) not in gone
        ]

    def theirs(
        self, category: PackCategory[E], have: Iterable[E] = (), fits: Callable[[E], object] = bool
    ) -> E | None:
        """More often than not, something from the packs that the player chose."""
        found = [e for e in self.offered(category, have) if not e.starter and fits(e)]
        if found and self.rng.random() < _THEIR_SHARE:
            return self._note(category, self.rng.choice(found))
        return None

    def take(
        self,
        category: PackCategory[E],
        liked: Sequence[str] = (),
        have: Sequence[E] = (),
        fits: Callable[[E], object] = bool,
        *,
        or_any: bool = True,
    ) -> E | None:
        """One of the player's entries, or one whose name is `liked`, or else any that fits."""
        if entry := self.theirs(category, have, fits):
            return entry
        found = [entry for entry in self.offered(category, have) if fits(entry)]
        found = [entry for entry in found if entry.name in liked] or found * or_any
        return self._note(category, self.rng.choice(found)) if found else None

    def _note(self, category: PackCategory[E], entry: E) -> E:
        self._taken |= {_mark(category, entry)}
        return entry

    def _attempt(self, step: Callable[[], C]) -> None:
        """A step that breaks a rule or a limit is tried again, at last without the player's
        packs, and then left out: what it would have filled stays open."""
        taken = self._taken
        for attempt in range(1, _TRIES + 1):
            self._ours_only = attempt == _TRIES
            try:
                after = step()
            except HerofolioError:
                continue
            if after == self.character:
                return
            evaluation = self._rules.evaluate(after)
            if not _worse(evaluation, self.evaluation):
                self.character, self.evaluation = after, evaluation
                return
            self._taken = taken


def named_rows(
    character: C, path: str, plain: str, make: Callable[[Any], Model | None], *kept: str
) -> C:
    """Fill the unnamed rows at `path`. One that is empty but for its `kept` fields becomes what
    `make` gives for it. One that the player has begun only gets the name `plain`."""
    rows, made = list(edits.get(character, path)), 0
    for index, row in enumerate(rows):
        if row.name.strip():
            continue
        own = {key: getattr(row, key) for key in kept}
        empty = edits.put(row, "name", "") == type(row)(**own)
        new = make(row) if empty and made < MOST_ADDED else None
        rows[index] = edits.revised(new, **own) if new else edits.put(row, "name", plain)
        made += empty
    return edits.put(character, path, tuple(rows))


def names_of(rows: Iterable[Any]) -> set[str]:
    return {folded(row.name) for row in rows}


def _mark(category: PackCategory[E], entry: E) -> tuple[str, ...]:
    return (category.key, *category.identity(entry))


def _worse(after: Evaluation[Any], before: Evaluation[Any]) -> bool:
    known = {(p.rule, p.field): p.figure for p in before.problems if p.level is Level.ERROR}
    return any(
        (p.rule, p.field) not in known or abs(p.figure or 0) > abs(known[p.rule, p.field] or 0)
        for p in after.problems
        if p.level is Level.ERROR
    )
