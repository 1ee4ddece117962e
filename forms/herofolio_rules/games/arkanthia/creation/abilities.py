"""Abilities: which a character has, and what they cost."""

from collections import Counter

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import adding, removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Level, Line
from herofolio_rules.games.arkanthia.book import (
    BOOK_ABILITIES,
    FIRST_LEVEL_AP,
    FREE,
    LATER_LEVEL_AP,
    Talent,
    free_value,
)
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter, GrantKind
from herofolio_rules.text.wording import counted, quoted, tidy

_PRICE = "the value before the step sets its price, leaving out what the story granted."


def list_abilities(ledger: Ledger, character: ArkanthiaCharacter) -> tuple[AbilityLine, ...]:
    granted: Counter[str] = Counter()
    for grant in character.grants:
        if grant.kind is GrantKind.ABILITY and (wanted := folded(grant.ability)):
            granted[wanted] += grant.points
    lines, seen = [], set()
    for index, ability in enumerate(character.abilities):
        name, same = tidy(ability.name), folded(ability.name)
        repeated, free = same in seen, free_value(name)
        _check_row(ledger, f"abilities.{index}", ability, repeated)
        key = f"ability:{name}" if name and not repeated else None
        value, points = max(ability.value, free), granted[same] if key else 0
        lines.append(AbilityLine(name, ability.talent, index, key, value, free, points, repeated))
        if name:
            seen.add(same)
    for same in (*map(folded, FREE), *granted):
        if same not in seen and same in BOOK_ABILITIES:
            seen.add(same)
            name, talent = BOOK_ABILITIES[same]
            free = free_value(name)
            lines.append(
                AbilityLine(name, talent, None, f"ability:{name}", free, free, granted[same])
            )
    _check_grants(ledger, character, seen)
    return tuple(lines)


def write_points(
    ledger: Ledger, character: ArkanthiaCharacter, lines: tuple[AbilityLine, ...]
) -> None:
    later = max(character.level - 1, 0)
    budget = ledger.budget(
        "ability_points",
        "Ability points",
        [
            Line("Level 1", FIRST_LEVEL_AP),
            Line(counted(later, "later level"), LATER_LEVEL_AP * later),
            *(
                Line(grant.reason.strip() or "From the story", grant.points)
                for grant in character.grants
                if grant.kind is GrantKind.ABILITY_POINTS
            ),
        ],
        [Line(f"{line.name or 'Unnamed ability'} {line.value}", line.cost) for line in lines],
        _PRICE,
    )
    unspent = Level.NOTE if later else Level.TODO
    ledger.balance(budget, "abilities", "ability point", unspent=unspent)


def _check_row(ledger: Ledger, field: str, ability: Ability, repeated: bool) -> None:
    name = quoted(ability.name, "An ability")
    ledger.within(f"{field}.value", name, ability.value)
    if not ability.name.strip():
        ledger.todo("unnamed", f"{field}.name", "An ability needs a name.")
    elif repeated:
        message = f"{name} is listed more than once. Only the first counts."
        ledger.error("repeated", f"{field}.name", message, removing("Remove this one", field))
    elif (known := BOOK_ABILITIES.get(folded(ability.name))) and known[1] is not ability.talent:
        usual = known[1]
        ledger.note(
            "other_talent",
            f"{field}.talent",
            f"{name} is under {ability.talent.label} here, and under {usual.label} in the book.",
            setting(f"Move it to {usual.label}", f"{field}.talent", usual),
        )


def _check_grants(ledger: Ledger, character: ArkanthiaCharacter, known: set[str]) -> None:
    room = len(character.abilities) < limits.LIST_ITEMS
    for index, grant in enumerate(character.grants):
        if grant.kind is not GrantKind.ABILITY or folded(grant.ability) in known:
            continue
        fixes = [removing("Remove the grant", f"grants.{index}")]
        message = "A grant from the story doesn't say which ability it raises."
        if grant.ability.strip():
            message = f"The story raises {quoted(grant.ability)}, which isn't among the abilities."
            fixes[:0] = [
                adding(
                    f"Add it under {t.label}", "abilities", Ability(name=grant.ability, talent=t)
                )
                for t in Talent
                if room
            ]
        ledger.todo("no_such_ability", f"grants.{index}.ability", message, *fixes)
