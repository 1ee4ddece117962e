"""Finishing an Adventurers! hero by chance."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import AdvancementKind, ArmorGroup, Method, Race, Stat
from herofolio_rules.games.adventurers.ideas.skills import SkillDraft
from herofolio_rules.games.adventurers.model import (
    Advancement,
    AdventurersCharacter,
    Armor,
    Gear,
    Item,
    RaceEntry,
    Source,
    Weapon,
)
from herofolio_rules.games.adventurers.skills import POWER, WEAPONCRAFT
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED, named_rows

_PACK_CATEGORIES: dict[str, PackCategory[Any]] = {
    "weapons": categories.WEAPONS,
    "armor": categories.ARMOR,
    "items": categories.ITEMS,
}
_PLAIN = {"weapons": "Trusty Weapon", "armor": "Well-Worn Armor", "items": "Odds and Ends"}
# The part of the Coins in hand that each may take, so that something is left for the next.
_SHARES = {"weapons": 0.7, "armor": 0.8, "items": 1.0}
_MOST_ITEMS = 5
_RATIONS = "Trail Rations"


def finish(
    character: AdventurersCharacter, rng: Random, packs: Sequence[Pack]
) -> AdventurersCharacter:
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.race,
        draft.concept,
        draft.name_skills,
        draft.stats,
        draft.skills,
        draft.point_buy,
        draft.name_skills,  # Again, now that an advancement has Skills to raise.
        draft.followers,
        draft.train_followers,
        *(partial(draft.gear, key) for key in book.KIT),
        draft.small_change,
    )


class _Draft(SkillDraft):
    def __init__(self, character: AdventurersCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(character, rng, packs)
        self._unequipped = not (character.weapons or character.armor or character.items)

    def race(self) -> AdventurersCharacter:
        hero = self.character
        if hero.race is not Race.CUSTOM:
            return hero
        if hero.custom_race is None:
            race = self.take(categories.RACES) or RaceEntry(price=0)
            hero = edits.put(hero, "custom_race", race)
        return inventing.with_text(hero, "custom_race.name", "Outlander")

    def concept(self) -> AdventurersCharacter:
        hero = inventing.with_text(self.character, "concept.archetype", self.calling.title)
        taken = set(map(folded, self.details.definitions))
        spare = [word for word in self.words.definitions if folded(word) not in taken]
        spare = inventing.shuffled(self.rng, spare)
        if spare and not any(map(str.strip, hero.concept.definitions)):
            hero = edits.put(hero, "concept.definitions", (spare.pop(),))
        steps = [
            edits.put(step, "name", spare.pop())
            if spare and step.kind is AdvancementKind.DEFINITION and not step.name.strip()
            else step
            for step in hero.advancements
        ]
        hero = edits.put(hero, "advancements", tuple(steps))
        ours = folded(hero.concept.archetype) == folded(self.calling.title)
        return inventing.with_story(hero, self.rng, self.rng.choice(self.calling.stories) * ours)

    def stats(self) -> AdventurersCharacter:
        shares = spreading.shares(self.rng, self.calling.best, self.rng.choice([0.4, 0.55, 0.7]))
        scores, _ = spreading.spread_stats(
            dict(self.character.stats), self.left("stat_points"), shares, self._most, 0
        )
        return edits.put(self.character, "stats", scores)

    def point_buy(self) -> AdventurersCharacter:
        """Spend the Exp of creation. What was earned in play is the player's to save."""
        hero = self.character
        if hero.method is not Method.POINT_BUY:
            return hero
        advanced = sum(purchase.price for purchase in self.details.progress.purchases)
        exp = self.left("exp") - max(hero.exp_earned - advanced, 0)
        skill, hardier = book.skill_cost(False), book.PRICES[AdvancementKind.ENDURANCE]
        kept = max(min(book.SKILL_PICKS - len(hero.skills), exp // skill), 0) * skill
        scores = dict(hero.stats)
        # Raising a Stat under its advancements would change what they cost.
        free = [k for k in self.calling.best if self.details.progress.scores[Stat(k)] == scores[k]]
        shares = spreading.shares(self.rng, [key for key in free if scores[key] == 0], 0.55)
        scores, exp = spreading.spread(scores, exp - kept, shares, self._most, book.stat_price)
        exp = max(exp + kept, 0)
        # One Skill fewer, where that leaves no odd point over.
        count = exp // skill - (exp % skill == 1 and exp > skill)
        skills = self.new_skills(count)
        steps = min((exp - len(skills) * skill) // hardier, MOST_ADDED)
        hero = edits.append(edits.put(hero, "stats", scores), "skills", *skills)
        return edits.append(hero, "advancements", *[Advancement(kind="endurance")] * steps)

    def gear(self, key: str) -> AdventurersCharacter:
        hero, category, coins = self.character, _PACK_CATEGORIES[key], self.left("coins")
        purse, rows = int(coins * _SHARES[key]), getattr(hero, key)
        if hero.kit:
            lacking = book.KIT[key][0] - sum(r.pieces for r in rows if r.source is Source.KIT)
            hero = edits.append(hero, key, *[category.model(source=Source.KIT)] * lacking)

        def make(row: Gear, or_any: bool = True) -> Gear | None:
            nonlocal purse
            paid = row.source is Source.BOUGHT

            def fits(gear: Gear) -> bool:
                return gear.cost >= 0 and (gear.cost <= purse or not paid) and self._usable(gear)

            found: Gear | None = None
            for liked in self._liked(key):
                found = found or self.take(category, liked, rows, fits, or_any=False)
            found = found or self.take(category, (), rows, fits, or_any=or_any)
            purse -= found.cost if found and paid else 0
            return found

        hero = named_rows(hero, key, _PLAIN[key], make, *category.personal)
        if hero.kit or getattr(hero, key) or not self._unequipped:
            return hero
        count = _MOST_ITEMS if key == "items" else 1
        found = (make(category.model(), or_any=key == "weapons") for _ in range(count))
        hero = edits.append(hero, key, *map(category.shared, filter(None, found)))
        two_handed = any(skill.name == "Ambidexterity" for skill in hero.skills)
        if key == "weapons" and two_handed and (second := make(Weapon(), or_any=False)):
            hero = edits.append(hero, key, category.shared(second))
        return hero

    def small_change(self) -> AdventurersCharacter:
        """The last few Coins go on food."""
        hero, coins = self.character, self.left("coins")
        food = next((i for i in self.offered(categories.ITEMS) if i.name == _RATIONS), None)
        if not (self._unequipped and food and 0 < food.cost <= coins):
            return hero
        return edits.append(hero, "items", edits.put(food, "quantity", min(coins // food.cost, 9)))

    def _most(self, key: str) -> int:
        progress, stat = self.details.progress, Stat(key)
        advanced = progress.scores[stat] - int(getattr(self.character.stats, key))
        return progress.ranges[stat][1] - advanced

    def _liked(self, key: str) -> list[Sequence[str]]:
        """Lists of names, from the one that suits best."""
        usual: tuple[str, ...] = getattr(self.calling, key)
        if key == "items":
            return [usual[:1], usual, self.words.items]
        if key == "armor":
            return [usual, [a.name for a in self.offered(categories.ARMOR) if not a.encumbrance]]
        progress = self.details.progress
        trained = [
            w for w in self.offered(categories.WEAPONS) if progress.skill(WEAPONCRAFT, w.group)
        ]
        names = [weapon.name for weapon in trained]
        return [[name for name in names if name in usual], names, usual]

    def _usable(self, gear: Gear) -> bool:
        if isinstance(gear, Item):
            return gear.name != _RATIONS
        magic = isinstance(gear, Armor | Weapon) and folded(gear.group) == ArmorGroup.POWER
        return not magic or any(skill.book is POWER for skill in self.details.progress.skills)
