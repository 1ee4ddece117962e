"""The widgets for settings that hold one thing, or some names."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QColorDialog, QLabel, QLineEdit, QPlainTextEdit, QWidget

from herofolio_forms.kit.basics import button, cut_short, label, named, set_tip, tool
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip, option_card, unbound_chip
from herofolio_forms.kit.inputs import Dropdown, line_edit, prepare_input
from herofolio_forms.kit.layout import column, flow, row, set_shown
from herofolio_forms.kit.picker import Offer, Picker
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.workshop.field import Field, SourceForm, Typing
from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing.offers import answers_of, groups_of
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
_MOST_GROUPS, _MOST_CHIPS = 8, 24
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


def other_groups(form: SourceForm, field: Field) -> QWidget:
    """Make a chip for each group that the thing's neighbours are in."""

    def groups() -> list[str]:
        draft, part = field.draft, field.subject.part
        others = [each for each in draft.parts(draft.outer_of(part)) if each != part]
        return groups_of(draft, others)[:_MOST_GROUPS]

    def is_in(name: str) -> bool:
        return folded(name) == folded(field.draft.words(field.place))

    def toggle(name: str) -> None:
        field.set(None if is_in(name) else name)

    def build(inner: SourceForm, names: list[str]) -> QWidget:
        return flow(
            *(chip(inner, cut_short(x, 12), partial(is_in, x), partial(toggle, x)) for x in names)
        )

    return when(form, groups, lambda inner: built_from(inner, groups, build))


def switch(form: SourceForm, field: Field) -> QWidget:
    def is_on() -> bool:
        return field.setting.starts_on if field.get() is None else field.draft.is_on(field.place)

    def flip() -> None:
        wanted = not is_on()
        field.set(None if wanted == field.setting.starts_on else wanted)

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

    def shown() -> tuple[dict[str, str], bool]:
        """Of very many, only those that are chosen get a chip."""
        offered = answers(field)
        if len(offered) <= _MOST_CHIPS:
            return offered, False
        chosen = set(map(folded, said()))
        return {name: words for name, words in offered.items() if folded(name) in chosen}, True

    def search() -> None:
        others = ((name, words) for name, words in answers(field).items() if not is_said(name))
        Picker(
            holder, [Offer(words, "", "", partial(toggle, name)) for name, words in others], ""
        ).show()

    def build(inner: SourceForm, state: tuple[dict[str, str], bool]) -> QWidget:
        offered, has_more = state
        made: list[QWidget] = [
            chip(inner, cut_short(words, 14), partial(is_said, name), partial(toggle, name))
            for name, words in offered.items()
        ]
        made += [button("Choose…", search, "plus", "chip")] if has_more else []
        return flow(*made) if made else label("The game has nothing yet that fits here.", "small")

    holder = built_from(form, shown, build)
    return holder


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

    def choose() -> None:
        chosen = QColorDialog.getColor(QColor(field.draft.words(field.place)), box, "Colour")
        if chosen.isValid():
            field.set(chosen.name())

    other = row(box, tool("palette", "Choose another colour", choose), None, gap=2)
    return named(column(flow(*swatches), other, gap=6), field.setting.label)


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
        painter.setPen(QPen(Qt.GlobalColor.white, size / 8))
        painter.setBrush(QColor(code))
        painter.drawEllipse(size // 12, size // 12, size * 5 // 6, size * 5 // 6)
    return QIcon(picture)
