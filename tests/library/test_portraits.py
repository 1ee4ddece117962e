"""Portraits: chosen, dropped or pasted."""

import base64
import io
import random

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_desktop.start_screen import thumbnails
from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.pictures import portraits
from support.characters import example, make
from support.games import GAMES
from support.player import wait_until

RED, BLUE = (255, 0, 0), (0, 0, 255)


def red_over_blue(width, height):
    picture = Image.new("RGB", (width, height), RED)
    picture.paste(BLUE, (0, height // 2, width, height))
    return picture


def stored(player):
    return Image.open(io.BytesIO(base64.b64decode(player.character.portrait)))


def top_and_bottom(picture):
    spots = ((picture.width // 2, 3), (picture.width // 2, picture.height - 3))
    return [tuple(255 * (part > 127) for part in picture.getpixel(spot)) for spot in spots]


def test_a_sideways_phone_photo_is_upright_small_and_without_its_metadata(player, shelve, tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretCam"  # 6 says to turn it a quarter clockwise.
    photo = red_over_blue(1600, 2000).transpose(Image.Transpose.ROTATE_90)
    photo.save(tmp_path / "photo.jpg", exif=exif, comment="SecretPlace")
    path = player.open(shelve("Ann"))
    player.expect(tmp_path / "photo.jpg", "Use it")
    player.click("Choose a portrait")
    assert stored(player).size == (600, 750)
    assert top_and_bottom(stored(player)) == [RED, BLUE]
    assert not stored(player).getexif()
    assert b"Secret" not in base64.b64decode(player.character.portrait)
    portrait = player.character.portrait
    player.cards()
    assert storage.load(path, GAMES).portrait == portrait
    index = player.window.services.catalogue.index
    thumbnail = Image.open(index.thumbnails / index.cards[str(path)].thumbnail)
    assert top_and_bottom(thumbnail) == [RED, BLUE]


def test_a_very_tall_picture_is_dropped_and_framed_by_keyboard(player, tmp_path):
    red_over_blue(200, 2000).save(tmp_path / "tall.png")
    player.open(make("arium"))
    player.expect("Use it")
    player.drop(tmp_path / "tall.png")
    assert (stored(player).size, top_and_bottom(stored(player))) == ((200, 250), [RED, RED])

    def frame_the_foot(dialog):
        for _ in range(60):
            QTest.keyClick(dialog.framing, Qt.Key.Key_Down)
        dialog.zoom.setValue(200)
        dialog.accept()

    player.expect(frame_the_foot)
    player.drop(tmp_path / "tall.png")
    assert (stored(player).width, top_and_bottom(stored(player))) == (100, [BLUE, BLUE])


def test_a_picture_is_pasted_or_dragged_from_another_program_removed_and_undone(player):
    image = QImage(80, 100, QImage.Format.Format_RGB32)
    image.fill(QColor(*BLUE))
    player.new("arium")
    QApplication.clipboard().setImage(image)
    player.expect("Use it")
    player.shortcut("Ctrl+V")
    QApplication.clipboard().clear()
    assert top_and_bottom(stored(player)) == [BLUE, BLUE]
    image.fill(QColor(*RED))
    player.expect("Use it")
    player.drop(image=image)
    player.click("Remove the portrait")
    assert player.sees("Add a portrait")
    player.shortcut("Ctrl+Z")
    assert top_and_bottom(stored(player)) == [RED, RED]


@pytest.mark.parametrize("game", GAMES)
def test_the_sheet_shows_a_portrait_only_if_there_is_a_sound_one(game):
    def pictures(portrait):
        pdf = Job((edits.put(example(game), "portrait", portrait),)).render(GAMES).pdf
        return [each.image for page in PdfReader(io.BytesIO(pdf)).pages for each in page.images]

    (shown,) = pictures(portraits.as_portrait(red_over_blue(80, 100)))
    assert top_and_bottom(shown) == [RED, BLUE]
    assert pictures("") == pictures("AAAA") == []


def test_a_damaged_picture_gets_a_message(player, tmp_path):
    red_over_blue(400, 500).save(file := tmp_path / "cut.jpg")
    file.write_bytes(file.read_bytes()[:900])
    player.open(make("arium"))
    player.expect("OK")
    player.drop(file)
    assert "cut.jpg: the picture is damaged" in player.dialogs[0]
    assert player.character.portrait == ""


def test_a_character_with_a_damaged_portrait_opens_and_has_a_card(player, shelve):
    shelve("Ann", portrait="AAAA")
    player.card("Ann")
    assert player.sees("The portrait can't be shown")


def test_a_picture_over_the_limit_is_refused():
    Image.new("1", (10_001, 10_000)).save(file := io.BytesIO(), "PNG")
    with pytest.raises(HerofolioError, match="100 megapixels"):
        portraits.read_picture(file.getvalue())


@pytest.mark.parametrize("kind", portraits.FORMATS)
def test_any_damage_gives_a_picture_or_a_message(kind):
    red_over_blue(16, 20).save(file := io.BytesIO(), kind)
    assert portraits.read_picture(file.getvalue()).size == (16, 20)
    chance = random.Random(kind)
    for _ in range(25):
        data = bytearray(file.getvalue())
        data[chance.randrange(30, len(data))] = chance.randrange(256)
        try:
            assert portraits.read_picture(bytes(data)).mode == "RGB"
        except HerofolioError as error:
            assert "the picture is" in str(error)


def test_every_card_gets_its_portrait_though_a_paint_has_time_for_only_one(
    player, shelve, monkeypatch
):
    monkeypatch.setattr(thumbnails, "_SECONDS_A_PAINT", 0)
    colours = {"Ann": RED, "Bo": BLUE, "Cy": (0, 255, 0), "Di": (255, 0, 255)}
    for name, colour in colours.items():
        shelve(name, portrait=portraits.as_portrait(Image.new("RGB", (40, 50), colour)))
    assert sorted(player.cards()) == list(colours)
    view = player.window.start.library.cards

    def on_screen():
        # From the screen, since a widget's own picture would be painted afresh.
        screen = view.screen().grabWindow(player.window.winId()).toImage()
        found = {}
        for row, card in enumerate(view.cards):
            spot = view.visualRect(view.model().index(row, 0)).topLeft() + QPoint(30, 50)
            colour = screen.pixelColor(view.viewport().mapTo(player.window, spot))
            found[card.name] = tuple(255 * (part > 127) for part in colour.getRgb()[:3])
        return found

    wait_until(lambda: on_screen() == colours, seconds=10)
    assert on_screen() == colours
