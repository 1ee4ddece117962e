"""Spell slots, and casting the spells that use them."""

from herofolio_rules.documents.play_edits import add_to_log, entries_since, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Spell
from herofolio_rules.games.arrgs.play import costs
from herofolio_rules.games.arrgs.play_state import SlotsUsed
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.amounts import remaining, require_at_least
from herofolio_rules.play.choices import Alternative
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import counted, joined, numeral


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


def why_not(character: ArrgsCharacter, evaluation: Evaluation, spell: Spell) -> str:
    """Say why a spell can't be cast now, or give "" if it can."""
    if needs_slot(character, spell) and not slots_left(character, spell.level):
        return f"No slot of level {numeral(spell.level)} is left."
    return costs.shortfall(character, evaluation, spell)


def cast(character: ArrgsCharacter, spell: Spell) -> ArrgsCharacter:
    """Pay for a spell, use a slot of its own level if it needs one, and log it."""
    evaluation, level = evaluate(character), spell.level
    if reason := why_not(character, evaluation, spell):
        raise HerofolioError(reason)
    character = costs.pay_for(character, evaluation, spell)
    text = "Cast with no slot."
    if needs_slot(character, spell):
        left = slots_left(character, level) - 1
        character = set_slots_used(character, level, total_slots(character, level) - left)
        text = f"Cast with a level {level} slot: {left} left."
    if spell.costs_in_words:
        text += f" It costs {spell.costs_in_words}."
    return add_to_log(character, text, title=spell.name.strip() or "Spell")


def _castable(actor: Fighter) -> dict[str, Spell]:
    hero, evaluation = actor.character, actor.evaluation
    if not (isinstance(hero, ArrgsCharacter) and evaluation):
        return {}
    spells = enumerate(hero.spells)
    return {str(index): spell for index, spell in spells if not why_not(hero, evaluation, spell)}


def _means(setup: Setup) -> list[Alternative]:
    alternatives = []
    for key, spell in _castable(setup.actor).items():
        detail = joined(" · ", f"Level {numeral(spell.level)}", spell.costs_in_words)
        alternatives.append(Alternative(key, spell.name.strip() or "Spell", detail))
    return alternatives


def _cast(setup: Setup, dice: Dice) -> Outcome:
    hero, spell = setup.actor.character, _castable(setup.actor).get(setup.using)
    if not (isinstance(hero, ArrgsCharacter) and spell):
        raise HerofolioError(f"{setup.actor.name} can't cast that now.")
    after = cast(hero, spell)
    return Outcome(setup.with_actor(setup.actor.become(after)), entries_since(hero, after))


CAST = Action(
    "Cast",
    "magic-wand",
    _cast,
    aim=Aim.NOBODY,
    offered=lambda actor: not actor.down and bool(_castable(actor)),
    means=_means,
    hint="Uses a slot and pays the spell's costs. To do its damage, choose it under Attack.",
)
