"""Finishing an Ars Memoria character by chance."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import (
    SKILLS_PER_STAT,
    STATS,
    Attribute,
    PathKind,
    Stat,
)
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.ideas.points import PointDraft
from herofolio_rules.games.ars_memoria.model import (
    ArsMemoriaCharacter,
    Constellation,
    Path,
    Skill,
    Stats,
    Talent,
    TalentPoints,
)
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.drafting import MOST_ADDED, fill_unnamed_rows
from herofolio_rules.text.wording import listed

# The book gives neither starting points nor a formula for evasion. These are ours, and say so.
_POINTS = (4, 3, 2)
_EVASION = 10
_SUGGESTED = "The book gives no starting {}. These are Herofolio’s: ask your GM."
# How the starter pack's traits say that they count as a Health rank.
_RAISES_HEALTH = "Raises Health"
_STARTS = (PathKind.ARCHETYPE, PathKind.CLASS, PathKind.CREATURE_TYPE)


def finish(
    character: ArsMemoriaCharacter, rng: Random, packs: Sequence[Pack]
) -> ArsMemoriaCharacter:
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.constellation,
        draft.suggestions,
        draft.name_paths,
        *(partial(draft.start, kind) for kind in _STARTS),
        draft.name_powers,
        draft.skills,
        *(partial(draft.spend, kind) for kind in Attribute),
        draft.health,
        draft.story,
    )


class _Draft(PointDraft):
    def constellation(self) -> ArsMemoriaCharacter:
        hero, stars = self.character, self.character.constellation

        def fits(stars: Constellation) -> bool:
            return max(stars.pair(self.order[0])) == max(max(stars.pair(a)) for a in Attribute) > 0

        if hero.stats == Stats():
            if stars in (None, Constellation()):
                category = categories.CONSTELLATIONS
                stars = self.take(category, fits=fits) or self.take(category) or stars
            if stars:
                hero = edits.put(hero, "constellation", stars)
                for attribute, (first, second) in STATS.items():
                    ahead = self.calling.best.index(first) < self.calling.best.index(second)
                    one, other = sorted(stars.pair(attribute), reverse=ahead)
                    hero = changes.set_pair(hero, attribute, (one, other))
        return inventing.with_text(hero, "constellation.name", "The Stranger") if stars else hero

    def suggestions(self) -> ArsMemoriaCharacter:
        """Only for a character with no path yet: after that, a 0 may be meant."""
        hero = self.character
        if hero.paths:
            return hero
        if hero.talent_points == TalentPoints():
            hero = edits.put(hero, "talent_points", dict(zip(self.order, _POINTS, strict=True)))
        if not (hero.evasion or hero.armor or hero.subtlety):
            deft, armor = max(hero.stats.dexterity, 0), self.calling.armor
            subtlety = max(deft - armor // 2, 0)
            hero = edits.revised(hero, evasion=_EVASION + deft, armor=armor, subtlety=subtlety)
        return hero

    def name_paths(self) -> ArsMemoriaCharacter:
        def make(row: Path) -> Path | None:
            return self._path(row.kind, folded(row.parent or ""))

        kept = ("kind", "parent", "pays", *categories.PATHS.personal)
        return fill_unnamed_rows(self.character, "paths", "A Path Apart", make, *kept)

    def start(self, kind: PathKind) -> ArsMemoriaCharacter:
        """A starting path of this kind, for a character who came with none."""
        hero = self.character
        above = (path.name for path in hero.paths if path.kind is PathKind.ARCHETYPE)
        parent = folded(next(above, "")) if kind is PathKind.CLASS else ""
        if self.given.paths or not (path := self._path(kind, parent)):
            return hero
        return edits.append(hero, "paths", edits.revised(path, rank=1, starting=True))

    def name_powers(self) -> ArsMemoriaCharacter:
        hero = self.character
        for index, path in enumerate(hero.paths[:MOST_ADDED]):
            if not all(grant.name.strip() for grant in path.grants):
                hero = fill_unnamed_rows(
                    hero, f"paths.{index}.grants", "A Hidden Gift", lambda _: None
                )

        def make(row: Talent) -> Talent | None:
            return self.talent(hero, row.pays, row.cost, row.kind)

        return fill_unnamed_rows(hero, "talents", "A Hidden Gift", make, "kind", "pays", "cost")

    def skills(self) -> ArsMemoriaCharacter:
        rows = list(self.character.skills)
        counts = Counter(row.stat for row in rows)
        offered = self.offered(categories.SKILLS, rows)
        spare = sorted(map(categories.SKILLS.shared, offered), key=lambda skill: skill.starter)

        def claim(stat: Stat | None) -> Skill | None:
            for skill in spare:
                room = counts[skill.stat] < SKILLS_PER_STAT
                if skill.stat and (skill.stat is stat if stat else room):
                    spare.remove(skill)
                    counts[skill.stat] += stat is None
                    return skill
            return None

        for index, row in enumerate(rows):
            if not row.name.strip() and (found := claim(row.stat)):
                rows[index] = edits.revised(
                    row, name=found.name, stat=found.stat, starter=found.starter
                )
            elif row.stat is None:
                order = map(Stat, self.calling.best)
                stat = next((s for s in order if counts[s] < SKILLS_PER_STAT), None)
                counts[stat] += 1
                rows[index] = edits.put(row, "stat", stat)
        while skill := claim(None):
            rows.append(skill)
        hero = edits.put(self.character, "skills", tuple(rows))
        return fill_unnamed_rows(hero, "skills", "A Knack", lambda _: None)

    def health(self) -> ArsMemoriaCharacter:
        gained = _health_ranks(self.character) - _health_ranks(self.given)
        return edits.put(self.character, "health_ranks", self.character.health_ranks + gained)

    def story(self) -> ArsMemoriaCharacter:
        hero, given = self.character, self.given
        ours = ["talent points"] * (hero.talent_points != given.talent_points)
        ours += ["evasion", "armor", "subtlety"] * (hero.evasion != given.evasion)
        closing = _SUGGESTED.format(listed(ours, "or")) if ours else ""
        opening = self.rng.choice(self.calling.stories)
        return inventing.with_story(hero, self.rng, opening, closing=closing)

    def _path(self, kind: PathKind, parent: str) -> Path | None:
        def fits(path: Path) -> bool:
            return path.kind is kind and folded(path.parent or "") == parent

        return self.take(categories.PATHS, self.calling.paths, self.character.paths, fits)


def _health_ranks(hero: ArsMemoriaCharacter) -> int:
    grants = (grant for path in hero.paths for grant in path.grants if grant.rank <= path.rank)
    powers = (*grants, *hero.talents)
    return sum(power.starter and power.description.startswith(_RAISES_HEALTH) for power in powers)
