"""The Skills and followers of an Adventurers! hero who is finished by chance."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.adventurers import RULES, book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import AdvancementKind, Stat
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import (
    Advancement,
    AdventurersCharacter,
    Minion,
    Skill,
    Stats,
)
from herofolio_rules.games.adventurers.skills import MINION_RELIC, SKILLS, book_skill, identity
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED, Draft, names_of
from herofolio_rules.ideas.word_lists import word_list

Row = TypeVar("Row", Skill, Advancement)


class _Calling(inventing.Calling):
    """The first Skill is the one that they all have. Gear is named as in the starter pack."""

    skills: tuple[Skill, ...]
    weapons: tuple[str, ...]
    armor: tuple[str, ...]
    items: tuple[str, ...]

    @property
    def signs(self) -> Iterable[str]:
        return (skill.focus or skill.name for skill in self.skills)


class _Words(Model):
    callings: tuple[_Calling, ...]
    definitions: tuple[str, ...]
    followers: tuple[Minion, ...]
    # What anybody might carry.
    items: tuple[str, ...]


class SkillDraft(Draft[AdventurersCharacter]):
    def __init__(self, character: AdventurersCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = word_list("adventurers", _Words)
        chosen = [character.concept.archetype, *(s.focus or s.name for s in character.skills)]
        self.calling = inventing.fitting_calling(rng, self.words.callings, character.stats, chosen)
        self._followers = inventing.shuffled(rng, self.words.followers)

    @property
    def details(self) -> Details:
        details: Details = self.evaluation.details
        return details

    def new_skills(self, count: int) -> list[Skill]:
        """Skills that the hero lacks, from the one that suits best."""
        return list(islice(self._unknown(self.character), min(count, MOST_ADDED)))

    def name_skills(self) -> AdventurersCharacter:
        hero = self.character
        for key in ("skills", "advancements"):
            unfinished = [i for i, row in enumerate(getattr(hero, key)) if _is_open(row)]
            for index in unfinished[:MOST_ADDED]:
                path = f"{key}.{index}"
                hero = edits.put(hero, path, self._chosen(hero, edits.get(hero, path)))
        return hero

    def skills(self) -> AdventurersCharacter:
        picks = self.left("skill_picks")
        # An Advanced Minion/Relic Skill brings choices that are better left to a player.
        simple = (
            self.calling.skills[0].name != MINION_RELIC.name and not self.character.advancements
        )
        if picks == book.SKILL_PICKS and simple and self.rng.random() < 0.15:
            masters = [edits.put(skill, "advanced", True) for skill in self.new_skills(1)]
            return edits.append(self.character, "skills", *masters)
        return edits.append(self.character, "skills", *self.new_skills(picks))

    def followers(self) -> AdventurersCharacter:
        """Give each Minion/Relic Skill its row: an unnamed one, or else a follower of ours."""
        hero = self.character
        described = names_of((*hero.minions, *hero.relics))
        waiting = [
            skill.focus
            for skill in self.details.progress.skills
            if skill.book is MINION_RELIC and skill.focus and folded(skill.focus) not in described
        ]
        for key in ("minions", "relics"):
            rows = [
                edits.put(row, "name", waiting.pop(0)) if waiting and not row.name.strip() else row
                for row in getattr(hero, key)
            ]
            hero = edits.put(hero, key, tuple(rows))
        return edits.append(hero, "minions", *(f for f in self._followers if f.name in waiting))

    def train_followers(self) -> AdventurersCharacter:
        minions = list(self.character.minions)
        for index, line in enumerate(self.details.minions[:MOST_ADDED]):
            minion, left = line.minion, {k: self.left(key) for k, key in line.budget_keys.items()}
            minion = edits.put(minion, "stats", self._raised(minion.stats, left["stat_points"]))
            if minion.hirelings:
                stats = self._raised(minion.hirelings.stats, left["hireling_stat_points"])
                minion = edits.put(minion, "hirelings.stats", stats)
            plain = [skill for follower in self._followers for skill in follower.skills]
            spare = [s for s in dict.fromkeys(plain) if identity(s.name) not in line.progress.known]
            rows = [*minion.skills, *[Skill()] * min(left["skill_picks"], len(spare))]
            rows = [
                edits.put(row, "name", spare.pop(0).name) if spare and not row.name.strip() else row
                for row in rows
            ]
            minions[index] = edits.put(minion, "skills", tuple(rows))
        return edits.put(self.character, "minions", tuple(minions))

    def _raised(self, stats: Stats, points: int) -> Stats:
        order = inventing.shuffled(self.rng, [stat.value for stat in Stat])
        shares = spreading.shares(self.rng, order, 0.5)
        scores, _ = spreading.spread_stats(dict(stats), points, shares, lambda _: book.MOST_STAT, 0)
        return Stats(**scores)

    def _chosen(self, hero: AdventurersCharacter, row: Row) -> Row:
        if isinstance(row, Advancement) and row.kind is AdvancementKind.ADVANCED_SKILL:
            raised = {identity(a.name, a.focus) for a in hero.advancements if a.kind is row.kind}
            basics = (s for s in hero.skills if not s.advanced and not _is_open(s))
            found = (s for s in basics if identity(s.name, s.focus) not in raised)
            skills: Iterator[Skill] = found
        else:
            skills = self._unknown(hero)
        wanted = book_skill(row.name)
        skill = next((s for s in skills if wanted in (None, book_skill(s.name))), None)
        if skill is None:
            return row
        return edits.revised(
            row,
            name=row.name if wanted else skill.name,
            focus=row.focus if row.focus.strip() else skill.focus,
            basic_effect=row.basic_effect or skill.basic_effect,
            advanced_effect=row.advanced_effect or skill.advanced_effect,
        )

    def _unknown(self, hero: AdventurersCharacter) -> Iterator[Skill]:
        first, *rest = self.calling.skills
        suiting = [first, *inventing.shuffled(self.rng, rest)]
        if theirs := self.theirs(categories.SKILLS, hero.skills, lambda skill: not _is_open(skill)):
            suiting.insert(1, edits.put(theirs, "advanced", False))
        others = [Skill(name=s.name, focus=focus) for s in SKILLS for focus in s.focuses or [""]]
        rows: tuple[Skill | Advancement, ...] = (*hero.skills, *hero.advancements)
        known = {identity(row.name, row.focus) for row in rows}
        # A follower or a relic that the player has described gets the Skill before one of ours.
        names = [row.name for row in (*hero.minions, *hero.relics, *self._followers)]
        for skill in (*suiting, *inventing.shuffled(self.rng, others)):
            if skill.name == MINION_RELIC.name and not skill.focus:
                free = (n for n in names if n.strip() and identity(skill.name, n) not in known)
                skill = edits.put(skill, "focus", next(free, ""))
            if not _is_open(skill) and identity(skill.name, skill.focus) not in known:
                known.add(identity(skill.name, skill.focus))
                yield skill


def _is_open(row: Skill | Advancement) -> bool:
    """Whether it is a Skill that lacks its name or its focus."""
    skill_kinds = (AdvancementKind.SKILL, AdvancementKind.ADVANCED_SKILL)
    if isinstance(row, Advancement) and row.kind not in skill_kinds:
        return False
    known = book_skill(row.name)
    return not row.name.strip() or bool(known and known.focus and not row.focus.strip())
