"""Answering the merge screen."""


def merging(player, *choices):
    """An answer for `Player.expect`, which clicks each of `choices` and then Merge."""

    def answer(dialog):
        for name in (*choices, "Merge"):
            player.click(name, dialog)

    return answer
