"""Playing through the real window."""

from support.player import settle, words_in


def sit_down(player, character, page=None):
    """Open a character, or its file, in the Play view. Returns the file's path."""
    path = player.open(character)
    player.click("Play")
    if page:
        player.click(page)
    return path


def fix_dice(player, *faces):
    """The next dice to be rolled. All that were fixed before must have been used."""
    dice = player.editor.play_view.tray.dice
    assert not dice.fixed, f"{list(dice.fixed)} were never rolled"
    dice.fixed.extend(faces)


def tray_words(player):
    return words_in(player.editor.play_view.tray)


def pool(player, name):
    return player.field(f"pool:{name}").value()


def each_page(player):
    view = player.editor.play_view
    for index in range(len(view.sections)):
        view.show_section(index)
        for _ in range(4):
            settle()
        yield view.page


def turn_to(player, tab):
    player.window.bring_forward(tab)
    player.settle()
