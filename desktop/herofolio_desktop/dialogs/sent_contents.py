"""What a copy for somebody else holds, and the list that tells the sender so."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from herofolio_desktop.games import GAMES, RULES
from herofolio_rules.documents import ancestry, edits, kinds
from herofolio_rules.documents.character import Character, HouseRules
from herofolio_rules.documents.differences import differences, in_words
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.model import Model
from herofolio_rules.documents.packs import Pack, pack_bytes
from herofolio_rules.documents.party import Party, party_rules
from herofolio_rules.text.wording import counted, joined, listed, quoted, signed, tidy

_WRITINGS = ("notes", "play.journal", "play.log")
_OPENING_LETTERS = 120
_ALL_CHOICES = (
    "All that was entered, also what the sheet doesn't show, such as something lost or text for "
    "a rule that is switched off."
)


class Part(NamedTuple):
    """One line of the list."""

    title: str
    words: str


def pack_tree(pack: Pack) -> dict[str, Any]:
    """Return a pack as a party holds it."""
    tree: dict[str, Any] = json.loads(pack_bytes(pack))
    return tree


def party_for_players(party: Party, packs: Sequence[Pack]) -> Party:
    """Return the table's choices, with the ticked packs as they now are among `packs`.

    It is built up from an empty party, so that nothing goes along by being forgotten here. What
    it lacks is marked as withheld, so that a merge never takes that for deleted.
    """
    choices = {key: getattr(party, key) for key in _keys_of_choices(party)}
    ticked = [pack_behind(tree, packs) for tree in party.packs]
    copy = edits.revised(
        type(party)(game=party.game),
        id=party.id,
        name=party.name,
        house_rules=HouseRules(adjustments=party.house_rules.adjustments),
        packs=tuple(pack_tree(pack) for pack in packs if pack in ticked),
        **choices,
    )
    left_out = [*_WRITINGS, "members", "player", "portrait", "house_rules.allowed"]
    if removed_packs(party, packs):
        left_out.append("packs")
    return ancestry.excerpt_of(party, copy, left_out)


def without_writings(document: Character) -> Character:
    """Return `document` without its notes, journal and log, in a way that deletes none of them."""
    copy = edits.revised(document, notes="", play=edits.revised(document.play, journal=(), log=()))
    return document if copy == document else ancestry.excerpt_of(document, copy, _WRITINGS)


def removed_packs(party: Party, packs: Sequence[Pack]) -> list[str]:
    """Return the names of the packs that `party` has ticked, and that aren't among `packs`."""
    return [str(tree.get("name", "")) for tree in party.packs if not pack_behind(tree, packs)]


def pack_behind(tree: dict[str, Any], packs: Sequence[Pack]) -> Pack | None:
    """Return which of `packs` a party's pack stands for, or None if it has been removed.

    The entries count before the name, since a GM's "My pack" gets another name at a player's,
    who may well have a "My pack" of their own.
    """
    namesakes = [pack for pack in packs if pack.name == tree.get("name")]
    alike = (p for p in (*namesakes, *packs) if pack_tree(p).get("entries") == tree.get("entries"))
    return next(alike, namesakes[0] if namesakes else None)


def parts_of(document: Character) -> list[Part]:
    """List all that `document` holds."""
    parts = [Part("Name", tidy(document.name) or "None"), Part("Game", GAMES[document.game].title)]
    if document.player:
        parts.append(Part("Player", document.player))
    match document:
        case Party():
            parts += [*_choices(document), *_adjustments(document), *_packs(document)]
        case Encounter():
            names = [each.name or "Unnamed" for each in document.combatants]
            words = f"{listed(names)}, with their conditions and the opponents' numbers."
            parts.append(Part("Combatants", words if names else "None"))
        case _:
            parts.append(Part("Choices", _ALL_CHOICES))
    return [*parts, *_personal_parts(document)]


def _personal_parts(document: Character) -> Iterator[Part]:
    play = document.play
    if document.notes.strip():
        length = counted(len(document.notes.split()), "word")
        yield Part("Notes", f"{length}: {_opening(document.notes)}")
    if play.journal:
        length = counted(len(play.journal), "entry", "entries")
        yield Part("Journal", f"{length}. The latest: {_opening(play.journal[-1].text)}")
    if play.log:
        yield Part("Log", f"{counted(len(play.log), 'entry', 'entries')} of rolls and events")
    if not edits.revised(play, journal=(), log=()).untouched:
        yield Part("State of play", "Wounds, what is spent, and all else that Play keeps track of")
    if document.portrait:
        yield Part("Portrait", "The picture, without the place and date of a photo")


def _opening(text: str) -> str:
    text = tidy(text)
    return f"“{text}”" if len(text) <= _OPENING_LETTERS else f"“{text[:_OPENING_LETTERS]}…”"


def _keys_of_choices(party: Party) -> list[str]:
    return [key for key in type(party).model_fields if key not in Party.model_fields]


def _choices(party: Party) -> Iterator[Part]:
    listed_so_far = type(party)(game=party.game)
    for choice in RULES[party.game]().table_choices:
        value = edits.get(party, choice.field)
        listed_so_far = edits.put(listed_so_far, choice.field, value)
        yield Part(choice.label, _choice_in_words(value))
    # A file written by hand can set more than the table's form offers.
    whole = edits.revised(listed_so_far, **{k: getattr(party, k) for k in _keys_of_choices(party)})
    yield from (Part(change.where, change.what) for change in differences(listed_so_far, whole))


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
            parts = ((key.replace("_", " "), part) for key, part in value if part)
            return ", ".join(f"{key}: {_in_full(part)}" for key, part in parts)
        case tuple():
            return "; ".join(map(_in_full, value))
    return f"“{value}”" if type(value) is str else in_words(value)


def _adjustments(party: Party) -> Iterator[Part]:
    evaluation = party_rules(RULES[party.game]()).evaluate(party)
    labels = {key: value.label for key, value in evaluation.values.items()}
    labels |= {key: budget.label for key, budget in evaluation.budgets.items()}
    for adjustment in party.house_rules.adjustments:
        change = f"{labels.get(adjustment.target, adjustment.target)} {signed(adjustment.amount)}"
        yield Part("Adjustment", joined(": ", adjustment.label, change))


def _packs(party: Party) -> Iterator[Part]:
    categories = RULES[party.game]().categories
    for pack in kinds.packs_of(party, RULES):
        lines = [
            f"{category.label}: {', '.join(entry.name or 'unnamed' for entry in pack.on(category))}"
            for category in categories
            if pack.on(category)
        ]
        words = "\n".join([*lines, "Each goes with all its details."]) if lines else "Empty"
        yield Part(f"Pack {quoted(pack.name)}", words)
