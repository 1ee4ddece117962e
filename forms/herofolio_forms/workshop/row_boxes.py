"""The widgets for settings that have rows: additions, a table's pairs, an option's numbers."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from herofolio_forms.kit.basics import Elided, button, label, tool
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import column, row
from herofolio_forms.kit.picker import Offer, Picker
from herofolio_forms.kit.unfinished import Unfinished, waits_for_enter
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.workshop.field import Field, SourceForm
from herofolio_forms.workshop.formula_box import FormulaBox
from herofolio_forms.workshop.simple_boxes import answers, remark, text_box
from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import renaming
from herofolio_rules.game_editing.settings import Holds, Names


def _remover(name: str, field: Field) -> QWidget:
    widget = tool("x", f"Remove {name}", field.take_out)
    widget.repeats = False
    return column(widget, None)


def _focus_last(holder: QWidget, name: str) -> None:
    boxes = [x for x in holder.findChildren(QLineEdit) if x.accessibleName().startswith(name)]
    if boxes:
        boxes[-1].setFocus()
        boxes[-1].selectAll()
        lead_to(boxes[-1], if_hidden=True)


class FormulaEach:
    """A formula, or dice, for each of some numbers."""

    def __init__(self, form: SourceForm, field: Field) -> None:
        self._field, self._are_dice = field, field.setting.holds is Holds.DICE_EACH
        self._rows = built_from(form, self._names, self._build)
        self._are_tracks = field.setting.names is Names.POOLS
        caption = "Choose a track" if self._are_tracks else "Choose a number"
        self._add = button(caption, self._offer, "plus", "quiet")
        self.widget = column(self._rows, self._add, gap=0)

    def _names(self) -> dict[str, str]:
        known = {folded(key): name for key, name in answers(self._field).items()}
        return {
            key: known.get(folded(key), key) for key in self._field.draft.table(self._field.place)
        }

    def _build(self, form: SourceForm, names: dict[str, str]) -> QWidget:
        holds, blank = (Holds.DICE, True) if self._are_dice else (Holds.FORMULA, "")
        lines = []
        for key, name in names.items():
            field = self._field.at(key)
            box = FormulaBox(form, field, holds, f"Amount for {name}", blank)
            title = column(sized(Elided(name, "heading"), width=7), None, margins=(0, 7, 0, 0))
            lines.append(row(title, (box, 1), _remover(name, field), gap=2))
        return column(*lines, gap=2)

    def _offer(self) -> None:
        taken = set(map(folded, self._names()))
        offers = [
            Offer(name, "", "", partial(self._take, key, name))
            for key, name in answers(self._field).items()
            if folded(key) not in taken
        ]
        wanted = "a track" if self._are_tracks else "a score or a worked-out number"
        Picker(self._add, offers, f"Add {wanted} to the game first.").show()

    def _take(self, key: str, name: str) -> None:
        self._field.at(key).set(True if self._are_dice else 1)
        _focus_last(self._rows, f"Amount for {name}")


class Pairs:
    """Rising rows, each of where it starts and what it gives."""

    def __init__(self, form: SourceForm, field: Field) -> None:
        self._field = field
        self._rows = built_from(form, lambda: len(field.draft.items(field.place)), self._build)
        add = button("Add a row", self._add, "plus", "quiet")
        self.widget = column(self._rows, add, remark(form, field), gap=2)

    def _build(self, form: SourceForm, count: int) -> QWidget:
        lines = []
        for index in range(count):
            field, name = self._field.at(index), f"row {index + 1}"
            start = text_box(form, field.at(0), Holds.NUMBER, f"Start of {name}", "")
            start.setPlaceholderText("")
            result = text_box(form, field.at(1), Holds.NUMBER, f"Result of {name}", "")
            words = [label(each, "muted", wrap=False) for each in ("From", "gives")]
            lines.append(
                row(words[0], sized(start, width=5), words[1], (result, 1), _remover(name, field))
            )
        return column(*lines, gap=GAP // 2)

    def _add(self) -> None:
        field = self._field
        count = len(field.draft.items(field.place))
        start, result = (field.at(count - 1, side).get() if count else None for side in (0, 1))
        pair = [
            start + 1 if isinstance(start, int) else 1,
            result + 1 if isinstance(result, int) else field.setting.example,
        ]
        field.game.edit(field.draft.append(field.place, [pair]), field.place)
        _focus_last(self._rows, "Start of")


class OwnNumbers:
    """An option's numbers. Each that any option of its choice has is offered to all of them."""

    def __init__(self, form: SourceForm, field: Field) -> None:
        self._field = field
        self._rows = built_from(form, self._keys, self._build)
        self._new = line_edit("Name of a new number", "Name a number, and press Enter")
        waits_for_enter(self._new, self._add)
        self.widget = column(self._rows, self._new, gap=GAP // 2)

    def _keys(self) -> list[str]:
        draft = self._field.draft
        return renaming.numbers_of_options(draft, draft.outer_of(self._field.subject.part))

    def _build(self, form: SourceForm, keys: list[str]) -> QWidget:
        draft, lines = self._field.draft, []
        choice = draft.key_of(draft.outer_of(self._field.subject.part))
        for key in keys:
            field, name = self._field.at(key), line_edit(f"Name of {key}")
            name.setText(label_of(key))
            name.editingFinished.connect(partial(self._rename, key, name))
            Unfinished(name, partial(_if_changed, key, name), partial(self._rename, key, name))
            amount = text_box(form, field, Holds.NUMBER, f"Amount of {label_of(key)}")
            amount.setPlaceholderText("0")
            line = row((name, 2), (amount, 1), (Elided(f"{choice}.{key}", "small"), 2))
            lines.append(column(line, remark(form, field), gap=2))
        return column(*lines, gap=GAP // 2)

    def _add(self) -> None:
        if name := self._new.text().strip():
            self._new.clear()
            key = renaming.free_number_key(name, ())
            if self._field.at(key).get() is None:
                self._field.at(key).set(1)
            _focus_last(self._rows, f"Amount of {label_of(key)}")

    def _rename(self, key: str, box: QLineEdit) -> None:
        field, name = self._field, _if_changed(key, box)
        box.setText(label_of(key))
        if name:
            choice = field.draft.outer_of(field.subject.part)
            field.game.edit(renaming.rename_own_number(field.draft, choice, key, name), field.place)


def _if_changed(key: str, box: QLineEdit) -> str:
    return "" if renaming.key_from(box.text()) in ("", folded(key)) else box.text()
