"""Filling in by chance whatever is still open in a character."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.schema import AnyCategory
from herofolio_rules.evaluation.rules import Rules

# A game's own function, which fills what is open and keeps all that the player chose.
Finisher = Callable[[C, Random, Sequence[Pack]], C]
# Lists the entries of one category in all the player's packs, each after the name of its pack.
PackOffers = Callable[[AnyCategory], Sequence[tuple[str, Entry]]]


def finish_for_me(
    character: C,
    rules: Rules[C],
    finisher: Finisher[C],
    rng: Random,
    offers: PackOffers,
    ticked: Collection[str] = (),
) -> C:
    """Do what "Finish this for me" does: draw on our starter pack, and on the packs `ticked`."""
    packs = _offered_packs(character, rules, offers)
    wanted = [pack for pack in packs if _is_starter(pack) or pack.name in ticked]
    return finisher(character, rng, wanted)


def optional_packs(character: C, rules: Rules[C], offers: PackOffers) -> list[str]:
    """Name the packs that `finish_for_me` draws on only if the player ticks them."""
    packs = _offered_packs(character, rules, offers)
    return [pack.name for pack in packs if not _is_starter(pack)]


def _offered_packs(character: C, rules: Rules[C], offers: PackOffers) -> list[Pack]:
    """Gather the entries by the names of their packs. Two packs of one name count as one."""
    by_name: dict[str, dict[str, list[Entry]]] = {}
    for category in rules.categories:
        for name, entry in offers(category):
            by_name.setdefault(name, {}).setdefault(category.key, []).append(entry)
    return [
        Pack(character.game, name, {key: tuple(entries) for key, entries in categories.items()})
        for name, categories in by_name.items()
    ]


def _is_starter(pack: Pack) -> bool:
    return all(entry.starter for entries in pack.entries.values() for entry in entries)
