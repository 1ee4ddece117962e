"""The GM's notes on a party or an encounter are in nothing that is sent to players."""

import io
from dataclasses import replace

import pypdf
import pytest
from pypdf.generic import IndirectObject, StreamObject

from herofolio_desktop import cli, storage
from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Side
from support.characters import example
from support.games import GAMES
from support.party import award, everyone, start_party
from support.pdf import text_of

# One word, so that no line break can hide it.
SECRET = "Thebutlerisawerewolf"


def holds(pdf, word):
    """Whether `word` is on a page, or in any object or attachment of the PDF."""
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    found = [text_of(pdf)]
    for number in range(1, reader.trailer["/Size"]):
        thing = reader.get_object(IndirectObject(number, 0, reader))
        found.append(str(thing))
        if isinstance(thing, StreamObject):
            found.append(thing.get_data().decode("latin-1"))
    return any(word in text for text in found)


def offered_job(player, open_it):
    """The job that a print screen starts from."""
    jobs = []
    player.expect(lambda dialog: (jobs.append(dialog.job), dialog.reject()))
    open_it()
    player.settle()
    return jobs[0]


def sent(player, send, name="Sent.herofolio"):
    player.expect("Save the copy…", path := player.folder / name)
    send()
    player.settle()
    assert SECRET not in player.dialogs[-2]
    return path


@pytest.fixture
def party(player):
    tab = start_party(player, "arium", edits.put(example("arium"), "name", "Ann"))
    player.type("notes", SECRET)
    everyone(player, "Rest")
    award(player, reason="Unprinted")
    assert SECRET in tab.path.read_text()
    return tab


@pytest.fixture
def encounter(player, party):
    player.click("Start an encounter")
    tab = player.window.tab
    tab.document.edit(lambda each: edits.revised(each, name="The ford", notes=SECRET), "notes")
    tab.autosave.flush()
    assert SECRET in tab.path.read_text()
    return tab


def test_no_file_that_a_party_sends_has_them(player, party):
    for send in (
        lambda: player.click("Send to the players…"),
        lambda: player.window.do("send"),
        lambda: player.click("Send Ann"),
        lambda: player.card("Tuesday", "Send a copy…"),
    ):
        assert SECRET not in sent(player, send).read_text()
    player.window.close_tab(party)
    copy = sent(player, lambda: player.card("Tuesday", "Send a copy…"))
    assert SECRET not in copy.read_text()
    player.open(copy)
    assert player.window.tab.party.notes == SECRET

    player.click("New character for this party")
    assert SECRET not in sent(player, player.editor.send).read_text()


@pytest.mark.slow
def test_no_pdf_of_a_party_has_them(player, party):
    everything = offered_job(player, lambda: player.click("Print all"))
    whole = replace(everything, whole_character=True, fillable=True)
    assert holds(whole.render(GAMES).pdf, "Unprinted")  # So an attachment is searched.
    jobs = [everything, whole, replace(everything, journal=True, booklet=True)]
    jobs.append(offered_job(player, lambda: player.click("Print the GM's screen")))
    player.click("The table's choices")
    blanks = offered_job(player, lambda: player.click("Print blanks and the guide"))
    for job in (*jobs, blanks, replace(blanks, fillable=True, whole_character=True)):
        assert not holds(job.render(GAMES).pdf, SECRET)


def test_an_encounter_is_sent_and_printed_without_them(player, encounter):
    assert SECRET not in sent(player, encounter.send).read_text()
    encounter.add([GAMES["arium"].opponent.kind().ready_made[0].id], Side.OPPONENTS)
    job = replace(offered_job(player, encounter.print), whole_character=True)
    assert not holds(job.render(GAMES).pdf, SECRET)

    player.window.close_tab(encounter)
    copy = sent(player, lambda: player.card("The ford", "Send a copy…"))
    assert SECRET not in copy.read_text()
    # A player renames it, and sends it back.
    storage.save(edits.put(storage.load_document(copy, GAMES)[0], "name", "The bridge"), copy)
    player.open(copy)
    back = player.window.tab.document.character
    assert (back.name, back.notes) == ("The bridge", SECRET)


@pytest.mark.parametrize(("command", "output"), [("export", "out.md"), ("sheet", "out.pdf")])
@pytest.mark.slow
def test_the_command_line_makes_nothing_of_them(
    party, encounter, command, output, tmp_path, capsys
):
    for tab in (party, encounter):
        assert cli.main([command, str(tab.path), "-o", str(tmp_path / output)]) == 2
        assert not (tmp_path / output).exists()
        assert SECRET not in "".join(capsys.readouterr())
