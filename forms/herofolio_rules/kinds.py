"""Reading a file that may hold a character, a party or a pack."""

from herofolio_rules import files
from herofolio_rules.causes import shown
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.model import folded
from herofolio_rules.packs import Pack, pack_from
from herofolio_rules.party import Party, party_rules


def read_any(data: bytes, games: files.Games) -> Character | Pack:
    tree = files.read_tree(data)
    if "kind" not in tree:
        return files.character_from(tree, games)
    match folded(str(tree["kind"])):
        case "pack":
            return pack_from(tree, games)
        case "party":
            game = files.game_of(tree, games)
            party: Party = files.validated(
                party_rules(games[game]()).character, {**tree, "game": game}
            )
            packs_of(party, games)
            return party
    raise HerofolioError(f"at kind: expected party or pack, but found {shown(tree['kind'])}.")


def packs_of(party: Party, games: files.Games) -> list[Pack]:
    packs = []
    for index, tree in enumerate(party.packs):
        try:
            packs.append(pack_from(tree, games))
        except HerofolioError as error:
            raise HerofolioError(f"in packs[{index}], {error}") from error
    return packs
