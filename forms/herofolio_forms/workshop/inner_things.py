"""The cards that list what is inside a thing: its options, its rows' parts, its entries."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from herofolio_forms.kit.basics import Elided, Pressable, button, icon, label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import card, column, fill, flow, row
from herofolio_forms.kit.unfinished import finish_typing, waits_for_enter
from herofolio_forms.look.lengths import GAP
from herofolio_forms.look.theme import restyle
from herofolio_forms.tables.cell_boxes import are_rows
from herofolio_forms.workshop.field import SourceForm, Subject
from herofolio_forms.workshop.open_game import OpenGame
from herofolio_forms.workshop.row_table import RowsDialog, paste_rows
from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds, things
from herofolio_rules.game_editing.draft import Part
from herofolio_rules.game_editing.settings import Kind
from herofolio_rules.game_editing.summaries import summary
from herofolio_rules.text.wording import counted, tidy, with_article

# More are shown when asked for, as hundreds of buttons are slow to make.
_FIRST_SHOWN = 30
_LISTED_BY_NAME = (kinds.OPTION, kinds.ENTRY)


def add_and_show(game: OpenGame, outer: Part, kind: Kind) -> None:
    name = "Something is wrong." if kind is kinds.CHECK else f"New {kind.noun.lower()}"
    draft, part = things.add(game.draft, game.base, outer, kind, name)
    game.edit(draft, outer.place)
    if part in game.draft.every_part:
        game.show(part, is_new=True)


def inner_cards(form: SourceForm, subject: Subject) -> list[QWidget]:
    inner = subject.part.kind.inner
    cards = [_by_name(form, subject, kind) for kind in inner if kind in _LISTED_BY_NAME]
    if others := [kind for kind in inner if kind not in _LISTED_BY_NAME]:
        cards.insert(0, _by_kind(form, subject, others))
    return cards


def _by_kind(form: SourceForm, subject: Subject, wanted: list[Kind]) -> QWidget:
    buttons = []
    for kind in wanted:
        add = button(kind.noun, partial(_add_inside, subject, kind), "plus", "chip")
        add.setAccessibleName(f"Add {with_article(kind.noun.lower())}")
        buttons.append(add)
    is_list = subject.part.kind is kinds.LIST
    return card(
        "Each row has" if is_list else wanted[0].plural,
        _Links(form, subject, wanted).widget,
        flow(*buttons),
        hint="A name, and whatever you add here." if is_list else wanted[0].blurb,
    )


def _add_inside(subject: Subject, kind: Kind) -> None:
    add_and_show(subject.game, subject.part, kind)


def _by_name(form: SourceForm, subject: Subject, kind: Kind) -> QWidget:
    """Make the card of a choice's options, or of a list's entries."""
    name = f"New {kind.noun.lower()}"
    box = line_edit(name, f"Name {with_article(kind.noun.lower())}, and press Enter")

    def add() -> None:
        game, typed = subject.game, tidy(box.text())
        box.clear()
        known = [folded(game.name_of(each)) for each in game.draft.parts(subject.part, kind)]
        if folded(typed) in known:
            form.host.tell(f"{game.name_of(subject.part)} has that already.")
        elif typed:
            game.edit(
                things.add(game.draft, game.base, subject.part, kind, typed)[0], subject.part.place
            )

    waits_for_enter(box, add)
    _PasteFilter(box, subject)
    adding = row((box, 1), button("Add", add, "plus", "quiet"), gap=GAP // 2)
    paste = button(
        "Paste from a spreadsheet…", lambda: _paste(box, subject), "clipboard-text", "quiet"
    )
    table = button("Edit as a table…", lambda: _edit_table(box, subject), "table", "quiet")
    links = _Links(form, subject, [kind]).widget
    return card(kind.plural, links, adding, flow(paste, table))


def _paste(box: QWidget, subject: Subject) -> None:
    finish_typing(box)
    box.setFocus()
    paste_rows(box, subject)


def _edit_table(box: QWidget, subject: Subject) -> None:
    finish_typing(box)
    box.setFocus()
    RowsDialog(box, subject).run(66, 44)


class _PasteFilter(QObject):
    """Several rows that are pasted into the box for one name are read as a table."""

    def __init__(self, box: QWidget, subject: Subject) -> None:
        super().__init__(box)
        self._box, self._subject = box, subject
        box.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        is_paste = event.matches(QKeySequence.StandardKey.Paste)
        if is_paste and are_rows(QApplication.clipboard().text()):
            paste_rows(self._box, self._subject)
            return True
        return False


class _Links:
    """A button for each thing of some kinds, which leads to its page."""

    def __init__(self, form: SourceForm, subject: Subject, wanted: Sequence[Kind]) -> None:
        self._form, self._subject, self._wanted, self._most = form, subject, wanted, _FIRST_SHOWN
        self.widget = built_from(form, lambda: (len(self._parts()), self._most), self._build)

    def _parts(self) -> list[Part]:
        return self._subject.draft.parts(self._subject.part, *self._wanted)

    def _build(self, form: SourceForm, counts: tuple[int, int]) -> QWidget:
        count, most = counts
        lines = [self._link(form, index) for index in range(min(count, most))]
        if count > most:
            lines.append(
                button(f"Show {counted(count - most, 'other')}", self._show_all, look="quiet")
            )
        return column(*lines, gap=2) if lines else label("None yet.", "small")

    def _show_all(self) -> None:
        self._most = len(self._parts()) + _FIRST_SHOWN
        self._form.refresh()

    def _link(self, form: SourceForm, index: int) -> QWidget:
        game = self._subject.game
        link = Pressable("", lambda: game.show(self._parts()[index]), "meter")
        mark, name, about = (
            icon(self._parts()[index].kind.icon, "mark"),
            Elided("", "heading"),
            Elided("", "small"),
        )
        parts = (mark, (name, 2), (about, 3), icon("caret-right", "inline"))
        fill(link.content, *parts, margins=(GAP, 6))

        def state() -> tuple[str, str, str]:
            part = self._parts()[index]
            return game.name_of(part), summary(game.draft, part), game.mistake_at(part.place)

        def show(now: tuple[str, str, str]) -> None:
            title, words, mistake = now
            name.setText(title)
            about.setText(mistake or words)
            restyle(about, level="error" if mistake else "")
            link.setAccessibleName(title)
            link.setAccessibleDescription(mistake or words)

        form.follow(state, show)
        return link
