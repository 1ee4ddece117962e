"""The boxes for what players call a thing, and for what formulas call it."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QLineEdit, QVBoxLayout, QWidget

from herofolio_forms.kit.basics import label, styled
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.focus import step_focus
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import captioned, fill, set_shown
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_forms.look.theme import restyle
from herofolio_forms.workshop.field import SourceForm, Subject, Typing
from herofolio_rules.game_editing import kinds, renaming, things
from herofolio_rules.game_editing.starts import free_id
from herofolio_rules.game_files.sections import LABEL_CHARACTERS

_IN_FORMULAS = {
    kinds.NUMBER: "{}",
    kinds.TRACK: "{}",
    kinds.VALUE: "{}",
    kinds.TICK: "{}",
    kinds.ASK: "{}",
    kinds.CHOICE: "{}",
    kinds.LIST: "{}",
    kinds.TABLE: "{}(…)",
}


class NameBox(QFrame):
    """Each key renames the thing from how it was before the typing, so only one name is former."""

    def __init__(self, form: SourceForm, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        kind = subject.part.kind
        caption = "What the player is told" if kind is kinds.CHECK else "Name"
        self.box = styled(line_edit(caption), "" if kind is kinds.CHECK else "title")
        self._typing = Typing(
            form, self.box, lambda: subject.game.name_of(subject.part), self._rename
        )
        self.box.editingFinished.connect(self._typing.show_stored)
        self.box.returnPressed.connect(lambda: step_focus(self.window(), True))
        self._says = label("", "small")
        fill(QVBoxLayout(self), captioned(caption, self.box), self._says, gap=3)
        form.watch(self._refresh)

    def _rename(self, typed: str) -> None:
        subject = self._subject
        draft, part = subject.draft, subject.part
        if subject.renaming and subject.renaming[-1] == draft:
            draft, part, _ = subject.renaming
        at = (*part.place, part.kind.named_by or kinds.LABEL.key)
        if part.kind is not kinds.CHECK:
            typed = typed[:LABEL_CHARACTERS]
        after, now = renaming.rename(draft, subject.game.base, part, typed, is_new=subject.is_new)
        subject.renaming = draft, part, after
        subject.become(after, now, at, typing=True)

    def _refresh(self) -> None:
        game, part = self._subject.game, self._subject.part
        words = mistake = game.mistake_at((*part.place, part.kind.named_by or kinds.LABEL.key))
        if not mistake and part.kind in _IN_FORMULAS:
            words = f"In formulas: {_IN_FORMULAS[part.kind].format(game.draft.key_of(part))}"
        self._says.setText(words)
        restyle(self._says, level="error" if mistake else "")
        set_shown(self._says, bool(words))


def key_box(form: SourceForm, subject: Subject) -> QWidget:
    def rekey(typed: str) -> None:
        draft, part = renaming.rekey(subject.draft, subject.game.base, subject.part, typed)
        subject.become(draft, part, part.place)

    box = _when_finished(
        form, "Name in formulas", lambda: subject.draft.key_of(subject.part), rekey
    )
    return captioned("Name in formulas", box, "Every formula follows when you change it.")


def group_box(form: SourceForm, subject: Subject) -> QWidget:
    """Make the box that renames the thing's group, which is there while others are in it too."""
    caption = "Rename its whole group"

    def rename(typed: str) -> None:
        name = typed[:LABEL_CHARACTERS]
        subject.game.edit(
            things.rename_group(subject.draft, subject.part, name), subject.part.place
        )

    def group() -> str:
        return subject.draft.words((*subject.part.place, kinds.GROUP.key))

    return when(
        form,
        lambda: things.members_of(subject.draft, subject.part)[1:],
        lambda inner: captioned(caption, _when_finished(inner, caption, group, rename)),
    )


def id_box(form: SourceForm, subject: Subject, taken: Callable[[], list[str]]) -> QWidget:
    def change(typed: str) -> None:
        subject.game.edit(subject.draft.put(("id",), free_id(typed, taken())), ("id",))

    box = _when_finished(form, "Id", lambda: subject.draft.words(("id",)), change)
    hint = "With another id it is another game, and no character of this one can take it."
    return captioned("Id", box, hint)


def _when_finished(
    form: SourceForm, name: str, read: Callable[[], str], write: Callable[[str], object]
) -> QLineEdit:
    """Make a box that counts only once it is left, since half of what is typed would do harm."""
    box = line_edit(name)

    def unfinished() -> str:
        return box.text() if box.text() != read() else ""

    def finish() -> None:
        if unfinished().strip():
            write(box.text())
        box.setText(read())

    box.editingFinished.connect(finish)
    Unfinished(box, unfinished, finish, lambda: box.setText(read()))
    form.follow(read, box.setText)
    return box
