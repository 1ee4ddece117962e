"""What can be done about the latest roll, under its dice."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.games.adventurers.parts import HeroForm
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, column
from herofolio_forms.kit.odds import percent
from herofolio_forms.kit.parts import when
from herofolio_forms.play.rolls import action_button, each, large_button
from herofolio_forms.play.settings import Setting, dial
from herofolio_rules.games.adventurers.play import pools, rolling
from herofolio_rules.games.adventurers.play.outcome import Outcome


def after_roll(form: HeroForm) -> QWidget:
    return each(form, lambda: rolling.last_outcome(form.character), _choices)


def _choices(form: HeroForm, outcome: Outcome | None) -> QWidget:
    def has_heroism() -> int:
        return pools.heroism(form.character, form.evaluation)

    if outcome is None:
        return column()
    parts = [_hit(form, outcome)] if outcome.incoming else []
    if outcome.strain:
        parts.append(_wide(action_button(form, "A Focus absorbs it", rolling.absorb_strain)))
    if outcome.check.permanent and outcome.success:
        parts.append(_wide(action_button(form, "Make it permanent", rolling.make_permanent)))
    if outcome.check.heroic and outcome.can_improve:
        parts.append(when(form, has_heroism, lambda inner: _heroism(inner, outcome)))
    return column(*parts)


def _heroism(form: HeroForm, outcome: Outcome) -> QWidget:
    def words() -> str:
        chance = percent(rolling.reroll_chance(outcome, form.evaluation))
        return f"For 1 Heroism ({outcome.check.title[:40]}: a reroll has {chance})"

    def add() -> str:
        return f"Add {rolling.boost_size(form.evaluation)}"

    return column(
        live(form, words, "caption"),
        Grid(
            _wide(
                large_button(
                    form,
                    add,
                    lambda: form.roll(rolling.boost),
                    "star",
                    enabled=lambda: outcome.total_counts,
                )
            ),
            _wide(large_button(form, "Reroll", lambda: form.roll(rolling.reroll), "repeat")),
            least=7,
        ),
        gap=4,
    )


def _hit(form: HeroForm, outcome: Outcome) -> QWidget:
    stopped = Setting(form, 0)
    take = action_button(
        form,
        lambda: f"Take {rolling.damage_after_armor(outcome, max(stopped.value, 0))} damage",
        lambda hero: rolling.take_hit(hero, stopped.value),
        look="primary",
    )
    if not outcome.check.armor_roll:
        return _wide(take)
    armor = large_button(form, "Armor Roll", lambda: form.roll(rolling.roll_armor), "shield")
    stopping = dial(stopped, "Damage stopped", 0)
    return column(Grid(column(None, _wide(armor)), stopping, least=9.5), _wide(take))


def _wide(widget: QWidget) -> QWidget:
    widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return widget
