"""Primary and derived attributes, Health, Resistance and Discovery Tokens."""

from herofolio_rules.documents import edits
from herofolio_rules.evaluation.fixes import changing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.formulas.tree import ByChoice, Fact, Half, Number, Rounding, Stored
from herofolio_rules.games.arium.book import (
    DERIVED,
    MODES,
    MOST_AT_CREATION,
    MOST_EVER,
    PRIMARY,
    TEMPLATES,
)
from herofolio_rules.games.arium.model import AdvancementKind, AriumCharacter, Attributes
from herofolio_rules.text.wording import listed

_STARTING_TOKENS = ByChoice(
    "mode",
    {
        mode: Number(table.starting_tokens).described(f"in {mode} mode")
        for mode, table in MODES.items()
    },
)


def template(character: AriumCharacter, name: str) -> Attributes:
    """The attributes of the template `name` in the character's mode."""
    return Attributes(**dict(zip(PRIMARY, TEMPLATES[name][character.mode], strict=True)))


def write_attributes(ledger: Ledger, character: AriumCharacter) -> None:
    """Define every value of the character, and check the primary attributes."""
    primary = {
        key: ledger.value(
            key,
            key.title(),
            Stored(f"attributes.{key}").described("at creation"),
            Fact(character.times_advanced(AdvancementKind(key))).described("from advancement"),
        )
        for key in PRIMARY
    }
    derived = {
        key: ledger.value(
            key, key.title(), Half(primary[first] + primary[second]).rounded(Rounding.UP)
        )
        for key, (first, second) in DERIVED.items()
    }
    ledger.value("health", "Health", derived["stamina"] * 2)
    ledger.value("resistance", "Resistance", Half(derived["defense"]).rounded(Rounding.UP))
    ledger.value("starting_tokens", "Discovery Tokens", _STARTING_TOKENS)
    _check_limits(ledger, character)
    _check_zeros(ledger, character)


def _check_limits(ledger: Ledger, character: AriumCharacter) -> None:
    for key, score in character.attributes:
        ledger.within(f"attributes.{key}", f"{key.title()} at creation", score, 0, MOST_AT_CREATION)
        _check_advancement(ledger, character, key, score)


def _check_advancement(ledger: Ledger, character: AriumCharacter, key: str, score: int) -> None:
    rows = [index for index, arc in enumerate(character.advancements) if arc.kind == key]
    reached = score + len(rows)
    if rows and reached > MOST_EVER:
        too_many = reached - MOST_EVER
        ledger.error(
            "advanced_too_far",
            f"advancements.{rows[-1]}",
            f"Advancement takes {key.title()} to {reached}; the most is {MOST_EVER}.",
            _removing_advancements(key, rows[-too_many:]),
            figure=reached,
        )


def _removing_advancements(key: str, rows: list[int]) -> Fix:
    label = "Remove that advancement"
    if len(rows) > 1:
        label = f"Remove {len(rows)} advancements of {key.title()}"
    return changing(label, AriumCharacter, lambda hero: edits.without(hero, "advancements", rows))


def _check_zeros(ledger: Ledger, character: AriumCharacter) -> None:
    zeros = [key for key, score in character.attributes if score == 0]
    names = [key.title() for key in zeros]
    if len(zeros) == 1:
        field = f"attributes.{zeros[0]}"
        message = f"{names[0]} is 0, which needs the group's agreement."
        ledger.note("one_zero", field, message, setting(f"Raise {names[0]} to 1", field, 1))
    elif zeros:
        raised = edits.revised(character.attributes, **dict.fromkeys(zeros[1:], 1))
        ledger.error(
            "several_zeros",
            f"attributes.{zeros[1]}",
            f"{listed(names)} are 0. Only one attribute may be.",
            setting(f"Raise {listed(names[1:])} to 1", "attributes", raised),
            figure=len(zeros),
        )
