"""The page of one thing: its name, its settings, what is inside it, and what uses it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.kit.basics import button, cut_short, icon, label, tool
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.layout import card, column, fill, flow, row
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.workshop.field import SourceForm, Subject
from herofolio_forms.workshop.inner_things import inner_cards
from herofolio_forms.workshop.naming import NameBox, group_box, id_box, key_box
from herofolio_forms.workshop.open_game import Page
from herofolio_forms.workshop.settings_form import settings_form
from herofolio_rules.game_editing import kinds, things
from herofolio_rules.game_editing.draft import Part
from herofolio_rules.game_editing.offers import settings_of
from herofolio_rules.game_editing.renaming import is_the_books
from herofolio_rules.game_editing.settings import Setting
from herofolio_rules.text.wording import counted, listed, quoted

_MOST_USERS = 12
# A hack can't change these, of the game that it extends.
_THE_BOOKS_OWN = ("look", "spent", "pool")


def page_heading(mark: str, title: str, blurb: str, *tools: QWidget) -> QWidget:
    words = column(label(title, "name"), label(blurb, "small"), gap=0)
    badge = sized(icon(mark, "badge"), width=2.9, height=2.9)
    badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return row(badge, (words, 1), row(*tools, gap=0), gap=12)


class ThingPage(QFrame):
    """`taken_ids` gives the ids of all other games."""

    def __init__(
        self, form: SourceForm, subject: Subject, taken_ids: Callable[[], list[str]]
    ) -> None:
        super().__init__()
        self._form, self._subject, self._game = form, subject, subject.game
        self._taken_ids, self._is_asking = taken_ids, False
        part = subject.part
        self._is_one_of_many = len(part.place) > 1
        self._settings = [x for x in settings_of(subject.draft, part) if self._is_wanted(x)]
        self.name = None if part.kind is kinds.ENCOUNTER else NameBox(form, subject)
        names = [self.name] if self.name else []
        main = settings_form(subject, [x for x in self._settings if not x.fold], form)
        inner = inner_cards(form, subject) if self._is_one_of_many else []
        # What a choice or a list is made of comes before its other settings.
        if inner and part.kind is not kinds.ROLL:
            cards = [_plain_card(*names), *inner, _plain_card(main, *self._folds())]
        else:
            cards = [_plain_card(*names, main, *self._folds()), *inner]
        heading = page_heading(part.kind.icon, part.kind.noun, part.kind.blurb, *self._tools())
        question = when(form, lambda: self._is_asking, self._question)
        users = built_from(form, self._user_names, self._users_card)
        fill(QVBoxLayout(self), *self._way_back(), heading, question, *cards, users, gap=12)

    def _is_wanted(self, setting: Setting) -> bool:
        """What can only be a mistake is offered where it is there already, to be taken out."""
        base, part, key = self._game.base, self._subject.part, setting.key.partition(".")[0]
        is_of_the_book = is_the_books(base, part) or (part.kind is kinds.GAME and base.title)
        if is_of_the_book and key in _THE_BOOKS_OWN:
            return self._subject.draft.get((*part.place, key)) is not None
        return True

    def _way_back(self) -> list[QWidget]:
        outer = self._subject.draft.outer_of(self._subject.part)
        if outer.place:
            name, target = self._game.name_of(outer), outer
            back = button(
                cut_short(name, 18), partial(self._game.show, target), "arrow-left", "quiet"
            )
        elif self._subject.part.kind is kinds.STEP:
            name = "Steps"
            back = button(name, partial(self._game.show, Page.STEPS), "arrow-left", "quiet")
        else:
            return []
        back.setAccessibleName(f"Back to {name}")
        return [back]

    def _tools(self) -> list[QWidget]:
        if not self._is_one_of_many:
            return []
        up = tool("arrow-up", "Move it up", partial(self._move, -1))
        down = tool("arrow-down", "Move it down", partial(self._move, 1))
        remove = tool("trash", "Remove it", self._ask_or_remove)
        remove.repeats = False

        def refresh() -> None:
            draft, part = self._subject.draft, self._subject.part
            fellows = draft.parts(draft.outer_of(part), part.kind)
            up.setEnabled(fellows[:1] != [part])
            down.setEnabled(fellows[-1:] != [part])

        self._form.watch(refresh)
        part = self._subject.part
        if part.kind is kinds.STEP or is_the_books(self._game.base, part):
            return [up, down, remove]
        another = tool("copy", "Add another like it", self._add_another)
        another.repeats = False
        return [another, up, down, remove]

    def _add_another(self) -> None:
        finish_typing(self)
        game, part = self._game, self._subject.part
        draft, added = things.add_like(game.draft, game.base, part)
        game.edit(draft, part.place)
        if added in game.draft.every_part:
            game.show(added, is_new=True)

    def _folds(self) -> list[QWidget]:
        titles = dict.fromkeys(each.fold for each in self._settings if each.fold)
        if self._subject.part.has_key:
            titles[kinds.MORE] = None
        folds = []
        for title in sorted(titles, key=lambda title: title == kinds.MORE):
            some = [each for each in self._settings if each.fold == title]
            build = partial(self._fold, title, some)
            folds.append(folded_away(self._form, title, (), build, opened=self._has_any(some)))
        return [column(*folds, gap=0, margins=(0, 6, 0, 0), look="row")] if folds else []

    def _has_any(self, settings: list[Setting]) -> bool:
        """Whether a fold has something that the author would miss."""
        part = self._subject.part
        usual = (kinds.FORMERLY.key, *(("pool",) if part.kind is kinds.TRACK else ()))
        places = [(*part.place, *each.keys) for each in settings if each.key not in usual]
        return any(self._subject.draft.get(place) is not None for place in places)

    def _fold(self, title: str, settings: list[Setting], form: SourceForm) -> QWidget:
        subject, parts = self._subject, [settings_form(self._subject, settings, form)]
        is_borrowed = is_the_books(self._game.base, subject.part)
        if title == kinds.MORE and subject.part.kind is kinds.GAME:
            parts.append(id_box(form, subject, self._taken_ids))
        elif title == kinds.MORE and subject.part.has_key and not is_borrowed:
            parts += [key_box(form, subject), group_box(form, subject)]
        return column(*parts, gap=10, margins=(GAP, 0, 0, GAP))

    def _users(self) -> list[Part]:
        if not self._is_one_of_many:
            return []
        return things.dependents(self._subject.draft, self._game.base, self._subject.part)

    def _user_names(self) -> dict[Part, str]:
        return {user: self._game.name_of(user) for user in self._users()}

    def _users_card(self, _form: SourceForm, users: dict[Part, str]) -> QWidget:
        if not users:
            return QFrame()
        links: list[QWidget] = [
            button(cut_short(name, 14), partial(self._game.show, user), user.kind.icon, "chip")
            for user, name in list(users.items())[:_MOST_USERS]
        ]
        if len(users) > _MOST_USERS:
            links.append(label(f"and {len(users) - _MOST_USERS} more", "small", wrap=False))
        return card("Used by", flow(*links))

    def _move(self, steps: int) -> None:
        draft, part = things.move(self._subject.draft, self._subject.part, steps)
        self._subject.become(draft, part, part.place)

    def _ask_or_remove(self) -> None:
        if self._users():
            self._set_asking(True)
        else:
            self._remove()

    def _set_asking(self, is_asking: bool) -> None:
        self._is_asking = is_asking
        self._form.refresh()

    def _question(self, _form: SourceForm) -> QWidget:
        names = [quoted(name) for name in self._user_names().values()]
        if len(names) > _MOST_USERS:
            names[_MOST_USERS:] = [counted(len(names) - _MOST_USERS, "other")]
        words = (
            f"This is used by {listed(names)}. Whatever adds to it or lists it will stop doing "
            "so, and a formula that has its name will need mending."
        )
        keep = button("Keep it", partial(self._set_asking, False))
        remove = button("Remove it anyway", self._remove, "trash")
        return column(label(words), flow(keep, remove), margins=12, look="banner")

    def _remove(self) -> None:
        game, part = self._game, self._subject.part
        name, outer = game.name_of(part), game.draft.outer_of(part)
        after: Part | Page = Page.STEPS if part.kind is kinds.STEP else Page.ADD
        game.show(outer if outer.place else after)
        game.edit(things.remove(game.draft, game.base, part), part.place)
        self._form.host.tell(f"{cut_short(name, 20)} is removed. Undo brings it back.")


def _plain_card(*parts: QWidget) -> QWidget:
    return column(*parts, gap=10, margins=2 * GAP, look="card")
