"""Spell slots, and casting the spells that use them."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Spell
from herofolio_rules.games.arrgs.play_state import SlotsUsed
from herofolio_rules.play.amounts import remaining, require_at_least
from herofolio_rules.text.wording import counted, numeral


def total_slots(character: ArrgsCharacter, level: int) -> int:
    """Return how many slots of this level the character has, used or not."""
    return sum(row.slots for row in character.spell_slots if row.level == level)


def slots_left(character: ArrgsCharacter, level: int) -> int:
    return remaining(total_slots(character, level), character.play.used(level))


def set_slots_used(character: ArrgsCharacter, level: int, used: int) -> ArrgsCharacter:
    if require_at_least(0, used) > (most := max(total_slots(character, level), 0)):
        raise HerofolioError(f"You have only {counted(most, 'slot')} of level {numeral(level)}.")
    rows = [row for row in character.play.slots_used if row.level != level]
    if used:
        rows.append(SlotsUsed(level=level, used=used))
    return update_play(character, slots_used=tuple(sorted(rows, key=lambda row: row.level)))


def needs_slot(character: ArrgsCharacter, spell: Spell) -> bool:
    """Say whether a spell takes a slot. By our ruling, level 0 is free if it has no slots."""
    return spell.level > 0 or total_slots(character, spell.level) > 0


def can_cast(character: ArrgsCharacter, spell: Spell) -> bool:
    """Say whether a spell is free, or a slot of its level is left."""
    return not needs_slot(character, spell) or slots_left(character, spell.level) > 0


def cast(character: ArrgsCharacter, spell: Spell) -> ArrgsCharacter:
    """Cast a spell, using a slot of its own level if it needs one, and log it."""
    level, title = spell.level, spell.name.strip() or "Spell"
    if not needs_slot(character, spell):
        return add_to_log(character, "Cast with no slot.", title=title)
    if not (left := slots_left(character, level)):
        raise HerofolioError(f"You have no slot of level {numeral(level)} left.")
    character = set_slots_used(character, level, total_slots(character, level) - left + 1)
    return add_to_log(character, f"Cast with a level {level} slot: {left - 1} left.", title=title)
