"""Runs the real program, and a scenario inside it: in_window.py SCENARIO [FILE].

A scenario is a generator. It yields milliseconds to wait, or a condition to wait for.
"""

import sys


def main(scenario, *files):
    from herofolio_desktop import app, cli

    import scenarios  # isort: skip

    show_window = app._show_window

    def watched(*arguments):
        window = show_window(*arguments)
        scenarios.play(getattr(scenarios, scenario)(window))
        return window

    app._show_window = watched
    cli.main(files)


# The preview's process imports this file too.
if __name__ == "__main__":
    main(*sys.argv[1:])
