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
def test_a_lock_holds_only_versions_so_that_any_mirror_serves_it(name):
    lines = (ROOT / name).read_text("utf-8").splitlines()
    assert [line for line in lines[1:] if "==" not in line or "://" in line] == []
