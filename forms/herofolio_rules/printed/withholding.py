"""What a sheet carries: the character that it shows, without the words that it doesn't show.

A text is left out unless the sheet says that it has printed it, so a field that a game gains
later is private until its design shows it. Numbers, choices and rows all stay where they are,
which keeps the figures the same and lets a fillable sheet's fields find their places.
"""

from collections.abc import Collection

from pydantic.fields import FieldInfo

from herofolio_rules.documents import ancestry, edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.house_rules import Allowance
from herofolio_rules.documents.model import Merging, Model, folded
from herofolio_rules.documents.pairing import WITHHELD, are_lines
from herofolio_rules.evaluation.results import Evaluation

# A document's own keys that hold none of the player's words.
_NOT_WORDS = ("game", "kind", "id", "ancestry")


def withhold_unshown(
    character: C, evaluation: Evaluation, shown: Collection[str], *, portrait: bool
) -> C:
    """`character` with only the texts in `shown`, which are folded, and perhaps its portrait."""
    withholder = _Withholder(evaluation, shown)
    parts = {
        key: withholder.kept(key, getattr(character, key), info)
        for key, info in type(character).model_fields.items()
        if key not in (*_NOT_WORDS, "portrait")
    }
    if character.portrait and not portrait:
        parts["portrait"] = ""
        withholder.places.append("portrait")
    if not withholder.places:
        return character
    return ancestry.mark_as_excerpt(character, edits.revised(character, **parts), withholder.places)


class _Withholder:
    """Goes through a character's values, and notes each place where it leaves something out."""

    def __init__(self, evaluation: Evaluation, shown: Collection[str]) -> None:
        self._shown = shown
        self._figures = {folded(key) for key in (*evaluation.values, *evaluation.budgets)}
        self._allowed = {problem.allowance for problem in evaluation.problems if problem.allowed}
        # Where something was left out.
        self.places: list[str] = []

    def kept(self, path: str, value: object, info: FieldInfo) -> object:
        """What may be carried of the value at `path`."""
        if value is None or value == info.default:
            return value
        if Merging.LATEST_ROLL in info.metadata and isinstance(value, Model):
            return self._leave_out(path, None)
        if isinstance(value, Allowance) and value in self._allowed:
            return value  # It names one of our own problems, and the sheet lists it.
        if isinstance(value, Model):
            parts = {
                key: self.kept(f"{path}.{key}", getattr(value, key), inner)
                for key, inner in type(value).model_fields.items()
            }
            return value if parts == vars(value) else edits.revised(value, **parts)
        if isinstance(value, dict):
            return {key: self.kept(f"{path}.{key}", part, info) for key, part in value.items()}
        if isinstance(value, tuple):
            return self._list(path, value, info)
        if type(value) is str and not self._is_shown(value, info):
            return self._leave_out(path, WITHHELD)
        return value

    def _list(self, path: str, entries: tuple[object, ...], info: FieldInfo) -> object:
        """No figure depends on the lines that are written down in play, so those go as a whole."""
        is_unshown_notes = path.startswith("play.") and all(
            type(entry) is str and not self._is_shown(entry, info) for entry in entries
        )
        if are_lines(entries) or is_unshown_notes or Merging.LATEST_ROLL in info.metadata:
            return self._leave_out(path, ())
        return tuple(self.kept(f"{path}.{i}", entry, info) for i, entry in enumerate(entries))

    def _is_shown(self, text: str, info: FieldInfo) -> bool:
        text = folded(text)
        if not text or text in self._shown:
            return True
        return Merging.FIGURE_KEY in info.metadata and text in self._figures

    def _leave_out(self, path: str, instead: object) -> object:
        self.places.append(path)
        return instead
