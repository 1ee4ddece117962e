"""A party: a table's choices, its packs and its members.

It is stored and edited like a character that has only the keys which the table decides.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import create_model

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C, Character
from herofolio_rules.documents.differences import in_words
from herofolio_rules.documents.model import Items, Merging, Name
from herofolio_rules.evaluation.fixes import adding, setting
from herofolio_rules.evaluation.results import Evaluation, Level, Problem
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.text.wording import quoted, signed

_DIFFERS, _LACKS = PARTY_RULES = ("differs_from_party", "lacks_party_rule")


class Party(Character):
    kind: Literal["party"] = "party"
    # Characters' ids.
    members: Annotated[Items[Name], Merging.IDS] = ()
    # Whole packs, as their own files would hold them.
    packs: Items[dict[str, Any]] = ()


@cache
def party_rules(rules: Rules[Any]) -> Rules[Any]:
    """A party is evaluated as its newcomer would be, but has none of a newcomer's problems."""
    fields = rules.character.model_fields
    keys: dict[str, Any] = {key: (fields[key].annotation, fields[key]) for key in _keys(rules)}
    model = create_model("Party", __base__=Party, **keys)
    return Rules(model, lambda party: replace(rules.evaluate(newcomer(rules, party)), problems=()))


def newcomer(rules: Rules[C], party: Party) -> C:
    """A new character that starts from the table's choices."""
    choices = {key: getattr(party, key) for key in (*_keys(rules), "house_rules")}
    return rules.character.model_validate(choices)


def at_the_table(rules: Rules[C], party: Party, member: C) -> Evaluation[Any]:
    """The member's evaluation, with a note for each way in which it differs from the table."""
    evaluation = rules.evaluate(member)
    return replace(evaluation, problems=(*evaluation.problems, *_notes(rules, party, member)))


def _keys(rules: Rules[Any]) -> list[str]:
    return list(dict.fromkeys(["game", *(c.field.partition(".")[0] for c in rules.table_choices)]))


def _said(choice: object) -> str:
    return ("off", "on")[choice] if isinstance(choice, bool) else in_words(choice)


def _notes(rules: Rules[C], party: Party, member: C) -> Iterator[Problem]:
    table = quoted(party.name, "the party")
    for choice in rules.table_choices:
        ours, theirs = edits.get(member, choice.field), edits.get(party, choice.field)
        if choice.binding(ours) != choice.binding(theirs):
            here, there = _said(choice.binding(ours)), _said(choice.binding(theirs))
            message = f"{choice.label}: {here} here, but {there} in {table}."
            fix = setting("Follow the party", choice.field, theirs)
            yield Problem(Level.NOTE, _DIFFERS, choice.field, message, (fix,))
    field, held = "house_rules.adjustments", set(member.house_rules.adjustments)
    for adjustment in party.house_rules.adjustments:
        if adjustment not in held:
            rule = f"{quoted(adjustment.label, 'a house rule')} ({signed(adjustment.amount)})"
            message = f"This character lacks {rule}, which everyone in {table} has."
            fix = adding("Add it", field, adjustment)
            yield Problem(Level.NOTE, _LACKS, field, message, (fix,))
