"""The three pools, and what has befallen a character whose pool ran low."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.ability_rows import ArkanthiaForm
from herofolio_forms.kit.basics import label, set_words
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import column, row
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.unfinished import waits_for_enter
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button, large_button
from herofolio_rules.games.arkanthia.play import growth, pools
from herofolio_rules.games.arkanthia.play.pools import HP, MR, Pool

_COLLAPSES = {
    HP: ("Unconscious", "You wake above {} Hit Points. Damage that leaves you at 0 kills.", "Wake"),
    MR: ("In a panic", "You calm down above {} Mental Resilience.", "Calm"),
}


def pool_gauge(
    form: ArkanthiaForm, pool: Pool, look: str = "card", note: Callable[[], str] = lambda: ""
) -> QWidget:
    return gauge(
        form,
        form.evaluation.values[pool.key].label,
        lambda: pool.now(form.character, form.evaluation),
        lambda hero, now: pools.set_to(hero, pool, now),
        most=lambda: form.evaluation[pool.key],
        note=note,
        look=look,
    )


def alarms(form: ArkanthiaForm) -> list[QWidget]:
    def collapsed(pool: Pool) -> bool:
        return pool.collapsed(form.character, form.evaluation) and not form.character.play.dead

    return [
        when(form, lambda: form.character.play.dead, _dead),
        *(when(form, partial(collapsed, pool), partial(_collapse, pool)) for pool in _COLLAPSES),
        when(form, lambda: growth.unnamed_fear(form.character) is not None, _fear),
    ]


def _banner(title: str, words: QWidget, action: QWidget) -> QWidget:
    heading = set_words(label("", "heading"), title, "warning")
    heading.setProperty("level", "error")
    lines = column(heading, words, gap=2)
    return row((lines, 1), action, margins=(2 * GAP, GAP), look="card")


def _dead(form: ArkanthiaForm) -> QWidget:
    words = label("Unless the table decides otherwise.", "small")
    return _banner("Dead", words, action_button(form, "Spare them", pools.spare))


def _collapse(pool: Pool, form: ArkanthiaForm) -> QWidget:
    title, words, verb = _COLLAPSES[pool]
    until = live(form, lambda: words.format(pool.recovers_above(form.character, form.evaluation)))
    rouse = action_button(form, f"{verb} by an ability", partial(pools.rouse, pool=pool))
    return _banner(title, until, rouse)


def _fear(form: ArkanthiaForm) -> QWidget:
    def keep() -> None:
        if form.edit(lambda hero: growth.name_fear(hero, name.text()), "traits"):
            name.clear()

    name = line_edit("The new fear", "Of what?")
    waits_for_enter(name, keep)
    return _banner("A permanent fear", name, large_button(form, "Write it down", keep))
