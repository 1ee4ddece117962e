"""Sending copies out of the real window, and answering the merge screen when they come back."""

from herofolio_rules.documents import edits


def merging(player, *choices):
    """An answer for `Player.expect`, which clicks each of `choices` and then Merge."""

    def answer(dialog):
        for name in (*choices, "Merge"):
            player.click(name, dialog)

    return answer


def edit(player, place, value):
    """Change the document in front, and let it be saved as it would be a moment later."""
    tab = player.window.tab
    assert tab.document.edit(lambda document: edits.put(document, place, value), place)
    tab.autosave.flush()
    player.settle()


def send(player, path):
    player.expect("Save the copy…", path)
    player.window.do("send")
    player.settle()
    return path


def export_fillable(player, path):
    def answer(dialog):
        player.click("Fillable", dialog)
        player.click("Export PDF", dialog)

    player.expect(answer, path)
    player.window.do("print")
    player.settle()
    return path
