"""The optional rules: point buy, races and wealth."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.parts import HeroForm
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import Option, cards, option_card
from herofolio_forms.kit.fields import counter, number, paragraph, text
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_forms.kit.packs import from_pack, keep_button, starter_tag
from herofolio_forms.kit.parts import when
from herofolio_rules.games.adventurers import book, races
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import Method, Race, Stat, Wealth
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.model import RaceEntry
from herofolio_rules.text.wording import counted

_METHODS = (
    Option(
        Method.STANDARD,
        "Standard",
        f"The quick way: {book.STAT_POINTS} Stat points and {book.SKILL_PICKS} Skill picks.",
    ),
    Option(
        Method.POINT_BUY,
        "Point buy",
        f"{book.POINT_BUY_EXP} Exp to share between Stats and Skills.",
    ),
)
_IN_EXP = f"In point buy, each Stat point of a price is {book.STAT_POINT_EXP} Exp."
_BONUSES = {
    "endurance": "Endurance",
    "heroism": "Heroism",
    "defense": "Defense",
    "initiative": "Initiative",
    "move": "Move",
    "power_rolls": "Power rolls",
    "resist_powers": "Resisting Powers",
}


def table(form: HeroForm) -> QWidget:
    start = counter(form, "exp_earned", "Starting Exp", "For a hero who joins a seasoned party.")
    return card("Method", cards(form, "method", _METHODS), start)


def options(form: HeroForm) -> QWidget:
    def choose(race: Race | RaceEntry) -> None:
        form.edit(lambda character: changes.choose_race(character, race), "race")

    def is_race(race: Race) -> bool:
        return form.character.race is race

    words = {
        race: (entry.name, f"{', '.join(races.traits(entry))}.\n{_price(entry.price)}")
        for race, entry in races.RACES.items()
    }
    words[Race.HUMAN] = ("Human", "The usual hero.\nFree.")
    words[Race.CUSTOM] = ("Our own", "A race that your group has made up.")
    choices = [
        option_card(form, *words[race], partial(is_race, race), partial(choose, race))
        for race in Race
    ]
    wealth = [
        Option(each, each.label, f"{each.coins} Coins to start.\n{_price(each.price)}")
        for each in Wealth
    ]
    return stack(
        card("Method", cards(form, "method", _METHODS)),
        card(
            "Race",
            form.anchor("race", Grid(*choices, columns=3, least=11)),
            when(form, lambda: is_race(Race.CUSTOM) or form.character.custom_race, _own_race),
            live(form, lambda: _IN_EXP * (form.character.method is Method.POINT_BUY)),
            aside=from_pack(form, categories.RACES, choose),
        ),
        card("Wealth", cards(form, "wealth", wealth)),
    )


def _price(points: int) -> str:
    amount = counted(abs(points), "Stat point")
    return f"Costs {amount}." if points > 0 else f"Gives {amount}." if points else "Free."


def _own_race(form: HeroForm) -> QWidget:
    def in_use() -> bool:
        return form.character.race is Race.CUSTOM

    def set_aside(inner: HeroForm) -> QWidget:
        forget = button("Forget it", lambda: inner.set("custom_race", None), "trash", "quiet")
        return row((label("Your own race is set aside, and changes nothing.", "small"), 1), forget)

    def describe(inner: HeroForm) -> QWidget:
        start = partial(inner.set, "custom_race", RaceEntry())
        return button("Describe the race", start, "plus", "quiet")

    parts = column(
        when(form, lambda: not in_use(), set_aside),
        when(form, lambda: not form.character.custom_race, describe),
        when(form, lambda: in_use() and form.character.custom_race, _race_fields),
    )
    return form.anchor("custom_race", parts)


def _race_fields(form: HeroForm) -> QWidget:
    name = text(form, "custom_race.name", "Race's name", "Name this race", bare=True)
    bonuses = (number(form, f"custom_race.{key}", words) for key, words in _BONUSES.items())
    shifts = (number(form, f"custom_race.shifts.{stat}", f"{stat.label} range") for stat in Stat)
    return column(
        row((name, 1), keep_button(form, categories.RACES, "custom_race")),
        starter_tag(form, "custom_race"),
        paragraph(form, "custom_race.description", "What else it does", "Night vision, wings…"),
        flow(number(form, "custom_race.price", "Price in Stat points"), *bonuses, gap=16),
        label("A Stat's range can slide: at −1 it runs from −2 to 5.", "small"),
        flow(*shifts, gap=16),
        margins=(12, 2, 0, 2),
        look="branch",
    )
