"""What holds of every merge, for every game and every kind of document."""

import itertools
import os
import random

import pytest

from copies.editing import KINDS, changed_value, edited, places, sample, texts
from herofolio_rules.documents import edits, files, kinds
from herofolio_rules.documents.ancestry import Relation, relate
from herofolio_rules.documents.merging import Pick, merge, replay
from support.games import RULES, evaluate

# HEROFOLIO_MERGES=200 tries that many seeds for each kind.
SEEDS = range(int(os.environ.get("HEROFOLIO_MERGES", 3)))
# These samples are the largest, and are left to CI.
_SLOW = ("adventurers", "ars-memoria", "arrgs", "arkanthia")

pytestmark = pytest.mark.parametrize(
    "kind", [pytest.param(k, marks=pytest.mark.slow) if k in _SLOW else k for k in KINDS]
)


def diverged(kind):
    """A common version and two copies of it, for each seed."""
    for seed in SEEDS:
        print("seed:", seed)
        chance, common = random.Random(f"{kind} {seed}"), sample(kind)
        words = (f"zq{number}x" for number in itertools.count())
        yield common, *(edited(common, chance, words, chance.choice([1, 4, 25])) for _ in range(2))


def picking(pick, common, here, there):
    picks = {conflict.key: pick for conflict in merge(common, here, there).conflicts}
    return merge(common, here, there, picks)


def typed(document):
    return {word for word in texts(document).replace(":", " ").split() if word.startswith("zq")}


def test_a_change_on_one_side_or_the_same_on_both_is_made_once(kind):
    for common, copy, _ in diverged(kind):
        for here, there in ((copy, common), (common, copy), (copy, copy)):
            merged = merge(common, here, there)
            assert (merged.document, merged.conflicts) == (copy, ())
        assert replay(common, copy, common) == copy
        assert replay(copy, common, copy) == common


def test_every_result_is_valid_and_no_typed_word_goes_unasked(kind):
    for common, here, there in diverged(kind):
        first = merge(common, here, there)
        assert len({conflict.key for conflict in first.conflicts}) == len(first.conflicts)
        asked = " ".join(f"{c.here} {c.there}" for c in first.conflicts)
        for pick in Pick:
            merged = picking(pick, common, here, there)
            assert [c.key for c in merged.conflicts] == [c.key for c in first.conflicts]
            assert kinds.read_any(files.to_bytes(merged.document), RULES) == merged.document
            evaluate(merged.document)
            lost = (typed(here) | typed(there)) - typed(merged.document)
            # What is remembered of the latest roll isn't typed by anybody.
            lost -= typed(here.play) | typed(there.play)
            assert {word for word in lost if word not in asked} == set()
            for side in (here, there):
                assert set(side.play.journal) <= set(merged.document.play.journal)


def test_merging_the_same_copy_again_changes_nothing(kind):
    for common, here, there in diverged(kind):
        for pick in (Pick.HERE, Pick.THERE):
            once = picking(pick, common, here, there).document
            twice = merge(common, once, there)
            assert (twice.document, twice.conflicts, twice.from_there) == (once, (), ())
            assert relate(once, there, {}.get).relation in (Relation.OLDER, Relation.SAME)


def test_neither_side_is_favoured(kind):
    for common, here, there in diverged(kind):
        one, other = merge(common, here, there), merge(common, there, here)
        assert len(one.conflicts) == len(other.conflicts)
        mirrored = picking(Pick.THERE, common, there, here)
        assert typed(one.document) == typed(mirrored.document)


def test_edits_to_two_places_are_both_made_without_a_question(kind):
    common = sample(kind)
    # A name may be referred to from elsewhere, and the latest roll is one thing.
    plain = [
        (path, value)
        for path, value in places(common)
        if not path.endswith(("name", "focus", "kind", "level", ".of", "character"))
        and not path.startswith(("play.last_", "play.failure"))
        and not path.rpartition(".")[2].isdecimal()
    ]
    for seed in SEEDS:
        chance = random.Random(f"{kind} {seed}")
        (ours, first), (theirs, second) = chance.sample(plain, 2)
        first, second = changed_value(first, chance, "one"), changed_value(second, chance, "two")
        if "heroic_" in ours + theirs:
            continue  # These take only 1 or 2.
        here, there = edits.put(common, ours, first), edits.put(common, theirs, second)
        merged = merge(common, here, there)
        assert (merged.document, merged.conflicts) == (edits.put(here, theirs, second), ()), seed
        assert merged.from_here
        assert merged.from_there


def test_without_a_common_version_every_difference_is_a_choice(kind):
    for _, here, there in diverged(kind):
        # The journal and the log are never asked about, and a latest roll is forgotten.
        there = edits.put(there, "play", here.play)
        assert bool(merge(None, here, there).conflicts) == (here != there)
        assert picking(Pick.HERE, None, here, there).document == here
        assert picking(Pick.THERE, None, here, there).document == there
