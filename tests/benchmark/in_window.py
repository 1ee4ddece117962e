"""Runs the real program, and a scenario inside it: in_window.py SCENARIO [FILE].

A scenario is a generator. It yields milliseconds to wait, or a condition to wait for.
"""

import sys


def main(scenario, *files):
    from herofolio_desktop import cli
    from herofolio_desktop.commands import window as window_command

    load_qt = window_command.load_qt

    def load_and_watch():
        load_qt()
        import scenarios

        from herofolio_desktop import app

        show_window = app._show_window

        def watched(*arguments):
            window = show_window(*arguments)
            scenarios.play(getattr(scenarios, scenario)(window))
            return window

        app._show_window = watched

    window_command.load_qt = load_and_watch
    cli.main(files)


main(*sys.argv[1:])
