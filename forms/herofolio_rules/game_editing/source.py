"""A game file as a document that a tab can hold, and as the bytes that it came from."""

import codecs
import json
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from herofolio_rules import limits
from herofolio_rules.documents.document import Document
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_files import toml_text


def _within_limit(text: str) -> str:
    if len(text.encode()) > limits.GAME_BYTES:
        raise ValueError(f"a game file holds up to {limits.GAME_BYTES // 10**6} MB")
    return text


class GameSource(Document):
    """The text of a game file, with its comments. Its `name` is the game's title."""

    text: Annotated[str, AfterValidator(_within_limit)] = ""


def source_of(text: str) -> GameSource:
    return GameSource(game="", name=Draft(text).words(("title",))[:200], text=text)


def _evaluate(source: GameSource) -> Evaluation[None]:
    """A game has no numbers of its own. Its mistakes are the workshop's to show."""
    return Evaluation({}, {}, (), None)


SOURCE_RULES: Rules[GameSource, None] = Rules(GameSource, _evaluate)


class FileText(NamedTuple):
    """What a game's file holds. We edit `text`, which has one kind of line end."""

    data: bytes
    text: str

    def with_text(self, text: str) -> "FileText":
        """The same file with another text, in its own encoding and with its own line ends."""
        if text == self.text:
            return self
        encoding = json.detect_encoding(self.data)
        written = self.data.decode(encoding)
        ending = next((end for end in ("\r\n", "\n", "\r") if end in written), "\n")
        if self.data.startswith(codecs.BOM_UTF16_BE):
            return FileText(f"\ufeff{text}".replace("\n", ending).encode("utf-16-be"), text)
        return FileText(text.replace("\n", ending).encode(encoding), text)


NO_FILE = FileText(b"", "")


def read_file(data: bytes) -> FileText:
    """Raises a `BadGameFile` if it isn't TOML. Any other mistake can be mended in the workshop."""
    text = toml_text.with_plain_lines(toml_text.decoded(data))
    toml_text.parsed(text)
    return FileText(data, text)
