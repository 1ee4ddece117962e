"""The whole library as one ordinary zip, laid out as the library's folder is.

A zip that is restored is a file from outside. Only names that we would have written are taken from
it, each is made safe before it becomes a path, and sizes are checked before anything is unpacked.
"""

import re
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from pathvalidate import sanitize_filename

from herofolio_desktop import disk
from herofolio_desktop.library import stores
from herofolio_desktop.library.folder import Library, files_in
from herofolio_desktop.library.migration import gather_into_library
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import GAME_SUFFIX, SUFFIX
from herofolio_rules import limits
from herofolio_rules.errors import FileError, HerofolioError
from herofolio_rules.records import record

MOST_FILES = 500_000
MOST_BYTES = 20_000_000_000

_BIN, _DRAFTS, _SETTINGS = "Bin", "Unsaved changes", "settings.json"
_STORES = {store.value: store for store in Store}
# A store's files lie at most this deep, as in "arium/My pack/Lucky.herofolio-pack".
_DEEPEST = 4
# Among the flags of a file in a zip.
_ENCRYPTED = 0x1

# Called with the number of files that are done, and the number of all.
Progress = Callable[[int, int], object]


class BackupPart(Enum):
    """What a file in a backup is."""

    DOCUMENT = auto()
    BINNED = auto()
    STORED = auto()
    DRAFT = auto()
    SETTINGS = auto()


@record
class BackupFile:
    """A file in a backup that is one of ours."""

    part: BackupPart
    # Relative to the library's folder, and safe on every system.
    path: Path
    info: zipfile.ZipInfo

    @property
    def store(self) -> Store | None:
        """The store that it belongs in, if it belongs in one."""
        return _STORES.get(self.path.parts[0])


def write_backup(library: Library, target: Path, progress: Progress) -> list[str]:
    """Write everything to a zip. Returns a message for each file that couldn't be read."""
    library.make_folder()  # An unplugged library mustn't pass for an empty one.
    with disk.reporting(library.folder, "read"):
        next(library.folder.iterdir(), None)  # Nor must a denied one.
    gather_into_library(library)
    contents, failures = _contents(library), []
    with disk.writing(target) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for done, (name, path) in enumerate(contents.items()):
            progress(done, len(contents))
            try:
                with disk.reporting(path, "read"):
                    data = path.read_bytes()
                    info = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
            except HerofolioError as error:
                # A version may have been thinned, or a draft saved, since the list was made.
                if not isinstance(error.__cause__, FileNotFoundError):
                    failures.append(str(error))
            else:
                archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return failures


def _contents(library: Library) -> dict[str, Path]:
    """Each file, by its name in the zip."""
    home = library.home
    named = [(path.name, path) for path in sorted(files_in(library.folder))]
    named += [(f"{_BIN}/{path.name}", path) for path in sorted(files_in(library.bin))]
    for store in Store:
        for root in library.folders_of(store):
            for path in stores.files_under(root):
                named.append((f"{store.value}/{path.relative_to(root).as_posix()}", path))
    named += [(f"{_DRAFTS}/{path.name}", path) for path in home.glob("recovery/*.draft")]
    named += [(_SETTINGS, path) for path in home.glob(_SETTINGS)]
    contents: dict[str, Path] = {}
    for name, path in named:
        # A zip's names are text, and a file's needn't be.
        free = Path(name.encode(errors="replace").decode())
        while free.as_posix() in contents:
            free = free.with_stem(f"{free.stem}+")
        contents[free.as_posix()] = path
    return contents


class Backup:
    """A zip that is being restored."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        files = [info for info in archive.infolist() if not info.is_dir()]
        if len(files) > MOST_FILES or sum(info.file_size for info in files) > MOST_BYTES:
            most = f"{MOST_FILES:,} files and {MOST_BYTES // 10**9} GB"
            raise HerofolioError(f"this is larger than a backup can be, which is {most}.")
        self.members = [member for info in files if (member := _recognise(info))]
        if not self.members:
            raise HerofolioError("this zip holds nothing of Herofolio's.")
        if any(member.info.flag_bits & _ENCRYPTED for member in self.members):
            raise HerofolioError("this zip has a password. Unpack it, and zip it again without.")

    def read(self, member: BackupFile) -> bytes:
        """Unpack one file, unless it is too large or damaged."""
        info = member.info
        limit = limits.PDF_BYTES if member.store is Store.REPLACED else 2 * limits.FILE_BYTES
        if info.file_size > limit:
            raise FileError(member.path, "this is larger than any file of ours.")
        # With other methods, Python unpacks a block whole, however large it turns out.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(member.path, "it is packed in a way that we don't read.")
        try:
            with self._archive.open(info) as file:
                return file.read(info.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as why:
            raise FileError(member.path, "this part of the zip is damaged.") from why

    def refuse_if_no_room(self, library: Library) -> None:
        """Raise a HerofolioError if what the library lacks wouldn't fit on its drive."""
        with disk.reporting(library.folder, "read"):
            new = [each for each in self.members if not (library.folder / each.path).exists()]
            needed = sum(member.info.file_size for member in new)
            if needed > shutil.disk_usage(library.folder).free:
                raise HerofolioError(f"its drive lacks room for {needed // 10**6 + 1:,} MB.")


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """Open the zip at `path`, or raise a HerofolioError that says why it is no backup."""
    with disk.reporting(path, "read"):
        try:
            archive = zipfile.ZipFile(path)
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise HerofolioError("this isn't a zip, or only part of it has arrived.") from error
    with archive:
        with disk.reporting(path, "read"):
            backup = Backup(archive)
        yield backup


def _recognise(info: zipfile.ZipInfo) -> BackupFile | None:
    """The member that `info` is, or None if a backup has no such file."""
    parts = re.split(r"[/\\]", info.filename)
    if any(not part or part.startswith(".") for part in parts[:-1]) or parts[-1].startswith("._"):
        return None
    if len(parts) > 1 and parts[0] not in (_BIN, _DRAFTS, *_STORES):
        parts = parts[1:]  # The player has zipped the library's folder itself.
    safe = [sanitize_filename(part, "_", platform="universal").strip(". ") for part in parts]
    is_document = safe[-1].lower().endswith(SUFFIX)
    match safe:
        case _ if not all(safe):
            return None
        case [_] if is_document:
            part = BackupPart.DOCUMENT
        case [name] if name == _SETTINGS:
            part = BackupPart.SETTINGS
        case [folder, _] if folder == _BIN and is_document:
            part = BackupPart.BINNED
        case [folder, name] if folder == _DRAFTS and name.endswith(".draft"):
            part = BackupPart.DRAFT
        case [folder, name] if folder == Store.GAMES.value and name.lower().endswith(GAME_SUFFIX):
            part = BackupPart.STORED
        case [folder, *inside] if folder in _STORES and 2 <= len(inside) <= _DEEPEST:
            if parts[-1].startswith("."):
                return None
            part = BackupPart.STORED
        case _:
            return None
    return BackupFile(part, Path(*safe), info)
