"""The list that tells the sender all that a copy holds."""

from collections.abc import Iterator
from typing import NamedTuple

from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents import edits, kinds
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import differences, in_words
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.labels import field_label, label_of
from herofolio_rules.documents.model import Model
from herofolio_rules.documents.party import Party, with_choices_of
from herofolio_rules.evaluation.parties import party_rules
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.text.wording import counted, joined, listed, quoted, signed, tidy

_OPENING_LETTERS = 120
_WHOLE_GAME = "all of its file, but for the comments"
_ALL_CHOICES = (
    "All that was entered, also what the sheet doesn't show, such as something lost or text for "
    "a rule that is switched off."
)


class SentItem(NamedTuple):
    """One line of the list."""

    title: str
    words: str


def list_contents(document: Document, games: GameRegistry) -> list[SentItem]:
    """List all that `document` holds."""
    game = games.of(document)
    about_game = joined(": ", game.title, _WHOLE_GAME if document.definition else "")
    parts = [SentItem("Name", tidy(document.name) or "None"), SentItem("Game", about_game)]
    if document.player:
        parts.append(SentItem("Player", document.player))
    match document:
        case Party():
            parts += _choices(document, game.rules())
            parts += _adjustments(document, game.rules())
            parts += _packs(document, games)
        case Encounter():
            names = [each.name or "Unnamed" for each in document.combatants]
            words = f"{listed(names)}, with their conditions and the opponents' numbers."
            parts.append(SentItem("Combatants", words if names else "None"))
        case _:
            parts.append(SentItem("Choices", _ALL_CHOICES))
    return [*parts, *_personal_items(document)]


def _personal_items(document: Document) -> Iterator[SentItem]:
    play = document.play
    if document.notes.strip():
        length = counted(len(document.notes.split()), "word")
        yield SentItem("Notes", f"{length}: {_opening(document.notes)}")
    if play.journal:
        length = counted(len(play.journal), "entry", "entries")
        yield SentItem("Journal", f"{length}. The latest: {_opening(play.journal[-1].text)}")
    if play.log:
        yield SentItem("Log", f"{counted(len(play.log), 'entry', 'entries')} of rolls and events")
    if isinstance(document, Character) and not edits.revised(play, journal=(), log=()).untouched:
        yield SentItem(
            "State of play", "Wounds, what is spent, and all else that Play keeps track of"
        )
    if document.portrait:
        yield SentItem("Portrait", "The picture, without the place and date of a photo")


def _opening(text: str) -> str:
    text = tidy(text)
    return f"“{text}”" if len(text) <= _OPENING_LETTERS else f"“{text[:_OPENING_LETTERS]}…”"


def _choices(party: Party, rules: AnyRules) -> Iterator[SentItem]:
    listed_so_far = type(party)(game=party.game)
    for choice in rules.table_choices:
        value = edits.get(party, choice.field)
        listed_so_far = edits.put(listed_so_far, choice.field, value)
        yield SentItem(choice.label, _choice_in_words(value))
    # A file written by hand can set more than the table's form offers.
    whole = with_choices_of(party, listed_so_far, rules)
    yield from (SentItem(change.where, change.what) for change in differences(listed_so_far, whole))


def _choice_in_words(value: object) -> str:
    match value:
        case None | False:
            return "Off"
        case True:
            return "On"
        case Model():
            details = _in_full(value)
            return f"On ({details})" if details else "On"
    return _in_full(value)


def _in_full(value: object) -> str:
    """Say all that is in a value, with none of its texts cut short."""
    match value:
        case Model():
            parts = ((field_label(value, key), part) for key, part in value if part)
            return ", ".join(f"{key}: {_in_full(part)}" for key, part in parts)
        case tuple():
            return "; ".join(map(_in_full, value))
    return f"“{value}”" if type(value) is str else in_words(value)


def _adjustments(party: Party, rules: AnyRules) -> Iterator[SentItem]:
    evaluation = party_rules(rules).evaluate(party)
    labels = {key: value.label for key, value in evaluation.values.items()}
    labels |= {key: budget.label for key, budget in evaluation.budgets.items()}
    for adjustment in party.house_rules.adjustments:
        change = f"{labels.get(adjustment.target, adjustment.target)} {signed(adjustment.amount)}"
        yield SentItem("Adjustment", joined(": ", adjustment.label, change))


def _packs(party: Party, games: GameRegistry) -> Iterator[SentItem]:
    labels = {each.key: each.label for each in games.of(party).rules().categories}
    for pack in kinds.packs_of(party, games.rules):
        # It may also have lists that only another version of the game has.
        others = {key: label_of(key) for key in pack.entries if key not in labels}
        lines = [
            f"{label}: {', '.join(entry.name or 'unnamed' for entry in pack.entries[key])}"
            for key, label in (labels | others).items()
            if key in pack.entries
        ]
        words = "\n".join([*lines, "Each goes with all its details."]) if lines else "Empty"
        yield SentItem(f"Pack {quoted(pack.name)}", words)
