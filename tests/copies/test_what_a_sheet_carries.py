"""Each of the player's words that is anywhere in a PDF is also on its pages."""

import io
import itertools
import re
from contextlib import suppress
from functools import cache

import pypdf
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pypdf.generic import StreamObject

import herofolio
from copies.editing import sample, texts
from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits, files, kinds
from herofolio_rules.documents.ancestry import (
    Lineage,
    Relation,
    digest,
    mark_as_child,
    mark_as_excerpt,
    relate,
)
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.merging import merge
from herofolio_rules.documents.pairing import WITHHELD
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.printed.withholding import withhold_unshown
from herofolio_sheets.paper import Paper
from support.characters import characters, example, leaves, make, veteran
from support.forms import filled_in
from support.games import GAMES, RULES, evaluate
from support.pdf import text_of
from support.words import solid

SHEETS = [*GAMES, "fodder"]
OPTIONS = [
    {},
    {"fillable": True},
    {"journal": True},
    {"pencil": True, "paper": Paper.A5},
    {"fillable": True, "paper": Paper.HALF_LETTER},
    {"fillable": True, "journal": True},
    {"summary": True, "paper": Paper.A4},
    {"booklet": True},
    {"two_up": True, "ink_saver": True},
    {"carry": False, "fillable": True},
]
WORD = re.compile(r"zq[cfijrstz]{4}x")


@cache
def in_unique_words(kind):
    """A sample with every key in use, in which each text is a word that nothing else holds."""
    words = (f"zq{''.join(letters)}x" for letters in itertools.product("cfijrstz", repeat=4))
    character = add_to_log(add_to_journal(sample(kind), "Earned"), "Rolled")
    if "goodies" in type(character).model_fields:
        lost = {"lost": True, "features": [{}], "flaws": [{}]}
        character = edits.append(character, "goodies", lost)
    rules = ({"target": "health", "amount": amount} for amount in (0, 1))
    character = edits.append(character, "house_rules.adjustments", {"amount": 1}, *rules)
    for path, value in leaves(character):
        if type(value) is str and path not in ("game", "kind", "id", "portrait"):
            with suppress(HerofolioError):
                character = edits.put(character, path, value if value == "health" else next(words))
    return character


def words_anywhere(pdf):
    """In any string or stream of the file: attachments, fields, tooltips, title and bookmarks."""
    reader, found = pypdf.PdfReader(io.BytesIO(pdf)), []
    for number in range(1, reader.trailer["/Size"]):
        thing = reader.get_object(number)
        found.append(repr(thing))
        if isinstance(thing, StreamObject) and thing.get("/Subtype") != "/Image":
            found.append(thing.get_data().decode("latin-1"))
    return set(WORD.findall(" ".join(found).replace("\0", "").lower()))


def leaked(pdf):
    shown = solid(text_of(pdf))
    return {word for word in words_anywhere(pdf) if word not in shown}


def carried(character, **options):
    (returned,) = read_pdf(Job((character,), **options).render(GAMES).pdf, GAMES)
    return returned.character


def figures(character):
    evaluation = evaluate(character)
    return (
        {key: value.number for key, value in evaluation.values.items()},
        {key: (budget.total, budget.spent) for key, budget in evaluation.budgets.items()},
        [(p.level, p.rule, p.field, p.figure, p.allowed) for p in evaluation.problems],
    )


@pytest.mark.parametrize("kind", SHEETS)
@pytest.mark.parametrize(
    "options",
    [OPTIONS[0], *(pytest.param(each, marks=pytest.mark.slow) for each in OPTIONS[1:])],
    ids=lambda options: "-".join(options) or "plain",
)
def test_no_word_is_in_the_file_that_is_not_on_its_pages(kind, options):
    pdf = Job((in_unique_words(kind),), title="zqzzzzx", **options).render(GAMES).pdf
    assert words_anywhere(pdf)
    assert leaked(pdf) == set()


@pytest.mark.slow
@settings(max_examples=5, phases=[Phase.generate])
@given(data=st.data())
def test_any_character_leaks_nothing_and_keeps_its_figures(game, data):
    # Names from the book lead the sheet down other branches than unique words do.
    hero = data.draw(characters(game, texts=st.from_regex(WORD, fullmatch=True)))
    hero = edits.put(hero, "id", "hero")  # An id is ours, and no word of the player's.
    options = data.draw(st.sampled_from([o for o in OPTIONS if not {"journal", "carry"} & set(o)]))
    pdf = Job((hero,), **options).render(GAMES).pdf
    assert leaked(pdf) == set()
    assert figures(read_pdf(pdf, GAMES)[0].character) == figures(hero)


@pytest.mark.slow
def test_a_party_and_its_opponents_leak_nothing():
    first, fodder = in_unique_words("arium"), in_unique_words("fodder")
    # Each has words of its own, so that another's pages can't excuse them.
    second, fodder = (
        kinds.read_any(files.to_bytes(each).replace(b"zqc", start), RULES)
        for each, start in ((first, b"zqt"), (fodder, b"zqs"))
    )
    party = (first, second, fodder)
    assert (
        leaked(Job(party, summary=True, fillable=True, title="zqzzzzx").render(GAMES).pdf) == set()
    )


def test_the_whole_character_is_a_choice_and_the_search_for_leaks_finds_it():
    hero = in_unique_words("arium")
    assert hero.play.journal[0].text in leaked(herofolio.render(hero, whole_character=True))
    assert carried(hero, whole_character=True) == hero


def test_a_printed_journal_carries_nothing():
    pdf = Job((sample("arium"),), journal=True).render(GAMES).pdf
    assert not pypdf.PdfReader(io.BytesIO(pdf)).attachments


@pytest.mark.parametrize("kind", SHEETS)
def test_a_sheet_carries_all_that_it_shows_with_the_same_figures(kind):
    hero = in_unique_words(kind)
    pdf = Job((hero,)).render(GAMES).pdf
    (returned,) = read_pdf(pdf, GAMES)
    assert set(WORD.findall(solid(text_of(pdf)))) <= set(WORD.findall(texts(returned.character)))
    assert figures(returned.character) == figures(hero)
    assert relate(hero, returned.character, {}.get).relation is Relation.SAME
    assert merge(hero, hero, returned.character).document == hero


@pytest.mark.slow
@pytest.mark.parametrize("paper", [Paper.LETTER, Paper.A5])
def test_real_characters_keep_their_figures(game, paper):
    for hero in (example(game), veteran(game), sample(game)):
        assert figures(carried(hero, paper=paper)) == figures(hero)
    assert carried(example(game), paper=paper) == example(game)


def test_a_card_carries_no_portrait_and_no_player():
    fodder = edits.revised(sample("fodder"), portrait="AAAA", player="The GM")
    card = carried(fodder)
    assert (card.portrait, card.player) == ("", WITHHELD)
    assert merge(fodder, fodder, edits.put(card, "name", "Bo")).document.portrait == "AAAA"


def test_a_field_that_a_game_gains_is_private_until_it_is_shown():
    class Later(AriumCharacter):
        secret: str = ""

    hero = Later(name="Ann", secret="A traitor")
    shown = withhold_unshown(hero, evaluate(hero), {"ann"}, portrait=False)
    assert (shown.name, shown.secret) == ("Ann", WITHHELD)


OLD = add_to_journal(
    make("arium", id="ann", name="Ann", goodies=[{"name": "Crown", "lost": True}, {"name": "Map"}]),
    "Stole it",
    "2026-01-01",
)
WHOLE = mark_as_child(
    update_play(add_to_journal(edits.put(OLD, "goodies.0.name", "Tiara"), "Hid it"), stars=["Bo"]),
    OLD,
)


@cache
def from_the_sheet():
    return carried(WHOLE)


def meeting(here, there, *kept):
    kinship = relate(here, there, {digest(version): version for version in kept}.get)
    assert kinship.relation in (Relation.NEWER, Relation.DIVERGED)
    return merge(kinship.common, here, there)


def test_a_typed_in_sheet_leaves_what_it_did_not_carry():
    pdf = filled_in(
        Job((WHOLE,), fillable=True).render(GAMES).pdf, {"Player": "Sam", "Goody": "Chart"}
    )
    (returned,) = read_pdf(pdf, GAMES)
    now = mark_as_child(add_to_journal(edits.put(WHOLE, "notes", "New"), "Sold it"), WHOLE)
    # The version that was printed needn't have been kept: the PDF has enough of it.
    merged = meeting(now, mark_as_child(returned.character, returned.printed), returned.printed)
    expected = edits.put(edits.put(now, "player", "Sam"), "goodies.1.name", "Chart")
    assert (merged.document, merged.conflicts) == (expected, ())
    assert merged.document.ancestry.withheld == ""


def test_a_file_made_from_a_sheet_deletes_nothing_when_it_comes_back():
    sheet = from_the_sheet()
    theirs = mark_as_child(
        add_to_journal(edits.swap(sheet, "goodies", 0, 1), "Bought a hat"), sheet
    )
    for kept in (WHOLE, sheet):
        merged = meeting(
            mark_as_child(edits.put(WHOLE, "notes", "New"), WHOLE), theirs, kept
        ).document
        assert [goody.name for goody in merged.goodies] == ["Map", "Tiara"]
        assert [line.text for line in merged.play.journal] == ["Stole it", "Hid it", "Bought a hat"]
        assert merged.play.stars == ("Bo",)


def test_what_somebody_never_saw_is_not_removed_or_overwritten_unasked():
    sheet = from_the_sheet()
    for theirs in (edits.remove(sheet, "goodies.0"), edits.put(sheet, "goodies.0.name", "Thing")):
        merged = meeting(WHOLE, mark_as_child(theirs, sheet))
        assert (merged.document, len(merged.conflicts)) == (WHOLE, 1)


def test_an_older_whole_copy_keeps_its_words_and_takes_none_back_from_the_owner():
    gms = meeting(OLD, from_the_sheet())
    assert (gms.document, gms.conflicts) == (OLD, ())
    wounded = mark_as_child(update_play(gms.document, damage=2), gms.document)
    assert meeting(WHOLE, wounded).document == update_play(WHOLE, damage=2)


def test_restoring_a_version_from_before_a_sheet_deletes_nothing_that_it_withheld():
    lineage = Lineage(meeting(OLD, from_the_sheet()).document)
    restored = lineage.stamp(update_play(OLD, damage=2))
    assert meeting(WHOLE, restored).document.play.journal == WHOLE.play.journal


def test_the_whole_file_completes_a_character_that_came_from_a_sheet():
    sheet = from_the_sheet()
    assert meeting(sheet, WHOLE).document == WHOLE
    merged = meeting(mark_as_child(update_play(sheet, damage=2), sheet), WHOLE).document
    assert (merged, merged.ancestry.withheld) == (update_play(WHOLE, damage=2), "")


def test_a_party_sent_without_its_members_and_notes_keeps_them():
    whole = edits.revised(sample("party"), members=("a", "b"), notes="The twist")
    places = ["members", "notes", "packs"]
    sent = mark_as_excerpt(whole, edits.revised(whole, members=(), notes="", packs=()), places)
    players = mark_as_child(edits.put(sent, "members", ("c",)), sent)
    assert meeting(whole, players).document == edits.append(whole, "members", "c")
    again = mark_as_excerpt(whole, edits.revised(whole, members=(), notes=""), places)
    assert meeting(players, again, sent).document == edits.put(players, "packs", whole.packs)
