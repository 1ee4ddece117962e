"""First Vitality, abilities, Skills and what a turn can use; then Roles and history."""

from herofolio_rules.games.arrgs.book import Ability
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.games.arrgs import small_blank
from herofolio_sheets.games.arrgs.fighting import armour_table, attack_table, fighting_entries
from herofolio_sheets.games.arrgs.gem import AbilityGem
from herofolio_sheets.games.arrgs.guide import GROWING, NEW_LEVEL, NEW_RANK, ROLLING, TARGETS
from herofolio_sheets.games.arrgs.origins import (
    lifepath_panel,
    option_entries,
    option_table,
    race_panel,
)
from herofolio_sheets.games.arrgs.roles import roles_panel
from herofolio_sheets.games.arrgs.skills import ArrgsSheet, skills_panel
from herofolio_sheets.games.arrgs.spells import spell_entries, spell_table
from herofolio_sheets.games.lists import (
    entries,
    is_cramped,
    is_worksheet,
    things_panel,
    with_margin,
)
from herofolio_sheets.nodes.figures import Figure, Pool, Tally
from herofolio_sheets.nodes.groups import Children, Columns, Facts, Node, Panel, Stack, shares
from herofolio_sheets.nodes.words import Answer, Chart, Reminder
from herofolio_sheets.sheet import modifier

_POINTS = {"action_points": "Action Points", "additional_action_points": "Additional AP"}
_FIGURES = {
    "initiative": "Initiative",
    "threat_range": "Threat Range",
    "damage_resistance": "Resistance",
}


def pages(sheet: ArrgsSheet) -> list[Stack]:
    """Describe the sheet: what is used in play, and the rest."""
    facts = Facts([player(sheet), Answer("Race", [sheet.name("race", "Race")])])
    abilities = Columns([_ability(sheet, ability) for ability in Ability], gap=2)
    top = [masthead(sheet, facts), _in_a_fight(sheet), abilities]
    in_play, rest = _panels(sheet)
    last = closing(sheet) if is_worksheet(sheet) else closing(sheet, Reminder("Growing", GROWING))
    gap = 3 if sheet.small else 5
    return [Stack([*top, *in_play], gap=gap), Stack([*rest, *last], gap=gap)]


def _panels(sheet: ArrgsSheet) -> tuple[Children, Children]:
    """What comes under the abilities: that which is used in play, and the rest."""
    rolling = Reminder("Checks and actions", ROLLING, essential=True)
    if small_blank.is_small_blank(sheet):
        return _small_blank_panels(sheet, rolling)
    race, equipment = race_panel(sheet), things_panel(sheet, "equipment", "Equipment")
    roles, lifepath = roles_panel(sheet), lifepath_panel(sheet)
    skills = skills_panel(sheet)
    if is_worksheet(sheet):
        fighting, growing = [attack_table(sheet), armour_table(sheet)], _growing(sheet)
        rest = [option_table(sheet), spell_table(sheet), race, equipment, lifepath]
        if sheet.small:
            return [skills, rolling, *fighting], [roles, growing, *rest]
        margin = Stack([rolling, roles, growing], gap=5)
        return [Columns([skills, margin], shares(1.6, 1), gap=5), *fighting], rest
    arms, known = fighting_entries(sheet), [*spell_entries(sheet), *option_entries(sheet)]
    if sheet.small and is_cramped(sheet):
        all_three = _listed("Attacks, armour, spells and Options", [*arms, *known])
        return [skills, all_three, rolling], [race, equipment, roles, lifepath]
    main = [_listed("Attacks and armour", arms), _listed("Spells and Options", known), race]
    if is_cramped(sheet):
        return [skills, *with_margin(sheet, [*main, lifepath], [rolling, roles, equipment])], []
    return [skills, *with_margin(sheet, main, [rolling, roles, equipment])], [lifepath]


def _small_blank_panels(sheet: ArrgsSheet, rolling: Node) -> tuple[Children, Children]:
    attacks, armour = small_blank.attacks_panel(), armour_table(sheet)
    known = [option_table(sheet), spell_table(sheet), small_blank.race_panel(sheet)]
    rest = [armour, *known, small_blank.history_and_equipment(), small_blank.roles_panel(sheet)]
    return [small_blank.skills_panel(sheet), attacks, rolling], [*rest, _growing(sheet)]


def _growing(sheet: ArrgsSheet) -> Node:
    """For a worksheet, whose Skills show their Roles. In a margin, the chart stands upright."""
    targets = Chart(TARGETS, first=2.2) if sheet.small else Chart(list(zip(*TARGETS, strict=True)))
    return Reminder("Growing", [NEW_RANK, NEW_LEVEL], targets)


def _listed(title: str, children: Children) -> Node:
    return Panel(title, [entries(children, narrowest=400)])


def _in_a_fight(sheet: ArrgsSheet) -> Node:
    height = 56
    left = sheet.left("vitality", "play.vitality_spent", "Current Vitality")
    vitality = Pool("Vitality", sheet.derived("vitality"), left, sheet.hint("vitality"), height)
    labels = _FIGURES | {"threat_range": "Threat"} if sheet.small else _FIGURES
    figures = [_figure(sheet, key, label) for key, label in labels.items()]
    if sheet.small and is_cramped(sheet):
        # Points come back every round, so they give up their boxes to keep this to one row.
        points = [_figure(sheet, key, label) for key, label in _POINTS.items()]
        return Columns([vitality, *points, *figures], shares(9.4, 5.8, 5.9, 4.4, 3.7, 4.9), gap=2)
    pools = [vitality]
    for key, label in _POINTS.items():
        left = sheet.left(key, f"play.{key}_spent", f"{label} left")
        pools.append(Pool(label, sheet.derived(key), left, sheet.hint(key), height, boxes=True))
    if sheet.small and not sheet.large:
        tallies = [
            Tally(sheet.on_blank(f"{label}: {sheet.caption(key)}", label), sheet.derived(key))
            for key, label in labels.items()
        ]
        return Stack([Columns(pools, shares(1.25, 1, 1), gap=3), Columns(tallies, gap=8)], gap=1)
    widths = shares(2.15, 1.7, 1.7, 1, 1.35, 1.15)
    return Columns([*pools, *figures], widths, gap=3 if sheet.small else 6)


def _figure(sheet: ArrgsSheet, key: str, label: str) -> Node:
    return Figure(label, sheet.derived(key), sheet.hint(key), 44)


def _ability(sheet: ArrgsSheet, ability: Ability) -> Node:
    score = Figure(ability.label, sheet.total(ability, f"abilities.{ability}"))
    check = Figure(f"{ability.label} checks", sheet.derived(f"check:{ability}", modifier))
    return AbilityGem([score, check], height=29 if sheet.small else 36)
