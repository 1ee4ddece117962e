"""Spending the talent points of an Ars Memoria character who is finished by chance."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.ars_memoria import RULES
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import (
    HIGHEST_RANK,
    POINT_BUDGETS,
    Attribute,
    Degree,
    PathKind,
    TalentKind,
)
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.ideas.words import load_words
from herofolio_rules.games.ars_memoria.model import (
    ArsMemoriaCharacter,
    Path,
    Talent,
)
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.drafting import MOST_ADDED, Draft, names_of

_MAGIC = "Magic"


class _Purchase(NamedTuple):
    after: ArsMemoriaCharacter
    price: int


class PointDraft(Draft[ArsMemoriaCharacter, Details]):
    """The part of a draft that spends points. `given` is the character as the player left it."""

    def __init__(self, character: ArsMemoriaCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.given = character
        path_names = [path.name for path in character.paths]
        self.calling = inventing.fitting_calling(
            rng, load_words().callings, character.stats, path_names
        )

    def spend_points(self, kind: Attribute) -> ArsMemoriaCharacter:
        """Buy one thing after another with this kind of point, until nothing can be bought."""
        hero, points = self.character, self.left(POINT_BUDGETS[kind])
        for turn in range(MOST_ADDED):
            purchase = self._buy_something(turn, hero, kind, points)
            if purchase is None:
                break
            hero, points = purchase.after, points - purchase.price
        return hero

    def take_talent(
        self,
        hero: ArsMemoriaCharacter,
        pays: Attribute,
        points: int,
        kind: TalentKind | None = None,
    ) -> Talent | None:
        """Take a talent that costs `points` at most, and needs no rank that the hero lacks."""
        ranks = {folded(path.name): path.rank for path in hero.paths}

        def fits(talent: Talent) -> bool:
            path = folded(talent.path or "")
            return (
                talent.pays is pays
                and 0 < talent.cost <= points
                and (not path or ranks.get(path, 0) >= max(talent.rank, 1))
                and (kind is None or talent.kind is kind)
            )

        return self.take(categories.TALENTS, (), hero.talents, fits)

    def _buy_something(
        self, turn: int, hero: ArsMemoriaCharacter, kind: Attribute, points: int
    ) -> _Purchase | None:
        """Try for a rank first, then a talent, then whatever else suits the calling."""
        ways = [self._buy_rank, self._buy_talent, self._buy_path, self._buy_training]
        if turn == 1:
            ways = [self._buy_talent, self._buy_path, self._buy_training, self._buy_rank]
        elif turn > 1:
            ways = inventing.shuffled(self.rng, ways)
        ways += [self._buy_any_training, self._buy_any_path]
        for buy in ways:
            if purchase := buy(hero, kind, points):
                return purchase
        return None

    def _buy_rank(
        self, hero: ArsMemoriaCharacter, kind: Attribute, points: int
    ) -> _Purchase | None:
        """Raise the lowest path that can be raised. A rank that the player set stays as it is."""
        set_by_player = {index for index, path in enumerate(self.given.paths) if path.rank != 1}
        for index, path in sorted(enumerate(hero.paths), key=lambda pair: pair[1].rank):
            if index in set_by_player or path.kind is PathKind.CREATURE_TYPE:
                continue
            rank = path.rank + 1
            if path.pays is kind and rank <= HIGHEST_RANK and rank <= points:
                return _Purchase(edits.put(hero, f"paths.{index}.rank", rank), price=rank)
        return None

    def _buy_talent(
        self, hero: ArsMemoriaCharacter, kind: Attribute, points: int
    ) -> _Purchase | None:
        talent = self.take_talent(hero, kind, points)
        if talent is None:
            return None
        return _Purchase(edits.append(hero, "talents", talent), talent.cost)

    def _buy_training(
        self, hero: ArsMemoriaCharacter, kind: Attribute, points: int
    ) -> _Purchase | None:
        return self._train(hero, kind, points, self.calling.skills)

    def _buy_any_training(
        self, hero: ArsMemoriaCharacter, kind: Attribute, points: int
    ) -> _Purchase | None:
        """Nobody picks up Magic merely because a point was left over."""
        mundane = [skill.name for skill in hero.skills if skill.name != _MAGIC]
        return self._train(hero, kind, points, mundane)

    def _train(
        self, hero: ArsMemoriaCharacter, kind: Attribute, points: int, among: Sequence[str]
    ) -> _Purchase | None:
        """Train to Adept the one of these skills whose stat is highest."""
        scores = {}
        for index, skill in enumerate(hero.skills):
            is_untrained = skill.degree is Degree.NOVICE and skill.cost == 0
            if skill.stat and skill.pays is kind and is_untrained and skill.name in among:
                scores[index] = hero.stats.of(skill.stat)
        if not scores or not points:
            return None
        best = max(scores, key=lambda index: scores[index])
        trained = edits.revised(hero.skills[best], degree=Degree.ADEPT, cost=1)
        return _Purchase(edits.put(hero, f"skills.{best}", trained), price=1)

    def _buy_any_path(
        self, hero: ArsMemoriaCharacter, kind: Attribute, points: int
    ) -> _Purchase | None:
        return self._buy_path(hero, kind, points, or_any=True)

    def _buy_path(
        self, hero: ArsMemoriaCharacter, kind: Attribute, points: int, *, or_any: bool = False
    ) -> _Purchase | None:
        """Add one of the calling's paths whose first rank costs one point."""
        types = names_of(path for path in hero.paths if path.kind is PathKind.CREATURE_TYPE)

        def fits(path: Path) -> bool:
            stands_alone = path.kind is PathKind.GENERAL and not path.parent
            adapts_hero = path.kind is PathKind.ADAPTATION and folded(path.parent or "") in types
            return points > 0 and path.pays is kind and (stands_alone or adapts_hero)

        path = self.take(categories.PATHS, self.calling.paths, hero.paths, fits, or_any=or_any)
        if path is None:
            return None
        return _Purchase(edits.append(hero, "paths", categories.PATHS.shared(path)), price=1)
