"""Rows as people copy them give the clean result, or else a question or a message."""

import csv
import io
from dataclasses import replace
from random import Random

import pytest

from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.answers import Doubt, Namesakes, PasteAnswers
from herofolio_rules.tables.columns import (
    NAME,
    ChoiceColumn,
    ChoicesColumn,
    NumberColumn,
    Table,
    TextColumn,
    TickColumn,
)
from herofolio_rules.tables.decimal_marks import DecimalMark
from herofolio_rules.tables.pasting import Paste
from herofolio_rules.tables.row_edits import copied
from herofolio_rules.tables.splitting import Split

WEIGHT = NumberColumn("weight", "Weight", decimals=3)
COST = NumberColumn("cost", "Cost in Coins")
CARRIED = TickColumn("carried", "Carried")
MAKE = ChoiceColumn("make", "Make", options={"fine": "Fine", "plain": "Plain"})
STORY = TextColumn("story", "Story", long=True)
GEAR = Table("Gear", "thing", (NAME, WEIGHT, CARRIED, STORY))
PRICED = Table("Gear", "thing", (NAME, WEIGHT, COST, CARRIED, MAKE, STORY))
CLEAN = [("Rope", 1.5, True, "Ten yards"), ("Épée", 2, False, "")]
HEAD, ROPE, SWORD = "Name\tWeight\tCarried\tStory", "Rope\t1.5\tyes\tTen yards", "Épée\t2\tno\t"


def rows(paste):
    assert paste.is_ready, (paste.problems, paste.open_questions)
    table = paste.result()
    return [tuple(column.of(row) for column in table.columns) for row in table.rows]


def answered(text, doubt, answer, table=GEAR):
    """The rows after `answer`, which must be to the one question that holds the paste up."""
    paste = Paste(text, table)
    assert [question.doubt for question in paste.open_questions] == [doubt]
    assert not paste.is_ready
    return rows(Paste(text, table, PasteAnswers().answering(doubt, answer)))


AS_COPIED = {
    "clean": f"{HEAD}\n{ROPE}\n{SWORD}\n",
    "no headings": f"{ROPE}\n{SWORD}",
    "Windows": f"\ufeff{HEAD}\r\n{ROPE}\r\n{SWORD}\r\n",
    "a title": f"Our gear\t\t\t\n{HEAD}\n{ROPE}\n{SWORD}",
    "a title and no headings": f"Our gear\t\t\t\n\t\t\t\n{ROPE}\n{SWORD}",
    "a title of two lines": f"Our gear\nas of May\t\n\n{HEAD}\n{ROPE}\n{SWORD}",
    "empty rows": f"\n\t\t\t\n{HEAD}\n\t\t\t\n{ROPE}\n\n{SWORD}\n\t\t\t\n",
    "an empty column": f"\t{HEAD}\t\n\t{ROPE}\t\n\t{SWORD}\t",
    "a decimal comma": f"{HEAD}\nRope\t1,5\tWAHR\tTen yards\nÉpée\t2,00\tFALSCH\t",
    "headings twice": f"{HEAD}\n{ROPE}\n{HEAD}\n{SWORD}",
    "other headings": "THING \tCarried?\tWeight (kg)\tNotes\nRope\tx\t1.5\tTen yards\nÉpée\t\t2\t",
    "row numbers": f"#\t{HEAD}\n1\t{ROPE}\n2\t{SWORD}",
    "spaces": f"{HEAD}\n Rope\u00a0\t 1.5 \t Yes\tTen yards \n{SWORD}",
    "a fraction": f"{HEAD}\nRope\t3/2\t✓\tTen yards\n{SWORD}",
    "a total": f"{HEAD}\n{ROPE}\n{SWORD}\n\nTotal\t3.5\t\t",
    "from a chat": f"```tsv\n{HEAD}\n{ROPE}\n{SWORD}\n```\n",
    "all in quotes": '"Rope"\t"1.5"\t"yes"\t"Ten yards"\n"Épée"\t"2"\t"no"\t""',
    "commas": 'Name,Weight,Carried,Story\n"Rope",1.5,TRUE,"Ten yards"\nÉpée,2,FALSE,',
    "semicolons": "Name;Weight;Carried;Story\nRope;1,5;ja;Ten yards\nÉpée;2;nein;",
    "Excel's hint": "sep=;\nRope;1,5;ja;Ten yards\nÉpée;2;nein;",
    "Markdown": "| Name | Weight | Carried | Story |\n|---|--:|:-:|---|\n"
    "| **Rope** | 1.5 | [x] | Ten yards |\n| Épée | 2 | [ ] | |",
}


@pytest.mark.parametrize("way", AS_COPIED)
def test_it_reads_as_the_clean_table_does(way):
    assert rows(Paste(AS_COPIED[way], GEAR)) == CLEAN


@pytest.mark.parametrize(
    "text", ["Rope\nLamp\n", "Name\nRope\n\nLamp", "Gear:\n- Rope\n- Lamp", "1. Rope\n2. Lamp"]
)
def test_a_list_of_names(text):
    assert [row[0] for row in rows(Paste(text, GEAR))] == ["Rope", "Lamp"]


def test_text_stays_as_it_was_written():
    text = f'{HEAD}\n"Lucky" Jim\t1\t\t"Two\nlines, ""quoted"""\n=1+1\t1\t\t<b>6" nail</b>'
    assert [(row[0], row[3]) for row in rows(Paste(text, GEAR))] == [
        ('"Lucky" Jim', 'Two\nlines, "quoted"'),
        ("=1+1", '<b>6" nail</b>'),
    ]


@pytest.mark.parametrize(
    ("written", "mark", "number"),
    [
        ("1,500", DecimalMark.POINT, 1500),
        ("1,500", DecimalMark.COMMA, 1.5),
        ("1.500", DecimalMark.POINT, 1.5),
        ("1.500", DecimalMark.COMMA, 1500),
    ],
)
def test_a_number_that_reads_in_two_ways_is_asked_about(written, mark, number):
    assert answered(f"Name\tWeight\nAnvil\t{written}", Doubt.DECIMAL_MARK, mark)[0][1] == number


@pytest.mark.parametrize(("other", "number"), [("0,25", 1.5), ("0.25", 1500), ("2,000.5", 1500)])
def test_another_cell_can_settle_the_decimal_mark(other, number):
    assert rows(Paste(f"Name\tWeight\nAnvil\t1,500\nPin\t{other}", GEAR))[0][1] == number


@pytest.mark.parametrize(("written", "number"), [("$1,200.00", 1200), ("12,00 €", 12), ("-£4", -4)])
def test_a_price_may_have_its_currency(written, number):
    assert rows(Paste(f"Name\tCost\nRope\t{written}", PRICED))[0][2] == number


def test_a_row_called_total_can_be_kept():
    answers = PasteAnswers().answering(Doubt.TOTAL, False)
    assert rows(Paste(AS_COPIED["a total"], GEAR, answers)) == [*CLEAN, ("Total", 3.5, False, "")]


def test_other_doubts_are_asked_about():
    text = "Sword, long\nAxe, small"
    assert answered(text, Doubt.SPLIT, Split.NOTHING)[1][0] == "Axe, small"
    assert len(answered("Rope, Lamp, Oil", Doubt.SPLIT, Split.NAMES)) == 3
    text = f"Pebble\n{ROPE}\n{SWORD}"
    assert answered(text, Doubt.TITLE, True) == CLEAN
    assert answered(text, Doubt.TITLE, False) == [("Pebble", 0, False, ""), *CLEAN]
    paste = Paste("Ding\tGewicht\nRope\t2\nLamp\t1", GEAR)
    assert [question.doubt for question in paste.open_questions] == [Doubt.HEADINGS]


def test_a_column_that_could_go_to_two_places_waits_for_the_player():
    text = "Rope\t2\nLamp\t1"
    assert [each.message for each in Paste(text, PRICED).problems] == [
        "Choose where column B goes."
    ]
    assert rows(Paste(text, PRICED, PasteAnswers().sending(1, COST)))[0][:3] == ("Rope", 0, 2)


def test_what_is_left_out_is_said():
    paste = Paste("Our gear\n\nName\tStory\tColour\nRope\tOld\tRed", GEAR)
    assert paste.notes == ["Left out as a title: “Our gear”.", "Left out: “Colour”."]


@pytest.mark.parametrize(
    ("heading", "cell", "message"),
    [
        ("Weight", "heavy", "Row 2, Weight: “heavy” isn't a number."),
        ("Weight", "1-6", "Row 2, Weight: “1-6” isn't a number."),
        ("Weight", "06-Jan", "Row 2, Weight: “06-Jan” isn't a number."),
        ("Cost in Coins", "5 sp", "Row 2, Cost in Coins: “5 sp” isn't a number."),
        ("Weight", "#REF!", "Row 2, Weight: “#REF!” isn't a number."),
        ("Weight", "250000", "100,000"),
        ("Cost in Coins", "2,5", "Row 2, Cost in Coins: “2,5” isn't a whole number."),
        ("Carried", "maybe", "Row 2, Carried: “maybe” isn't yes or no."),
        ("Make", "Fnie", "Row 2, Make: “Fnie” isn't Fine or Plain."),
    ],
)
def test_a_bad_cell_is_named_and_can_be_corrected_or_left_out(heading, cell, message):
    text = f"Name\t{heading}\nRope\t{cell}\nLamp\t"
    paste = Paste(text, PRICED)
    (problem,) = paste.problems
    assert message in problem.message
    assert not paste.is_ready
    assert len(rows(Paste(text, PRICED, PasteAnswers().correcting(2, 1, "")))) == 2
    assert [row[0] for row in rows(Paste(text, PRICED, PasteAnswers().toggling(2)))] == ["Lamp"]


def test_a_decimal_comma_between_commas_moves_no_number_into_another_column():
    (problem,) = Paste("Name,Weight\nRope,1,5\nLamp,2", GEAR).problems[-1:]
    assert "Row 2 has more cells than there are headings" in problem.message


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (Namesakes.UPDATE, [("rope", 4, True, "Ten yards"), CLEAN[1], ("Lamp", 1, False, "")]),
        (Namesakes.KEEP_BOTH, [*CLEAN, ("Lamp", 1, False, ""), ("rope", 4, False, "")]),
        (Namesakes.LEAVE_OUT, [*CLEAN, ("Lamp", 1, False, "")]),
    ],
)
def test_a_row_that_the_table_has_is_asked_about(answer, expected):
    table = Paste(AS_COPIED["clean"], GEAR).result()
    assert answered("Name\tWeight\nrope\t4\nLamp\t1", Doubt.NAMESAKES, answer, table) == expected


def test_pasting_twice_adds_nothing():
    again = Paste(AS_COPIED["clean"], Paste(AS_COPIED["clean"], GEAR).result())
    assert (again.count, again.notes) == (0, ["Already in the table: 2 rows."])


def test_several_choices_in_a_cell():
    tags = ChoicesColumn("tags", "Tags", options={"a": "Slow, loud", "b": "Sharp", "c": "Old"})
    text = "Name\tTags\nBow\tSlow, loud; sharp\nAxe\tSharp, Old"
    assert rows(Paste(text, Table("Gear", "thing", (NAME, tags)))) == [
        ("Bow", ("a", "b")),
        ("Axe", ("b", "c")),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\t\n", "nothing to paste"),
        ("x\n" * 3000, "3,000 rows"),
        ("x\t" * 101, "101 columns"),
        ("x" * 2_000_001, "over 2,000,000 letters"),
    ],
    ids=["nothing", "rows", "columns", "letters"],
)
def test_what_cannot_be_a_table_is_refused(text, message):
    with pytest.raises(HerofolioError, match=message):
        Paste(text, GEAR)


NAMES = ["Rope", "Épée", "Sword, long", '6" nail', '"Lucky" Jim', "Ось", "A; B", "No", "Name tag"]
STORIES = ["", "Old", "Two\nlines", "Cheap, and loud", 'Says "hi"', "- or so", "12", "a | b"]


def some_rows(chance):
    return [
        (
            name,
            chance.choice([0, 2, -3, 0.5, 1.25, 1.125, 1500, 12500.5]),
            chance.choice([0, 7, 1200, 99000]),
            chance.random() < 0.5,
            chance.choice(["", "fine", "plain"]),
            chance.choice(STORIES),
        )
        for name in chance.sample(NAMES, chance.randint(1, 6))
    ]


def as_a_spreadsheet_has_them(chance, things):
    """The text, and the true answer to each question that it could raise."""
    mark, between = chance.choice(list(DecimalMark)), chance.choice("\t\t;,")
    grouping, (yes, no) = chance.choice(["", ","]), chance.choice([("TRUE", "FALSE"), ("x", "")])
    swap = str.maketrans(",.", ".," if mark is DecimalMark.COMMA else ",.")
    lines = [
        [
            name,
            *(format(number, grouping).translate(swap) for number in (weight, cost)),
            yes if carried else no,
            make.title(),
            story,
        ]
        for name, weight, cost, carried, make, story in things
    ]
    order, has_headings, has_title = list(range(6)), chance.random() < 0.7, chance.random() < 0.4
    if has_headings:
        chance.shuffle(order)
        lines.insert(0, [chance.choice([str, str.upper])(each.label) for each in PRICED.columns])
    lines = [[line[place] for place in order] for line in lines]
    for _ in range(chance.randrange(3)):
        lines.insert(chance.randint(0, len(lines)), [""] * 6)
    if has_title:
        lines[:0] = [["What we carry", *[""] * 5], [""] * 6][: chance.randint(1, 2)]
    text = io.StringIO()
    csv.writer(text, delimiter=between, lineterminator=chance.choice(["\n", "\r\n"])).writerows(
        lines
    )
    truth = {Doubt.SPLIT: Split(between), Doubt.DECIMAL_MARK: mark}
    truth |= {Doubt.TITLE: has_title, Doubt.HEADINGS: has_headings}
    return text.getvalue(), truth, [PRICED.columns[place] for place in order]


def test_whatever_is_not_asked_about_is_read_rightly():
    """The player answers only what holds the paste up, and checks nothing else."""
    unasked = 0
    for seed in range(80):
        things = some_rows(chance := Random(seed))
        text, truth, columns = as_a_spreadsheet_has_them(chance, things)
        answers = PasteAnswers()
        for _ in range(10):
            paste = Paste(text, PRICED, answers)
            if paste.open_questions:
                doubt = paste.open_questions[0].doubt
                answers = answers.answering(doubt, truth[doubt])
            elif waiting := [each.index for each in paste.sources if each.is_open]:
                answers = answers.sending(waiting[0], columns[waiting[0]])
            else:
                break
        assert rows(paste) == things, (seed, text)
        unasked += answers == PasteAnswers()
    assert unasked > 25


def test_rows_that_were_copied_here_paste_as_they_were():
    for seed in range(40):
        things = some_rows(Random(seed))
        keys = [column.key for column in PRICED.columns]
        table = replace(PRICED, rows=tuple(dict(zip(keys, each, strict=True)) for each in things))
        answers = PasteAnswers().answering(Doubt.DECIMAL_MARK, DecimalMark.POINT)
        assert rows(Paste(copied(table, range(len(things))), PRICED, answers)) == things
