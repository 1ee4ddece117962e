"""Small pieces of English that messages are made from."""

from collections.abc import Sequence


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    """A number and its noun: 1 Boon, 2 Boons."""
    return f"{numeral(number)} {one if number == 1 else many or one + 's'}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def tidy(name: str) -> str:
    """On one line, without stray spaces."""
    return " ".join(name.split())


def joined(joint: str, *parts: str | None) -> str:
    """The parts that aren't empty."""
    return joint.join(filter(None, parts))


def quoted(name: str, otherwise: str = "") -> str:
    """The player's name for something, short enough for a message; `otherwise` if it has none."""
    name = tidy(name)
    if not name and otherwise:
        return otherwise
    return f"“{name if len(name) <= 40 else name[:39] + '…'}”"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"
