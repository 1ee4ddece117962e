"""Giving the trial character something in whatever the author has just added to the game."""

from collections.abc import Collection
from contextlib import suppress
from math import floor

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.fields import default_of
from herofolio_rules.game_files.loading import standing_of
from herofolio_rules.game_files.standing import Standing

# How far up its range each score is, in turn. They differ, so that a formula shows which it reads.
_SHARES = (0.5, 0.75, 0.25)
_ROWS = 2


def with_samples(rules: AnyRules, character: Character, known: Collection[str]) -> Character:
    """Fill in what isn't among the `known` keys, and drop what the game no longer has."""
    standing = standing_of(character, rules.evaluate(character))
    fields = {}
    for index, thing in enumerate(standing.game.top.stored):
        held = character.fields[thing.key]
        is_new = held == default_of(thing) and {thing.key, *thing.naming.formerly}.isdisjoint(known)
        sample = _sample(standing, thing, index) if is_new else None
        fields[thing.key] = held if sample is None else sample
    with suppress(HerofolioError):
        return edits.put(character, "fields", fields)
    return character


def _sample(standing: Standing, thing: parts.Stored, index: int) -> object:
    match thing:
        case parts.Number() if not thing.advances and thing.show is not parts.Show.DIE:
            least, most = standing.range_of(thing)
            if least is not None and most is not None and least == thing.default < most:
                return floor(least + (most - least) * _SHARES[index % len(_SHARES)])
        case parts.Choice():
            return [each.key for each in standing.offered(thing)[: standing.to_pick(thing)]]
        case parts.List():
            return [each.row for each in thing.entries if standing.holds(each.when)][:_ROWS]
        case parts.Text() if thing.ideas:
            return thing.ideas[0]
    return None
