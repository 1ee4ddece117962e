"""One order of names, and one search."""

import random
import subprocess
import sys
import unicodedata

import pytest

from herofolio_desktop.jobs import Job
from herofolio_rules.games.arrgs.book import Skill
from herofolio_rules.text.order import Search, sort_key
from support.characters import make
from support.games import GAMES
from support.pdf import text_of

# fmt: off
IN_ORDER = [
    "", "2 swords", "10 swords", "Ægir", "Archery", "Eel", "Épée", "Ezra", "Guard", "Guard 2",
    "guard 3", "Guard 10", "Łucja", "Luke", "Ørn", "Oswin", "Zither", "Άλφα", "Βήτα",
    "Борис", "Вера", "Глеб",
]
# fmt: on


def test_names_are_in_a_dictionarys_order_with_numbers_by_size():
    assert sorted(random.Random(1).sample(IN_ORDER, len(IN_ORDER)), key=sort_key) == IN_ORDER


def test_the_order_doesnt_depend_on_the_order_that_they_came_in():
    alike = ["epee", "Épée", "Epee", "Guard 01", "Guard 1", "9" * 5000, "⒛" * 1000, "፩"]
    shuffled = random.Random(2).sample(alike, len(alike))
    assert sorted(alike, key=sort_key) == sorted(shuffled, key=sort_key)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("eclair", "Éclair"),
        ("ÉCLAIR", "eclair"),
        ("éclair", unicodedata.normalize("NFD", "Éclair")),
        ("lucja zdzblo", "Łucja Źdźbło"),
        ("anh nguyen", "Nguyễn Thị Ánh"),
        ("dang", "Đặng"),
        ("strasse", "Straße"),
        ("kirmizi", "Kırmızı"),
        ("zimi's half-elf", "Zimi’s half–elf"),
        ("ξενη иванова", "Ξένη Иванова"),
        ("龍", "青龍"),
        ("  ", "anything"),
    ],
)
def test_a_search_ignores_case_accents_and_the_order_of_words(query, text):
    assert Search(query).finds(text)


@pytest.mark.parametrize(("query", "text"), [("eclair cake", "Éclair"), ("long", "龍")])
def test_a_search_needs_every_word(query, text):
    assert not Search(query).finds(text)


def test_sorting_and_searching_load_no_model():
    script = (
        "import sys; from herofolio_rules.text.order import Search, sort_key;"
        "assert Search('a').finds('Ann') and 'natsort' not in sys.modules;"
        "sort_key('Épée'); assert 'pydantic' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_skills_that_arrgs_sorts_plainly_are_in_the_same_order():
    assert sorted(Skill) == sorted(Skill, key=sort_key)


def test_a_sheet_lists_names_in_order():
    names = ["Zither", "Guard 10", "Épée", "Guard 2", "Archery"]
    rows = [{"name": name, "talent": "action", "value": 5} for name in names]
    printed = text_of(Job((make("arkanthia", abilities=rows),)).render(GAMES).pdf)
    in_the_table = sorted(names, key=printed.rindex)
    assert in_the_table == ["Archery", "Épée", "Guard 2", "Guard 10", "Zither"]
