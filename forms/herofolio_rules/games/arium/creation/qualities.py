"""Whether each Boon, Bane, Feature and Flaw is complete, with Effects that fit it."""

from collections.abc import Sequence

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.reuse import for_each_row
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.model import Goody, Quality
from herofolio_rules.text.wording import listed, quoted


def check_qualities(
    ledger: Ledger, boons: Sequence[Quality], banes: Sequence[Quality], goodies: Sequence[Goody]
) -> None:
    """Check the Qualities and Goodies of a character, or of Fodder."""
    for_each_row(ledger, "boons", boons, _check_quality, QualityKind.BOON)
    for_each_row(ledger, "banes", banes, _check_quality, QualityKind.BANE)
    for_each_row(ledger, "goodies", goodies, _check_goody)


def _check_goody(ledger: Ledger, place: str, goody: Goody) -> None:
    if not goody.name.strip():
        fixes = [removing("Remove the empty Goody", place)] if goody.is_empty else []
        ledger.todo("unnamed", f"{place}.name", "A Goody needs a name.", *fixes)
    for index, feature in enumerate(goody.features):
        _check_quality(ledger, f"{place}.features.{index}", feature, QualityKind.FEATURE)
    for index, flaw in enumerate(goody.flaws):
        _check_quality(ledger, f"{place}.flaws.{index}", flaw, QualityKind.FLAW)


def _check_quality(ledger: Ledger, place: str, quality: Quality, kind: QualityKind) -> None:
    if not quality.is_complete:
        _report_missing(ledger, place, quality, kind)
    _check_effects(ledger, f"{place}.effects", quality, kind)


def _report_missing(ledger: Ledger, place: str, quality: Quality, kind: QualityKind) -> None:
    fixes = [removing(f"Remove the empty {kind.label}", place)] if quality.is_empty else []
    if not quality.name.strip():
        ledger.todo("unnamed", f"{place}.name", f"A {kind.label} needs a name.", *fixes)
    if not quality.effects:
        message = f"{_subject(quality, kind)} needs an Effect."
        ledger.todo("no_effect", f"{place}.effects", message, *fixes)


def _check_effects(ledger: Ledger, field: str, quality: Quality, kind: QualityKind) -> None:
    effects, fitting = quality.effects, kind.effects
    distinct = tuple(dict.fromkeys(effects))
    if len(distinct) < len(effects):
        repeated = listed([effect.label for effect in distinct if effects.count(effect) > 1])
        message = f"{_subject(quality, kind)} has the same Effect more than once: {repeated}."
        ledger.error("repeated_effect", field, message, setting("Keep one", field, distinct))
    if wrong := [effect.label for effect in distinct if effect not in fitting]:
        subject = _subject(quality, kind)
        message = f"{subject} has an Effect that no {kind.label} can have: {listed(wrong)}."
        kept = tuple(effect for effect in effects if effect in fitting)
        ledger.error("wrong_side", field, message, setting("Remove it", field, kept))


def _subject(quality: Quality, kind: QualityKind) -> str:
    return quoted(quality.name, f"A {kind.label}")
