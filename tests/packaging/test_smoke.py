"""The smoke test must fail when the program is broken. CI sees it pass on the packaged program."""

import os
import subprocess
import sys

import pytest

# The smoke test needs a process of its own.
SCRIPT = """
import sys
from herofolio_desktop import cli, jobs
{damage}
sys.exit(cli.main(["--smoke-test", sys.argv[1]]))
"""
FAULTS = {
    "a game that was left out of the build": (
        "sys.modules['herofolio_forms.games.arium'] = None",
        "herofolio_forms.games.arium",
    ),
    "a sheet on the wrong paper": (
        "render = jobs.Job.render\n"
        "jobs.Job.render = lambda job, games: render(jobs.Job(job.subjects), games)",
        "half-letter.pdf is on (612.0, 792.0) points",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_verdict_names_the_fault(tmp_path, fault):
    damage, cause = FAULTS[fault]
    command = [sys.executable, "-c", SCRIPT.format(damage=damage), tmp_path]
    status = subprocess.call(command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
    verdict = (tmp_path / "report.txt").read_text("utf-8").splitlines()[-1]
    assert verdict.startswith("Smoke test failed") and cause in verdict
    assert status == 1
