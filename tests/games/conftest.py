import pytest

from herofolio_desktop.games import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    """Every test that takes this runs for every game in the table."""
    return request.param
