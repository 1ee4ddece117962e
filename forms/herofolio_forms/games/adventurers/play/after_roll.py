"""What can be done about the latest roll, under its dice."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.parts import widen
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, column
from herofolio_forms.play.rolls import action_button, large_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.adventurers.play import pools, rolling
from herofolio_rules.games.adventurers.play.outcome import RollOutcome
from herofolio_rules.text.chances import percent

_LONGEST_TITLE = 40


def after_roll(form: HeroForm) -> QWidget:
    """Offer what can follow the latest roll: taking a hit, a Focus item, Heroism."""
    return built_from(form, lambda: rolling.last_outcome(form.character), _choices)


def _choices(form: HeroForm, outcome: RollOutcome | None) -> QWidget:
    if outcome is None:
        return column()
    parts = []
    if outcome.incoming_damage:
        parts.append(_taking_the_hit(form, outcome))
    if outcome.strain:
        parts.append(widen(action_button(form, "A Focus absorbs it", rolling.absorb_strain)))
    if outcome.can_be_made_permanent:
        parts.append(widen(action_button(form, "Make it permanent", rolling.make_permanent)))
    if outcome.check.heroic and outcome.can_improve:
        heroism = when(
            form,
            lambda: pools.heroism(form.character, form.evaluation) > 0,
            lambda inner: _spending_heroism(inner, outcome),
        )
        parts.append(heroism)
    return column(*parts)


def _spending_heroism(form: HeroForm, outcome: RollOutcome) -> QWidget:
    caption = live_label(form, lambda: _heroism_caption(form, outcome), "caption")
    add = large_button(
        form,
        lambda: f"Add {rolling.boost_size(form.evaluation)}",
        lambda: form.roll(rolling.boost),
        "star",
        enabled=lambda: outcome.total_counts,
    )
    reroll = large_button(form, "Reroll", lambda: form.roll(rolling.reroll), "repeat")
    return column(caption, Grid(widen(add), widen(reroll), least=7), gap=4)


def _heroism_caption(form: HeroForm, outcome: RollOutcome) -> str:
    chance = percent(rolling.reroll_chance(outcome, form.evaluation))
    return f"For 1 Heroism ({outcome.check.title[:_LONGEST_TITLE]}: a reroll has {chance})"


def _taking_the_hit(form: HeroForm, outcome: RollOutcome) -> QWidget:
    stopped = Setting(form, 0)
    take = action_button(
        form,
        lambda: f"Take {rolling.damage_after_armor(outcome, max(stopped.value, 0))} damage",
        lambda hero: rolling.take_hit(hero, stopped.value),
        look="primary",
    )
    if not outcome.check.armor_roll:
        return widen(take)
    armor = large_button(form, "Armor Roll", lambda: form.roll(rolling.roll_armor), "shield")
    stopping = setting_stepper(stopped, "Damage stopped", 0)
    return column(Grid(column(None, widen(armor)), stopping, least=9.5), widen(take))
