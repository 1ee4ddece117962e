"""Lock files, which say that a Herofolio is running."""

from pathlib import Path

from PySide6.QtCore import QLockFile


def lock_at(path: Path) -> QLockFile:
    """Return a lock on this file, which isn't taken yet."""
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)  # A lock's age says nothing: the program may run for days.
    return lock


def held_by_another(lock: QLockFile) -> bool:
    """Take the lock if nobody holds it, and return whether a running program does.

    Qt judges a lock by the process and the computer that it names. After a crash the file may be
    empty, or the computer renamed, and Qt would then wait for ever. But the system also holds the
    file for as long as its owner lives, so one that can be removed has no owner.
    """
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return False
    return not (lock.removeStaleLockFile() and lock.tryLock(0))
