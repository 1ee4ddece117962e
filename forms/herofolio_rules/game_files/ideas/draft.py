"""A character that chance is working on, and the changes that it can try."""

from collections.abc import Sequence
from random import Random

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
from herofolio_rules.game_files.loading import standing_of
from herofolio_rules.game_files.pack_categories import RowEntry
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.ideas.inventing import shuffled

MOST_ROWS = 40

# What to put at each path.
Change = dict[str, object]


class Draft:
    """What the player has entered stays, though a number may still be raised and a list grow."""

    standing: Standing

    def __init__(
        self, rules: AnyRules, character: Character, rng: Random, packs: Sequence[Pack]
    ) -> None:
        self._rules, self.rng, self._packs, self.start = rules, rng, packs, character
        self.become(character)
        self.game, program = self.standing.game, self.standing.program
        # What the player has left as it started.
        self.open = [
            each for each in self.game.top.stored if character.fields[each.key] == default_of(each)
        ]
        budgets = [each for each in self.game.budgets if each.spent and each.total]
        formulas = program.formulas
        # The paths that each budget is spent on, and those that any budget's total rests on.
        self.bought = {
            each.key: rests_on(program, formulas[each.spent]) for each in budgets if each.spent
        }
        self.giving = {
            path
            for each in budgets
            if each.total
            for path in rests_on(program, formulas[each.total])
        }
        arrays = [each for each in self.game.arrays if self.standing.in_use(each)]
        self.in_arrays = [number for each in arrays for number in self.game.numbers_of(each)]

    @property
    def character(self) -> Character:
        return self.standing.character

    def become(self, character: Character) -> None:
        self.evaluation = self._rules.evaluate(character)
        self.standing = standing_of(character, self.evaluation)

    def attempt(self, change: Change, *, always: bool = False) -> bool:
        """Make the change, unless it leaves more wrong than there was. Says whether it did."""
        try:
            changed = _changed(self.character, change)
            changed = with_given_rows(self.standing.program, self.character, changed)
        except HerofolioError:
            return False
        evaluation = self._rules.evaluate(changed)
        if not always and wrongness(evaluation) > wrongness(self.evaluation):
            return False
        self.evaluation, self.standing = evaluation, standing_of(changed, evaluation)
        return True

    def picks(self, choice: parts.Choice, row: str = "") -> Change:
        """As many more options as the choice lacks."""
        standing = self.standing
        lacking = standing.to_pick(choice, row) - len(standing.picked(choice, row))
        if lacking <= 0 or not standing.in_use(choice, row):
            return {}
        held = standing.held(choice, row)
        others = [each.key for each in standing.offered(choice, row) if each.key not in held]
        kept = held if choice.pick else ()
        return {choice.path(row): [*kept, *shuffled(self.rng, others)[:lacking]]} if others else {}

    def shared_out(self, array: parts.Array) -> Change:
        """The array's scores, for those of its numbers that are open."""
        scores, waiting = shuffled(self.rng, array.scores), []
        for number in self.game.numbers_of(array):
            held = self.start.fields[number.key]
            if number in self.open:
                waiting.append(number.path())
            elif isinstance(held, int) and held in scores:
                scores.remove(held)
        return dict(zip(waiting, scores, strict=False))

    def one_more_row(self, rows: parts.List, *, ready_made_only: bool = False) -> Change:
        """An entry that the list doesn't have yet, from the game or a pack, or else a plain row."""
        held = list(self.standing.rows(rows).values())
        names = {row.name for row in held}
        ready = [each.row for each in rows.entries if self.standing.holds(each.when)]
        for pack in self._packs:
            entries = pack.entries.get(rows.key, ())
            ready += [each.as_row() for each in entries if isinstance(each, RowEntry)]
        unused = [row for row in ready if row.get("name") not in names]
        if len(held) >= MOST_ROWS or (ready_made_only and not unused):
            return {}
        plain = {"name": f"{rows.one or rows.label} {len(held) + 1}"}
        return {rows.path(): [*held, self.rng.choice(unused) if unused else plain]}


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


def wrongness(evaluation: Evaluation) -> int:
    """A broken rule weighs more than anything that is still open."""
    total = 0
    for problem in evaluation.problems:
        if problem.level is Level.TODO:
            total += 1 + abs(problem.figure or 0)
        elif problem.level is Level.ERROR:
            by_how_much = 0 if problem.rule == "out_of_range" else abs(problem.figure or 0)
            total += 1000 * (1 + by_how_much)
    return total
