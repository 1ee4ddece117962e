"""Choosing a made-up hero's Skills."""

from collections.abc import Iterator
from itertools import islice

from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import AdvancementKind
from herofolio_rules.games.adventurers.creation.learning import SkillRow, is_unfinished_skill
from herofolio_rules.games.adventurers.ideas.draft import HeroDraft
from herofolio_rules.games.adventurers.model import Advancement, Skill
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.skills import (
    MINION_RELIC,
    SKILLS,
    book_skill,
    skill_identity,
)
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.drafting import MOST_ADDED

# How often both picks go on one Advanced Skill.
_ADVANCED_CHANCE = 0.15


def new_skills(draft: HeroDraft, count: int) -> list[Skill]:
    """Skills that the hero lacks, from the one that suits best."""
    return list(islice(_unknown_skills(draft, draft.character), min(count, MOST_ADDED)))


def spend_skill_picks(draft: HeroDraft) -> Hero:
    """Spend the standard method's picks, usually on Basic Skills."""
    hero, picks = draft.character, draft.left("skill_picks")
    # An Advanced Minion/Relic Skill brings choices that are better left to a player.
    brings_follower = draft.calling.skills[0].name == MINION_RELIC.name
    can_be_advanced = picks == book.SKILL_PICKS and not brings_follower and not hero.advancements
    if can_be_advanced and draft.rng.random() < _ADVANCED_CHANCE:
        skills = [edits.put(skill, "advanced", True) for skill in new_skills(draft, 1)]
    else:
        skills = new_skills(draft, picks)
    return edits.append(hero, "skills", *skills)


def finish_skill_rows(draft: HeroDraft) -> Hero:
    """Give a name or a focus to each Skill that lacks one, at creation or bought since."""
    hero = draft.character
    for key in ("skills", "advancements"):
        rows: tuple[SkillRow, ...] = edits.get(hero, key)
        unfinished = [index for index, row in enumerate(rows) if is_unfinished_skill(row)]
        for index in unfinished[:MOST_ADDED]:
            hero = edits.put(hero, f"{key}.{index}", _finish_row(draft, hero, rows[index]))
    return hero


def _finish_row(draft: HeroDraft, hero: Hero, row: SkillRow) -> SkillRow:
    if isinstance(row, Advancement) and row.kind is AdvancementKind.ADVANCED_SKILL:
        candidates = _skills_still_basic(hero)
    else:
        candidates = _unknown_skills(draft, hero)
    named = book_skill(row.name)
    if named:
        candidates = (skill for skill in candidates if book_skill(skill.name) is named)
    skill = next(candidates, None)
    if skill is None:
        return row
    return edits.revised(
        row,
        name=row.name if named else skill.name,
        focus=row.focus if row.focus.strip() else skill.focus,
        basic_effect=row.basic_effect or skill.basic_effect,
        advanced_effect=row.advanced_effect or skill.advanced_effect,
    )


def _skills_still_basic(hero: Hero) -> Iterator[Skill]:
    """The Skills from creation that nothing has made Advanced."""
    raised = {
        skill_identity(step.name, step.focus)
        for step in hero.advancements
        if step.kind is AdvancementKind.ADVANCED_SKILL
    }
    for skill in hero.skills:
        is_basic = not skill.advanced and skill_identity(skill.name, skill.focus) not in raised
        if is_basic and not is_unfinished_skill(skill):
            yield skill


def _unknown_skills(draft: HeroDraft, hero: Hero) -> Iterator[Skill]:
    """Each Skill that `hero` lacks, once, from the one that suits best."""
    rows: tuple[SkillRow, ...] = (*hero.skills, *hero.advancements)
    known = {skill_identity(row.name, row.focus) for row in rows}
    # A follower or a relic that the player has described gets the Skill before one of ours.
    names = [row.name for row in (*hero.minions, *hero.relics, *draft.followers)]
    for skill in _skills_by_suitability(draft, hero):
        if skill.name == MINION_RELIC.name and not skill.focus:
            free = (name for name in names if skill_identity(skill.name, name) not in known)
            skill = edits.put(skill, "focus", next(filter(str.strip, free), ""))
        identity = skill_identity(skill.name, skill.focus)
        if identity not in known and not is_unfinished_skill(skill):
            known.add(identity)
            yield skill


def _skills_by_suitability(draft: HeroDraft, hero: Hero) -> list[Skill]:
    """The calling's Skills, with perhaps one from the player's packs, and then all the book's."""
    first, *rest = draft.calling.skills
    suiting = [first, *inventing.shuffled(draft.rng, rest)]
    from_pack = draft.take_players_entry(
        categories.SKILLS, hero.skills, lambda skill: not is_unfinished_skill(skill)
    )
    if from_pack:
        suiting.insert(1, edits.put(from_pack, "advanced", False))
    of_the_book = [
        Skill(name=skill.name, focus=focus) for skill in SKILLS for focus in skill.focuses or [""]
    ]
    return [*suiting, *inventing.shuffled(draft.rng, of_the_book)]
