"""The check of the oldest macOS, on Mach-O files that are written here byte by byte."""

import struct
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INTEL, ARM = 0x01000007, 0x0100000C


def library(major, minor=0, processor=ARM, old_style=False):
    version = major << 16 | minor << 8
    if old_style:  # LC_VERSION_MIN_MACOSX
        command = struct.pack("<4I", 0x24, 16, version, 15 << 16)
    else:  # LC_BUILD_VERSION
        command = struct.pack("<6I", 0x32, 24, 1, version, 15 << 16, 0)
    return struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, 1, len(command), 0, 0) + command


def universal(intel, arm):
    table = struct.pack(">2I", 0xCAFEBABE, 2)
    table += struct.pack(">5I", INTEL, 0, 256, len(intel), 8)
    table += struct.pack(">5I", ARM, 0, 512, len(arm), 8)
    return table.ljust(256, b"\0") + intel.ljust(256, b"\0") + arm


def check(folder):
    command = [sys.executable, ROOT / "packaging/macos/minimum.py", folder]
    return subprocess.run(command, capture_output=True, text=True)


def test_binaries_for_macos_12_and_older_pass(tmp_path):
    (tmp_path / "a.dylib").write_bytes(library(12))
    (tmp_path / "b.so").write_bytes(universal(library(10, 13, INTEL, old_style=True), library(11)))
    (tmp_path / "notes.txt").write_text("Not a binary")
    assert check(tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("binary", "needed"),
    [
        (library(13), "13.0"),
        (library(12, 3), "12.3"),
        (library(13, old_style=True), "13.0"),
        (universal(library(11, processor=INTEL), library(14)), "14.0"),
    ],
    ids=["newer", "a later update", "old header", "one processor of two"],
)
def test_a_binary_for_a_newer_macos_is_named(tmp_path, binary, needed):
    (tmp_path / "Qt.framework").mkdir()
    (tmp_path / "Qt.framework/QtCore").write_bytes(binary)
    result = check(tmp_path)
    assert result.returncode == 1
    assert f"QtCore needs macOS {needed}." in result.stderr


def test_a_folder_with_no_binary_does_not_pass(tmp_path):
    assert "holds no binary" in check(tmp_path).stderr
