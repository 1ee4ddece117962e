"""Reading a file that may hold a character, an opponent, a party, an encounter or a pack."""

from enum import StrEnum

from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character, Opponent
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.error_wording import describe_value
from herofolio_rules.documents.json_trees import Tree
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.packs import Pack, pack_from
from herofolio_rules.documents.party import Party, party_model
from herofolio_rules.documents.schema import GameSchema, Schemas
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import listed


class FileKind(StrEnum):
    """The kinds of file that every game has. A game's opponent has a kind of its own."""

    CHARACTER = "character"
    PARTY = "party"
    PACK = "pack"
    ENCOUNTER = "encounter"


def kind_of(document: Document) -> str:
    """The document's `kind`, as a file or an index stores it. To tell types apart, use `match`."""
    match document:
        case Party() | Encounter() | Opponent():
            return document.kind
    return FileKind.CHARACTER.value


def read_any(data: bytes, games: Schemas) -> Document | Pack:
    """Read any of our JSON files, or raise a HerofolioError with the place and the cause."""
    tree = files.read_tree(data)
    if "kind" not in tree:
        return files.character_from(tree, games)
    if _stated_kind(tree) == FileKind.PACK:
        return pack_from(tree, games)
    game, tree = files.schema_for(tree, games)
    document = _validate(_model_for(tree, game), tree)
    if isinstance(document, Party):
        packs_of(document, games)  # Which refuses a party that holds a broken pack.
    return document


def printable_from(tree: Tree, games: Schemas) -> Character:
    """Read a character or an opponent: the two kinds that have a sheet."""
    game, tidied = files.schema_for(tree, games)
    if game.opponent and game.opponent().key == _stated_kind(tree):
        return _validate(game.opponent().model, tidied)
    return files.character_from(tree, games)


def packs_of(party: Party, games: Schemas) -> list[Pack]:
    """Read the packs that a party holds."""
    packs, carried = [], games.of_game_file(party.definition) if party.definition else None
    for index, tree in enumerate(party.packs):
        try:
            packs.append(pack_from(tree, games, carried))
        except HerofolioError as error:
            raise HerofolioError(f"in packs[{index}], {error}") from error
    return packs


def _stated_kind(tree: Tree) -> str:
    kind = tree.get("kind")
    return folded(kind) if isinstance(kind, str) else ""


def _model_for(tree: Tree, game: GameSchema) -> type[Document]:
    kind = _stated_kind(tree)
    if kind == FileKind.PARTY:
        return party_model(game)
    if kind == FileKind.ENCOUNTER:
        return Encounter
    known: list[str] = list(FileKind)
    if game.opponent:
        opponent = game.opponent()
        if kind == opponent.key:
            return opponent.model
        known.append(opponent.key)
    found = describe_value(tree["kind"])
    raise HerofolioError(f"at kind: expected {listed(known, 'or')}, but found {found}.")


def _validate(model: type[Doc], tree: Tree) -> Doc:
    return files.validated(model, {**tree, "kind": _stated_kind(tree)})
