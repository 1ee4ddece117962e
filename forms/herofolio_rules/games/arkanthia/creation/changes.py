"""Edits that take more than one field, or a row that the file may not have yet."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.arkanthia.book import BOOK_ABILITIES, Talent, cost, free_value
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter

# Ten abilities at this value use exactly a new character's AP.
GOOD_START = 10


def suggestions(character: ArkanthiaCharacter, talent: Talent | None = None) -> list[Ability]:
    """Return the book's abilities that the character lacks, under one talent or under all."""
    listed = {folded(ability.name) for ability in character.abilities}
    found = []
    for folded_name, ability in BOOK_ABILITIES.items():
        is_lacking = folded_name not in listed and not free_value(ability.name)
        if is_lacking and talent in (None, ability.talent):
            found.append(Ability(name=ability.name, talent=ability.talent))
    return found


def find_ability(character: ArkanthiaCharacter, name: str) -> int | None:
    """Return the index of the first ability with this name. An empty name finds nothing."""
    if wanted := folded(name):
        for index, ability in enumerate(character.abilities):
            if folded(ability.name) == wanted:
                return index
    return None


def learn(character: ArkanthiaCharacter, ability: Ability) -> ArkanthiaCharacter:
    """Add `ability` with a value of at least 1. If it is listed already, raise that row to 1."""
    index = find_ability(character, ability.name)
    if index is None:
        learned = edits.put(ability, "value", max(ability.value, 1))
        return edits.append(character, "abilities", learned)
    value = max(character.abilities[index].value, 1)
    return edits.put(character, f"abilities.{index}.value", value)


def forget(character: ArkanthiaCharacter, name: str) -> ArkanthiaCharacter:
    """Take back all the AP spent on an ability. What is free or granted stays."""
    index = find_ability(character, name)
    return character if index is None else edits.remove(character, f"abilities.{index}")


def toggle(character: ArkanthiaCharacter, name: str, spare_points: int) -> ArkanthiaCharacter:
    """Forget one of the book's abilities if the character has it, or else learn it.

    A new character learns it at `GOOD_START`, or as near to that as `spare_points` will pay for.
    """
    if find_ability(character, name) is not None:
        return forget(character, name)
    value = GOOD_START if character.level <= 1 else 1
    while value > 1 and cost(value) > spare_points:
        value -= 1
    return learn(character, Ability(name=name, value=value))


def train(character: ArkanthiaCharacter, line: AbilityLine, value: int) -> ArkanthiaCharacter:
    """Set an ability's value, listing it if the file doesn't yet. A free point can't be sold."""
    value = max(value, line.free)
    if line.index is not None:
        return edits.put(character, f"abilities.{line.index}.value", value)
    if value == line.value:
        return character
    row = {"name": line.name, "talent": line.talent, "value": value}
    return edits.append(character, "abilities", row)


class AbilityRenamer:
    """Renames one ability a keystroke at a time, with the weapons and grants that name it.

    Half a name can be empty or another ability's, so it remembers which those were.
    """

    def __init__(self, index: int) -> None:
        self._index = index
        self._tied_paths: list[str] = []
        self._as_we_left_them: object = None

    def __call__(self, character: ArkanthiaCharacter, name: str) -> ArkanthiaCharacter:
        if _naming_lists(character) != self._as_we_left_them:  # Something else changed them.
            self._tied_paths = self._paths_that_name_it(character)
        for path in (f"abilities.{self._index}.name", *self._tied_paths):
            character = edits.put(character, path, name)
        self._as_we_left_them = _naming_lists(character)
        return character

    def _paths_that_name_it(self, character: ArkanthiaCharacter) -> list[str]:
        name = character.abilities[self._index].name
        if find_ability(character, name) != self._index:
            return []
        return [
            f"{key}.{index}.ability"
            for key in ("equipment", "grants")
            for index, row in enumerate(edits.get(character, key))
            if folded(row.ability) == folded(name)
        ]


def _naming_lists(character: ArkanthiaCharacter) -> object:
    return character.abilities, character.equipment, character.grants
