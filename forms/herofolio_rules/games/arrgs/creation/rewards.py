"""What levels give: Options and, if the GM allows it, higher scores."""

from collections import Counter
from collections.abc import Mapping

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Line
from herofolio_rules.formulas.tree import ZERO, Formula, If, Lookup, Stored
from herofolio_rules.games.arrgs.book import BONUS_LEVELS, OptionList, Role, Source
from herofolio_rules.games.arrgs.details import RoleRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Option
from herofolio_rules.text.wording import counted


def check_options(ledger: Ledger, character: ArrgsCharacter, roles: Mapping[Role, RoleRow]) -> None:
    """Check how many Options levels have paid for, and which lists they are from."""
    taken = [option for option in character.options if option.source is Source.LEVEL]
    budget = ledger.budget(
        "level_options",
        "Options from levels",
        [_options_line(row) for row in roles.values()],
        [Line(option.name.strip() or "Unnamed Option", 1) for option in taken],
    )
    ledger.balance(budget, "options", "Option from levels", "Options from levels")
    if budget.left >= 0:
        _check_lists(ledger, budget, taken, [row for row in roles.values() if not row.primary])


def _options_line(row: RoleRow) -> Line:
    label = f"{row.title} level {row.level}"
    return Line(f"{label}, Primary" if row.primary else label, row.options)


def _check_lists(
    ledger: Ledger, budget: Budget, taken: list[Option], other_roles: list[RoleRow]
) -> None:
    """Check that each Role but the Primary buys only from its own list.

    An Option whose list isn't noted fits anywhere.
    """
    taken_from = Counter(option.from_list for option in taken if option.from_list)
    paid_by_own_role = borrowed = 0
    for row in other_roles:
        from_its_list = taken_from[OptionList(row.role)]
        paid_by_own_role += min(from_its_list, row.options)
        borrowed += max(from_its_list - row.options, 0)
    from_any_list = max(budget.total - sum(row.options for row in other_roles), 0)
    excess = taken_from.total() - paid_by_own_role - from_any_list
    if excess > 0:
        message = (
            f"{counted(excess, 'Option')} from the wrong list: a level in a Role other than "
            "the Primary gives an Option from that Role's own list."
        )
        ledger.error("wrong_list", "options", message, figure=excess)
    elif borrowed:
        message = (
            f"Primary levels pay for {counted(borrowed, 'Option')} from another Role's list, "
            "which needs the GM's agreement."
        )
        ledger.note("borrowed_list", "options", message, figure=borrowed)


def define_bonuses(ledger: Ledger, primary_level: Formula) -> None:
    """Define how many +1s to a score the Primary Role's levels have earned."""
    bonuses_by_level = tuple((level, count) for count, level in enumerate((0, *BONUS_LEVELS)))
    earned = If(
        Stored("allow_ability_bonus"),
        Lookup(primary_level, bonuses_by_level).described("from Primary levels"),
        ZERO.described("while the optional rule is off"),
    )
    ledger.value("ability_bonuses_earned", "Ability bonuses earned", earned)


def check_bonuses(ledger: Ledger, character: ArrgsCharacter) -> None:
    """Check the ability bonuses that are taken against those that are earned."""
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
            f"{_count_bonuses(extra)} too many: {len(taken)} taken, and {earned} earned. "
            f"One comes with every {BONUS_LEVELS[0]} Primary levels."
        )
        fix = setting(f"Remove {_count_bonuses(extra)}", field, taken[:earned])
        ledger.error("ability_bonuses_over", field, message, fix, figure=extra)
    elif extra < 0 and allowed:
        message = f"{_count_bonuses(-extra)} to choose."
        ledger.todo("ability_bonuses_under", field, message, figure=-extra)


def _count_bonuses(count: int) -> str:
    return counted(count, "ability bonus", "ability bonuses")
