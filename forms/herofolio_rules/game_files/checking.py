"""A game file's problems and budgets, written to a `Ledger` once its values are defined."""

import zlib
from collections.abc import Mapping

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix, Level
from herofolio_rules.formulas.tree import Amount, Fault
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.budgets import check_budgets
from herofolio_rules.game_files.fields import Row, as_stored, default_of
from herofolio_rules.game_files.leading import first_entered
from herofolio_rules.game_files.leftovers import report_leftovers
from herofolio_rules.game_files.mistakes import nearest
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.text.wording import counted, listed, numeral, quoted

_FAULTS = {
    Fault.DIVIDED_BY_ZERO: "divides by zero, which gives 0",
    Fault.TOO_LARGE: f"comes to a number beyond ±{limits.RESULT:,}, which counts as 0",
}
# Looking for the option that was meant reads every option, so it is done only a few times.
_MOST_SUGGESTIONS = 5


def check_character(standing: Standing, ledger: Ledger) -> None:
    checker = _Checker(standing, ledger)
    checker.check_scope(standing.game.top, standing.character.fields)
    for array in standing.game.arrays:
        checker.check_array(array)
    check_budgets(standing, ledger, checker.note_fault)
    checker.note_faults_in_values()


def rule_for_array(key: str) -> str:
    """What an allowance calls not sharing its scores out."""
    return f"array:{key}"


class _Checker:
    def __init__(self, standing: Standing, ledger: Ledger) -> None:
        self._standing, self._ledger = standing, ledger
        self._suggestions = 0
        self._faulty: set[str] = set()

    def check_scope(self, scope: parts.Scope, held: Mapping[str, object], row: str = "") -> None:
        """Check the character's own fields, or else those of the row at `row`."""
        of_row = f" of {quoted(held.name, 'a row with no name')}" if isinstance(held, Row) else ""
        for thing in scope.stored:
            if not self._standing.in_use(thing, row):
                continue
            label = thing.label + of_row
            match thing:
                case parts.Number():
                    self._check_number(thing, row, label)
                case parts.Text() if thing.required and not str(held[thing.key]).strip():
                    self._ledger.todo("unwritten", thing.path(row), f"{label} is still empty.")
                case parts.Choice():
                    self._check_choice(thing, row, label)
                case parts.List():
                    self._check_list(thing)
            self.note_fault(f"A limit of {label}", thing.path(row))
        for check in scope.checks:
            self._check(check, scope, row, held.name if isinstance(held, Row) else "")
        report_leftovers(scope, held, row or "fields", self._ledger)

    def check_array(self, array: parts.Array) -> None:
        standing = self._standing
        numbers = standing.game.numbers_of(array)
        if not numbers or not standing.in_use(array):
            return
        entered = {each: standing.entered(each) for each in numbers}
        if sorted(entered.values()) == sorted(array.scores):
            return
        in_order = sorted(numbers, key=entered.__getitem__, reverse=True)
        scores = zip(in_order, sorted(array.scores, reverse=True), strict=True)
        fields = {**standing.character.fields, **{each.key: score for each, score in scores}}
        wanted = listed([numeral(score) for score in array.scores])
        message = f"Give {wanted} to {listed([each.label for each in numbers])}, one each."
        # It is half done while those that were set all have scores of the array.
        given = [amount for each, amount in entered.items() if amount != each.default]
        fits = all(given.count(amount) <= array.scores.count(amount) for amount in given)
        fix = setting("Share them out, the highest to the highest", "fields", fields)
        level = Level.TODO if fits else Level.ERROR
        self._ledger.report(level, rule_for_array(array.key), numbers[0].path(), message, fix)

    def note_fault(self, what: str, field: str) -> None:
        """Report what went wrong in the formulas that were worked out since the last call."""
        if (fault := self._standing.fault) and what not in self._faulty:
            self._faulty.add(what)
            rule = f"{fault.name.lower()}:{what[:100]}"
            self._ledger.note(rule, field, f"{what} {_FAULTS[fault]}.")
        self._standing.fault = None

    def note_faults_in_values(self) -> None:
        standing, calculator = self._standing, self._standing.calculator
        for key in self._ledger.listed_keys():
            calculator.amount(key)
        for key, fault in list(calculator.faults.items()):
            definition = calculator.definitions[key]
            row = definition.stands_for.row if definition.stands_for else ""
            standing.fault = fault
            self.note_fault(definition.label, row or first_entered(standing, definition.formula))

    def _check_number(self, number: parts.Number, row: str, label: str) -> None:
        entered, path = self._standing.entered(number, row), number.path(row)
        least, most = self._standing.range_of(number, row)
        if least is not None and entered < least:
            word, limit = "less", least
        elif most is not None and entered > most:
            word, limit = "more", most
        else:
            return
        message = f"{label} is {numeral(entered)}, and can't be {word} than {numeral(limit)}."
        fixes = []
        has_room = least is None or most is None or least <= most
        if has_room and -limits.NUMBER <= limit <= limits.NUMBER:
            fixes.append(setting(f"Make it {numeral(limit)}", path, as_stored(limit)))
        figure = _as_figure(entered, number.decimals)
        self._ledger.error("out_of_range", path, message, *fixes, figure=figure)

    def _check_choice(self, choice: parts.Choice, row: str, label: str) -> None:
        standing, path = self._standing, choice.path(row)
        held = standing.held(choice, row)
        for name in held:
            if choice.option(name) is None:
                self._report_unknown_option(choice, path, label, held, name)
        picked, wanted = standing.picked(choice, row), standing.to_pick(choice, row)
        if (over := len(picked) - wanted) > 0:
            dropped = {option.key for option in picked[wanted:]}
            fix = setting(f"Take back {_last(over)}", path, [n for n in held if n not in dropped])
            message = f"{label}: {len(picked)} picked, which is {over} too many."
            self._ledger.error("too_many", path, message, fix, figure=over)
        elif over < 0 and not choice.optional:
            lacking = min(wanted, len(standing.offered(choice, row))) - len(picked)
            if lacking:
                message = f"{label}: pick {lacking}{' more' if picked else ''}."
                self._ledger.todo("too_few", path, message, figure=lacking)

    def _report_unknown_option(
        self, choice: parts.Choice, path: str, label: str, held: tuple[str, ...], name: str
    ) -> None:
        others = [each for each in held if each != name]
        message, fixes = f"{label} has no option {quoted(name)}.", list[Fix]()
        self._suggestions += 1
        known = [option.key for option in choice.options]
        if self._suggestions <= _MOST_SUGGESTIONS and (meant := nearest(name, known, 0.7)):
            message += f" Did you mean {quoted(meant)}?"
            fixes.append(setting(f"Pick {quoted(meant)}", path, [*others, meant]))
        fixes.append(setting("Remove it", path, others))
        self._ledger.error(f"no_such_option:{_mark(name)}", path, message, *fixes)

    def _check_list(self, rows: parts.List) -> None:
        standing, ledger, held = self._standing, self._ledger, self._standing.rows(rows)
        if rows.min and (lacking := standing.whole(rows.min) - len(held)) > 0:
            message = f"{rows.label}: add {lacking}{' more' if held else ''}."
            ledger.todo("too_few", rows.path(), message, figure=lacking)
        if rows.max and (over := len(held) - max(0, standing.whole(rows.max))) > 0:
            message = f"{rows.label}: {counted(len(held), 'row')}, which is {over} too many."
            ledger.error("too_many", rows.path(), message, figure=over)
        self.note_fault(f"A limit of {rows.label}", rows.path())
        empty = {"name": "", "adds": {}} | {each.key: default_of(each) for each in rows.row.stored}
        for path, row in held.items():
            if not row.name.strip():
                fixes = [removing("Remove the empty row", path)] if row == empty else []
                ledger.todo("unnamed", f"{path}.name", f"{rows.label}: a row needs a name.", *fixes)
            self.check_scope(rows.row, row, path)

    def _check(self, check: parts.Check, scope: parts.Scope, row: str, name: str) -> None:
        standing = self._standing
        holds = standing.holds(check.when, row)
        if not holds and not standing.fault:
            return
        at = scope.by_key.get(folded(check.at)) or standing.game.top.by_key.get(folded(check.at))
        formula = standing.program.formulas[check.when]
        field = at.path(row) if at else row or first_entered(standing, formula)
        self.note_fault(f"The check {quoted(check.message)}", field)
        if holds:
            message = f"{quoted(name)}: {check.message}" if name.strip() else check.message
            self._ledger.report(check.level, f"check:{_mark(check.message)}", field, message)


def _as_figure(amount: Amount, decimals: int) -> int:
    """What the GM allows is stored as a whole number, so a decimal is scaled up."""
    return int(amount * 10**decimals)


def _last(count: int) -> str:
    return "the last one" if count == 1 else f"the last {count}"


def _mark(text: str) -> str:
    """What stands for a text in a problem's rule, which a character stores if the GM allows it."""
    return f"{zlib.crc32(folded(text).encode()):08x}"
