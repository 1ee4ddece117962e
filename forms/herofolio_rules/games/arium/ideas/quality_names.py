"""Our thirteen tables of names for Qualities, in the book's categories."""

from collections.abc import Collection, Sequence
from random import Random

from herofolio_rules.documents.model import Model, folded
from herofolio_rules.games.arium.book import Effect
from herofolio_rules.games.arium.model import AriumCharacter, Quality
from herofolio_rules.ideas.word_lists import word_list


class Idea(Model):
    name: str
    effect: Effect
    attribute: str = ""


class Table(Model):
    """`kind` is Boon, Bane, Feature or Flaw."""

    kind: str
    category: str
    about: str
    ideas: tuple[Idea, ...]


class _Tables(Model):
    tables: tuple[Table, ...]


def tables(kind: str) -> list[Table]:
    return [table for table in word_list("arium-qualities", _Tables).tables if table.kind == kind]


def names_in_use(character: AriumCharacter) -> set[str]:
    on_goodies = (row for goody in character.goodies for row in (*goody.features, *goody.flaws))
    rows: tuple[Quality, ...] = (*character.boons, *character.banes, *on_goodies)
    return {folded(row.name) for row in rows}


def draw(
    rng: Random,
    kind: str,
    categories: Collection[str] = (),
    *,
    effects: Sequence[Effect] = (),
    room: int = 2,
    attributes: Collection[str] = (),
    used: Collection[str] = (),
) -> Idea:
    """An idea with one of `effects`, or else with an Effect that costs no more than `room`.

    Each wish is dropped if no idea would be left.
    """
    wanted = [table for table in tables(kind) if not categories or table.category in categories]
    ideas = [idea for table in wanted for idea in table.ideas]
    ideas = [i for i in ideas if i.effect in effects] or [
        i for i in ideas if i.effect.cost <= max(room, 1)
    ]
    ideas = [i for i in ideas if folded(i.name) not in used] or ideas
    return rng.choice([i for i in ideas if i.attribute in attributes] or ideas)
