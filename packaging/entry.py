"""Where the packaged program starts."""

import os
import sys

from herofolio_desktop.cli import main

if __name__ == "__main__":
    # Windows gives a program without a console no streams at all.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    sys.exit(main())
