"""The JavaScript that works a derived number out again. It holds our names and numbers only."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import TopologicalSorter

from herofolio_sheets.kit.slots import Field

_INPUT = re.compile(r"\{(\+?)([^{}?]+)(\??)\}")
_SCRIPT = r"""(function (doc) {
function number(name) {
  var text = String(doc.getField(name).value).replace(/[\u2212\u2013]/g, "-").replace(/\s/g, "");
  return /^[-+]?[0-9]+$/.test(text) ? parseInt(text, 10) : NaN;
}
function ticked(name) { return doc.getField(name).value == "Off" ? 0 : 1; }
var result = %s;
event.value = isNaN(result) ? "" : String(result);
})(this);"""


@dataclass(frozen=True)
class Placed:
    name: str
    field: Field
    shown: str
    tick: bool


def scripts(placed: list[Placed]) -> Iterator[tuple[str, str]]:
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
            yield name, _SCRIPT % _expression(worked[name], known)


def _expression(each: Placed, known: dict[str, list[Placed]]) -> str:
    def now(match: re.Match[str]) -> str:
        optional = " || 0" * bool(match[1] or match[3])
        inputs = known[match[1] + match[2]]
        terms = [f'({"ticked" if p.tick else "number"}("{p.name}"){optional})' for p in inputs]
        return f"({' + '.join(terms) or ('0' if optional else 'NaN')})"

    def printed(match: re.Match[str]) -> str:
        return f"({sum(p.field.base for p in known[match[1] + match[2]] if p.shown)})"

    formula = each.field.formula
    if not each.shown:
        return _INPUT.sub(now, formula)
    # What the formula doesn't account for, such as a house rule, carries over.
    return f"({_INPUT.sub(now, formula)}) + ({each.field.base}) - ({_INPUT.sub(printed, formula)})"
