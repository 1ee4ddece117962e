import pytest

from herofolio_rules.documents import files
from support.characters import make


@pytest.fixture
def library(home):
    return home / "library"


@pytest.fixture
def shelve(library):
    """Put a character's file in the library, as a synced folder would."""

    def shelve(name, game="arium", **keys):
        library.mkdir(parents=True, exist_ok=True)
        path = library / f"{name}.herofolio"
        path.write_bytes(files.to_bytes(make(game, **{"name": name, "id": name, **keys})))
        return path

    return shelve
