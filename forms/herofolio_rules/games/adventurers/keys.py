"""Keys for the figures of named things. They follow the name, so house rules survive a reorder."""

from collections import Counter

from herofolio_rules.documents.model import folded
from herofolio_rules.text.wording import tidy as tidy


class Tags:
    """The end of a key for each row of one list: `:Dagger`, then `#2:Dagger` for its twin."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(self, name: str) -> str:
        same = folded(name)
        self._seen[same] += 1
        count = self._seen[same]
        return f"#{count}:{tidy(name)}" if count > 1 else f":{tidy(name)}"
