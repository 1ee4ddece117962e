"""Without the mouse."""

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFocusFrame, QToolTip

from access.contrast import contrast
from access.keyboard import Keyboard
from herofolio_rules.documents import edits
from herofolio_rules.evaluation.results import Level
from herofolio_rules.pictures import portraits
from support.acting import standing
from support.characters import example, make
from support.games import GAMES
from support.party import start_party
from support.pdf import text_of
from support.player import wait_until
from support.table import sit_down, tray_words


@pytest.fixture
def keys(player):
    return Keyboard(player)


def arium(keys):
    keys.use("Next: Mode", "Return")
    keys.use("Next: Attributes", "Return")
    keys.use("Sage / Scholar")
    keys.press("Alt+PgDown")
    keys.use("Extra Boons", "Up")
    keys.press("Alt+PgDown")
    for noun, effect in (("Boon", "Advantage"), ("Boon", "Advantage"), ("Bane", "Disadvantage")):
        keys.use(f"Add a {noun}")
        keys.type(f"A {noun}")
        keys.use(effect)
    keys.press("Alt+PgDown")
    keys.use("Add a Goody")
    keys.type("The Heron")
    keys.reach("Feature's name")
    keys.type("Shallow Draught")
    keys.use("Advantage")


def adventurers(keys):
    keys.use("Curious")
    keys.reach("Archetype")
    keys.type("Scout")
    keys.press("Alt+PgDown", "Alt+PgDown")
    for stat in ("Strength", "Agility", "Mind"):
        keys.reach(stat)
        keys.press("Up", "Up")
    keys.press("Alt+PgDown")
    keys.use("Take Perception")
    keys.use("Take Stealth")


def arkanthia(keys):
    keys.press("Alt+PgDown", "Alt+PgDown")
    for name in ("shoot", "hunt", "tracks"):
        keys.pick("Search the book's abilities", name)
        keys.type(20)


def ars_memoria(keys):
    keys.pick("Choose a constellation")
    keys.reach("Constellation", "Shift+F6")
    keys.press("Down", "Down", "Down", "Space", "F6")
    keys.pick("Choose a class")
    keys.press("Alt+PgDown", "Alt+PgDown")
    keys.use("Fill in from the packs")
    keys.use("Next: Defenses")
    keys.use("Use Herofolio's suggestion")


def arrgs(keys):
    keys.use("Roll the d20")
    keys.reach("Strength")
    keys.type(keys.player.character.roll)
    keys.use("Next: Race")
    keys.pick("Choose a race")


@pytest.mark.parametrize(
    "way",
    [
        arium,
        *(
            pytest.param(way, marks=pytest.mark.slow)
            for way in (adventurers, arkanthia, ars_memoria, arrgs)
        ),
    ],
)
def test_from_the_start_screen_to_a_legal_characters_pdf(player, keys, way, tmp_path):
    keys.use(f"New {GAMES[way.__name__.replace('_', '-')].title} character", "Return")
    keys.type("Tamsin Reed")
    way(keys)
    assert [p.message for p in player.evaluation.problems if p.level is not Level.NOTE] == []
    player.expect(keys.save_as(pdf := tmp_path / "Tamsin.pdf"))
    keys.reach("Paper", "F6")
    keys.use("Export PDF")
    assert "Tamsin Reed" in text_of(pdf.read_bytes())
    assert player.clicks == 0


def test_f6_goes_round_the_parts_of_the_window(player, keys):
    player.open(make("arium", name="Ann"))
    stops = []
    for _ in range(6):
        keys.press("F6")
        stops.append(keys.at)
    assert stops == [
        "Next: Mode",
        "Paper",
        "Open characters",
        "Concept",
        "Problems: 5 to do",
        "Name",
    ]
    keys.press("Shift+F6", "Shift+F6", "Shift+F6", "Left")
    assert (player.editor, keys.at) == (None, "Open characters")
    keys.press("Ctrl+Shift+Backtab")
    assert player.character.name == "Ann"


def test_a_problem_leads_to_its_field_where_arrows_step_and_page_keys_scroll(player, keys):
    player.open(make("arium", name="Ann", attributes={"body": 7}))
    keys.reach(player.evaluation.problems[0].message)
    keys.press("Return", "Down", "PgDown")
    assert (keys.at, player.evaluation["body"]) == ("Body", 6)
    assert player.editor.builder.page.verticalScrollBar().value() > 0
    keys.press(*["Down"] * 9)
    assert player.evaluation["body"] == 0


def test_a_card_is_opened_and_its_menu_used(player, keys):
    for name in ("Ann", "Bram"):
        player.open(make("arium", id=name, name=name), f"{name}.herofolio")
        player.window.do("add")
    first, second = player.cards()
    keys.reach("Your characters", "F6")
    keys.press("Right", "Space", "Down", "Return")
    assert sorted(player.cards()) == sorted([first, second, f"{second} (copy)"])
    keys.press("Return")
    assert player.character.name == second


def test_the_portrait_is_framed_and_enter_presses_the_button_in_focus(player, keys, tmp_path):
    def frame(last):
        def answer(dialog):
            dialog.activateWindow()
            keys.press(*["Right"] * 12)
            keys.use(last, "Return")

        return answer

    picture = Image.new("RGB", (300, 100), "red")
    picture.paste("blue", (150, 0, 300, 100))
    picture.save(path := tmp_path / "wide.png")
    player.open(make("arium"))
    player.expect(frame("Cancel"), frame("Use it"))
    player.drop(path)
    assert not player.character.portrait
    player.drop(path)
    red, _, blue = portraits.read_portrait(player.character.portrait).getpixel((5, 5))
    assert blue > 200 > red


def test_real_dice_are_typed_and_the_keyboard_returns_to_the_roll(player, keys):
    sit_down(player, make("arium", attributes={"body": 2}))
    keys.use("Real dice")
    keys.use("Roll Body")
    keys.press("Esc")
    assert keys.at == "Roll Body"
    keys.press("Return")
    keys.type("5 6")
    keys.press("Return")
    assert "Success" in tray_words(player)
    assert keys.at == "Roll Body"


def test_an_encounter_is_run(player, keys):
    keys.use("New encounter")
    keys.press("Return")
    keys.type("The ford")
    keys.pick("Add an opponent", "tough")
    keys.press("Ctrl+Return")
    keys.use("Conditions")
    keys.reach("Another condition")
    keys.type("Soaked")
    keys.press("Return")
    keys.use("Damage")
    (foe,) = player.window.tab.stage.scene.standings
    assert (foe.health.most - foe.health.now, list(foe.afflictions)) == (1, ["Soaked"])
    assert (player.window.tab.title, player.clicks) == ("The ford", 0)


@pytest.mark.slow
def test_the_keyboard_goes_from_result_to_result_and_then_back_to_the_attack(player, keys):
    start_party(player, "arium", example("arium"))
    keys.use("Start an encounter")
    keys.pick("Add an opponent", "tough")
    player.window.tab.tray.dice.fixed.extend([5, 5, 5, 5, 5, 2, 5])
    keys.reach("Who acts", "F6")
    keys.press("Tab")
    keys.type("T")
    keys.use("Roll Attack")
    keys.use("Roll Attack")
    assert keys.at == "Apply"
    keys.use("Odile Marrow adds a die: 1 token")
    assert keys.at == "Apply"
    keys.press("Return")
    assert keys.at == "Apply"
    keys.press("Return")
    # Each is three Hits against Resistance 3, and does 2 damage.
    assert (keys.at, standing(player, "Tough Fodder").health.now) == ("Roll Attack", 1)


@pytest.mark.parametrize("look", ["light", "dark"])
def test_the_focus_stands_out_on_every_kind_of_control(player, keys, look):
    """A band of pixels, all round or along one edge, changes by at least 3 to 1."""

    def pixels(widget):
        image = player.window.grab(widget.rect().translated(widget.mapTo(player.window, QPoint())))
        image = image.toImage()
        x = min(image.width() // 2, 150)
        edges = (*range(6), *range(image.height() - 6, image.height()))
        return [image.pixelColor(x, y).name() for y in edges]

    player.window.do(look)
    player.open(example("arium"))
    seen, faint = set(), []
    for section in (0, 1, 2, 4):
        player.editor.builder.show_section(section)
        for _ in range(60):
            QTest.keyClick(player.window.windowHandle(), Qt.Key.Key_Tab)
            widget = QApplication.focusWidget()
            kind = (type(widget).__name__, widget.property("look"), widget.property("checked"))
            if kind not in seen:
                seen.add(kind)
                focused = pixels(widget)
                widget.clearFocus()
                if (
                    sum(contrast(*pair) >= 3 for pair in zip(focused, pixels(widget), strict=True))
                    < 2
                ):
                    faint.append(kind)
                widget.setFocus()
    assert len(seen) > 15
    assert faint == []


def test_the_keyboard_gets_a_ring_and_a_numbers_reason_and_the_mouse_gets_no_ring(player, keys):
    def rings():
        return [
            ring.parent() for ring in player.window.findChildren(QFocusFrame) if ring.isVisible()
        ]

    player.open(edits.put(example("arium"), "attributes", {"mind": 1, "spirit": 3}))
    player.click("Attributes")
    keys.reach("Awareness 2")
    assert rings() == [player.field("value:awareness")]
    wait_until(lambda: "half of Mind 1 + Spirit 3" in QToolTip.text())
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(900, 45))
    assert rings() == []
