"""Abilities: what each costs, the talents that they add up to, and what is rolled against."""

from collections import Counter

from herofolio_rules import limits
from herofolio_rules.arkanthia.book import (
    BOOK_ABILITIES,
    FIRST_LEVEL_AP,
    FREE,
    LATER_LEVEL_AP,
    MOST_TALENT,
    Talent,
    free_value,
)
from herofolio_rules.arkanthia.details import AbilityLine
from herofolio_rules.arkanthia.model import Ability, ArkanthiaCharacter, GrantKind
from herofolio_rules.evaluation import Level, Line
from herofolio_rules.fixes import adding, removing, setting
from herofolio_rules.ledger import Ledger
from herofolio_rules.model import folded
from herofolio_rules.terms import Term, named, plain
from herofolio_rules.wording import counted, quoted, tidy

_TALENT = "trained values count, the free ones included, and not the AP paid for them."
_ROLL = "the bonus is added first, and the roll is always above the talent's value."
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


def write_rolls(
    ledger: Ledger, lines: tuple[AbilityLine, ...], attributes: dict[str, Term], rounding: str
) -> dict[str, int]:
    """Returns what each ability would roll against with one more point."""

    def tenth(trained: int) -> Term:
        return (plain(trained, "trained in all") / 10).rounded(rounding).at_most(MOST_TALENT)

    next_rolls = {}
    talents, floors, next_floors = {}, {}, {}
    for talent in Talent:
        trained = sum(n.trained for n in lines if n.talent is talent and not n.repeated)
        talents[talent] = ledger.value(talent.value, talent.label, tenth(trained), ruling=_TALENT)
        floors[talent] = talents[talent] + 1
        next_floors[talent] = int(floors[talent]) + int(tenth(trained + 1)) - int(tenth(trained))
    bonuses = {talent: attributes[talent.attribute] / 4 for talent in Talent}
    whole_bonuses = {talent: int(bonus.rounded(rounding)) for talent, bonus in bonuses.items()}
    for line in lines:
        if line.key is None:
            continue
        talent = line.talent
        if line.learned:
            own = plain(line.value, "trained")
            if line.granted:
                own += plain(line.granted, "from the story")
            now = (own + bonuses[talent]).rounded(rounding).at_least(floors[talent])
        else:
            now = Term(talents[talent].amount, f"{talents[talent].text} while not learned")
        ruled = ledger.value(line.key, line.name, now, ruling=_ROLL if line.learned else "")
        then = int(now)
        if (raised := line.value + line.granted + 1) > 0:
            then = max(raised + whole_bonuses[talent], next_floors[talent])
        next_rolls[line.key] = int(ruled) + then - int(now)
    return next_rolls


def trained_value(lines: tuple[AbilityLine, ...], name: str) -> Term:
    wanted = folded(name)
    return named(name, next((line.trained for line in lines if folded(line.name) == wanted), 0))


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
