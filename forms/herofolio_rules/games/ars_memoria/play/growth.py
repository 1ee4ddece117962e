"""Talent points earned in play and the ranks that they buy, each written in the journal."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, POINT_BUDGETS, Attribute, Stat
from herofolio_rules.games.ars_memoria.creation.evaluate import evaluate
from herofolio_rules.games.ars_memoria.details import Price
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play.gains import purchases
from herofolio_rules.play.gains import record_gains
from herofolio_rules.text.wording import counted, numeral


def earn(character: ArsMemoriaCharacter, amount: int, kind: Attribute) -> ArsMemoriaCharacter:
    """Add talent points of one kind."""
    if amount < 1:
        raise HerofolioError("Enter how many talent points were earned: 1 or more.")
    field = f"talent_points.{kind}"
    earned = edits.put(character, field, character.talent_points.of(kind) + amount)
    return add_to_journal(earned, f"Earned {counted(amount, f'{kind.label} point')}")


def raise_stat(character: ArsMemoriaCharacter, stat: Stat) -> ArsMemoriaCharacter:
    """Buy the next rank of a stat."""
    price = evaluate(character).details.stats[stat].next_price
    rank = character.stats.of(stat) + character.stat_ranks.of(stat)
    return _buy_rank(character, f"stat_ranks.{stat}", stat.label, rank + 1, price)


def raise_path(character: ArsMemoriaCharacter, index: int) -> ArsMemoriaCharacter:
    """Buy the next rank of the path at `index`."""
    row = next(row for row in evaluate(character).details.paths if row.index == index)
    name = row.path.name.strip() or "A path"
    return _buy_rank(character, f"paths.{index}.rank", name, row.path.rank + 1, row.next_price)


def can_afford(evaluation: Evaluation, price: Price) -> bool:
    """Say whether enough points of each kind are left. Only the kinds in the price count."""
    return all(
        price.amount(kind) <= max(evaluation.budgets[key].left, 0)
        for kind, key in POINT_BUDGETS.items()
    )


def _buy_rank(
    character: ArsMemoriaCharacter, field: str, name: str, rank: int, price: Price | None
) -> ArsMemoriaCharacter:
    if price is None:
        raise HerofolioError(f"There is no rank above {HIGHEST_RANK}.")
    if not can_afford(evaluate(character), price):
        raise HerofolioError(f"That costs {price.text}, which is more than you have left.")
    raised = edits.put(character, field, edits.get(character, field) + 1)
    raised = record_gains(raised, purchases(character), purchases(raised))
    return add_to_log(raised, f"Raised to rank {numeral(rank)}, for {price.text}.", title=name)
