"""Choosing a made-up hero's gear."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.gear_lists import list_for
from herofolio_rules.games.adventurers.ideas.draft import HeroDraft
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Armor, Gear, GearSource, Weapon
from herofolio_rules.games.adventurers.skills import AMBIDEXTERITY, POWER, WEAPONCRAFT
from herofolio_rules.ideas.drafting import fill_unnamed_rows
from herofolio_rules.records import record

G = TypeVar("G", bound=Gear)
# Lists of names, from the one that suits the hero best.
_Favorites = list[Sequence[str]]

_MOST_ITEMS = 3
_RATIONS = "Trail Rations"
_MOST_RATIONS = 2


def choose_weapons(draft: HeroDraft) -> Hero:
    """Fill the unnamed weapons, or buy one, and a second for a hero with Ambidexterity."""
    shopper = _Shopper(draft, _WEAPONS)
    hero = shopper.fill_rows()
    if not shopper.should_buy:
        return hero
    bought = [shopper.choose(Weapon())]
    if any(skill.name == AMBIDEXTERITY.name for skill in hero.skills):
        bought.append(shopper.choose(Weapon(), or_any=False))
    return shopper.add(hero, bought)


def choose_armor(draft: HeroDraft) -> Hero:
    """Fill the unnamed armor, or buy a piece if one suits."""
    return _Shopper(draft, _ARMOR).fill_or_buy(1)


def choose_items(draft: HeroDraft) -> Hero:
    """Fill the unnamed items, or buy a few that suit."""
    return _Shopper(draft, _ITEMS).fill_or_buy(_MOST_ITEMS)


def buy_rations(draft: HeroDraft) -> Hero:
    """Buy food, if there are Coins left for it."""
    hero, coins = draft.character, draft.left("coins")
    food = next((item for item in draft.offered(categories.ITEMS) if item.name == _RATIONS), None)
    if not (draft.began_without_gear and food and 0 < food.cost <= coins):
        return hero
    quantity = min(coins // food.cost, _MOST_RATIONS)
    return edits.append(hero, "items", edits.put(food, "quantity", quantity))


@record
class _ShoppingPlan(Generic[G]):
    """How one list of gear is chosen."""

    category: PackCategory[G]
    # The name for a row that the player has begun, and left unnamed.
    plain_name: str
    # The part of the Coins in hand that it may take, so that something is left for the next.
    share_of_coins: float
    favorites: Callable[[HeroDraft], _Favorites]


class _Shopper(Generic[G]):
    """Chooses gear from the packs for one list, within that list's share of the Coins."""

    def __init__(self, draft: HeroDraft, plan: _ShoppingPlan[G]) -> None:
        self._draft, self._plan, self._category = draft, plan, plan.category
        self._purse = int(draft.left("coins") * plan.share_of_coins)
        self._owned: tuple[G, ...] = edits.get(draft.character, plan.category.key)
        # Gear is bought only for a player who has chosen none, and has no kit.
        self.should_buy = draft.began_without_gear and not draft.character.kit

    def fill_rows(self) -> Hero:
        """Add the rows that a kit lacks, and fill each row that has no name."""
        hero, category = self._draft.character, self._category
        if hero.kit:
            blank = category.model(source=GearSource.KIT)
            room = list_for(blank).room_in_kit(hero)
            hero = edits.append(hero, category.key, *(blank for _ in range(room)))
        name = self._plan.plain_name
        return fill_unnamed_rows(hero, category.key, name, self.choose, *category.personal)

    def fill_or_buy(self, most: int) -> Hero:
        """Fill the rows, or for a hero who has none buy up to `most` pieces that suit."""
        hero = self.fill_rows()
        if not self.should_buy:
            return hero
        blank = self._category.model()
        return self.add(hero, [self.choose(blank, or_any=False) for _ in range(most)])

    def add(self, hero: Hero, chosen: Sequence[G | None]) -> Hero:
        """Add to the list each piece that was found."""
        pieces = [self._category.shared(gear) for gear in chosen if gear]
        return edits.append(hero, self._category.key, *pieces)

    def choose(self, blank: Gear, *, or_any: bool = True) -> G | None:
        """Choose a piece for a blank row: a favorite, or with `or_any` whatever else will do."""
        is_bought = blank.source is GearSource.BOUGHT
        fits = self._is_affordable if is_bought else self._is_usable
        found = self._take_favorite(fits)
        if found is None:
            found = self._draft.take(self._category, (), self._owned, fits, or_any=or_any)
        if found and is_bought:
            self._purse -= found.cost
        return found

    def _take_favorite(self, fits: Callable[[G], bool]) -> G | None:
        for names in self._plan.favorites(self._draft):
            if found := self._draft.take(self._category, names, self._owned, fits, or_any=False):
                return found
        return None

    def _is_affordable(self, gear: G) -> bool:
        return gear.cost <= self._purse and self._is_usable(gear)

    def _is_usable(self, gear: Gear) -> bool:
        if gear.cost < 0:
            return False
        match gear:
            case Weapon():
                needs_power = gear.is_power_weapon
            case Armor():
                needs_power = gear.is_mage_armor
            case _:
                return gear.name != _RATIONS  # They are bought last, with whatever is left.
        return not needs_power or any(s.book is POWER for s in self._draft.development.skills)


def _favorite_weapons(draft: HeroDraft) -> _Favorites:
    usual = draft.calling.weapons
    trained = [
        weapon.name
        for weapon in draft.offered(categories.WEAPONS)
        if draft.development.has(WEAPONCRAFT, weapon.group)
    ]
    return [[name for name in trained if name in usual], trained, usual]


def _favorite_armor(draft: HeroDraft) -> _Favorites:
    light = [armor.name for armor in draft.offered(categories.ARMOR) if not armor.encumbrance]
    return [draft.calling.armor, light]


def _favorite_items(draft: HeroDraft) -> _Favorites:
    usual = draft.calling.items
    return [usual[:1], usual, draft.words.items]


_WEAPONS = _ShoppingPlan(categories.WEAPONS, "Trusty Weapon", 0.7, _favorite_weapons)
_ARMOR = _ShoppingPlan(categories.ARMOR, "Well-Worn Armor", 0.8, _favorite_armor)
_ITEMS = _ShoppingPlan(categories.ITEMS, "Odds and Ends", 1.0, _favorite_items)
