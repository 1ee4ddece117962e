"""Finishing an Arkanthia character by chance."""

from collections.abc import Iterable, Sequence
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.arkanthia import RULES, book
from herofolio_rules.games.arkanthia import pack_categories as categories
from herofolio_rules.games.arkanthia.model import (
    Ability,
    ArkanthiaCharacter,
    Attributes,
    Equipment,
    Trait,
    TraitKind,
)
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import Draft, named_rows, names_of
from herofolio_rules.ideas.word_lists import word_list

# How far an ability is trained: a beginner's best, and what each later level adds to that.
_BEST, _BEST_PER_LEVEL, _BEST_EVER = 15, 1, 30
_PASTIMES = 3


class _Calling(inventing.Calling):
    abilities: tuple[str, ...]
    equipment: tuple[Equipment, ...]

    @property
    def signs(self) -> Iterable[str]:
        return self.abilities


class _Words(Model):
    callings: tuple[_Calling, ...]
    pastimes: tuple[str, ...]
    traits: tuple[Trait, ...]
    keepsakes: tuple[Equipment, ...]


def finish(character: ArkanthiaCharacter, rng: Random, packs: Sequence[Pack]) -> ArkanthiaCharacter:
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.attributes,
        draft.name_abilities,
        draft.abilities,
        draft.traits,
        draft.equipment,
        lambda: inventing.with_story(draft.character, rng, rng.choice(draft.calling.stories)),
    )


class _Draft(Draft[ArkanthiaCharacter]):
    def __init__(self, character: ArkanthiaCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = word_list("arkanthia", _Words)
        self.calling = inventing.fitting_calling(
            rng, self.words.callings, character.attributes, (a.name for a in character.abilities)
        )
        self.unstarted = not character.abilities

    def attributes(self) -> ArkanthiaCharacter:
        hero, points = self.character, self.left("attribute_points")
        scores, unset = dict(hero.attributes), Attributes().strength
        # Five fives spend every point, so they count as a choice once the player has moved on.
        if self.unstarted and hero.attributes == Attributes():
            unset = book.LEAST_ATTRIBUTE
            points = self.evaluation.budgets["attribute_points"].total - unset * len(scores)
            scores = dict.fromkeys(scores, unset)
        shares = spreading.shares(self.rng, self.calling.best, 0.73)

        def most(key: str) -> int:
            return book.MOST_ATTRIBUTE - max(hero.granted(key), 0)

        scores, _ = spreading.spread_stats(scores, points, shares, most, unset)
        return edits.put(hero, "attributes", scores)

    def name_abilities(self) -> ArkanthiaCharacter:
        rows, taken = list(self.character.abilities), names_of(self.character.abilities)
        wanted = dict.fromkeys((*map(folded, self.calling.abilities), *book.BOOK_ABILITIES))
        spare = [book.BOOK_ABILITIES[n] for n in wanted if not (n in taken or book.free_value(n))]
        for index, row in enumerate(rows):
            found = next((known for known in spare if known[1] is row.talent), None)
            if found and not row.name.strip():
                spare.remove(found)
                rows[index] = edits.put(row, "name", found[0])
        return edits.put(self.character, "abilities", tuple(rows))

    def abilities(self) -> ArkanthiaCharacter:
        hero, points = self.character, self.left("ability_points")
        # Points from later levels may be saved, so those are the player's to spend.
        spent = self.evaluation.budgets["ability_points"].spent
        if hero.level > 1 and spent >= book.FIRST_LEVEL_AP:
            return hero
        rows = [*hero.abilities, *self._new_abilities()]
        values = {i: max(row.value, book.free_value(row.name)) for i, row in enumerate(rows)}
        firsts = {folded(row.name): i for i, row in reversed(list(enumerate(rows)))}
        # A row at 1 has been picked but not yet trained.
        waiting = sorted(i for name, i in firsts.items() if name and 0 <= rows[i].value <= 1)
        main = max(min(points // 12, len(self.calling.abilities) + _PASTIMES + 1), 1)
        main = max(main, sum(index < len(hero.abilities) for index in waiting))
        best = min(_BEST + _BEST_PER_LEVEL * max(hero.level - 1, 0), _BEST_EVER)
        trained = values
        for group, fall in ((waiting[:main], 0.92), (waiting[main:], 0.2)):
            shares = spreading.shares(self.rng, group[: len(book.BOOK_ABILITIES)], fall)
            trained, points = spreading.spread(trained, points, shares, lambda _: best, book.price)
        kept = [
            edits.put(row, "value", trained[i]) if trained[i] > values[i] else row
            for i, row in enumerate(rows)
            if i < len(hero.abilities) or trained[i] > values[i]
        ]
        return edits.put(hero, "abilities", tuple(kept))

    def traits(self) -> ArkanthiaCharacter:
        hero = self.character

        def make(row: Trait) -> Trait:
            taken = names_of(hero.traits)
            ours = [t for t in self.words.traits if t.kind is row.kind]
            ours = [trait for trait in ours if folded(trait.name) not in taken] or ours
            theirs = self.theirs(categories.TRAITS, hero.traits, lambda t: t.kind is row.kind)
            return theirs or self.rng.choice(ours)

        # Boons are the story's to give, but anybody may bring a failing.
        if self.unstarted and not hero.traits:
            kind = self.rng.choice([TraitKind.WEAKNESS, TraitKind.FEAR])
            hero = edits.append(hero, "traits", Trait(kind=kind))
        return named_rows(hero, "traits", "Mark of the past", make, "kind")

    def equipment(self) -> ArkanthiaCharacter:
        hero = self.character
        keepsakes = iter(inventing.shuffled(self.rng, self.words.keepsakes))

        def make(_: Equipment) -> Equipment | None:
            return self.theirs(categories.EQUIPMENT, hero.equipment) or next(keepsakes, None)

        if not hero.equipment:
            hero = edits.append(hero, "equipment", *self.calling.equipment, Equipment())
        return named_rows(hero, "equipment", "Odds and ends", make)

    def _new_abilities(self) -> list[Ability]:
        """Every ability that the character lacks, from the one that suits it best."""
        first, second, *rest = self.calling.abilities
        pastimes = [name for name in self.words.pastimes if name not in self.calling.abilities]
        names = [first, second, *inventing.shuffled(self.rng, rest)]
        rows = [Ability(name=n) for n in (*names, *inventing.shuffled(self.rng, pastimes))]
        if theirs := self.theirs(categories.ABILITIES, self.character.abilities):
            rows.insert(3, edits.put(theirs, "value", 0))
        rows += [Ability(name=name) for name, _ in book.BOOK_ABILITIES.values()]
        taken = names_of(self.character.abilities)
        new: dict[str, Ability] = {}
        for row in rows:
            if folded(row.name) not in taken:
                new.setdefault(folded(row.name), row)
        return list(new.values())
