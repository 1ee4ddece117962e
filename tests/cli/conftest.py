from types import SimpleNamespace

import pytest

from herofolio_desktop.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """The command line, called in a scratch folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
