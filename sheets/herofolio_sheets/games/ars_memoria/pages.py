"""First what a check or a fight needs; then what is carried, and what is still to come."""

from herofolio_rules.games.ars_memoria.book import DC_TABLE, TASK_RANKS, Stat
from herofolio_rules.text.wording import numeral
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.games.ars_memoria.guide import CHECKS, MORE_RULES
from herofolio_sheets.games.ars_memoria.paths import (
    about_paths,
    paths_panel,
    points_panel,
    ranks_panel,
    ranks_to_come,
)
from herofolio_sheets.games.ars_memoria.powers import bonds_panel, powers_panel
from herofolio_sheets.games.ars_memoria.skills import skills_panel
from herofolio_sheets.games.ars_memoria.stats import ArsSheet, figures
from herofolio_sheets.games.ars_memoria.weapons import weapon_entries, weapons_panel
from herofolio_sheets.games.lists import (
    is_cramped,
    is_worksheet,
    numbers_will_change,
    things_panel,
    with_margin,
)
from herofolio_sheets.nodes.groups import Children, Columns, Facts, Node, Stack, shares
from herofolio_sheets.nodes.words import Answer, Chart, Reminder, Text, Voice


def pages(sheet: ArsSheet) -> list[Stack]:
    """Describe the sheet: what is used in play, and the rest."""
    top = [masthead(sheet, *_born(sheet)), *figures(sheet)]
    in_play, rest = _panels(sheet)
    gap = 3.5 if sheet.small else 6
    return [Stack([*top, *in_play], gap=gap), Stack([*rest, *closing(sheet)], gap=gap)]


def _panels(sheet: ArsSheet) -> tuple[Children, Children]:
    """What comes under the figures: that which is used in play, and the rest."""
    checks, dcs = Reminder("Checks and attacks", CHECKS, essential=True), _dcs(sheet)
    skills, gear = skills_panel(sheet), things_panel(sheet, "gear", "Gear", grow=0.6)
    to_come = ranks_to_come(sheet)
    # A small blank needs the room for its lists.
    more = (
        None if sheet.small and sheet.blank else Reminder("Fights, bonds and recovery", MORE_RULES)
    )
    if sheet.small and is_cramped(sheet):
        own = [ranks_panel(sheet), powers_panel(sheet, weapon_entries(sheet))]
        return [*own, checks], [skills, dcs, gear, about_paths(sheet), to_come, more]
    paths, powers, weapons = paths_panel(sheet), powers_panel(sheet), weapons_panel(sheet)
    if is_worksheet(sheet):
        bonds, points = bonds_panel(sheet), points_panel(sheet)
        held = Columns([bonds, points], shares(1.25, 1))
        if sheet.small:
            return [paths, powers, checks], [weapons, skills, dcs, held, gear, to_come, more]
        if not sheet.blank:
            beside = Columns([skills, Stack([dcs, points], gap=6)], shares(1.25, 1), gap=6)
            return [paths, powers, weapons, checks], [beside, bonds, gear, to_come, more]
        beside = Columns([skills, Stack([checks, dcs], gap=6)], shares(1.25, 1), gap=6)
        return [beside, paths, weapons], [powers, held, gear, to_come, more]
    if is_cramped(sheet):
        margin = [weapons, checks, dcs, gear]
        return [skills, *with_margin(sheet, [paths, powers, to_come], margin)], [more]
    own, rules = [paths, weapons, powers], [checks, dcs, more]
    return [skills, *with_margin(sheet, own, rules)], [gear, to_come]


def _born(sheet: ArsSheet) -> list[Node]:
    """The lines under the name: the player, and the constellation."""
    if not sheet.character.constellation:
        return [Facts([player(sheet), Answer("Constellation", [sheet.note("Constellation")])])]
    name = Answer("Constellation", [sheet.name("constellation", "Constellation")])
    lines: list[Node] = [Facts([player(sheet), name])]
    about = sheet.text("constellation.description", "Constellation: description")
    if about.shown:
        lines.append(Text(about, Voice.PLAYER_ASIDE))
    return lines


def _dcs(sheet: ArsSheet) -> Node:
    """A filled sheet has only the ranks that the character has."""
    held = {sheet.evaluation[stat] for stat in Stat} | {
        row.path.rank for row in sheet.details.paths
    }
    ranks = [rank for rank in DC_TABLE if rank in held or numbers_will_change(sheet)]
    rows = [
        ["Task's rank", *map(str, TASK_RANKS)],
        *([f"Your rank {rank}", *map(numeral, DC_TABLE[rank])] for rank in ranks or DC_TABLE),
    ]
    return Reminder("DCs", [], Chart(rows, first=2.1, pitch=10.5))
