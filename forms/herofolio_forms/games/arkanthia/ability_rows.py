"""One ability on one line: its name, its value, the price of its next point and its roll."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arkanthia.meanings import meaning
from herofolio_forms.kit.basics import Elided, label, set_tip, tool
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.field_stepper import FieldStepper
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import badge
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import column, discard, fill, row
from herofolio_forms.kit.odds import shift
from herofolio_forms.kit.parts import when
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.model import folded
from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.details import AbilityLine, Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.text.wording import signed

ArkanthiaForm = Form[ArkanthiaCharacter]
Read = Callable[[], AbilityLine]

_TALENTS = [Option(talent, talent.label) for talent in Talent]


def details(form: ArkanthiaForm) -> Details:
    found: Details = form.evaluation.details
    return found


def listed_row(renaming: set[int], form: ArkanthiaForm) -> QWidget:
    """A row of the file. Its name and talent are fields only while its index is in `renaming`."""
    index = form.index

    def line() -> AbilityLine:
        return details(form).abilities[index]

    def toggle() -> None:
        renaming.symmetric_difference_update({index})
        form.refresh()

    def fields(inner: ArkanthiaForm) -> QWidget:
        name = text(inner, "name", "Ability's name", "Name this ability", bare=True)
        return row((name, 3), (dropdown(inner, "talent", "Talent", _TALENTS, bare=True), 2), gap=4)

    def is_open() -> bool:
        if not line().name:
            renaming.add(index)
        return index in renaming

    def find(path: str) -> None:
        if path in (form.path("name"), form.path("talent")):
            renaming.add(index)
            form.refresh()

    form.also_find(find)
    name, numbers = _name(form, line), _numbers(form, line)
    rename = tool("pencil-simple", "Rename, or move to another talent", toggle)
    widget = row((name, 1), (when(form, is_open, fields), 1), *numbers, rename, gap=GAP // 2)
    form.follow(is_open, name.setHidden)
    form.anchor("value", numbers[0].box)
    return widget


class GivenRows(QFrame):
    """A talent's free and granted abilities, which keep their place, listed in the file or not."""

    def __init__(self, form: ArkanthiaForm, talent: Talent) -> None:
        super().__init__()
        self._form, self._talent = form, talent
        self._lines: dict[str, AbilityLine] = {}
        self._rows: dict[str, tuple[ArkanthiaForm, QWidget, Stepper]] = {}
        self._layout = fill(QVBoxLayout(self), gap=0)
        form.watch(self._refresh)
        form.also_find(self._find)

    def _refresh(self) -> None:
        lines = details(self._form).under(self._talent)
        self._lines = {folded(line.name): line for line in lines if line.given}
        for name in set(self._rows) - set(self._lines):
            discard(self._rows.pop(name)[1])
        for position, (name, line) in enumerate(self._lines.items()):
            if name not in self._rows:
                self._rows[name] = self._make(name)
                self._layout.insertWidget(position, self._rows[name][1])
            inner, _, stepper = self._rows[name]
            inner.refresh()
            stepper.box.setObjectName("" if line.index is None else _field(line))

    def _make(self, name: str) -> tuple[ArkanthiaForm, QWidget, Stepper]:
        def line() -> AbilityLine:
            return self._lines[name]

        inner = self._form.inner()
        stepper, price, roll = _numbers(inner, line)
        source = label("First point free" if line().free else "From the story", "small")
        source.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # As wide as the three tools of a listed row, so that the numbers make columns.
        sized(source, width=3 * 1.29, plus=3 * 12 + GAP // 2)
        parts = ((_name(inner, line), 1), stepper, price, roll, source)
        widget = row(*parts, gap=GAP // 2, margins=(0, GAP), look="row")
        inner.follow(
            lambda: _field(line()) in inner.document.wrong_fields,
            lambda wrong: restyle(stepper.box, wrong=wrong),
        )
        return inner, widget, stepper

    def _find(self, path: str) -> QWidget | None:
        names = (name for name, line in self._lines.items() if _field(line) == path)
        return next((self._rows[name][2].box for name in names), None)


def _field(line: AbilityLine) -> str:
    """Where its value is stored, or will be once it is raised."""
    return f"abilities.{line.name if line.index is None else line.index}.value"


def _name(form: ArkanthiaForm, line: Read) -> QWidget:
    name, hint = Elided("", "heading"), Elided("", "small")

    def words() -> tuple[str, str]:
        now = line()
        story = f"{signed(now.granted)} from the story" if now.granted else ""
        return now.name, story or meaning(now.name)

    def show(now: tuple[str, str]) -> None:
        name.setText(now[0])
        hint.setText(now[1])
        hint.setVisible(bool(now[1]))

    widget = column(name, hint, gap=0)
    form.follow(words, show)
    return widget


def _numbers(form: ArkanthiaForm, line: Read) -> tuple[Stepper, QWidget, QWidget]:
    def changed(value: int, typed: bool) -> None:
        now = line()
        # Undo leads to the row that this edit makes, where the file has none yet.
        index = len(form.character.abilities) if now.index is None else now.index
        field = f"abilities.{index}.value"
        form.document.edit(lambda c: changes.train(c, now, value), field, typing=typed)

    def show(now: AbilityLine) -> None:
        name = now.name or "this ability"
        stepper.display(now.value)
        stepper.less.setEnabled(now.refund > 0)
        stepper.box.setAccessibleName(name)
        stepper.less.setAccessibleName(f"Lower {name}")
        stepper.more.setAccessibleName(f"Raise {name}")
        set_tip(stepper.box, f"{now.cost} AP spent. You can type a value.")
        set_tip(stepper.less, f"Lower it, and get {now.refund} AP back" if now.refund else "")
        set_tip(stepper.more, f"Raise it for {now.next_price} AP")

    def promise() -> str:
        now = line()
        words = f"Next: {now.next_price} AP"
        if now.key is None:
            return words
        rolls = form.evaluation[now.key], details(form).next_rolls[now.key]
        return f"{words}\n{shift(*(odds.chance(now.key, roll) for roll in rolls))}"

    stepper = FieldStepper(form, "", lambda: _field(line()), changed)
    price = label("", "small", wrap=False)
    price.setAlignment(Qt.AlignmentFlag.AlignCenter)
    sized(price, width=6.2)
    set_tip(price, "What the next point costs, and your chance now and with it.")
    form.follow(promise, price.setText)
    form.follow(line, show)
    return stepper, price, badge(form, lambda: line().key or "", "Roll")
