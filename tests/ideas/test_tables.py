from random import Random

import pytest

from herofolio_rules.documents.model import folded
from herofolio_rules.games.arium.book import BAD_EFFECTS, GOOD_EFFECTS, PRIMARY, Effect, QualityKind
from herofolio_rules.games.arium.ideas.quality_names import draw_idea, idea_tables

CATEGORIES = {
    QualityKind.BOON: ["physical", "ability", "skill", "supernatural"],
    QualityKind.FEATURE: ["asset", "object", "combat"],
    QualityKind.BANE: ["physical", "circumstantial", "supernatural"],
    QualityKind.FLAW: ["asset", "object", "supernatural"],
}


@pytest.mark.parametrize("kind", CATEGORIES)
def test_each_of_the_books_categories_has_36_ideas_with_effects_of_its_side(kind):
    side = GOOD_EFFECTS if kind in (QualityKind.BOON, QualityKind.FEATURE) else BAD_EFFECTS
    attributes = set(PRIMARY) if kind in (QualityKind.BOON, QualityKind.BANE) else {""}
    assert [table.category for table in idea_tables(kind)] == CATEGORIES[kind]
    for table in idea_tables(kind):
        assert len(table.ideas) == 36
        assert {idea.effect for idea in table.ideas} == set(side)
        assert {idea.attribute for idea in table.ideas} == attributes


def test_no_name_is_in_the_tables_twice():
    tables = [table for kind in CATEGORIES for table in idea_tables(kind)]
    assert len({folded(idea.name) for table in tables for idea in table.ideas}) == 13 * 36


def test_an_idea_fits_the_effects_chosen_or_else_the_room_left():
    rng = Random(1)
    for _ in range(50):
        assert draw_idea(rng, QualityKind.BOON, room=1).effect.cost == 1
        chosen = draw_idea(rng, QualityKind.BANE, effects=[Effect.REROLL_SIXES], room=0)
        assert chosen.effect is Effect.REROLL_SIXES


def test_a_name_in_use_is_not_suggested_again():
    last, *others = idea_tables(QualityKind.FLAW)[0].ideas
    used = {folded(idea.name) for idea in others}
    assert draw_idea(Random(1), QualityKind.FLAW, ["asset"], used=used) == last
