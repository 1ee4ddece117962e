"""The cards of Advanced Crafting and Advanced Healing, which make things."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import Grid, card, flow
from herofolio_forms.kit.packs import from_pack
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_forms.play.acting import start_action
from herofolio_forms.play.lists import roll_tiles
from herofolio_forms.play.rolls import action_button, large_button, roll_tile
from herofolio_forms.play.settings import Setting, setting_chips
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import CRAFTED_RELIC_BONUS, CRAFTED_RELIC_HEROISM, Stat
from herofolio_rules.games.adventurers.gear_lists import list_for
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Gear
from herofolio_rules.games.adventurers.play import crafting, pools
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.crafting import BREW
from herofolio_rules.games.adventurers.skills import CRAFTING, HEALING, BookSkill
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import Alternative
from herofolio_rules.text.wording import counted


def making_cards(form: HeroForm) -> list[QWidget]:
    """Make the cards, each of which shows only while the hero has its Advanced Skill."""
    return [
        when(form, partial(_has_advanced, form, CRAFTING), _items_card),
        when(form, partial(_has_advanced, form, CRAFTING), lambda inner: _RelicCard(inner).widget),
        when(form, partial(_has_advanced, form, HEALING), lambda inner: _PotionsCard(inner).widget),
    ]


def _has_advanced(form: HeroForm, skill: BookSkill) -> bool:
    return form.evaluation.details.development.has_advanced(skill)


def _items_card(form: HeroForm) -> QWidget:
    def words() -> str:
        worth = counted(crafting.coins_to_craft(form.character), "Coin")
        return f"You can still make things worth {worth} before this adventure."

    def make(gear: Gear) -> None:
        form.edit(partial(crafting.craft_gear, gear=gear), list_for(gear).key)

    pickers = flow(
        from_pack(form, categories.WEAPONS, make, "Make a weapon"),
        from_pack(form, categories.ARMOR, make, "Make armor"),
        from_pack(form, categories.ITEMS, make, "Make an item"),
    )
    return card("Craft items", pickers, live_label(form, words))


class _RelicCard:
    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self._stat = Setting(form, Stat.STRENGTH)
        self._name = line_edit("The relic's name", "Its name")
        self._task = line_edit("The relic's kind of task", "For what kind of task?")
        for box in (self._name, self._task):
            Unfinished(box, box.text)
        make = large_button(
            form,
            f"Make it for {CRAFTED_RELIC_HEROISM} Heroism",
            self._make,
            "wrench",
            enabled=lambda: pools.heroism(form.character, form.evaluation) >= CRAFTED_RELIC_HEROISM,
        )
        stats = [Option(stat, f"+{CRAFTED_RELIC_BONUS} {stat.label}") for stat in Stat]
        self.widget = card(
            "Craft a minor relic",
            Grid(self._name, self._task, least=14),
            setting_chips(self._stat, stats),
            flow(make),
            label("It is yours for good. Tick it on any roll that it helps.", "small"),
        )

    def _make(self) -> None:
        name, stat, task = self._name.text(), self._stat.value, self._task.text()
        if self._form.edit(lambda hero: crafting.craft_relic(hero, name, stat, task), "relics"):
            self._name.clear()
            self._task.clear()


class _PotionsCard:
    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self._setup = self._brewing(form.character)
        form.follow(lambda: form.character, self._keep_up)
        take = action_button(
            form,
            "Take the free potion",
            crafting.take_free_potion,
            "flask",
            enabled=lambda: crafting.has_free_potion(form.character, form.evaluation),
        )
        brewing = built_from(form, lambda: BREW.means(self._setup), self._tiles)
        self.widget = card("Potions", flow(take), brewing, hint=HEALING.advanced)

    def _brewing(self, hero: Hero) -> Setup:
        brewer = COMBAT.fighter(hero, self._form.document.rules.evaluate)
        return Setup(brewer, brewer, on_self=True)

    def _keep_up(self, hero: Hero) -> None:
        self._setup = self._brewing(hero)

    def _tiles(self, form: HeroForm, ways: Sequence[Alternative]) -> QWidget:
        if not ways:
            return label(BREW.obstacle(self._setup), "empty")
        tiles = [
            roll_tile(
                form,
                way.label,
                partial(start_action, self._form, COMBAT, BREW, way.key),
                chance=lambda: BREW.chance(self._setup),
                detail=way.detail,
                note=BREW.hint,
            )
            for way in ways
        ]
        return roll_tiles(tiles)
