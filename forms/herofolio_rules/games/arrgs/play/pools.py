"""Vitality, Action Points and spell slots in play."""

from herofolio_rules.documents.play_state import logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Spell
from herofolio_rules.games.arrgs.play_state import SlotsUsed
from herofolio_rules.play.amounts import no_less
from herofolio_rules.play.amounts import remaining as remaining
from herofolio_rules.text.wording import counted, numeral


def hurt(character: ArrgsCharacter, amount: int) -> ArrgsCharacter:
    """Rulings: Vitality stops at 0, and the table takes off damage resistance where it applies."""
    return _change_vitality(character, -no_less(0, amount), f"Takes {amount} damage")


def heal(character: ArrgsCharacter, amount: int) -> ArrgsCharacter:
    return _change_vitality(character, no_less(0, amount), f"Regains {amount}")


def pay(character: ArrgsCharacter, amount: int) -> ArrgsCharacter:
    """Vitality for an action."""
    has = remaining(evaluate(character)["vitality"], character.play.vitality_spent)
    if no_less(0, amount) > has:
        raise HerofolioError(f"That takes {amount} Vitality, and you have {has} left.")
    return _change_vitality(character, -amount, f"Pays {amount} for an action")


def set_vitality(character: ArrgsCharacter, number: int) -> ArrgsCharacter:
    spent = max(evaluate(character)["vitality"] - no_less(0, number), 0)
    return played(character, vitality_spent=spent)


def new_turn(character: ArrgsCharacter) -> ArrgsCharacter:
    """Ruling: both kinds of Action Point come back."""
    return played(character, action_points_spent=0, additional_action_points_spent=0)


def rest(character: ArrgsCharacter) -> ArrgsCharacter:
    """Ruling: it restores all Vitality, and spell slots too."""
    rested = played(new_turn(character), vitality_spent=0, slots_used=(), last_skill=None)
    return logged(rested, "Vitality, Action Points and spell slots are full again.", title="Rest")


def slots(character: ArrgsCharacter, level: int) -> int:
    return sum(row.slots for row in character.spell_slots if row.level == level)


def slots_left(character: ArrgsCharacter, level: int) -> int:
    return remaining(slots(character, level), character.play.used(level))


def set_slots_used(character: ArrgsCharacter, level: int, used: int) -> ArrgsCharacter:
    if no_less(0, used) > (most := max(slots(character, level), 0)):
        raise HerofolioError(f"You have only {counted(most, 'slot')} of level {numeral(level)}.")
    rows = [row for row in character.play.slots_used if row.level != level]
    rows += [SlotsUsed(level=level, used=used)] if used else []
    return played(character, slots_used=tuple(sorted(rows, key=lambda row: row.level)))


def needs_slot(character: ArrgsCharacter, spell: Spell) -> bool:
    """Ruling: a spell takes a slot of its own level, but level 0 is free if it has no slots."""
    return spell.level > 0 or slots(character, spell.level) > 0


def cast(character: ArrgsCharacter, spell: Spell) -> ArrgsCharacter:
    level, title = spell.level, spell.name.strip() or "Spell"
    if not needs_slot(character, spell):
        return logged(character, "Cast with no slot.", title=title)
    if not (left := slots_left(character, level)):
        raise HerofolioError(f"You have no slot of level {numeral(level)} left.")
    character = set_slots_used(character, level, slots(character, level) - left + 1)
    return logged(character, f"Cast with a level {level} slot: {left - 1} left.", title=title)


def _change_vitality(character: ArrgsCharacter, by: int, words: str) -> ArrgsCharacter:
    most = max(evaluate(character)["vitality"], 0)
    now = max(min(remaining(most, character.play.vitality_spent) + by, most), 0)
    changed = played(character, vitality_spent=most - now)
    return logged(changed, f"{words}: {now} of {most}.", title="Vitality")
