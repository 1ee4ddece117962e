"""Sheets and files that come back more than once, in the real window."""

import io
import shutil
from functools import cache

import pypdf
import pytest
from pypdf.generic import NameObject, TextStringObject

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import ancestry, edits
from herofolio_rules.documents.character import is_player_character
from support.characters import make
from support.forms import fields_of, filled_in, named
from support.games import GAMES
from support.merges import edit

slow = pytest.mark.slow
LINE = {"date": "2026-01-05", "text": "Met the ferryman"}
# Health is twice Stamina, which is half of Body and Heart: 6.
SCORES = {"body": 3, "heart": 3}


def guard(name="Guard"):
    return make("arium", id=name, name=name, attributes=SCORES, play={"journal": [LINE]})


@cache
def printed(*subjects):
    return Job(tuple(map(guard, subjects)) or ("arium",), fillable=True).render(GAMES).pdf


def health(pdf, nth=0):
    return [name for name, each in fields_of(pdf).items() if each.get("path") == "play.damage"][nth]


def appended(pdf, now=None, **values):
    """Saved as Firefox and Acrobat do, with the earlier saves still inside."""
    wanted = {named(pdf, label): value for label, value in values.items()}
    if now is not None:
        wanted[health(pdf)] = now
    writer = pypdf.PdfWriter(io.BytesIO(pdf), incremental=True)
    for widget in (each.get_object() for page in writer.pages for each in page.annotations or ()):
        if widget["/T"] in wanted:
            widget[NameObject("/V")] = TextStringObject(str(wanted[widget["/T"]]))
    writer.write(file := io.BytesIO())
    return file.getvalue()


def rewritten(pdf, now=None, **values):
    """Saved as a whole new file, which has no trace of the earlier saves."""
    return filled_in(pdf, values if now is None else {health(pdf): now, **values})


def dated(pdf, day):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    writer.add_metadata({"/ModDate": f"D:202603{day:02}120000Z"})
    writer.write(file := io.BytesIO())
    return file.getvalue()


def without_attachments(pdf):
    (writer := pypdf.PdfWriter()).append(io.BytesIO(pdf))
    writer.write(file := io.BytesIO())
    return file.getvalue()


class Table:
    """A GM's window with Guard in its library. Any question that isn't expected fails the test."""

    def __init__(self, player, library, folder):
        self.player, self.library, self.folder = player, library, folder
        library.mkdir(parents=True)
        storage.save(guard(), library / "Guard.herofolio")

    def receive(self, content, *answers):
        path = content
        if isinstance(content, bytes):
            (path := self.folder / "sheet.pdf").write_bytes(content)
        asked = len(self.player.dialogs)
        self.player.expect(*answers)
        self.player.drop(path)
        assert len(self.player.dialogs) == asked + len(answers)

    def characters(self):
        paths = self.library.glob("*.herofolio")
        documents = [storage.load_document(path, GAMES)[0] for path in paths]
        return [each for each in documents if is_player_character(each)]

    def wounds(self):
        return sorted((each.name, each.play.damage) for each in self.characters())


@pytest.fixture
def table(player, library, tmp_path):
    return Table(player, library, tmp_path)


def test_a_sheet_is_merged_from_what_it_held_last_time(table):
    pdf = printed("Guard")
    for now in (4, 1, 6):
        table.receive(pdf := appended(pdf, now))
        assert table.wounds() == [("Guard", 6 - now)]
    assert [line.text for line in table.player.character.play.journal] == [LINE["text"]]


@slow
def test_a_number_that_comes_back_is_new_and_an_undone_merge_is_forgotten(table):
    pdf = printed("Guard")
    for now in (4, 1, 4):
        table.receive(pdf := appended(pdf, now))
    table.player.click("Undo the merge")
    assert table.wounds() == [("Guard", 5)]
    table.player.restart()
    table.receive(pdf)
    assert table.wounds() == [("Guard", 2)]


@slow
def test_what_the_gm_changed_between_two_returns_stays(table):
    table.receive(first := appended(printed("Guard"), 4))
    edit(table.player, "play.damage", 0)
    table.receive(second := appended(first, Player="Sam"))
    assert (table.wounds(), table.player.character.player) == ([("Guard", 0)], "Sam")
    table.receive(appended(second, 1), "Cancel")
    assert "have both changed" in table.player.dialogs[-1]


@slow
def test_an_older_save_changes_nothing(table):
    first = appended(printed("Guard"), 4)
    never_seen = appended(first, 3)
    table.receive(first)
    table.receive(appended(never_seen, 1))
    for older in (first, never_seen, printed("Guard")):
        table.receive(older)
        assert table.wounds() == [("Guard", 5)]
        assert table.player.sees("Nothing has changed")


@slow
@pytest.mark.parametrize("now", [6, 1])
def test_a_rewritten_sheet_that_may_be_older_is_asked_about(table, now):
    table.receive(first := rewritten(printed("Guard"), 4))
    table.receive(second := rewritten(first, Player="Sam"))
    table.receive(third := rewritten(second, now), "Cancel")
    assert table.wounds() == [("Guard", 2)]
    table.receive(third, "Merge")
    table.receive(first)
    assert (table.wounds(), table.player.character.player) == ([("Guard", 6 - now)], "Sam")


@slow
def test_rewritten_sheets_are_ordered_by_their_dates(table):
    for now, day, damage in ((4, 1, 2), (1, 15, 5), (3, 8, 5)):
        table.receive(dated(rewritten(printed("Guard"), now), day))
        assert table.wounds() == [("Guard", damage)]


@slow
def test_two_copies_of_one_sheet_can_be_combined(table):
    table.receive(appended(printed("Guard"), 4))
    table.receive(appended(printed("Guard"), Notes="Met a troll"), "Combine both")
    assert (table.wounds(), table.player.character.notes) == ([("Guard", 2)], "Met a troll")


@slow
@pytest.mark.parametrize("answer", ["Take this", "Leave it as printed"])
def test_nonsense_in_a_box_heals_no_wound(table, answer):
    table.receive(first := appended(printed("Guard"), 4))
    table.receive(appended(first, "lots"), answer)
    assert table.wounds() == [("Guard", 2)]


@slow
def test_a_sheet_that_loses_its_attachment_is_merged_from_last_time(table):
    table.receive(first := rewritten(printed("Guard"), 4))
    table.receive(without_attachments(rewritten(first, 6)), "Merge", "Take this")
    assert table.wounds() == [("Guard", 0)]


@slow
def test_a_blank_is_merged_from_its_latest_return(table):
    first = appended(printed(), Name="Ann", Player="Sam")
    table.receive(first, "Take this")
    table.receive(second := appended(first, Notes="One"))
    table.receive(third := appended(second, Notes="Two"))
    table.receive(second)
    assert table.player.character.notes == "Two"
    table.receive(rewritten(third, Notes="Three"), "Merge")
    assert (table.player.character.notes, len(table.characters())) == ("Three", 2)


@slow
def test_one_players_copy_of_the_partys_pdf_heals_nobody_else(table):
    storage.save(guard("Cook"), table.library / "Cook.herofolio")
    pdf = printed("Guard", "Cook")
    table.receive(filled_in(pdf, {health(pdf, 0): 4}))
    table.receive(filled_in(pdf, {health(pdf, 1): 1}))
    assert table.wounds() == [("Cook", 5), ("Guard", 2)]


@pytest.mark.parametrize("save", [appended, pytest.param(rewritten, marks=slow)])
def test_sheets_that_were_kept_apart_stay_apart(table, save):
    ann, bob = (save(printed("Guard"), Name=name) for name in ("Ann", "Bob"))
    table.player.window.new_party(GAMES["arium"])
    table.receive(ann)
    table.receive(bob, "Keep them apart")
    table.receive(save(bob, 3))
    table.receive(save(ann, 5))
    assert table.wounds() == [("Ann", 1), ("Bob", 3)]
    assert len(table.player.window.tab.party.members) == 2


@slow
def test_a_sheet_kept_apart_after_its_merge_is_followed_under_any_name(table):
    table.receive(first := appended(printed("Guard"), 4))
    table.player.click("Keep them apart")
    table.player.restart()
    table.receive(appended(first, 1, Name="Bob"))
    assert table.wounds() == [("Bob", 5), ("Guard", 0)]


@slow
def test_a_sheet_that_could_be_anybodys_is_asked_about(table):
    table.receive(rewritten(printed("Guard"), Name="Ann"))
    table.receive(rewritten(printed("Guard"), Name="Bob"), "Keep them apart")
    cat = rewritten(printed("Guard"), 4, Name="Cat")
    table.receive(cat, "Cancel")
    table.receive(cat, "No, somebody else's", "No, somebody else's")
    table.receive(rewritten(cat, Player="Sam"))
    assert table.wounds() == [("Ann", 0), ("Bob", 0), ("Cat", 2)]


def changed(path, place, value):
    before = storage.load(path, GAMES)
    storage.save(ancestry.mark_as_child(edits.put(before, place, value), before), path)
    return path


@slow
@pytest.mark.parametrize("on_a_party", [False, True])
def test_files_that_were_kept_apart_stay_apart(table, tmp_path, on_a_party):
    ann, bob = tmp_path / "a.herofolio", tmp_path / "b.herofolio"
    for path, name in ((ann, "Ann"), (bob, "Bob")):
        changed(shutil.copy(table.library / "Guard.herofolio", path), "name", name)
    if on_a_party:
        table.player.window.new_party(GAMES["arium"])
    table.receive(ann)
    table.receive(bob, "Keep them apart")
    table.receive(changed(changed(bob, "name", "Robert"), "play.damage", 3))
    table.receive(changed(ann, "play.damage", 1))
    assert table.wounds() == [("Ann", 1), ("Robert", 3)]


@slow
def test_twins_that_were_separated_each_get_their_own_copy(table, tmp_path):
    ann = table.library / "Guard.herofolio"
    bob = changed(shutil.copy(ann, tmp_path / "b.herofolio"), "name", "Bob")
    shutil.copy(bob, table.library / "Guard (conflicted copy).herofolio")
    changed(ann, "player", "Sam")
    table.player.expect("Separate")
    table.player.card(table.player.cards()[0])
    table.receive(changed(bob, "play.damage", 3))
    assert table.wounds() == [("Bob", 3), ("Guard", 0)]
