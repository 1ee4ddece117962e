"""A game file with every name looked up: its formulas as trees, ready for a `Ledger`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from herofolio_rules.documents.model import folded
from herofolio_rules.formulas import tree
from herofolio_rules.formulas.calculator import Definition
from herofolio_rules.formulas.tree import Amount, Bonus, Formula, Result
from herofolio_rules.formulas.walking import nodes_of, values_in
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.dependencies import find_circle
from herofolio_rules.game_files.description import GameFile
from herofolio_rules.game_files.mistakes import (
    Mistake,
    Mistakes,
    Place,
    spelled_circle,
)
from herofolio_rules.game_files.names import (
    ASKED,
    Names,
    book_key,
    current_key,
    in_use,
)
from herofolio_rules.game_files.resolving import Resolver, as_result
from herofolio_rules.game_files.size_limits import end_of_long_chain, too_long_a_chain
from herofolio_rules.game_files.translating import (
    track_path,
)
from herofolio_rules.game_files.written import Written
from herofolio_rules.text.wording import quoted


class Program:
    """Making one raises `mistakes` if any name is wrong, or any formulas go round in a circle."""

    def __init__(self, game: GameFile, base: BaseGame, mistakes: Mistakes) -> None:
        self.game, self.base, self.names = game, base, Names(game, base)
        # Each number and value by the key that it has in a `Ledger`. A row's has its full key.
        self.figures = {
            self.names.key_of(figure): figure
            for scope in game.scopes.values()
            for figure in scope.figures
        }
        self._resolved = resolved = Resolver(self.names, self.figures, mistakes)
        mistakes.stop_if_any()
        self.formulas, self.dice, self.additions = (
            resolved.formulas,
            resolved.dice,
            resolved.additions,
        )
        self.definitions = {
            key: self.definition(key) for key in self.figures if key not in base.values
        }
        # What each of the file's own values needs, the unlisted ones included.
        self.needs = {key: values_in(each.formula) for key, each in self.definitions.items()}
        self.note_new_helpers()
        self._refuse_circles_and_long_chains()

    def definition(
        self, key: str, further: Sequence[Bonus] = (), book: Definition | None = None
    ) -> Definition:
        """The value `key`, with `further` additions. `book` is what a built-in game makes it."""
        figure, added = self.figures.get(key), (*self.additions.get(key, ()), *further)
        if figure is None:
            assert book is not None
            return replace(book, bonuses=(*book.bonuses, *added))
        whole = self._own_formula(figure, book)
        if added:
            whole = Result(tree.Sum((*_start_of_sum(figure, whole), *added)), figure.decimals)
        if isinstance(figure, parts.Value) and figure.min:
            whole = whole.at_least(self.result(figure.min, figure.decimals))
        if isinstance(figure, parts.Value) and figure.max:
            whole = whole.at_most(self.result(figure.max, figure.decimals))
        return Definition(
            book.label if book else figure.label,
            whole,
            decimals=figure.decimals,
            when=in_use(figure),
            unused=tree.Number(figure.default if isinstance(figure, parts.Number) else 0),
            show=self._resolved.shows[figure],
        )

    def result(self, written: Written, decimals: int = 0) -> Formula:
        """A formula of the file, rounded down, and 0 where it is too large."""
        return as_result(self.formulas[written], decimals)

    def shown(self, figure: parts.Figure, amount: Amount) -> str:
        return self._resolved.shows[figure](amount)

    def decimals_of(self, key: str) -> int:
        return self.figures[key].decimals if key in self.figures else 0

    def note_new_helpers(self) -> None:
        """Call it after translating a formula, which may have made unlisted values."""
        for key in self.names.helpers.keys() - self.needs:
            self.needs[key] = values_in(self.names.helpers[key].formula)

    def has_value(self, key: str) -> bool:
        """Whether every character of this game has a value `key`, listed or not."""
        is_of_the_book = key in self.base.values or key in map(book_key, self.from_the_book)
        return is_of_the_book or key in self.needs

    def key_now(self, name: str) -> str:
        """The key of the number or the value that was called `name`, or else `name` itself."""
        return self._renamed.get(folded(name), name)

    @cached_property
    def _renamed(self) -> dict[str, str]:
        top = self.game.top
        pairs = ((folded(was), each.key) for each in top.figures for was in each.naming.formerly)
        return {was: now for was, now in pairs if was not in top.by_key}

    @cached_property
    def pools(self) -> list[parts.Figure]:
        """The file's own. A built-in game goes on keeping track of its values itself."""
        figures = self.game.top.figures
        return [each for each in figures if each.pool and not self.names.base_key(each.key)]

    @cached_property
    def pools_in_formulas(self) -> list[parts.Figure]:
        """The pools that a formula reads with `current`."""
        nodes = (node for formula in self._every_formula() for node, _ in nodes_of(formula))
        paths = {node.path for node in nodes if isinstance(node, tree.Stored)}
        rolls = (roll for scope in self.game.scopes.values() for roll in scope.rolls)
        for ask in (ask for roll in rolls for ask in roll.asks):
            for name in ask.among if ASKED + current_key(ask) in paths else ():
                paths.update(map(track_path, self.game.figures_called(name)))
        return [pool for pool in self.pools if track_path(pool) in paths]

    @cached_property
    def labels(self) -> dict[str, str]:
        """A hack's labels for the built-in game's values and budgets, by their keys."""
        entries = (*self.game.top.values, *self.game.budgets)
        given = {folded(each.key): each.label for each in entries if each.naming.has_own_label}
        given |= {folded(key): label for key, label in self.game.labels.items()}
        keys = (*self.base.values, *self.base.budgets)
        return {key: given[key] for key in keys if key in given}

    @cached_property
    def amended(self) -> list[str]:
        """The built-in game's values that the file replaces or adds to."""
        return [key for key in self.base.values if key in self.figures or key in self.additions]

    @cached_property
    def from_the_book(self) -> list[str]:
        """The built-in game's values whose own formulas are named with `book`."""
        named = {key for formula in self._every_formula() for key in values_in(formula)}
        return [key for key in self.base.values if book_key(key) in named]

    def name_of(self, key: str) -> str:
        """What a message about a circle calls a value, listed or not."""
        if thing := self._resolved.guarded.get(key):
            return f"the “when” of {quoted(thing.key)}"
        return f"“{re.sub(r'( in group| picked| as set)+$', '', key)}”"

    def _every_formula(self) -> Iterator[Formula]:
        yield from self.formulas.values()
        for each in self.dice.values():
            yield from each.formulas

    def _own_formula(self, figure: parts.Figure, book: Definition | None) -> Formula:
        if isinstance(figure, parts.Value) and figure.formula:
            return self.result(figure.formula, figure.decimals)
        if isinstance(figure, parts.Number):
            return tree.Stored(figure.path()).described("as set").captioned(figure.label)
        return book.formula if book else tree.ZERO

    def _refuse_circles_and_long_chains(self) -> None:
        books = {book_key(key): self.base.needs[key] for key in self.base.values}
        needs = {**self.needs, **self.base.needs, **books}
        for key in self.amended:
            book = Definition("", tree.ValueOf(book_key(key)))
            needs[key] = values_in(self.definition(key, book=book).formula)
        if circle := find_circle(needs):
            steps = spelled_circle([self.name_of(key) for key in circle])
            place = next(filter(None, map(self._place_of, circle)), ())
            raise Mistake(place, f"these formulas go round in a circle: {steps}.")
        counted = {key for key, each in self.figures.items() if isinstance(each, parts.Value)}
        counted |= self.additions.keys()
        counted |= {
            key for key, each in self._resolved.guarded.items() if not isinstance(each, parts.Value)
        }
        if last := end_of_long_chain(needs, counted):
            raise too_long_a_chain(self._place_of(last), self.name_of(last))

    def _place_of(self, key: str) -> Place:
        thing = self.figures.get(key) or self._resolved.guarded.get(key)
        return thing.naming.place if thing else self._resolved.places_of_additions.get(key, ())


def _start_of_sum(figure: parts.Figure, own: Formula) -> tuple[Formula, ...]:
    """A figure's own part, before what is added to it. No explanation starts with "0 +"."""
    if isinstance(figure, parts.Number):
        return (Bonus(own, figure.label),)
    plain = own.formula if isinstance(own, Result) else own
    return () if isinstance(plain, tree.Number) and not plain.number else (own,)
