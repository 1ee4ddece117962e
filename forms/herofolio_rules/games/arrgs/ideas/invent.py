"""Finishing an ARRGS character by chance."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.book import (
    ABILITY_OF,
    DIE,
    EXPERT_SKILLS,
    OptionList,
    Role,
    Skill,
    Source,
)
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.ideas.lifepath import LifepathDraft, add_options
from herofolio_rules.games.arrgs.model import (
    ArrgsCharacter,
    Option,
    Race,
)
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED, fill_unnamed_rows

# When the d20 is split, each ability gets about this share of what the one before it got.
_ABILITY_FALL = 0.58
# A race's lists, and the name for a row that the player has left unnamed.
_RACE_ROW_NAMES = {"race.movement": "Walk", "race.vision": "Sight", "race.traits": "Heritage"}


def finish(character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]) -> ArrgsCharacter:
    """Make the choices that are still open by chance, and keep those that the player has made."""
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.roll_d20,
        draft.split_d20,
        draft.choose_race,
        draft.take_first_improvement,
        draft.choose_role_skills,
        draft.run_lifepath,
        draft.name_options,
        draft.choose_level_options,
        draft.choose_ability_bonuses,
        draft.choose_magic,
        lambda: draft.equip(categories.ARMOUR, draft.calling.armour, "Well-Worn Armour"),
        lambda: draft.equip(categories.ATTACKS, draft.calling.attacks, "Trusty Weapon"),
        lambda: draft.equip(categories.EQUIPMENT, draft.calling.equipment, "Odds and Ends"),
        lambda: inventing.with_story(draft.character, rng, rng.choice(draft.calling.stories)),
    )


class _Draft(LifepathDraft):
    def roll_d20(self) -> ArrgsCharacter:
        """Roll the d20, but no lower than the points that the player has placed already."""
        if self.character.roll is not None:
            return self.character
        placed = -self.evaluation.budgets["ability_points"].left
        least = min(max(placed, 1), DIE)
        return edits.put(self.character, "roll", self.rng.randint(least, DIE))

    def split_d20(self) -> ArrgsCharacter:
        shares = spreading.shares(self.rng, self.calling.best, _ABILITY_FALL)
        scores, _ = spreading.spread_stats(
            dict(self.character.abilities), self.left("ability_points"), shares, lambda _: DIE, 0
        )
        return edits.put(self.character, "abilities", scores)

    def choose_race(self) -> ArrgsCharacter:
        hero = self.character
        if hero.race == Race():
            credited = set(hero.skills_credited_to(Role.RACE))
            race = self.take(
                categories.RACES, self.calling.races, (), lambda race: credited <= set(race.skills)
            )
            if race:
                hero = edits.put(hero, "race", race)
        for path, name in _RACE_ROW_NAMES.items():
            hero = fill_unnamed_rows(hero, path, name, lambda _: None)
        return inventing.with_text(hero, "race.name", "Outlander")

    def take_first_improvement(self) -> ArrgsCharacter:
        """Credit one of the calling's Skills to its Role, at a table that starts with one."""
        hero, role = self.character, Role(self.calling.role)
        if hero.improvements or not hero.starts_improved:
            return hero
        skills = [
            each for each in (*self.calling.skills, *Skill) if role in hero.roles_open_to(each)
        ]
        return changes.improve(hero, skills[0], role)

    def choose_role_skills(self) -> ArrgsCharacter:
        """Fill in the Skills of the Expert and of the race, once either has been credited."""
        hero = self.character
        suiting = sorted(Skill, key=lambda skill: self.calling.best.index(ABILITY_OF[skill]))
        for role, path in ((Role.EXPERT, "expert_skills"), (Role.RACE, "race.skills")):
            credited = hero.skills_credited_to(role)
            have = hero.skills_of(role)
            if credited and (role is Role.EXPERT or not have):
                wanted = dict.fromkeys((*credited, *self.calling.skills, *suiting))
                new = [skill for skill in wanted if skill not in have]
                hero = edits.append(hero, path, *new[: max(EXPERT_SKILLS - len(have), 0)])
        return hero

    def name_options(self) -> ArrgsCharacter:
        def make(row: Option) -> Option | None:
            return self.take_option([OptionList.UNIVERSAL], self.calling.options)

        return fill_unnamed_rows(self.character, "options", "A Knack", make, "source")

    def choose_level_options(self) -> ArrgsCharacter:
        """Take the Options that levels still owe: the other Roles' first, then the Primary's."""
        hero, details = self.character, self.evaluation.details
        taken = Counter(each.from_list for each in hero.options if each.source is Source.LEVEL)
        # For each Option to take, the lists that it may come from.
        wanted: list[list[OptionList]] = []
        for role, row in details.roles.items():
            if not row.primary:
                owed = min(row.options - taken[OptionList(role)], MOST_ADDED)
                wanted += [[OptionList(role)] for _ in range(owed)]
        count = min(self.left("level_options"), MOST_ADDED)
        if details.primary:
            wanted += [[OptionList(details.primary), OptionList.UNIVERSAL] for _ in range(count)]
        options = [self.take_option(lists, ()) for lists in wanted[:count]]
        return add_options(hero, options, Source.LEVEL)

    def choose_ability_bonuses(self) -> ArrgsCharacter:
        hero = self.character
        owed = self.evaluation["ability_bonuses_earned"] - len(hero.ability_bonuses)
        if not hero.allow_ability_bonus or owed <= 0:
            return hero
        best_two = sorted(self.calling.best, key=lambda key: -self.evaluation[key])[:2]
        bonuses = self.rng.choices(best_two, k=min(owed, MOST_ADDED))
        return edits.append(hero, "ability_bonuses", *bonuses)
