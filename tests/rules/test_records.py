"""A record is made as a dataclass is, though its `__init__` is shared with other classes."""

from dataclasses import KW_ONLY, field, replace

import pytest

from herofolio_rules.records import record


@record
class Die:
    sides: int
    faces: list[int] = field(default_factory=list)
    _: KW_ONLY
    colour: str = "red"


@record
class LoadedDie(Die):
    favours: int = 1

    def __post_init__(self):
        self.faces.append(self.favours)


def test_defaults_factories_and_names_are_as_in_a_dataclass():
    assert vars(Die(6)) == {"sides": 6, "faces": [], "colour": "red"}
    assert Die(6).faces is not Die(6).faces
    assert vars(LoadedDie(8, [2], 5, colour="blue")) == {
        "sides": 8,
        "faces": [2, 5],
        "favours": 5,
        "colour": "blue",
    }
    assert replace(Die(6), sides=4) == Die(sides=4)


@pytest.mark.parametrize("wrong", [lambda: Die(), lambda: Die(6, [], "red"), lambda: Die(6, hue=1)])
def test_a_wrong_call_is_refused_by_name(wrong):
    with pytest.raises(TypeError, match=r"Die\.__init__"):
        wrong()
