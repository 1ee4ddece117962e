import os
import secrets
import tempfile

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# No test reaches a real printer. The printing tests start a server of their own at this address,
# which is set here because CUPS reads it only once.
os.environ["CUPS_SERVER"] = f"{tempfile.gettempdir()}/herofolio-cups-{secrets.token_hex(6)}/socket"
# Many tests start the program, and each would otherwise compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis also draws constants from whatever modules are loaded, which depends on test order.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real library or settings."""
    monkeypatch.setenv("HEROFOLIO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def qapp_args():
    return ["herofolio", "-style", "Fusion"]


@pytest.fixture(scope="session")
def theme(qapp):
    from herofolio_forms.look.theme import Theme

    return Theme(qapp)


@pytest.fixture
def player(qtbot, theme, tmp_path):
    from support.player import Player

    player = Player(theme, tmp_path)
    yield player
    player.leave()
