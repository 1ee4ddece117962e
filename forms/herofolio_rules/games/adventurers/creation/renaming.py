"""Renaming a row whose name other parts of the character refer to."""

from collections.abc import Iterator
from typing import NamedTuple

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.row_keys import keep_house_rules_with_rows, keep_keys_with_rows
from herofolio_rules.games.adventurers.book import SKILL_KINDS, AdvancementKind
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import is_crafted
from herofolio_rules.games.adventurers.skills import MINION_RELIC, book_skill

# For each list whose rows have values of their own, the pattern of how those values' keys start.
_KEY_STARTS = {
    "weapons": "attack",
    "armor": "encumbrance",
    "creatures": r"creature_\w+",
    "minions": r"minion_\w+",
}


def rename(hero: Hero, name: str, *paths: str) -> Hero:
    """Write `name` at each path. A row keeps its house rules, and its ammo or its wounds."""
    renamed = hero
    for path in paths:
        renamed = edits.put(renamed, path, name)
    changed_lists = {path.partition(".")[0] for path in paths}
    in_play = [f"play.tallies.{index}.of" for index in range(len(hero.play.tallies))]
    in_play += [f"play.companions.{index}.of" for index in range(len(hero.play.companions))]
    for index in range(len(hero.play.waiting)):
        in_play += [f"play.waiting.{index}.{key}" for key in ("actor.key", "target.key", "using")]
    for key, start in _KEY_STARTS.items():
        if key in changed_lists:
            renamed = keep_house_rules_with_rows(hero, renamed, key, start)
            renamed = keep_keys_with_rows(hero, renamed, key, start, in_play)
    return renamed


class Renamer:
    """Renames one follower or relic, with the Skill that brings it, a keystroke at a time.

    Half a name can be empty or another's, so it remembers which rows belonged together.
    """

    def __init__(self, path: str) -> None:
        """`path` is a row's name, such as `relics.0.name`, or its Skill's focus."""
        self._path = path
        self._tied_paths: list[str] = []
        self._as_we_left_them: object = None

    def __call__(self, hero: Hero, name: str) -> Hero:
        if _naming_lists(hero) != self._as_we_left_them:  # Something else changed them.
            self._find_tied_paths(hero)
        renamed = rename(hero, name, *self._tied_paths)
        self._as_we_left_them = _naming_lists(renamed)
        return renamed

    def _find_tied_paths(self, hero: Hero) -> None:
        groups = _namesakes(hero, edits.get(hero, self._path))
        with_this_name = {path for group in groups for path in group}
        has_twin = len(groups) > 1
        if has_twin and self._tied_paths and with_this_name.issuperset(self._tied_paths):
            return  # The names can't tell twins apart, so what was remembered stands.
        self._tied_paths = next((group for group in groups if self._path in group), [self._path])


def _naming_lists(hero: Hero) -> object:
    """Not the whole hero, whose journal may gain a line with each keystroke."""
    return hero.skills, hero.advancements, hero.minions, hero.relics


class _SkillFocus(NamedTuple):
    """The focus of one Minion/Relic row, and the grades that the row gives."""

    path: str
    gives_basic: bool
    gives_advanced: bool


def _namesakes(hero: Hero, name: str) -> list[list[str]]:
    """The paths that hold `name`, in a group for each follower or relic that has it."""
    groups = _focuses_by_skill(hero, folded(name))
    row_paths = [
        f"{key}.{index}.name"
        for key in ("minions", "relics")
        for index, row in enumerate(edits.get(hero, key))
        if folded(row.name) == folded(name) and not is_crafted(row)
    ]
    # Twins pair off with their Skills in order.
    for position, path in enumerate(row_paths):
        if position < len(groups):
            groups[position].append(path)
        else:
            groups.append([path])
    return groups


def _focuses_by_skill(hero: Hero, focus: str) -> list[list[str]]:
    """For each Minion/Relic Skill with this focus, where it is learned and made Advanced."""
    groups: list[list[str]] = []
    still_basic: list[list[str]] = []
    for row in _skill_focuses(hero, focus):
        if row.gives_basic or not groups:
            groups.append([row.path])
            if not row.gives_advanced:
                still_basic.append(groups[-1])
        elif still_basic:
            still_basic.pop().append(row.path)
        else:
            groups[-1].append(row.path)
    return groups


def _skill_focuses(hero: Hero, focus: str) -> Iterator[_SkillFocus]:
    for index, skill in enumerate(hero.skills):
        if book_skill(skill.name) is MINION_RELIC and folded(skill.focus) == focus:
            path = f"skills.{index}.focus"
            yield _SkillFocus(path, gives_basic=True, gives_advanced=skill.advanced)
    for index, step in enumerate(hero.advancements):
        matches = book_skill(step.name) is MINION_RELIC and folded(step.focus) == focus
        if matches and step.kind in SKILL_KINDS:
            is_basic = step.kind is AdvancementKind.SKILL
            path = f"advancements.{index}.focus"
            yield _SkillFocus(path, gives_basic=is_basic, gives_advanced=not is_basic)
