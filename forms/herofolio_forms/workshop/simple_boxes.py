"""The widgets for settings that hold one thing, or some names."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QLineEdit, QPlainTextEdit, QWidget

from herofolio_forms.kit.basics import cut_short, label, named, set_tip
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip, option_card, unbound_chip
from herofolio_forms.kit.inputs import Dropdown, line_edit, prepare_input
from herofolio_forms.kit.layout import column, flow, row, set_shown
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.workshop.field import Field, SourceForm, Typing
from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.offers import answers_of
from herofolio_rules.game_editing.settings import Holds
from herofolio_rules.game_editing.typed import as_typed, from_typed

_COLOURS = {
    "Sea": "#1f5f7a",
    "Night": "#3f4f7a",
    "Plum": "#6a3070",
    "Blood": "#8a2432",
    "Rust": "#96431a",
    "Moss": "#3f6630",
    "Slate": "#48525a",
}
_ASKS = {"A number": 0, "A tick, not ticked": False, "A tick, ticked": True}


def remark(form: SourceForm, field: Field) -> QLabel:
    """Make the line under a widget, which has its hint, or else its mistake."""
    words = label("", "small")

    def show(mistake: str) -> None:
        words.setText(mistake or field.setting.hint)
        restyle(words, level="error" if mistake else "")
        set_shown(words, bool(words.text()))

    form.follow(field.mistake, show)
    return words


def text_box(
    form: SourceForm, field: Field, holds: Holds, name: str, blank: object = None
) -> QLineEdit | QPlainTextEdit:
    """`blank` is what the file says while the box is empty."""
    box: QLineEdit | QPlainTextEdit
    if holds in (Holds.TEXT, Holds.LINES):
        box = prepare_input(QPlainTextEdit(), name)
        box.setPlaceholderText(field.setting.example)
        box.setTabChangesFocus(True)
        box.setUndoRedoEnabled(False)
        box.viewport().setAcceptDrops(False)
        sized(box, height=2.5 if holds is Holds.TEXT else 3.75, plus=2 * GAP)
    else:
        box = line_edit(name, field.setting.example)

    def write(typed: str) -> None:
        value = from_typed(holds, typed)
        field.set(blank if value is None else value, typing=True)

    Typing(form, box, lambda: as_typed(holds, field.get()), write)
    form.follow(field.mistake, lambda mistake: restyle(box, refused=bool(mistake)))
    return box


def switch(form: SourceForm, field: Field) -> QWidget:
    def is_on() -> bool:
        return field.draft.is_on(field.place)

    def flip() -> None:
        # An entry's tick may start ticked, so there it must be said to be off.
        off = False if field.subject.part.kind is kinds.ENTRY else None
        field.set(off if is_on() else True)

    return option_card(form, field.setting.label, field.setting.hint, is_on, flip, switch=True)


def answers(field: Field) -> dict[str, str]:
    """What a setting can say, with whatever it does say, be that right or not."""
    offered = answers_of(field.draft, field.game.base, field.subject.part, field.setting)
    known = set(map(folded, offered))
    said = [str(each) for each in field.draft.items(field.place) if not isinstance(each, dict)]
    return offered | {name: name for name in said if folded(name) not in known}


def dropdown(form: SourceForm, field: Field) -> QWidget:
    box = Dropdown(
        field.setting.label, lambda index: field.set(list(answers(field))[index] or None)
    )

    def show(state: tuple[dict[str, str], str]) -> None:
        offered, said = state
        box.offer(list(offered.values()))
        names = list(map(folded, offered))
        box.setCurrentIndex(names.index(said) if said in names else -1)

    form.follow(lambda: (answers(field), folded(field.draft.words(field.place))), show)
    return box


def chips(form: SourceForm, field: Field) -> QWidget:
    def said() -> list[str]:
        return [str(each) for each in field.draft.items(field.place)]

    def is_said(name: str) -> bool:
        return folded(name) in map(folded, said())

    def toggle(name: str) -> None:
        others = [each for each in said() if folded(each) != folded(name)]
        names = others if is_said(name) else [*others, name]
        field.set(names if names or field.setting.required else None)

    def build(inner: SourceForm, offered: dict[str, str]) -> QWidget:
        made = [
            chip(inner, cut_short(words, 14), partial(is_said, name), partial(toggle, name))
            for name, words in offered.items()
        ]
        return flow(*made) if made else label("The game has nothing yet that fits here.", "small")

    return built_from(form, lambda: answers(field), build)


def colour(form: SourceForm, field: Field) -> QWidget:
    swatches = []
    for name, code in _COLOURS.items():
        swatch = unbound_chip(name, partial(field.set, code))
        swatch.setIcon(_dot(code))
        swatch.setText("")
        set_tip(swatch, name)
        form.watch(partial(_tick_if_chosen, swatch.setChecked, field, code))
        swatches.append(swatch)
    box = sized(text_box(form, field, Holds.LINE, "Colour, as a code"), width=6.5)
    return named(flow(*swatches, box), field.setting.label)


def number_or_switch(form: SourceForm, field: Field) -> QWidget:
    starts = list(_ASKS.values())
    box = Dropdown(field.setting.label, lambda index: field.set(starts[index]))
    box.offer(list(_ASKS))
    form.watch(lambda: box.setCurrentIndex(_kind_of_ask(field.get())))
    start = when(
        form,
        lambda: not isinstance(field.get(), bool),
        lambda inner: row(
            label("Starts at", "caption", wrap=False),
            text_box(inner, field, Holds.NUMBER, "Starts at"),
        ),
    )
    return column(row((box, 1), (start, 1)))


def _kind_of_ask(held: object) -> int:
    return 1 + held if isinstance(held, bool) else 0


def _tick_if_chosen(tick: Callable[[bool], object], field: Field, code: str) -> None:
    tick(folded(field.draft.words(field.place)) == code)


def _dot(code: str) -> QIcon:
    size = em(3)
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.GlobalColor.white)
        painter.setBrush(QColor(code))
        painter.drawEllipse(1, 1, size - 2, size - 2)
    return QIcon(picture)
