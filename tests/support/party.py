"""Running a party through the real window. Each function but the first needs its tab in front."""

from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QSpinBox

from herofolio_desktop import storage
from herofolio_rules.documents import edits
from support.games import GAMES
from support.player import words_in


def start_party(player, game, *characters, name="Tuesday"):
    """Make a party, and drop the characters' files on it. Returns its tab."""
    player.window.show_start()
    player.click("New party")
    player.menu(GAMES[game].title)
    player.keys(name)
    paths = [player.folder / f"member {number}.herofolio" for number in range(len(characters))]
    for character, path in zip(characters, paths, strict=True):
        storage.save(character if character.id else edits.with_new_id(character), path)
    if paths:
        player.drop(*paths)
    return player.window.tab


def member(player, name):
    """The member of this name, as its tab or its file in the library has it now."""
    everyone = [each.character for each in player.window.tab.members().values() if each]
    return next(character for character in everyone if character.name == name)


def member_row(player, name):
    return player.find(name, kind=QFrame)


def member_words(player, name):
    """All that the member's row says, a label to a line."""
    return words_in(member_row(player, name))


def party_log(player):
    """The words beside the members, with the log's latest entry first."""
    return words_in(player.window.tab.panel)


def flip_rule(player, name):
    """Turn a rule of play, such as "The death rule", on or off for everyone."""
    player.click("The table's choices")
    player.click(name)
    player.click("Members")


def everyone(player, step, answers=None, without=()):
    """Take a step such as "Rest". `answers` are by question: a number, an option or a bool."""

    def fill_in(dialog):
        _answer(player, dialog, answers or {}, without)
        player.click(step, dialog)

    if player.all(f"{step}…"):
        player.expect(fill_in)
        player.click(f"{step}…")
    else:
        assert not answers, f"{step} asks nothing"
        assert not without, f"{step} is for everyone"
        player.click(step)


def award(player, amount=1, what=None, reason="", without=()):
    """Award `what`, such as "Exp" or "Mind points". None is the game's first or only kind."""

    def fill_in(dialog):
        _answer(player, dialog, {"How many": amount} | ({"What": what} if what else {}), without)
        player.type(player.find("What for", dialog, QLineEdit), reason)
        player.click("Award it", dialog)

    player.expect(fill_in)
    player.click("Award…")


def group_roll(player, answers, dice=None, ticked=None, without=()):
    """Have everyone roll. `answers` begins with {"Roll": "Body"}.

    `dice` gives a member's real dice by name, as "5 3 1", or as a list if some are rerolled.
    `ticked` gives the names of what applies to a member.
    """

    def fill_in(dialog):
        _answer(player, dialog, answers, without)
        for name, qualities in (ticked or {}).items():
            for quality in qualities:
                player.click(quality, player.find(name, dialog, QFrame))
        throws = {
            name: [each] if isinstance(each, str) else each for name, each in (dice or {}).items()
        }
        for turn in range(max(map(len, throws.values()), default=1)):
            for name, faces in throws.items():
                if turn < len(faces):
                    box = f"More dice of {name}" if turn else f"Dice of {name}"
                    player.type(player.find(box, dialog, QLineEdit, nth=-1), faces[turn])
            player.click("Roll", dialog)

    player.expect(fill_in)
    player.click(f"{player.window.tab.game.party_play().roll.label}…")


def _answer(player, dialog, answers, without):
    for question, answer in answers.items():
        if isinstance(answer, bool):
            if player.find(question, dialog).isChecked() != answer:
                player.click(question, dialog)
        elif isinstance(answer, int):
            player.type(player.find(question, dialog, QSpinBox), answer)
        else:
            player.select(player.find(question, dialog, QComboBox), answer)
    for name in without:
        player.click(name, dialog)
