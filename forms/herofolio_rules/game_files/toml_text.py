"""A game file as text: decoding it, parsing it, and finding its lines and its comments."""

import codecs
import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation

from herofolio_rules import limits
from herofolio_rules.game_files.mistakes import BadGameFile, Found, Place

_STRING = r'''
    """(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})? | \'\'\'(?:[^']++|'(?!\'\'))*+(?:'{3,5})?
    | "(?:[^"\\\n]++|\\.)*+"? | '[^'\n]*+'?
'''
_FLAGS = re.VERBOSE | re.DOTALL
_STRING_OR_COMMENT = re.compile(rf"(?P<string>{_STRING}) | \#[^\n]*+", _FLAGS)
# A word is a value, or keys with their dots. One that starts with a date may have a space in it.
_WORD = r"""(?:\d{4}-\d\d-\d\d[ ](?=\d))?[^][{}=,\s"'\#]++"""
TOKEN = re.compile(rf"{_STRING} | \#[^\n]*+ | [][{{}}=,\n] | {_WORD}", _FLAGS)
# tomllib takes time and memory that grow with the square of a key's number of parts.
_ENDLESS_KEY = re.compile(r"(?:\.[\w \t-]*+){20}")
_WHERE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_LIMIT = f"the file is over the limit of {limits.GAME_BYTES // 10**6} MB."
# Stands where a comment was, and can't be in TOML.
_GONE = "\0"


def decoded(data: bytes) -> str:
    """The text of a file, in any of the encodings that editors save."""
    if len(data) > limits.GAME_BYTES:
        raise _refusal(0, _LIMIT)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise _refusal(line, "this isn't UTF-8 text. Save the file again as UTF-8.") from error


def with_plain_lines(text: str) -> str:
    """`text` without a byte-order mark, and with one kind of line end."""
    text = text.lstrip(codecs.BOM_UTF8.decode()).replace("\r\n", "\n").replace("\r", "\n")
    try:
        size = len(text.encode())
    except UnicodeEncodeError as error:
        raise _refusal(0, "the text holds half of a character.") from error
    if size > limits.GAME_BYTES:
        raise _refusal(0, _LIMIT)
    return text


def parsed(text: str) -> dict[str, object]:
    """The TOML in `text`. Its decimals are exact."""
    if not text.strip():
        raise _refusal(0, "the file is empty.")
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    if endless := _ENDLESS_KEY.search(bare):
        raise _refusal(bare.count("\n", 0, endless.start()) + 1, "a key has too many parts.")
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise _broken(text, error) from error
    except RecursionError as error:
        raise _refusal(0, "its brackets are nested too deeply to be a game.") from error
    except (ValueError, InvalidOperation) as error:
        raise _refusal(0, f"a number is far over the limit of {limits.RESULT:,}.") from error


def without_comments(text: str) -> str:
    """Valid TOML without its comments, which may be the author's notes on the plot."""
    marked = _STRING_OR_COMMENT.sub(lambda found: found["string"] or _GONE, text)
    lines = []
    for line in marked.split("\n"):
        if not line.endswith(_GONE):
            lines.append(line)
        elif before := line.removesuffix(_GONE).rstrip():
            lines.append(before)
    return "\n".join(lines).lstrip("\n")


def line_of(place: Place, lines: dict[Place, int]) -> int:
    """The line of `place`, or else of the nearest thing that holds it. `lines` has them all."""
    while place and place not in lines:
        place = place[:-1]
    return lines.get(place, 0)


def lines_of(text: str) -> dict[Place, int]:
    """The line on which each key and each item of valid TOML starts. tomllib doesn't say."""
    return _LineFinder(text).lines


class _LineFinder:
    def __init__(self, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self._line = 1
        self._tokens = self._counting_lines(text)
        # How many there have been of each [[table]].
        self._repeats: Counter[Place] = Counter()
        table: Place = ()
        for token in self._tokens:
            if token == "[":
                table = self._header()
            else:
                self._pair(table, token)

    def _counting_lines(self, text: str) -> Iterator[str]:
        for found in TOKEN.finditer(text):
            if found[0][0] not in "#\n":
                yield found[0]
            self._line += found[0].count("\n")

    def _header(self) -> Place:
        first = next(self._tokens)
        is_repeated = first == "["
        place = self._keys((), next(self._tokens) if is_repeated else first, "]")
        if not is_repeated:
            return place
        next(self._tokens)
        self._repeats[place] += 1
        return self._note((*place, self._repeats[place] - 1))

    def _keys(self, place: Place, token: str, end: str) -> Place:
        while token != end:
            if token[0] in "\"'":
                keys = [tomllib.loads(f"key = {token}")["key"]]
            else:
                keys = [key for key in token.split(".") if key]
            for key in keys:
                if place in self._repeats:
                    place = (*place, self._repeats[place] - 1)
                place = self._note((*place, key))
            token = next(self._tokens)
        return place

    def _pair(self, table: Place, token: str) -> None:
        place = self._keys(table, token, "=")
        self._value(place, next(self._tokens))

    def _value(self, place: Place, first: str) -> None:
        if first == "{":
            while (token := next(self._tokens)) != "}":
                if token != ",":
                    self._pair(place, token)
        elif first == "[":
            count = 0
            while (token := next(self._tokens)) != "]":
                if token != ",":
                    self._value(self._note((*place, count)), token)
                    count += 1

    def _note(self, place: Place) -> Place:
        self.lines.setdefault(place, self._line)
        return place


def _broken(text: str, error: tomllib.TOMLDecodeError) -> BadGameFile:
    # tomllib gives its errors no codes and no fields, so its words are all that there is to go by.
    where = _WHERE.fullmatch(str(error))
    words, line, column = where.groups() if where else (str(error), None, None)
    lines = text.split("\n")
    number = int(line) if line else len(text.rstrip().split("\n"))
    rest = lines[number - 1][int(column) - 1 :] if column else ""
    return _refusal(number, f"the TOML is broken: {_slip(text, words, rest)}.")


def _slip(text: str, words: str, rest: str) -> str:
    """What people do to a file by hand. `rest` is the line from where it goes wrong."""
    first = rest[:1]
    if text.startswith("{\\rtf"):
        return "this is rich text. Save it again as plain text"
    if text.lstrip().startswith("{"):
        return "this is JSON, as a character's file is, and not a game file"
    if rest.startswith("```"):
        return "a line of ``` was copied with it. Delete the first and the last line"
    if first and first in "“”„«‘’":
        return 'a text needs straight double quotes, as in "Pilot"'
    if first.isspace() and not first.isascii():
        return "a special kind of space, as mail programs make. Type it again as an ordinary one"
    if words.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "this key is there twice"
    if words.startswith("Invalid value") and first:
        return 'a text or a formula needs quotes around it, as in "wits + 2"'
    if words.startswith(("Illegal character '\\n'", "Unterminated string")):
        return "a text needs its closing quote on the same line"
    if first.isalpha() and not first.isascii():
        return 'a key with letters beyond A to Z needs quotes, as in "stärke"'
    if words.startswith("Unclosed inline table") and first:
        return "a comma is missing between two keys, or quotes around a formula"
    if words.startswith(("Unclosed inline table", "Invalid initial character for a key")):
        return "a { } needs to be on one line, with no comma after its last key"
    if words.startswith("Expected '=' after a key"):
        return "a key is one word, with = after it"
    return words[:1].lower() + words[1:100]


def _refusal(line: int, cause: str) -> BadGameFile:
    return BadGameFile(Found(line, (), cause))
