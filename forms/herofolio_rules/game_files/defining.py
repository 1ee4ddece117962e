"""Writing a game file's values to a `Ledger`, beside those of the game that it extends."""

from collections import ChainMap, defaultdict
from dataclasses import replace

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.row_keys import KeyEndings
from herofolio_rules.formulas.calculator import Definition, InARow
from herofolio_rules.formulas.tree import ZERO, Bonus, InRow
from herofolio_rules.formulas.walking import values_in
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.dependencies import way_to
from herofolio_rules.game_files.fields import Row
from herofolio_rules.game_files.mistakes import Mistake, spelled_circle
from herofolio_rules.game_files.names import book_key, in_use
from herofolio_rules.game_files.own_additions import read_addition
from herofolio_rules.game_files.program import Program
from herofolio_rules.text.wording import quoted, tidy


def define_values(program: Program, character: Character, ledger: Ledger) -> None:
    """Call it once the built-in game, if there is one, has defined its own."""
    _Definer(program, character, ledger).define()


class _Definer:
    def __init__(self, program: Program, character: Character, ledger: Ledger) -> None:
        self._program, self._character, self._ledger = program, character, ledger
        # What the built-in game has defined for this character, without house rules.
        self._book = ledger.book_definitions()
        self._needs: ChainMap[str, list[str]] | None = None
        self._own_additions: defaultdict[str, list[Bonus]] = defaultdict(list)

    def define(self) -> None:
        program, ledger = self._program, self._ledger
        self._rename()
        amended = [key for key in program.amended if self._amend(key)]
        for rows in program.game.top.lists:
            for index, row in enumerate(edits.get(self._character, rows.path())):
                for name in row.adds:
                    self._take_addition(rows, f"{rows.path()}.{index}", row, name)
        for key, further in self._own_additions.items():
            if key in amended:
                ledger.define(key, program.definition(key, further, self._book_of(key)))
            elif key in program.base.values:
                book = self._book_of(key)
                ledger.define(key, replace(book, bonuses=(*book.bonuses, *further)))
        for key, figure in program.figures.items():
            if key in program.definitions and not figure.owner:
                further = self._own_additions.get(key, [])
                definition = (
                    program.definition(key, further) if further else program.definitions[key]
                )
                ledger.define(
                    key, definition, minor=isinstance(figure, parts.Value) and figure.hidden
                )
        ledger.define_unlisted(program.names.helpers)
        for rows in program.game.top.lists:
            self._define_rows(rows)

    def _rename(self) -> None:
        for key, label in self._program.labels.items():
            if key in self._book:
                self._book[key] = replace(self._book[key], label=label)
                self._ledger.define(key, self._book[key])
        books = {}
        for key in self._program.from_the_book:
            book = self._book_of(key)
            books[book_key(key)] = replace(book, label=f"{book.label} by the book")
        # Not every character has every value, as one that depends on a choice.
        lacking = {key: self._book_of(key) for key in self._program.base.values.keys() - self._book}
        self._ledger.define_unlisted(books | lacking)

    def _book_of(self, key: str) -> Definition:
        return self._book.get(key) or Definition(self._program.base.values[key], ZERO)

    def _amend(self, key: str) -> bool:
        """The file has no circle for a new character, but this one's formulas may differ."""
        definition = self._program.definition(key, book=self._book_of(key))
        needs = values_in(definition.formula)
        if circle := self._circle(key, needs):
            message = f"The hack's formula for {definition.label} is left out, as {circle}"
            self._ledger.error("circle", "definition", message)
            return False
        self._graph()[key] = needs
        self._ledger.define(key, definition)
        return True

    def _take_addition(self, rows: parts.List, path: str, row: Row, name: str) -> None:
        try:
            addition = read_addition(self._program, rows, name, row.adds[name])
            if circle := self._circle(addition.target, addition.needs):
                raise Mistake((), circle)
        except Mistake as mistake:
            others = {key: amount for key, amount in row.adds.items() if key != name}
            what = f"What {quoted(row.name, 'a row with no name')} adds to {quoted(name)}"
            fix = setting("Remove the addition", f"{path}.adds", others)
            message = f"{what} is left out: {mistake.cause}"
            self._ledger.error(f"bad_addition:{name[:60]}", f"{path}.adds", message, fix)
            return
        if addition.needs:
            graph = self._graph()
            graph[addition.target] = [*graph.get(addition.target, ()), *addition.needs]
        self._own_additions[addition.target].append(Bonus(InRow(path, addition.formula)))

    def _circle(self, key: str, needs: list[str]) -> str:
        """The circle that `key` would close by needing these, in words. Empty if there is none."""
        way = way_to(key, needs, self._graph()) if needs else []
        if not way:
            return ""
        steps = spelled_circle([self._program.name_of(each) for each in [key, *way[:-1]]])
        return f"it would go round in a circle: {steps}."

    def _graph(self) -> ChainMap[str, list[str]]:
        """What each value needs. Those that the hack replaces need nothing until they are taken."""
        if self._needs is None:
            program = self._program
            book = {key: values_in(each.formula) for key, each in self._book.items()}
            books = {book_key(key): book.get(key, []) for key in program.from_the_book}
            kept = {key: needs for key, needs in book.items() if key not in program.figures}
            self._needs = ChainMap(kept | books, program.needs)
        return self._needs

    def _define_rows(self, rows: parts.List) -> None:
        """Each value of each row gets a key of its own, for its explanation and house rules."""
        program = self._program
        templates = {each.full_key: program.definitions[each.full_key] for each in rows.row.figures}
        self._ledger.define_unlisted(templates)
        listed = [
            each
            for each in rows.row.figures
            if isinstance(each, parts.Value) or each.full_key in program.additions
        ]
        endings = KeyEndings()
        for index, row in enumerate(edits.get(self._character, rows.path()) if listed else ()):
            path, ending = f"{rows.path()}.{index}", endings.for_next_row(row.name)
            for figure in listed:
                template = templates[figure.full_key]
                definition = Definition(
                    f"{figure.label} ({tidy(row.name)})" if row.name.strip() else figure.label,
                    InRow(path, template.formula),
                    decimals=template.decimals,
                    when=in_use(rows),
                    show=template.show,
                    stands_for=InARow(figure.full_key, path),
                )
                self._ledger.define(figure.full_key + ending, definition, minor=True)
