"""Earlier versions of one character, thinned by age."""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from herofolio_desktop import disk

MINUTE, HOUR, DAY = 60, 3600, 86400
# Up to this age, one version is kept for each span of this length.
_THINNING = ((HOUR, 5 * MINUTE), (DAY, HOUR), (30 * DAY, DAY), (365 * DAY, 7 * DAY))
_OLDEST_SPAN = 30 * DAY
_PINNED_FOR, _MOST_PINNED = 30 * DAY, 50
# Whatever their age, so that the state just before a mistake is still there.
_LATEST = 10
_NAME = re.compile(r"(\d+)-([0-9a-f]+)(-pinned)?\.herofolio")


@dataclass(frozen=True, order=True)
class Version:
    when: float
    path: Path
    digest: str
    # Replaced by something other than typing, so it may be the one that is wanted back.
    pinned: bool


class Versions:
    def __init__(self, home: Path, id: str | None, path: Path | None) -> None:
        """They follow a character's `id`, or its file where it has none."""
        key = id.encode() if id else os.fsencode(os.path.realpath(path or ""))
        self.folder = home / "history" / sha256(key).hexdigest()[:32]

    def all(self) -> list[Version]:
        """The newest first."""
        matches = ((path, _NAME.fullmatch(path.name)) for path in self.folder.glob("*"))
        found = (Version(int(m[1]) / 1000, path, m[2], bool(m[3])) for path, m in matches if m)
        return sorted(found, reverse=True)

    def keep(self, data: bytes, when: float | None = None, *, pinned: bool = False) -> None:
        now, digest, kept = time.time(), sha256(data).hexdigest()[:12], self.all()
        if any(version.digest == digest and version.pinned >= pinned for version in kept):
            return
        disk.make_folder(self.folder)
        name = f"{max(0, int((when or now) * 1000))}-{digest}{'-pinned' * pinned}.herofolio"
        disk.write(self.folder / name, data)
        twins = [version for version in kept if version.digest == digest]
        for version in (*twins, *surplus([v for v in self.all() if v not in twins], now)):
            with suppress(OSError):
                version.path.unlink()

    def take_over(self, other: "Versions") -> None:
        """For a character without an id, whose file has moved."""
        with suppress(OSError):
            other.folder.rename(self.folder)


def surplus(versions: list[Version], now: float) -> list[Version]:
    """Of versions from newest to oldest, all but the last of each span. The first ever stays."""
    spans, extra, pinned = set(), [], 0
    for place, version in enumerate(versions[:-1]):
        age = now - version.when
        if version.pinned and age < _PINNED_FOR and (pinned := pinned + 1) <= _MOST_PINNED:
            continue
        length = next((span for limit, span in _THINNING if age < limit), _OLDEST_SPAN)
        if (span := (length, version.when // length)) in spans and place >= _LATEST:
            extra.append(version)
        spans.add(span)
    return extra
