"""Reads each file named on the command line with 1 GB of memory, and prints what came of it."""

import resource
import sys
from pathlib import Path

from herofolio_desktop.games.built_in import built_in_games

resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))


def main(paths):
    from herofolio_desktop import disk, storage
    from herofolio_rules import limits
    from herofolio_rules.errors import HerofolioError
    from herofolio_rules.pictures import portraits

    for path in paths:
        try:
            if path.suffix == ".png":
                disk.read(path, portraits.read_picture, limits.PICTURE_BYTES)
            else:
                storage.load_all(path, built_in_games())
            print("opened")
        except HerofolioError as error:
            print(ascii(str(error)))


if __name__ == "__main__":
    main(map(Path, sys.argv[1:]))
