"""The workshop's edits of a game file's text: they say what was meant, and touch nothing else."""

import copy
import difflib
import random
import re
from decimal import Decimal
from pathlib import Path

import pytest

from herofolio_rules.game_editing import arranging, kinds, renaming, text_edits, things
from herofolio_rules.game_editing.arranging import Board
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft
from herofolio_rules.game_editing.merging import merge
from herofolio_rules.game_editing.mistake_words import in_authors_words
from herofolio_rules.game_editing.offers import settings_of
from herofolio_rules.game_editing.source import read_file
from herofolio_rules.game_editing.starts import free_id, new_game, new_hack
from herofolio_rules.game_editing.trees import tree_of
from herofolio_rules.game_files import sections, toml_text
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.mistakes import BadGameFile
from herofolio_rules.game_files.versions import played_by
from support.games import GAMES
from support.workshop_games import BY_HAND, SHIPPED

TEXTS = {"by hand": BY_HAND, **SHIPPED}
NO_BASE = BaseGame()
SLOW = pytest.mark.slow
ONE_QUICK = ["by hand", *(pytest.param(name, marks=SLOW) for name in SHIPPED)]
VALUES = (3, True, "a", 'say "so"', "it's\n\\ \x7f é", Decimal("0.05"), ["x", 2], {"k": 1}, [], {})


def part(draft, *place):
    found = draft.part_at(place)
    assert found.place == place
    return found


def changed_lines(before, after):
    lines = difflib.ndiff(before.splitlines(), after.splitlines())
    return [line for line in lines if line[0] in "+-" and line[1:].strip()]


def comments(text):
    return sorted(token for token in toml_text.TOKEN.findall(text) if token.startswith("#"))


def places_in(tree, place=()):
    steps = tree.items() if isinstance(tree, dict) else enumerate(tree)
    for step, held in steps:
        yield (*place, step), held
        if isinstance(held, dict | list):
            yield from places_in(held, (*place, step))


def holder_of(tree, place):
    for step in place[:-1]:
        tree = tree[step]
    return tree


def without_empties(tree):
    """A table that only dotted keys made goes with the last of them."""
    if isinstance(tree, list):
        return list(map(without_empties, tree))
    if isinstance(tree, dict):
        kept = {key: without_empties(held) for key, held in tree.items()}
        return {key: held for key, held in kept.items() if held not in ({}, [])}
    return tree


def figures(text, character):
    game = GAMES.from_text(text)
    hero = played_by(game.rules().definition, character)
    return sorted(value.amount for value in game.rules().evaluate(hero).values.values())


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_opening_and_saving_changes_no_byte_and_an_edit_keeps_the_files_habits(encoding, ending):
    for text in TEXTS.values():
        data = text.replace("\n", ending).encode(encoding)
        file = read_file(data)
        assert file.with_text(Draft(file.text).text).data == data
        edited = Draft(file.text).put(("id",), "other").text
        expected = re.sub(r'(?m)^id = ".*"', 'id = "other"', text).replace("\n", ending)
        assert file.with_text(edited).data == expected.encode(encoding)


@pytest.mark.parametrize("name", ONE_QUICK)
def test_any_put_or_removal_does_just_that_and_changes_only_its_own_lines(name):
    chance, text = random.Random(name), TEXTS[name]
    for _ in range(120):
        expected = copy.deepcopy(tree_of(text))
        place, held = chance.choice(list(places_in(expected)))
        value, way = chance.choice(VALUES), chance.randrange(3)
        if way == 0 and len(place) > 2:
            del holder_of(expected, place)[place[-1]]
            edited = text_edits.remove(text, place)
        else:
            if isinstance(held, dict):
                place = (*place, f"new {chance.randrange(999)}")
                held[place[-1]] = value
            elif isinstance(held, list):
                place, value = (*place, len(held)), {"name": value}
                held.append(value)
            else:
                holder_of(expected, place)[place[-1]] = value
            edited = text_edits.put(text, place, value)
            assert comments(edited) == comments(text)
        assert without_empties(tree_of(edited)) == without_empties(expected), place
        # The reader's own account of lines says which are its own.
        lines = toml_text.lines_of(text)
        own = {line for at, line in lines.items() if at[: len(place)] == place}
        if not own:
            # The last item may need a comma, or the new one may join its line.
            own = {max(line for at, line in lines.items() if at[: len(place) - 1] == place[:-1])}
        if '"""' not in "".join(text.split("\n")[min(own) - 1 : max(own)]) and "motto" not in place:
            others = text.split("\n")[: min(own) - 1] + text.split("\n")[max(own) + 1 :]
            remaining = iter(edited.split("\n"))
            assert all(line in remaining for line in others if line), place
        if chance.random() < 0.3:
            text = edited


def test_the_forms_can_say_all_that_the_reader_accepts(monkeypatch):
    accepted, read = {}, sections.Section.__init__

    def noting(self, table, place, known):
        accepted.setdefault(place, set()).update(known or ())
        read(self, table, place, known)

    monkeypatch.setattr(sections.Section, "__init__", noting)
    GAMES.from_text(BY_HAND + "# Unread so far.")
    draft, met = Draft(BY_HAND), set()
    # The workshop writes these itself, or has a page for them.
    elsewhere = {(): {"id", "format", "extends", "labels", "sheet", "encounter"}}
    for place, known in accepted.items():
        owner = draft.part_at(place)
        met.add(owner.kind)
        inside = place[len(owner.place) :]
        keys = [each.keys for each in settings_of(draft, owner)]
        said = {each[len(inside)].lower() for each in keys if each[:-1] == inside and each}
        if not inside:
            said |= {each[0] for each in keys if each} | elsewhere.get(place, set())
            said |= {owner.kind.named_by or "label", *(kind.table for kind in owner.kind.inner)}
        if owner.kind is kinds.ENTRY:
            said |= {"label", "group", "bulk"}  # The reader ignores two, and refuses a row's value.
        if place == ("sheet",):
            said = {"rows"}
        assert known <= said, (place, known - said)
    assert met == {each for each in vars(kinds).values() if isinstance(each, kinds.Kind)}


@SLOW
@pytest.mark.parametrize("name", TEXTS)
def test_renaming_anything_changes_no_number_of_a_character_made_before(name):
    game, draft = GAMES.from_text(TEXTS[name]), Draft(TEXTS[name])
    hero = game.finish(game.rules().new(), random.Random(4), ())
    before = figures(draft.text, hero)
    for index in range(len(draft.every_part)):
        thing = draft.every_part[index]
        if thing.has_key or thing.kind is kinds.OPTION:
            draft, thing = renaming.rename(draft, NO_BASE, thing, f"New Name {index}")
            assert draft.name_of(thing) == f"New Name {index}"
    assert figures(draft.text, hero) == before
    assert comments(draft.text) == comments(TEXTS[name])


def test_a_rename_follows_only_what_is_meant_and_records_the_former_key():
    draft = Draft(BY_HAND)
    renamed, _ = renaming.rename(draft, NO_BASE, part(draft, "numbers", "might"), "Sea legs")
    assert [line[2:] for line in changed_lines(BY_HAND, renamed.text) if line[0] == "+"] == [
        'sea_legs = { group = "Body", Min = 1, max = 5, roll = "d4", formerly = ["Might"] }'
        "  # raw strength",
        '"größe" = {min=1,max="sea_legs + 2",group="Body"}',
        'when = "load > sea_legs * 4"',
        '  { name = "Rider", speed = 2, adds = { vigour = "sea_legs" } },',
        'vigour = { formula = "edge(sea_legs) + path.speed + größe", pool = true }',
        'duel = { dice = "d20 + with", ask = { with = ["sea_legs", "wits"], hard = false }, '
        'at_least = "10 + hard" }',
        'points = { total = "6 + level", spent = "sea_legs + wits" }',
    ]
    speed = renaming.rename_own_number(draft, part(draft, "choices", "path"), "speed", "Pace")
    assert speed.text == BY_HAND.replace("speed", "pace")


@pytest.mark.parametrize(
    "name", ["Wits", "weight", "and", "d6", "2 hands", "!?", "Größe", "x" * 99]
)
def test_any_name_gives_a_key_that_works(name):
    draft, added = things.add(Draft(BY_HAND), NO_BASE, WHOLE_GAME, kinds.NUMBER, name)
    assert draft.name_of(added) == name
    GAMES.from_text(draft.put(("values", "twice"), f"2 * {draft.key_of(added)}").text)


def test_what_depends_on_a_thing_is_listed_and_only_formulas_are_left_to_mend():
    draft = Draft(BY_HAND)
    vigour = part(draft, "values", "vigour")
    users = {draft.name_of(each) for each in things.dependents(draft, NO_BASE, vigour)}
    assert users == {"Cursed", "Rider", "Pack", "Strain", "Fame", "Sleep", "Encounters"}
    with pytest.raises(BadGameFile) as refusal:
        GAMES.from_text(things.remove(draft, NO_BASE, vigour).text)
    assert [each.place for each in refusal.value.mistakes] == [("values", "fame", "formula")]


@pytest.mark.parametrize("name", ONE_QUICK)
def test_whatever_nothing_depends_on_can_be_removed(name):
    draft = Draft(TEXTS[name])
    for thing in draft.every_part[2:]:
        if not things.dependents(draft, NO_BASE, thing) and "Body" not in str(
            draft.get(thing.place)
        ):
            after = things.remove(draft, NO_BASE, thing)
            assert len(after.every_part) < len(draft.every_part)
            GAMES.from_text(after.text)


@pytest.mark.parametrize("name", ONE_QUICK)
def test_moving_anything_changes_only_the_order(name):
    draft = Draft(TEXTS[name])
    for thing in draft.every_part[2:]:
        outer = draft.outer_of(thing)
        names = [draft.name_of(each) for each in draft.parts(outer, thing.kind)]
        moved, now = things.move(draft, thing, -1)
        if index := draft.parts(outer, thing.kind).index(thing):
            names[index - 1 : index + 1] = names[index], names[index - 1]
        assert [moved.name_of(each) for each in moved.parts(outer, thing.kind)] == names
        assert moved.get(now.place) == draft.get(thing.place)
        assert comments(moved.text) == comments(draft.text)
        assert things.move(moved, now, 1 if index else 0)[0].tree == draft.tree


def test_a_thing_takes_its_comments_along():
    draft = Draft(BY_HAND)
    moved, _ = things.move(draft, part(draft, "choices", "path", "options", 0), 1)
    assert '} },\n  # The plain one.\n  "Walker",  # no numbers\n  { name = "Flyer"' in moved.text


def test_two_hacks_of_one_title_are_different_games():
    one, other = (GAMES.from_text(new_hack("Our Arium", "arium")).id for _ in range(2))
    assert one != other and one.startswith("our-arium-")


def test_a_game_from_nothing_reads_as_if_written_by_hand():
    draft = Draft(new_game("Łódź's Tide")).put(("id",), free_id("Łódź's Tide", {"lodzs-tide"}))

    def add(kind, name, outer=WHOLE_GAME):
        nonlocal draft
        draft, added = things.add(draft, NO_BASE, outer, kind, name)
        return added

    add(kinds.NUMBER, "Brawn")
    calling, gear = add(kinds.CHOICE, "Calling"), add(kinds.LIST, "Gear")
    add(kinds.NUMBER, "Sea Legs")
    add(kinds.OPTION, "Pilot", calling), add(kinds.OPTION, "Fence", calling)
    add(kinds.NUMBER, "Weight", gear), add(kinds.TICK, "Carried", gear)
    add(kinds.CHECK, "Too heavy.")
    draft = arranging.place_card(draft, Board.SHEET, "gear", 0, 0)
    draft = arranging.place_card(draft, Board.SHEET, "brawn", 0, 0)
    draft = arranging.place_card(draft.put(("pitch",), "Wet."), Board.STEPS, "calling", 0, 0)
    assert draft.text.split("\n") == [
        *('id = "lodzs-tide-2"', 'title = "Łódź\'s Tide"', 'pitch = "Wet."', ""),
        *("[numbers]", "brawn = {}", 'sea_legs = { label = "Sea Legs" }', ""),
        *("[choices.calling]", "options = [", '  { name = "Pilot" },', '  { name = "Fence" },'),
        *("]", "", "[lists.gear]", "numbers.weight = {}", "ticks.carried = {}", ""),
        *("[[checks]]", 'message = "Too heavy."', 'when = "false"', ""),
        *("[sheet]", 'rows = [["brawn", "gear"]]', ""),
        *("[[steps]]", 'title = "Calling"', 'holds = ["calling"]', ""),
    ]
    GAMES.from_text(draft.text)
    assert GAMES.from_text(new_hack("Grim", "arium")).extends == "arium"


def test_two_sides_of_a_file_are_joined_and_a_clash_is_named():
    start = Draft(BY_HAND)
    options = ("choices", "path", "options")
    ours = start.put(("numbers", "might", "max"), 6).put(("id",), "ours").append(options, ["Ours"])
    theirs = start.put(("numbers", "might", "min"), 2).put(("id",), "theirs")
    theirs = theirs.append(options, ["Theirs"])
    merged = merge(BY_HAND, ours.text, f"# Their note.\n{theirs.text}")
    joined = Draft(merged.text)
    assert merged.clashes == [("id",)]
    assert merged.text.startswith("# Their note.")
    assert [joined.get(("numbers", "might", end)) for end in ("min", "max")] == [2, 6]
    assert joined.get(options)[3:] == ["Theirs", "Ours"]


def test_an_entry_that_an_option_gives_is_followed_when_it_is_renamed():
    draft = Draft(SHIPPED["tallow"])
    (rope,) = [x for x in draft.every_part if draft.name_of(x) == "Knotted rope"]
    renamed, _ = renaming.rename(draft, NO_BASE, rope, "Chain")
    trade = GAMES.from_text(renamed.text).rules().definition.game.top.by_key["trade"]
    assert trade.option("Well-digger").gives == ("Chain",)


def test_every_key_that_the_manual_gives_is_one_that_the_forms_say():
    """The reader's own test above sees only the parts that one file has."""
    page = (Path(__file__).parents[2] / "docs" / "game-files.md").read_text("utf-8")
    tables = re.findall(r"(?m)^\| (?:Key|Further keys|`pool.*`) \|.*\n((?:\|.*\n)+)", page)
    first_cells = [line.split("|")[1] for table in tables for line in table.splitlines()]
    given = {key for cell in first_cells for key in re.findall(r"`(\w+)", cell)}
    every = [each for each in vars(kinds).values() if isinstance(each, kinds.Kind)]
    said = {key for kind in every for setting in kind.settings for key in setting.keys}
    said |= {key for kind in every for key in (kind.table, kind.named_by)}
    assert {"spills_into", "criticals", "accent"} < given
    assert given - said == {"id", "format"}


@pytest.mark.parametrize("name", ONE_QUICK)
def test_another_like_anything_has_its_settings_and_is_no_mistake(name):
    draft = Draft(TEXTS[name])
    for thing in draft.every_part[2:]:
        if thing.kind is not kinds.STEP and "Body" not in str(draft.get(thing.place)):
            after, added = things.add_like(draft, NO_BASE, thing)
            names = {"label", "about", "formerly", thing.kind.named_by}
            was, now = (
                {key: held for key, held in after.in_full(each).items() if key not in names}
                for each in (thing, added)
            )
            assert (now, after.name_of(added)) == (was, f"{draft.name_of(thing)} 2")
            if not any(draft.parts(WHOLE_GAME, kinds.ARRAY)) or thing.kind is not kinds.NUMBER:
                GAMES.from_text(after.text)


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        (("numbers", "might", "max"), 0, "Its highest is below its lowest."),
        (("rolls", "duel", "at_most"), 3, "“Succeeds from” or “Or succeeds up to”, not both."),
        (("values", "vigour", "decimals"), 1, "A track counts in whole numbers"),
        (("values", "fame", "formula"), "current(wits)", "one of this game's tracks"),
        (("values", "fame", "formula"), "sum(pack)", "needs something that each row has"),
        (("values", "fame", "formula"), "about + 1", "There is nothing called “about”."),
        (("encounter", "health"), "wits", "There is no track called “wits”."),
        (("tables", "edge"), [[3, 0], [1, 1]], "The rows must be rising"),
        (("tables", "edge"), [], "It needs at least one row."),
        (("budgets", "points", "spent"), None, "“Points spent” is missing."),
    ],
)
def test_a_mistake_is_told_in_the_words_of_the_forms(place, value, words):
    draft = Draft(BY_HAND).put(place, value)
    with pytest.raises(BadGameFile) as refusal:
        GAMES.from_text(draft.text)
    assert words in in_authors_words(draft, refusal.value.mistakes[0])


def test_a_renamed_entry_is_still_given_and_a_removed_one_no_longer():
    draft = Draft(BY_HAND)
    rope, gives = (
        part(draft, "lists", "pack", "entries", 0),
        ("choices", "gift", "options", 1, "gives"),
    )
    assert renaming.rename(draft, NO_BASE, rope, "Cord")[0].get(gives) == ["Cord"]
    assert [draft.name_of(each) for each in things.dependents(draft, NO_BASE, rope)] == ["Voice"]
    assert things.remove(draft, NO_BASE, rope).get(gives) is None


def test_a_renamed_group_is_followed_and_no_new_key_hides_it():
    draft = Draft(BY_HAND)
    renamed = things.rename_group(draft, part(draft, "numbers", "might"), "Sea legs")
    assert renamed.text == BY_HAND.replace('"Body"', '"Sea legs"').replace("(body)", "(sea_legs)")
    draft, added = things.add(draft, NO_BASE, WHOLE_GAME, kinds.NUMBER, "Body")
    assert (draft.key_of(added), draft.name_of(added)) == ("body_2", "Body")
