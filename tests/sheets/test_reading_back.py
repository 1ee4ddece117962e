"""The PDF as the save file, and what is written in its fields."""

import io
import random
import re

import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.pictures.portraits import as_portrait
from herofolio_sheets.paper import Paper
from support.characters import ANY_TEXT, EXTREME, characters, example, leaves, make, veteran
from support.forms import fields_of, filled_in, widgets
from support.games import GAMES, evaluate

every_game = pytest.mark.parametrize("game", GAMES)
PORTRAIT = as_portrait(Image.new("RGB", (60, 75), "red"))


def fillable(*subjects, **options):
    return Job(subjects, fillable=True, **options).render(GAMES).pdf


def after(subject, values, **options):
    (returned,) = read_pdf(filled_in(fillable(subject, **options), values), GAMES)
    return returned


def messages(returned):
    return [remark.message for remark in returned.remarks]


@every_game
@settings(max_examples=6)
@given(data=st.data(), option=st.sampled_from(["fillable", "booklet", "pencil"]))
def test_a_whole_character_comes_back_from_its_pdf_equal(game, data, option):
    character = edits.put(data.draw(characters(game, EXTREME, ANY_TEXT)), "portrait", PORTRAIT)
    (returned,) = read_pdf(
        Job((character,), whole_character=True, **{option: True}).render(GAMES).pdf, GAMES
    )
    assert (returned.character, returned.remarks) == (character, ())


def test_a_party_s_pdf_opens_as_all_its_members_each_with_its_own_edits():
    members = [make("arium", name="Ann"), example("arrgs"), make("arium", name="Cy")]
    pdf = filled_in(fillable(*members, summary=True), {("Player", 2): "Sam"})
    assert [r.character for r in read_pdf(pdf, GAMES)] == [
        *members[:2],
        edits.put(members[2], "player", "Sam"),
    ]


def rewritten(pdf, change):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    change(writer)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def somebody_else_s():
    writer = pypdf.PdfWriter()
    writer.add_blank_page(100, 100)
    writer.write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("pdf", "cause"),
    [
        (somebody_else_s, "wasn't made by Herofolio"),
        (lambda: rewritten(fillable(make("arium")), lambda w: w.encrypt("secret")), "encrypted"),
        (lambda: fillable(make("arium"))[:9000], "damaged"),
        (lambda: b"%PDF-1.4", "damaged"),
        (lambda: fillable(make("arium"), carry=False), "the character was left out"),
        (lambda: Job(("arium",)).render(GAMES).pdf, "blank sheet"),
        (lambda: fillable("arium"), "nothing has been filled in"),
    ],
)
def test_a_pdf_without_a_character_says_why(pdf, cause):
    with pytest.raises(HerofolioError, match=cause):
        read_pdf(pdf(), GAMES)


def test_a_total_changes_what_was_chosen_by_the_difference():
    rules = {"adjustments": [{"target": "body", "amount": 1}]}
    hero = make("arium", attributes={"body": 3}, advancements=[{"kind": "body"}], house_rules=rules)
    assert after(hero, {"Body": 6}).character == edits.put(hero, "attributes.body", 4)


def test_a_blank_becomes_a_character():
    returned = after(
        "arium",
        {
            "Name": "李 ليلى",
            "Mode: Heroic": True,
            "Body": " ５",
            "Heart": "+2",
            "Current Health": "−1",
            ("Inventory", 2): True,
            ("Boon", 1): "Quick",
            ("Boon: Advantage", 1): True,
            ("Goody", 3): "Rope",
            ("Feature: Add a 6", 9): True,
            "Notes": "One\rTwo",
        },
    )
    # Stamina is half of 5 + 2, rounded up, so Health is 8.
    assert returned.character == make(
        "arium",
        name="李 ليلى",
        mode="heroic",
        attributes={"body": 5, "heart": 2},
        play={"damage": 9, "inventory": 1},
        boons=[{"name": "Quick", "effects": ["++"]}],
        goodies=[{"name": "Rope", "features": [{"effects": ["A6"]}]}],
        notes="One\nTwo",
    )
    assert returned.remarks == ()


def test_an_overwritten_derived_number_is_reported_and_offered_as_a_house_rule():
    hero = make("arium", attributes={"body": 3, "heart": 3})
    returned = after(hero, {"Health": 9})
    assert returned.character == hero
    assert messages(returned) == ["Health is 9 on the sheet, but the rules make it 6."]
    ruled = edits.append(hero, "house_rules.adjustments", returned.remarks[0].offer)
    assert evaluate(ruled)["health"] == 9


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"Body": "five"}, "Body can't be taken. “five” isn't a number"),
        ({"Body": "1 2"}, "“1 2” is more than one number"),
        ({"Body": "2.5"}, "“2.5” isn't a whole number"),
        ({"Body": ""}, "Body can't be taken. A whole number is needed"),
        ({"Body": "999999"}, "limit of 100,000"),
        ({"Name": "n" * 1001}, "limit of 1,000"),
        ({"Mode: Heroic": True, "Mode: Hardcore": True}, "exactly one of its boxes"),
        ({("Boon", 1): "n" * 1001}, "for Boon can't be taken"),
    ],
)
def test_a_value_that_cannot_be_taken_is_reported_and_the_rest_is_taken(values, words):
    returned = after(make("arium"), {**values, "Player": "Sam"})
    assert returned.character == make("arium", player="Sam")
    assert words in " ".join(messages(returned))


def test_an_edit_on_one_page_of_long_notes_keeps_the_other_pages():
    hero = make("arium", notes=" ".join(f"w{number}x" for number in range(3000)))
    pdf = fillable(hero)
    parts = {name: field for name, field in fields_of(pdf).items() if field["label"] == "Notes"}
    name, part = list(parts.items())[1]
    word = part["printed"].split()[3]
    (returned,) = read_pdf(
        filled_in(pdf, {name: part["printed"].strip().replace(word, "NEW")}), GAMES
    )
    assert returned.character.notes == hero.notes.replace(word, "NEW")


def test_coins_left_are_what_the_sheet_says_after_its_purchases():
    hero = after("adventurers", {"Item": "Rope", "Cost": 18, "Coins left": 12}).character
    assert (hero.coins_earned, evaluate(hero).budgets["coins"].left) == (0, 12)


def test_ticking_advanced_on_a_skill_bought_later_buys_it():
    hero = make("adventurers", advancements=[{"kind": "skill", "name": "Luck"}])
    steps = after(hero, {"Advanced": True}).character.advancements
    assert [(step.kind, step.name) for step in steps] == [
        ("skill", "Luck"),
        ("advanced_skill", "Luck"),
    ]


def test_a_trained_value_leaves_out_what_the_story_granted():
    grants = [{"kind": "ability", "ability": "Climbing", "points": 3}]
    hero = after(make("arkanthia", grants=grants), {"Climbing, trained": 9}).character
    assert [(ability.name, ability.value) for ability in hero.abilities] == [("Climbing", 6)]


def test_a_stat_under_a_constellation_is_raised_by_ranks():
    hero = example("ars-memoria")
    raised = after(hero, {"Wisdom": evaluate(hero)["wisdom"] + 2}).character
    assert (raised.stats, raised.stat_ranks.wisdom) == (hero.stats, hero.stat_ranks.wisdom + 2)


@every_game
@pytest.mark.parametrize("subject", [lambda game: game, example])
def test_whatever_is_typed_in_any_text_field_is_kept_or_reported(game, subject):
    pdf = fillable(subject(game), paper=Paper.A5)
    texts = [name for name, field in fields_of(pdf).items() if field["way"] in ("text", "note")]
    typed = {name: f"w{number}x" for number, name in enumerate(texts)}
    (returned,) = read_pdf(filled_in(pdf, typed), GAMES)
    kept = [str(value) for _, value in leaves(returned.character)] + messages(returned)
    assert set(typed.values()) == set(re.findall(r"w\d+x", " ".join(kept)))
    assert not [message for message in messages(returned) if "no such place" in message]


@every_game
@pytest.mark.parametrize("subject", [lambda game: game, example])
def test_every_number_and_box_has_a_way_back(game, subject):
    pdf = fillable(subject(game))
    ways = {
        "number": 7,
        "total": 7,
        "left": 1,
        "balance": 7,
        "switch": None,
        "member": None,
        "tally": None,
    }
    typed = {
        name: ways[field["way"]] or not field["printed"]
        for name, field in fields_of(pdf).items()
        if field["way"] in ways
    }
    (returned,) = read_pdf(filled_in(pdf, typed), GAMES)
    assert messages(returned) == []
    totals = {field["key"] for field in fields_of(pdf).values() if field["way"] == "total"}
    evaluation = evaluate(returned.character)
    assert {key: evaluation[key] for key in totals} == dict.fromkeys(totals, 7)


@every_game
def test_the_player_s_text_never_becomes_script(game):
    hero, attack = veteran(game), '");app.alert(1);//{+x}'
    for path, value in leaves(hero):
        if type(value) is str and value and path.endswith(("name", "focus", "notes")):
            hero = edits.put(hero, path, attack + path)
    scripts = [w["/AA"]["/C"]["/JS"] for w in widgets(fillable(hero)) if "/AA" in w]
    assert scripts
    assert not [script for script in scripts if "alert" in script]


@every_game
def test_tab_starts_at_the_name_and_no_field_is_required_or_covers_another(game):
    pdf = fillable(game)
    assert [widget["/TU"] for widget in widgets(pdf)[:2]] == ["Name", "Player"]
    assert not [widget for widget in widgets(pdf) if widget.get("/Ff", 0) & 2]
    for page in pypdf.PdfReader(io.BytesIO(pdf)).pages:
        boxes = [each.get_object()["/Rect"] for each in page.annotations]
        for index, a in enumerate(boxes):
            for b in boxes[:index]:
                assert min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])) < 1


@every_game
def test_a_mutated_pdf_or_field_gives_a_result_or_a_message(game):
    chance, pdf = random.Random(game), fillable(example(game))
    nonsense = ["", "-", "9" * 5000, "1e3", "\x00", "٣", "-100000", "a\rb", "Heroic"]
    boxes = {w["/T"]: w["/FT"] == "/Btn" for w in widgets(pdf)}
    typed = {
        n: chance.random() < 0.5 if box else chance.choice(nonsense) for n, box in boxes.items()
    }
    (returned,) = read_pdf(filled_in(pdf, typed), GAMES)
    assert returned.remarks
    plain, outcomes = Job((example(game),)).render(GAMES).pdf, set()
    for _ in range(30):
        start = chance.randrange(len(plain))
        try:
            broken = (
                plain[:start]
                + chance.randbytes(chance.choice([1, 40]))
                + plain[start + chance.choice([1, 4000]) :]
            )
            outcomes.add(read_pdf(broken, GAMES)[0].character == example(game))
        except HerofolioError:
            outcomes.add("a message")
    assert outcomes <= {True, "a message"}
