"""Content packs: a group's own races, weapons, Boons and so on, for one game, in one file."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Literal

from pydantic import ConfigDict, Field, SerializeAsAny

from herofolio_rules.documents import files
from herofolio_rules.documents.document import FORMAT
from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.error_wording import describe_value, did_you_mean
from herofolio_rules.documents.json_trees import Tree
from herofolio_rules.documents.model import Entry, Items, Model, Name, Whole, folded
from herofolio_rules.documents.schema import AnyCategory, GameSchema, Schemas
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record
from herofolio_rules.text.wording import quoted

SUFFIX = ".herofolio-pack"


class _Header(Model):
    format: Whole = Field(default=1, ge=1, le=FORMAT)
    kind: Literal["pack"] = "pack"
    game: Name
    name: Name = ""


class _Unchecked(_Header):
    """A pack as read, before each list is checked against its category's model."""

    entries: dict[str, Items[object]] = Field(default_factory=dict)


class _Stored(_Header):
    """A pack as it is written."""

    entries: dict[str, Items[SerializeAsAny[Entry]]]


class _Foreign(Entry):
    """An entry for a list that only another version of its game file has. It is kept as it is."""

    model_config = ConfigDict(extra="allow")

    def uses_format_2(self) -> bool:
        return True


@record
class Pack:
    game: str
    name: str
    entries: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)
    # What stands for each name that it has had in this library. Its file doesn't hold these.
    known_as: frozenset[str] = field(default=frozenset(), compare=False)

    @property
    def size(self) -> int:
        """How many entries it has."""
        return sum(map(len, self.entries.values()))

    def on(self, category: AnyCategory) -> tuple[Entry, ...]:
        """The pack's entries of one category."""
        return self.entries.get(category.key, ())

    def keeping(self, category: AnyCategory, entry: Entry) -> "Pack":
        """This pack with `entry` in it, in place of any of the same name."""
        kept = (*self.without(category, entry).on(category), category.shared(entry))
        return replace(self, entries={**self.entries, category.key: kept})

    def without(self, category: AnyCategory, entry: Entry) -> "Pack":
        """This pack without `entry`, or any of the same name."""
        unwanted = category.identity(entry)
        others = tuple(each for each in self.on(category) if category.identity(each) != unwanted)
        return replace(self, entries={**self.entries, category.key: others})


def read_pack(data: bytes, games: Schemas) -> Pack:
    """Read a pack's file, and refuse any other kind."""
    return pack_from(files.read_tree(data), games)


def pack_from(tree: Tree, games: Schemas, carried: GameSchema | None = None) -> Pack:
    """As `read_pack`, for JSON that has been parsed, such as a pack inside a party.

    `carried` is the game file that such a party carries, which `games` may lack.
    """
    if "kind" not in tree:
        raise HerofolioError(
            'at the top level: a pack says "kind": "pack", and this file does not.'
        )
    if folded(str(tree["kind"])) != "pack":
        raise HerofolioError(f"at kind: expected pack, but found {describe_value(tree['kind'])}.")
    file = carried.definition if carried else None
    game = files.game_of(tree, [file.played_as] if file else games)
    schema = carried if carried and file else games[game]()
    stored = files.validated(_Unchecked, {**tree, "kind": "pack", "game": game})
    categories = {key: each for each in schema.categories for key in each.formerly}
    categories |= {category.key: category for category in schema.categories}
    is_a_game_file = schema.definition and not schema.definition.extends
    entries: dict[str, tuple[Entry, ...]] = {}
    for key, items in stored.entries.items():
        category = categories.get(key)
        if category is None and not is_a_game_file:
            hint = did_you_mean(key, categories) or "."
            raise HerofolioError(f"at entries: {quoted(key)} is not a key that we know{hint}")
        model, key_now = (category.model, category.key) if category else (_Foreign, key)
        entries[key_now] = entries.get(key_now, ()) + tuple(
            files.validated(model, item, f"entries.{key}[{index}]")
            for index, item in enumerate(items)
        )
    return Pack(game, stored.name, {key: items for key, items in entries.items() if items})


def pack_bytes(pack: Pack) -> bytes:
    """The file for `pack`."""
    entries = {key: items for key, items in pack.entries.items() if items}
    empty = _Stored(game=pack.game, entries={})
    is_newer = any(entry.uses_format_2() for items in entries.values() for entry in items)
    stored = revised(empty, format=2 if is_newer else 1, name=pack.name, entries=entries)
    return files.to_bytes(stored)
