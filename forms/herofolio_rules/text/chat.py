"""Text for a chat or a virtual tabletop, in which nothing that was typed can become markup."""

import re
from enum import StrEnum

# What one message holds in the strictest of the usual chats.
MESSAGE_LENGTH = 2_000

# Characters that can start formatting, a link, a mention, an emoji's code or HTML anywhere in a
# line, and then those that can start a list or underline a heading at the start of one.
_MARKUP = re.compile(r"[\\`*_~\[\]<>|&#@$]|:(?=\S)|(?<=www)\.|^[-+=]")
_NUMBERED = re.compile(r"^\d+(?=[.)])")
# Chats find mentions, links, commands and dice also after a backslash, and in plain text. These are
# the places within them where an invisible space stops that.
_LIVE = re.compile(
    r"""
    (?<=[@\#])(?=[^\s\#])          # @everyone, #channel
    | (?<=:)(?=//)                 # https://
    | (?<=[\w\\]\.)(?=[^\W\d_]{2}) # example.com
    | (?<=\[)(?=\\?\[)             # [[1d6]]
    | ^(?=[/!])                    # /roll
    """,
    re.MULTILINE | re.VERBOSE,
)
_INVISIBLE_SPACE = "\u200b"


class TextFormat(StrEnum):
    """Each goes by the ending of its files."""

    MARKDOWN = ".md"
    PLAIN = ".txt"

    def text(self, line: str) -> str:
        """One line of text, as it is written in this format."""
        return escape_markdown(line) if self is TextFormat.MARKDOWN else line

    def bold(self, text: str) -> str:
        """`text` on one line, and in bold where the format has that."""
        line = self.text(" ".join(text.split()))
        return f"**{line}**" if line and self is TextFormat.MARKDOWN else line

    def lines(self, lines: list[str]) -> str:
        """Two spaces end a line of Markdown, and a chat doesn't show them."""
        return ("  \n" if self is TextFormat.MARKDOWN else "\n").join(filter(None, lines))


def escape_markdown(line: str) -> str:
    return _NUMBERED.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", line))


def for_chat(text: str) -> str:
    """`text`, which looks the same, but in which a chat finds no mention, link or command."""
    return _LIVE.sub(_INVISIBLE_SPACE, text)


def fits_a_message(text: str) -> bool:
    """Chats count as JavaScript does, for which most emoji are two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2 <= MESSAGE_LENGTH
