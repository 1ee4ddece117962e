from random import Random

import pytest

from herofolio_rules.documents.model import folded
from herofolio_rules.games.arium.book import BAD_EFFECTS, GOOD_EFFECTS, PRIMARY, Effect
from herofolio_rules.games.arium.ideas import quality_names as ideas

CATEGORIES = {
    "Boon": ["physical", "ability", "skill", "supernatural"],
    "Feature": ["asset", "object", "combat"],
    "Bane": ["physical", "circumstantial", "supernatural"],
    "Flaw": ["asset", "object", "supernatural"],
}


@pytest.mark.parametrize("kind", CATEGORIES)
def test_each_of_the_books_categories_has_36_ideas_with_effects_of_its_side(kind):
    side = GOOD_EFFECTS if kind in ("Boon", "Feature") else BAD_EFFECTS
    attributes = set(PRIMARY) if kind in ("Boon", "Bane") else {""}
    assert [table.category for table in ideas.tables(kind)] == CATEGORIES[kind]
    for table in ideas.tables(kind):
        assert len(table.ideas) == 36
        assert {idea.effect for idea in table.ideas} == set(side)
        assert {idea.attribute for idea in table.ideas} == attributes


def test_no_name_is_in_the_tables_twice():
    tables = [table for kind in CATEGORIES for table in ideas.tables(kind)]
    assert len({folded(idea.name) for table in tables for idea in table.ideas}) == 13 * 36


def test_an_idea_fits_the_effects_chosen_or_else_the_room_left():
    rng = Random(1)
    for _ in range(50):
        assert ideas.draw(rng, "Boon", room=1).effect.cost == 1
        chosen = ideas.draw(rng, "Bane", effects=[Effect.REROLL_SIXES], room=0)
        assert chosen.effect is Effect.REROLL_SIXES


def test_a_name_in_use_is_not_suggested_again():
    last, *others = ideas.tables("Flaw")[0].ideas
    used = {folded(idea.name) for idea in others}
    assert ideas.draw(Random(1), "Flaw", ["asset"], used=used) == last
