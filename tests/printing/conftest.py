import os

import pytest

from support.cups_server import CupsServer


@pytest.fixture(scope="module")
def running_server():
    with CupsServer(os.environ["CUPS_SERVER"]) as server:
        yield server


@pytest.fixture
def server(running_server, monkeypatch):
    """The print server. A test must take every job that it causes, with `new_jobs`."""
    for choice_of_printer in ("PRINTER", "LPDEST"):
        monkeypatch.delenv(choice_of_printer, raising=False)
    yield running_server
    assert not running_server.new_jobs(), "something else was printed"
