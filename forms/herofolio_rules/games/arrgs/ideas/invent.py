"""Finishing an ARRGS character by chance."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import Any

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Entry, Model
from herofolio_rules.documents.packs import Pack
from herofolio_rules.evaluation.rules import PackCategory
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
    Described,
    Option,
    Race,
    Spell,
    SpellSlots,
    Training,
)
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED, Draft, named_rows
from herofolio_rules.ideas.word_lists import word_list

# The starter pack's Options that bring magic, with the first one's slots and spells.
_FIRST_CIRCLE, _LATER_CIRCLES = "First Circle", ("Wider Circle", "Blood Price")
_SLOTS = _SPELLS = 2
_LIFEPATH_RANKS = (2, 1, 1, 1)
_PLAIN = {
    "race.movement": "Walk",
    "race.vision": "Sight",
    "race.traits": "Heritage",
    "armour": "Well-Worn Armour",
    "attacks": "Trusty Weapon",
    "equipment": "Odds and Ends",
    "spells": "Nameless Charm",
}


class _Calling(inventing.Calling):
    """Races, Options, gear and spells are named as in the starter pack."""

    role: OptionList
    skills: tuple[Skill, ...]
    expertise: tuple[str, ...]
    training: Described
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
    births: tuple[Described, ...]
    turns: tuple[Described, ...]


def finish(character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]) -> ArrgsCharacter:
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.roll,
        draft.abilities,
        draft.race,
        draft.role_skills,
        draft.lifepath,
        draft.name_options,
        draft.level_options,
        draft.ability_bonuses,
        draft.magic,
        *(
            partial(draft.gear, s)
            for s in (categories.ARMOUR, categories.ATTACKS, categories.EQUIPMENT)
        ),
        lambda: inventing.with_story(draft.character, rng, rng.choice(draft.calling.stories)),
    )


class _Draft(Draft[ArrgsCharacter]):
    def __init__(self, character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = word_list("arrgs", _Words)
        ranked = (skill for skill in Skill if self.evaluation[f"rank:{skill}"] > 0)
        chosen = (*ranked, *(option.name for option in character.options))
        self.calling = inventing.fitting_calling(
            rng, self.words.callings, character.abilities, chosen
        )

    def roll(self) -> ArrgsCharacter:
        """An honest d20, unless it must cover points that the player has placed."""
        if self.character.roll is not None:
            return self.character
        least = -self.evaluation.budgets["ability_points"].left
        return edits.put(self.character, "roll", self.rng.randint(min(max(least, 1), DIE), DIE))

    def abilities(self) -> ArrgsCharacter:
        shares = spreading.shares(self.rng, self.calling.best, 0.58)
        scores, _ = spreading.spread_stats(
            dict(self.character.abilities), self.left("ability_points"), shares, lambda _: DIE, 0
        )
        return edits.put(self.character, "abilities", scores)

    def race(self) -> ArrgsCharacter:
        hero = self.character
        credited = {step.skill for step in hero.improvements if step.role is Role.RACE}

        def fits(race: Race) -> bool:
            return credited.issubset(race.skills)

        if hero.race == Race() and (
            race := self.take(categories.RACES, self.calling.races, (), fits)
        ):
            hero = edits.put(hero, "race", race)
        for path in ("race.movement", "race.vision", "race.traits"):
            hero = named_rows(hero, path, _PLAIN[path], lambda _: None)
        return inventing.with_text(hero, "race.name", "Outlander")

    def role_skills(self) -> ArrgsCharacter:
        hero = self.character
        suiting = sorted(Skill, key=lambda skill: self.calling.best.index(ABILITY_OF[skill]))
        for role, path in ((Role.EXPERT, "expert_skills"), (Role.RACE, "race.skills")):
            credited = [step.skill for step in hero.improvements if step.role is role]
            have = hero.skills_of(role)
            if credited and (role is Role.EXPERT or not have):
                wanted = dict.fromkeys((*credited, *self.calling.skills, *suiting))
                new = [skill for skill in wanted if skill not in have]
                hero = edits.append(hero, path, *new[: max(EXPERT_SKILLS - len(have), 0)])
        return hero

    def lifepath(self) -> ArrgsCharacter:
        """Three events and, unless the player has taken any, the Options and ranks they gave."""
        hero, calling, pick = self.character, self.calling, self.rng.choice
        events = (pick(self.words.births), calling.training, pick(self.words.turns))
        if hero.lifepath:
            turns = iter(inventing.shuffled(self.rng, self.words.turns))
            return named_rows(hero, "lifepath", "A turning point", lambda _: next(turns, None))
        hero = edits.append(hero, "lifepath", *events)
        if not any(option.source is Source.LIFEPATH for option in hero.options):
            own = self._option([calling.role], calling.options[:1])
            other = self._option([calling.role, OptionList.UNIVERSAL], calling.options)
            options = (edits.put(o, "source", Source.LIFEPATH) for o in (own, other) if o)
            hero = edits.append(hero, "options", *options)
        if not any(training.granted for training in hero.skills.values()):
            main, second, *rest = calling.skills
            skills = (main, second, *inventing.shuffled(self.rng, rest))
            for skill, ranks in zip(skills, _LIFEPATH_RANKS, strict=False):
                expertise = pick(calling.expertise) if skill is main else ""
                if hero.skills[skill] == Training():
                    training = Training(granted=ranks, expertise=expertise)
                    hero = edits.put(hero, f"skills.{skill}", training)
        return hero

    def name_options(self) -> ArrgsCharacter:
        def make(row: Option) -> Option | None:
            return self._option([OptionList.UNIVERSAL], self.calling.options)

        return named_rows(self.character, "options", "A Knack", make, "source")

    def level_options(self) -> ArrgsCharacter:
        hero, details = self.character, self._details()
        taken = Counter(o.from_list for o in hero.options if o.source is Source.LEVEL)
        wanted: list[list[OptionList]] = []
        for role, row in details.roles.items():
            if not row.primary:
                owed = min(row.options - taken[OptionList(role)], MOST_ADDED)
                wanted += [[OptionList(role)]] * owed
        if details.primary:
            wanted += [[OptionList(details.primary), OptionList.UNIVERSAL]] * MOST_ADDED
        count = min(self.left("level_options"), MOST_ADDED)
        found = filter(None, (self._option(lists, ()) for lists in wanted[:count]))
        return edits.append(hero, "options", *(edits.put(o, "source", Source.LEVEL) for o in found))

    def ability_bonuses(self) -> ArrgsCharacter:
        hero = self.character
        owed = self.evaluation["ability_bonuses_earned"] - len(hero.ability_bonuses)
        best = sorted(self.calling.best, key=lambda key: -self.evaluation[key])[:2]
        bonuses = self.rng.choices(best, k=max(min(owed, MOST_ADDED), 0) * hero.allow_ability_bonus)
        return edits.append(hero, "ability_bonuses", *bonuses)

    def magic(self) -> ArrgsCharacter:
        hero = self.character
        if any(option.starter and option.name == _FIRST_CIRCLE for option in hero.options):
            if not hero.spell_slots:
                hero = edits.append(hero, "spell_slots", SpellSlots(slots=_SLOTS))
            if not hero.spells:
                hero = edits.append(hero, "spells", *[Spell()] * _SPELLS)

        def make(row: Spell) -> Spell | None:
            liked, have = self.calling.spells, self.character.spells
            return self.take(categories.SPELLS, liked, have, lambda spell: spell.level <= row.level)

        return named_rows(hero, "spells", _PLAIN["spells"], make)

    def gear(self, category: PackCategory[Any]) -> ArrgsCharacter:
        hero, key = self.character, category.key
        have, liked = getattr(hero, key), getattr(self.calling, key)
        if not have:
            found = (self.take(category, [name], or_any=False) for name in liked)
            return edits.append(hero, key, *map(category.shared, filter(None, found)))

        def make(_: Entry) -> Entry | None:
            return self.take(category, liked, have)

        return named_rows(hero, key, _PLAIN[key], make, *category.personal)

    def _details(self) -> Details:
        details: Details = self.evaluation.details
        return details

    def _option(self, lists: Sequence[OptionList], liked: Sequence[str]) -> Option | None:
        have = self.character.options
        casts = any(option.name == _FIRST_CIRCLE for option in have)

        def fits(option: Option) -> bool:
            return option.from_list in (*lists, None) and (
                casts or option.name not in _LATER_CIRCLES
            )

        return self.take(categories.OPTIONS, liked, have, fits)
