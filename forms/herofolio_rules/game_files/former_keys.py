"""Following the keys that have changed between two versions of a game, in either direction."""

from collections.abc import Mapping, Sequence

from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import withheld_from
from herofolio_rules.documents.carried_game import Fields
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.encounter import Combatant, Encounter
from herofolio_rules.documents.house_rules import Allowance, HouseRules
from herofolio_rules.documents.model import folded
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.budgets import rules_for_budget
from herofolio_rules.game_files.checking import rule_for_array
from herofolio_rules.game_files.fields import Row

_NOTHING = parts.Scope()


def with_keys_followed(
    old: parts.GameFile | None, new: parts.GameFile, definition: str, document: Doc
) -> Doc:
    """`document` as it was under `old`, with `definition` and the keys that `new` has."""
    top = _Scopes(old.top if old else _NOTHING, new.top)
    changes: dict[str, object] = {"definition": definition}
    if isinstance(document, Character):
        changes["fields"] = Fields(top.held(document.fields, top))
    if isinstance(document, Encounter):
        changes["combatants"] = [_with_numbers(each, top.keys) for each in document.combatants]
    tracks = {folded(top.keys.now(key)): count for key, count in document.play.tracks.items()}
    changes["play"] = edits.put(document.play, "tracks", tracks)
    changes["house_rules"] = _Rulings(old, new, top).followed(document.house_rules)
    if (places := [top.path(each) for each in withheld_from(document)]) != withheld_from(document):
        changes["ancestry"] = edits.put(document.ancestry, "withheld", ",".join(places))
    return edits.revised(document, **changes)


def _with_numbers(combatant: Combatant, keys: "_Keys") -> Combatant:
    """What the GM has typed for an opponent, such as its armor, is kept by that number's key."""
    numbers = [edits.put(each, "name", keys.now(each.name)) for each in combatant.numbers]
    return edits.put(combatant, "numbers", numbers)


class _Keys:
    """What each of some things is called now. Only the later version says `formerly`."""

    def __init__(self, old: Sequence[parts.Thing], new: Sequence[parts.Thing]) -> None:
        present = {folded(each.key): each.key for each in new}
        self._now = {folded(was): each.key for each in new for was in each.naming.formerly}
        had, known = {folded(each.key) for each in old}, self._now | present
        for each in old:
            for was in map(folded, each.naming.formerly):
                if was in known and folded(known[was]) not in had:
                    self._now.setdefault(folded(each.key), known[was])
        self._present = present

    def now(self, key: str) -> str:
        return key if folded(key) in self._present else self._now.get(folded(key), key)


class _Scopes:
    """The top of a game, or a list's row, in both versions."""

    def __init__(self, old: parts.Scope, new: parts.Scope) -> None:
        self.keys = _Keys([*old.by_key.values()], [*new.by_key.values()])
        # These two are by the folded key in the old version.
        self._rows: dict[str, _Scopes] = {}
        self._options: dict[str, _Keys] = {}
        for key, was in old.by_key.items():
            now = new.by_key.get(folded(self.keys.now(key)))
            if isinstance(was, parts.List) and isinstance(now, parts.List):
                self._rows[key] = _Scopes(was.row, now.row)
            elif isinstance(was, parts.Choice) and isinstance(now, parts.Choice):
                self._options[key] = _Keys(was.options, now.options)

    def held(self, held: Mapping[str, object], top: "_Scopes") -> dict[str, object]:
        """`held` under the new keys. One that is taken is left to what has it."""
        taken, followed = set(map(folded, held)), {}
        for key, value in held.items():
            now = key if folded(self.keys.now(key)) in taken else self.keys.now(key)
            taken.add(folded(now))
            followed[now] = self._value(folded(key), value, top)
        return followed

    def path(self, path: str) -> str:
        """A dotted path into a character, such as `fields.cargo.0.bulk`."""
        steps = path.split(".")
        if steps[0] == "fields" and steps[1:]:
            if steps[3:] and (row := self._rows.get(folded(steps[1]))):
                steps[3] = row.keys.now(steps[3])
            steps[1] = self.keys.now(steps[1])
        return ".".join(steps)

    def _value(self, key: str, value: object, top: "_Scopes") -> object:
        if options := self._options.get(key):
            if isinstance(value, tuple):
                return tuple(map(options.now, value))
            return options.now(str(value))
        if (row := self._rows.get(key)) and isinstance(value, tuple):
            return tuple(row._row(each, top) for each in value)
        return value

    def _row(self, row: Row, top: "_Scopes") -> dict[str, object]:
        adds = {top.keys.now(name): amount for name, amount in row.adds.items()}
        return self.held(row, top) | {"name": row.name, "adds": adds}


class _Rulings:
    """What the GM's adjustments, awards and allowances name, in both versions."""

    def __init__(self, old: parts.GameFile | None, new: parts.GameFile, top: _Scopes) -> None:
        self._new, self._top = new, top
        self._budgets = _Keys(old.budgets if old else (), new.budgets)
        arrays = _Keys(old.arrays if old else (), new.arrays)
        self._rules: dict[str, str] = {}
        for budget in old.budgets if old else ():
            now = rules_for_budget(self._budgets.now(budget.key))
            self._rules |= zip(rules_for_budget(budget.key), now, strict=True)
        for array in old.arrays if old else ():
            self._rules[rule_for_array(array.key)] = rule_for_array(arrays.now(array.key))

    def followed(self, rules: HouseRules) -> HouseRules:
        return edits.revised(
            rules,
            adjustments=[edits.put(x, "target", self._target(x.target)) for x in rules.adjustments],
            awards=[edits.put(x, "budget", self._budgets.now(x.budget)) for x in rules.awards],
            allowed=[self._allowance(each) for each in rules.allowed],
        )

    def _target(self, target: str) -> str:
        """A house rule calls a budget `budget:KEY` where a number has the same key."""
        things, name = self._new.top.by_key, target.removeprefix("budget:")
        if folded(now := self._top.keys.now(target)) in things:
            return now
        if (budget := self._budgets.now(name)) == name:
            return target
        is_shared = isinstance(things.get(folded(budget)), parts.Figure)
        return f"budget:{budget}" if is_shared else budget

    def _allowance(self, allowance: Allowance) -> Allowance:
        rule = self._rules.get(allowance.rule, allowance.rule)
        return edits.revised(allowance, rule=rule, field=self._top.path(allowance.field))
