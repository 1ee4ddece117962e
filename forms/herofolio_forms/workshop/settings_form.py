"""A form for any thing's settings, made from how `kinds.py` describes them."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from herofolio_forms.kit.changing import when
from herofolio_forms.kit.layout import Grid, captioned, column
from herofolio_forms.look.lengths import GAP
from herofolio_forms.workshop import simple_boxes
from herofolio_forms.workshop.field import Field, SourceForm, Subject
from herofolio_forms.workshop.formula_box import FormulaBox
from herofolio_forms.workshop.row_boxes import FormulaEach, OwnNumbers, Pairs
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.settings import Holds, Setting


def settings_form(subject: Subject, settings: Sequence[Setting], form: SourceForm) -> QWidget:
    """Those that hang on another setting are there only while they mean something."""
    parts = []
    for keys, some in groupby(settings, lambda setting: (setting.needs, setting.unless)):
        build, counts = partial(_lines, subject, list(some)), partial(_counts, subject, *keys)
        parts.append(when(form, counts, build) if any(keys) else build(form))
    return column(*parts, gap=10)


def _counts(subject: Subject, needs: str, unless: str) -> bool:
    is_set = subject.draft.is_on((*subject.part.place, needs or unless))
    return is_set if needs else not is_set


def _lines(subject: Subject, settings: list[Setting], form: SourceForm) -> QWidget:
    lines: list[QWidget] = []
    for narrow, some in groupby(settings, lambda setting: setting.narrow):
        widgets = [_widget(form, Field(subject, setting)) for setting in some]
        lines += [Grid(*widgets, columns=3, least=7.5)] if narrow else widgets
    return column(*lines, gap=10)


def _widget(form: SourceForm, field: Field) -> QWidget:
    setting = field.setting
    blank = "" if setting.required else setting.blank
    widget: QWidget
    match setting.holds:
        case Holds.SWITCH:
            return simple_boxes.switch(form, field)
        case Holds.FORMULA | Holds.TEST | Holds.DICE:
            widget = FormulaBox(form, field, setting.holds, setting.label, blank)
        case Holds.FORMULA_EACH | Holds.DICE_EACH:
            widget = FormulaEach(form, field).widget
        case Holds.PAIRS:
            widget = Pairs(form, field).widget
        case Holds.OWN_NUMBERS:
            widget = OwnNumbers(form, field).widget
        case _:
            widget = column(_plain(form, field), simple_boxes.remark(form, field), gap=3)
    return captioned(setting.label, widget)


def _plain(form: SourceForm, field: Field) -> QWidget:
    setting = field.setting
    match setting.holds:
        case Holds.ONE:
            return simple_boxes.dropdown(form, field)
        case Holds.SEVERAL:
            return simple_boxes.chips(form, field)
        case Holds.COLOUR:
            return simple_boxes.colour(form, field)
        case Holds.NUMBER_OR_SWITCH:
            return simple_boxes.number_or_switch(form, field)
    blank: object = None
    if setting.required:
        blank = [] if setting.holds is Holds.NUMBERS else ""
    box = simple_boxes.text_box(form, field, setting.holds, setting.label, blank)
    if setting.key == kinds.GROUP.key and field.subject.part.kind is not kinds.ENTRY:
        return column(box, simple_boxes.other_groups(form, field), gap=GAP // 2)
    return box
