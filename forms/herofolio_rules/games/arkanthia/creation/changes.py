"""Edits that take more than one field, or a row that the file may not have yet."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.arkanthia.book import BOOK_ABILITIES, cost, free_value
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter

# Ten abilities at this value use exactly a new character's AP.
GOOD_START = 10


def suggestions(character: ArkanthiaCharacter, search: str = "") -> tuple[Ability, ...]:
    """The book's abilities that the character lacks, with `search` in their name or talent."""
    listed, wanted = {folded(ability.name) for ability in character.abilities}, folded(search)
    return tuple(
        Ability(name=name, talent=talent)
        for same, (name, talent) in BOOK_ABILITIES.items()
        if same not in listed and not free_value(name) and (wanted in same or wanted in talent)
    )


def learn(character: ArkanthiaCharacter, ability: Ability) -> ArkanthiaCharacter:
    """Have `ability`, from the book, a pack or the player, at 1 or more, and never twice."""
    if name := folded(ability.name):
        for index, listed in enumerate(character.abilities):
            if folded(listed.name) == name:
                return edits.put(character, f"abilities.{index}.value", max(listed.value, 1))
    return edits.append(character, "abilities", edits.put(ability, "value", max(ability.value, 1)))


def toggle(character: ArkanthiaCharacter, name: str, spare: int) -> ArkanthiaCharacter:
    """Forget one of the book's abilities, or learn it as well as a start and `spare` AP allow."""
    for index, listed in enumerate(character.abilities):
        if folded(listed.name) == folded(name):
            return edits.remove(character, f"abilities.{index}")
    most = GOOD_START if character.level <= 1 else 1
    value = max((value for value in range(most + 1) if cost(value) <= spare), default=0)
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


def forget(character: ArkanthiaCharacter, line: AbilityLine) -> ArkanthiaCharacter:
    """Take back all the AP spent on an ability. What is free or granted stays."""
    return character if line.index is None else edits.remove(character, f"abilities.{line.index}")
