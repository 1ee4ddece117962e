"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.games.arrgs.book import Source
from herofolio_rules.games.arrgs.creation.levels import Career
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.play.gains import Gain
from herofolio_rules.text.wording import quoted, tidy


def gains(character: ArrgsCharacter) -> list[Gain]:
    """Return each rank and level that failures earned, and each Option and bonus from a level."""
    found = []
    for improvement, effect in zip(character.improvements, Career(character).effects, strict=True):
        skill, role, level = improvement.skill, improvement.role, effect.new_level
        found.append(Gain(f"rank:{skill}", f"Gained a rank in {skill}"))
        if role and level:
            found.append(Gain(f"level:{role}:{level}", f"Reached {role.label} level {level}"))
    for option in character.options:
        if option.source is Source.LEVEL:
            text = f"Took {quoted(option.name, 'an Option')} for a level"
            found.append(Gain(f"option:{tidy(option.name)}", text))
    for ability in character.ability_bonuses:
        found.append(Gain(f"bonus:{ability}", f"Gained +1 {ability.label}"))
    return found
