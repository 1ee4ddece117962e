"""The lists of names and ideas that the program ships."""

from typing import TypeVar

from herofolio_assets import ROOT
from herofolio_rules.documents.model import Model

M = TypeVar("M", bound=Model)

_read: dict[str, Model] = {}


def word_list(name: str, model: type[M]) -> M:
    """Return the file `name` among the assets' ideas, as a `model`. It is read only once."""
    words = _read.get(name)
    if not isinstance(words, model):
        import tomllib  # A form imports this module, and seldom reads a list.

        text = (ROOT / "ideas" / f"{name}.toml").read_text("utf-8")
        words = _read[name] = model.model_validate(tomllib.loads(text))
    return words
