"""Skills with what each does, and the Powers, Minions and relics that they bring."""

from herofolio_rules.adventurers.book import AdvancementKind, Stat
from herofolio_rules.adventurers.details import Details, KnownSkill, MinionLine, PowerLine
from herofolio_rules.adventurers.model import AdventurersCharacter
from herofolio_rules.wording import numeral
from herofolio_sheets.kit.blocks import NOTHING, Block, Columns, Stack
from herofolio_sheets.kit.panels import Panel
from herofolio_sheets.kit.sheet import Sheet, modifier
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import PLAYER_ASIDE, PLAYER_NAME, PROSE, Tone
from herofolio_sheets.kit.tables import Column, Row, Table, figure, narrow, tick
from herofolio_sheets.kit.tiles import tile
from herofolio_sheets.kit.words import Words, Writing, cell

HeroSheet = Sheet[AdventurersCharacter]
_DOES = PROSE.toned(Tone.MUTED)
_COLUMNS = (Column("Skill"), Column("Focus"), narrow("Advanced", 34))
_MINION_FIGURES = (*Stat, "endurance", "defense", "initiative", "move")


def skills(sheet: HeroSheet) -> Block:
    details: Details = sheet.evaluation.details

    def spare() -> Row:
        row = sheet.new_row("skills")
        return _row(sheet, row, sheet.switch(f"{row}.advanced", "Advanced"))

    rows = [_known(sheet, skill) for skill in details.progress.skills]
    aside = "2 picks; Advanced takes both" if sheet.blank else ""
    return Panel("Skills", Table(_COLUMNS, rows, spare, least=4), aside=aside)


def powers(sheet: HeroSheet) -> Block:
    rows = [_power(sheet, line) for line in sheet.evaluation.details.powers]
    columns = [Column("Sphere"), narrow("Roll")]
    aside = "Strain: 2 Endurance on a natural 2, and 1 on a 3 or 4"
    return Panel("Powers", Table(columns, rows), aside=aside) if rows else NOTHING


def followers(sheet: HeroSheet) -> list[Block]:
    details: Details = sheet.evaluation.details
    relics = [
        Row(
            [cell(sheet.name(f"relics.{index}", "Relic"), PLAYER_NAME)],
            _effects(sheet, f"relics.{index}", bool(line.skill and line.skill.advanced)),
        )
        for index, line in enumerate(details.relics)
    ]
    minions = [_minion(sheet, f"minions.{i}", line) for i, line in enumerate(details.minions)]
    return [*minions, Panel("Relics", Table([Column()], relics)) if relics else NOTHING]


def _known(sheet: HeroSheet, skill: KnownSkill) -> Row:
    place = skill.field
    at_creation = place.split(".")[-2] == "skills"
    advanced = sheet.switch(f"{place}.advanced", "Advanced") if at_creation else Slot()
    if skill.advanced and not advanced.shown:
        advanced = Slot("x")
    elif not at_creation:
        step = {"kind": AdvancementKind.ADVANCED_SKILL, "name": skill.name, "focus": skill.focus}
        advanced = sheet.switch(sheet.new_row(place.rpartition(".")[0], step), "Advanced")
    does = (
        Words(" ".join(skill.effects), _DOES)
        if skill.book
        else _effects(sheet, place, skill.advanced)
    )
    return _row(sheet, place, advanced, does, named=at_creation)


def _row(
    sheet: HeroSheet, place: str, advanced: Slot, below: Block | None = None, named: bool = True
) -> Row:
    name = sheet.name(place, "Skill") if named else sheet.text(f"{place}.name", "Skill")
    focus = sheet.text(f"{place}.focus", "Focus")
    return Row([cell(name, PLAYER_NAME), cell(focus), tick(advanced)], below)


def _effects(sheet: HeroSheet, place: str, advanced: bool) -> Block:
    basic = Words(sheet.text(f"{place}.basic_effect", "What it does"), PLAYER_ASIDE)
    further = sheet.text(f"{place}.advanced_effect", "What it does when Advanced")
    more = Words(further, PLAYER_ASIDE, lead="Advanced:" if advanced else "Once Advanced:")
    return Stack(*(words for words in (basic, more) if words.written), gap=0)


def _power(sheet: HeroSheet, line: PowerLine) -> Row:
    values = (sheet.evaluation.values[key] for key in line.keys)
    figures = [f"{value.label}: {numeral(value.number)}." for value in values]
    armor = [f"Armor Roll {line.armor_roll}."] * bool(line.armor_roll)
    does = " ".join([line.sphere.summary if line.sphere else "", *figures, *armor]).strip()
    limit = sheet.text(f"{line.skill.field}.limitation", "Limitation")
    below = Stack(
        Words(does, _DOES) if does else None,
        Words(limit, lead="Limitation, for advantage:") if limit.shown else None,
        gap=1,
    )
    roll = figure(sheet.derived(line.roll_key, "{mind}", modifier), strong=True)
    return Row([cell(line.skill.focus, PLAYER_NAME), roll], below)


def _minion(sheet: HeroSheet, place: str, line: MinionLine) -> Block:
    keys, minion = line.value_keys, line.minion
    agility = f"{{{place}.stats.agility}}"
    formulas = {
        "endurance": f"Math.max({{{place}.stats.strength}} + {agility} + 3, 1)",
        **dict.fromkeys(("defense", "initiative", "move"), agility),
    }
    slots = [
        sheet.derived(keys[key], formulas[key])
        if key in formulas
        else sheet.total(keys[key], f"{place}.stats.{key}")
        for key in _MINION_FIGURES
    ]
    tiles = [
        tile(key.title(), slot, height=34) for key, slot in zip(_MINION_FIGURES, slots, strict=True)
    ]
    about = Words(sheet.text(f"{place}.description", "Minion: description"), PLAYER_ASIDE)
    known = [_known(sheet, skill) for skill in line.progress.skills]
    return Panel(
        "Minion",
        Writing(sheet.name(place, "Minion"), PLAYER_NAME.sized(10.5)),
        about if about.written else None,
        Columns(*tiles, gap=3),
        Table(_COLUMNS, known) if known else None,
        _hirelings(sheet, line),
        aside="A beast" * minion.beast,
    ).but(keep=160)


def _hirelings(sheet: HeroSheet, line: MinionLine) -> Block | None:
    if not (hirelings := line.minion.hirelings):
        return None
    count, endurance = (
        sheet.evaluation[line.value_keys[k]] for k in ("hirelings", "hireling_endurance")
    )
    stats = ", ".join(f"{key.title()} {numeral(score)}" for key, score in hirelings.stats)
    words = f"{sheet.quote(hirelings.name)} × {count}: {stats}, Endurance {endurance}"
    return cell(words.strip()).but(lead="Hirelings:")
