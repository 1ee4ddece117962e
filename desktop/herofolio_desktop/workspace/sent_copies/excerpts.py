"""The lesser copies that are sent to somebody else, and the packs that go with a party."""

import json
from collections.abc import Sequence

from herofolio_desktop.library.pack_renames import mark_of
from herofolio_desktop.library.pack_store import MINE
from herofolio_rules.documents import ancestry, edits
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.house_rules import HouseRules
from herofolio_rules.documents.json_trees import Tree
from herofolio_rules.documents.packs import Pack, pack_bytes
from herofolio_rules.documents.party import Party, with_choices_of
from herofolio_rules.documents.schema import GameSchema

_WRITINGS = ("notes", "play.journal", "play.log")


def pack_tree(pack: Pack) -> Tree:
    """Return a pack as a party holds it."""
    tree: Tree = json.loads(pack_bytes(pack))
    return tree


def party_for_players(party: Party, game: GameSchema, packs: Sequence[Pack]) -> Party:
    """Return the table's choices, with the ticked packs as they now are among `packs`.

    It is built up from an empty party, so that nothing goes along by being forgotten here. What
    it lacks is marked as withheld, so that a merge never takes that for deleted.
    """
    ticked = [pack_behind(tree, packs) for tree in party.packs]
    copy = edits.revised(
        with_choices_of(party, type(party)(game=party.game), game),
        id=party.id,
        name=party.name,
        definition=party.definition,
        house_rules=HouseRules(adjustments=party.house_rules.adjustments),
        packs=tuple(pack_tree(pack) for pack in packs if pack in ticked),
    )
    left_out = [*_WRITINGS, "members", "player", "portrait", "house_rules.allowed"]
    if removed_packs(party, packs):
        left_out.append("packs")
    return ancestry.mark_as_excerpt(party, copy, left_out)


def without_notes(document: Document) -> Document:
    """Return an encounter without the GM's notes, in a way that doesn't delete them."""
    if not document.notes:
        return document
    return ancestry.mark_as_excerpt(document, edits.put(document, "notes", ""), ["notes"])


def without_writings(document: Document) -> Document:
    """Return `document` without its notes, journal and log, in a way that deletes none of them."""
    copy = edits.revised(document, notes="", play=edits.revised(document.play, journal=(), log=()))
    return document if copy == document else ancestry.mark_as_excerpt(document, copy, _WRITINGS)


def removed_packs(party: Party, packs: Sequence[Pack]) -> list[str]:
    """Return the names of the packs that `party` has ticked, and that aren't among `packs`."""
    return [str(tree.get("name", "")) for tree in party.packs if not pack_behind(tree, packs)]


def pack_behind(tree: Tree, packs: Sequence[Pack]) -> Pack | None:
    """Return which of `packs` a party's pack stands for, or None if it has been removed.

    One that was renamed elsewhere is known by its entries. So is a GM's "My pack", which gets
    another name at a player's, who may well have a "My pack" of their own.
    """
    namesakes = [pack for pack in packs if pack.name == tree.get("name")]
    mark = mark_of(str(tree.get("name", "")))
    namesakes = namesakes or [pack for pack in packs if mark in pack.known_as]
    goes_by_name = namesakes and tree.get("name") != MINE
    for pack in namesakes if goes_by_name else (*namesakes, *packs):
        if pack_tree(pack).get("entries") == tree.get("entries"):
            return pack
    return namesakes[0] if namesakes else None
