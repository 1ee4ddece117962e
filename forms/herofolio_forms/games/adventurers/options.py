"""The optional rules: point buy, races and wealth."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, cards, option_card
from herofolio_forms.kit.fields import counter, number, paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_forms.kit.packs import from_pack, keep_button, starter_tag
from herofolio_rules.games.adventurers import book, races
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import Method, Race, Stat, Wealth
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.model import RaceEntry
from herofolio_rules.games.adventurers.races import RaceBonus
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
_BONUS_LABELS = {
    RaceBonus.ENDURANCE: "Endurance",
    RaceBonus.HEROISM: "Heroism",
    RaceBonus.DEFENSE: "Defense",
    RaceBonus.INITIATIVE: "Initiative",
    RaceBonus.MOVE: "Move",
    RaceBonus.POWER_ROLLS: "Power rolls",
    RaceBonus.RESIST_POWERS: "Resisting Powers",
}


def table_card(form: HeroForm) -> QWidget:
    """Make the card on which a party decides for all its members."""
    start = counter(form, "exp_earned", "Starting Exp", "For a hero who joins a seasoned party.")
    return card("Method", cards(form, "method", _METHODS), start)


def options_section(form: HeroForm) -> QWidget:
    race_cards = [_race_card(form, race) for race in Race]
    wealth = [
        Option(each, each.label, f"{each.coins} Coins to start.\n{_price(each.price)}")
        for each in Wealth
    ]
    return stack(
        card("Method", cards(form, "method", _METHODS)),
        card(
            "Race",
            form.anchor("race", Grid(*race_cards, columns=3, least=11)),
            when(form, lambda: _uses_own_race(form) or form.character.custom_race, _own_race),
            live_label(form, lambda: _IN_EXP if form.character.method is Method.POINT_BUY else ""),
            aside=from_pack(form, categories.RACES, partial(_choose_race, form)),
        ),
        card("Wealth", cards(form, "wealth", wealth)),
    )


def _price(points: int) -> str:
    if points == 0:
        return "Free."
    amount = counted(abs(points), "Stat point")
    return f"Costs {amount}." if points > 0 else f"Gives {amount}."


def _race_card(form: HeroForm, race: Race) -> QWidget:
    if race is Race.CUSTOM:
        title, about = "Our own", "A race that your group has made up."
    else:
        entry = races.RACES[race]
        does = ", ".join(races.traits(entry)) or "The usual hero"
        title, about = entry.name, f"{does}.\n{_price(entry.price)}"
    return option_card(
        form, title, about, lambda: form.character.race is race, partial(_choose_race, form, race)
    )


def _choose_race(form: HeroForm, race: Race | RaceEntry) -> None:
    form.edit(lambda hero: changes.choose_race(hero, race), "race")


def _uses_own_race(form: HeroForm) -> bool:
    return form.character.race is Race.CUSTOM


def _own_race(form: HeroForm) -> QWidget:
    parts = column(
        when(form, lambda: not _uses_own_race(form), _set_aside_note),
        when(form, lambda: not form.character.custom_race, _describe_button),
        when(form, lambda: _uses_own_race(form) and form.character.custom_race, _race_fields),
    )
    return form.anchor("custom_race", parts)


def _set_aside_note(form: HeroForm) -> QWidget:
    forget = button("Forget it", lambda: form.set("custom_race", None), "trash", "quiet")
    return row((label("Your own race is set aside, and changes nothing.", "small"), 1), forget)


def _describe_button(form: HeroForm) -> QWidget:
    return button(
        "Describe the race", lambda: form.set("custom_race", RaceEntry()), "plus", "quiet"
    )


def _race_fields(form: HeroForm) -> QWidget:
    name = text(form, "custom_race.name", "Race's name", "Name this race", bare=True)
    bonuses = (number(form, f"custom_race.{key}", words) for key, words in _BONUS_LABELS.items())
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
