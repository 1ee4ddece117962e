"""Finishing an ARRGS character by chance."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.schema import E, PackCategory
from herofolio_rules.games.arrgs import RULES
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
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import (
    ArrgsCharacter,
    NamedNote,
    Option,
    Race,
    Spell,
    SpellSlots,
    Training,
)
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED, Draft, fill_unnamed_rows
from herofolio_rules.ideas.word_lists import word_list

# The starter pack's Option that brings magic, and those that are of no use without it.
_FIRST_CIRCLE, _LATER_CIRCLES = "First Circle", ("Wider Circle", "Blood Price")
_FIRST_CIRCLE_SLOTS = 2
_FIRST_CIRCLE_SPELLS = 2
# The ranks that a Lifepath gives, from the calling's main Skill down.
_LIFEPATH_RANKS = (2, 1, 1, 1)
# When the d20 is split, each ability gets about this share of what the one before it got.
_ABILITY_FALL = 0.58
# A race's lists, and the name for a row that the player has left unnamed.
_RACE_ROW_NAMES = {"race.movement": "Walk", "race.vision": "Sight", "race.traits": "Heritage"}


class _Calling(inventing.Calling):
    """Races, Options, gear and spells are named as in the starter pack."""

    role: OptionList
    skills: tuple[Skill, ...]
    expertise: tuple[str, ...]
    training: NamedNote
    races: tuple[str, ...]
    options: tuple[str, ...]
    armour: tuple[str, ...]
    attacks: tuple[str, ...]
    equipment: tuple[str, ...]
    spells: tuple[str, ...] = ()

    @property
    def signs(self) -> Iterable[str]:
        return (*self.skills, *self.options)


class _Words(Model):
    callings: tuple[_Calling, ...]
    births: tuple[NamedNote, ...]
    turns: tuple[NamedNote, ...]


def finish(character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]) -> ArrgsCharacter:
    """Make the choices that are still open by chance, and keep those that the player has made."""
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.roll_d20,
        draft.split_d20,
        draft.choose_race,
        draft.choose_role_skills,
        draft.run_lifepath,
        draft.name_options,
        draft.choose_level_options,
        draft.choose_ability_bonuses,
        draft.choose_magic,
        draft.choose_armour,
        draft.choose_attacks,
        draft.choose_equipment,
        lambda: inventing.with_story(draft.character, rng, rng.choice(draft.calling.stories)),
    )


class _Draft(Draft[ArrgsCharacter, Details]):
    def __init__(self, character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = word_list("arrgs", _Words)
        ranked = (skill for skill in Skill if self.evaluation[f"rank:{skill}"] > 0)
        chosen = (*ranked, *(option.name for option in character.options))
        self.calling = inventing.fitting_calling(
            rng, self.words.callings, character.abilities, chosen
        )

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

    def run_lifepath(self) -> ArrgsCharacter:
        """Add three events and, unless the player has taken any, their Options and ranks."""
        hero = self.character
        birth, turn = self.rng.choice(self.words.births), self.rng.choice(self.words.turns)
        if hero.lifepath:
            turns = iter(inventing.shuffled(self.rng, self.words.turns))
            return fill_unnamed_rows(
                hero, "lifepath", "A turning point", lambda _: next(turns, None)
            )
        hero = edits.append(hero, "lifepath", birth, self.calling.training, turn)
        if not any(option.source is Source.LIFEPATH for option in hero.options):
            hero = self._add_lifepath_options(hero)
        if not any(training.granted for training in hero.skills.values()):
            hero = self._add_lifepath_ranks(hero)
        return hero

    def _add_lifepath_options(self, hero: ArrgsCharacter) -> ArrgsCharacter:
        calling = self.calling
        own = self._take_option([calling.role], calling.options[:1])
        other = self._take_option([calling.role, OptionList.UNIVERSAL], calling.options)
        return _add_options(hero, (own, other), Source.LIFEPATH)

    def _add_lifepath_ranks(self, hero: ArrgsCharacter) -> ArrgsCharacter:
        main, second, *rest = self.calling.skills
        skills = (main, second, *inventing.shuffled(self.rng, rest))
        for skill, ranks in zip(skills, _LIFEPATH_RANKS, strict=False):
            expertise = self.rng.choice(self.calling.expertise) if skill is main else ""
            if hero.skills[skill] == Training():
                training = Training(granted=ranks, expertise=expertise)
                hero = edits.put(hero, f"skills.{skill}", training)
        return hero

    def name_options(self) -> ArrgsCharacter:
        def make(row: Option) -> Option | None:
            return self._take_option([OptionList.UNIVERSAL], self.calling.options)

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
        options = [self._take_option(lists, ()) for lists in wanted[:count]]
        return _add_options(hero, options, Source.LEVEL)

    def choose_ability_bonuses(self) -> ArrgsCharacter:
        hero = self.character
        owed = self.evaluation["ability_bonuses_earned"] - len(hero.ability_bonuses)
        if not hero.allow_ability_bonus or owed <= 0:
            return hero
        best_two = sorted(self.calling.best, key=lambda key: -self.evaluation[key])[:2]
        bonuses = self.rng.choices(best_two, k=min(owed, MOST_ADDED))
        return edits.append(hero, "ability_bonuses", *bonuses)

    def choose_magic(self) -> ArrgsCharacter:
        hero = self.character
        if any(option.starter and option.name == _FIRST_CIRCLE for option in hero.options):
            if not hero.spell_slots:
                hero = edits.append(hero, "spell_slots", SpellSlots(slots=_FIRST_CIRCLE_SLOTS))
            if not hero.spells:
                unnamed = [Spell() for _ in range(_FIRST_CIRCLE_SPELLS)]
                hero = edits.append(hero, "spells", *unnamed)

        def make(row: Spell) -> Spell | None:
            liked, have = self.calling.spells, self.character.spells
            return self.take(categories.SPELLS, liked, have, lambda spell: spell.level <= row.level)

        return fill_unnamed_rows(hero, "spells", "Nameless Charm", make)

    def choose_armour(self) -> ArrgsCharacter:
        have, liked = self.character.armour, self.calling.armour
        return self._choose_gear(categories.ARMOUR, have, liked, "Well-Worn Armour")

    def choose_attacks(self) -> ArrgsCharacter:
        have, liked = self.character.attacks, self.calling.attacks
        return self._choose_gear(categories.ATTACKS, have, liked, "Trusty Weapon")

    def choose_equipment(self) -> ArrgsCharacter:
        have, liked = self.character.equipment, self.calling.equipment
        return self._choose_gear(categories.EQUIPMENT, have, liked, "Odds and Ends")

    def _choose_gear(
        self, category: PackCategory[E], have: Sequence[E], liked: Sequence[str], plain_name: str
    ) -> ArrgsCharacter:
        """Give the calling's gear to a character who has none, or else fill the unnamed rows."""
        if not have:
            found = [self.take(category, [name], or_any=False) for name in liked]
            rows = [category.shared(entry) for entry in found if entry]
            return edits.append(self.character, category.key, *rows)

        def make(_: E) -> E | None:
            return self.take(category, liked, have)

        return fill_unnamed_rows(self.character, category.key, plain_name, make, *category.personal)

    def _take_option(self, lists: Sequence[OptionList], liked: Sequence[str]) -> Option | None:
        """Take an Option from one of these lists that the character lacks and can use."""
        have = self.character.options
        casts = any(option.name == _FIRST_CIRCLE for option in have)

        def fits(option: Option) -> bool:
            is_usable = casts or option.name not in _LATER_CIRCLES
            return is_usable and (option.from_list is None or option.from_list in lists)

        return self.take(categories.OPTIONS, liked, have, fits)


def _add_options(
    character: ArrgsCharacter, options: Iterable[Option | None], source: Source
) -> ArrgsCharacter:
    """Add the Options that were found, as coming from `source`."""
    rows = [edits.put(option, "source", source) for option in options if option]
    return edits.append(character, "options", *rows)
