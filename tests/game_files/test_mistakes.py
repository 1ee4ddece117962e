"""A game file that is wrong, saved oddly, too large, or mangled at random."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files import parsing, toml_text
from herofolio_rules.game_files.mistakes import BadGameFile
from support.game_files import HARBOUR, HEAD, character_of, figures, mistakes_in
from support.games import GAMES, evaluate

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('"8 + level"', '"8 + levle"', "nothing called “levle”. Did you mean “level”?"),
        ('"8 + level"', '"8 + purse"', "“purse” is a budget"),
        ('"8 + level"', '"8 + weight"', "Use sum(gear.weight)"),
        ('"8 + level"', '"8 + gear.weight"', "Use sum(gear.weight)"),
        ('"8 + level"', '"8 + debt"', "is a text"),
        ('"8 + level"', '"1 < level < 5"', "Write 1 < x and x < 5"),
        ('"8 + level"', '"(8 + level"', "never closed"),
        ('"8 + level"', '"8 level"', "missing before “level”"),
        ('"8 + level"', '"8,5"', "A decimal has a point"),
        ('"8 + level"', '"roundup(level)"', "Did you mean “round_up”?"),
        ('"8 + level"', '"if(level, 1)"', "takes 3 parts"),
        ('"8 + level"', '"ladder(level)"', "holds words"),
        ('"8 + level"', '"__import__(1).system"', "out of place"),
        ('"8 + level"', "'calling = \"Pilto\"'", "Did you mean “Pilot”?"),
        ('"8 + level"', "8 + level", "quotes around a formula"),
        ('"8 + level"', "“8 + level”", "straight double quotes"),
        ("calling.grit", "calling.girt", "Did you mean “grit”?"),
        ("{ stealth = 1 }", "{ stelth = 1 }", "Did you mean “stealth”?"),
        ("{ stealth = 1 }", "{ debt = 1 }", "only a number or a value"),
        ("advances = true", "advance = true", "Did you mean “advances”?"),
        ("[reminders]", "[reminder]", "Did you mean “reminders”?"),
        ("sober = {", "Wits = {", "two things have the key"),
        ("sober = {", "stone-cold = {", "Did you mean “stone_cold”?"),
        ("sober = {", "wanted = {", "this key is there twice"),
        ("[4, 1], [5, 2]]", "[4, 1], [3, 2]]", "3 comes after 4"),
        ('unspent = "fine"', 'unspent = "fin"', "Did you mean “fine”?"),
        ('show = "ladder"', 'show = "lader"', "Did you mean “ladder”?"),
        ('"Rum", "Dice"', '"Rum", "rum"', "two options have the name"),
        ("weight = 0.05", "weight = 0.005", "up to 2 decimals"),
        ("weight = 0.05", "wieght = 0.05", "Did you mean “weight”?"),
        ('"d(knife) + 1"', '"1 - d(knife)"', "not taken away"),
        ("strain = 1 }", "stealth = 1 }", "no pool called “stealth”"),
        ('holds = ["calling"', 'holds = ["caling"', "Did you mean “calling”?"),
        ("scores = [2, 1]", "scores = [2]", "1 score for 2 numbers"),
        ('accent = "#1f5f7a"', 'accent = "teal; x"', "expected a colour"),
        ('id = "harbour"', 'id = "../x"', "letters from a to z"),
        ('id = "harbour"', 'id = "arium"', 'extends = "arium"'),
        ("format = 1", "format = 2", "Upgrade Herofolio"),
    ],
)
def test_a_mistake_gets_its_line_its_cause_and_the_nearest_name(right, wrong, words):
    line = HARBOUR[: HARBOUR.index(right)].count("\n") + 1
    (message,) = mistakes_in(HARBOUR.replace(right, wrong, 1))
    assert re.match(rf"at line {line}\b", message), message
    assert words in message


def test_several_mistakes_are_told_at_once_in_the_order_of_their_lines():
    found = mistakes_in(HEAD + '[values]\nb = "y"\n[budgets]\np = { total = "x", spent = "z" }')
    assert [message.split(",")[0] for message in found] == ["at line 4", "at line 6", "at line 6"]


def test_a_circle_is_spelled_out():
    (message,) = mistakes_in(HEAD + '[values]\nok = 1\na = "b + ok"\nb = "c"\nc = "a"')
    assert message.startswith("at line 5")
    assert message.endswith("“a”, which needs “b”, which needs “c”, which needs “a”.")
    body = '[numbers]\nn = {}\n[ticks]\nbig = { when = "n > 3", adds = { n = 1 } }'
    (message,) = mistakes_in(HEAD + body)
    assert "“n”, which needs the “when” of “big”, which needs “n”" in message


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
    ],
)
def test_a_file_as_people_save_it_is_the_same_game(saved, tmp_path):
    (file := tmp_path / "harbour.herofolio-game.txt").write_bytes(saved(HARBOUR))
    assert storage.is_game_file(file)
    assert storage.load_game(file, GAMES) is GAMES.from_text(HARBOUR)


def test_case_and_quotes_around_a_number_make_no_difference():
    found = figures('[Numbers]\nHP = { Min = "3" }\n[VALUES]\nx = { Formula = "hp + 1" }')
    assert (found["HP"], found["x"], found.values["HP"].label) == (3, 4, "HP")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        ('title = "Café"'.encode("cp1252"), "Save the file again as UTF-8"),
        (b"{\\rtf1 id}", "rich text"),
        (b'```toml\nid = "a"\n```', "Delete the first and the last line"),
        (b'{"game": "arium"}', "this is JSON"),
        (b'id = "a"', "“title” is missing"),
    ],
)
def test_what_is_no_game_file_gets_its_cause(data, words, tmp_path):
    (file := tmp_path / "x.herofolio-game").write_bytes(data)
    with pytest.raises(HerofolioError, match=re.escape(words)):
        storage.load_game(file, GAMES)


def test_only_the_comments_are_left_out():
    text = 'a = "# one" # two\n# three\nb = """\n# four\n""" #five\nc = [ # six\n  \'#\',\n]\n'
    bare = toml_text.without_comments(text)
    assert bare == 'a = "# one"\nb = """\n# four\n"""\nc = [\n  \'#\',\n]\n'
    assert toml_text.parsed(bare) == toml_text.parsed(text)


def chain(length, formula="{} + 1"):
    links = "".join(f'v{n} = "{formula.format(f"v{n - 1}")}"\n' for n in range(length - 1, 0, -1))
    return f'[numbers]\nn = {{}}\n[values]\n{links}v0 = "n + 1"'


def many(count):
    return "[numbers]\n" + "".join(f"n{n} = {{}}\n" for n in range(count))


def test_all_that_is_within_the_limits_works():
    assert len(figures(many(1000)).values) == 1000
    assert figures(f'[values]\nx = "{"1+" * 999}10"')["x"] == 1009
    deep = figures(chain(200, "1 - 1 * (" * 50 + "{} + 1" + ")" * 50))
    assert deep["v199"] == 200
    assert deep.values["v199"].explanation.count("(") == 50
    # Written out in full, this would have 2 ** 199 parts.
    doubling = figures(chain(200, "max({0}, {0})").replace("[values]", "[lists.l.values]"), l=["A"])
    assert doubling["l.v199:A"] == 1


OVER_THE_LIMITS = {
    "limit of 1 MB": "#" * 1_000_001,
    "1,001 named things": many(1001),
    "2,000 characters": f'[values]\nx = "{"1+" * 1000}1"',
    "50 deep": f'[values]\nx = "{"(" * 51}1{")" * 51}"',
    "nested over": f'[values]\nx = "{"not " * 499}1"',
    "limit of 200": chain(201),
    "too many parts": "a." * 400_000 + "a = 1",
    "nested too deeply": "a = " + "[" * 900_000,
    "far over the limit": "a = " + "9" * 900_000,
    "beyond the limit": "[tables]\nt = [[1, 1e999999999]]",
    "20,000 numbers": "[numbers]\n"
    + "".join(f'n{n}.group = "g"\n' for n in range(500))
    + "[tables]\n"
    + "".join(f"t{n} = [[0, 1]]\n" for n in range(41))
    + f'[values]\nx = "{"+".join(f"sum(t{n}(g))" for n in range(41))}"',
    "2,000 items": f"[choices.c]\noptions = [{'1,' * 2001}]",
}


@pytest.mark.parametrize("words", OVER_THE_LIMITS)
def test_what_is_over_a_limit_is_refused(words):
    (message,) = mistakes_in(HEAD + OVER_THE_LIMITS[words])
    assert words in message


@pytest.mark.parametrize("last", ['"' + "1+" * 1000 + '1"', '"v199 + 1"'], ids=["long", "chain"])
def test_a_limit_is_refused_before_any_formula_is_parsed(last):
    parsed = parsing.parse.cache_info()
    (message,) = mistakes_in(f"{HEAD}{chain(200)}\nlast = {last}")
    assert ("over the limit" in message, parsing.parse.cache_info()) == (True, parsed)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('rolls.r = "4dF"', "4d3 - 8"),
        ('rolls.r = "d6!"', "can't explode"),
        ('rolls.r = "4d6kh3"', "keep_best"),
        ('rolls.r = { dice = "2d6", worst_if = "1" }', "it needs keep_best"),
        ('rolls.r = { dice = "d6", spends.luck = 1 }', "no pool called “luck”"),
        ('numbers.a.group = "Body"\nvalues.x = "body"', "Use sum(body)"),
        (
            'lists.l.entries = ["Knife"]\nchoices.c.options = [{ name = "A", gives = "Knif" }]',
            "Did you mean “Knife”?",
        ),
    ],
)
def test_what_a_gm_may_well_try_gets_the_way_to_say_it(body, words):
    (message,) = mistakes_in(HEAD + body)
    assert words in message


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux keeps to the cap.")
def test_the_limits_are_refused_within_1_gb(tmp_path):
    files = [tmp_path / f"{number}.herofolio-game" for number in range(len(OVER_THE_LIMITS))]
    for file, body in zip(files, OVER_THE_LIMITS.values(), strict=True):
        file.write_text(HEAD + body)
    cap = "import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))"
    run = "import sys; from herofolio_desktop.cli import main; sys.exit(main())"
    done = subprocess.run(
        [sys.executable, "-c", f"{cap}; {run}", "check", *files], capture_output=True
    )
    assert done.returncode == 2
    for words, line in zip(OVER_THE_LIMITS, done.stderr.decode().splitlines(), strict=True):
        assert words in line


_TOKEN = re.compile(r'"[^"\n]*"|[\w.]+|\s+|.')
_ODD = ["-1", "0", "1e400", "nan", "0.5", "100001", "true", "[]", "{}", "[[]]", '""', '"0/0"']
_ODD += [
    '"999999999999"',
    "1979-05-27 07:32:00",
    '"name"',
    '"\\u0000"',
    '"d1000"',
    '"999d6"',
    "'ß'",
]


def mangled(rng):
    tokens = _TOKEN.findall(HARBOUR)
    values = [index for index, token in enumerate(tokens) if token[0] == '"' or token[0].isdigit()]
    for _ in range(rng.randint(1, 3)):
        index, way = rng.choice(values), rng.random()
        if way < 0.4:
            tokens[index] = tokens[rng.choice(values)]
        elif way < 0.8:
            tokens[index] = rng.choice(_ODD)
        elif way < 0.9:
            cut = rng.randrange(len(tokens[index]) + 1)
            tokens[index] = tokens[index][:cut] + rng.choice("()+*/.,<='d\\ ") + tokens[index][cut:]
        else:
            tokens[rng.randrange(len(tokens))] = rng.choice(tokens)
    return "".join(tokens)


@pytest.mark.parametrize(
    "seeds",
    [range(120), pytest.param(range(120, 1200), marks=pytest.mark.slow)],
    ids=["few", "many"],
)
def test_a_mangled_file_is_refused_or_works(seeds):
    worked = 0
    for seed in seeds:
        text = mangled(Random(seed))
        try:
            game = GAMES.from_text(text)
        except BadGameFile as error:
            assert all(each.cause and each.line <= text.count("\n") + 1 for each in error.mistakes)
            continue
        character = character_of(text, {"gear": ["Oar"]})
        assert all(value.explanation for value in evaluate(character).values.values())
        assert game.combat().main_rolls(character, evaluate(character))
        if (worked := worked + 1) % 5 == 0:
            assert Job((character,), fillable=worked % 10 == 0).render(GAMES).pdf
    assert worked > len(seeds) / 20


@pytest.mark.parametrize("page", ["game-files.md", "hacks.md", "../README.md"])
def test_the_manuals_examples_have_no_mistakes(page):
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert examples
    for text in examples:
        assert mistakes_in(text if text.startswith("id =") else HEAD + text) == []
