"""Text for a chat, pictures of pages, tokens, and the screen that offers them."""

import base64
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image
from PySide6.QtGui import QGuiApplication

import herofolio
from herofolio_desktop.cli import main
from herofolio_desktop.jobs import Job, with_design
from herofolio_rules.documents import edits
from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.play.roll_text import roll_for_chat
from herofolio_rules.text.chat import TextFormat
from herofolio_sheets.short_form import short_form
from support.characters import example, make, with_rows
from support.games import GAMES
from support.pdf import page_texts

LIVE = ["@everyone", "<@12>", "#general", "https://a.io", "a.com", "[[1d6]]", "/roll", "!x"]
MARKUP = ["**", "_", "||", "`", "[a](b)", "> ", "# ", "\n", " ", "🐉"]


def short(character, text_format=TextFormat.MARKDOWN):
    return short_form(with_design(character, GAMES), text_format)


def with_portrait(character):
    picture, file = Image.new("RGB", (300, 400), "#ff0000"), io.BytesIO()
    picture.save(file, "JPEG")
    return edits.put(character, "portrait", base64.b64encode(file.getvalue()).decode())


def test_the_short_form_has_the_figures_and_the_names():
    boons = [{"name": "Never Lost", "effects": ["+2D"]}]
    attributes = {"mind": 4, "body": 3, "heart": 2}
    hero = make("arium", name="Odile", attributes=attributes, boons=boons, play={"damage": 2})
    text = short(edits.put(hero, "notes", "A secret."))
    assert text.startswith("**Odile** (Arium: Discover)")
    for part in ("Health 4 of 6", "Mind 4", "Stamina 3", "Never Lost"):
        assert part in text
    assert "secret" not in text


def test_the_short_form_says_how_many_there_are_of_a_thing():
    text = short(make("adventurers", items=[{"name": "Torch", "quantity": 3}]))
    assert re.search(r"Coins \d+ · Torch ×3", text)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_short_form_always_fits_a_message_and_says_what_it_leaves_out(game):
    assert "more" not in re.findall(r"and \d+ (more)", short(example(game)))
    huge = edits.put(with_rows(game, 150), "name", "🐉" * 900)
    text = short(huge)
    assert len(text.encode("utf-16-le")) <= 2 * 2000
    assert re.search(r"and \d+ more", text)


@given(st.lists(st.sampled_from(LIVE + MARKUP), min_size=1, max_size=5).map("".join))
def test_a_name_becomes_no_mention_link_or_formatting(typed):
    name = f"{typed}a"
    for text_format in TextFormat:
        roll = roll_for_chat(name, [log_entry(name, [3], title=name)], text_format)
        for text in (roll, short(make("arium", name=name), text_format)):
            # A chat finds these also after a backslash.
            bare = text.replace("\\", "")
            assert not re.search(r"[@#]\w|://|\w\.[a-z]{2}|\[\[|^[/!]", bare, re.MULTILINE)
    (_, inline, _) = MarkdownIt().parse(roll_for_chat(name, [], TextFormat.MARKDOWN))
    shown = [each for each in inline.children if each.content or each.type != "text"]
    assert [each.type for each in shown] == ["strong_open", "text", "strong_close"]
    assert shown[1].content.replace("\u200b", "") == " ".join(name.split())


@pytest.mark.parametrize("output", ["hero.md", "hero.txt"])
def test_an_exported_text_has_no_mention_either(tmp_path, output):
    herofolio.save(make("arium", name="@everyone"), source := tmp_path / "hero.herofolio")
    assert main(["export", str(source), "-o", str(tmp_path / output)]) == 0
    text = (tmp_path / output).read_text("utf-8")
    assert "@everyone" not in text and "@everyone" in text.replace("\u200b", "")


def test_each_page_becomes_a_picture(tmp_path):
    herofolio.save(hero := with_rows("arium", 30), source := tmp_path / "hero.herofolio")
    assert main(["export", str(source), "-o", str(tmp_path / "hero.png")]) == 0
    pages = len(page_texts(Job((hero,)).render(GAMES).pdf))
    names = ["hero.png", *(f"hero-{page}.png" for page in range(2, pages + 1))]
    assert pages > 1 and {path.name for path in tmp_path.glob("*.png")} == set(names)
    with Image.open(tmp_path / names[-1]) as picture:
        assert picture.width == 8.5 * 150 and picture.convert("L").getextrema()[0] < 100


def test_a_token_is_the_portrait_in_a_ring(tmp_path, capsys):
    call = ["export", str(source := tmp_path / "hero.herofolio"), "--token", "-o"]
    herofolio.save(make("arium"), source)
    assert main([*call, str(tmp_path / "token.png")]) == 2
    assert "has none" in capsys.readouterr().err
    herofolio.save(with_portrait(make("arium")), source)
    assert main([*call, str(tmp_path / "token.png")]) == 0
    with Image.open(tmp_path / "token.png") as token:
        corner, ring, middle = (token.getpixel(at) for at in ((0, 0), (256, 8), (256, 256)))
    assert (corner[3], ring) == (0, (*bytes.fromhex(GAMES["arium"].accent[1:]), 255))
    assert middle[0] > 240 > 20 > middle[1]


def test_the_print_screen_leads_to_every_export(player):
    player.open(with_portrait(make("arium", name="@Odile", notes="Owes Bo.")))
    copied = []

    def share(dialog):
        for name, file in (("the pocket sheet", "Dr. O"), ("the pages", "p"), ("a token", "t")):
            player.expect(player.folder / file)
            player.click(f"Save {name}…", dialog)
        for choice in ("Short", "Plain text", "Whole sheet"):
            player.click(choice, dialog)
            player.click("Copy", dialog)
            copied.append(QGuiApplication.clipboard().text())
        player.click("Close", dialog)

    def print_screen(dialog):
        player.expect(share)
        player.click("For a phone or a chat…", dialog)
        dialog.reject()

    player.expect(print_screen)
    player.window.do("print")
    assert herofolio.load(player.folder / "Dr. O.html").name == "@Odile"
    assert (player.folder / "p.png").exists() and (player.folder / "t.png").exists()
    assert [text.partition("Odile")[0] for text in copied] == ["**\\@\u200b", "@\u200b", "@\u200b"]
    assert ["Owes Bo." in text for text in copied] == [False, False, True]
