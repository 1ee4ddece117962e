"""The link between widgets and a place in the character."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget
from typing_extensions import TypeVar

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.schema import E, PackCategory
from herofolio_rules.evaluation.results import D_co, Evaluation
from herofolio_rules.play.dice import Dice
from herofolio_rules.records import record

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
# A game's details, where a form is both taken and handed on.
D = TypeVar("D", default=object)
# Takes the dice that it needs, and then makes its step.
Roll = Callable[[Dice], None]


class Packs(Protocol):
    """One game's content packs, which the program stores."""

    def offers(self, category: PackCategory[E]) -> Sequence[tuple[str, Entry]]:
        """List every entry of `category`, each after the name of its pack."""

    def holds(self, category: PackCategory[E], entry: E) -> bool:
        """Say whether any pack has `entry`."""

    def keep(self, category: PackCategory[E], entry: E) -> bool:
        """Add `entry` to the player's own pack. False if its name is taken, and they cancel."""


class Waiting(Protocol):
    """A roll that waits in the dice tray, until it is applied or dismissed."""

    @property
    def words(self) -> str:
        """What it comes to, for a screen reader."""

    def let_stand(self, actor: str | None = None) -> None:
        """Apply it if it is a miss or has no target, and is this `actor`'s, or anyone's."""

    def build(self, form: "Form[Any]") -> QWidget:
        """Make its card."""


@record
class Host:
    """What a form needs from the window around it."""

    packs: Packs
    # Shows the player a short message.
    tell: Callable[[str], None]
    choose_portrait: Callable[[], None] = lambda: None
    print: Callable[[], None] = lambda: None
    print_journal: Callable[[], None] = lambda: None
    # Hands a roll to the Play view's dice tray.
    roll: Callable[[Roll], None] = lambda roll: None
    # Has the tray bring forward a result that has just begun to wait.
    show_result: Callable[[], None] = lambda: None
    waiting: Callable[[], Sequence[Waiting]] = lambda: ()
    # Makes the card on which a hack is chosen. Only the program knows which there are.
    game_card: Callable[["Form[Any]"], QWidget] | None = None


class Form(Generic[Doc, D_co]):
    """What widgets read and edit a character through. `D_co` is the game's details.

    A form stands at a `place` in the character: the top, or one row such as `boons.0`. A key is a
    dotted path from there: `name` in a row, `concept.who` at the top.
    """

    def __init__(self, document: OpenDocument[Doc, D_co], host: Host, place: str = "") -> None:
        self.document, self.host, self.place = document, host, place
        self._watchers: list[Callable[[], None]] = []
        self._anchors: dict[str, QWidget] = {}
        self._finders: list[Callable[[str], QWidget | None]] = []

    @property
    def character(self) -> Doc:
        return self.document.character

    @property
    def evaluation(self) -> Evaluation[D_co]:
        return self.document.evaluation

    @property
    def index(self) -> int:
        """A row's position in its list."""
        return int(self.place.rpartition(".")[2])

    def path(self, key: str = "") -> str:
        """Return the path of `key` from the top of the character."""
        return f"{self.place}.{key}".strip(".")

    def get(self, key: str = "") -> Any:
        """Return what is stored at `key`, or with no key, at the form's own place."""
        return edits.get(self.character, self.path(key))

    def set(self, key: str, value: object, *, typing: bool = False) -> bool:
        """Store `value` at `key`, as `edit` would."""
        return self.edit(lambda c: edits.put(c, self.path(key), value), key, typing=typing)

    def edit(self, change: Callable[[Doc], Doc], key: str = "", *, typing: bool = False) -> bool:
        """Make one undoable step in the view that is showing. Return False if it was refused.

        `key` is the field that Undo leads back to. Steps of `typing` in one field merge into one.
        """
        make_step = self.document.play if self.document.playing else self.document.edit
        return make_step(change, self.path(key), typing=typing)

    def roll(
        self, action: Callable[[Doc, Dice], Doc], then: Callable[[], object] = lambda: None
    ) -> None:
        """Make a step at the table that needs dice. `then` is called if and when it is made."""

        def make_step(dice: Dice) -> None:
            after = action(self.character, dice)
            if self.document.play(lambda _: after):
                then()

        self.host.roll(make_step)

    def watch(self, refresh: Callable[[], None]) -> None:
        """Call `refresh` now, and after every edit."""
        self._watchers.append(refresh)
        refresh()

    def follow(self, read: Callable[[], T], show: Callable[[T], object]) -> None:
        """Show what `read` gives now, and whenever that has changed."""
        self._watchers.append(_Follower(read, show).refresh)

    def refresh(self) -> None:
        """Bring every widget of this form up to date."""
        for watcher in self._watchers:
            watcher()

    def anchor(self, key: str, widget: W) -> W:
        """Make `widget` the one that a problem at `key` leads to, and that an error outlines."""
        path = self.path(key)
        self._anchors[path] = widget
        widget.setObjectName(path)
        # Only these have an outline. Restyling a whole list would paint all of it again.
        if isinstance(widget, QLineEdit | QSpinBox | QComboBox):
            self.follow(
                lambda: path in self.document.wrong_fields, lambda on: restyle(widget, wrong=on)
            )
        return widget

    def inner(self, key: str = "") -> "Form[Doc, D_co]":
        """Make a form for widgets that come and go. Their owner refreshes it and searches it."""
        return Form(self.document, self.host, self.path(key))

    def also_find(self, finder: Callable[[str], QWidget | None]) -> None:
        """Let `find` ask `finder` too, about widgets that belong to an inner form."""
        self._finders.append(finder)

    def find(self, path: str) -> QWidget | None:
        """Return the widget anchored at `path`, turning to its page or unfolding it if need be."""
        if path in self._anchors:
            return self._anchors[path]
        for finder in self._finders:
            if widget := finder(path):
                return widget
        return None


# Makes a widget that is bound to the form which it is given.
WidgetBuilder = Callable[[Form[Doc, D]], QWidget]


class _Follower(Generic[T]):
    def __init__(self, read: Callable[[], T], show: Callable[[T], object]) -> None:
        self._read, self._show = read, show
        self._shown = read()
        show(self._shown)

    def refresh(self) -> None:
        now = self._read()
        if now is not self._shown and now != self._shown:
            self._shown = now
            self._show(now)
