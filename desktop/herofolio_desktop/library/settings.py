"""What the window remembers. Read before the first paint, so it does without pydantic."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal, overload

from herofolio_desktop import disk
from herofolio_rules.errors import HerofolioError

_DEFAULTS: dict[str, str | list[str]] = {
    "geometry": "",
    "theme": "system",
    "text_size": "normal",
    "paper": "",
    "sort": "recent",
    "recent": [],
}
TextSetting = Literal["geometry", "theme", "text_size", "paper", "sort"]
_MOST_RECENT = 24


class Settings:
    """A damaged file gives the defaults, and is left alone until the player sets it aside."""

    def __init__(self, home: Path) -> None:
        self.file = home / "settings.json"
        # Why the file can't be read, if it can't.
        self.damage = ""
        # Keys from a later version are kept.
        self._stored: dict[str, object] = {}
        try:
            self._stored = disk.read(self.file, _parse) if self.file.exists() else {}
        except HerofolioError as error:
            self.damage = str(error)

    @overload
    def __getitem__(self, key: Literal["recent"]) -> list[str]: ...
    @overload
    def __getitem__(self, key: TextSetting) -> str: ...
    def __getitem__(self, key: str) -> object:
        return self._stored.get(key, _DEFAULTS[key])

    def __setitem__(self, key: str, value: object) -> None:
        if value != self._stored.get(key, _DEFAULTS[key]):
            self._stored[key] = value
            self._write()

    def remember(self, path: Path) -> None:
        """Put `path` first among the recent files."""
        others = [name for name in self["recent"] if name != str(path)]
        self["recent"] = [str(path), *others][:_MOST_RECENT]

    def forget(self, path: Path) -> None:
        """Take `path` off the recent files."""
        self["recent"] = [name for name in self["recent"] if name != str(path)]

    def set_aside(self) -> None:
        """Give the damaged file another name, and start a new one."""
        stem = f"settings damaged {time.strftime('%Y%m%d-%H%M%S')}"
        disk.rename(self.file, self.file.with_stem(stem))
        self.damage = ""
        self._write()

    def _write(self) -> None:
        # A preference that can't be stored isn't worth an interruption.
        with suppress(HerofolioError):
            if not self.damage:
                disk.make_folder(self.file.parent)
                disk.write(self.file, json.dumps(self._stored, indent=2).encode())


def _parse(data: bytes) -> dict[str, object]:
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise HerofolioError("the JSON is broken.") from error
    if not isinstance(stored, dict):
        raise HerofolioError("these aren't settings.")
    for key, default in _DEFAULTS.items():
        value = stored.get(key, default)
        if type(value) is not type(default) or not all(isinstance(part, str) for part in value):
            raise HerofolioError(f"“{key}” has the wrong type.")
    return stored
