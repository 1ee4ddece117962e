"""`herofolio` with no command, which opens the window. Only this command imports Qt."""

from __future__ import annotations

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from herofolio_desktop.commands.terminal import ExitStatus
from herofolio_rules import tuning
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tuning.imports import postponing_signatures

if TYPE_CHECKING:
    from subprocess import Popen


def run(arguments: Namespace) -> int:
    """Open the window. Two hidden options start a worker or the smoke test in its place."""
    if arguments.draw_previews:
        return _serve_as_worker()
    # A character's preview is wanted at once. Its worker gets ready while this process loads Qt.
    worker = _start_worker() if arguments.files else None
    try:
        load_qt()
        from herofolio_desktop import app
    except ImportError as error:
        cause = f"the window needs a system library that is missing ({error})."
        raise HerofolioError(f"{cause} {_how_to_get_library()}") from error
    if arguments.smoke_test:
        from herofolio_desktop import smoke

        return smoke.run(arguments.smoke_test)
    return app.run(arguments.files, worker)


def is_for_player(arguments: Namespace) -> bool:
    """Whether a player is waiting for a window, and not a program for an answer."""
    return not (arguments.draw_previews or arguments.smoke_test)


def load_qt() -> None:
    tuning.prepare_for_qt()
    with postponing_signatures():
        import shiboken6  # noqa: F401
    import PySide6.QtCore  # noqa: F401


def _how_to_get_library() -> str:
    if not getattr(sys, "frozen", False):
        return "The README's run command installs it, or prints the line that does."
    if sys.platform == "linux":  # There, the graphics libraries are the system's own.
        return "Install the package that holds it. If that doesn't help, install Herofolio again."
    return "Install Herofolio again."


def _serve_as_worker() -> ExitStatus:
    from herofolio_desktop.print_centre import worker_process

    # This comes first, so that the window has priority while the worker loads the rest.
    channel = worker_process.become_worker()
    tuning.prepare_for_sheets()
    from herofolio_desktop.games.built_in import built_in_games
    from herofolio_desktop.print_centre.worker import serve

    serve(channel, built_in_games())
    return ExitStatus.OK


def _start_worker() -> Popen[bytes] | None:
    from herofolio_desktop.print_centre import worker_process

    try:
        return worker_process.start()
    except OSError:
        return None  # The preview tries again, and says what is wrong.
