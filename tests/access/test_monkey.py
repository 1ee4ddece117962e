"""A seeded monkey in the real window: no exception, and undoing everything restores the start."""

import random
from functools import partial

import pytest
from PySide6.QtWidgets import QDialog

from access.test_screens import GAME_FILES
from herofolio_desktop import storage
from herofolio_desktop.inventing import random_character
from herofolio_rules.documents import edits
from support.characters import example, leaves, make, veteran
from support.games import GAMES
from support.monkey import LENGTH, SEEDS, poke, poke_dialog
from support.player import settle


@pytest.fixture(params=SEEDS)
def seed(request, monkeypatch):
    """The program's own dice and ideas follow it too, so that a failure comes again."""
    luck, plain = random.Random(request.param), random.Random.__init__
    monkeypatch.setattr(random, "randint", luck.randint)
    monkeypatch.setattr(
        random.Random, "__init__", lambda self, x=None: plain(self, x or luck.random())
    )
    return request.param


def rewind(player, way, views=(None,)):
    """Undo or redo all that there is."""
    for playing in views:
        if playing is not None:
            player.editor.show_play(playing)
        while player.window.menus.actions[way].isEnabled():
            player.window.do(way)
    settle()


def run_wild(player, chance, pokes):
    """All over the open tab, and back."""
    tab = player.window.tab
    before = tab.history.index()
    for _ in range(pokes * LENGTH):
        poke(player, chance, tab)
    tab.setFocus()  # A number that is being typed counts now.
    assert tab.history.count() > before
    rewind(player, "redo")
    edited = tab.document.character
    rewind(player, "undo")
    undone = tab.document.character
    rewind(player, "redo")
    assert tab.document.character == edited
    rewind(player, "undo")
    return undone


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_building_and_playing(player, game, seed):
    chance = random.Random(f"{game} {seed}")
    build_and_play(player, chance, (example, make, veteran)[seed % 3](game))


@pytest.mark.parametrize("game", GAME_FILES)
@pytest.mark.slow
def test_building_and_playing_by_a_game_file(player, game, seed):
    chance = random.Random(f"{game} {seed}")
    player.usual_answer = QDialog.reject  # The card of games asks before it changes the game.
    build_and_play(player, chance, random_character(GAMES.from_text(GAME_FILES[game]), seed))


@pytest.mark.parametrize("command", ["share", "send", "games", "print", "versions", "replaced"])
@pytest.mark.slow
def test_a_dialog_and_those_that_it_opens(player, command, seed):
    chance = random.Random(f"{command} {seed}")
    player.usual_answer = partial(poke_dialog, player, chance)
    hero = edits.with_new_id(example(chance.choice(list(GAMES))))
    player.open(hero)
    player.window.do("add")
    editor = player.editor
    for _ in range(3 * LENGTH):
        player.window.bring_forward(editor)
        player.window.do(command)
        player.settle()
    assert len(player.dialogs) >= 3
    assert editor.document.character == hero


@pytest.mark.slow
def test_the_enlarged_sheet(player, seed):
    chance = random.Random(seed)
    player.open(hero := example("arium"))
    for _ in range(30 * LENGTH):
        if not player.editor.preview.pages.enlarged:
            player.window.do("enlarge")
        poke(player, chance, player.editor.preview)
    player.window.do("preview")
    assert player.editor.builder.isVisible()
    assert player.character == hero


def build_and_play(player, chance, start):
    player.open(start)
    editor = player.editor
    for playing in (False, True) * min(LENGTH, 2):
        editor.show_play(playing)
        view = editor.view
        for index in range(len(view.sections)):
            view.show_section(index)
            for _ in range(max(4, 20 // len(view.sections)) * min(LENGTH, 3)):
                poke(player, chance, view.page, view.tray if playing else view.footer)
        # A few pokes may by chance change nothing.
        history = editor.document.play_history if playing else editor.document.build_history
        for _ in range(0 if history.count() else 40):
            view.show_section(chance.randrange(len(view.sections)))
            poke(player, chance, view.page)
    views = chance.choice([(True, False), (False, True)])
    assert min(editor.document.build_history.count(), editor.document.play_history.count()) > 0
    rewind(player, "redo", views)
    edited = player.character
    rewind(player, "undo", views)
    assert dict(leaves(player.character)) == dict(leaves(start))
    assert not editor.modified
    rewind(player, "redo", views)
    assert player.character == edited


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_party_and_its_encounter(player, game, seed, tmp_path):
    chance = random.Random(f"{game} {seed}")
    heroes = [edits.revised(example(game), id=name, name=name) for name in ("Ann", "Bram")]
    player.window.new_party(GAMES[game])
    party, empty = player.window.tab, player.window.tab.document.character
    for hero in heroes:
        storage.save(hero, path := tmp_path / "member.herofolio")
        player.drop(path)
    originals = [path for _, path in party.members().values()]
    player.click("Start an encounter")
    assert run_wild(player, chance, 25).combatants == ()
    player.window.bring_forward(party)
    settle()
    assert [hero for hero, _ in party.members().values()] == heroes
    assert run_wild(player, chance, 12) == empty
    assert [storage.load(path, GAMES) for path in originals] == heroes
    player.click("The table's choices")
    assert run_wild(player, chance, 8) == empty


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.opponent], ids=lambda g: g.id
)
@pytest.mark.slow
def test_an_opponent(player, game, seed):
    player.window.new_opponent(game)
    start = player.window.tab.document.character
    assert run_wild(player, random.Random(seed), 25) == start
