"""The form of a character that carries a game file."""

from typing import Any

from herofolio_forms.binding.form import Form
from herofolio_rules.game_files.description import Thing
from herofolio_rules.game_files.loading import standing_of
from herofolio_rules.game_files.standing import Standing

# Its character and its details may be those of any built-in game that a hack extends.
FileForm = Form[Any, Any]


def standing(form: FileForm) -> Standing:
    """How the game's things stand for the form's character just now."""
    return standing_of(form.character, form.evaluation)


def key_in(thing: Thing) -> str:
    """The thing's key in its own form, which stands at the top or else at its row."""
    return thing.key if thing.owner else thing.path()
