"""The GM's screen, and the blanks that are printed from a party."""

import io

import pypdf
import pytest

from herofolio_desktop import storage
from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.packed_job import pack_job
from herofolio_rules.documents import edits
from herofolio_sheets.paper import Paper
from support.characters import example, make, veteran, with_rows
from support.forms import filled_in
from support.games import GAMES
from support.pdf import faults, half_texts, page_texts, text_of

every_game = pytest.mark.parametrize("game", GAMES)
# One thing that the rules in brief must say, in each game.
A_RULE = {
    "arium": "half the attacker's Hits",
    "adventurers": "2d6 + Attack against 2d6 + Defense",
    "arkanthia": "from one hit of 75%",
    "ars-memoria": "1 Focus rerolls",
    "arrgs": "costs Vitality",
}


def screen(*members, paper=Paper.LETTER, **options):
    job = Job(members, paper, screen_only=True, title="The Night Watch", **options)
    return job.render(GAMES).pdf


def words(pdf):
    return " ".join(text_of(pdf).split())


def party_of(game, size):
    return [example(game), *(random_character(GAMES[game], seed) for seed in range(size - 1))]


def test_it_has_all_that_a_gm_asks_an_arium_player_for():
    ann = make(
        "arium",
        name="Ann",
        player="Sam",
        attributes={"mind": 1, "body": 5, "spirit": 3, "heart": 2},
        boons=[{"name": "Sure-footed", "effects": ["+2D"]}],
        banes=[{"name": "Seasick", "effects": ["--"]}],
        goodies=[{"name": "Lost locket", "lost": True}],
        play={"damage": 3, "tokens_spent": -1},
    )
    bram = make("arium", name="Bram", play={"damage": 4, "dead": True})
    text = words(screen(ann, bram))
    labels = "Mind Body Spirit Heart Awareness Defense Offense Personality Stamina Willpower"
    # Each derived attribute is half of two, rounded up. Resistance is half of Defense.
    assert f"{labels} Resistance Ann 1 5 3 2 2 3 4 2 4 3 2 Bram Dead" in text
    for fact in ("Played by Sam", "Health 5 of 8", "Tokens 3", "Sure-footed (two more dice)"):
        assert fact in text
    assert "Banes Seasick (disadvantage)" in text
    assert "locket" not in text
    # Two of three dice show a 5 or a 6 in 7 of 27 throws.
    assert "2 Average 11% 26%" in text


def test_its_rules_are_those_that_the_table_plays_with():
    usual, grim = make("arium"), make("arium", mode="hardcore", play={"death_rule": True})
    assert "The death rule is off" in words(screen(usual))
    assert "round 5, is death" not in words(screen(usual))
    assert "round 5, is death" in words(screen(grim))
    assert "up to 2 a night in Hardcore mode" in words(screen(grim))


@every_game
@pytest.mark.slow
def test_a_party_of_five_takes_one_leaf_and_carries_no_character(game):
    party = party_of(game, 5)
    pdf = screen(*party)
    assert len(page_texts(pdf)) == 2
    assert all(member.name in page_texts(pdf)[0] for member in party)
    assert A_RULE[game] in words(pdf)
    assert faults(pdf) == []
    assert not pypdf.PdfReader(io.BytesIO(pdf)).attachments


@every_game
@pytest.mark.slow
def test_as_a_booklet_each_page_has_the_partys_name_and_something_to_read(game):
    member = edits.put(example(game), "player", "Sam")
    pages = [page for side in half_texts(screen(member, booklet=True)) for page in side]
    assert len(pages) == 4
    for page in pages:
        assert "The Night Watch" in page
        assert len(page.split()) > 50
    assert sum(member.name in page for page in pages) == 1


@pytest.mark.slow
def test_a_party_of_two_games_has_a_screen_for_each():
    pdf = Job((example("arium"), example("arrgs")), summary=True).render(GAMES).pdf
    assert A_RULE["arium"] in words(pdf)
    assert A_RULE["arrgs"] in words(pdf)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize(
    ("paper", "large_print"),
    [(Paper.A4, False), (Paper.HALF_LETTER, False), (Paper.HALF_LETTER, True)],
)
def test_any_party_keeps_to_the_standard(game, paper, large_print):
    crowded = edits.revised(with_rows(game, 40), name="W" * 200, player="Ξένη " * 40)
    for party in ([make(game)], [crowded, veteran(game)], party_of(game, 12)):
        pdf = screen(*party, paper=paper, large_print=large_print)
        assert faults(pdf) == []
        assert all(len(page.split()) > (15 if large_print else 50) for page in page_texts(pdf))


def test_a_partys_blank_and_guide_follow_its_choices(tmp_path):
    rule = {"target": "health", "amount": 2, "label": "Sea air"}
    newcomer = make(
        "arium", mode="hardcore", play={"death_rule": True}, house_rules={"adjustments": [rule]}
    )
    job = Job(("arium",), guide=True, fillable=True, newcomer=newcomer)
    pdf = pack_job(job, GAMES).render(GAMES).pdf
    assert "At this table. Mode: Hardcore. The death rule: on. The Star rule: off." in words(pdf)
    assert "You have 11 Character Points (CP). You start with 1 Boon, 2 Banes" in words(pdf)
    assert "Ask the GM" not in words(pdf)
    assert "Sea air" in words(pdf)
    assert faults(pdf) == []
    (path := tmp_path / "blank.pdf").write_bytes(filled_in(pdf, {"Name": "Ann"}))
    [returned] = storage.load_pdf(path, GAMES)
    assert edits.revised(returned.character, id=None, name="") == newcomer


@every_game
@pytest.mark.slow
def test_a_blank_of_another_game_ignores_the_party(game):
    other = make("arrgs" if game == "arium" else "arium")
    assert Job((game,), newcomer=other).render(GAMES).pdf == Job((game,)).render(GAMES).pdf


# A table's choices, what its guide then says, and what only the usual guide says.
GUIDES = [
    ("arium", {"mode": "heroic", "create": {}}, "You have 13 Character Points", "Ask the GM"),
    ("adventurers", {"method": "point_buy", "exp_earned": 5}, "with 35 Exp", "Share 6 points"),
    ("adventurers", {"exp_earned": 5}, "You also have 5 Exp", "point buy"),
    # 150 at level 1, and 8 for each of two more.
    ("arkanthia", {"level": 3}, "Spend 166 ability points", "unless your table"),
    ("ars-memoria", {"talent_points": {"mind": 7}}, "7 Mind", "Ask the GM how many"),
    ("arrgs", {"starts_improved": True}, "Your first level", None),
]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "choices", "said", "unsaid"), GUIDES)
def test_each_guide_speaks_for_its_table(game, choices, said, unsaid):
    usual = words(Job((game,), guide=True).render(GAMES).pdf)
    pdf = Job((game,), Paper.A5, guide=True, newcomer=make(game, **choices)).render(GAMES).pdf
    assert said in words(pdf)
    assert said not in usual
    assert unsaid is None or (unsaid in usual and unsaid not in words(pdf))
    assert faults(pdf) == []
