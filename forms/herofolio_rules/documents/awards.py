"""Giving a character an award, and noting that it is spent.

An award is an entry of its own, with its own id, and changes no number that the player sets. So
two copies merge without a question whatever the player did meanwhile, and it never counts twice.
"""

from collections.abc import Iterable
from secrets import randbelow

from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.house_rules import Award
from herofolio_rules.documents.model import folded

AWARDS = "house_rules.awards"
# JSON keeps a whole number of this size exact, in any program.
_IDS = 10**15


def give_points(character: Doc, budget: str, amount: int, *, waits: bool = True) -> Doc:
    """Add to a budget. Unless it `waits`, the award is no to-do, as Coins aren't."""
    award = Award(id=randbelow(_IDS), budget=budget, amount=amount, settled=not waits)
    return edits.append(character, AWARDS, award)


def give_advances(character: Doc, count: int) -> Doc:
    """Award what the game's characters advance by, such as a story arc, `count` times."""
    return edits.append(character, AWARDS, *(Award(id=randbelow(_IDS)) for _ in range(count)))


def awards_for(awards: Iterable[Award], budget: str) -> list[Award]:
    """Return the awards of one budget's points, or with "", the advances."""
    return [award for award in awards if folded(award.budget) == folded(budget)]


def waiting_awards(character: Document, budget: str) -> list[Award]:
    """As `awards_for`, but only those that the player has yet to spend."""
    return [award for award in awards_for(character.house_rules.awards, budget) if award.waiting]


def settle(character: Doc, awards: Iterable[Award]) -> Doc:
    """End the wait of these awards. Points go on counting in their budget."""
    for award in awards:
        character = revise(character, award, settled=True)
    return character


def revise(character: Doc, award: Award, **changes: object) -> Doc:
    """Change one of the character's awards."""
    index = character.house_rules.awards.index(award)
    return edits.put(character, f"{AWARDS}.{index}", edits.revised(award, **changes))
