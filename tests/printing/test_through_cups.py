"""From the print screen, through the real dialog and a real CUPS, to what the printer gets."""

import io
from functools import partial

import pypdf
import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter, ImageStat
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialogButtonBox,
    QLineEdit,
    QProgressBar,
    QSpinBox,
    QWidget,
)

from access.audit import tab_faults, unspeakable
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import linux_dialog, mac_dialog
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_rules.documents import edits
from herofolio_sheets.paper import Paper
from support.characters import example, make
from support.cups_server import PAPERS
from support.games import GAMES
from support.pdf import text_of
from support.screens import clipped
from support.sixth_game import LANTERNS, Lamplighter

pytestmark = pytest.mark.printer

ANN, BRAM, CORA = (make("arium", id=name, name=name) for name in ("Ann", "Bram", "Cora"))
LONG_EDGE, SHORT_EDGE = "two-sided-long-edge", "two-sided-short-edge"


def on_print_screen(player, job, *dialogs, press=("Print",), name="Sheet"):
    """Press buttons on the print screen, and answer what follows. Returns whether it closed."""

    def use(screen):
        for caption in press:
            player.click(caption, screen)
        if screen.isVisible():
            player.click("Cancel", screen)

    player.expect(use, *dialogs)
    window = player.window
    accepted = PrintDialog(window, window.services, job, player.folder / f"{name}.pdf").run()
    player.settle()
    return bool(accepted)


def choosing(printer=None, *, tick=(), copies=1, pages="", page_set=0, then=lambda dialog: None):
    """An answer for Qt's print dialog. `tick` has the object names of boxes to click."""

    def answer(dialog):
        if printer:
            dialog.findChild(QComboBox, "printers").setCurrentText(printer)
        for name in (*tick, *(["pagesRadioButton"] if pages else [])):
            dialog.findChild(QAbstractButton, name).click()
        dialog.findChild(QLineEdit, "pagesLineEdit").setText(pages)
        dialog.findChild(QSpinBox, "copies").setValue(copies)
        dialog.findChild(QComboBox, "pageSetCombo").setCurrentIndex(page_set)
        then(dialog)
        close_with(dialog, QDialogButtonBox.StandardButton.Ok)

    return answer


def close_with(dialog, button):
    boxes = [box for box in dialog.findChildren(QDialogButtonBox) if box.window() is dialog]
    boxes[0].button(button).click()


def open_properties(dialog):
    dialog.findChild(QAbstractButton, "properties").click()


def in_properties(paper=None, *, starts_on=None, button=QDialogButtonBox.StandardButton.Ok):
    def answer(properties):
        sizes = properties.findChild(QComboBox, "pageSizeCombo")
        assert starts_on is None or starts_on in sizes.currentText()
        if paper:
            names = [sizes.itemText(index) for index in range(sizes.count())]
            sizes.setCurrentIndex(next(i for i, name in enumerate(names) if paper in name))
        close_with(properties, button)

    return answer


def printed(player, server, job, *dialogs, **how):
    on_print_screen(player, job, *(dialogs or [choosing()]), **how)
    (result,) = server.new_jobs()
    return result


def labels(pdf):
    """Whose page each is, and its number, such as "Ann 2". An empty page gives ""."""
    found = []
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage().get_text_bounded()
        name = next((name for name in ("Tuesday", "Ann", "Bram", "Cora") if name in text), "")
        number = next((n for n in "1234" if f"Page {n} of" in text), "")
        found.append(f"{name} {number}".strip())
    return found


def pictures(pdf):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    if document.formenv:
        pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return [page.render(1).to_pil().convert("L") for page in document]


def assert_same_pages(on_paper, on_screen, paper):
    """Each page is on `paper` as it is on the screen: in the middle, and at its own size.

    Sideways pages are all turned the same way, so a flip on the short edge keeps them upright.
    """
    assert on_paper.options["media"] == paper
    for got, wanted in zip(pictures(on_paper.printed), pictures(on_screen), strict=True):
        assert got.size == pytest.approx(PAPERS[paper], abs=1)
        if wanted.width > wanted.height:
            wanted = wanted.rotate(90, expand=True)
        left, top = (got.width - wanted.width) // 2, (got.height - wanted.height) // 2
        got = got.crop((left, top, left + wanted.width, top + wanted.height))
        # Blurred, since a page may lie a fraction of a point off the grid of pixels.
        inside = (2, 2, wanted.width - 2, wanted.height - 2)
        soft = [each.crop(inside).filter(ImageFilter.BoxBlur(3)) for each in (got, wanted)]
        assert ImageStat.Stat(ImageChops.difference(*soft)).mean[0] < 2.5


@pytest.mark.parametrize(
    ("game", "paper", "name"),
    [
        ("arium", Paper.LETTER, "Letter"),
        ("adventurers", Paper.A4, "A4"),
        ("arkanthia", Paper.A5, "A5"),
        ("ars-memoria", Paper.HALF_LETTER, "Statement"),
    ],
)
def test_each_paper_comes_out_at_its_own_size_as_text(player, server, game, paper, name):
    job = Job((example(game),), paper, whole_character=True)
    result = printed(player, server, job)
    exported = job.render(GAMES).pdf
    assert_same_pages(result, exported, name)
    assert (result.printer, result.options["sides"]) == ("office", "one-sided")
    assert example(game).name in text_of(result.printed)
    assert not pypdf.PdfReader(io.BytesIO(result.sent)).attachments
    assert len(result.sent) <= len(exported)


def test_the_window_prints_the_open_character(player, server):
    player.open(ANN)
    player.expect("Print", choosing())
    player.shortcut("Ctrl+P")
    (result,) = server.new_jobs()
    assert labels(result.printed) == ["Ann 1", "Ann 2"]
    assert player.sees("Sent to office")


def test_a_fillable_sheet_shows_its_values(player, server):
    job = Job((example("arrgs"),), fillable=True)
    result = printed(player, server, job)
    assert_same_pages(result, job.render(GAMES).pdf, "Letter")
    assert example("arrgs").name in text_of(result.printed)


def test_blanks_a_journal_and_cards(player, server):
    diarist = edits.put(ANN, "play.journal", [{"date": "2031-05-06", "text": "Won a boat"}])
    fodder = GAMES["arium"].rules().opponent().rules.character(name="Rats")
    for job, words in [
        (Job(("arium",) * 3, guide=True), "Making a character"),
        (Job((diarist,), journal=True), "Won a boat"),
        (Job((fodder,) * 12), "Rats"),
    ]:
        result = printed(player, server, job)
        assert_same_pages(result, job.render(GAMES).pdf, "Letter")
        assert words in text_of(result.printed)
    # Cards are cut apart, so they have no backs, whatever the printer usually does.
    assert printed(player, server, job, choosing("thrifty")).options["sides"] == "one-sided"


def test_a_booklet_turns_on_the_short_edge(player, server):
    job = Job((example("arium"),), Paper.A5, booklet=True)
    result = printed(player, server, job)
    assert_same_pages(result, job.render(GAMES).pdf, "A4")
    assert result.options["sides"] == SHORT_EDGE


def test_a_booklet_is_on_both_sides_on_whichever_printer_can_do_that(player, server):
    job = Job((ANN,), Paper.HALF_LETTER, booklet=True)
    server.run("lpadmin", "-d", "basic")
    try:
        assert printed(player, server, job).options["sides"] == "one-sided"
        assert printed(player, server, job, choosing("office")).options["sides"] == SHORT_EDGE
    finally:
        server.run("lpadmin", "-d", "office")


def test_two_to_a_page_has_upright_backs_where_both_sides_is_usual(player, server):
    two_up = partial(Job, (ANN, BRAM, CORA), Paper.HALF_LETTER, two_up=True)
    result = printed(player, server, two_up(), choosing("thrifty"))
    assert result.options["sides"] == SHORT_EDGE
    assert_same_pages(result, two_up(both_sides=True).render(GAMES).pdf, "Letter")


@pytest.mark.parametrize(
    ("press", "answer"),
    [
        (["Both sides", "Print"], choosing()),
        (["Print"], choosing(tick=["duplexLong"])),
        (["Print"], choosing("thrifty")),
    ],
    ids=["on the print screen", "in the dialog", "by the printer's habit"],
)
def test_on_both_sides_each_member_of_a_party_starts_a_leaf(player, server, press, answer):
    job = Job((ANN, BRAM), summary=True, title="Tuesday")
    result = printed(player, server, job, answer, press=press)
    assert result.options["sides"] == LONG_EDGE
    assert labels(result.printed) == [
        "Tuesday 1",
        "Tuesday 2",
        "Ann 1",
        "Ann 2",
        "Bram 1",
        "Bram 2",
    ]


@pytest.mark.parametrize(
    ("answer", "pages"),
    [
        (choosing(tick=["reverse"]), ["Bram 2", "Bram 1", "Ann 2", "Ann 1"]),
        (choosing(pages="1,3-4"), ["Ann 1", "Bram 1", "Bram 2"]),
        (choosing(pages="2-4", page_set=2), ["Ann 2", "Bram 2"]),
        (choosing(pages="1-2", copies=2), ["Ann 1", "Ann 2", "Ann 1", "Ann 2"]),
        (choosing(pages="1-2", copies=2, tick=["collate"]), ["Ann 1", "Ann 1", "Ann 2", "Ann 2"]),
        (choosing(pages="2-4", tick=["duplexLong"]), ["Ann 2", "", "Bram 1", "Bram 2"]),
        (choosing(pages="1", copies=2, tick=["duplexLong"]), ["Ann 1", "", "Ann 1", ""]),
    ],
    ids=["reverse", "pages", "even", "copies", "uncollated", "a range on both sides", "leaves"],
)
def test_the_dialogs_pages_order_and_copies(player, server, answer, pages):
    assert labels(printed(player, server, Job((ANN, BRAM)), answer).printed) == pages


def test_from_and_to(player, server):
    def two_to_three(dialog):
        dialog.findChild(QSpinBox, "from").setValue(2)
        dialog.findChild(QSpinBox, "to").setValue(3)

    answer = choosing(tick=["printRange"], then=two_to_three)
    assert labels(printed(player, server, Job((ANN, BRAM)), answer).printed) == ["Ann 2", "Bram 1"]


def test_the_fronts_and_the_backs_of_a_booklet_with_a_range(player, server):
    job = Job((ANN, BRAM), Paper.HALF_LETTER, booklet=True)
    answers = choosing("thrifty"), choosing("thrifty", pages="3-4")
    assert not on_print_screen(player, job, *answers, press=["Print the fronts", "Print the backs"])
    fronts, backs = server.new_jobs()
    assert labels(fronts.printed) == ["Ann 1", "Bram 1"]
    assert labels(backs.printed) == ["Bram 2"]
    assert fronts.options["sides"] == backs.options["sides"] == "one-sided"


@pytest.mark.parametrize(
    ("picked", "laid_out_for"), [("A5", Paper.A5), ("Letter", Paper.LETTER), ("Legal", Paper.A4)]
)
def test_a_paper_picked_in_the_dialog_has_the_sheet_laid_out_for_it(
    player, server, picked, laid_out_for
):
    answers = choosing(then=open_properties), in_properties(picked, starts_on="A4")
    result = printed(player, server, Job((ANN,), Paper.A4), *answers)
    assert_same_pages(result, Job((ANN,), laid_out_for).render(GAMES).pdf, picked)


@pytest.mark.parametrize(
    "properties",
    [in_properties(), in_properties("A5", button=QDialogButtonBox.StandardButton.Cancel)],
    ids=["OK", "Cancel"],
)
def test_a_look_at_the_properties_keeps_the_paper(player, server, properties):
    job = Job((ANN,), Paper.A4)
    result = printed(player, server, job, choosing(then=open_properties), properties)
    assert result.options["media"] == "A4"


def test_the_drivers_own_settings_are_passed_on(player, server):
    def grey(properties):
        (colour,) = [box for box in properties.findChildren(QComboBox) if box.findText("Gray") >= 0]
        colour.setCurrentText("Gray")
        close_with(properties, QDialogButtonBox.StandardButton.Ok)

    result = printed(player, server, Job((ANN,)), choosing(then=open_properties), grey)
    assert result.options["ColorModel"] == "Gray"


def test_a_printer_without_the_paper_offers_its_own(player, server):
    result = printed(player, server, Job((ANN,), Paper.A4), choosing("basic"), "Use that paper")
    assert "doesn't take A4" in player.dialogs[-1]
    assert_same_pages(result, Job((ANN,)).render(GAMES).pdf, "Letter")


def test_the_jobs_name_stays_text(player, server):
    name = "-o sides=x $(Łucja) '\"; " + "ż" * 200
    title = printed(player, server, Job((ANN,)), name=name).title
    assert title.startswith("-o sides=x $(Łucja) '\"; żż")
    assert name.startswith(title)


def test_print_to_file_is_export(player, server, tmp_path):
    def to_file(dialog):
        printers = dialog.findChild(QComboBox, "printers")
        printers.setCurrentIndex(printers.count() - 1)
        assert not dialog.findChild(QWidget, "copies").isEnabled()
        assert dialog.findChild(QLineEdit, "filename").text() == str(tmp_path / "Sheet.pdf")
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "Dr. Vell"))

    job = Job((ANN,), Paper.A4, fillable=True)
    assert on_print_screen(player, job, choosing(then=to_file))
    assert on_print_screen(player, job, tmp_path / "exported.pdf", press=["Export PDF"])
    assert (tmp_path / "Dr. Vell.pdf").read_bytes() == (tmp_path / "exported.pdf").read_bytes()


def test_a_rejected_job_gives_the_reason_and_offers_to_export(player, server, tmp_path):
    server.run("cupsreject", "office")
    try:
        assert not on_print_screen(player, Job((ANN,)), choosing(), "Cancel")
        assert "Nothing was printed" in player.dialogs[-1]
        assert "not accepting jobs" in player.dialogs[-1]
        assert on_print_screen(player, Job((ANN,)), choosing(), "Export PDF", tmp_path / "a.pdf")
    finally:
        server.run("cupsaccept", "office")
    assert labels((tmp_path / "a.pdf").read_bytes()) == ["Ann 1", "Ann 2"]


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ([choosing(pages="7-9")], "come to 2 pages"),
        ([choosing(then=open_properties), in_properties("A6")], "too small"),
    ],
    ids=["no such page", "a postcard"],
)
def test_what_cannot_be_printed_is_explained(player, server, answers, reason):
    assert not on_print_screen(player, Job((ANN,)), *answers, "Cancel")
    assert reason in player.dialogs[-1]


def test_a_printer_that_goes_while_the_dialog_is_open_is_reported(player, server):
    server.run("lpadmin", "-p", "fleeting", "-E", "-v", "tray:/", "-P", server.folder / "basic.ppd")

    def print_and_remove(dialog):
        choosing("fleeting")(dialog)
        server.run("lpadmin", "-x", "fleeting")

    assert not on_print_screen(player, Job((ANN,)), print_and_remove, "Cancel")
    assert "fleeting can't be reached" in player.dialogs[-1]


def test_a_long_job_shows_progress_and_prints_nothing_when_cancelled(player, server):
    shown = []

    def cancel_at_last(screen):
        def watch(percent):
            shown.append(percent)
            if percent == 90:
                QTimer.singleShot(0, screen, player.find("Cancel", screen).click)

        screen.findChild(QProgressBar).valueChanged.connect(watch)
        player.click("Print", screen)
        assert screen.isVisible()
        player.click("Cancel", screen)

    player.expect(cancel_at_last, choosing())
    window = player.window
    assert not PrintDialog(window, window.services, Job(("arium",) * 10), player.folder / "a").run()
    player.settle()
    assert len(shown) > 10
    assert shown == sorted(shown)
    assert 90 <= shown[-1] < 100
    # Had the cancelled job gone on, it would be in the queue before this one.
    assert labels(printed(player, server, Job((BRAM,))).printed) == ["Bram 1", "Bram 2"]


def test_a_game_that_was_added_while_running_reaches_the_printer(player, server):
    games = player.window.services.games
    games.add(LANTERNS)
    job = Job((Lamplighter(name="Wick", nerve=3),))
    result = printed(player, server, job)
    assert {"Wick", "21"} <= set(text_of(result.printed).split())
    assert_same_pages(result, job.render(games).pdf, "Letter")


def test_the_dialog_for_macos(player, server, monkeypatch):
    def ask(parent, job, faces, *_):
        return mac_dialog.ask(parent, job, faces)

    def choose(dialog):
        paper = player.find("Paper", dialog, QComboBox)
        assert paper.currentText() == "A5"
        assert clipped(dialog) + unspeakable(dialog) + tab_faults(dialog) == []
        player.select(player.find("Printer", dialog, QComboBox), "thrifty")
        assert player.find("Print on both sides", dialog).isChecked()
        player.select(paper, "A4")
        for caption in ("Raise Copies", "Black and white", "Reverse the order"):
            player.click(caption, dialog)
        pages = player.find("Pages", dialog, QLineEdit)
        player.type(pages, "the last two")
        player.click("Print", dialog)
        assert player.sees("Type pages as in")
        player.type(pages, "3 – 4")
        player.click("Print", dialog)

    monkeypatch.setattr(linux_dialog, "ask", ask)
    result = printed(player, server, Job((ANN, BRAM), Paper.A5), choose)
    assert labels(result.printed) == ["Bram 2", "Bram 1"] * 2
    wanted = {"media": "A4", "sides": LONG_EDGE, "print-color-mode": "monochrome"}
    assert wanted.items() <= result.options.items()
