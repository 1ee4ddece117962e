"""First Vitality, abilities, Skills and what a turn can use; then Roles and history."""

from herofolio_rules.games.arrgs.book import Ability
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.games.arrgs.fighting import fighting_panels
from herofolio_sheets.games.arrgs.gem import AbilityGem
from herofolio_sheets.games.arrgs.guide import GROWING, ROLLING
from herofolio_sheets.games.arrgs.origins import (
    equipment_panel,
    lifepath_panel,
    options_panel,
    race_panel,
)
from herofolio_sheets.games.arrgs.roles import roles_panel
from herofolio_sheets.games.arrgs.skills import ArrgsSheet, skills_panel
from herofolio_sheets.games.arrgs.spells import spells_panel
from herofolio_sheets.lists import side_by_side
from herofolio_sheets.nodes.figures import Figure, Pool
from herofolio_sheets.nodes.groups import Columns, Facts, Node, Stack, shares
from herofolio_sheets.nodes.words import Answer, Reminder
from herofolio_sheets.sheet import modifier

_POINTS = {"action_points": "Action Points", "additional_action_points": "Additional AP"}
_FIGURES = {"initiative": "Initiative", "threat_range": "Threat", "damage_resistance": "Resistance"}


def pages(sheet: ArrgsSheet) -> list[Stack]:
    """Describe the sheet: what is used in play, and the rest."""
    facts = Facts([player(sheet), Answer("Race", [sheet.name("race", "Race")])])
    in_play = [
        masthead(sheet, facts),
        _in_a_fight(sheet),
        Columns([_ability(sheet, ability) for ability in Ability], gap=2),
        skills_panel(sheet),
        *fighting_panels(sheet),
        Reminder("Checks and actions", ROLLING, essential=True),
        *side_by_side(
            sheet,
            spells_panel(sheet),
            options_panel(sheet),
            race_panel(sheet),
            equipment_panel(sheet),
        ),
    ]
    growing = Reminder("Growing", GROWING)
    rest = [roles_panel(sheet), growing, lifepath_panel(sheet), *closing(sheet)]
    return [Stack(part, gap=5) for part in (in_play, rest)]


def _in_a_fight(sheet: ArrgsSheet) -> Node:
    height = 56
    left = sheet.left("vitality", "play.vitality_spent", "Current Vitality")
    pools = [Pool("Vitality", sheet.derived("vitality"), left, sheet.hint("vitality"), height)]
    for key, label in _POINTS.items():
        left = sheet.left(key, f"play.{key}_spent", f"{label} left")
        pools.append(Pool(label, sheet.derived(key), left, sheet.hint(key), height, boxes=True))
    figures = [
        Figure(label, sheet.derived(key), sheet.hint(key), height) for key, label in _FIGURES.items()
    ]
    return Columns([*pools, *figures], shares(1.9, 1.65, 1.65, 1, 1, 1), gap=3 if sheet.small else 6)


def _ability(sheet: ArrgsSheet, ability: Ability) -> Node:
    score = Figure(ability.label, sheet.total(ability, f"abilities.{ability}"))
    check = Figure(f"{ability.label} checks", sheet.derived(f"check:{ability}", modifier))
    return AbilityGem([score, check], height=34)
