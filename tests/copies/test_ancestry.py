"""Digests, and how two copies are found to be related."""

import json

import pytest

from copies.editing import KINDS, sample
from herofolio_desktop.inventing import random_character
from herofolio_desktop.library.copies import EarlierVersions, IncomingCopy, merge_copy
from herofolio_rules.documents import ancestry, edits, files, kinds
from herofolio_rules.documents.ancestry import (
    Lineage,
    Relation,
    descends_from,
    digest,
    mark_as_child,
    relate,
)
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.merging import merge
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.model import AriumCharacter
from support.characters import make
from support.games import GAMES, RULES

ANN = make("arium", id="ann", name="Ann")


def through_a_file(document):
    return kinds.read_any(files.to_bytes(document), RULES)


def after(parent, **changes):
    return through_a_file(mark_as_child(edits.revised(parent, **changes), parent))


def keeping(*versions):
    return {digest(version): version for version in versions}.get


def relation(here, there, *kept):
    return relate(here, there, keeping(*kept)).relation


def asked(here, there, *kept, **about_the_copy):
    """Where the player has to decide, when only the versions `kept` are at hand."""
    places = []

    def ask(question):
        places.extend(conflict.where for conflict in question.conflicts)
        return {}

    copy = IncomingCopy(there, "theirs", **about_the_copy)
    merge_copy(here, copy, EarlierVersions(keeping(*kept)), ask)
    return places


def stored(document):
    return json.loads(files.to_bytes(document))


def test_a_digest_is_of_the_content_alone_and_never_changes():
    # The first twelve digits of the SHA-256 of {"game": "arium", "name": "Ann"}.
    assert digest(ANN) == "1ad7baffb059"
    assert digest(make(" Arium", name="Ann", mode="Normal", attributes={"mind": "1"})) == digest(
        ANN
    )
    assert digest(after(after(ANN, name="Bo"), name="Ann")) == digest(ANN)
    assert digest(edits.put(ANN, "name", "ann")) != digest(ANN)

    class Later(AriumCharacter):
        wings: int = 2

    assert digest(Later(name="Ann")) == digest(ANN)


@pytest.mark.parametrize("kind", KINDS)
def test_ancestry_makes_format_2_and_is_no_difference(kind):
    first = sample(kind)
    assert stored(Lineage(first).stamp(first, shared=True))["format"] == 1
    back = after(after(first, notes="A secret"), notes=first.notes)
    assert stored(back)["format"] == 2
    assert b"A secret" not in files.to_bytes(back)
    assert (back, differences(first, back)) == (first, [])
    assert descends_from(back, first)
    assert not descends_from(first, back)
    without_format = {key: value for key, value in stored(back).items() if key != "format"}
    assert descends_from(kinds.read_any(json.dumps(without_format).encode(), RULES), first)
    assert "ancestry" not in stored(edits.with_new_id(back))
    assert stored(edits.with_new_id(back))["format"] == 1


def test_a_new_character_has_no_ancestry(game):
    assert stored(GAMES[game].rules().new())["format"] == 1
    assert "ancestry" not in stored(random_character(GAMES[game], 1, []))


def test_each_relation():
    mine, yours = after(ANN, notes="Mine"), after(ANN, player="Sam")
    assert relation(mine, mine) is Relation.SAME
    assert relation(mine, ANN) is Relation.OLDER
    assert relation(ANN, mine) is Relation.NEWER
    assert relate(mine, yours, keeping(ANN)) == ancestry.Kinship(Relation.DIVERGED, ANN)
    assert relate(mine, yours, keeping()) == ancestry.Kinship(Relation.DIVERGED, None)
    assert relation(mine, edits.put(ANN, "name", "Anne"), ANN) is Relation.UNRELATED


def test_a_version_from_before_ancestry_is_older_if_it_is_known_to_be_our_own():
    now = edits.put(ANN, "notes", "Later")
    assert relate(now, ANN, keeping(), own=[digest(ANN)]).relation is Relation.OLDER


def test_a_wound_that_was_healed_is_newer_than_the_wound():
    wounded = mark_as_child(update_play(ANN, damage=3), ANN)
    healed = mark_as_child(update_play(wounded, damage=0), wounded)
    assert relation(wounded, healed) is Relation.NEWER
    assert relation(healed, wounded) is Relation.OLDER
    meanwhile = after(wounded, notes="Ouch")
    kinship = relate(meanwhile, healed, keeping(ANN, wounded))
    assert merge(kinship.common, meanwhile, healed).document == edits.put(ANN, "notes", "Ouch")


def test_a_file_edited_by_hand_descends_from_what_it_was():
    saved = after(ANN, notes="Mine")
    for notes in ("By hand", ""):
        assert relation(saved, make(**stored(saved) | {"notes": notes})) is Relation.NEWER


def test_typing_never_pushes_out_a_version_that_was_sent_or_received():
    lineage = Lineage(ANN)
    sent = lineage.stamp(edits.put(ANN, "notes", "Sent"), shared=True)
    for number in range(2 * ancestry.RECENT_VERSIONS):
        latest = lineage.stamp(edits.put(ANN, "notes", str(number)))
    assert len(latest.ancestry.versions.split()) == ancestry.RECENT_VERSIONS + 2
    assert descends_from(latest, ANN)
    assert relate(latest, after(sent, player="Sam"), keeping(ANN, sent)).common == sent


def test_saving_the_same_content_again_writes_the_same_bytes():
    lineage, edited = Lineage(ANN), edits.put(ANN, "notes", "Mine")
    assert files.to_bytes(lineage.stamp(edited)) == files.to_bytes(lineage.stamp(edited))


@pytest.mark.parametrize("notes", ["", "Mine"])
def test_a_merge_that_was_undone_can_be_made_again(notes):
    lineage, before, yours = Lineage(ANN), edits.put(ANN, "notes", notes), after(ANN, player="Sam")
    merged = merge(ANN, lineage.stamp(before), yours).document
    assert descends_from(lineage.stamp(edits.put(merged, "name", "Anne")), yours)
    lineage.stamp(merged)
    assert relation(lineage.stamp(before), yours, ANN) is Relation.DIVERGED
    assert relation(lineage.stamp(merged), yours, ANN) in (Relation.OLDER, Relation.SAME)


def test_a_copy_that_was_turned_down_is_not_asked_about_again():
    mine, yours = after(ANN, name="Anne"), after(ANN, name="Annie")
    lineage = Lineage(mine)
    lineage.adopt(merge(ANN, lineage.stamp(mine), yours).document)
    assert relation(lineage.stamp(mine), yours, ANN) is Relation.OLDER


def test_two_homes_that_each_kept_their_own_are_asked_again():
    mine, yours = after(ANN, name="Anne"), after(ANN, name="Annie")
    here, there = merge(ANN, mine, yours).document, merge(ANN, yours, mine).document
    assert asked(here, there, ANN, mine, yours) == ["Name"]


def test_two_homes_that_each_merged_the_others_copy_bring_back_no_healed_wound():
    wounded, noted = after(ANN, play={"damage": 3}), after(ANN, notes="Ouch")
    here = merge(ANN, after(wounded, name="Anne"), noted).document
    there = merge(ANN, after(noted, player="Sam"), wounded).document
    kept = (ANN, wounded, noted)
    assert asked(here, there, *kept) == []
    assert len(asked(after(here, play={"damage": 0}), there, *kept)) == 3


def test_an_older_version_never_stands_in_for_the_newest_in_common():
    wounded = after(ANN, play={"damage": 3})
    healed, named = after(wounded, play={"damage": 0}), after(wounded, player="Sam")
    assert asked(healed, named, ANN, wounded) == []
    assert len(asked(healed, named, ANN)) == 2
    assert len(asked(healed, named, ANN, likely_origin=ANN)) == 2


def test_a_damaged_ancestry_gets_the_cure():
    with pytest.raises(HerofolioError, match=r"at ancestry.versions: .*Delete the key"):
        make("arium", ancestry={"versions": "my own words"})
