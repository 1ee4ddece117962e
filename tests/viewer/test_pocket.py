"""The pocket sheet in Chromium: a phone's size, offline, from a file. Run with `-m viewer`."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

import herofolio
import herofolio_sheets.html
from herofolio_rules.documents import edits
from herofolio_rules.games.arium.play.dice import Test
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.rolls import Band, Roll, Twist
from support.characters import example, make, veteran, with_rows
from support.game_files import EVERY, HEAD, SHIPPED, character_of, typical
from support.games import GAMES, evaluate
from support.pocket import Page, page_of
from support.table import pool, sit_down

pytestmark = pytest.mark.viewer

ATTACK = "</script><img src=x onerror=document.title='pwned'>"
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
NO_STORAGE = "Storage.prototype.setItem = () => { throw new Error('denied'); };"


class Phone:
    def __init__(self, folder):
        command = ["node", "phone.mjs", shutil.which("chromium")]
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.process = subprocess.Popen(command, cwd=folder, **pipes)

    def __call__(self, *call):
        print(json.dumps(call), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["result"]

    def show(self, character, path):
        path.write_bytes(page_of(character))
        self("open", path.as_uri())

    def tap(self, name, times=1):
        for _ in range(times):
            self("by", "button", name, "tap")

    def value(self, name):
        return self("by", "textbox", name, "inputValue")

    def roll(self, name, *faces, sides=6):
        shares = [(face - 0.5) / sides for face in faces]
        self("evaluate", f"window.left = {shares}; Math.random = () => left.shift(); 0")
        self.tap(name)
        assert self("evaluate", "left.length") == 0
        return self.said()

    def said(self):
        return self("at", "#result", "innerText")


@pytest.fixture(scope="module")
def browser(folder):
    phone = Phone(folder)
    yield phone
    phone.process.stdin.close()
    phone.process.wait()


@pytest.fixture
def phone(browser):
    browser("start", {})
    yield browser
    seen = browser("seen")
    assert [url for url in seen["requests"] if not url.startswith(("file:", "data:"))] == []
    assert seen["errors"] == []


def odile(**keys):
    """Health 6."""
    boons = [{"name": "Never Lost", "effects": ["+2D"]}, {"name": "Calm", "effects": ["R1"]}]
    attributes = {"mind": 4, "body": 3, "heart": 2}
    keys = {"name": "Odile", "notes": "Owes Bo.", "attributes": attributes, "boons": boons} | keys
    return edits.with_new_id(make("arium", **keys))


def with_long_words(character):
    return edits.revised(character, name="W" * 200, notes="https://" + "x" * 400)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_scrolls_sideways_and_axe_finds_nothing(phone, game, tmp_path):
    sizes = (make(game), example(game), with_long_words(veteran(game)))
    for scheme, characters in (("light", sizes), ("dark", sizes[1:2])):
        phone("start", {"colorScheme": scheme})
        for character in characters:
            phone.show(character, tmp_path / "page.html")
            phone("at", "[data-roll]", "tap")
            assert phone("evaluate", SIDEWAYS) == 0
            assert phone("violations") == []
        assert set(phone("seen")["requests"]) == {(tmp_path / "page.html").as_uri()}
    phone.show(with_rows(game, 200), tmp_path / "page.html")
    assert phone("evaluate", SIDEWAYS) == 0


@pytest.mark.parametrize("name", EVERY)
def test_a_game_files_page_fits_a_phone_too(phone, name, tmp_path):
    phone.show(typical(name), tmp_path / "page.html")
    assert phone("evaluate", SIDEWAYS) == 0
    assert phone("violations") == []
    if name in SHIPPED.keys() - {"free-form"}:
        boxes = [phone("at", place, "boundingBox") for place in (".pools", "[data-roll]")]
        assert max(box["y"] + box["height"] for box in boxes) <= 740


def test_a_game_files_roll_asks_what_it_needs(phone, tmp_path):
    game = """
    numbers.might = {}
    numbers.grace = {}
    [rolls.check]
    dice = "(1 + edge)d20 + ability"
    keep_best = 1
    at_least = "difficulty"
    ask = { ability = ["might", "grace"], difficulty = 12, edge = false }
    """
    phone.show(character_of(HEAD + game, {"might": 2}), tmp_path / "page.html")
    assert "Might: Success" in phone.roll("Roll Might 2", 10, sides=20)
    phone("by", "combobox", "Difficulty", "selectOption", "16")
    assert "Might: Failure" in phone.roll("Roll Might 2", 13, sides=20)
    phone("by", "combobox", "Edge", "selectOption", "Yes")
    assert "Might: Success" in phone.roll("Roll Might 2", 3, 14, sides=20)


def test_figures_and_rolls_follow_the_pools_that_they_are_worked_out_from(phone, tmp_path):
    """Night Shift takes a die for every three marks of Wounds and Fear."""
    hero = character_of(SHIPPED["night-shift"], {"muscle": 3, "grit": 2, "driving": 2})
    rattled = ("at", "[data-why^=Rattled]", "innerText")
    phone.show(hero, tmp_path / "page.html")
    assert "Done well" in phone.roll("Roll Driving 2", 5, 6, 1, 1, 1)
    for box in ("Wounds 1", "Fear 1", "Fear 4"):
        assert phone(*rattled) == "0"
        phone("by", "checkbox", box, "check")
    phone("reload")
    assert phone(*rattled) == "1"
    phone("by", "combobox", "Trait", "selectOption", "Grit")
    assert "Done, at a price" in phone.roll("Roll Driving 2", 5, 1, 1)
    phone("sendBack", str(sent := tmp_path / "sent.html"))
    assert evaluate(herofolio.load(sent))["rattled"] == 1
    phone("open", sent.as_uri())
    phone("by", "checkbox", "Fear 4", "uncheck")
    assert phone(*rattled) == "0"


def test_a_figure_follows_a_pool_that_is_spent(phone, tmp_path):
    game = 'values.blood = { formula = 9, pool = true }\nvalues.speed = "current(blood) * 2"'
    phone.show(character_of(HEAD + game), tmp_path / "page.html")
    phone.tap("Lower Blood", times=2)
    phone("at", "[data-why^=Speed]", "tap")
    assert phone.said().startswith("Speed 14: ")


@pytest.mark.parametrize("game", GAMES)
def test_health_and_the_main_rolls_are_on_the_first_screen(phone, game, tmp_path):
    phone.show(example(game), tmp_path / "page.html")
    health = phone("by", "textbox", GAMES[game].combat().health_label, "boundingBox")
    rolls = phone("at", ".rolls > .dice", "boundingBox")
    assert max(box["y"] + box["height"] for box in (health, rolls)) <= 740


@pytest.mark.parametrize("game", GAMES)
def test_with_scripts_off_all_of_it_can_be_read(phone, game, tmp_path):
    phone.show(veteran(game), tmp_path / "page.html")
    with_scripts = set(phone("at", ".cards", "innerText").split())
    phone("start", {"javaScriptEnabled": False})
    phone("open", (tmp_path / "page.html").as_uri())
    without = phone("at", "main", "innerText")
    assert with_scripts - set(without.split()) <= {"−", "+"}
    assert veteran(game).notes.split()[-1] in without


def test_a_wound_is_remembered_and_sent_back_into_herofolio(phone, player, tmp_path):
    path = sit_down(player, odile(), "Fight")
    player.shortcut("Ctrl+S")

    def save_page(dialog):
        player.expect(tmp_path / "Odile.html")
        player.click("Save the pocket sheet…", dialog)
        dialog.accept()

    player.expect(save_page)
    player.window.do("share")
    phone("open", (tmp_path / "Odile.html").as_uri())
    phone.tap("Lower Health", times=2)
    phone("by", "textbox", "Notes", "fill", f"Owes Bo.\n{ATTACK}")
    phone("reload")
    assert phone.value("Health") == "4"
    assert "Mind: Success" in phone.roll("Roll Mind 4", 5, 6, 2, 3)
    phone("sendBack", str(first := tmp_path / "first.html"))
    assert ATTACK in Page(first.read_bytes()).text

    # Meanwhile she is renamed at home, and both changes are kept.
    player.editor.document.edit(lambda hero: edits.put(hero, "player", "Sam"))
    player.drop(first)
    assert (pool(player, "Health"), player.character.player) == (4, "Sam")
    assert player.character.notes == f"Owes Bo.\n{ATTACK}"

    # A later save is merged from the first, and the first then changes nothing.
    phone.tap("Raise Health", times=5)
    assert phone.value("Health") == "6"
    phone("sendBack", str(second := tmp_path / "second.html"))
    player.drop(second)
    assert pool(player, "Health") == 6
    player.drop(first)
    assert pool(player, "Health") == 6
    assert path.exists()

    # The copy that was sent is a page too, which has its own memory.
    phone("open", first.as_uri())
    assert phone.value("Health") == "4"
    phone.tap("Lower Health")
    phone("sendBack", str(third := tmp_path / "third.html"))
    assert herofolio.load(third).play.damage == 3


def test_pages_never_mix_what_they_remember(phone, tmp_path):
    old, twin, path = odile(), odile(), tmp_path / "page.html"
    phone.show(old, path)
    phone.tap("Lower Health", times=3)
    for other in (twin, edits.put(old, "notes", "Paid Bo.")):
        phone.show(other, path)
        assert phone.value("Health") == "6"
        phone.tap("Lower Health")
    phone.show(old, path)
    assert phone.value("Health") == "3"


def test_a_browser_that_cannot_remember_says_so_before_anything_is_typed(phone, tmp_path):
    phone.show(odile(), tmp_path / "page.html")
    assert not phone("at", "#forgetful", "isVisible")
    phone("start", {}, NO_STORAGE)
    phone.show(odile(), tmp_path / "page.html")
    assert phone("at", "#forgetful", "isVisible")
    phone.tap("Lower Health")
    phone("sendBack", str(tmp_path / "sent.html"))
    assert herofolio.load(tmp_path / "sent.html").play.damage == 1


def test_a_typed_fraction_never_becomes_another_number(phone, tmp_path):
    phone.show(odile(), tmp_path / "page.html")
    phone("by", "textbox", "Health", "clear")
    phone("by", "textbox", "Health", "pressSequentially", "2.5")
    phone("by", "textbox", "Health", "blur")
    assert (phone.value("Health"), phone.said()) == ("6", "“2.5” isn't a whole number.")


def test_a_tap_on_a_number_says_why(phone, tmp_path):
    phone.show(odile(), tmp_path / "page.html")
    phone("at", "[data-why^=Stamina]", "tap")
    assert phone.said() == "Stamina 3: half of Body 3 + Heart 2, rounded up"


def test_what_is_ticked_applies_to_one_roll(phone, tmp_path):
    phone.show(odile(), tmp_path / "page.html")
    phone("at", "summary", "tap")
    for name in ("Never Lost", "Calm", "Advantage"):
        phone("by", "checkbox", name, "check")
    phone("at", ".question", "selectOption", "3 · Difficult")
    phone("at", "#modifier", "selectOption", "-1")
    # Heart 2, two more dice and one fewer. The 1 is rerolled, and a 4 is a Hit.
    assert "3 Hits, needing 3 Hits or more. Control!" in phone.roll("Roll Heart 2", 4, 1, 6, 6)
    assert "Heart: Failure" in phone.roll("Roll Heart 2", 4, 1)


def test_a_name_is_shown_as_typed_and_the_policy_would_stop_it_anyway(browser, tmp_path):
    browser("start", {})
    browser.show(odile(name=ATTACK, notes=ATTACK), path := tmp_path / "page.html")
    assert (browser("at", "h1", "innerText"), browser.value("Notes")) == (ATTACK, ATTACK)
    assert browser("seen") == {"requests": [path.as_uri()], "errors": []}
    unescaped = f"{ATTACK}<script>document.title='pwned'</script><main>"
    path.write_bytes(page_of(odile()).replace(b"<main>", unescaped.encode()))
    browser("reload")
    assert browser("evaluate", "document.title") == "Odile – Arium: Discover"
    assert any("Content Security Policy" in error for error in browser("seen")["errors"])


def random_roll(chance):
    sides = chance.choice([4, 6, 10, 20])
    dice = (sides,) * chance.randint(0, 6) + (8,) * chance.randint(0, 1)
    parts = dict(
        reroll=(1, sides),
        keep=chance.randint(0, 3),
        keep_lowest=True,
        added=(sides, 1),
        count_from=chance.randint(2, sides),
        count_to=chance.randint(1, sides),
        unit="Hit",
        bonus=chance.randint(-4, 4),
        target=chance.randint(0, 9),
        under=True,
        criticals=(2, 12),
        fumbles=(1, 2, 3),
        twists=(Twist(name="Control", face=sides, least=2), Twist(name="Slip", face=1)),
        bands=(Band(name="Full", least=10), Band(name="Partial", least=2)),
    )
    return Roll(dice=dice, **{key: part for key, part in parts.items() if chance.random() < 0.4})


class SeededDice(RealDice):
    def __init__(self, chance):
        super().__init__()
        self.chance, self.faces = chance, []

    def _after_fixed(self, count, sides, purpose):
        self.faces += (faces := [self.chance.randint(1, sides) for _ in range(count)])
        return faces


def judged_alike(phone, pairs, chance):
    """Each pair is a roll of the rules, and the script's expression for the same roll."""
    expected, calls = [], []
    for roll, expression in pairs:
        rolled = roll.throw(dice := SeededDice(chance))
        entry = rolled.entry("")
        expected.append([rolled.success, entry.verdict, entry.text])
        calls.append(f"judge({expression}, {dice.faces})")
    judge = """const judge = (roll, faces) => {
        const { success, verdict, text } = Dice.toss(roll, () => faces.shift());
        return [success, verdict, text];
    };"""
    assert phone("evaluate", f"(() => {{ {judge} return [{', '.join(calls)}]; }})()") == expected


def test_seeded_rolls_are_judged_as_the_rules_judge_them(phone, tmp_path):
    chance = random.Random(7)
    rolls = [random_roll(chance) for _ in range(1500)]
    for game in GAMES:
        main = GAMES[game].combat().main_rolls(veteran(game), evaluate(veteran(game)))
        assert main.rolls, game
        rolls += [roll for each in main.rolls for roll in each.rolls] * 3
    phone.show(odile(), tmp_path / "page.html")
    judged_alike(phone, [(roll, roll.model_dump_json()) for roll in rolls], chance)


def test_every_combination_of_ticks_gives_the_rules_own_test(phone, tmp_path):
    effects = [["++"], ["--"], ["+2D", "A6"], ["+2D", "R1"], ["-2D", "A1"], ["-2D", "R6"]]
    qualities = [{"name": "A quality", "effects": each} for each in effects[2:]]
    phone.show(odile(boons=qualities[:2], banes=qualities[2:]), tmp_path / "page.html")
    data = 'JSON.parse(document.getElementById("herofolio-rolls").textContent)'
    phone("evaluate", f"window.data = {data}; 0")
    pairs = []
    for bits in range(64):
        ticked = tuple(code for at, each in enumerate(effects) if bits >> at & 1 for code in each)
        for place, pool_size, extra in ((0, 4, 0), (1, 3, 2), (1, 3, -2)):
            change = f"data.changes[data.combinations[{bits}]]"
            average = f"{{...data.rolls[{place}].first, ...data.rolls[{place}].answered[1]}}"
            script = f"Dice.modified({average}, {change}, {extra})"
            pairs.append((Test(pool_size, ticked, extra=extra).as_roll(), script))
    judged_alike(phone, pairs, random.Random(3))


def test_the_script_and_the_style_pass_their_linters(folder):
    source = Path(herofolio_sheets.html.__file__).parent
    shutil.copytree(source, folder / "pocket", dirs_exist_ok=True)
    rules = {
        "extends": "stylelint-config-recommended",
        "rules": {"no-descending-specificity": None},
    }
    (folder / ".stylelintrc.json").write_text(json.dumps(rules))
    for command in (["eslint", "--max-warnings=0", "pocket"], ["stylelint", "pocket/*.css"]):
        subprocess.run([shutil.which("npx"), "--no-install", *command], cwd=folder, check=True)
