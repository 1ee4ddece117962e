import pytest

from support.games import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    return request.param
