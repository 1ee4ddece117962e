"""Each figure that is held to a baseline. A figure is a measure's name and then its own."""

from typing import NamedTuple

FRAME = 1 / 60


class Target(NamedTuple):
    work: str
    figure: tuple[str, str]
    # Another figure, or a fixed amount.
    baseline: tuple[str, str] | float
    # A floor has none: it shows how much of another row's time isn't ours to save.
    most: float | None = None


EMPTY, BARE = ("empty", "painted"), ("bare", "time")
# fmt: off
TARGETS = [
    Target("start screen painted", ("start", "painted"), EMPTY, 1.5),
    Target("a character open and editable, from launch", ("usual", "open"), EMPTY, 3),
    Target("the same, from a click on its card", ("clicking", "open"), EMPTY, 0.75),
    Target("its preview drawn, from launch", ("usual", "preview"), EMPTY, 5),
    Target("an edit repainted, 95th percentile", ("usual", "edit"), FRAME, 0.75),
    Target("an edit at the limits, in frames", ("limit", "edit"), FRAME, 3),
    Target("longest stall while warming up", ("clicking", "stall"), 3 * FRAME, 1),
    Target("longest stall while typing", ("usual", "stall"), 3 * FRAME, 1),
    Target("a fresh preview", ("usual", "fresh preview"), ("bare", "warm"), 3),
    Target("`herofolio sheet`", ("usual sheet", "time"), BARE, 1.75),
    Target("the same, to dungeonsheets", ("usual sheet", "time"), ("rival", "time"), 0.2),
    Target("a sheet at the limits", ("limit sheet", "time"), ("usual sheet", "time"), 8),
    Target("memory with a character", ("usual", "memory"), ("empty", "memory"), 3),
    Target("the same, among five games", ("clicking", "memory"), ("empty", "memory"), 3),
    Target("memory after 100 characters", ("wear", "after 100"), ("wear", "after 10"), 1.2),
    Target("ten times the size: open", ("tenfold", "open"), ("usual", "open"), 12),
    Target("ten times the size: edit", ("tenfold", "edit"), ("usual", "edit"), 12),
    Target("ten times the size: sheet", ("tenfold sheet", "time"), ("usual sheet", "time"), 12),
    Target("at the limits: open", ("limit", "open"), ("tenth", "open"), 10),
    Target("at the limits: edit", ("limit", "edit"), ("tenth", "edit"), 10),
    Target("at the limits: sheet", ("limit sheet", "time"), ("tenth sheet", "time"), 10),
    Target("a library of 1,000: first screen", ("library", "painted"), ("start", "painted"), 1.5),
    Target("a library of 1,000: longest stall", ("library", "stall"), 0.05, 1),
    Target("a game of 100 formulas: open", ("game file", "open"), ("arium", "open"), 1.2),
    Target("a game of 100 formulas: edit", ("game file", "edit"), ("arium", "edit"), 1.2),
    Target("a game of 100 formulas: sheet", ("game sheet", "time"), ("arium sheet", "time"), 1.2),
    Target("50 games installed: start screen", ("50 games", "painted"), ("start", "painted"), 1.1),
    Target("a party of 50", ("parties", "50"), ("parties", "5"), 12),
    Target("a sheet's size", ("parties", "size"), 300_000, 1),
    Target("printing 30 sheets: longest stall", ("printing", "stall"), 0.05, 1),
    Target("printing 30 sheets: the job's size", ("printing", "job"), ("printing", "pdf"), 1),
    Target("odds of 12 dice with Effects", ("odds", "12"), FRAME, 1),
    Target("odds of 100 dice", ("odds", "100"), ("version", "time"), 1),
    Target("floor: a window with one styled button", ("plain", "painted"), EMPTY),
    Target("floor: the same, and one pydantic model", ("plain model", "painted"), EMPTY),
    Target("floor: the bare sheet, and one pydantic model", ("bare model", "time"), BARE),
    Target("floor: the bare sheet, with a character and its fonts", ("read bare", "time"), BARE),
    Target("floor: the rules alone at the limits, in frames", ("rules", "time"), FRAME),
]
# fmt: on
