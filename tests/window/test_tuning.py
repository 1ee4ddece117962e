"""Our changes to Python's own ways alter nothing but speed. Each needs a process of its own."""

import json
import subprocess
import sys

import pytest

from support.games import GAMES

TUNED_QT = """
from herofolio_desktop.commands.window import load_qt
from herofolio_rules import tuning
tuning.begin()
load_qt()
"""

DESCRIBE_ENUMS = """
import enum, json
from PySide6 import QtCore, QtGui, QtWidgets

def describe(kind):
    members = list(kind.__members__.values())
    said = [kind.__module__, kind.__qualname__, repr(kind), repr(list(kind)), *kind.__members__]
    for member in members:
        said += [repr(member), str(member), member.value, kind(member.value) is member]
        said.append(getattr(kind, member.name) is member)
    if issubclass(kind, enum.Flag):
        for one, other in zip(members, reversed(members)):
            said += [repr(~one), repr(one | other), repr(one & ~other), repr(kind(1 << 29) | one)]
            if min(one.value, other.value) >= 0:
                said.append(repr(list(one | other)))
    return said

found = {}
for module in (QtCore, QtGui, QtWidgets):
    for name in dir(module):
        if isinstance(holder := getattr(module, name, None), type):
            for kind in (holder, *vars(holder).values()):
                if isinstance(kind, enum.EnumType):
                    found[f"{name}.{kind.__name__}"] = describe(kind)
print(json.dumps(found))
"""

CALL_WRONGLY = """
from PySide6.QtCore import QPoint
try:
    QPoint("a", 2)
except TypeError as error:
    print(error)
print(len.__doc__)
"""

USE_DATACLASSES = """
import dataclasses
from herofolio_rules import tuning
tuning.prepare_for_sheets()

@dataclasses.dataclass(frozen=True, slots=True, order=True)
class Die:
    sides: int = 6

class Loaded(Die):
    pass

print(repr(Loaded()), Die(4) < Die(), Die() == Die(6), len({Die(), Die(6)}))
try:
    Die().sides = 8
except dataclasses.FrozenInstanceError:
    print("frozen")
"""

MAKE_A_SHEET = """
import sys
from herofolio_desktop.cli import main
main(["sheet", *sys.argv[1:]])
print("PIL._imaging" in sys.modules, "uharfbuzz._harfbuzz" in sys.modules)
"""


def run(script, *arguments):
    return subprocess.check_output([sys.executable, "-c", script, *arguments], text=True)


@pytest.mark.slow
def test_every_enum_of_qt_is_as_python_would_make_it():
    usual, quick = json.loads(run(DESCRIBE_ENUMS)), json.loads(run(TUNED_QT + DESCRIBE_ENUMS))
    assert len(usual) > 400
    assert quick == usual


def test_a_wrong_call_to_qt_is_an_error_with_its_usual_words_and_not_an_abort():
    said = run(TUNED_QT + CALL_WRONGLY)
    assert "called with wrong argument types" in said
    assert len.__doc__ in said


def test_a_dataclass_whose_methods_come_late_has_them_all():
    assert run(USE_DATACLASSES).split() == ["Loaded(sides=6)", "True", "True", "1", "frozen"]


@pytest.mark.parametrize(("name", "loaded"), [("Wren", "False False"), ("مريم", "False True")])
def test_a_sheet_loads_shaping_only_when_it_needs_it(tmp_path, name, loaded):
    file = tmp_path / "hero.herofolio"
    file.write_text(json.dumps(json.loads(GAMES["arrgs"].example.read_bytes()) | {"name": name}))
    assert run(MAKE_A_SHEET, file, "-o", tmp_path / "hero.pdf").splitlines()[-1] == loaded
