"""Regeneration as the hours pass, and gaining a level."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.ability_rows import ArkanthiaForm, details
from herofolio_forms.games.arkanthia.play.gauges import alarms, pool_gauge
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import action_button
from herofolio_forms.play.settings import Setting, dial, tick
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability
from herofolio_rules.games.arkanthia.play import growth, pools
from herofolio_rules.games.arkanthia.play.pools import Pool
from herofolio_rules.text.wording import counted, numeral


def rest(form: ArkanthiaForm) -> QWidget:
    def hourly(pool: Pool) -> str:
        return f"Regains {pool.regeneration(form.evaluation)} an hour"

    gauges = (pool_gauge(form, pool, note=partial(hourly, pool)) for pool in pools.POOLS)
    return column(Grid(*gauges, least=15), *alarms(form), _hours(form), _level(form))


def _hours(form: ArkanthiaForm) -> QWidget:
    hours, safe = Setting(form, 8), Setting(form, True)
    injuries, disturbances = Setting(form, 0), Setting(form, 0)

    def terms() -> tuple[int, bool, tuple[int, int]]:
        return hours.value, safe.value, (injuries.value, disturbances.value)

    def gain() -> str:
        regained = pools.regained_in(form.character, form.evaluation, *terms())
        return f"You would regain {pools.in_words(regained)}."

    go = action_button(
        form,
        lambda: f"Let {counted(hours.value, 'hour')} pass",
        lambda hero: pools.rest(hero, *terms()),
        "moon-stars",
        "primary",
    )
    safety = column(tick(safe, "In safety"), margins=(0, 18, 0, 0))
    return card(
        "Rest",
        flow(
            dial(hours, "Hours", 1),
            dial(injuries, "Injuries", 0),
            dial(disturbances, "Disturbances", 0),
            safety,
            gap=2 * GAP,
        ),
        row(go, (live(form, gain, "muted"), 1), gap=12),
        hint="Without safety only Mana returns. Injuries come off each hour's HP, and "
        "disturbances off its MR.",
    )


def _level(form: ArkanthiaForm) -> QWidget:
    def raise_(line: AbilityLine) -> None:
        form.edit(lambda hero: growth.raise_ability(hero, line), "abilities")

    def learn(ability: Ability) -> None:
        form.edit(lambda hero: growth.learn_ability(hero, ability), "abilities")

    def offer(line: AbilityLine, key: str) -> Offer:
        roll = f"Roll {form.evaluation[key]} → {details(form).next_rolls[key]}"
        return Offer(
            f"{line.name} to {line.value + 1}", roll, f"{line.next_price} AP", partial(raise_, line)
        )

    def offers() -> list[Offer]:
        known = [offer(line, line.key) for line in details(form).abilities if line.key]
        new = changes.suggestions(form.character)
        return known + [
            Offer(a.name, f"New, under {a.talent.label}", "1 AP", partial(learn, a)) for a in new
        ]

    def next_level() -> str:
        try:
            return f"The next brings {growth.next_level(form.character)}."
        except HerofolioError:
            return "There is no higher level."

    def points() -> str:
        return f"{numeral(form.evaluation.budgets['ability_points'].left)} AP to spend or save."

    level = label("", "title", wrap=False)
    form.follow(lambda: f"Level {numeral(form.character.level)}", level.setText)
    gain = action_button(form, "Gain a level", growth.gain_level, "trend-up")
    return column(
        row((column(level, live(form, next_level), gap=2), 1), gain),
        row((live(form, points, ""), 1), picker("Raise an ability", offers, "arrow-fat-up")),
        margins=2 * GAP,
        look="card",
    )
