"""The pocket sheet as a file: what it says, what it carries, and reading it back."""

import re
from itertools import product

import pytest

import herofolio
from copies.test_what_a_sheet_carries import WORD, in_unique_words
from herofolio_desktop.jobs import Job, with_design
from herofolio_desktop.pocket_files import read_pocket_sheet
from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.chat import TextFormat
from herofolio_sheets.text.export import as_text
from support.characters import example, leaves, make, veteran, with_rows
from support.game_files import EVERY, HEAD, any_character, character_of, typical
from support.games import GAMES, evaluate
from support.pdf import text_of
from support.pocket import Page, page_of, played
from support.words import missing, solid, with_unique_words

SIZES = {"empty": make, "typical": example, "huge": veteran}


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.casefold()))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "size"), list(product(GAMES, SIZES)))
def test_no_word_of_the_printed_sheet_is_lost(game, size):
    no_word_is_lost(*with_unique_words(SIZES[size](game)))


@pytest.mark.slow
@pytest.mark.parametrize("name", EVERY)
def test_no_word_of_a_game_files_sheet_is_lost(name):
    for character in (character_of(EVERY[name]), typical(name), any_character(name, 1, rows=12)):
        texts = {path: text for path, text in leaves(character.fields, "fields") if text}
        no_word_is_lost(character, {at: it for at, it in texts.items() if str(it).endswith("word")})


def no_word_is_lost(character, written):
    subject = with_design(character, GAMES)
    texts = [Page(page_of(character)).text, *(as_text([subject], each) for each in TextFormat)]
    printed = text_of(Job((character,)).render(GAMES).pdf)
    on_paper = {path: word for path, word in written.items() if word in solid(printed)}
    for text in texts:
        assert missing(on_paper, text) == []
    # Our own words too: the page has all those of the text.
    assert words_of(texts[-1]) - words_of(texts[0]) <= {"left"}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_long_list_is_whole(game):
    character, written = with_unique_words(with_rows(game, 40))
    assert missing(written, Page(page_of(character)).text) == []


@pytest.mark.parametrize("kind", [*GAMES, "fodder"])
def test_it_carries_none_of_the_players_words_that_it_does_not_show(kind):
    character = in_unique_words(kind)
    content = page_of(character)
    inside = set(WORD.findall(content.decode().lower()))
    assert inside and inside == set(WORD.findall(Page(content).text.lower()))
    carried = read_pocket_sheet(content, GAMES).character
    assert evaluate(carried).values.keys() and [
        value.number for value in evaluate(carried).values.values()
    ] == [value.number for value in evaluate(character).values.values()]
    assert read_pocket_sheet(page_of(character, whole_character=True), GAMES).character == character


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_typical_page_is_small_and_always_the_same(game):
    character = edits.put(example(game), "portrait", "")
    assert len(page_of(character)) < 300_000
    assert page_of(character) == page_of(character)


@pytest.mark.parametrize("game", GAMES)
def test_a_wound_comes_back(game):
    combat, hero = GAMES[game].combat(), example(game)
    content = page_of(hero)
    label = next(iter(Page(content).save["sheet"]["fields"].values()))["label"]
    back = read_pocket_sheet(played(content, {label: "1", "Notes": "Limps."}), GAMES)
    assert (combat.health(back.character, evaluate(back.character)).now, back.remarks) == (1, ())
    assert back.character.notes == "Limps."


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_can_be_changed_on_the_page_changes_a_figure(game):
    hero = veteran(game)
    content = page_of(hero)
    numbers = {key: value.amount for key, value in evaluate(hero).values.items()}
    for field in Page(content).save["sheet"]["fields"].values():
        typed = "" if field["printed"] == "x" else "1"
        back = read_pocket_sheet(played(content, {field["label"]: typed}), GAMES)
        assert not back.remarks, field
        assert {key: it.amount for key, it in evaluate(back.character).values.items()} == numbers


@pytest.mark.parametrize(("size", "can_change"), [(20, True), (5000, False)])
def test_a_pool_is_fixed_if_the_page_cannot_follow_what_depends_on_it(size, can_change):
    game = f'values.blood = {{ formula = {size}, pool = true }}\nvalues.speed = "current(blood)"'
    fields = Page(page_of(character_of(HEAD + game))).save["sheet"]["fields"].values()
    assert ("play.tracks.blood" in [field["path"] for field in fields]) == can_change


def test_what_is_said_of_a_pool_names_that_pool():
    text = Page(page_of(example("arkanthia"))).text
    assert re.findall(r"(\w+ \w+) Regain", text) == [
        "Hit Points",
        "Mana Points",
        "Mental Resilience",
    ]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("page.html", lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
        ("page.HTM", lambda text: text.encode("utf-16")),
        ("page.txt", str.encode),
    ],
)
def test_it_opens_as_people_save_it(tmp_path, name, change):
    hero = make("arium", name="Łucja", notes="One\nTwo")
    (tmp_path / name).write_bytes(change(page_of(hero).decode()))
    assert herofolio.load(tmp_path / name) == hero


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda page: b"<!doctype html><p>Hello", "isn't a pocket sheet"),
        (lambda page: page[: len(page) // 2], "saved only in part"),
        (lambda page: page.replace(b'"saves": []', b'"saves": 3'), "damaged"),
        (lambda page: page.replace(b'"format": 1, "id"', b'"format": 9, "id"'), "newer"),
        (lambda page: page_of(make("arium"), carry=False), "without its character"),
    ],
)
def test_a_page_that_cannot_be_read_names_the_cause(change, cause):
    with pytest.raises(HerofolioError, match=cause):
        read_pocket_sheet(change(page_of(make("arium"))), GAMES)
