"""What an action can know of a fighter: a hero's or a companion's sheet, or a few numbers."""

from herofolio_rules.games.adventurers.details import Development, HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.companions import Follower
from herofolio_rules.games.adventurers.skills import WEAPONCRAFT, BookSkill
from herofolio_rules.play.choices import Amount
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record

# What is typed for somebody who has no sheet.
ATTACK_BONUS = Amount("attack", "Attack", 2, least=-99, most=99)
DEFENSE_BONUS = Amount("defense", "Defense", 2, least=-99, most=99)
ARMOR_ROLL = Amount("armor_roll", "Armor Roll", most=6, hint="4 for 4/6, or 0 without armor.")
MIND = Amount("mind", "Mind", 2, least=-99, most=99)
ANY_STAT = Amount("stat", "Stat", 2, least=-99, most=99, hint="Whichever Stat is rolled.")


@record
class HeroSheet:
    hero: Hero
    evaluation: HeroEvaluation

    @property
    def development(self) -> Development:
        return self.evaluation.details.development

    @property
    def is_follower(self) -> bool:
        return isinstance(self.hero, Follower)

    @property
    def has_basic_weaponcraft(self) -> bool:
        """Whether it has to choose between Attack and Defense each turn."""
        return any(it.book is WEAPONCRAFT and not it.advanced for it in self.development.skills)

    @property
    def heroism(self) -> int:
        return 0 if self.is_follower else pools.heroism(self.hero, self.evaluation)


def sheet_of(fighter: Fighter) -> HeroSheet | None:
    """The sheet of a hero or a companion. Anyone else has none."""
    if isinstance(fighter.character, Hero) and fighter.evaluation:
        return HeroSheet(fighter.character, fighter.evaluation)
    return None


def require_sheet(fighter: Fighter) -> HeroSheet:
    """The sheet of somebody to whom an action is offered only if they have one."""
    if sheet := sheet_of(fighter):
        return sheet
    raise TypeError(f"{fighter.name} has no sheet.")


def has_skill(fighter: Fighter, skill: BookSkill, focus: str = "") -> bool:
    sheet = sheet_of(fighter)
    return sheet is not None and sheet.development.has(skill, focus)


def has_advanced(fighter: Fighter, skill: BookSkill) -> bool:
    sheet = sheet_of(fighter)
    return sheet is not None and sheet.development.has_advanced(skill)


def is_hero(fighter: Fighter) -> bool:
    """Whether it is a player's own character, and not a companion or an opponent."""
    sheet = sheet_of(fighter)
    return sheet is not None and not sheet.is_follower


def heroism_of(fighter: Fighter) -> int:
    sheet = sheet_of(fighter)
    return sheet.heroism if sheet else 0


def after_spending_heroism(fighter: Fighter, points: int = 1) -> Fighter:
    return fighter.become(pools.spend_heroism(require_sheet(fighter).hero, points))
