"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.arrgs.model import ArrgsCharacter


def gains(character: ArrgsCharacter) -> list[str]:
    return [
        *(f"Gained a rank in {step.skill.label}" for step in character.improvements),
        *(f"Gained +1 {ability.label}" for ability in character.ability_bonuses),
    ]
