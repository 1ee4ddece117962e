"""The one-click fixes that the hero and the Minions share.

A function named `for_…` gives no fix where the right answer is the player's to choose.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model
from herofolio_rules.evaluation.fixes import changing, removing, setting
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.creation.renaming import rename
from herofolio_rules.games.adventurers.details import Purchase
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Skill, Stats
from herofolio_rules.games.adventurers.races import StatRange
from herofolio_rules.text.wording import quoted

# The fields that the program fills in when a row is added, and so aren't the player's work.
_SET_ON_ADDING = {"kind", "source", "worn"}


def removing_rows(label: str, paths: Sequence[str]) -> Fix:
    """A fix that removes the row at each path."""
    return changing(label, Hero, partial(_remove_rows, paths=paths))


def renaming(label: str, name: str, paths: Sequence[str]) -> Fix:
    """A fix that writes `name` at each path."""
    return changing(label, Hero, lambda hero: rename(hero, name, *paths))


def for_empty_row(row: Model, path: str) -> list[Fix]:
    """Offer to remove a row, unless the player has entered something in it."""
    if row.model_dump(exclude_defaults=True, exclude=_SET_ON_ADDING):
        return []
    return [removing("Remove the empty row", path)]


def for_stat_points(
    left: int,
    path: str,
    at_creation: Stats,
    now: Mapping[Stat, int],
    ranges: Mapping[Stat, StatRange],
) -> list[Fix]:
    """When the Stats at `path` are one point out, offer each Stat that could put that right."""
    found = []
    for stat, score in at_creation.scores().items():
        if left == 1 and now[stat] < ranges[stat].most:
            found.append(setting(f"Add it to {stat.label}", f"{path}.{stat}", score + 1))
        elif left == -1 and score > ranges[stat].least:
            found.append(setting(f"Take it from {stat.label}", f"{path}.{stat}", score - 1))
    return found


def for_skill_picks(left: int, path: str, skills: Sequence[Skill]) -> list[Fix]:
    """Offer to make the latest Advanced Skill Basic, or to remove the last, if that is enough."""
    if left >= 0 or not skills:
        return []
    found = []
    advanced = [index for index, skill in enumerate(skills) if skill.advanced]
    if left == -1 and advanced:
        name = quoted(skills[advanced[-1]].name, "it")
        found.append(setting(f"Make {name} Basic", f"{path}.{advanced[-1]}.advanced", False))
    last = skills[-1]
    if left + book.skill_picks(last.advanced) >= 0:
        label = f"Remove {quoted(last.name, 'the last Skill')}"
        found.append(removing(label, f"{path}.{len(skills) - 1}"))
    return found


def for_exp(left: int, path: str, purchases: Sequence[Purchase]) -> list[Fix]:
    """Offer to remove the latest advancements, as few as will bring the Exp within its total."""
    if left >= 0:
        return []
    unpaid = []
    for index in reversed(range(len(purchases))):
        unpaid.append(f"{path}.{index}")
        left += purchases[index].price
        if left >= 0:
            count = len(unpaid)
            what = quoted(purchases[index].label) if count == 1 else f"the last {count} bought"
            return [removing_rows(f"Remove {what}", unpaid)]
    return []


def _remove_rows(hero: Hero, paths: Sequence[str]) -> Hero:
    by_list: dict[str, list[int]] = {}
    for path in paths:
        list_path, _, index = path.rpartition(".")
        by_list.setdefault(list_path, []).append(int(index))
    for list_path, indices in by_list.items():
        hero = edits.without(hero, list_path, indices)
    return hero
