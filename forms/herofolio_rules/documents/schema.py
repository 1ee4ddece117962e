"""What must be known of a game to read its files. A game's `Rules` supply all of it."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from herofolio_rules.documents.carried_game import GameText
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Entry, folded
from herofolio_rules.records import record

E = TypeVar("E", bound=Entry)


@record
class PackCategory(Generic[E]):
    """One kind of thing that a content pack holds."""

    key: str
    label: str
    model: type[E]
    summary: Callable[[E], str]
    # Fields that belong to one character, such as a rank bought, and stay out of a pack.
    personal: tuple[str, ...] = ()
    # Fields that tell two entries of one name apart, such as a Skill's focus.
    qualifiers: tuple[str, ...] = ()
    # Such fields of an entry's parts as the pack editor leaves out: `features.bought`.
    personal_within: tuple[str, ...] = ()
    # What one entry is called, if that isn't the label without its "s".
    one: str = ""
    # The keys that it had in earlier versions of a game file.
    formerly: tuple[str, ...] = ()

    @property
    def noun(self) -> str:
        return self.one or self.label.removesuffix("s")

    def identity(self, entry: E) -> list[str]:
        """What two entries have in common when they are the same thing."""
        return [folded(str(getattr(entry, key))) for key in ("name", *self.qualifiers)]

    def shared(self, entry: E) -> E:
        """`entry` as a pack holds it."""
        fields = {key: value for key, value in entry if key not in self.personal}
        return self.model.model_validate(fields)


# One of a game's categories, each of which has another type of entry.
AnyCategory = PackCategory[Any]


@record
class TableChoice:
    """Something that a table decides for all its characters, and that a party stores."""

    field: str
    label: str
    # Given what is at `field`, the part of it that members must share. The rest is only where a
    # newcomer starts.
    binding: Callable[[Any], object] = lambda value: value
    # What a rule of play does when it is on.
    hint: str = ""

    @property
    def is_rule_of_play(self) -> bool:
        """Whether it is a switch that Play reads, and so has no place in the book's steps."""
        return self.field.startswith("play.")


class Decision(NamedTuple):
    """What a table has chosen at the place `field`, such as "Hardcore" for "Mode"."""

    field: str
    label: str
    words: str


class OpponentSchema(Protocol):
    """The model of a game's lighter sort of character."""

    @property
    def key(self) -> str:
        """The `kind` in its files."""

    @property
    def model(self) -> type[Character]: ...


class GameSchema(Protocol):
    """The models of one game's files."""

    @property
    def character(self) -> type[Character]: ...

    @property
    def categories(self) -> tuple[AnyCategory, ...]: ...

    @property
    def table_choices(self) -> tuple[TableChoice, ...]: ...

    @property
    def opponent(self) -> Callable[[], OpponentSchema] | None: ...

    @property
    def definition(self) -> GameText | None: ...


class Schemas(Protocol):
    """Each game's schema by its id, behind a call so that only the game in the file is imported."""

    def __getitem__(self, game_id: str, /) -> Callable[[], GameSchema]: ...

    def __iter__(self) -> Iterator[str]: ...

    def of_game_file(self, text: str) -> GameSchema:
        """The schema of the game file that a document carries. A mistake in it is raised."""
