"""What a character gains after creation, and the lines that the journal gets for it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from herofolio_rules import limits
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.journal import today, write_journal
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.documents.play_state import JournalEntry
from herofolio_rules.text.wording import shortened


class Gain(NamedTuple):
    """One thing gained, such as a level. A game lists all that a character has."""

    # What it is, made of ids, numbers and the player's own names: "level:3", "skill:Climbing".
    # It is stored, so it never follows a change of wording. Gains that are alike share a key.
    key: str
    # Its line in the journal: "Reached level 3".
    text: str


def record_gains(character: Doc, had: Iterable[Gain], has: Iterable[Gain]) -> Doc:
    """Write a line in the journal for each gain that the character `has` and never `had`.

    A gain that is taken back loses its line if that was written today. Earlier lines stay.
    """
    before, after = Counter(had), Counter(has)
    if before == after:
        return character
    lost, new = _lines_for(before - after), _lines_for(after - before)
    journal = _without(character.play.journal, lost)
    # Renaming something loses one gain and adds another. If the lost one's line is from an earlier
    # day, it stays, and the same thing mustn't get a second line.
    lines_removed = len(character.play.journal) - len(journal)
    new = new[len(lost) - lines_removed :]
    if not new:
        return update_play(character, journal=tuple(journal))
    return write_journal(character, [*journal, *new])


def _lines_for(gains: Counter[Gain]) -> list[JournalEntry]:
    day, room = today(), limits.NAME_CHARACTERS
    return [
        JournalEntry(date=day, text=shortened(gain.text.strip(), room), gain=gain.key[:room])
        for gain in gains.elements()
    ]


def _without(journal: Sequence[JournalEntry], lost: list[JournalEntry]) -> list[JournalEntry]:
    """Leave out, for each of `lost`, the latest line of the same day and gain."""
    places: dict[tuple[str, str], list[int]] = {}
    places_of_keyless: dict[tuple[str, str], list[int]] = {}
    for place, line in enumerate(journal):
        if line.gain:
            places.setdefault((line.date, line.gain), []).append(place)
        else:
            # Format 1 stored no key, so a line from such a file is known only by its text.
            places_of_keyless.setdefault((line.date, line.text), []).append(place)
    unwanted = set()
    for line in lost:
        found = places.get((line.date, line.gain)) or places_of_keyless.get((line.date, line.text))
        if found:
            unwanted.add(found.pop())
    return [line for place, line in enumerate(journal) if place not in unwanted]
