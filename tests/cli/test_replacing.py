"""What an output replaces can be had back, unless nothing would be lost with it."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfWriter

from herofolio_desktop import storage
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.replaced import all_replaced
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import mark_as_child
from support.characters import FIXTURES, make
from support.games import GAMES

OLD = FIXTURES / "format-1"


def kept(home):
    return [item.path.read_bytes() for item in all_replaced(Library(home))]


@pytest.mark.parametrize(
    ("call", "only_copy"),
    [
        ("random", "arium.herofolio"),
        ("random", "arium.herofolio-pack"),
        ("random", "party.herofolio"),
        ("blank", "filled-in.pdf"),
        ("blank", "plain.pdf"),
    ],
)
def test_the_only_copy_is_kept_and_standard_error_says_so(run, home, call, only_copy):
    shutil.copy(OLD / only_copy, only_copy)
    result = run(call, "arium", "-o", only_copy)
    assert result.status == 0
    assert f"The {only_copy} that was there is kept" in result.err
    assert kept(home) == [(OLD / only_copy).read_bytes()] != [Path(only_copy).read_bytes()]


@pytest.mark.parametrize("incremental", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_sheet_that_was_typed_on_is_kept_when_it_is_printed_again(run, home, incremental):
    storage.save(make("arium", id="a", name="Ann"), Path("ann.herofolio"))
    call = ("sheet", "ann.herofolio", "--fillable", "-o", "ann.pdf")
    run(*call)
    pdf = PdfWriter("ann.pdf", incremental=True) if incremental else PdfWriter(clone_from="ann.pdf")
    name = next(key for key, field in pdf.get_fields().items() if field.get("/V") == "Ann")
    pdf.update_page_form_field_values(None, {name: "Anna"})
    pdf.write("ann.pdf")
    typed = Path("ann.pdf").read_bytes()
    assert "is kept" in run(*call).err
    assert kept(home) == [typed]


def test_printing_again_keeps_nothing(run, home):
    ann = make("arium", id="a", name="Ann")
    storage.save(ann, Path("ann.herofolio"))
    calls = [
        ("blank", "arium", "--fillable"),
        ("blank", "arium"),
        ("sheet", "ann.herofolio"),
        ("sheet", "ann.herofolio"),
        ("sheet", "ann.herofolio", "--paper", "a4", "--fillable"),
    ]
    for call in calls:
        assert run(*call, "-o", "out.pdf").err == ""
    storage.save(mark_as_child(edits.put(ann, "player", "Jo"), ann), Path("ann.herofolio"))
    assert run("sheet", "ann.herofolio", "-o", "out.pdf").err == ""
    for _ in range(2):
        assert run("random", "arium", "--seed", 1, "-o", "out.herofolio").err == ""
    assert not home.exists()


def test_nothing_is_replaced_if_it_cannot_be_kept(run, home):
    home.write_text("A file is in the way.")
    Path("ann.herofolio").write_text('{"game": "arium"}')
    result = run("random", "arium", "-o", "ann.herofolio")
    assert result.status == 2
    assert "so it isn't replaced" in result.err
    assert Path("ann.herofolio").read_text() == '{"game": "arium"}'


def test_the_whole_character_and_none_of_it_contradict_each_other(run):
    journal = {"journal": [{"text": "A secret"}]}
    storage.save(make("arium", name="Ann", play=journal), Path("ann.herofolio"))
    call = ("sheet", "ann.herofolio", "-o", "ann.pdf", "--whole-character")
    assert run(*call, "--no-character").status == 2
    assert run(*call, "--both-sides").status == 0
    assert storage.load_all(Path("ann.pdf"), GAMES)[0] == [
        storage.load(Path("ann.herofolio"), GAMES)
    ]
