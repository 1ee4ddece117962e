"""Actions through the real window, in Play or in an encounter, whichever is in front.

    act(player, "Attack", using="Sword", target="Wolf", dice=["5 3", "2 2"])

`dice` are typed as real dice, one string for each throw that is asked for. In Play, anyone but the
hero and its companions is "Someone else".
"""

from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSpinBox

from herofolio_desktop.tabs.encounter.view import EncounterView
from support.player import words_in

_DICE_BOX = "What the dice show"


def in_encounter(player):
    return isinstance(player.window.tab, EncounterView)


def tray(player):
    return player.window.tab.tray if in_encounter(player) else player.editor.play_view.tray


def result_words(player):
    """All that the tray says: the dice asked for, the results that wait, and the log."""
    return words_in(tray(player))


def use_real_dice(player):
    if not tray(player).real:
        player.click("Real dice", within=tray(player))


def enter_dice(player, *throws):
    """Type each throw as it is asked for. No more may be wanted afterwards."""
    for throw in throws:
        assert player.all(_DICE_BOX, kind=QLineEdit), (
            f"{throw} isn't wanted: {result_words(player)}"
        )
        assert QApplication.focusWidget() is player.find(_DICE_BOX, kind=QLineEdit)
        player.keys(f"{throw}\n")
    assert not player.all(_DICE_BOX, kind=QLineEdit), f"dice are wanted: {result_words(player)}"


def choose(player, action, *, actor=None, target=None, within=None):
    """Choose who does what to whom, with no click for what is chosen already."""
    encounter = in_encounter(player)
    if actor:
        _light(player, f"Act with {actor}" if encounter else f"Who acts: {actor}", within)
    _light(player, action, within)
    if target:
        _light(player, target if encounter else f"Target: {target}", within)


def answer(player, choices, within=None):
    """Each is a label, with True for a chip, a number for a box, or a line of a drop-down."""
    for name, value in choices.items():
        if not _control(player, name, value, within):
            player.click("Adjust the roll", within)
        found = _control(player, name, value, within)
        assert found, f"no {name!r} in {[w.accessibleName() for w in player.all(None, within)]}"
        if value is True:
            player.press(found[0])
        elif isinstance(value, str):
            player.select(found[0], value)
        else:
            player.type(found[0], f"{value}\n")


def roll(
    player, action, using=None, *, actor=None, target=None, choices=None, dice=(), within=None
):
    """Roll an action, and leave its result waiting. `within` is the card, if a page has several."""
    if dice:
        use_real_dice(player)
    choose(player, action, actor=actor, target=target, within=within)
    answer(player, choices or {}, within)
    if lists := player.all("What to roll", within, QComboBox):
        player.select(lists[0], using)
    player.click(f"Roll {using or action}", within)
    enter_dice(player, *dice)
    return result_words(player)


def follow_up(player, label, *dice):
    player.click(label, within=tray(player))
    enter_dice(player, *dice)
    return result_words(player)


def apply(player):
    """Apply the newest result, unless it was applied at once."""
    if tray(player).waiting():
        player.click("Apply", within=tray(player))


def act(player, action, using=None, **how):
    """Roll an action and apply it. Returns what the tray said before it was applied."""
    words = roll(player, action, using, **how)
    apply(player)
    return words


def add_quick(player, name, numbers=None):
    """Add a quick opponent. `numbers` go by their labels: {"Health": 5}."""
    player.click("Quick opponent")
    card = player.find("The opponent's name", kind=QLineEdit).parentWidget().parentWidget()
    player.keys(name)
    for label, number in (numbers or {}).items():
        player.type(player.find(label, card, QSpinBox), number)
    player.click("Add", card)


def standing(player, name):
    """How a combatant of the encounter is doing: `.health.now`, `.states`, `.source`."""
    return next(each for each in player.window.tab.stage.scene.standings if each.name == name)


def _control(player, name, value, within):
    if value is True:
        named = player.all(None, within)
        return [
            w for w in named if name in (w.accessibleName(), w.accessibleName().split(" · ")[0])
        ]
    return player.all(name, within, QComboBox if isinstance(value, str) else QSpinBox)


def _light(player, name, within):
    """A page of Play may have the same name as an action, but it is no chip or row."""
    found = [w for w in player.all(name, within) if w.isCheckable() and not w.property("place")]
    assert found, f"no {name!r} in {[w.accessibleName() for w in player.all(None, within)]}"
    if not found[0].isChecked():
        player.press(found[0])
