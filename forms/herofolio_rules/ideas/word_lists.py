"""The lists of names and ideas that the program ships."""

import tomllib
from functools import cache
from typing import TypeVar, cast

from herofolio_assets import ROOT
from herofolio_rules.documents.model import Model

M = TypeVar("M", bound=Model)


def word_list(name: str, model: type[M]) -> M:
    """The file `name` among the assets' ideas, which is read once."""
    return cast(M, _read(name, model))


@cache
def _read(name: str, model: type[Model]) -> Model:
    return model.model_validate(tomllib.loads((ROOT / "ideas" / f"{name}.toml").read_text("utf-8")))
