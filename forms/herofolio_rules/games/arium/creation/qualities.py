"""Whether each Boon, Bane, Feature and Flaw is complete, with Effects that fit it."""

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.arium.book import BAD_EFFECTS, GOOD_EFFECTS, Effect
from herofolio_rules.games.arium.model import AriumCharacter, Quality
from herofolio_rules.text.wording import listed, quoted


def check_qualities(ledger: Ledger, character: AriumCharacter) -> None:
    _check_rows(ledger, "boons", character.boons, "Boon", GOOD_EFFECTS)
    _check_rows(ledger, "banes", character.banes, "Bane", BAD_EFFECTS)
    for index, goody in enumerate(character.goodies):
        field = f"goodies.{index}"
        if not goody.name.strip():
            ledger.todo("unnamed", f"{field}.name", "A Goody needs a name.")
        _check_rows(ledger, f"{field}.features", goody.features, "Feature", GOOD_EFFECTS)
        _check_rows(ledger, f"{field}.flaws", goody.flaws, "Flaw", BAD_EFFECTS)


def _check_rows(
    ledger: Ledger, path: str, rows: tuple[Quality, ...], kind: str, fitting: tuple[Effect, ...]
) -> None:
    for index, row in enumerate(rows):
        field, name = f"{path}.{index}.effects", quoted(row.name, f"A {kind}")
        if not row.name.strip():
            ledger.todo("unnamed", f"{path}.{index}.name", f"A {kind} needs a name.")
        if not row.effects:
            ledger.todo("no_effect", field, f"{name} needs an Effect.")
        once = tuple(dict.fromkeys(row.effects))
        if len(once) < len(row.effects):
            repeated = listed([e.label for e in once if row.effects.count(e) > 1])
            message = f"{name} has the same Effect more than once: {repeated}."
            ledger.error("repeated_effect", field, message, setting("Keep one", field, once))
        if wrong := [effect.label for effect in once if effect not in fitting]:
            message = f"{name} has an Effect that no {kind} can have: {listed(wrong)}."
            kept = tuple(effect for effect in row.effects if effect in fitting)
            ledger.error("wrong_side", field, message, setting("Remove it", field, kept))
