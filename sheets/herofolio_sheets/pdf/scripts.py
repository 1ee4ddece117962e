"""The JavaScript that works a derived number out again. It holds our names and numbers only."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import TopologicalSorter

from herofolio_sheets.kit.slots import Field

_INPUT = re.compile(r"\{(\+?)([^{}?]+)(\??)\}")
# A field that holds anything but one plain number leaves empty whatever follows from it.
_SCRIPT = r"""(function (doc) {
function number(name, ifEmpty) {
  var text = String(doc.getField(name).value).replace(/[\u2212\u2013]/g, "-");
  var found = /^\s*([-+]?)\s*([0-9]+)\s*$/.exec(text);
  return found ? parseInt(found[1] + found[2], 10) : /\S/.test(text) ? NaN : ifEmpty;
}
function ticked(name) { return doc.getField(name).value == "Off" ? 0 : 1; }
var result = %s;
event.value = isNaN(result) ? "" : String(result);
})(this);"""


@dataclass(frozen=True)
class Placed:
    """A field on a page. Its name lacks the prefix of its sheet."""

    name: str
    field: Field
    shown: str
    tick: bool
    # Of the PDF, from 1.
    page: int


def scripts(placed: list[Placed], prefix: str) -> Iterator[tuple[str, str]]:
    """Each field's script, after those of the fields that it reads."""
    known: dict[str, list[Placed]] = defaultdict(list)
    for each in placed:
        field = each.field
        for name in (field.key, f"{field.path}={field.option}" if field.option else field.path):
            # A value may be shown twice, and a pool's "now" has its key too.
            if name and not known[name] and field.way != "left" and field.formula != f"{{{name}}}":
                known[name].append(each)
        known[f"+{field.group}"].append(each)
    worked = {each.name: each for each in placed if each.field.formula}
    reads = {
        name: [p.name for m in _INPUT.finditer(each.field.formula) for p in known[m[1] + m[2]]]
        for name, each in worked.items()
    }
    for name in TopologicalSorter(reads).static_order():
        if name in worked:
            yield name, _SCRIPT % _expression(worked[name], known, prefix)


def _reading(each: Placed, prefix: str, if_empty: str) -> str:
    name = f'"{prefix}{each.name}"'
    return f"ticked({name})" if each.tick else f"number({name}, {if_empty})"


def _expression(each: Placed, known: dict[str, list[Placed]], prefix: str) -> str:
    def now(match: re.Match[str]) -> str:
        if_empty = "0" if match[1] or match[3] else "NaN"
        terms = [_reading(p, prefix, if_empty) for p in known[match[1] + match[2]]]
        return f"({' + '.join(terms) or if_empty})"

    def printed(match: re.Match[str]) -> str:
        return f"({sum(p.field.base for p in known[match[1] + match[2]] if p.shown)})"

    formula = each.field.formula
    if not each.shown:
        return _INPUT.sub(now, formula)
    # What the formula doesn't account for, such as a house rule, carries over.
    return f"({_INPUT.sub(now, formula)}) + ({each.field.base}) - ({_INPUT.sub(printed, formula)})"
