"""Two copies of one character meeting in the real window: files, sheets, drafts and parties."""

import json
import os
import shutil

import pypdf
import pytest
from PySide6.QtWidgets import QPlainTextEdit

from herofolio_desktop import cli, storage
from herofolio_desktop.dialogs.conflict_card import differing_spans
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.versions import Versions
from herofolio_rules.documents import ancestry, edits, files
from support.characters import FIXTURES, make, veteran
from support.forms import fields_of, filled_in, named
from support.games import GAMES
from support.merges import edit, export_fillable, merging, send
from support.pdfium_typing import typed_in_pdfium
from support.player import settle
from support.screens import clipped

SCORES = {"body": 3, "heart": 3}
LINE = {"date": "2026-01-05", "text": "Met the ferryman"}


def first_quick(first, *others):
    """Cases of which only the first is in the default run."""
    return [first, *(pytest.param(each, marks=pytest.mark.slow) for each in others)]


def advanced(path, **changes):
    """Change a file as another Herofolio would."""
    before = storage.load_document(path, GAMES)[0]
    after = before
    for place, value in changes.items():
        after = edits.put(after, place.replace("__", "."), value)
    storage.save(ancestry.mark_as_child(after, before), path)
    return path


def typed(path, values):
    path.write_bytes(filled_in(path.read_bytes(), values))
    return path


def without_attachments(pdf, folder):
    (writer := pypdf.PdfWriter()).append(pdf)
    writer.write(folder / "stripped.pdf")
    return folder / "stripped.pdf"


def party_with(player, *paths):
    player.window.new_party(GAMES["arium"])
    player.keys("Tuesday")
    player.drop(*paths)
    return player.window.tab


@pytest.mark.parametrize("game", first_quick(*GAMES))
def test_a_typed_sheet_keeps_the_notes_that_were_added_since(player, library, tmp_path, game):
    library.mkdir(parents=True)
    before = edits.revised(veteran(game), id="ann", notes="Owes the ferryman.")
    storage.save(before, path := library / "Ann.herofolio")
    player.open(path)
    pdf = export_fillable(player, tmp_path / "Ann.pdf")
    edit(player, "notes", "Owes the ferryman. Paid him back.")
    player.drop(typed(pdf, {"Player": "Sam"}))
    merged = edits.revised(before, notes="Owes the ferryman. Paid him back.", player="Sam")
    assert player.character == storage.load(path, GAMES) == merged
    assert player.sees("Merged 1 change from Ann.pdf")

    player.shortcut("Ctrl+Z")
    assert player.character == edits.put(merged, "player", before.player)
    player.drop(pdf)
    assert player.character == merged
    edit(player, "player", "Kim")
    player.drop(pdf)
    assert player.character.player == "Kim"
    assert player.sees("Nothing has changed")


@pytest.mark.slow
def test_a_sheet_from_the_command_line_is_merged_from_what_it_printed(player, shelve, tmp_path):
    path, pdf = shelve("Ann", attributes=SCORES, play={"journal": [LINE]}), tmp_path / "Ann.pdf"
    assert cli.main(["sheet", str(path), "--fillable", "-o", str(pdf)]) == 0
    player.open(path)
    edit(player, "notes", "A new note")
    player.shortcut("Ctrl+W")
    player.drop(typed(pdf, {"Body": 4}))
    merged = storage.load(path, GAMES)
    assert (merged.notes, merged.attributes.body) == ("A new note", 4)
    assert [line.text for line in merged.play.journal] == ["Met the ferryman"]


@pytest.mark.slow
def test_a_sheet_with_only_health_typed_wounds_and_keeps_the_new_notes(player, shelve, tmp_path):
    path = player.open(shelve("Ann", attributes=SCORES))
    pdf = export_fillable(player, tmp_path / "Ann.pdf")
    edit(player, "notes", "A new note")
    (health,) = [
        name
        for name, field in fields_of(pdf.read_bytes()).items()
        if field.get("path") == "play.damage"
    ]
    player.drop(typed(pdf, {health: 4}))
    # Health is twice Stamina, which is half of Body and Heart: 6.
    assert (storage.load(path, GAMES).play.damage, storage.load(path, GAMES).notes) == (
        2,
        "A new note",
    )


@pytest.mark.slow
def test_a_released_sheet_is_merged_from_what_it_printed(player, library):
    pdf = FIXTURES / "format-1" / "filled-in.pdf"
    returned = storage.load_pdf(pdf, GAMES)[0]
    library.mkdir(parents=True)
    storage.save(returned.printed, path := library / "Ours.herofolio")
    player.open(path)
    edit(player, "play.journal", [LINE])
    if returned.remarks:
        player.expect("Take this")
    player.drop(pdf)
    assert returned.character != returned.printed
    assert storage.load(path, GAMES) == edits.put(returned.character, "play.journal", [LINE])


@pytest.mark.slow
def test_a_sheet_of_an_unknown_version_asks_about_that_and_takes_the_typing(
    player, shelve, tmp_path
):
    path = shelve("Ann", attributes=SCORES, notes="Ours")
    theirs = make("arium", id="Ann", name="Ann", attributes=SCORES, notes="Theirs")
    (pdf := tmp_path / "Ann.pdf").write_bytes(Job((theirs,), fillable=True).render(GAMES).pdf)
    player.expect("Merge")
    player.drop(typed(pdf, {"Body": 4}))
    assert "it isn't known which changed" in player.dialogs[0]
    assert (storage.load(path, GAMES).notes, storage.load(path, GAMES).attributes.body) == (
        "Ours\nTheirs",
        4,
    )


@pytest.mark.slow
def test_an_older_sheet_takes_back_no_advancement(player, shelve, tmp_path):
    player.open(shelve("Ann", attributes=SCORES))
    pdf = export_fillable(player, tmp_path / "Ann.pdf")
    edit(player, "advancements", [{"kind": "body"}])
    ours = player.character
    player.drop(pdf)
    assert player.character == ours
    assert player.sees("Ann.pdf is an older copy of “Ann”")
    player.expect(merging(player, "Theirs: Advancements › Body"))
    player.click("Compare them")
    assert player.character.advancements == ()


@pytest.mark.slow
def test_a_sheet_with_only_its_fields_left_deletes_nothing(player, shelve, tmp_path):
    player.open(shelve("Ann", attributes=SCORES, advancements=[{"kind": "mind"}]))
    pdf = typed(export_fillable(player, tmp_path / "Ann.pdf"), {"Player": "Sam"})
    edit(player, "notes", "A new note")
    ours = player.character
    player.expect("Take this")
    player.drop(without_attachments(pdf, tmp_path))
    assert "Missing" in player.dialogs[-1]
    assert player.character == edits.put(ours, "player", "Sam")


@pytest.mark.slow
def test_a_released_sheet_with_only_its_fields_is_found_by_name(player, library, tmp_path):
    pdf = FIXTURES / "format-1" / "filled-in.pdf"
    returned = storage.load_pdf(pdf, GAMES)[0]
    ours = edits.put(edits.put(returned.printed, "name", returned.character.name), "id", "ours")
    library.mkdir(parents=True)
    storage.save(edits.put(ours, "play.journal", [LINE]), path := library / "Ours.herofolio")
    player.expect("Take this", "Merge")
    player.drop(without_attachments(pdf, tmp_path))
    assert "has the name of one of yours" in player.dialogs[-1]
    assert player.editor.path == path
    assert [line.text for line in player.character.play.journal] == [LINE["text"]]


@pytest.fixture(scope="module")
def blank():
    return Job(("arium",), fillable=True).render(GAMES).pdf


@pytest.mark.slow
def test_a_blank_that_comes_back_twice_is_one_character(player, tmp_path, blank):
    (pdf := tmp_path / "Ann.pdf").write_bytes(filled_in(blank, {"Name": "Ann"}))
    player.expect("Take this")
    player.drop(pdf)
    edit(player, "name", "Ann the Bold")
    player.shortcut("Ctrl+W")
    player.drop(pdf)
    assert player.sees("Nothing has changed")
    assert player.cards() == ["Ann the Bold"]


@pytest.mark.slow
def test_a_blank_that_was_saved_again_brings_only_what_is_new(player, tmp_path, blank):
    first = typed_in_pdfium(blank, {named(blank, "Name"): "Ann"}, append=True)
    (pdf := tmp_path / "Ann.pdf").write_bytes(first)
    player.expect("Take this")
    player.drop(pdf)
    edit(player, "name", "Ann the Bold")
    pdf.write_bytes(typed_in_pdfium(first, {named(blank, "Player"): "Sam"}, append=True))
    player.drop(pdf)
    assert (player.character.name, player.character.player) == ("Ann the Bold", "Sam")
    assert player.cards() == ["Ann the Bold"]


@pytest.mark.parametrize(("answer", "count"), [("Merge", 1), ("Keep them apart", 2)])
@pytest.mark.slow
def test_a_blank_that_only_shares_a_name_is_asked_about(player, tmp_path, blank, answer, count):
    (pdf := tmp_path / "Ann.pdf").write_bytes(filled_in(blank, {"Name": "Ann"}))
    player.expect("Take this")
    player.drop(pdf)
    edit(player, "notes", "The GM's note")
    pdf.write_bytes(filled_in(blank, {"Name": "Ann", "Player": "Sam"}))
    player.expect(answer)
    player.drop(pdf)
    player.drop(pdf)
    assert player.character.player == "Sam"
    assert player.character.notes == ("The GM's note" if answer == "Merge" else "")
    assert len(player.cards()) == count


@pytest.mark.parametrize("is_open", first_quick(False, True))
def test_an_advanced_character_keeps_the_wounds_in_the_gms_copy(player, library, tmp_path, is_open):
    storage.save(
        make("arium", id="ann", name="Ann", attributes=SCORES), mail := tmp_path / "A.json"
    )
    party = party_with(player, mail)
    ours = library / "Ann.herofolio"
    advanced(ours, play__damage=2)
    if is_open:
        player.open(ours)
        player.window.bring_forward(party)
    player.drop(advanced(mail, advancements=[{"kind": "body"}]))
    assert (storage.load(ours, GAMES).play.damage, len(storage.load(ours, GAMES).advancements)) == (
        2,
        1,
    )
    assert player.sees("Merged 1 change from A.json into “Ann”")

    player.shortcut("Ctrl+Z")
    assert (storage.load(ours, GAMES).play.damage, storage.load(ours, GAMES).advancements) == (
        2,
        (),
    )
    player.drop(mail)
    assert len(storage.load(ours, GAMES).advancements) == 1
    player.click("Undo the merge")
    assert (storage.load(ours, GAMES).play.damage, storage.load(ours, GAMES).advancements) == (
        2,
        (),
    )
    assert party.party.members == ("ann",)


def test_both_texts_are_shown_where_both_wrote_and_the_rest_is_merged(player, shelve, tmp_path):
    story = "She was born on a barge, and has never slept in one town for two nights together. " * 3
    path = player.open(shelve("Ann", notes=f"{story}She fears nothing."))
    mail = send(player, tmp_path / "Ann.herofolio")
    edit(player, "notes", f"{story}She fears deep water.")
    advanced(mail, notes=f"{story}She fears owls.", player="Sam")
    seen = []

    def look(dialog):
        seen.extend(box.toPlainText() for box in player.all(None, dialog, QPlainTextEdit))
        assert clipped(dialog) == []
        merging(player, "Theirs: Notes")(dialog)

    player.expect("Cancel", look)
    player.drop(mail)
    assert player.character.player == ""
    player.drop(mail)
    assert seen == [f"{story}She fears deep water.", f"{story}She fears owls."]
    assert (player.character.notes, player.character.player) == (seen[1], "Sam")
    kept = {each.notes for each in player.editor.autosave.file.versions.documents(GAMES)}
    assert kept >= set(seen)
    assert (player.editor.path, len(player.window.open_tabs)) == (path, 1)


@pytest.mark.slow
def test_without_a_common_version_each_change_is_chosen(player, shelve, tmp_path):
    path = shelve("Ann", player="Sam", attributes={"body": 3})
    theirs = make("arium", id="Ann", name="Ann", player="Kim", attributes={"body": 4})
    player.expect(merging(player, "All theirs", "Mine: Player"))
    player.open(theirs)
    assert (storage.load(path, GAMES).player, storage.load(path, GAMES).attributes.body) == (
        "Sam",
        4,
    )


@pytest.mark.slow
def test_a_merged_file_can_be_kept_apart_after_all(player, shelve, tmp_path):
    path = player.open(shelve("Ann"))
    mail = advanced(send(player, tmp_path / "Bob.herofolio"), name="Bob")
    player.drop(mail)
    player.click("Keep them apart")
    assert storage.load(path, GAMES).name == "Ann"
    assert player.editor.path == path.with_name("Bob.herofolio")
    player.drop(mail)
    assert player.sees("Nothing has changed")
    assert sorted(player.cards()) == ["Ann", "Bob"]
    assert storage.load(path.with_name("Bob.herofolio"), GAMES).id != "Ann"


@pytest.mark.slow
def test_what_was_sent_outlives_any_number_of_later_versions(player, shelve, home, tmp_path):
    path = player.open(shelve("Ann"))
    edit(player, "player", "Sam")
    mail = send(player, tmp_path / "Ann.herofolio")
    file = player.editor.autosave.file
    for number in range(ancestry.RECENT_VERSIONS + 5):
        player.editor.autosave.wait()
        file.write(edits.put(file.saved, "player", f"Sam {number}"), path)
        if number % 10 == 0:
            file.keep_version()
    player.restart(killed=True)
    assert len(Versions(home, "Ann", path).all()) < 21
    player.drop(advanced(mail, notes="From afar"))
    assert (player.character.player, player.character.notes) == (f"Sam {number}", "From afar")


@pytest.mark.slow
def test_a_party_sent_again_keeps_each_tables_members(player, monkeypatch, tmp_path):
    def move_to(name):
        assert player.window.close()
        monkeypatch.setenv("HEROFOLIO_HOME", str(tmp_path / name))
        player.restart(killed=True)

    party_with_one = make("arium", id="bo", name="Bo")
    storage.save(party_with_one, bo := tmp_path / "Bo.herofolio")
    party_with(player, bo)
    first = send(player, tmp_path / "first.herofolio")
    edit(player, "mode", "hardcore")
    second = send(player, tmp_path / "second.herofolio")
    player.drop(first)
    assert (player.window.tab.party.mode, player.window.tab.party.members) == ("hardcore", ("bo",))

    move_to("player")
    player.drop(first)
    player.click("New character for this party")
    own = player.character.id
    player.window.show_start()
    player.drop(second)
    assert (player.window.tab.party.mode, player.window.tab.party.members) == ("hardcore", (own,))


@pytest.mark.slow
def test_a_member_that_is_open_from_a_pdf_gets_one_file(player, library, tmp_path):
    ann = make("arium", id="ann", name="Ann")
    (pdf := tmp_path / "Ann.pdf").write_bytes(Job((ann,)).render(GAMES).pdf)
    player.drop(pdf)
    tab = player.editor
    party_with(player, pdf)
    player.window.bring_forward(tab)
    edit(player, "player", "Sam")
    assert [path.name for path in library.glob("Ann*")] == ["Ann.herofolio"]
    assert storage.load(library / "Ann.herofolio", GAMES).player == "Sam"


def crash_with_a_draft(player, path):
    player.open(path)
    edit(player, "player", "Sam")
    player.restart(killed=True)


def test_a_draft_is_merged_with_the_newer_file(player, tmp_path):
    storage.save(make("arium", id="ann", name="Ann"), path := tmp_path / "Ann.herofolio")
    crash_with_a_draft(player, path)
    advanced(path, notes="Written elsewhere")
    player.click("Restore")
    assert (player.character.player, player.character.notes) == ("Sam", "Written elsewhere")


@pytest.mark.slow
def test_a_draft_whose_merge_is_cancelled_is_offered_again(player, tmp_path):
    storage.save(make("arium", id="ann", name="Ann"), path := tmp_path / "Ann.herofolio")
    crash_with_a_draft(player, path)
    advanced(path, player="Kim")
    player.expect("Cancel")
    player.click("Restore")
    player.restart()
    player.expect(merging(player, "Unsaved: Player"))
    player.click("Restore")
    assert player.character.player == "Sam"


@pytest.mark.parametrize("file_is_newer", [False, True])
@pytest.mark.slow
def test_a_released_draft_never_overwrites_a_newer_file(player, home, tmp_path, file_is_newer):
    stored = make("arium", id="ann", name="Ann", notes="Newer" if file_is_newer else "")
    storage.save(stored, path := tmp_path / "Ann.herofolio")
    about = json.dumps({"name": "Ann", "original": str(path)}).encode()
    (draft := home / "recovery" / "0123456789ab-1.draft").parent.mkdir(parents=True, exist_ok=True)
    draft.write_bytes(
        about + b"\n" + files.to_bytes(make("arium", id="ann", name="Ann", player="S"))
    )
    os.utime(draft if file_is_newer else path, (1e9, 1e9))
    player.restart()
    if file_is_newer:
        player.expect("Merge")
    player.click("Restore")
    assert player.character == edits.put(stored, "player", "S")


@pytest.mark.slow
def test_a_lost_file_without_an_id_is_not_taken_for_another_without_one(player, library):
    library.mkdir(parents=True)
    for name in ("Ann", "Bo"):
        storage.save(make("arium", name=name), library / f"{name}.herofolio")
    player.open(library / "Ann.herofolio")
    (library / "Ann.herofolio").unlink()
    edit(player, "player", "Sam")
    assert player.sees("is no longer there")
    assert storage.load(library / "Bo.herofolio", GAMES).player == ""


@pytest.mark.parametrize("folder", first_quick("home/library", "."))
def test_saving_ann_as_bob_leaves_her_her_seat(player, shelve, tmp_path, folder):
    ann = shelve("Ann")
    party = party_with(player, ann)
    player.open(ann)
    edit(player, "player", "Sam")
    player.expect(bob := tmp_path / folder / "Bob.herofolio")
    player.shortcut("Ctrl+Shift+S")
    player.shortcut("Ctrl+Z")
    edit(player, "name", "Bob")
    player.shortcut("Ctrl+S")
    assert storage.load(bob, GAMES).id not in ("Ann", None)
    assert (storage.load(bob, GAMES).name, storage.load(bob, GAMES).player) == ("Bob", "")
    assert [(each.name, each.player) for each, _ in party.members().values()] == [("Ann", "Sam")]


def test_what_comes_from_outside_keeps_its_id_in_the_library(player, library):
    player.open(make("arium", id="theirs", name="Ann"))
    player.window.do("add")
    assert storage.load(library / "Ann.herofolio", GAMES).id == "theirs"


@pytest.mark.parametrize("how", first_quick("renamed", "copied", "outside", "replaced"))
def test_a_file_that_sync_renames_is_followed(player, shelve, tmp_path, how):
    path = shelve("Ann")
    if how == "outside":
        (tmp_path / "stick").mkdir()
        path = path.rename(tmp_path / "stick" / path.name)
    player.open(path)
    player.editor.autosave.wait()
    moved = path.with_name("Ann (laptop).herofolio")
    if how == "copied":
        advanced(shutil.copy(path, moved), notes="From the laptop")
        path.unlink()
    else:
        path.rename(moved)
    if how == "replaced":
        storage.save(make("arium", id="another", name="Ann", player="Kim"), path)
    player.type("player", "Sam")
    player.shortcut("Ctrl+S")
    assert (player.editor.path, storage.load(moved, GAMES).player) == (moved, "Sam")
    assert storage.load(moved, GAMES).notes == ("From the laptop" if how == "copied" else "")
    others = [
        storage.load(each, GAMES) for each in path.parent.glob("*.herofolio") if each != moved
    ]
    assert [each.player for each in others] == (["Kim"] if how == "replaced" else [])


@pytest.mark.slow
def test_another_character_put_in_the_file_is_never_merged_in(player, shelve):
    path = player.open(shelve("Ann"))
    player.editor.autosave.wait()
    storage.save(bob := make("arium", id="Bob", name="Bob"), path)
    edit(player, "player", "Sam")
    assert player.sees("now holds somebody else")
    assert (player.character.name, storage.load(path, GAMES)) == ("Ann", bob)


@pytest.mark.parametrize("damage", first_quick(b"", b"\0" * 30, b'{"game": "ari'))
def test_a_closed_file_that_is_damaged_offers_its_earlier_versions(player, shelve, damage):
    path = player.open(shelve("Ann"))
    edit(player, "player", "Sam")
    player.shortcut("Ctrl+W")
    path.write_bytes(damage)
    player.expect("Cancel", "Restore")
    player.open(path)
    assert path.read_bytes() == damage
    player.card(player.cards()[0])
    assert "Ann.herofolio can't be read" in player.dialogs[0]
    assert player.character.player == storage.load(path, GAMES).player == "Sam"


@pytest.mark.slow
def test_a_file_from_a_newer_herofolio_is_not_taken_for_damaged(player, shelve):
    path = player.open(shelve("Ann"))
    player.shortcut("Ctrl+W")
    path.write_text('{"format": 99, "game": "arium"}')
    player.expect("OK")
    player.open(path)
    assert "Upgrade Herofolio" in player.dialogs[0]


@pytest.mark.slow
def test_many_differences_are_shown_a_page_at_a_time(player, shelve):
    path = shelve("Ann")
    boons = [{"name": f"Boon {number}"} for number in range(60)]

    def look(dialog):
        assert len(player.all("Show more", dialog)) == 1
        assert len(player.all(None, dialog)) < 60
        merging(player, "All theirs")(dialog)

    player.expect(look)
    player.open(make("arium", id="Ann", name="Ann", boons=boons))
    settle()
    assert len(storage.load(path, GAMES).boons) == 60


def test_only_the_words_that_differ_are_marked():
    text = "She fears deep water, and sings."
    spans = differing_spans(text, "She fears owls, and sings.")
    assert [text[start:end] for start, end in spans] == ["deep water,"]
