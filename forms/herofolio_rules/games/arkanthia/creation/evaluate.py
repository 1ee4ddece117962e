"""Everything that follows from an Arkanthia character's choices."""

from herofolio_rules.evaluation.fixes import removing
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.book import MAGIC_CAPABILITY
from herofolio_rules.games.arkanthia.creation.abilities import (
    check_abilities,
    check_ability_points,
    list_abilities,
)
from herofolio_rules.games.arkanthia.creation.attributes import check_attributes, define_attributes
from herofolio_rules.games.arkanthia.creation.derived import define_derived, hourly_rates
from herofolio_rules.games.arkanthia.creation.talents import (
    define_rolls,
    define_talents,
    next_rolls,
    trained_value,
)
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, Equipment, Spell, TraitKind
from herofolio_rules.text.wording import quoted
from herofolio_rules.tuning.garbage import uncollected


@uncollected()
def evaluate(character: ArkanthiaCharacter) -> Evaluation[Details]:
    """Work out a character's values, budgets and problems."""
    ledger = Ledger(character)
    abilities = list_abilities(character)

    define_attributes(ledger, character)
    define_derived(ledger, character, trained_value(abilities, MAGIC_CAPABILITY))
    define_talents(ledger, abilities)
    define_rolls(ledger, abilities)

    ledger.within("level", "The level", character.level, 1)
    check_attributes(ledger, character)
    check_abilities(ledger, character, abilities)
    check_ability_points(ledger, character, abilities)
    _check_traits(ledger, character)
    _check_equipment(ledger, character)
    _check_spells(ledger, character)
    details = Details(abilities, next_rolls(ledger, abilities), hourly_rates(ledger))
    return ledger.evaluation(details)


def _check_traits(ledger: Ledger, character: ArkanthiaCharacter) -> None:
    for index, trait in enumerate(character.traits):
        if not trait.name.strip():
            row = f"traits.{index}"
            # A fear with no name may be one that Play has just given, which is there for good.
            is_empty = not trait.description.strip() and trait.kind is not TraitKind.FEAR
            fixes = [removing("Remove the empty row", row)] if is_empty else []
            ledger.todo("unnamed", f"{row}.name", "A trait needs a name.", *fixes)


def _check_equipment(ledger: Ledger, character: ArkanthiaCharacter) -> None:
    for index, thing in enumerate(character.equipment):
        row = f"equipment.{index}"
        if not thing.name.strip():
            fixes = [removing("Remove the empty row", row)] if thing == Equipment() else []
            ledger.todo("unnamed", f"{row}.name", "A piece of equipment needs a name.", *fixes)
        label = f"The quantity of {quoted(thing.name, 'a piece of equipment')}"
        ledger.within(f"{row}.quantity", label, thing.quantity)


def _check_spells(ledger: Ledger, character: ArkanthiaCharacter) -> None:
    most = ledger["mana_points"]
    for index, spell in enumerate(character.spells):
        row = f"spells.{index}"
        if not spell.name.strip():
            fixes = [removing("Remove the empty row", row)] if spell == Spell() else []
            ledger.todo("unnamed", f"{row}.name", "A spell needs a name.", *fixes)
        ledger.within(
            f"{row}.mana", f"The Mana cost of {quoted(spell.name, 'a spell')}", spell.mana
        )
        if spell.mana > max(most, 0):
            message = (
                f"{quoted(spell.name, 'A spell')} costs more Mana than the character can have. "
                "Casting it empties their Mana, and the GM decides the result."
            )
            ledger.note("too_little_mana", f"{row}.mana", message)
