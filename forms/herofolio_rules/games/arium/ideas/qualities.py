"""Naming Qualities by chance, and choosing their Effects."""

from collections.abc import Sequence
from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.ideas.draft import AriumDraft
from herofolio_rules.games.arium.ideas.quality_names import (
    Idea,
    draw_idea,
    idea_tables,
    names_in_use,
)
from herofolio_rules.games.arium.model import AriumCharacter, Quality
from herofolio_rules.games.arium.pack_categories import QUALITY_CATEGORIES
from herofolio_rules.ideas.drafting import MOST_ADDED
from herofolio_rules.ideas.inventing import shuffled
from herofolio_rules.records import record

_BOONS_OF_THE_CALLING = 2
_SUPERNATURAL = "supernatural"


@record
class Theme:
    """Where names are looked for: the `favourites` are tried first, and then the tables."""

    favourites: Sequence[Idea] = ()
    categories: Sequence[str] = ()
    attributes: Sequence[str] = ()


class QualityWriter:
    """Completes Qualities of one kind. `room` is what is left of that kind's budget."""

    def __init__(self, draft: AriumDraft, kind: QualityKind) -> None:
        hero = draft.character
        self.room = draft.left(kind.key)
        self._draft, self._kind = draft, kind
        self._used = names_in_use(hero.boons, hero.banes, hero.goodies)
        self._draws_left = 2 * MOST_ADDED

    def complete(
        self, quality: Quality, theme: Theme, *, reserved: int = 0, budgeted: bool = True
    ) -> Quality:
        """Give `quality` the name that it lacks, and the Effect too if the budget has room.

        `reserved` is the part of the budget that is kept for later Qualities.
        """
        if quality.is_complete or not self._draws_left:
            return quality
        self._draws_left -= 1
        if quality.is_empty:
            name, effects = self._for_empty(theme, self.room - reserved)
        else:
            # A costly Effect on a Quality that the player began could leave the next one bare.
            idea = self._draw(theme, room=1, effects=quality.effects)
            name, effects = idea.name, (idea.effect,)
        self._used.add(folded(name))
        # Bad Qualities beyond the allowance are legal.
        may_have_effect = self.room > 0 or not budgeted or not self._kind.is_good
        if may_have_effect and not quality.effects:
            quality = edits.put(quality, "effects", effects)
            if budgeted:
                self.room -= quality.cost
        return quality if quality.name.strip() else edits.put(quality, "name", name)

    def _for_empty(self, theme: Theme, room: int) -> tuple[str, tuple[Effect, ...]]:
        """A name with its Effects: from the player's packs, the favourites, or the tables."""
        category, fits = QUALITY_CATEGORIES[self._kind], partial(self._fits, room=room)
        if from_pack := self._draft.take_players_entry(category, (), fits):
            return from_pack.name, from_pack.effects
        unused = (idea for idea in theme.favourites if folded(idea.name) not in self._used)
        idea = next(unused, None) or self._draw(theme, room)
        return idea.name, (idea.effect,)

    def _fits(self, entry: Quality, room: int) -> bool:
        return (
            0 < entry.cost <= room
            and all(effect in self._kind.effects for effect in entry.effects)
            and folded(entry.name) not in self._used
        )

    def _draw(self, theme: Theme, room: int, effects: Sequence[Effect] = ()) -> Idea:
        return draw_idea(
            self._draft.rng,
            self._kind,
            theme.categories,
            effects=effects,
            room=room,
            attributes=theme.attributes,
            used=self._used,
        )


def fill_boons(draft: AriumDraft) -> AriumCharacter:
    """Complete the Boons, which are about the calling and the two best attributes."""
    categories = _choose_categories(draft, QualityKind.BOON)
    favourites = draft.rng.sample(draft.calling.boons, _BOONS_OF_THE_CALLING)
    theme = Theme(favourites, categories, draft.attributes_best_first()[:2])
    return _fill(draft, QualityKind.BOON, theme)


def fill_banes(draft: AriumDraft) -> AriumCharacter:
    """Complete the Banes, which are about the calling and the two worst attributes."""
    favourites = shuffled(draft.rng, draft.calling.banes)
    categories = _choose_categories(draft, QualityKind.BANE)
    theme = Theme(favourites, categories, draft.attributes_best_first()[-2:])
    return _fill(draft, QualityKind.BANE, theme)


def _choose_categories(draft: AriumDraft, kind: QualityKind) -> list[str]:
    """Only a hero whose best attribute is Spirit has anything supernatural about them."""
    categories = [table.category for table in idea_tables(kind)]
    if draft.attributes_best_first()[0] != "spirit":
        categories.remove(_SUPERNATURAL)
    return categories


def _fill(draft: AriumDraft, kind: QualityKind, theme: Theme) -> AriumCharacter:
    """Complete the rows that are there, and add more until the budget is spent."""
    writer = QualityWriter(draft, kind)
    qualities = [writer.complete(quality, theme) for quality in draft.character.qualities(kind)]
    for _ in range(MOST_ADDED):
        if writer.room <= 0:
            break
        qualities.append(writer.complete(Quality(), theme))
    return edits.put(draft.character, kind.key, tuple(qualities))
