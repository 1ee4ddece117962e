"""Every screen and dialog in turn. `look(name)` is called while each is showing."""

from functools import partial

from PIL import Image
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from herofolio_desktop import storage
from herofolio_desktop.dialogs.changes import show_changes
from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.copies import MergeOutcome
from herofolio_desktop.overwriting import write_over
from herofolio_desktop.workspace.autosave import CatchUp
from herofolio_desktop.workspace.receiving import merge_into
from herofolio_rules.documents import edits, files
from support.characters import example, leaves, make, veteran
from support.forms import filled_in
from support.game_files import character_of, hack_of
from support.games import GAMES, evaluate
from support.party import award, group_roll, start_party
from support.player import settle

LONG = "W" * 200


def of_a_character(player, look):
    """The open character's sections and pages of play, with some folds open and a roll made."""
    editor = player.editor
    for playing in (False, True):
        editor.show_play(playing)
        for index, section in enumerate(editor.view.sections):
            editor.view.show_section(index)
            settle()
            _stir(editor.view.page)
            look(f"{'Play' if playing else 'Build'}: {section.title}")


def crowded(game):
    """A battered veteran who has overspent, with names that fit nowhere."""
    hero = veteran(game)
    for path, value in list(leaves(hero)):
        if path == "name" or path.endswith(".0.name"):
            hero = edits.put(hero, path, LONG)
        elif path.startswith("play.") and type(value) is int:
            hero = edits.put(hero, path, 999)
    rule = {"target": next(iter(evaluate(hero).budgets)), "amount": -3, "label": LONG}
    return edits.append(hero, "house_rules.adjustments", rule)


def of_a_table(player, game, look):
    """A party and its encounter, empty and then full, and the game's own opponents."""
    player.window.new_party(GAMES[game])
    look("Party: choices")
    player.click("Members")
    look("Party: empty")
    for member in (edits.revised(example(game), id="a"), make(game, id="b", name=LONG)):
        storage.save(member, path := player.folder / f"{member.id}.herofolio")
        player.drop(path)
    look("Party: members")
    award(player)
    group_roll(player, {})
    look("Party: after its steps")
    _fight_a_wolf(player, look)
    if opponent := GAMES[game].opponent:
        player.window.new_opponent(GAMES[game])
        look(opponent)


def of_a_partys_dialogs(player, game, look):
    """All that a party asks before a step for everyone."""

    def look_and_go_on(name, dialog):
        look(f"Party: {name}")
        next(each for each in dialog.findChildren(QPushButton) if each.isDefault()).click()

    start_party(player, game, veteran(game), edits.put(example(game), "name", LONG))
    play = GAMES[game].party_play()
    asking = [step.label for step in play.steps if step.questions]
    for name in (*asking, play.roll.label, "Award"):
        player.expect(partial(look_and_go_on, name))
        player.click(f"{name}…")
    player.expect(lambda dialog: (look("Party: sending the characters"), dialog.reject()))
    player.click("Send the characters…")
    look("Party: after its steps")


def of_the_shell(player, look):
    """What is the same in every game: the start screen, and every dialog and list that pops up."""

    dialog = partial(_look_at_dialog, player, look)
    window, folder, hero = player.window, player.folder, edits.with_new_id(example("arrgs"))
    look("Welcome")
    for command in ("help", "about", "blank"):
        dialog(command.title(), lambda command=command: window.do(command))
    player.open(hero)
    window.do("add")
    player.editor.autosave.file.versions.keep(files.to_bytes(make("arrgs")), pinned=True)
    dialog("Print", lambda: window.do("print"), "Booklet")
    dialog("For a phone or a chat", lambda: window.do("share"), "Whole sheet", "Copy")
    dialog("Packs", lambda: window.do("packs"))
    (old := folder / "old.herofolio").write_text("Written over")
    write_over(old, files.to_bytes(hero), GAMES)
    dialog("Replaced files", lambda: window.do("replaced"))
    other = edits.revised(hero, name=LONG, notes="One line\nand another")
    dialog("Merge", lambda: merge_into(window, player.editor.path, other, "a copy"), "All theirs")
    dialog("Versions", lambda: window.do("versions"))
    Image.radial_gradient("L").save(picture := folder / "face.png")
    dialog("Crop", lambda: window.open_files([picture]))
    sheet = Job((make("arium", id="ann", name="Ann"),), fillable=True).render(GAMES).pdf
    (pdf := folder / "sheet.pdf").write_bytes(
        filled_in(sheet, {"Body": 5, "Mind": "lots", "Health": 9})
    )
    dialog("Filled-in PDF", lambda: window.open_files([pdf]))
    dialog("Refusal", lambda: window.open_files([folder / LONG]))
    player.click("Race")
    player.click("Choose a race")
    look("Picker")
    QApplication.activePopupWidget().close()
    window.do("preview")
    look("The sheet, shown or hidden")
    window.do("enlarge")
    look("The sheet, enlarged")
    window.do("enlarge")
    window.do("preview")
    player.editor.document.edit(partial(edits.revised, notes=LONG, roll=3, race={}))
    player.press(player.editor.builder.header.verdict)
    look("All problems")
    QApplication.activePopupWidget().close()
    dialog("Send a copy", lambda: window.do("send"), "Leave out the notes, the journal and the log")
    dialog("What changed", lambda: show_changes(window, hero, other))
    player.editor.autosave.caught_up.emit(CatchUp(MergeOutcome.MERGED, make("arrgs", name="Ann")))
    look("Notice")
    title = player.cards()[0]
    look("Library")
    dialog("Rename", lambda: player.card(title, "Rename…"))
    player.click("Bin")
    look("Bin")


def of_the_games(player, look):
    """Adding, replacing and removing a game file, and changing the game of a character."""

    def drop(text):
        (path := player.folder / "game.herofolio-game").write_text(text)
        player.drop(path)

    def remove(games):
        look("Games")
        dialog("Remove a game", lambda: player.click("Remove…", games))
        games.reject()

    window, dialog = player.window, partial(_look_at_dialog, player, look)
    hack = hack_of("arium").replace("The Dread", LONG[:60])
    player.open(character_of(hack))
    look("A game that came with a character")
    player.click("Add to my games")
    player.expect(remove)
    window.do("games")
    changed = hack.replace("+ 5 - scars", "+ 9")
    dialog("Replace a game", lambda: drop(changed))
    player.expect("Replace")
    drop(changed)
    look("Another version of a game")
    dialog("Play by another version", lambda: player.click("Change to my version…"))
    dialog("A game with a mistake", lambda: drop(f"{hack}values.x = 'nothing +'"))
    window.show_start()
    look("Start, with a game of the player's")


def of_a_game_file(player, text, look):
    """A new character of a game file and a random one, and a party and a fight for that one."""
    game = GAMES.from_text(text)
    player.window.new(game)
    of_a_character(player, lambda name: look(f"New, {name}"))
    hero = edits.put(random_character(game, 1), "name", LONG)
    player.open(hero)
    of_a_character(player, look)
    player.window.new_party(game)
    player.click("Members")
    player.drop(player.window.open_tabs[-2].path)
    look("Party: members")
    _fight_a_wolf(player, look)


def _look_at_dialog(player, look, name, opening, *steps):
    def answer(shown):
        look(name)
        for step in steps:
            player.click(step, shown)
            look(f"{name}: {step}")
        shown.reject()

    player.expect(answer)
    opening()
    player.settle()


def _fight_a_wolf(player, look):
    player.click("Start an encounter")
    player.click("Quick opponent")
    look("Encounter: quick opponent")
    player.keys("Wolf\n")
    player.click("Start the fight")
    player.click("Wolf")
    player.click("Damage")
    _stir(player.window.tab)
    look("Encounter: fight")


def _stir(page):
    """Open the first and the last fold, and make a roll."""
    buttons = [each for each in page.findChildren(QAbstractButton) if each.isVisible()]
    folds = [each for each in buttons if each.property("unfolds")]
    for fold in folds[:1] + folds[1:][-1:]:
        if fold.accessibleDescription() == "Closed":
            fold.click()
    for roll in [b for b in buttons if b.property("look") == "roll" or b.text() == "Begin"][:1]:
        roll.click()
