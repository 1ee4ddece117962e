"""A hack that renames every number of its game: nobody sees the old names."""

import re

import pytest

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import edits
from herofolio_rules.game_files.base_game import base_game
from herofolio_rules.game_files.versions import played_by
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.dice import Dice
from support.characters import make
from support.game_files import HACKED, key_for
from support.games import GAMES, evaluate
from support.pdf import page_texts
from support.player import settle, words_in

each_game = pytest.mark.parametrize(
    "game", [pytest.param(x, marks=[] if x == "arrgs" else [pytest.mark.slow]) for x in HACKED]
)


def old_labels(game):
    return base_game(game, GAMES[game].rules()).values


def renaming(game):
    labels = [f'labels.{key} = "{key_for(n).title()}"' for n, key in enumerate(old_labels(game))]
    own = ["values.dread = { formula = 4, pool = true }", 'rolls.steel = "2d6"']
    return "\n".join(['id = "new"', 'title = "New"', f'extends = "{game}"', *labels, *own])


def hero(game, name):
    hack = GAMES.from_text(renaming(game)).rules().definition
    return played_by(hack, make(game, id=name, name=name))


def old_names_in(game, text):
    return [label for label in old_labels(game).values() if re.search(rf"\b{label}\b", text)]


@each_game
def test_on_the_gms_screen(game):
    heroes = (hero(game, "Ann"), hero(game, "Bo"))
    pages, sheets = (page_texts(Job(heroes, summary=x).render(GAMES).pdf) for x in (True, False))
    screen = " ".join(pages[: len(pages) - len(sheets)])
    assert [word for word in ("Kaaa", "Dread", "Steel") if word not in screen] == []
    assert old_names_in(game, screen) == []
    assert old_names_in(game, " ".join(sheets)) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", HACKED)
def test_in_a_party_an_encounter_and_play(player, game):
    def seen():
        settle()
        return words_in(player.window) + "\n".join(each.accessibleName() for each in player.all())

    ann = hero(game, "Ann")
    player.window.new_party(GAMES.of(ann))
    storage.save(ann, path := player.folder / "ann.herofolio")
    player.drop(path)
    words = []
    for page in ("The table's choices", "Members"):
        player.click(page)
        words.append(seen())
    player.click("Start an encounter")
    words.append(seen())
    player.open(hero(game, "Bo"))
    player.click("Play")
    for index in range(len(player.editor.view.sections)):
        player.editor.view.show_section(index)
        words.append(seen())
    assert "Kaaa" in "".join(words)
    # In Adventurers!, Sleep is also what a party's button does.
    lines = [line for line in "\n".join(words).splitlines() if line != "Sleep"]
    assert [line for line in lines if old_names_in(game, line)] == []


def test_a_roll_is_logged_with_the_new_label_and_a_name_is_left_alone():
    ann = edits.put(hero("arium", "Ann"), "attributes.spirit", 3)
    combat = GAMES.of(ann).combat()
    foe = combat.fighter(edits.put(hero("arium", "Bo"), "name", "Old Health"), evaluate)
    said = []
    for action in combat.actions:
        setup = Setup(combat.fighter(ann, evaluate), foe)
        if action.offered(setup.actor) and not action.obstacle(setup):
            said += [f"{x.title} {x.text}" for x in action.resolve(setup, Dice()).lines]
    words = " ".join(said)
    assert re.search(r"Kaa\w", words)
    assert old_names_in("arium", words.replace("Old Health", "")) == []
    assert not re.search(r"Old Kaa", words)
