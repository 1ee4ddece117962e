"""What a game file's character has gained, for the journal."""

from herofolio_rules.documents.character import Character
from herofolio_rules.game_files.loading import LoadedGame
from herofolio_rules.play.gains import Gain

# A number that has risen further than this is a count of points, and not a level.
_MOST_STEPS = 40


def gains(character: Character) -> list[Gain]:
    """Each step of each number that `advances`."""
    if not isinstance(character.definition, LoadedGame):
        return []
    found = []
    for number in character.definition.game.top.numbers:
        now, start = character.fields[number.key], int(number.default)
        if number.advances and isinstance(now, int):
            for step in range(start + 1, min(now, start + _MOST_STEPS) + 1):
                found.append(Gain(f"{number.key}:{step}", f"Reached {number.label} {step}"))
    return found
