"""Spending the talent points of an Ars Memoria character who is finished by chance."""

from collections.abc import Iterable, Sequence
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.ars_memoria import RULES
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import (
    ATTRIBUTE_OF,
    HIGHEST_RANK,
    POINT_BUDGETS,
    Attribute,
    Degree,
    PathKind,
    Stat,
)
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import (
    ArsMemoriaCharacter,
    Path,
    Talent,
)
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.drafting import MOST_ADDED, Draft, names_of
from herofolio_rules.ideas.word_lists import word_list

# The character after a purchase, and its price. None if there is nothing to buy.
_Purchase = tuple[ArsMemoriaCharacter, int] | None


class _Calling(inventing.Calling):
    """Paths and skills are named as in the starter pack."""

    paths: tuple[str, ...]
    skills: tuple[str, ...]
    armor: int

    @property
    def signs(self) -> Iterable[str]:
        return self.paths


class _Words(Model):
    callings: tuple[_Calling, ...]


class PointDraft(Draft[ArsMemoriaCharacter, Details]):
    def __init__(self, character: ArsMemoriaCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        callings = word_list("ars-memoria", _Words).callings
        self.given = character
        self.calling = inventing.fitting_calling(
            rng, callings, character.stats, (path.name for path in character.paths)
        )
        self.order = list(dict.fromkeys(ATTRIBUTE_OF[Stat(key)] for key in self.calling.best))

    def spend(self, kind: Attribute) -> ArsMemoriaCharacter:
        hero, points = self.character, self.left(POINT_BUDGETS[kind])
        # A rank comes first, while there are still the points for one.
        ways = [self._rank, self._buy_talent, self._branch_out, self._train]
        for turn in range(MOST_ADDED):
            order = inventing.shuffled(self.rng, ways) if turn > 1 else ways[turn:] + ways[:turn]
            purchase = next(filter(None, (way(hero, kind, points) for way in order)), None)
            if purchase is None:
                break
            hero, points = purchase[0], points - purchase[1]
        return hero

    def talent(
        self, hero: ArsMemoriaCharacter, pays: Attribute, points: int, kind: str = ""
    ) -> Talent | None:
        paths = {"", *names_of(hero.paths)}

        def fits(talent: Talent) -> bool:
            affordable = talent.pays is pays and 0 < talent.cost <= points
            return affordable and folded(talent.path or "") in paths and kind in ("", talent.kind)

        return self.take(categories.TALENTS, (), hero.talents, fits)

    def _rank(self, hero: ArsMemoriaCharacter, kind: Attribute, points: int) -> _Purchase:
        # A rank that the player raised stays where it was put.
        settled = {i for i, path in enumerate(self.given.paths) if path.rank != 1}
        for index, path in sorted(enumerate(hero.paths), key=lambda pair: pair[1].rank):
            able = path.pays is kind and path.rank < min(HIGHEST_RANK, points)
            if able and index not in settled and path.kind is not PathKind.CREATURE_TYPE:
                return edits.put(hero, f"paths.{index}.rank", path.rank + 1), path.rank + 1
        return None

    def _buy_talent(self, hero: ArsMemoriaCharacter, kind: Attribute, points: int) -> _Purchase:
        talent = self.talent(hero, kind, points)
        return (edits.append(hero, "talents", talent), talent.cost) if talent else None

    def _train(self, hero: ArsMemoriaCharacter, kind: Attribute, points: int) -> _Purchase:
        novices = [
            (skill.name not in self.calling.skills, -hero.stats.of(skill.stat), index)
            for index, skill in enumerate(hero.skills)
            if skill.stat and (skill.pays, skill.degree, skill.cost) == (kind, Degree.NOVICE, 0)
        ]
        if not (novices and points):
            return None
        index = min(novices)[-1]
        trained = edits.revised(hero.skills[index], degree=Degree.ADEPT, cost=1)
        return edits.put(hero, f"skills.{index}", trained), 1

    def _branch_out(self, hero: ArsMemoriaCharacter, kind: Attribute, points: int) -> _Purchase:
        """A path whose first rank costs one point."""
        types = names_of(path for path in hero.paths if path.kind is PathKind.CREATURE_TYPE)

        def fits(path: Path) -> bool:
            alone = path.kind is PathKind.GENERAL and not path.parent
            adapted = path.kind is PathKind.ADAPTATION and folded(path.parent or "") in types
            return points > 0 and path.pays is kind and (alone or adapted)

        path = self.take(categories.PATHS, self.calling.paths, hero.paths, fits, or_any=points > 2)
        return (edits.append(hero, "paths", categories.PATHS.shared(path)), 1) if path else None
