"""The link between widgets and a place in the character."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.document import Document
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Entry
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import PackCategory

if TYPE_CHECKING:
    from herofolio_rules.play.dice import Dice

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
# Gives the character as the dice leave it.
Roll = Callable[[Any, "Dice"], Any]


class Packs(Protocol):
    """One game's content packs, which the program stores."""

    def offers(self, category: PackCategory[Any]) -> Sequence[tuple[str, Entry]]:
        """Each entry, after the name of its pack."""

    def holds(self, category: PackCategory[Any], entry: Entry) -> bool: ...

    def keep(self, category: PackCategory[Any], entry: Entry) -> bool:
        """Add to the player's own pack. False if its name is taken, and they cancel."""


@dataclass(frozen=True)
class Host:
    """What a form needs from the window around it."""

    packs: Packs
    tell: Callable[[str], None]
    choose_portrait: Callable[[], None] = lambda: None
    print: Callable[[], None] = lambda: None
    print_journal: Callable[[], None] = lambda: None
    # The Play view's dice tray.
    roll: Callable[[Roll, Callable[[], object]], None] = lambda action, then: None


class Form(Generic[C]):
    """Keys are dotted paths from the form's place: `name` in a row, `concept.who` at the top."""

    def __init__(self, document: Document[C], host: Host, place: str = "") -> None:
        self.document, self.host, self.place = document, host, place
        self._watchers: list[Callable[[], None]] = []
        self._anchors: dict[str, QWidget] = {}
        self._finders: list[Callable[[str], QWidget | None]] = []

    @property
    def character(self) -> C:
        return self.document.character

    @property
    def evaluation(self) -> Evaluation[Any]:
        return self.document.evaluation

    @property
    def index(self) -> int:
        """A row's position in its list."""
        return int(self.place.rpartition(".")[2])

    def path(self, key: str = "") -> str:
        return f"{self.place}.{key}".strip(".")

    def get(self, key: str = "") -> Any:
        return edits.get(self.character, self.path(key))

    def set(self, key: str, value: object, *, typing: bool = False) -> bool:
        return self.edit(lambda c: edits.put(c, self.path(key), value), key, typing=typing)

    def edit(self, change: Callable[[C], C], key: str = "", *, typing: bool = False) -> bool:
        step = self.document.play if self.document.playing else self.document.edit
        return step(change, self.path(key), typing=typing)

    def roll(
        self, action: Callable[[C, "Dice"], C], then: Callable[[], object] = lambda: None
    ) -> None:
        """Make a step at the table that needs dice. `then` is called if and when it is made."""
        self.host.roll(action, then)

    def watch(self, refresh: Callable[[], None]) -> None:
        """Call `refresh` now, and after every edit."""
        self._watchers.append(refresh)
        refresh()

    def follow(self, read: Callable[[], T], show: Callable[[T], object]) -> None:
        """Show what `read` gives now, and whenever that has changed."""
        last: list[T] = []

        def refresh() -> None:
            if (now := [read()]) != last:
                last[:] = now
                show(now[0])

        self.watch(refresh)

    def refresh(self) -> None:
        for watcher in self._watchers:
            watcher()

    def anchor(self, key: str, widget: W) -> W:
        """Make `widget` the one that a problem at `key` leads to, and that an error outlines."""
        path = self.path(key)
        self._anchors[path] = widget
        widget.setObjectName(path)
        self.follow(
            lambda: path in self.document.wrong_fields, lambda on: restyle(widget, wrong=on)
        )
        return widget

    def inner(self, key: str = "") -> "Form[C]":
        """A form for widgets that come and go. Their owner refreshes it, and finds within it."""
        return Form(self.document, self.host, self.path(key))

    def also_find(self, finder: Callable[[str], QWidget | None]) -> None:
        self._finders.append(finder)

    def find(self, path: str) -> QWidget | None:
        """The widget anchored at `path`, turning to its page or unfolding it if need be."""
        found = (finder(path) for finder in self._finders)
        return self._anchors.get(path) or next(filter(None, found), None)
