"""What a hack can know of the built-in game that it extends."""

from collections.abc import Mapping
from dataclasses import field

from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.formulas.walking import values_in
from herofolio_rules.game_files.dependencies import Needs
from herofolio_rules.records import record


@record
class BaseGame:
    """With its defaults, it is the empty game that every other game file starts from."""

    title: str = ""
    # Labels by key, of the values and the budgets that every character has.
    values: Mapping[str, str] = field(default_factory=dict)
    budgets: Mapping[str, str] = field(default_factory=dict)
    needs: Needs = field(default_factory=dict)
    pools: tuple[str, ...] = ()


def base_game(title: str, rules: AnyRules) -> BaseGame:
    """Ask a built-in game what a new character has."""
    new = rules.evaluate(rules.new())
    return BaseGame(
        title,
        values={key: value.label for key, value in new.values.items() if key.isidentifier()},
        budgets={key: budget.label for key, budget in new.budgets.items() if key.isidentifier()},
        needs={key: values_in(value.definition.formula) for key, value in new.values.items()},
        pools=rules.pools,
    )
