import pytest

from herofolio_desktop.games import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    return request.param
