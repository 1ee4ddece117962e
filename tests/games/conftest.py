import pytest

from support.games import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    """Every test that takes this runs for every game in the table."""
    return request.param
