"""run.py's decisions. packaging/linux/check_fresh_clone.sh tries it whole, on a bare system."""

import importlib.util
import runpy
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path):
    """run.py in a checkout of its own, where the steps that need the network are only noted."""
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "packaging/locks", tmp_path / "packaging/locks")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.steps, module.failing = [], None

    def succeeds(*command):
        module.steps.append(command)
        if "venv" in command:
            module.program("python").parent.mkdir(parents=True, exist_ok=True)
            module.program("python").touch()
            module.program("pip").touch()
        return module.failing not in command

    module.succeeds = succeeds
    return module


def installs(run):
    return [step for step in run.steps if "pip" in step]


def test_it_installs_once_and_again_when_the_requirements_change(run, capsys):
    run.set_up()
    run.set_up()
    assert len(installs(run)) == 1
    (run.ROOT / "pyproject.toml").write_text("changed")
    run.set_up()
    assert len(installs(run)) == 2
    assert capsys.readouterr().out == ""


def test_a_failed_install_is_tried_again(run, capsys):
    run.failing = "pip"
    with pytest.raises(SystemExit, match="2"):
        run.set_up()
    assert "Could not install" in capsys.readouterr().err
    run.failing = None
    run.set_up()
    assert len(installs(run)) == 2


def test_an_environment_whose_python_has_gone_is_made_again(run):
    run.set_up()
    run.program("python").unlink()
    run.set_up()
    assert len([step for step in run.steps if "--clear" in step]) == 2


def test_an_unlocked_environment_does_not_pass_for_a_locked_one(run):
    run.set_up("[dev]")
    run.set_up("[dev]", locked=True)
    assert [str(run.LOCK) in step for step in installs(run)] == [False, True]


@pytest.mark.parametrize(
    ("arguments", "window"),
    [
        ([], True),
        (["zimi.herofolio"], True),
        (["check", "zimi.herofolio"], False),
        (["blank", "arium", "-o", "out.pdf"], False),
        (["--version"], False),
        (["-h"], False),
    ],
)
def test_only_the_window_needs_system_libraries(run, arguments, window):
    assert run.opens_window(arguments) is window


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere Qt brings all that it needs.")
@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install libabsent1\n"),
        ("dnf", "sudo dnf install 'libabsent.so.1()(64bit)'\n"),
        ("pacman", "sudo pacman -S absent\n"),
    ],
)
def test_without_rights_it_prints_the_one_line(run, monkeypatch, capsys, manager, line):
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000)
    monkeypatch.setattr(run.shutil, "which", lambda name: name == manager)
    libraries = {"libabsent.so.1": ("libabsent1", "absent"), "libm.so.6": ("libc6", "glibc")}
    with pytest.raises(SystemExit, match="2"):
        run.install_qt_libraries(libraries)
    assert line in capsys.readouterr().err
    assert run.steps == []


@pytest.mark.skipif(sys.platform != "linux", reason="The tools are Debian's packages.")
@pytest.mark.parametrize("user", [0, 1000])
def test_a_missing_test_tool_is_installed_or_named_and_stops_nothing(
    run, monkeypatch, capsys, user
):
    monkeypatch.setitem(sys.modules, "run", run)
    monkeypatch.setattr(run.os, "geteuid", lambda: user)
    monkeypatch.setattr(run.shutil, "which", lambda name: name == "apt-get")
    install = runpy.run_path(str(ROOT / "run_tests.py"))["install_test_tools"]
    install({"present": __file__, "absent": run.ROOT / "absent"})
    assert [step[-2:] for step in run.steps if "install" in step] == (
        [] if user else [("--no-install-recommends", "absent")]
    )
    assert ("sudo apt-get install absent\n" in capsys.readouterr().err) is bool(user)
