import runpy
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
lock = runpy.run_path(str(ROOT / "packaging/lock.py"))


def test_the_locks_are_up_to_date():
    assert lock["stale"](ROOT) == [], "Run `python3 packaging/lock.py` and commit the result."


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ("dependencies = [\n", 'dependencies = [\n    "six>=1",\n', True),
        ("dev = [\n", 'dev = [\n    "six>=1",\n', True),
        ("[tool.ruff]\n", "[tool.ruff]\npreview = true\n", False),
    ],
)
def test_only_a_change_of_requirements_makes_them_stale(tmp_path, old, new, stale):
    shutil.copytree(ROOT / "packaging/locks", tmp_path / "packaging/locks")
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    assert old in project
    (tmp_path / "pyproject.toml").write_text(project.replace(old, new), "utf-8")
    assert (lock["header"](tmp_path) != lock["header"](ROOT)) is stale


@pytest.mark.parametrize("name", lock["LOCKS"])
def test_a_lock_names_no_host_so_that_any_mirror_serves_it(name):
    assert "://" not in (ROOT / name).read_text("utf-8")
    assert [each for each in requirements(name) if "==" not in each] == []


@pytest.mark.parametrize("name", ["packaging/locks/installers.txt", "packaging/locks/tools.txt"])
def test_all_that_makes_an_installer_has_hashes(name):
    assert requirements(name)
    assert [each for each in requirements(name) if "--hash=sha256:" not in each] == []


def requirements(name):
    lines = (ROOT / name).read_text("utf-8").replace("\\\n", "").splitlines()
    return [line for line in lines if not line.lstrip().startswith("#")]
