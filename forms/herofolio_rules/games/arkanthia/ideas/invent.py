"""Finishing an Arkanthia character by chance."""

from collections.abc import Iterable, Sequence
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.arkanthia import RULES, book
from herofolio_rules.games.arkanthia import pack_categories as categories
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import (
    Ability,
    ArkanthiaCharacter,
    Attributes,
    Equipment,
    Trait,
    TraitKind,
)
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.dealing import deal
from herofolio_rules.ideas.drafting import Draft, fill_unnamed_rows, names_of
from herofolio_rules.ideas.word_lists import word_list

# The highest value that an ability is given: at level 1, more for each later level, and ever.
_BEST, _BEST_PER_LEVEL, _BEST_EVER = 15, 1, 30
# A character has about one main ability for this many AP.
_AP_PER_MAIN_ABILITY = 12
# How many main abilities may come from outside the calling.
_MOST_PASTIMES = 4
# An ability from the player's packs comes after this many of the calling's own.
_PLACE_FOR_THEIRS = 3
_SPELLS = 3
# When points are spread, each one in line gets about this share of what the one before it got.
_ATTRIBUTE_FALL, _MAIN_ABILITY_FALL, _MINOR_ABILITY_FALL = 0.73, 0.92, 0.2


class _Calling(inventing.Calling):
    """Equipment and spells are named as in the starter pack. The first spell is always known."""

    abilities: tuple[str, ...]
    equipment: tuple[str, ...]
    spells: tuple[str, ...] = ()

    @property
    def signs(self) -> Iterable[str]:
        return self.abilities


class _Words(Model):
    callings: tuple[_Calling, ...]
    pastimes: tuple[str, ...]
    # The spells of one whose calling has none.
    charms: tuple[str, ...]
    keepsakes: tuple[Equipment, ...]
    clashes: dict[str, tuple[str, ...]]


def finish(character: ArkanthiaCharacter, rng: Random, packs: Sequence[Pack]) -> ArkanthiaCharacter:
    """Make the choices that are still open by chance, and keep those that the player has made."""
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.spread_attributes,
        draft.name_abilities,
        draft.train_abilities,
        draft.fill_traits,
        draft.fill_equipment,
        draft.fill_spells,
        lambda: inventing.with_story(draft.character, rng, rng.choice(draft.calling.stories)),
    )


class _Draft(Draft[ArkanthiaCharacter, Details]):
    def __init__(self, character: ArkanthiaCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = word_list("arkanthia", _Words)
        self.calling = inventing.fitting_calling(
            rng, self.words.callings, character.attributes, (a.name for a in character.abilities)
        )
        # Whether the player has gone no further than the attributes.
        self.unstarted = not character.abilities

    def spread_attributes(self) -> ArkanthiaCharacter:
        hero, points = self.character, self.left("attribute_points")
        scores, unset = dict(hero.attributes), Attributes().strength
        # Five fives spend every point, so they count as a choice once the player has moved on.
        if self.unstarted and hero.attributes == Attributes():
            unset = book.LEAST_ATTRIBUTE
            points = self.evaluation.budgets["attribute_points"].total - unset * len(scores)
            scores = dict.fromkeys(scores, unset)
        shares = spreading.shares(self.rng, self.calling.best, _ATTRIBUTE_FALL)

        def most(key: str) -> int:
            return book.MOST_ATTRIBUTE - max(hero.granted(key), 0)

        scores, _ = spreading.spread_stats(scores, points, shares, most, unset)
        return edits.put(hero, "attributes", scores)

    def name_abilities(self) -> ArkanthiaCharacter:
        """Give each unnamed ability a name from the book, under the talent that it has."""
        rows, taken = list(self.character.abilities), names_of(self.character.abilities)
        calling_first = dict.fromkeys((*map(folded, self.calling.abilities), *book.BOOK_ABILITIES))
        unused = [
            book.BOOK_ABILITIES[name]
            for name in calling_first
            if name not in taken and not book.free_value(name)
        ]
        for index, row in enumerate(rows):
            found = next((ability for ability in unused if ability.talent is row.talent), None)
            if found and not row.name.strip():
                unused.remove(found)
                rows[index] = edits.put(row, "name", found.name)
        return edits.put(self.character, "abilities", tuple(rows))

    def train_abilities(self) -> ArkanthiaCharacter:
        """Spend the AP on the abilities that the player has picked, and then on new ones."""
        hero = self.character
        # Points from later levels may be saved, so those are the player's to spend.
        spent = self.evaluation.budgets["ability_points"].spent
        if hero.level > 1 and spent >= book.FIRST_LEVEL_AP:
            return hero
        rows = [*hero.abilities, *self._new_abilities()]
        before = {i: max(row.value, book.free_value(row.name)) for i, row in enumerate(rows)}
        after = self._spend_points(before, _untrained_rows(rows))
        kept = []
        for index, row in enumerate(rows):
            if after[index] > before[index]:
                kept.append(edits.put(row, "value", after[index]))
            elif index < len(hero.abilities):
                kept.append(row)
        return edits.put(hero, "abilities", tuple(kept))

    def _spend_points(self, values: dict[int, int], untrained: list[int]) -> dict[int, int]:
        """Raise the first `untrained` rows as main abilities. The rest share what is left over."""
        hero, points = self.character, self.left("ability_points")
        affordable = points // _AP_PER_MAIN_ABILITY
        suitable = len(self.calling.abilities) + _MOST_PASTIMES
        picked_by_player = sum(index < len(hero.abilities) for index in untrained)
        main_count = max(min(affordable, suitable), picked_by_player, 1)
        best = min(_BEST + _BEST_PER_LEVEL * max(hero.level - 1, 0), _BEST_EVER)
        main, minor = untrained[:main_count], untrained[main_count:]
        for group, fall in ((main, _MAIN_ABILITY_FALL), (minor, _MINOR_ABILITY_FALL)):
            shares = spreading.shares(self.rng, group[: len(book.BOOK_ABILITIES)], fall)
            values, points = spreading.spread(values, points, shares, lambda _: best, book.price)
        return values

    def fill_traits(self) -> ArkanthiaCharacter:
        hero = self.character

        def make(row: Trait) -> Trait | None:
            return self.take(categories.TRAITS, (), hero.traits, lambda t: t.kind is row.kind)

        if self.unstarted and not hero.traits:
            theirs = self.take_players_entry(categories.TRAITS, (), _is_failing)
            ours = [t for t in self.offered(categories.TRAITS) if t.starter and _is_failing(t)]
            if theirs or ours:
                return edits.append(hero, "traits", theirs or self._deal_failing(ours))
        return fill_unnamed_rows(hero, "traits", "Mark of the past", make, "kind")

    def _deal_failing(self, failings: Sequence[Trait]) -> Trait:
        """Deal one that suits the calling: no sailor fears deep water."""
        abilities = set(self.calling.abilities)
        suiting = [t for t in failings if abilities.isdisjoint(self.words.clashes.get(t.name, ()))]
        dealt = deal(self.rng, "failings", failings)
        return dealt if dealt in suiting else self.rng.choice(suiting or failings)

    def fill_equipment(self) -> ArkanthiaCharacter:
        hero = self.equip(categories.EQUIPMENT, self.calling.equipment, "Odds and ends")
        if self.character.equipment:
            return hero
        return edits.append(hero, "equipment", deal(self.rng, "keepsakes", self.words.keepsakes))

    def fill_spells(self) -> ArkanthiaCharacter:
        """Fill the unnamed spells, or give a few to one who has learned magic and has none."""
        knows_magic = any(
            folded(line.name) == folded(book.MAGIC_CAPABILITY) and line.learned
            for line in self.evaluation.details.abilities
        )
        if not (knows_magic or self.character.spells):
            return self.character
        first, *rest = self.calling.spells or self.words.charms
        liked = [first, *inventing.shuffled(self.rng, rest)][:_SPELLS]
        return self.equip(categories.SPELLS, liked, "Nameless charm")

    def _new_abilities(self) -> list[Ability]:
        """Return every ability that the character lacks, starting with those that suit it best."""
        first, second, third, *rest = self.calling.abilities
        pastimes = [name for name in self.words.pastimes if name not in self.calling.abilities]
        names = [first, second, third, *inventing.shuffled(self.rng, rest)]
        names += inventing.shuffled(self.rng, pastimes)
        rows = [Ability(name=name) for name in names]
        if theirs := self.take_players_entry(categories.ABILITIES, self.character.abilities):
            rows.insert(_PLACE_FOR_THEIRS, edits.put(theirs, "value", 0))
        rows += [Ability(name=ability.name) for ability in book.BOOK_ABILITIES.values()]
        taken = names_of(self.character.abilities)
        new: dict[str, Ability] = {}
        for row in rows:
            if folded(row.name) not in taken:
                new.setdefault(folded(row.name), row)
        return list(new.values())


def _is_failing(trait: Trait) -> bool:
    """Boons are the story's to give, but anybody may bring a weakness or a fear."""
    return trait.kind is not TraitKind.BOON


def _untrained_rows(rows: Sequence[Ability]) -> list[int]:
    """Return the indices of the rows at 0 or 1, but for those that are unnamed or repeated."""
    untrained = []
    seen = set()
    for index, row in enumerate(rows):
        name = folded(row.name)
        if name and name not in seen and 0 <= row.value <= 1:
            untrained.append(index)
        seen.add(name)
    return untrained
