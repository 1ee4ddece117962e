"""Putting a hack's labels into a built-in game's own words, and never into the player's."""

import re
from collections.abc import Iterator

from herofolio_rules.documents.pairing import parts_of
from herofolio_rules.game_files.grouping import on_show
from herofolio_rules.game_files.program import Program
from herofolio_rules.text.wording import tidy

_IN_QUOTES = "“[^”]*”"
# Of a player's text, this much on either side of a label is enough to know it by.
_CONTEXT = 12


class Rewording:
    """Doing it twice changes nothing more. It is false if the hack renames nothing."""

    def __init__(self, program: Program, written: object = ()) -> None:
        """What is in quotes is left alone, and so is any text in `written`, such as a character."""
        old = {**program.base.budgets, **program.base.values}
        pairs = [(old[key], label) for key, label in program.labels.items() if old[key] != label]
        # A sheet may call Total Vitality just "Vitality", after its key.
        for key, label in program.labels.items():
            if old[key] != label and (short := key.replace("_", " ").title()) not in old.values():
                pairs.append((short, label))
        self._new = {was.upper(): now.upper() for was, now in pairs} | dict(pairs)
        if not pairs:
            return
        game = program.game
        things = [*on_show(program), *game.top.rolls, *game.reminders]
        own = [game.title, *(text for each in things for text in (each.label, each.about))]
        labels = re.compile(rf"\b(?:{'|'.join(map(re.escape, self._new))})\b")
        kept = [*self._new.values()]
        for text in map(tidy, [*own, *_players_texts(written)]):
            for found in labels.finditer(text):
                kept.append(text[max(0, found.start() - _CONTEXT) : found.end() + _CONTEXT])
        whole = sorted({*kept} - self._new.keys(), key=lambda text: (-len(text), text))
        self._pattern = re.compile("|".join([_IN_QUOTES, *map(re.escape, whole), labels.pattern]))

    def __bool__(self) -> bool:
        return bool(self._new)

    def apply(self, words: str) -> str:
        if not self._new:
            return words
        return self._pattern.sub(lambda found: self._new.get(found[0], found[0]), words)


def _players_texts(held: object) -> Iterator[str]:
    if type(held) is str:
        yield held
    named = [part for key, part in parts_of(held).items() if key not in ("log", "portrait")]
    for part in held if isinstance(held, tuple) else named:
        yield from _players_texts(part)
