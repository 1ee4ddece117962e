"""Keys for the values of named things, such as `attack:Dagger`.

A key ends in the row's name and not its position, so a house rule survives a change of order.
"""

import re
from collections import Counter
from collections.abc import Sequence

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Entry, folded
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


def keep_house_rules_with_rows(before: C, renamed: C, path: str, key_start: str) -> C:
    """After rows of the list at `path` were renamed, aim house rules at those rows' new keys.

    `key_start` is a pattern for what comes before the ending, such as `attack`.
    """
    rules = range(len(renamed.house_rules.adjustments))
    targets = [f"house_rules.adjustments.{index}.target" for index in rules]
    return keep_keys_with_rows(before, renamed, path, key_start, targets)


def keep_keys_with_rows(
    before: C, renamed: C, path: str, key_start: str, key_paths: Sequence[str]
) -> C:
    """As `keep_house_rules_with_rows`, for the keys that are stored at `key_paths`."""
    if not key_paths:
        return renamed
    new_endings = _new_endings(edits.get(before, path), edits.get(renamed, path))
    pattern = f"(?P<start>{key_start})(?P<ending>[#:].*)"
    for key_path in key_paths:
        key = re.fullmatch(pattern, folded(edits.get(renamed, key_path)))
        if key and key["ending"] in new_endings:
            renamed = edits.put(renamed, key_path, key["start"] + new_endings[key["ending"]])
    return renamed


def _new_endings(before: tuple[Entry, ...], after: tuple[Entry, ...]) -> dict[str, str]:
    """From how each row's keys ended before, to how they end now, where that differs."""
    old, new = KeyEndings(), KeyEndings()
    endings = [
        (old.for_next_row(was.name), new.for_next_row(now.name))
        for was, now in zip(before, after, strict=True)
    ]
    return {folded(was): now for was, now in endings if was != now}
