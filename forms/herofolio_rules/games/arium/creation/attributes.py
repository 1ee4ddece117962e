"""Primary and derived attributes, Health, Resistance and Discovery Tokens."""

from herofolio_rules.documents import edits
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import ByChoice, Fact, Half, Number, Rounding, Stored
from herofolio_rules.games.arium.book import (
    DERIVED,
    MODES,
    MOST_AT_CREATION,
    MOST_EVER,
    PRIMARY,
    TEMPLATES,
)
from herofolio_rules.games.arium.model import AriumCharacter, Attributes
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
    primary = {
        key: ledger.value(
            key,
            key.title(),
            Stored(f"attributes.{key}").described("at creation"),
            Fact(character.advanced(key)).described("from advancement"),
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
        steps = [index for index, step in enumerate(character.advancements) if step.kind == key]
        if steps and (reached := score + len(steps)) > MOST_EVER:
            field = f"advancements.{steps[-1]}"
            message = f"Advancement takes {key.title()} to {reached}; the most is {MOST_EVER}."
            fixes = [removing("Remove that advancement", field)] * (reached == MOST_EVER + 1)
            ledger.error("advanced_too_far", field, message, *fixes, figure=reached)


def _check_zeros(ledger: Ledger, character: AriumCharacter) -> None:
    zeros = [key for key, score in character.attributes if score == 0]
    if len(zeros) == 1:
        message = f"{zeros[0].title()} is 0, which needs the group's agreement."
        ledger.note("one_zero", f"attributes.{zeros[0]}", message)
    elif zeros:
        raised = character.attributes
        for key in zeros[1:]:
            raised = edits.put(raised, key, 1)
        names = [key.title() for key in zeros]
        ledger.error(
            "several_zeros",
            f"attributes.{zeros[1]}",
            f"{listed(names)} are 0. Only one attribute may be.",
            setting(f"Raise {listed(names[1:])} to 1", "attributes", raised),
            figure=len(zeros),
        )
