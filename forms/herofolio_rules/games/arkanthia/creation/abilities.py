"""Abilities: which a character has, and what they cost."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import adding, removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix, Level, Line
from herofolio_rules.evaluation.reuse import for_each_row
from herofolio_rules.games.arkanthia.book import (
    BOOK_ABILITIES,
    FIRST_LEVEL_AP,
    FREE,
    LATER_LEVEL_AP,
    BookAbility,
    Talent,
    book_talent,
    free_value,
)
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter, GrantKind
from herofolio_rules.text.wording import counted, quoted, tidy

_PRICE_RULING = "the value before the step sets its price, leaving out what the story granted."


def list_abilities(character: ArkanthiaCharacter) -> tuple[AbilityLine, ...]:
    """Return the abilities in the file, and then the free and granted ones that it lacks."""
    granted = _granted_points(character)
    lines = []
    seen: set[str] = set()
    for index, ability in enumerate(character.abilities):
        folded_name = folded(ability.name)
        points, repeated = granted.get(folded_name, 0), folded_name in seen
        lines.append(_line(index, ability.name, ability.talent, ability.value, points, repeated))
        if folded_name:
            seen.add(folded_name)
    for folded_name in (*map(folded, FREE), *granted):
        if folded_name in BOOK_ABILITIES and folded_name not in seen:
            seen.add(folded_name)
            lines.append(_unlisted_line(BOOK_ABILITIES[folded_name], granted[folded_name]))
    return tuple(lines)


@lru_cache(maxsize=2 * limits.LIST_ITEMS)  # The very same line is quick to find unchanged.
def _line(
    index: int, typed_name: str, talent: Talent, value: int, granted: int, repeated: bool
) -> AbilityLine:
    name = tidy(typed_name)
    free, counts = free_value(name), bool(name) and not repeated
    return AbilityLine(
        name,
        talent,
        index=index,
        key=_roll_key(name) if counts else None,
        value=max(value, free),
        free=free,
        granted=granted if counts else 0,
        repeated=repeated,
    )


def _granted_points(character: ArkanthiaCharacter) -> Counter[str]:
    """Return the points that the story has given each ability, by its folded name."""
    granted: Counter[str] = Counter()
    for grant in character.grants:
        if grant.kind is GrantKind.ABILITY and (name := folded(grant.ability)):
            granted[name] += grant.points
    return granted


def _unlisted_line(ability: BookAbility, granted: int) -> AbilityLine:
    free = free_value(ability.name)
    return AbilityLine(
        ability.name,
        ability.talent,
        index=None,
        key=_roll_key(ability.name),
        value=free,
        free=free,
        granted=granted,
    )


def _roll_key(name: str) -> str:
    return f"ability:{name}"


def check_ability_points(
    ledger: Ledger, character: ArkanthiaCharacter, lines: Sequence[AbilityLine]
) -> None:
    """Write the budget of AP. After level 1 they may be saved, so what is left is only a note."""
    later_levels = max(character.level - 1, 0)
    granted = [
        Line("Level 1", FIRST_LEVEL_AP),
        Line(counted(later_levels, "later level"), LATER_LEVEL_AP * later_levels),
    ]
    for grant in character.grants:
        if grant.kind is GrantKind.ABILITY_POINTS:
            granted.append(Line(grant.reason.strip() or "From the story", grant.points))
    spent = for_each_row(ledger, "abilities", lines, _spent_on)
    budget = ledger.budget("ability_points", "Ability points", granted, spent, _PRICE_RULING)
    unspent = Level.NOTE if later_levels else Level.TODO
    ledger.balance(budget, "abilities", "ability point", unspent=unspent)


def _spent_on(_ledger: Ledger, _place: str, line: AbilityLine) -> Line:
    return Line(f"{line.name or 'Unnamed ability'} {line.value}", line.cost)


def check_abilities(
    ledger: Ledger, character: ArkanthiaCharacter, lines: Sequence[AbilityLine]
) -> None:
    """Report what is wrong with each row, and each grant to an ability that nobody knows."""
    listed = list(zip(lines, character.abilities, strict=False))  # The unlisted come last.
    for_each_row(ledger, "abilities", listed, _check_row)
    known = {folded(line.name) for line in lines if line.name}
    for index, grant in enumerate(character.grants):
        if grant.kind is GrantKind.ABILITY and folded(grant.ability) not in known:
            _report_unknown_ability(ledger, character, index)


def _check_row(ledger: Ledger, row: str, listed: tuple[AbilityLine, Ability]) -> None:
    line, ability = listed
    name = quoted(ability.name, "An ability")
    ledger.within(f"{row}.value", name, ability.value)
    if not ability.name.strip():
        # A row that the player adds starts at 1, so until it is raised it holds nothing of theirs.
        fixes = [removing("Remove the empty row", row)] if ability.value <= 1 else []
        ledger.todo("unnamed", f"{row}.name", "An ability needs a name.", *fixes)
    elif line.repeated:
        message = f"{name} is listed more than once. Only the first counts."
        ledger.error("repeated", f"{row}.name", message, removing("Remove this one", row))
    elif (usual := book_talent(ability.name)) and usual is not ability.talent:
        ledger.note(
            "other_talent",
            f"{row}.talent",
            f"{name} is under {ability.talent.label} here, and under {usual.label} in the book.",
            setting(f"Move it to {usual.label}", f"{row}.talent", usual),
        )


def _report_unknown_ability(ledger: Ledger, character: ArkanthiaCharacter, index: int) -> None:
    name = character.grants[index].ability
    fixes: list[Fix] = []
    if name.strip():
        message = f"The story raises {quoted(name)}, which isn't among the abilities."
        if len(character.abilities) < limits.LIST_ITEMS:
            for talent in Talent:
                ability = Ability(name=name, talent=talent)
                fixes.append(adding(f"Add it under {talent.label}", "abilities", ability))
    else:
        message = "A grant from the story doesn't say which ability it raises."
    fixes.append(removing("Remove the grant", f"grants.{index}"))
    ledger.todo("no_such_ability", f"grants.{index}.ability", message, *fixes)
