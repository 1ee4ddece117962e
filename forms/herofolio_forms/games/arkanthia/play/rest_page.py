"""Regeneration as the hours pass, and gaining a level."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.games.arkanthia.play.gauges import banners, pool_gauge
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import action_button
from herofolio_forms.play.settings import Setting, setting_stepper, setting_toggle
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.book import price
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability
from herofolio_rules.games.arkanthia.play import growth, recovery
from herofolio_rules.games.arkanthia.play.pools import POOLS, Pool
from herofolio_rules.text.wording import counted, numeral


def rest_page(form: ArkanthiaForm) -> QWidget:
    def hourly(pool: Pool) -> str:
        return f"Regains {form.evaluation.details.hourly_in_words(pool.regeneration_key)} an hour"

    gauges = (pool_gauge(form, pool, note=partial(hourly, pool)) for pool in POOLS)
    return column(Grid(*gauges, least=15), *banners(form), _rest_card(form), _level_card(form))


def _rest_card(form: ArkanthiaForm) -> QWidget:
    hours, safe = Setting(form, 8), Setting(form, True)
    injuries, disturbances = Setting(form, 0), Setting(form, 0)

    def chosen_rest() -> recovery.Rest:
        return recovery.Rest(hours.value, safe.value, injuries.value, disturbances.value)

    def gain() -> str:
        regained = chosen_rest().regained(form.character, form.evaluation)
        return f"You would regain {recovery.describe_points(regained)}."

    go = action_button(
        form,
        lambda: f"Let {counted(hours.value, 'hour')} pass",
        lambda character: recovery.take_rest(character, chosen_rest()),
        "moon-stars",
        "primary",
        enabled=lambda: not form.character.play.dead,
    )
    safety = column(setting_toggle(safe, "In safety"), margins=(0, 18, 0, 0))
    return card(
        "Rest",
        flow(
            setting_stepper(hours, "Hours", 1),
            setting_stepper(injuries, "Injuries", 0),
            setting_stepper(disturbances, "Disturbances", 0),
            safety,
            gap=2 * GAP,
        ),
        row(go, (live_label(form, gain, "muted"), 1), gap=12),
        hint="Without safety only Mana returns. Injuries come off each hour's HP, and "
        "disturbances off its MR.",
    )


def _level_card(form: ArkanthiaForm) -> QWidget:
    level = label("", "title", wrap=False)
    form.follow(lambda: f"Level {numeral(form.character.level)}", level.setText)
    next_level = live_label(form, partial(_describe_next_level, form))
    gain = action_button(form, "Gain a level", growth.gain_level, "trend-up")
    points = live_label(form, partial(_describe_points_left, form), "")
    spend = picker("Raise an ability", partial(_ability_offers, form), "arrow-fat-up")
    return column(
        row((column(level, next_level, gap=2), 1), gain),
        row((points, 1), spend),
        margins=2 * GAP,
        look="card",
    )


def _describe_next_level(form: ArkanthiaForm) -> str:
    try:
        return f"The next brings {growth.describe_next_level(form.character)}."
    except HerofolioError:  # The level is the largest number that a file can hold.
        return "There is no higher level."


def _describe_points_left(form: ArkanthiaForm) -> str:
    return f"{numeral(form.evaluation.budgets['ability_points'].left)} AP to spend or save."


def _ability_offers(form: ArkanthiaForm) -> list[Offer]:
    """Offer the next point of each ability, and then the first of each that the book suggests."""
    evaluation, offers = form.evaluation, []
    for line in evaluation.details.abilities:
        if line.key:
            title = f"{line.name} to {line.value + 1}"
            rolls = f"Roll {evaluation[line.key]} → {evaluation.details.next_rolls[line.key]}"
            offers.append(Offer(title, rolls, f"{line.next_price} AP", partial(_raise, form, line)))
    for new in changes.suggestions(form.character):
        talent = f"New, under {new.talent.label}"
        offers.append(Offer(new.name, talent, f"{price(0)} AP", partial(_learn, form, new)))
    return offers


def _raise(form: ArkanthiaForm, line: AbilityLine) -> None:
    form.edit(partial(growth.raise_ability, line=line), "abilities")


def _learn(form: ArkanthiaForm, ability: Ability) -> None:
    form.edit(partial(growth.learn_ability, ability=ability), "abilities")
