import pytest

from herofolio_desktop import __version__, log


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HEROFOLIO_HOME", str(tmp_path / "own"))


def test_an_entry_has_the_version_and_the_traceback():
    try:
        raise ValueError("100%s of Zoë \udcff")
    except ValueError as error:
        assert str(log.log_file()) in log.record(error)
    text = log.log_file().read_text("utf-8")
    assert f"Herofolio {__version__}\nTraceback" in text
    assert "ValueError: 100%s of Zoë ?" in text


def test_old_entries_make_way_for_new_ones():
    for number in range(30):
        log.record(ValueError(f"entry {number}: " + "x" * 100_000))
    files = list(log.log_file().parent.iterdir())
    assert sum(file.stat().st_size for file in files) <= 1_000_000
    assert "entry 29:" in log.log_file().read_text("utf-8")


def test_a_full_disk_is_reported_without_a_traceback(monkeypatch, capsys):
    def refuse(handler, record):
        raise OSError("No space left on device")

    monkeypatch.setattr("logging.handlers.RotatingFileHandler.shouldRollover", refuse)
    assert "can't be written either. The error was KeyError" in log.record(KeyError("a"))
    assert capsys.readouterr().err == ""
