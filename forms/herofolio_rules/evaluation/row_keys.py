"""Keys for the values of named things, such as `attack:Dagger`.

A key ends in the row's name and not its position, so a house rule survives a change of order.
"""

from collections import Counter

from herofolio_rules.documents.model import folded
from herofolio_rules.text.wording import tidy


class KeyEndings:
    """Gives each row of one list the end of its keys: `:Dagger`, then `#2:Dagger` for its twin."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def for_next_row(self, name: str) -> str:
        plain_name = folded(name)
        self._seen[plain_name] += 1
        count = self._seen[plain_name]
        return f"#{count}:{tidy(name)}" if count > 1 else f":{tidy(name)}"
