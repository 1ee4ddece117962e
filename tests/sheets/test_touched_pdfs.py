"""PDFs that other programs have joined, split, flattened or rewritten."""

import io
import json
import tarfile
from functools import cache

import pypdf
import pytest
from pypdf.generic import ByteStringObject, NameObject

from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_desktop.pdf_files.refusals import Flattened
from herofolio_rules.documents import edits
from herofolio_rules.documents.merging import merge
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.fields_only import read_onto
from herofolio_sheets.paper import Paper
from support import pdf_programs as programs
from support.characters import FIXTURES, example, leaves, make, veteran
from support.forms import fields_of, filled_in, named
from support.games import GAMES, RULES, evaluate, rules_of
from support.pdf import text_of
from support.pdfium_typing import typed_in_pdfium
from support.words import solid

# The first release's PDFs in sheets.tar.xz are of these, of a blank, and of each game's example.
ANN = make(
    "arium",
    name="Ann",
    id="ann",
    attributes={"body": 3, "heart": 3},
    notes="Owes Bob a boat",
    boons=[{"name": "Quick", "effects": ["++"]}],
)
BOB = make("arium", name="Bob", id="bob", attributes={"body": 1, "mind": 4})
SUBJECTS = {"ann": (ANN,), "bob": (BOB,), "party": (ANN, BOB), "blank": ("arium",)}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


any_release = pytest.mark.parametrize("release", ["now", "first"])
# For fillable sheets, which take ten times as long to read and write.
this_release_first = pytest.mark.parametrize("release", ["now", slow("first")])
any_kind = pytest.mark.parametrize("kind", ["plain", slow("fillable")])


@cache
def first_release():
    with tarfile.open(FIXTURES / "format-1" / "sheets.tar.xz") as archive:
        return {each.name: archive.extractfile(each).read() for each in archive}


@cache
def sheet(who, kind="fillable", release="now"):
    if release == "first":
        return first_release()[f"{who}-{kind}.pdf"]
    subjects = SUBJECTS.get(who) or (example(who),)
    return Job(subjects, fillable=kind == "fillable", summary=who == "party").render(GAMES).pdf


@cache
def played(who, kind="fillable", release="now", player="Sam"):
    """A sheet as it comes back. A fillable one has been typed into."""
    pdf = sheet(who, kind, release)
    return filled_in(pdf, {"Player": player}) if kind == "fillable" else pdf


def characters(pdf):
    return [returned.character for returned in read_pdf(pdf, GAMES)]


def said(returned):
    return " ".join(remark.message for remark in returned.remarks)


def refused(pdf, cause):
    with pytest.raises(HerofolioError, match=cause):
        read_pdf(pdf, GAMES)


# Joined


@any_release
@any_kind
@pytest.mark.parametrize(
    "join",
    [
        programs.pdfunite,
        programs.qpdf_onto_first,
        programs.qpdf_onto_empty,
        slow(programs.qpdf_collated),
        programs.pypdf_onto_first,
        slow(programs.pypdf_onto_empty),
        slow(programs.ghostscript),
    ],
)
def test_two_players_sheets_joined_are_refused_as_joined(join, kind, release):
    """None of these programs keeps the second PDF's attachments."""
    refused(join(played("ann", kind, release), played("bob", kind, release)), "joined")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("fillable", "now"), ("plain", "first")),
        (("fillable", "first"), ("plain", "now")),
        (("plain", "first"), ("fillable", "now")),
        (("plain", "now"), ("fillable", "first")),
        (("plain", "now"), ("fillable", "now")),
    ],
)
@pytest.mark.slow
def test_sheets_of_any_kinds_and_releases_are_refused_when_joined(first, second):
    refused(programs.pdfunite(played("ann", *first), played("bob", *second)), "joined")


def test_joined_sheets_share_no_field_so_a_viewer_cannot_mix_them():
    assert not fields_of(sheet("ann")).keys() & fields_of(sheet("bob")).keys()


@pytest.mark.parametrize(
    "join", [programs.qpdf_onto_first, programs.pdfunite, programs.pypdf_onto_first]
)
@pytest.mark.slow
def test_two_filled_copies_of_one_sheet_each_keep_their_own_edits(join):
    joined = join(played("ann"), played("ann", player="Kim"))
    assert characters(joined) == [edits.put(ANN, "player", name) for name in ("Sam", "Kim")]


@pytest.mark.slow
def test_two_sheets_of_one_character_are_never_taken_for_one():
    one, other = played("ann"), played("ann", player="Kim")
    assert characters(programs.pdfunite(one, sheet("ann", "plain"), one)) == characters(one)
    # Whose is each second page?
    refused(programs.qpdf_collated(one, other), "joined")
    newer = Job((edits.put(ANN, "attributes.body", 4),)).render(GAMES).pdf
    for release in ("now", "first"):
        refused(programs.pdfunite(sheet("ann", "plain", release), newer), "joined")
    old = [played("ann", "fillable", "first", player) for player in ("Sam", "Kim")]
    refused(programs.pdfunite(*old), "joined")


@pytest.mark.slow
@pytest.mark.parametrize("join", [programs.pdfunite, programs.qpdf_onto_empty])
def test_two_players_blanks_joined_are_two_characters(join):
    filled = [filled_in(sheet("blank"), {"Name": name, "Body": 4}) for name in ("Cy", "Di")]
    both = read_pdf(join(*filled), GAMES)
    assert [each.character.name for each in both] == ["Cy", "Di"]
    assert [each.made_id for each in both] == [read_pdf(pdf, GAMES)[0].made_id for pdf in filled]


@any_release
@any_kind
def test_a_handout_joined_to_a_sheet_changes_nothing(kind, release):
    handout = pypdf.PdfWriter()
    handout.add_blank_page(300, 300)
    pdf = played("ann", kind, release)
    assert read_pdf(programs.pdfunite(pdf, programs.saved(handout)), GAMES) == read_pdf(pdf, GAMES)


# Pages taken out


@any_release
@any_kind
def test_a_party_s_pdf_opens_as_those_whose_pages_are_left_and_names_the_rest(kind, release):
    pdf, bob = sheet("party", kind, release), BOB
    if kind == "fillable":
        pdf, bob = filled_in(pdf, {("Player", 1): "Kim"}), edits.put(BOB, "player", "Kim")
    assert characters(programs.qpdf_pages(pdf, "2-5")) == [ANN, bob]
    (returned,) = read_pdf(programs.qpdf_pages(pdf, "4-5"), GAMES)
    assert returned.character == bob
    assert "The pages of “Ann” were taken out" in said(returned)


@pytest.mark.slow
@any_release
def test_a_sheet_without_its_second_page_keeps_what_that_page_held(release):
    (returned,) = read_pdf(programs.qpdf_pages(played("ann", "fillable", release), "1"), GAMES)
    assert returned.character == edits.put(ANN, "player", "Sam")
    assert "Some pages of this sheet aren't in the PDF" in said(returned)


@pytest.mark.slow
@any_release
@any_kind
@pytest.mark.parametrize("pages", ["3-4", "3", "4", "1,4"])
def test_bob_s_pages_are_never_read_into_the_attachment_of_ann(pages, kind, release):
    joined = programs.pdfunite(played("ann", kind, release), played("bob", kind, release))
    split = programs.qpdf_pages(joined, pages)
    if (kind, release) == ("fillable", "now") and pages != "1,4":
        (returned,) = read_pdf(split, GAMES)
        assert (returned.character.id, bool(returned.fields_only)) == ("bob", True)
        assert returned.character.name in ("Bob", "")
    else:
        refused(split, "joined")


# Flattened and rewritten


@this_release_first
@pytest.mark.parametrize("flatten", [programs.qpdf_flattened, slow(programs.ghostscript)])
def test_a_flattened_sheet_is_refused_and_its_old_values_are_not_passed_off(flatten, release):
    pdf = sheet("ann", "fillable", release)
    typed = typed_in_pdfium(pdf, {named(pdf, "Name"): "Zoe", named(pdf, "Body"): "5"})
    with pytest.raises(Flattened, match="flattened") as refusal:
        read_pdf(flatten(typed), GAMES)
    assert [returned.character for returned in refusal.value.as_printed] == [ANN]


@pytest.mark.slow
@any_release
def test_one_field_that_was_flattened_is_enough(release):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(sheet("ann", "fillable", release)))
    del writer.pages[0].annotations[1]
    refused(programs.saved(writer), "flattened")


@any_release
@pytest.mark.parametrize(
    ("rewrite", "kind"),
    [
        slow(programs.ghostscript, "plain"),
        (programs.qpdf_flattened, "plain"),
        (programs.without_marks, "plain"),
        slow(programs.without_marks, "fillable"),
        slow(programs.qpdf_for_the_web, "fillable"),
    ],
)
def test_a_rewritten_pdf_that_lost_nothing_opens_as_before(rewrite, kind, release):
    pdf = played("party", kind, release)
    assert read_pdf(rewrite(pdf), GAMES) == read_pdf(pdf, GAMES)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"booklet": True},
        {"two_up": True},
        {"paper": Paper.A5, "both_sides": True},
        {"large_print": True},
    ],
)
@pytest.mark.parametrize(
    "names",
    [["", "ليلى", "李", "Ξένη Иванова", "W" * 200], ["Al", "O'Hara", "Dr. Vell", "Fifi", "Zimi 2"]],
)
def test_any_party_in_any_layout_opens_whole_after_ghostscript(names, options):
    fodder = RULES["arium"]().opponent().rules.character
    party = [edits.put(example(game), "name", n) for game, n in zip(GAMES, names, strict=True)]
    party += [fodder(game="arium", name=name) for name in ("Rat", "Bat")]
    pdf = Job(tuple(party), summary=True, **options).render(GAMES).pdf
    assert [each.name for each in characters(pdf)] == [each.name for each in party]
    assert read_pdf(programs.ghostscript(pdf), GAMES) == read_pdf(pdf, GAMES)


@any_release
@any_kind
def test_after_pdftocairo_the_true_cause_is_named(kind, release):
    refused(programs.pdftocairo(played("ann", kind, release)), "another program has rewritten")


@any_release
def test_a_plain_sheet_without_its_attachment_names_the_cause(release):
    pdf = programs.qpdf_onto_empty(sheet("ann", "plain", release))
    refused(pdf, "another program has rewritten")


@this_release_first
@pytest.mark.parametrize(
    ("raw", "notes"),
    [
        (b"\x7f\x9f\xad", None),
        slow(b"\xfe\xff\xd8\x00\x00a", None),
        slow(b"\xfe\xff\x00a\x00", None),
        slow(b"\xef\xbb\xbf" + "Жук".encode(), "Жук"),
    ],
)
def test_a_field_whose_bytes_are_no_text_keeps_the_old_text(raw, notes, release):
    pdf = played("ann", "fillable", release)
    name, writer = named(pdf, "Notes"), pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    (widget,) = [w for page in writer.pages for w in page.annotations if w["/T"] == name]
    widget.get_object()[NameObject("/V")] = ByteStringObject(raw)
    (returned,) = read_pdf(programs.saved(writer), GAMES)
    assert returned.character == edits.revised(ANN, player="Sam", notes=notes or ANN.notes)
    assert ("typed for Notes can't be read" in said(returned)) == (notes is None)


# The attachment dropped, and the fields kept


@this_release_first
def test_the_fields_alone_give_a_character_and_what_is_missing_is_named(release):
    (returned,) = read_pdf(programs.qpdf_onto_empty(played("ann", "fillable", release)), GAMES)
    known_id = "ann" if release == "now" else None
    assert returned.character == edits.revised(ANN, player="Sam", id=known_id)
    assert bool(returned.made_id) == (known_id is None)
    assert "Missing are the portrait" in said(returned)


def test_the_fields_alone_merge_into_our_copy_and_delete_nothing():
    printed = edits.revised(
        ANN, advancements=[{"kind": "body"}], boons=[{"name": "Calm"}, *ANN.boons]
    )
    pdf = Job((printed,), fillable=True).render(GAMES).pdf
    typed = filled_in(pdf, {"Body": 5, ("Boon", 1): "Quicker", ("Boon", 2): "Lucky"})
    (returned,) = read_pdf(programs.qpdf_onto_empty(typed), GAMES)
    # Since printing, the notes grew and the Boons were sorted.
    ours = edits.put(edits.swap(printed, "boons", 0, 1), "notes", "Owes Bob a boat\nAnd a goat")
    again = read_onto(rules_of(ours), returned, ours)
    merged = merge(again.printed, ours, again.character)
    assert merged.conflicts == ()
    assert merged.document == edits.revised(
        ours,
        attributes={"body": 4, "heart": 3},
        boons=[{"name": "Quicker", "effects": ["++"]}, {"name": "Calm"}, {"name": "Lucky"}],
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("marks", ["kept", "dropped", "first release"])
def test_every_text_and_score_in_the_fields_alone_is_taken(game, marks):
    if marks == "first release":
        hero, pdf = example(game), sheet(game, "fillable", "first")
    else:
        hero = veteran(game)
        pdf = Job((hero,), fillable=True).render(GAMES).pdf
    alone = programs.qpdf_onto_empty(programs.without_marks(pdf) if marks == "dropped" else pdf)
    (returned,) = read_pdf(alone, GAMES)
    fields = fields_of(pdf).values()
    taken = solid(" ".join(str(value) for _, value in leaves(returned.character))).replace("_", "")
    texts = [field["printed"] for field in fields if field["way"] == "text"]
    assert [text for text in texts if solid(text) not in taken] == []
    scores = [f["key"] for f in fields if f["way"] == "total" and ":" not in f["key"]]
    figures, wanted = evaluate(returned.character), evaluate(hero)
    assert {key: figures[key] for key in scores} == {key: wanted[key] for key in scores}
    assert "no such place" not in said(returned)
    if marks == "kept":
        # On top of our own copy, fields that nobody touched change nothing.
        assert read_onto(rules_of(hero), returned, hero).character == hero


# A blank that comes back twice


@this_release_first
def test_a_filled_in_blank_always_gets_the_same_id_and_another_player_s_gets_another(release):
    blank = sheet("blank", "fillable", release)
    cy = filled_in(blank, {"Name": "Cy", "Body": 4})
    # This viewer also works out a derived number, and leaves a space.
    cy_again = filled_in(blank, {"Name": "Cy ", "Body": 4, "Health": 4})
    di = filled_in(blank, {"Name": "Di", "Body": 4})
    ids = [read_pdf(pdf, GAMES)[0].made_id for pdf in (cy, cy_again, di)]
    assert ids[0] == ids[1] != ids[2]


@pytest.mark.slow
def test_a_blank_that_was_typed_into_again_knows_its_earlier_self():
    blank = sheet("blank")
    name, body, notes = (named(blank, label) for label in ("Name", "Body", "Notes"))
    once = typed_in_pdfium(blank, {name: "Cy", body: "4"}, append=True)
    (first,) = read_pdf(once, GAMES)
    (second,) = read_pdf(typed_in_pdfium(once, {notes: "More"}, append=True), GAMES)
    assert second.earlier == (edits.put(first.character, "id", first.made_id),)
    # The file was passed on, and the next player typed over it.
    (other,) = read_pdf(typed_in_pdfium(once, {name: "Di"}, append=True), GAMES)
    assert other.earlier == ()


# What is added to a PDF


def marks_of(pdf):
    pages = pypdf.PdfReader(io.BytesIO(pdf)).pages
    streams = [
        page["/PieceInfo"]["/Herofolio"]["/Private"] for page in pages if "/PieceInfo" in page
    ]
    return [json.loads(stream.get_data()) for stream in streams]


@any_kind
def test_without_the_character_there_are_no_marks_either(kind):
    assert len(marks_of(sheet("ann", kind))) == 2
    assert marks_of(Job((ANN,), fillable=kind == "fillable", carry=False).render(GAMES).pdf) == []


def test_a_page_s_mark_holds_no_words_from_another_page():
    pdf = sheet("ann")
    assert ANN.notes not in text_of(programs.qpdf_pages(pdf, "1"))
    assert [ANN.notes in json.dumps(mark) for mark in marks_of(pdf)] == [False, True]


@pytest.mark.slow
def test_the_sample_with_marks_opens_with_its_attachments_and_without():
    pdf = (FIXTURES / "format-2" / "marked.pdf").read_bytes()
    expected = [edits.put(ANN, "player", "Sam")]
    assert characters(pdf) == characters(programs.pypdf_onto_empty(pdf)) == expected
