import sys

from herofolio_desktop.cli import main

if __name__ == "__main__":
    sys.exit(main())
