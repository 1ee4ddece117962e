"""Refresh the lock files: `python3 packaging/lock.py`.

Versions that still fit are kept; `--upgrade` moves all to the newest. `--check` changes nothing,
needs no network, and fails if the requirements have changed since the locks were written.
"""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCKS = {
    # No hashes here: pip would then refuse to install the checkout itself beside them.
    "packaging/locks/ci.txt": ["pyproject.toml", "--extra=dev"],
    "packaging/locks/installers.txt": [
        "pyproject.toml",
        "packaging/locks/installers.in",
        "--generate-hashes",
    ],
    "packaging/locks/tools.txt": ["packaging/locks/tools.in", "--generate-hashes"],
}
REFRESH = "python3 packaging/lock.py"


def header(root: Path) -> str:
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [
        project["dependencies"],
        project["optional-dependencies"],
        (root / "packaging/locks/installers.in").read_text("utf-8"),
        (root / "packaging/locks/tools.in").read_text("utf-8"),
    ]
    digest = hashlib.sha256(json.dumps(wanted).encode()).hexdigest()[:16]
    return f"# Written by `{REFRESH}` from requirements {digest}.\n"


def stale(root: Path) -> list[str]:
    return [lock for lock in LOCKS if not (root / lock).read_text("utf-8").startswith(header(root))]


def find_uv() -> str:
    """The uv on the path, or else the one among the development tools in .venv."""
    if installed := shutil.which("uv"):
        return installed
    sys.path.insert(0, str(ROOT))
    import run

    run.set_up("[dev]")
    return str(run.program("uv"))


def refresh(upgrade: bool) -> None:
    uv = [find_uv(), "pip", "compile", "--quiet", "--no-header"]
    options = ["--universal", "--python-version=3.11", "--annotation-style=line"]
    if upgrade:
        options.append("--upgrade")
    for lock, sources in LOCKS.items():
        if subprocess.call([*uv, *options, *sources, f"--output-file={lock}"], cwd=ROOT):
            sys.exit(f"Could not write {lock}. The cause is above.")
        (ROOT / lock).write_text(header(ROOT) + (ROOT / lock).read_text("utf-8"), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--upgrade", action="store_true")
    arguments = parser.parse_args()
    if not arguments.check:
        refresh(arguments.upgrade)
    elif old := stale(ROOT):
        sys.exit(f"Out of date: {', '.join(old)}. Run `{REFRESH}` and commit the result.")
