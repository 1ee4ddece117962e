import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """A folder with this one's scripts, and the packages that they need."""
    folder = tmp_path_factory.mktemp("viewer")
    for file in Path(__file__).parent.iterdir():
        if file.suffix in (".json", ".html", ".mjs"):
            shutil.copy(file, folder)
    install = [shutil.which("npm"), "install", "--no-audit", "--no-fund", "--omit=optional"]
    subprocess.run(install, cwd=folder, check=True)
    return folder
