"""The odds of a stat's or a path's checks, as bars and in words."""

from herofolio_forms.kit.odds import Bar
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK
from herofolio_rules.games.ars_memoria.play import odds
from herofolio_rules.games.ars_memoria.play.dice import dc
from herofolio_rules.text.chances import shift
from herofolio_rules.text.wording import numeral


def task_bars(rank: int, d20: int = 0, chosen: int | None = None) -> list[Bar]:
    """Make a bar for the chance of each rank of task. The `chosen` rank stands out."""
    return [
        Bar(str(task), chance, f"Rank {task} task, DC {numeral(dc(rank, task))}", task == chosen)
        for task, chance in odds.by_task(rank, d20).items()
    ]


def next_rank(rank: int) -> str:
    """Say what one more rank would do for the odds, or nothing if there is none to buy."""
    if rank >= HIGHEST_RANK:
        return ""
    task = odds.example_task(rank)
    change = shift(odds.success(rank, task), odds.success(rank + 1, task))
    return f"Rank {numeral(rank)} → {numeral(rank + 1)}: a rank {task} task {change}"
