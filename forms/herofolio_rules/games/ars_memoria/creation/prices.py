"""What the ranks of each stat and each path have cost, and what the next one costs."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.ars_memoria.book import (
    ATTRIBUTE_OF,
    COSTLY_TO_ENTER,
    HIGHEST_RANK,
    Stat,
    ranks_price,
    task_dcs,
)
from herofolio_rules.games.ars_memoria.creation.tree import PathTree
from herofolio_rules.games.ars_memoria.details import PathRow, Price, StatRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Path

_FREE = Price()
_ONE_OF_EACH = Price(1, 1, 1)


def price_stats(ledger: Ledger, character: ArsMemoriaCharacter) -> dict[Stat, StatRow]:
    """Price each stat's raises. A house rule's bonus changes its DCs, but not its prices."""
    rows = {}
    for stat in Stat:
        start, kind = character.stats.of(stat), ATTRIBUTE_OF[stat]
        rank = start + character.stat_ranks.of(stat)
        price = Price.of(ranks_price(start, rank), kind)
        next_price = Price.of(ranks_price(rank, rank + 1), kind) if rank < HIGHEST_RANK else None
        skills = tuple(skill for skill in character.skills if skill.stat is stat)
        rows[stat] = StatRow(stat, price, next_price, task_dcs(ledger[stat]), skills)
    return rows


def price_paths(paths: tuple[Path, ...], tree: PathTree) -> tuple[PathRow, ...]:
    """Price each path's ranks. The rows are in tree order."""
    rows = []
    costly_to_enter: set[int] = set()
    for index, parent, depth in tree.walk():
        path = paths[index]
        if path.kind in COSTLY_TO_ENTER or parent in costly_to_enter:
            costly_to_enter.add(index)
        first_rank = _price_of_first_rank(path, is_costly=index in costly_to_enter)
        price, next_price = _price_so_far(path, first_rank), _price_of_next(path, first_rank)
        rows.append(PathRow(index, path, parent, depth, price, next_price, task_dcs(path.rank)))
    return tuple(rows)


def _price_of_first_rank(path: Path, *, is_costly: bool) -> Price:
    if path.starting:
        return _FREE
    return _ONE_OF_EACH if is_costly else Price.of(1, path.pays)


def _price_so_far(path: Path, first_rank: Price) -> Price:
    if path.rank < 1:
        return _FREE
    return first_rank + Price.of(ranks_price(1, path.rank), path.pays)


def _price_of_next(path: Path, first_rank: Price) -> Price | None:
    if path.rank < 1:
        return first_rank
    return Price.of(path.rank + 1, path.pays) if path.rank < HIGHEST_RANK else None
