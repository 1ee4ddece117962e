"""Finishing an Ars Memoria character by chance."""

from collections.abc import Sequence
from functools import partial
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import (
    ATTRIBUTE_OF,
    STATS,
    Attribute,
    PathKind,
    Stat,
)
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.ideas.points import PointDraft
from herofolio_rules.games.ars_memoria.ideas.skills import complete_skills
from herofolio_rules.games.ars_memoria.model import (
    ArsMemoriaCharacter,
    Constellation,
    Path,
    Stats,
    Talent,
    TalentPoints,
)
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.drafting import MOST_ADDED, fill_unnamed_rows
from herofolio_rules.text.wording import listed

# The book gives no starting points. These are ours, and the story says so.
_POINTS = (4, 3, 2)
_SUGGESTED = "The book gives no starting {}. These are Herofolio’s: ask your GM."
_PRECISION = "precision"
_STARTING_KINDS = (PathKind.ARCHETYPE, PathKind.CLASS, PathKind.CREATURE_TYPE)


def finish(
    character: ArsMemoriaCharacter, rng: Random, packs: Sequence[Pack]
) -> ArsMemoriaCharacter:
    """Fill in whatever is still open, to suit what the player has chosen."""
    draft = _ArsMemoriaDraft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.choose_constellation,
        draft.suggest_points_and_defenses,
        draft.name_paths,
        *(partial(draft.add_starting_path, kind) for kind in _STARTING_KINDS),
        draft.name_powers,
        draft.fill_skills,
        *(partial(draft.spend_points, kind) for kind in Attribute),
        draft.choose_weapons,
        lambda: draft.equip(categories.GEAR, draft.calling.gear, "Odds and Ends"),
        draft.write_story,
    )


class _ArsMemoriaDraft(PointDraft):
    """Each public method is a step, and returns the character as that step would leave it."""

    @property
    def _best_stats(self) -> list[Stat]:
        """The stats, from the one that the calling needs most."""
        return [Stat(key) for key in self.calling.best]

    @property
    def _best_attributes(self) -> list[Attribute]:
        return list(dict.fromkeys(ATTRIBUTE_OF[stat] for stat in self._best_stats))

    def choose_constellation(self) -> ArsMemoriaCharacter:
        hero, constellation = self.character, self.character.constellation
        if hero.stats == Stats():
            if constellation is None or constellation == Constellation():
                constellation = (
                    self.take(categories.CONSTELLATIONS, fits=self._favours_calling)
                    or self.take(categories.CONSTELLATIONS)
                    or constellation
                )
            if constellation:
                hero = self._deal_stats(hero, constellation)
        if constellation is None:
            return hero
        return inventing.with_text(hero, "constellation.name", "The Stranger")

    def _favours_calling(self, constellation: Constellation) -> bool:
        """Say whether it ranks the attributes as the calling needs them."""
        first, second, third = (max(constellation.pair(each)) for each in self._best_attributes)
        return first > 0 and first >= second >= third

    def _deal_stats(
        self, hero: ArsMemoriaCharacter, constellation: Constellation
    ) -> ArsMemoriaCharacter:
        """Give the higher value of each pair to the stat that the calling needs more."""
        hero = edits.put(hero, "constellation", constellation)
        for attribute, (first, second) in STATS.items():
            low, high = sorted(constellation.pair(attribute))
            needs_first = self._best_stats.index(first) < self._best_stats.index(second)
            hero = changes.set_pair(hero, attribute, (high, low) if needs_first else (low, high))
        return hero

    def suggest_points_and_defenses(self) -> ArsMemoriaCharacter:
        """Once a character has a path, a 0 may be meant, unless it is the evasion."""
        hero, dexterity = self.character, max(self.character.stats.dexterity, 0)
        if not hero.paths and hero.talent_points == TalentPoints():
            points = dict(zip(self._best_attributes, _POINTS, strict=True))
            hero = edits.put(hero, "talent_points", points)
        if not (hero.paths or hero.evasion or hero.armor or hero.subtlety):
            armor = self.calling.armor
            hero = edits.revised(hero, armor=armor, subtlety=max(dexterity - armor // 2, 0))
        if hero.evasion == self.evaluation["evasion"] == 0:
            hero = changes.suggest_evasion(hero)
        return hero

    def name_paths(self) -> ArsMemoriaCharacter:
        def make(row: Path) -> Path | None:
            return self._take_path(row.kind, row.parent or "")

        kept = ("kind", "parent", "pays", *categories.PATHS.personal)
        return fill_unnamed_rows(self.character, "paths", "A Path Apart", make, *kept)

    def add_starting_path(self, kind: PathKind) -> ArsMemoriaCharacter:
        """Add a starting path of this kind, if the player gave the character no path at all."""
        hero = self.character
        if self.given.paths:
            return hero
        archetypes = [path.name for path in hero.paths if path.kind is PathKind.ARCHETYPE]
        parent = archetypes[0] if kind is PathKind.CLASS and archetypes else ""
        path = self._take_path(kind, parent)
        if path is None:
            return hero
        return edits.append(hero, "paths", edits.revised(path, rank=1, starting=True))

    def _take_path(self, kind: PathKind, parent: str) -> Path | None:
        def fits(path: Path) -> bool:
            return path.kind is kind and folded(path.parent or "") == folded(parent)

        return self.take(categories.PATHS, self.calling.paths, self.character.paths, fits)

    def name_powers(self) -> ArsMemoriaCharacter:
        hero = self.character
        for index, path in enumerate(hero.paths[:MOST_ADDED]):
            if not all(grant.name.strip() for grant in path.grants):
                grants = f"paths.{index}.grants"
                hero = fill_unnamed_rows(hero, grants, "A Hidden Gift", lambda _: None)

        def make(row: Talent) -> Talent | None:
            return self.take_talent(hero, row.pays, row.cost, row.kind)

        return fill_unnamed_rows(hero, "talents", "A Hidden Gift", make, "kind", "pays", "cost")

    def fill_skills(self) -> ArsMemoriaCharacter:
        skills = self.character.skills
        offered = map(categories.SKILLS.shared, self.offered(categories.SKILLS, skills))
        hero = edits.put(
            self.character, "skills", complete_skills(skills, offered, self._best_stats)
        )
        return fill_unnamed_rows(hero, "skills", "A Knack", lambda _: None)

    def choose_weapons(self) -> ArsMemoriaCharacter:
        """A new weapon attacks with Precision if the hero has that, or else with the archetype."""
        hero = self.equip(categories.WEAPONS, self.calling.weapons, "Trusty Weapon")
        paths = [path.name for path in hero.paths if folded(path.name) == _PRECISION]
        paths += [path.name for path in hero.paths if path.kind is PathKind.ARCHETYPE]
        if self.character.weapons or not paths:
            return hero
        weapons = tuple(edits.put(weapon, "path", paths[0]) for weapon in hero.weapons)
        return edits.put(hero, "weapons", weapons)

    def write_story(self) -> ArsMemoriaCharacter:
        """The story ends by saying which numbers are our suggestions."""
        hero, suggested = self.character, []
        if hero.talent_points != self.given.talent_points:
            suggested.append("talent points")
        for key in ("evasion", "armor", "subtlety"):
            if edits.get(hero, key) != edits.get(self.given, key):
                suggested.append(key)
        closing = _SUGGESTED.format(listed(suggested, "or")) if suggested else ""
        opening = self.rng.choice(self.calling.stories)
        return inventing.with_story(hero, self.rng, opening, closing=closing)
