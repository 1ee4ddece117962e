"""Every game's sheet gives its room to the character, then the rules, and then spare rows."""

import re
from dataclasses import fields, is_dataclass
from functools import cache

import pytest

from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job, with_design
from herofolio_sheets.nodes.entries import Phrase
from herofolio_sheets.nodes.figures import Figure, Pool
from herofolio_sheets.nodes.words import Reminder
from herofolio_sheets.paper import Paper
from support.characters import example, leaves, make, veteran
from support.games import GAMES
from support.pdf import largest_gaps, page_texts, spare_rows, text_runs
from support.words import solid, with_unique_words

# What each game's rule for rolling dice can't be said without.
DICE = {
    "arium": ("as many d6 as the attribute", "5 or 6"),
    "adventurers": ("2d6 + a Stat", "7 or more"),
    "arkanthia": ("equal or under", "d10", "d20"),
    "ars-memoria": ("Roll a d20", "the DC or more"),
    "arrgs": ("roll a d20", "check modifier"),
}
# The lists whose entries are rolled, struck with or spent in play.
USED_IN_PLAY = {
    "arium": ("boons", "banes", "goodies"),
    "adventurers": ("skills", "weapons", "armor"),
    "arkanthia": ("abilities", "spells"),
    "ars-memoria": ("paths", "weapons"),
    "arrgs": ("attacks", "armour"),
}
# A booklet and two to a page hold the half-size pages, and the ink saver moves nothing.
EVERY_WAY = [
    *((paper, "") for paper in Paper),
    *((paper, style) for paper in ("letter", "a5") for style in ("pencil", "fillable")),
    *((paper, "one_page") for paper in ("letter", "a4")),
    ("half-letter", "ink_saver"),
]
LARGE_PRINT = [("letter", "large_print")]


def job(subject, paper, option=""):
    return Job((subject,), Paper(paper), **{option: True} if option else {})


@cache
def starter(game, seed):
    return random_character(GAMES[game], seed)


def designed(job, kinds):
    """The nodes of these kinds that the design has, wherever the layout puts them."""

    def within(thing):
        if isinstance(thing, kinds):
            yield thing
        elif isinstance(thing, list | tuple):
            for each in thing:
                yield from within(each)
        elif is_dataclass(thing):
            yield from within([getattr(thing, field.name) for field in fields(thing)])

    subject = with_design(job.subjects[0], GAMES)
    stacks = subject.design.pages(subject.sheet(job.options))
    return [list(within(stack)) for stack in stacks]


def passages(job):
    reminders = [each for stack in designed(job, Reminder) for each in stack]
    return [rule.text for each in reminders for rule in each.rules]


def page_with(text, pages):
    """None if it is nowhere. A text that goes over a page's end is known by its last words."""
    found = [number for number, page in enumerate(pages) if solid(text)[-24:] in page]
    return found[0] if found else None


def check_spare_rows(job, written):
    pdf = job.render(GAMES).pdf
    pages = [solid(page) for page in page_texts(pdf)]
    assert [each for each in DICE[job.game_ids[0]] if solid(each) not in "".join(pages)] == []
    with_spare = [number for number, count in enumerate(spare_rows(pdf)) if count]
    if with_spare:
        texts = [*passages(job), *(word for path, word in written.items() if path != "name")]
        places = {text: page_with(text, pages) for text in texts}
        assert {t: page for t, page in places.items() if page is None or page > with_spare[0]} == {}
    assert max(largest_gaps(pdf)) < (0.5 if job.large_print else 0.3)


def check_page_one(job):
    (character,) = job.subjects
    pages = page_texts(job.render(GAMES).pdf)
    lists = "|".join(USED_IN_PLAY[character.game])
    names = [v for path, v in leaves(character) if re.fullmatch(rf"({lists})\.\d+\.name", path)]
    figures = [
        each.label for each in designed(job, Figure | Pool)[0] if len(each.label.split()) < 2
    ]
    entries = [each.spans[0].slot.shown for each in designed(job, Phrase)[0] if each.spans]
    assert names
    if job.fillable and job.paper.small:
        # Every fact is a field on a line of its own, and a half-size page holds few of those.
        names, entries = [], []
    assert [
        each for each in (*names, *figures, *entries) if solid(each) not in solid(pages[0])
    ] == []
    # Rows to write in are taller, and may push the dice rule to the back of a half-size leaf.
    if not (job.paper.small and (job.fillable or job.pencil)):
        assert [each for each in DICE[character.game] if solid(each) not in solid(pages[0])] == []
    if not job.fillable:
        assert len(pages) <= (1 if job.one_page else 2)


@pytest.mark.parametrize(("paper", "option"), [("half-letter", ""), ("letter", "one_page")])
def test_a_starting_character_has_page_one_and_spare_rows_come_last(game, paper, option):
    check_page_one(job(starter(game, 6), paper, option))
    check_spare_rows(job(starter(game, 10), paper, option), {})


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "option"), EVERY_WAY)
def test_page_one_has_all_that_a_starting_character_uses_in_play(game, paper, option):
    for character in (example(game), starter(game, 10)):
        check_page_one(job(character, paper, option))


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "option"), [*EVERY_WAY, *LARGE_PRINT])
def test_the_dice_rule_is_there_and_no_spare_row_comes_before_a_rule_or_the_character(
    game, paper, option
):
    sizes = [(make(game), {}), with_unique_words(example(game)), with_unique_words(veteran(game))]
    for character, written in sizes:
        check_spare_rows(job(character, paper, option), written)


def test_a_long_list_beside_a_margin_has_the_whole_width():
    words = "Lights every lamp in the street, and then puts each of them out again, one by one."
    spells = [{"name": f"Lamp {number}", "description": words} for number in range(30)]
    pdf = job(make("arrgs", spells=spells), "letter").render(GAMES).pdf
    assert [run.text for run in text_runs(pdf)].count(words) == len(spells)


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_a_blank_has_every_rule(game, paper):
    blank = job(game, paper)
    pages = [solid(page) for page in page_texts(blank.render(GAMES).pdf)]
    assert [text for text in passages(blank) if page_with(text, pages) is None] == []
