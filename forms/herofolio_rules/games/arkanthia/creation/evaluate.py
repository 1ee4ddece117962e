"""Everything that follows from an Arkanthia character's choices."""

from herofolio_rules.collecting import uncollected
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.book import MAGIC_CAPABILITY
from herofolio_rules.games.arkanthia.creation.abilities import list_abilities, write_points
from herofolio_rules.games.arkanthia.creation.attributes import write_attributes
from herofolio_rules.games.arkanthia.creation.derived import write_derived
from herofolio_rules.games.arkanthia.creation.talents import (
    define_talents,
    next_rolls,
    trained_value,
)
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.text.wording import quoted


@uncollected()
def evaluate(character: ArkanthiaCharacter) -> Evaluation[Details]:
    ledger = Ledger(character)
    ledger.within("level", "The level", character.level, 1)
    write_attributes(ledger, character)
    abilities = list_abilities(ledger, character)
    write_derived(ledger, character, trained_value(abilities, MAGIC_CAPABILITY))
    define_talents(ledger, abilities)
    write_points(ledger, character, abilities)
    _check_belongings(ledger, character)
    return ledger.evaluation(Details(abilities, next_rolls(ledger, abilities)))


def _check_belongings(ledger: Ledger, character: ArkanthiaCharacter) -> None:
    for index, trait in enumerate(character.traits):
        if not trait.name.strip():
            ledger.todo("unnamed", f"traits.{index}.name", "A trait needs a name.")
    for index, thing in enumerate(character.equipment):
        if not thing.name.strip():
            ledger.todo("unnamed", f"equipment.{index}.name", "A piece of equipment needs a name.")
        label = f"The quantity of {quoted(thing.name, 'a piece of equipment')}"
        ledger.within(f"equipment.{index}.quantity", label, thing.quantity)
