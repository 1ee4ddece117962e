"""What the rules say of a party, and of how a member differs from its table's choices."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.differences import in_words
from herofolio_rules.documents.model import Choice
from herofolio_rules.documents.party import Party, party_model, with_choices_of
from herofolio_rules.documents.schema import Decision
from herofolio_rules.evaluation.fixes import adding, setting
from herofolio_rules.evaluation.ledger import CarriedRules
from herofolio_rules.evaluation.results import D_co, Evaluation, Fix, Level, Problem
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.text.wording import quoted, signed

_DIFFERS = "differs_from_party"
_LACKS = "lacks_party_rule"
# The `rule` of each problem that only a party's member can have.
PARTY_RULES = (_DIFFERS, _LACKS)

_ADJUSTMENTS = "house_rules.adjustments"


@cache
def party_rules(rules: Rules[C, D_co]) -> Rules[Party, D_co]:
    """A party is evaluated as its newcomer would be, but has none of a newcomer's problems."""

    def evaluate(party: Party) -> Evaluation[D_co]:
        return replace(rules.evaluate(newcomer(rules, party)), problems=())

    return Rules(party_model(rules), evaluate)


def newcomer(rules: Rules[C], party: Party) -> C:
    """A new character that starts from the table's choices and house rules."""
    character = rules.new(house_rules=party.house_rules)
    return with_choices_of(party, character, rules)


def decisions(rules: Rules[C], character: C) -> list[Decision]:
    """The table's choices as a newcomer has them, but for options that were left as they are."""
    usual, found = rules.new(), []
    for choice in rules.table_choices:
        value = edits.get(character, choice.field)
        if (
            isinstance(value, Choice)
            or choice.is_rule_of_play
            or value != edits.get(usual, choice.field)
        ):
            shared = choice.binding(value)
            words = _choice_in_words(value if shared is None else shared)
            found.append(Decision(choice.field, choice.label, words))
    return found


def with_rules_in_use(rules: Rules[C], party: Party, member: C) -> C:
    """A character who joins: it takes the table's rules of play, and keeps any of its own."""
    for choice in rules.table_choices:
        if choice.is_rule_of_play and edits.get(party, choice.field):
            member = edits.put(member, choice.field, True)
    return member


def evaluate_member(rules: Rules[C, D_co], party: Party, member: C) -> Evaluation[D_co]:
    """The member's evaluation, with a note for each way in which it differs from the table."""
    evaluation = rules.evaluate(member)
    notes = (
        *_another_game_file(party, member),
        *_other_choices(rules, party, member),
        *_missing_house_rules(party, member),
    )
    return replace(evaluation, problems=(*evaluation.problems, *notes))


def _another_game_file(party: Party, member: C) -> Iterator[Problem]:
    """A party carries its hack, or its version of a game, for all its members."""
    theirs = party.definition
    if member.definition == theirs:
        return
    if not isinstance(theirs, CarriedRules):
        message = f"This character has a hack, but {_name_of(party)} plays by the book."
        fix = setting("Follow the party", "definition", "")
    else:
        is_version = (
            isinstance(member.definition, CarriedRules) and member.definition.id == theirs.id
        )
        what = f"{'another version of ' if is_version else ''}{quoted(theirs.game_title)}"
        message = f"Everyone in {_name_of(party)} plays {what}."
        fix = Fix("Follow the party", theirs.given_to)
    yield Problem(Level.NOTE, _DIFFERS, "house_rules", message, (fix,))


def _other_choices(rules: Rules[C], party: Party, member: C) -> Iterator[Problem]:
    for choice in rules.table_choices:
        partys_choice = edits.get(party, choice.field)
        here, there = choice.binding(edits.get(member, choice.field)), choice.binding(partys_choice)
        if here != there:
            message = (
                f"{choice.label}: {_choice_in_words(here)} here, "
                f"but {_choice_in_words(there)} in {_name_of(party)}."
            )
            fix = setting("Follow the party", choice.field, partys_choice)
            yield Problem(Level.NOTE, _DIFFERS, choice.field, message, (fix,))


def _missing_house_rules(party: Party, member: C) -> Iterator[Problem]:
    held = set(member.house_rules.adjustments)
    for adjustment in party.house_rules.adjustments:
        if adjustment not in held:
            rule = f"{quoted(adjustment.label, 'a house rule')} ({signed(adjustment.amount)})"
            message = f"This character lacks {rule}, which everyone in {_name_of(party)} has."
            fix = adding("Add it", _ADJUSTMENTS, adjustment)
            yield Problem(Level.NOTE, _LACKS, _ADJUSTMENTS, message, (fix,))


def _name_of(party: Party) -> str:
    return quoted(party.name, "the party")


def _choice_in_words(choice: object) -> str:
    if isinstance(choice, bool):
        return "on" if choice else "off"
    return in_words(choice)
