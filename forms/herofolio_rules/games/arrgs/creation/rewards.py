"""What levels give: Options and, if the GM allows it, higher scores."""

from collections import Counter
from collections.abc import Mapping

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Line
from herofolio_rules.formulas.tree import ZERO, Formula, If, Lookup, Stored
from herofolio_rules.games.arrgs.book import BONUS_LEVELS, Role, Source
from herofolio_rules.games.arrgs.details import RoleRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.text.wording import counted


def write_options(ledger: Ledger, character: ArrgsCharacter, roles: Mapping[Role, RoleRow]) -> None:
    taken = [option for option in character.options if option.source is Source.LEVEL]
    budget = ledger.budget(
        "level_options",
        "Options from levels",
        [
            Line(f"{row.title} level {row.level}{', Primary' if row.primary else ''}", row.options)
            for row in roles.values()
        ],
        [Line(option.name.strip() or "Unnamed Option", 1) for option in taken],
    )
    ledger.balance(budget, "options", "Option from levels", "Options from levels")
    lists = Counter(option.from_list.value for option in taken if option.from_list)
    _check_lists(ledger, budget, lists, [row for row in roles.values() if not row.primary])


def _check_lists(
    ledger: Ledger, budget: Budget, lists: Counter[str], others: list[RoleRow]
) -> None:
    """Another Role's levels buy only from its own list. An Option with no list fits anywhere."""
    if budget.left < 0:
        return
    own = sum(min(row.options, lists[row.role]) for row in others)
    free = max(budget.total - sum(row.options for row in others), 0)
    if (excess := lists.total() - own - free) > 0:
        message = (
            f"{counted(excess, 'Option')} from the wrong list: a level in a Role other than "
            "the Primary gives an Option from that Role's own list."
        )
        ledger.error("wrong_list", "options", message, figure=excess)
    elif borrowed := sum(max(lists[row.role] - row.options, 0) for row in others):
        message = (
            f"Primary levels pay for {counted(borrowed, 'Option')} from another Role's list, "
            "which needs the GM's agreement."
        )
        ledger.note("borrowed_list", "options", message, figure=borrowed)


def define_bonuses(ledger: Ledger, primary_level: Formula) -> None:
    table = tuple((level, count) for count, level in enumerate((0, *BONUS_LEVELS)))
    earned = If(
        Stored("allow_ability_bonus"),
        Lookup(primary_level, table).described("from Primary levels"),
        ZERO.described("while the optional rule is off"),
    )
    ledger.value("ability_bonuses_earned", "Ability bonuses earned", earned)


def check_bonuses(ledger: Ledger, character: ArrgsCharacter) -> None:
    taken, allowed = character.ability_bonuses, character.allow_ability_bonus
    earned = max(ledger["ability_bonuses_earned"], 0)
    field, extra = "ability_bonuses", len(taken) - earned
    if taken and not allowed:
        ledger.error(
            "ability_bonus_off",
            field,
            "Raising scores with levels is an optional rule, and it is off.",
            setting("Turn the rule on", "allow_ability_bonus", True),
            setting("Remove the bonuses", field, ()),
        )
    elif extra > 0:
        message = (
            f"{_bonuses(extra)} too many: {len(taken)} taken, and {earned} earned. One comes with "
            f"every {BONUS_LEVELS[0]} Primary levels."
        )
        fix = setting(f"Remove {_bonuses(extra)}", field, taken[:earned])
        ledger.error("ability_bonuses_over", field, message, fix, figure=extra)
    elif extra < 0 and allowed:
        message = f"{_bonuses(-extra)} to choose."
        ledger.todo("ability_bonuses_under", field, message, figure=-extra)


def _bonuses(count: int) -> str:
    return counted(count, "ability bonus", "ability bonuses")
