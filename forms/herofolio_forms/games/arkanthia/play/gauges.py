"""The three pools, and what has befallen a character whose pool ran low."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.unfinished import waits_for_enter
from herofolio_forms.play.banners import banner
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button, large_button
from herofolio_rules.games.arkanthia.play import growth, harm, recovery
from herofolio_rules.games.arkanthia.play.pools import HP, MR, Pool, VitalPool


def pool_gauge(
    form: ArkanthiaForm, pool: Pool, look: str = "card", note: Callable[[], str] = lambda: ""
) -> QWidget:
    """Show what is left of a pool, as a number that the player can correct."""
    return gauge(
        form,
        form.evaluation.values[pool.key].label,
        lambda: pool.now(form.character, form.evaluation),
        lambda character, now: harm.set_to(character, pool, now),
        most=lambda: form.evaluation[pool.key],
        note=note,
        look=look,
    )


def banners(form: ArkanthiaForm) -> list[QWidget]:
    """Make the banners for death, unconsciousness, panic and a new fear. Each shows when due."""
    return [
        when(form, lambda: form.character.play.dead, _death_banner),
        when(form, partial(_is_alive_but_collapsed, form, HP), _unconsciousness_banner),
        when(form, partial(_is_alive_but_collapsed, form, MR), _panic_banner),
        when(form, lambda: growth.unnamed_fear(form.character) is not None, _fear_banner),
    ]


def _is_alive_but_collapsed(form: ArkanthiaForm, pool: VitalPool) -> bool:
    return pool.has_collapsed(form.character) and not form.character.play.dead


def _death_banner(form: ArkanthiaForm) -> QWidget:
    words = "Unless the table decides otherwise."
    return banner(form, "Dead", words, action_button(form, "Spare them", recovery.spare))


def _unconsciousness_banner(form: ArkanthiaForm) -> QWidget:
    def words() -> str:
        points = HP.recovers_at(form.character, form.evaluation)
        return f"You wake at {points} Hit Points. Damage that leaves you at 0 kills."

    wake = action_button(form, "Wake by an ability", partial(recovery.rouse, pool=HP))
    return banner(form, "Unconscious", words, wake)


def _panic_banner(form: ArkanthiaForm) -> QWidget:
    def words() -> str:
        points = MR.recovers_at(form.character, form.evaluation)
        return f"You calm down at {points} Mental Resilience."

    calm = action_button(form, "Calm by an ability", partial(recovery.rouse, pool=MR))
    return banner(form, "In a panic", words, calm)


def _fear_banner(form: ArkanthiaForm) -> QWidget:
    def keep() -> None:
        if form.edit(lambda character: growth.name_fear(character, name.text()), "traits"):
            name.clear()

    name = line_edit("The new fear", "Of what?")
    waits_for_enter(name, keep)
    return banner(form, "A permanent fear", name, large_button(form, "Write it down", keep))
