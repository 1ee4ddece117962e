"""At the limits all works, in steps that grow no faster than the input. Past them is a message."""

import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from herofolio_rules import limits
from herofolio_rules.documents import edits, files
from herofolio_rules.play.gains import record_gains
from robust import pdfs
from support.characters import make, with_rows
from support.finishing import finished
from support.games import GAMES, RULES, evaluate


def lines_run(work):
    """A measure of time that a busy machine doesn't change."""
    count, earlier = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return count


@pytest.mark.parametrize("game", GAMES)
def test_four_times_the_rows_take_at_most_five_times_the_work(game):
    def costs(character):
        gains = GAMES[game].gains
        works = [
            lambda: files.read_character(files.to_bytes(character), RULES),
            lambda: evaluate(character),
            lambda: record_gains(character, [], gains(character)),
            lambda: finished(character, 1),
        ]
        return [lines_run(work) for work in works]

    finished(with_rows(game, 1), 1)  # Imports and first readings aren't to be counted.
    for few, many in zip(costs(with_rows(game, 30)), costs(with_rows(game, 120)), strict=True):
        assert many <= 5 * few


@pytest.mark.parametrize("game", GAMES)
def test_a_character_at_every_limit_is_saved_and_opened(game):
    full = with_rows(game, limits.LIST_ITEMS)
    full = edits.revised(full, name="n" * 1000, notes="{[" * 100_000)
    assert files.read_character(files.to_bytes(full), RULES) == full


def test_the_smallest_rows_fill_a_file_before_they_are_too_many():
    minions = [{"advancements": [{"kind": "mind"}] * 2000}] * 2
    data = files.to_bytes(make("adventurers", minions=minions))
    assert data.count(b"{") / len(data) < limits.BRACKETS / limits.FILE_BYTES


def test_brackets_in_the_players_own_words_are_not_rows():
    words = '\\"[' + "{" * 199_000
    assert make("arium", notes=words, concept={"who": words, "looks": words}).notes == words


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">4sIIBBBBB", b"IHDR", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(b"\0"))


def spaces(megabytes):
    """Deflated, and without the end of its stream."""
    packer = zlib.compressobj()
    first, other = (packer.compress(b" " * 10**6) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + other * (megabytes - 1)


def rows(text, count):
    return b'{"game": "arium", "goodies": [' + text * count + b"{}]}"


def too_much():
    """Each file's name, its bytes or only their number, and words that its message must hold."""
    hero = zlib.compress(b'{"game": "arium"}')
    many = {f"character-{number}.herofolio": spaces(19) for number in range(100)}
    crowded = zlib.compress(b"[" + b"[]," * 10**7)
    yield "huge.herofolio", 3 * 10**9, "20 MB"
    yield "huge.pdf", 3 * 10**9, "200 MB"
    yield "lists.herofolio", rows(b"[[[[[[[[[[]]]]]]]]]],", 950_000), "too many rows"
    yield "rows.herofolio", rows(b'{"flaws":[' + b"{}," * 1999 + b"{}]},", 1999), "too many rows"
    yield "deep.herofolio", b'{"a":' * 400_000, "nested too deeply"
    yield "long.herofolio", rows(b"0,", 10**6), "2,000 items"
    yield "number.herofolio", rows(b"9", 19 * 10**6), "100,000"
    yield "wide.png", png(10_001, 10_000), "100 megapixels"
    yield "vast.png", png(10**6, 10**6), "100 megapixels"
    for name, attachments, words in (
        ("one.pdf", {pdfs.CHARACTER: spaces(2000)}, "over the limit"),
        ("many.pdf", many, "over the limit"),
        ("fields.pdf", {pdfs.CHARACTER: hero, pdfs.FIELDS: spaces(2000)}, "over the limit"),
        ("crowded.pdf", {pdfs.CHARACTER: hero, pdfs.FIELDS: crowded}, "damaged"),
    ):
        yield name, pdfs.holding(attachments, deflated=True), words


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to a cap on memory")
def test_past_the_limits_is_a_message_within_a_gigabyte(tmp_path):
    expected = {}
    for name, content, words in too_much():
        with (tmp_path / name).open("wb") as file:
            file.truncate(content) if isinstance(content, int) else file.write(content)
        expected[name] = words
    command = [sys.executable, Path(__file__).with_name("capped.py"), *expected]
    messages = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()
    for (name, words), message in zip(expected.items(), messages, strict=True):
        assert name in message
        assert words in message
        (tmp_path / name).unlink()
