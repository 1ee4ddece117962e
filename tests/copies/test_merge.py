"""Two copies, merged: each rule, on a small case."""

import itertools
import json
import random

import pytest

from copies.editing import sample
from herofolio_rules import limits
from herofolio_rules.documents import edits, kinds
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.merging import Pick, merge, replay
from herofolio_rules.documents.merging.texts import merge_texts
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.allowing import allow
from herofolio_rules.games.adventurers.creation.renaming import rename
from herofolio_rules.games.ars_memoria.creation.changes import rename_path
from herofolio_rules.text.matching import matches
from support.characters import make
from support.games import RULES, evaluate

SPACES = "  \n"


def document(**tree):
    return kinds.read_any(json.dumps({"game": "arium", **tree}).encode(), RULES)


def with_boons(*names):
    return make("arium", boons=[{"name": name} for name in names])


def names(entries):
    return [entry.name for entry in entries]


def cleanly(common, here, there):
    merged = merge(common, here, there)
    assert merged.conflicts == ()
    return merged.document


def picked(pick, common, here, there):
    (conflict,) = merge(common, here, there).conflicts
    return merge(common, here, there, {conflict.key: pick}).document


def test_an_advancement_and_a_wound_are_both_kept_and_each_side_is_credited():
    common = make("arium", name="Ann")
    player = edits.append(common, "advancements", {"kind": "body"})
    merged = merge(common, update_play(common, damage=3), player)
    assert merged.document == update_play(player, damage=3)
    assert merged.from_here == (("Play › Health lost", "0 → 3"),)
    assert merged.from_there == (("Advancements", "added Body"),)


def test_a_score_that_both_changed_is_asked_about_and_never_summed():
    three = [update_play(make("arium"), damage=damage) for damage in (1, 3, 4)]
    (conflict,) = merge(*three).conflicts
    assert (conflict.where, conflict.here, conflict.there) == ("Play › Health lost", "3", "4")
    assert not conflict.can_keep_both
    assert [picked(pick, *three).play.damage for pick in Pick] == [3, 4, 3]
    assert replay(*three).play.damage == 6


@pytest.mark.parametrize(
    ("common", "here", "there", "merged"),
    [
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a\nb", "A\nb", "a\nB", "A\nB"),
        ("The red dog ran.", "The big dog ran.", "The red dog sat.", "The big dog sat."),
        ("a", "a\nmine", "a\nyours", "a\nmine\nyours"),
        ("a\n", "a\nmine", "a\nyours\n", "a\nmine\nyours"),
        ("Met Bo.", "Met Bo. Owes 5.", "Met Bo. Has a dog.", "Met Bo. Owes 5. Has a dog."),
        ("a", "a more", "a\nnew", "a more\nnew"),
        ("a", "A\nnew", "a\nnew", "A\nnew"),
        ("a", "a\nb\nc", "a\nb", "a\nb\nc"),
        ("a", "a b c", "a b", "a b c"),
        ("a b ", "A b", "a b c", "A b c"),
        ("", "a\nb", "a", "a\nb"),
        ("a\nsecret\nb", "a\nb", "a\nsecret\nb\nc", "a\nb\nc"),
    ],
)
def test_texts_edited_in_different_places_merge(common, here, there, merged):
    assert cleanly(*(make("arium", notes=t) for t in (common, here, there))).notes == merged


@pytest.mark.parametrize(
    "three",
    [
        ("Gold: 1.5", "Gold: 2.5", "Gold: 1.7"),
        ("Age", "Age 20", "Age 30"),
        ("", "Tall", "Short"),
        ("a\nb", "a", "a\nb more"),
        ("Old", "", "Older"),
    ],
)
def test_one_passage_that_both_changed_is_asked_about(three):
    (conflict,) = merge(*(make("arium", notes=text) for text in three)).conflicts
    assert (conflict.where, conflict.here, conflict.there) == ("Notes", *three[1:])


def test_texts_that_merge_keep_each_new_word_once_and_no_deleted_one():
    chance, numbers = random.Random(1), itertools.count()

    def word():
        return f"w{next(numbers)}{chance.choice(['', '.'])}{chance.choice(SPACES)}"

    def edited(words):
        words = [each for each in words if chance.random() < 0.8]
        for _ in range(chance.randrange(3)):
            words.insert(chance.randint(0, len(words)), word())
        return words

    for _ in range(1000):
        start = [word() for _ in range(chance.randrange(7))]
        three = [
            "".join(w)[: chance.choice([None, -1])] for w in (start, *map(edited, [start] * 2))
        ]
        common, here, there = (set(text.split()) for text in three)
        wanted, readings = (here & there) | ((here | there) - common), merge_texts(*three)
        assert wanted <= set(readings.both.split()), three
        if readings.agreed:
            assert sorted(readings.here.split()) == sorted(wanted), three


def test_a_pick_settles_only_the_passage_that_both_changed():
    three = [make("arium", notes=t) for t in ("a\n-\nb\n-\nc", "A\n-\nx\n-\nc", "a\n-\ny\n-\nC")]
    assert [picked(pick, *three).notes.split("\n-\n") for pick in Pick] == [
        ["A", "x", "C"],
        ["A", "y", "C"],
        ["A", "x\ny", "C"],
    ]


def test_the_longest_texts_merge():
    lines = [f"Line {number} of a long tale" for number in range(7000)]
    here, there, both = list(lines), list(lines), list(lines)
    for number in range(0, 7000, 4):
        here[number] = both[number] = f"Mine {number}"
        there[number + 2] = both[number + 2] = f"Yours {number}"
    three = (make("arium", notes="\n".join(each)) for each in (lines, here, there))
    assert cleanly(*three).notes == "\n".join(both)


def test_matching_does_no_more_than_a_few_comparisons_an_item():
    class Counted(int):
        comparisons = 0
        __hash__ = int.__hash__

        def __eq__(self, other):
            Counted.comparisons += 1
            return int(self) == int(other)

    old = [Counted(number % 3) for number in range(20_000)]
    matches([Counted(7), *old, Counted(7)], old[::-1])
    assert Counted.comparisons < 20 * len(old)


def test_additions_and_removals_on_both_sides_are_all_made():
    merged = cleanly(with_boons(*"abc"), with_boons(*"xabm"), with_boons(*"bcyx"))
    # "m" stands where "c" stood and differs only by its name, so it is "c" renamed.
    assert names(merged.boons) == [*"xbmy"]


def test_an_edit_follows_its_entry_when_the_other_side_moves_or_renames_it():
    common = with_boons("Quick", "Lucky", "Tall")
    there = edits.put(common, "boons.1.effects", ["R1"])
    for here in (with_boons("Lucky", "Tall", "Quick"), with_boons("Luckier", "Tall")):
        assert [bool(boon.effects) for boon in cleanly(common, here, there).boons[:2]] == [1, 0]


def test_an_edit_against_a_removal_is_asked_about():
    common = with_boons("Quick", "Lucky")
    three = common, with_boons("Quick"), edits.put(common, "boons.1.effects", ["R1"])
    (conflict,) = merge(*three).conflicts
    assert (conflict.where, conflict.here) == ("Boons › “Lucky”", "(removed)")
    assert conflict.there.startswith("Lucky; Effects: ")
    assert [picked(pick, *three) for pick in (Pick.HERE, Pick.THERE)] == list(three[1:])


def test_an_edit_never_lands_in_another_entry_that_took_the_place():
    def owning(**item):
        return make("arkanthia", equipment=[item])

    common = owning(name="Sword", damage="1d8", description="Sharp")
    there = edits.put(common, "equipment.0.quantity", 2)
    merged = picked(Pick.THERE, common, owning(name="Rope", description="Long"), there)
    assert {e.name: e.quantity for e in merged.equipment} == {"Rope": 1, "Sword": 2}


def test_a_bare_entry_with_a_wholly_new_name_may_be_another_thing():
    common, here = (make("arkanthia", equipment=[{"name": name}]) for name in ("Rope", "Torch"))
    merged = picked(Pick.BOTH, common, here, edits.put(common, "equipment.0.quantity", 3))
    assert {e.name: e.quantity for e in merged.equipment} == {"Torch": 1, "Rope": 3}


def test_two_new_entries_of_one_name_may_both_be_kept():
    common = make("arium")
    here, there = (make("arium", boons=[{"name": "Lucky", "effects": [e]}]) for e in ("R1", "++"))
    assert picked(Pick.BOTH, common, here, there).boons == (*here.boons, *there.boons)


def test_a_weapon_has_one_count_of_shots():
    common = make("adventurers")
    here, there = (update_play(common, tallies=[{"of": "attack:Bow", "used": n}]) for n in (1, 2))
    assert picked(Pick.BOTH, common, here, there) == here
    assert replay(common, here, there).play.tallies == here.play.tallies


def test_two_races_are_never_mixed():
    common = make("arrgs", race={"name": "Elf", "vitality": 2, "description": "Old"})
    here = make("arrgs", race={"name": "Dwarf", "vitality": 4, "description": "Short"})
    there = edits.put(common, "race.size_modifier", 1)
    assert [picked(pick, common, here, there) for pick in (Pick.HERE, Pick.THERE)] == [here, there]


def test_journal_and_log_lines_are_all_kept_in_order():
    common = add_to_log(add_to_journal(make("arium"), "first", "2026-01-01"), "zero")
    here = add_to_log(add_to_journal(common, "third", "2026-03-01"), "mine")
    there = add_to_log(add_to_journal(common, "second", "2026-02-01"), "yours")
    for start in (common, None):
        play = cleanly(start, here, there).play
        assert [line.text for line in play.journal] == ["first", "second", "third"]
        assert [line.text for line in play.log] == ["zero", "mine", "yours"]


def test_two_latest_rolls_are_forgotten_and_never_mixed():
    common = make("adventurers")
    here, there = (update_play(common, last_roll={"dice": dice}) for dice in ([1, 2], [5, 6]))
    assert cleanly(common, here, there).play.last_roll is None


def test_what_the_gm_allowed_stays_with_its_row():
    common = make("arkanthia", abilities=[{"name": n, "value": 3} for n in ("Lying", "Riding")])
    there = edits.put(common, "abilities.1.value", -2)
    (problem,) = (p for p in evaluate(there).problems if p.field == "abilities.1.value")
    merged = cleanly(common, edits.remove(common, "abilities.0"), allow(there, problem))
    assert [p.field for p in evaluate(merged).problems if p.allowed] == ["abilities.0.value"]


def test_a_new_house_rule_and_spent_shots_follow_a_renamed_weapon():
    common = make("adventurers", weapons=[{"name": "Bow", "range": 20}])
    there = edits.append(common, "house_rules.adjustments", {"target": "attack:Bow", "amount": 2})
    there = update_play(there, tallies=[{"of": "attack:Bow", "used": 1}])
    merged = cleanly(common, rename(common, "Longbow", "weapons.0.name"), there)
    assert evaluate(merged)["attack:Longbow"] == evaluate(common)["attack:Bow"] + 2
    assert merged.play.used("attack:Longbow") == 1


def test_a_new_talent_follows_its_renamed_path_and_objects_to_its_removal():
    common = make("ars-memoria", paths=[{"name": "Fire"}])
    there = edits.append(common, "talents", {"name": "Spark", "path": "Fire"})
    assert cleanly(common, rename_path(common, 0, "Flame"), there).talents[0].path == "Flame"
    assert picked(Pick.THERE, common, edits.remove(common, "paths.0"), there) == there


def test_the_turn_stays_with_whoever_is_acting():
    def fight(order, turn):
        return document(
            kind="encounter", round=1, turn=turn, combatants=[{"name": n} for n in order]
        )

    merged = cleanly(fight("abc", 0), fight("xabc", 1), fight("abc", 2))
    assert merged.combatants[merged.turn].name == "c"
    (conflict,) = merge(fight("abc", 0), fight("xabc", 2), fight("abc", 2)).conflicts
    assert (conflict.where, conflict.here, conflict.there) == ("Whose turn it is", "“b”", "“c”")


def test_a_party_keeps_each_sides_members_and_pack_entries():
    def party(members, boons):
        pack = {"kind": "pack", "game": "arium", "name": "Ours"}
        entries = {"boons": [{"name": name} for name in boons]} if boons else {}
        return document(kind="party", members=members, packs=[pack | {"entries": entries}])

    merged = cleanly(party(["a"], ""), party(["b"], "x"), party(["c"], "y"))
    assert merged == party(["b", "c"], "xy")


def test_changes_that_together_pass_a_limit_become_a_question():
    many = limits.LIST_ITEMS // 2 + 1
    here, there = (with_boons(*(f"{side}{n}" for n in range(many))) for side in "ab")
    assert picked(Pick.THERE, make("arium"), here, there) == there
    here, there = (make("arium", notes="a\n" + letter * 150_000) for letter in "xy")
    assert picked(Pick.BOTH, make("arium", notes="a"), here, there) == here


def test_changes_that_together_overfill_a_file_become_a_question(monkeypatch):
    common = make("arium")
    here, there = (
        edits.put(common, "notes", "n" * 3000),
        edits.put(common, "concept.who", "w" * 3000),
    )
    monkeypatch.setattr(limits, "FILE_BYTES", 5000)
    assert picked(Pick.THERE, common, here, there) == there


def test_other_games_and_kinds_are_refused():
    for other in (make("arrgs"), sample("fodder")):
        with pytest.raises(HerofolioError, match="one kind and one game"):
            merge(None, make("arium"), other)


def test_replaying_a_step_keeps_every_key():
    assert replay({}, {"a": 1}, {"b": 2}) == {"a": 1, "b": 2}
    assert replay({"a": 1}, {}, {"a": 1, "b": 2}) == {"b": 2}


def test_a_change_deep_in_a_long_text_is_named():
    start = "The road went on for many days, through rain and over the hills."
    before, after = make("arium", notes=start), make("arium", notes=f"{start}\nBo owes me 5.")
    assert differences(before, after) == [("Notes", "added “Bo owes me 5.”")]
