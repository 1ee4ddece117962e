"""Renaming a row whose name other parts of the character refer to."""

import re
from collections.abc import Iterator

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.adventurers.book import AdvancementKind
from herofolio_rules.games.adventurers.keys import Tags
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.skills import MINION_RELIC, book_skill

# How the keys of each list's figures begin.
_KEYS = {"weapons": "attack", "armor": "encumbrance", "minions": r"minion_\w+"}


class Renamer:
    """Renames one follower or relic, with the Skill that brings it, a keystroke at a time.

    Half a name can be empty or another's, so it remembers which rows belonged together.
    """

    def __init__(self, path: str) -> None:
        """`path` is a row's name, such as `relics.0.name`, or its Skill's focus."""
        self._path = path
        self._tied: list[str] = []
        self._made: AdventurersCharacter | None = None

    def __call__(self, character: AdventurersCharacter, name: str) -> AdventurersCharacter:
        if character is not self._made:
            groups = _namesakes(character, edits.get(character, self._path))
            shared = {path for group in groups for path in group}
            if not (len(groups) > 1 and self._tied and shared.issuperset(self._tied)):
                self._tied = next((g for g in groups if self._path in g), [self._path])
        self._made = rename(character, name, *self._tied)
        return self._made


def rename(character: AdventurersCharacter, name: str, *paths: str) -> AdventurersCharacter:
    """Write `name` at each path. A house rule on a row's figure stays with that row."""
    renamed = character
    for path in paths:
        renamed = edits.put(renamed, path, name)
    for key in _KEYS.keys() & {path.partition(".")[0] for path in paths}:
        before, after = Tags(), Tags()
        rows = zip(getattr(character, key), getattr(renamed, key), strict=True)
        moves = {folded(before.next(old.name)): after.next(new.name) for old, new in rows}
        for index, rule in enumerate(character.house_rules.adjustments):
            parts = re.fullmatch(f"({_KEYS[key]})([#:].*)", folded(rule.target))
            if parts and folded(tag := moves.get(parts[2], parts[2])) != parts[2]:
                target = f"house_rules.adjustments.{index}.target"
                renamed = edits.put(renamed, target, parts[1] + tag)
    return renamed


def _namesakes(character: AdventurersCharacter, name: str) -> list[list[str]]:
    """The paths that hold `name`, grouped by follower or relic. Twins pair off in order."""
    same = folded(name)
    rows = [
        f"{key}.{index}.name"
        for key in ("minions", "relics")
        for index, row in enumerate(getattr(character, key))
        if folded(row.name) == same
    ]
    groups: list[list[str]] = []
    still_basic: list[list[str]] = []
    for path, learns, advances in _skill_rows(character, same):
        if learns or not groups:
            groups.append([path])
            still_basic += [] if advances else [groups[-1]]
        else:
            (still_basic.pop() if still_basic else groups[-1]).append(path)
    groups += [[] for _ in rows[len(groups) :]]
    for group, path in zip(groups, rows, strict=False):
        group.append(path)
    return groups


def _skill_rows(character: AdventurersCharacter, focus: str) -> Iterator[tuple[str, bool, bool]]:
    """Each Minion/Relic row with this focus, and whether it gives the Basic and Advanced grades."""
    for index, skill in enumerate(character.skills):
        if book_skill(skill.name) is MINION_RELIC and folded(skill.focus) == focus:
            yield f"skills.{index}.focus", True, skill.advanced
    for index, step in enumerate(character.advancements):
        learns = step.kind is AdvancementKind.SKILL
        advances = step.kind is AdvancementKind.ADVANCED_SKILL
        ours = book_skill(step.name) is MINION_RELIC and folded(step.focus) == focus
        if ours and (learns or advances):
            yield f"advancements.{index}.focus", learns, advances
