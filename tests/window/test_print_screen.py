"""The print screen, and the PDFs that it makes coming back into the window."""

import io

import pypdf
import pytest
from PySide6.QtWidgets import QSpinBox

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import edits
from support.characters import example, make
from support.forms import filled_in, widgets
from support.games import GAMES
from support.pdf import faults, page_sizes, text_of
from support.player import settle, words_in

HERO = make("arium", id="hero", name="Ann", attributes={"body": 3, "heart": 3})


def choosing(player, *choices):
    def answer(dialog):
        for choice in (*choices, "Export PDF"):
            player.click(choice, dialog)

    return answer


def exported(player, tmp_path, *choices, keys="Ctrl+P"):
    player.expect(choosing(player, *choices), path := tmp_path / "out.pdf")
    player.shortcut(keys)
    return path


def sheet(tmp_path, *subjects, typed=None):
    pdf = Job(subjects, fillable=typed is not None).render(GAMES).pdf
    (path := tmp_path / "sheet.pdf").write_bytes(filled_in(pdf, typed) if typed else pdf)
    return path


@pytest.mark.parametrize(
    ("choices", "sides"),
    [
        (["Full page"], [(612, 792)] * 2),
        (["Booklet"], [(792, 612)] * 2),
        (["A4", "Booklet"], [(842, 595)] * 2),
        (["A4", "A5"], [(420, 595)] * 2),
    ],
)
def test_each_paper_is_a_click_or_two(player, tmp_path, choices, sides):
    player.open(HERO)
    sizes = page_sizes(exported(player, tmp_path, "Letter", *choices).read_bytes())
    assert [(round(width), round(height)) for width, height in sizes] == sides


def test_a_booklet_says_how_to_fold_and_why_it_is_not_fillable(player, tmp_path):
    def look(dialog):
        player.click("Fillable", dialog)
        assert "short edge" not in words_in(dialog)
        player.click("Booklet", dialog)
        assert "short edge" in words_in(dialog)
        assert "one side only" in words_in(dialog)
        assert "A booklet can't be fillable" in words_in(dialog)
        player.click("Export PDF", dialog)

    player.open(HERO)
    player.expect(look, tmp_path / "out.pdf")
    player.shortcut("Ctrl+P")
    assert widgets((tmp_path / "out.pdf").read_bytes()) == []


def test_the_character_can_be_left_out(player, tmp_path):
    player.open(HERO)
    path = exported(player, tmp_path, "Let Herofolio open it again")
    player.expect("OK")
    player.drop(path)
    assert "no character inside" in player.dialogs[-1]


def test_the_journal_prints_from_the_same_screen(player, tmp_path):
    player.open(edits.put(HERO, "play.journal", [{"date": "2031-05-06", "text": "Won a boat"}]))
    assert "Won a boat" in text_of(exported(player, tmp_path, "Journal").read_bytes())


def test_what_the_sheet_does_not_show_is_inside_only_if_asked_for(player, tmp_path):
    def inside(*choices):
        files = pypdf.PdfReader(exported(player, tmp_path, *choices)).attachment_list
        return b"".join(file.content for file in files)

    player.open(edits.put(HERO, "play.journal", [{"date": "2031-05-06", "text": "Won a boat"}]))
    assert b"Won a boat" not in inside()
    assert b"Won a boat" in inside("Add what isn't printed")
    assert inside("Add what isn't printed", "Journal") == b""


def test_both_sides_says_how_to_turn_the_paper_and_exports_leaves(player, tmp_path):
    def look(dialog):
        player.click("Both sides", dialog)
        assert "long edge" in words_in(dialog)
        player.click("Two to a page", dialog)
        assert "short edge" in words_in(dialog)
        player.click("Export PDF", dialog)

    player.open(HERO)
    player.expect(look, path := tmp_path / "out.pdf")
    player.shortcut("Ctrl+P")
    assert list(page_sizes(path.read_bytes())) == [(792, 612)] * 2


def test_fillable_blanks_stop_at_what_one_pdf_holds(player):
    def sixty(dialog):
        copies = player.find("Copies", dialog, QSpinBox)
        copies.setValue(60)
        player.click("Fillable", dialog)
        assert copies.value() == len(dialog.job.subjects) == 50
        assert "up to 50 fillable sheets" in words_in(dialog)
        player.click("Cancel", dialog)

    player.expect(sixty)
    player.shortcut("Ctrl+Shift+P")


def test_any_number_of_blanks(player, tmp_path):
    def three(dialog):
        player.click("Add the creation guide", dialog)
        player.click("Raise Copies", dialog, times=2)
        player.click("Export PDF", dialog)

    player.expect(three, path := tmp_path / "blanks.pdf")
    player.shortcut("Ctrl+Shift+P")
    assert len(list(page_sizes(path.read_bytes()))) == 6


def test_a_pdf_opens_as_all_its_characters_and_is_never_saved_over(player, tmp_path):
    party = [edits.put(example(game), "id", game) for game in GAMES]
    before = (path := sheet(tmp_path, *party)).read_bytes()
    player.drop(path)
    player.drop(path)
    assert [editor.document.character for editor in player.window.editors] == party
    player.shortcut("Ctrl+S")
    player.expect(path, "OK")
    player.shortcut("Ctrl+Shift+S")
    assert "that is a PDF" in player.dialogs[-1]
    assert path.read_bytes() == before
    assert player.cards() == [party[-1].name]


def test_what_was_typed_is_shown_and_then_kept(player, tmp_path):
    player.expect("Take this")
    player.drop(sheet(tmp_path, HERO, typed={"Body": 5, "Mind": "lots"}))
    assert "Attributes › Body\n3 → 5" in player.dialogs[0]
    assert "Mind can't be taken. “lots” isn't a number." in player.dialogs[0]
    assert storage.load(player.editor.path, GAMES) == edits.put(HERO, "attributes.body", 5)


@pytest.mark.parametrize(
    ("answer", "health"), [("Leave it as printed", 6), ("Take, with house rules", 9)]
)
def test_an_overwritten_number_can_become_a_house_rule(player, tmp_path, answer, health):
    player.expect(answer)
    player.drop(sheet(tmp_path, HERO, typed={"Health": 9}))
    assert player.evaluation["health"] == health


def test_each_filled_in_blank_is_a_character_of_its_own(player, tmp_path):
    for name in ("Ann", "Bram"):
        player.expect("Take this")
        player.drop(sheet(tmp_path, "arium", typed={"Name": name}))
    assert sorted(player.cards()) == ["Ann", "Bram"]
    assert len({editor.document.character.id for editor in player.window.editors}) == 2


def test_an_old_pdf_does_not_replace_the_librarys_character_unasked(player, tmp_path):
    player.drop(path := sheet(tmp_path, HERO))
    player.type("name", "Ann the Elder")
    player.shortcut("Ctrl+W")
    player.drop(path)
    assert player.sees("is an older copy")
    assert player.character.name == "Ann the Elder"


def test_a_partys_pdf_can_be_dropped_on_a_party_and_prints_with_a_summary(player, tmp_path):
    members = [make("arium", id=name, name=name) for name in ("Ann", "Bram")]
    player.click("New party")
    player.menu("Arium: Discover")
    player.keys("Tuesday")
    player.drop(sheet(tmp_path, *members))
    settle()
    assert [each for each, _ in player.window.tab.members().values()] == members
    reader = pypdf.PdfReader(io.BytesIO(exported(player, tmp_path).read_bytes()))
    assert [entry.title for entry in reader.outline] == ["The GM's screen", "Ann", "Bram"]
    assert reader.metadata.title.startswith("Tuesday")


def test_one_page_and_large_print_turn_off_what_they_can_not_go_with(player, tmp_path):
    def pdf(*choices):
        return exported(player, tmp_path, "Letter", "Full page", *choices).read_bytes()

    player.open(HERO)
    assert page_sizes(pdf("Booklet", "Large print", "One page")) == [(612, 792)]
    assert faults(pdf("One page", "Large print"), smallest=14) == []
    assert set(page_sizes(pdf("One page", "Half-letter"))) == {(396, 612)}
