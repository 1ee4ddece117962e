"""Our thirteen tables of names for Qualities, in the book's categories."""

from collections.abc import Collection, Sequence
from random import Random

from herofolio_rules.documents.model import Model, folded
from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.model import Goody, Quality
from herofolio_rules.ideas.word_lists import word_list


class Idea(Model):
    """A name, with the Effect that suits it and the attribute that it says most about."""

    name: str
    effect: Effect
    attribute: str = ""


class IdeaTable(Model):
    """The ideas for one kind of Quality in one category. `about` describes the category."""

    kind: QualityKind
    category: str
    about: str
    ideas: tuple[Idea, ...]


class _IdeaTables(Model):
    tables: tuple[IdeaTable, ...]


def idea_tables(kind: QualityKind) -> list[IdeaTable]:
    """The tables for one kind of Quality, in the book's order."""
    tables = word_list("arium-qualities", _IdeaTables).tables
    return [table for table in tables if table.kind == kind]


def names_in_use(
    boons: Sequence[Quality], banes: Sequence[Quality], goodies: Sequence[Goody]
) -> set[str]:
    """The folded name of every Quality that a character, or Fodder, has."""
    qualities = [*boons, *banes]
    for goody in goodies:
        qualities += goody.features + goody.flaws
    return {folded(quality.name) for quality in qualities}


def draw_idea(
    rng: Random,
    kind: QualityKind,
    categories: Collection[str] = (),
    *,
    effects: Sequence[Effect] = (),
    room: int = 2,
    attributes: Collection[str] = (),
    used: Collection[str] = (),
) -> Idea:
    """Pick an idea from these `categories`, or from all if none is given.

    It has one of `effects`, or else an Effect that costs no more than `room`. If possible, its
    name isn't among those `used`, and it is about one of the `attributes`.
    """
    tables = [each for each in idea_tables(kind) if not categories or each.category in categories]
    ideas = [idea for table in tables for idea in table.ideas]
    with_effect = [idea for idea in ideas if idea.effect in effects]
    ideas = with_effect or [idea for idea in ideas if idea.effect.cost <= max(room, 1)]
    ideas = [idea for idea in ideas if folded(idea.name) not in used] or ideas
    ideas = [idea for idea in ideas if idea.attribute in attributes] or ideas
    return rng.choice(ideas)
