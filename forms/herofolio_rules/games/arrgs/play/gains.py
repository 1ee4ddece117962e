"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.games.arrgs.book import Source
from herofolio_rules.games.arrgs.creation.roles import steps_taken
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.text.wording import quoted


def gains(character: ArrgsCharacter) -> list[str]:
    lines = []
    for improvement, step in zip(character.improvements, steps_taken(character), strict=True):
        lines.append(f"Gained a rank in {improvement.skill}")
        if improvement.role and step.level:
            lines.append(f"Reached {improvement.role.label} level {step.level}")
    options = [option for option in character.options if option.source is Source.LEVEL]
    return [
        *lines,
        *(f"Took {quoted(option.name, 'an Option')} for a level" for option in options),
        *(f"Gained +1 {ability.label}" for ability in character.ability_bonuses),
    ]
