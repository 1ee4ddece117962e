"""Reading a file that may hold a character, a party, a pack, an opponent or an encounter."""

from typing import Any

from herofolio_rules.documents import files
from herofolio_rules.documents.causes import shown
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.packs import Pack, pack_from
from herofolio_rules.documents.party import Party, party_rules
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.text.wording import listed


def read_any(data: bytes, games: files.Games) -> Character | Pack:
    tree = files.read_tree(data)
    if "kind" not in tree:
        return files.character_from(tree, games)
    if _stated(tree) == "pack":
        return pack_from(tree, games)
    rules = games[files.game_of(tree, games)]()
    if (own := rules_of_kind(rules, _stated(tree))) is None:
        known = ["character", "party", "pack", "encounter"]
        if rules.opponent:
            known.append(rules.opponent().key)
        found = shown(tree["kind"])
        raise HerofolioError(f"at kind: expected {listed(known, 'or')}, but found {found}.")
    thing = _validated(own, tree, games)
    if isinstance(thing, Party):
        packs_of(thing, games)
    return thing


def printable_from(tree: dict[str, Any], games: files.Games) -> Character:
    """A character or an opponent: the two kinds that have a sheet."""
    opponent = games[files.game_of(tree, games)]().opponent
    if opponent and opponent().key == _stated(tree):
        return _validated(opponent().rules, tree, games)
    return files.character_from(tree, games)


def kind_of(thing: Character) -> str:
    return getattr(thing, "kind", "character")


def rules_of_kind(rules: Rules[Any], kind: str) -> Rules[Any] | None:
    """Given a game's rules, those for its files that have this `kind`."""
    if kind == "party":
        return party_rules(rules)
    if kind == "encounter":
        from herofolio_rules.documents.encounter import ENCOUNTER_RULES

        return ENCOUNTER_RULES
    return rules.opponent().rules if rules.opponent and rules.opponent().key == kind else None


def rules_for(thing: Character, games: files.Games) -> Rules[Any]:
    """The rules that evaluate `thing`, whatever its kind."""
    rules = games[thing.game]()
    return (hasattr(thing, "kind") and rules_of_kind(rules, kind_of(thing))) or rules


def packs_of(party: Party, games: files.Games) -> list[Pack]:
    packs = []
    for index, tree in enumerate(party.packs):
        try:
            packs.append(pack_from(tree, games))
        except HerofolioError as error:
            raise HerofolioError(f"in packs[{index}], {error}") from error
    return packs


def _stated(tree: dict[str, Any]) -> str:
    kind = tree.get("kind")
    return folded(kind) if isinstance(kind, str) else ""


def _validated(rules: Rules[Any], tree: dict[str, Any], games: files.Games) -> Character:
    known = {"game": files.game_of(tree, games), "kind": _stated(tree)}
    thing: Character = files.validated(rules.character, tree | known)
    return thing
