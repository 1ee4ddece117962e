"""The parts that every game's sheet has, and lists that many have."""

from collections.abc import Callable, Iterator, Sequence

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.pairing import WITHHELD
from herofolio_rules.text.wording import signed
from herofolio_sheets.nodes.groups import Masthead, Node, Panel, Share
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table, template_path
from herofolio_sheets.nodes.words import Answer, Cell, Text, Voice, Writing
from herofolio_sheets.sheet import AnySheet

_NOT_WORDS = ("game", "id", "portrait", "play", "house_rules", "ancestry")


def masthead(sheet: AnySheet, *facts: Node | None) -> Masthead:
    """`facts` are lines under the name."""
    return Masthead(sheet.text("name", "Name"), facts, sheet.character.portrait)


def player(sheet: AnySheet) -> Answer:
    return Answer("Player", [sheet.text("player", "Player")])


def notes(sheet: AnySheet) -> Panel:
    slot = sheet.text("notes", "Notes")
    return Panel("Notes", [Writing(slot, least=2, grow=1)])


def closing(sheet: AnySheet, *reminders: Node) -> list[Node | None]:
    """How every sheet ends. Call it last, as it shows whatever hasn't been shown yet."""
    written = notes(sheet)
    return [_not_in_use(sheet), house_rules(sheet), *reminders, written]


def spare_rows(path: str, make_row: Callable[[str], Row], start: object = None) -> Spare:
    """Empty rows for the list at `path`. `make_row` makes a row, given the row's path."""
    return Spare(make_row(template_path(path)), path, start)


def listing(
    sheet: AnySheet,
    path: str,
    columns: Sequence[Column],
    make_row: Callable[[str], Row],
    *,
    least: int = 2,
    grow: float = 1,
) -> Table:
    """A table of the list at `path`. `make_row` makes a row, stored or new, given its path."""
    count = len(edits.get(sheet.character, path))
    rows = [make_row(f"{path}.{index}") for index in range(count)]
    return Table(columns, rows, spare_rows(path, make_row), least, grow)


def described(sheet: AnySheet, path: str, kind: str, *, least: int = 2, grow: float = 1) -> Table:
    """A list whose rows are a name and a description."""

    def row(place: str) -> Row:
        name = Cell(sheet.text(f"{place}.name", kind), Voice.PLAYER_NAME)
        return Row([name, Cell(sheet.text(f"{place}.description", f"{kind}: description"))])

    return listing(sheet, path, [Column(width=Share(0.5)), Column()], row, least=least, grow=grow)


def house_rules(sheet: AnySheet) -> Panel | None:
    """The adjustments, and the problems that the GM has allowed. None if there are neither."""
    evaluation = sheet.evaluation
    names = {folded(key): value.label for key, value in evaluation.values.items()}
    names |= {folded(key): f"{b.label} to spend" for key, b in evaluation.budgets.items()}
    rows = []
    for rule in sheet.character.house_rules.adjustments:
        target = names.get(folded(rule.target)) or sheet.quote(rule.target)
        rows.append(Row([Cell(f"{signed(rule.amount)} {target}"), Cell(sheet.quote(rule.label))]))
    allowed = [Cell(problem.message) for problem in evaluation.problems if problem.allowed]
    if not rows and not allowed:
        return None
    table = Table([Column(width=Share(2)), Column(width=Share(3))], rows) if rows else None
    return Panel("House rules", [table, *allowed], gap=0)


def _not_in_use(sheet: AnySheet) -> Panel | None:
    """Words that are kept in the file under a choice that is switched off."""
    parts = (part for key, part in sheet.character if key not in _NOT_WORDS)
    texts = dict.fromkeys(text for part in parts for text in _texts(part))
    unsaid = [text for text in texts if text.strip() and folded(text) not in sheet.said]
    words = " · ".join(sheet.quote(text) for text in unsaid if text != WITHHELD)
    return Panel("Written, but not in use", [Text(words)]) if words else None


def _texts(node: object) -> Iterator[str]:
    if type(node) is str:
        yield node
    elif isinstance(node, Model | dict | tuple):
        for child in node if isinstance(node, tuple) else dict(node).values():
            yield from _texts(child)
