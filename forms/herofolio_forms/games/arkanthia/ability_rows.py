"""One ability on one line: its name, its value, the price of its next point and its roll."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.kit.basics import Elided, label, set_tip, tool
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.field_stepper import FieldStepper
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import badge
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import column, discard, fill, row
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.model import folded
from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.meanings import ability_meaning
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.text.chances import shift
from herofolio_rules.text.wording import signed

# Returns an ability as it is now, which changes with every edit.
ReadLine = Callable[[], AbilityLine]

_TALENTS = [Option(talent, talent.label) for talent in Talent]


def listed_row(renaming: set[int], form: ArkanthiaForm) -> QWidget:
    """Make a row of the file. Its name and talent are fields while its index is in `renaming`."""
    return _ListedRow(form, renaming).widget


class _ListedRow:
    def __init__(self, form: ArkanthiaForm, renaming: set[int]) -> None:
        self._form, self._renaming, self._index = form, renaming, form.index
        form.also_find(self._open_for_field)
        name, numbers = _name_and_meaning(form, self._line), _Numbers(form, self._line)
        rename = tool("pencil-simple", "Rename, or move to another talent", self._toggle_renaming)
        fields = when(form, self._is_renaming, _name_and_talent_fields)
        self.widget = row((name, 1), (fields, 1), *numbers.widgets, rename, gap=GAP // 2)
        form.follow(self._is_renaming, name.setHidden)
        form.anchor("value", numbers.stepper.box)

    def _line(self) -> AbilityLine:
        return self._form.evaluation.details.abilities[self._index]

    def _is_renaming(self) -> bool:
        # An unnamed row opens by itself, and stays open while its name is typed.
        if not self._line().name:
            self._renaming.add(self._index)
        return self._index in self._renaming

    def _toggle_renaming(self) -> None:
        if self._index in self._renaming:
            self._renaming.remove(self._index)
        else:
            self._renaming.add(self._index)
        self._form.refresh()

    def _open_for_field(self, path: str) -> None:
        """Show the fields when a problem or Undo leads to one of them."""
        if path in (self._form.path("name"), self._form.path("talent")):
            self._renaming.add(self._index)
            self._form.refresh()


class _GivenRow(NamedTuple):
    form: ArkanthiaForm
    widget: QWidget
    stepper: Stepper


class GivenRows(QFrame):
    """A talent's free and granted abilities, which keep their place, listed in the file or not."""

    def __init__(self, form: ArkanthiaForm, talent: Talent) -> None:
        super().__init__()
        self._form, self._talent = form, talent
        # Both are by the ability's folded name.
        self._lines: dict[str, AbilityLine] = {}
        self._rows: dict[str, _GivenRow] = {}
        self._layout = fill(QVBoxLayout(self), gap=0)
        form.watch(self._refresh)
        form.also_find(self._find)

    def _refresh(self) -> None:
        lines = self._form.evaluation.details.under(self._talent)
        self._lines = {folded(line.name): line for line in lines if line.given}
        for name in set(self._rows) - set(self._lines):
            discard(self._rows.pop(name).widget)
        for position, (name, line) in enumerate(self._lines.items()):
            if name not in self._rows:
                self._rows[name] = self._make(name)
                self._layout.insertWidget(position, self._rows[name].widget)
            given = self._rows[name]
            given.form.refresh()
            given.stepper.box.setObjectName("" if line.index is None else _value_path(line))

    def _make(self, name: str) -> _GivenRow:
        def line() -> AbilityLine:
            return self._lines[name]

        inner = self._form.inner()
        numbers = _Numbers(inner, line)
        source = label("First point free" if line().free else "From the story", "small")
        source.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # As wide as the three tools of a listed row, so that the numbers make columns.
        sized(source, width=3 * 1.29, plus=3 * 12 + GAP // 2)
        parts = ((_name_and_meaning(inner, line), 1), *numbers.widgets, source)
        widget = row(*parts, gap=GAP // 2, margins=(0, GAP), look="row")
        inner.follow(
            lambda: _value_path(line()) in inner.document.wrong_fields,
            lambda wrong: restyle(numbers.stepper.box, wrong=wrong),
        )
        return _GivenRow(inner, widget, numbers.stepper)

    def _find(self, path: str) -> QWidget | None:
        for name, line in self._lines.items():
            if _value_path(line) == path:
                return self._rows[name].stepper.box
        return None


class _Numbers:
    """An ability's value, what its next point costs and brings, and its roll."""

    def __init__(self, form: ArkanthiaForm, line: ReadLine) -> None:
        self._form, self._line = form, line
        self.stepper = FieldStepper(form, "", lambda: _value_path(line()), self._train)
        price = label("", "small", wrap=False)
        price.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sized(price, width=6.8)
        set_tip(price, "What the next point costs, and your chance now and with it.")
        form.follow(self._describe_next_point, price.setText)
        form.follow(line, self._show)
        self.widgets = (self.stepper, price, badge(form, lambda: line().key or "", "Roll"))

    def _train(self, value: int, typed: bool) -> None:
        line = self._line()
        # Undo leads to the row that this edit makes, where the file has none yet.
        index = len(self._form.character.abilities) if line.index is None else line.index
        train = partial(changes.train, line=line, value=value)
        self._form.document.edit(train, f"abilities.{index}.value", typing=typed)

    def _show(self, line: AbilityLine) -> None:
        stepper, name = self.stepper, line.name or "this ability"
        stepper.display(line.value)
        stepper.less.setEnabled(line.refund > 0)
        stepper.box.setAccessibleName(name)
        stepper.less.setAccessibleName(f"Lower {name}")
        stepper.more.setAccessibleName(f"Raise {name}")
        set_tip(stepper.box, f"{line.cost} AP spent. You can type a value.")
        set_tip(stepper.less, f"Lower it, and get {line.refund} AP back" if line.refund else "")
        set_tip(stepper.more, f"Raise it for {line.next_price} AP")

    def _describe_next_point(self) -> str:
        line, evaluation = self._line(), self._form.evaluation
        price = f"Next: {line.next_price} AP"
        if line.key is None:
            return price
        chance_now = odds.chance(line.key, evaluation[line.key])
        chance_then = odds.chance(line.key, evaluation.details.next_rolls[line.key])
        return f"{price}\n{shift(chance_now, chance_then)}"


def _value_path(line: AbilityLine) -> str:
    """Return where an ability's value is stored. One with no row yet goes by its name."""
    return f"abilities.{line.name if line.index is None else line.index}.value"


def _name_and_talent_fields(form: ArkanthiaForm) -> QWidget:
    rename = changes.AbilityRenamer(form.index)
    name = text(form, "name", "Ability's name", "Name this ability", bare=True, write=rename)
    talent = dropdown(form, "talent", "Talent", _TALENTS, bare=True)
    return row((name, 3), (talent, 2), gap=4)


def _name_and_meaning(form: ArkanthiaForm, line: ReadLine) -> QWidget:
    name, hint = Elided("", "heading"), Elided("", "small")

    def show_hint(words: str) -> None:
        hint.setText(words)
        hint.setVisible(bool(words))

    widget = column(name, hint, gap=0)
    form.follow(lambda: line().name, name.setText)
    form.follow(lambda: _hint(line()), show_hint)
    return widget


def _hint(line: AbilityLine) -> str:
    if line.granted:
        return f"{signed(line.granted)} from the story"
    return ability_meaning(line.name)
