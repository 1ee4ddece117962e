import gc
import weakref

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from herofolio_desktop import storage
from herofolio_rules.documents import edits
from support.characters import example, make
from support.games import GAMES
from support.player import settle, wait_until


def test_typing_is_one_undo_step_and_the_field_does_not_keep_ctrl_z(player):
    player.open(make("arium"))
    player.type("name", "Ada")
    player.type("concept.who", "A spy")
    player.type("player", "Me")
    for expected in (("Ada", "A spy", ""), ("Ada", "", ""), ("", "", ""), ("", "", "")):
        player.shortcut("Ctrl+Z")
        assert (
            player.character.name,
            player.character.concept.who,
            player.character.player,
        ) == expected
    assert player.field("concept.who").toPlainText() == player.field("name").text() == ""


def test_typing_in_the_middle_leaves_the_cursor_there(player):
    player.open(make("arium", name="Ad Lo"))
    player.field("name").setCursorPosition(2)
    player.keys("ela", player.field("name"))
    assert player.character.name == "Adela Lo"


def test_numbers_follow_each_keystroke(player):
    player.open(make("arium"))
    player.click("Attributes")
    player.type("attributes.body", 2)
    assert player.shown("health") == 4
    player.keys("1")
    assert player.shown("health") == 22
    assert player.field("value:health").property("changed")


def test_a_problem_leads_to_its_field(player):
    boons = [{"name": f"Boon {n}", "effects": ["++"]} for n in range(40)]
    boons[33]["name"] = ""
    player.open(make("arium", name="N", boons=boons))
    player.fix("A Boon needs a name.")
    assert QApplication.focusWidget() is player.field("boons.33.name")
    assert not player.field("boons.33.name").visibleRegion().isEmpty()


def test_a_long_list_is_paged_and_searched(player):
    player.open(make("arium", boons=[{"name": f"Boon {n}"} for n in range(2000)]))
    player.click("Qualities")
    player.click("Later rows")
    assert player.sees("13–24 of 2000")
    player.type(
        player.find("Find in this list", kind=type(player.field("boons.12.name"))), "n 1999"
    )
    player.type("boons.1999.name", "Last")
    assert player.character.boons[-1].name == "Last"
    player.click("Add a Boon")
    assert player.sees("over the limit of 2,000 items")
    assert len(player.character.boons) == 2000


def test_an_edit_past_a_limit_is_refused_with_a_message(player):
    player.open(make("arium", name="Ada"))
    QApplication.clipboard().setText("n" * 40_000)
    player.field("name").paste()
    settle()
    assert player.character.name == "Ada"
    assert player.field("name").text() == "n" * 40_000 + "Ada"
    assert player.sees("over the limit of 1,000 characters")


def test_an_edit_that_would_make_the_file_too_big_is_refused(player):
    rules = [{"target": "x" * 200_000}] * 99
    path = player.open(make("arium", house_rules={"adjustments": rules}))
    assert not player.editor.document.edit(lambda c: edits.put(c, "notes", "n" * 200_000))
    assert player.sees("20 MB")
    assert storage.load(path, GAMES) == player.character


def test_tab_reaches_a_new_row_before_the_buttons_under_it(player):
    player.open(make("arium"))
    player.click("Qualities")
    player.click("Add a Boon")
    names = []
    for _ in range(9):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        names.append(QApplication.focusWidget().accessibleName())
    assert names[0] == "Add a line: when it applies"
    assert names[1:4] == ["Inspire me", "Choose the kind of idea", "Two more dice"]
    assert names[7:] == ["Remove this Boon", "Add a Boon"]


def test_typing_that_is_deleted_again_leaves_nothing_to_undo(player):
    player.open(make("arium"))
    player.type("name", "A")
    QTest.keyClick(player.field("name"), Qt.Key.Key_Backspace)
    assert player.editor.history.count() == 0


def test_a_closed_character_is_freed(player):
    player.open(make("arium"))
    player.type("name", "Ann")
    player.type("player", "A")
    QTest.keyClick(player.field("player"), Qt.Key.Key_Backspace)
    document = weakref.ref(player.editor.document)
    player.shortcut("Ctrl+S")
    player.shortcut("Ctrl+W")
    gc.collect()
    assert document() is None


def drawn(player):
    pages = player.editor.preview.pages
    wait_until(lambda: pages.drawn_job == player.editor.job and pages.current in pages.images)
    return pages.images[pages.current]


def test_the_preview_follows_edits_paper_pages_and_zoom(player):
    player.open(example("arium"))
    pages, first = player.editor.preview.pages, drawn(player)
    assert player.sees("1 of 2")
    assert abs(first.height() / first.width() - 11 / 8.5) < 0.01
    player.type("name", "Somebody else \U00013080")
    assert drawn(player) != first
    assert player.sees(pages.warnings[0][:40])
    player.select(player.editor.papers, "Half-letter")
    assert abs(drawn(player).height() / drawn(player).width() - 8.5 / 5.5) < 0.01
    player.click("Zoom in")
    wait_until(lambda: drawn(player).width() > 1.4 * first.width())
    player.click("Next page")
    assert player.sees("2 of 2")
    assert drawn(player) is pages.images[1]


def test_the_preview_comes_back_after_its_process_dies(player):
    player.open(example("arium"))
    drawn(player)
    player.window.services.renderer.process.kill()
    player.type("name", "A")
    wait_until(lambda: player.sees("The preview stopped"))
    player.type("name", "B")
    assert not drawn(player).isNull()
