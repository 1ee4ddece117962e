"""The Rest page: wounds, earning Heroism, the passing of time, and making things."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.gauges import hero_gauges
from herofolio_forms.games.adventurers.play.making import making_cards
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import switch
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, flow
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import amount_buttons, tick_boxes
from herofolio_forms.play.rolls import action_button
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.adventurers.play import heroics, pools, resting


def rest_page(form: HeroForm) -> QWidget:
    return column(
        hero_gauges(form),
        Grid(_wounds_card(form), _heroism_card(form), least=22),
        _time_card(form),
        *making_cards(form),
        card("Load", switch(form, "encumbered", "Encumbered", "It halves your Move.")),
        gap=GAP,
    )


def _wounds_card(form: HeroForm) -> QWidget:
    attempts = tick_boxes(
        form,
        "Healing attempt",
        lambda: form.evaluation["sleep"],
        lambda: form.character.play.healing_attempts,
        lambda hero, used: update_play(hero, healing_attempts=used),
    )
    return card(
        "Wounds",
        amount_buttons(
            form, "Endurance lost or regained", ("Take", pools.hurt), ("Regain", pools.heal)
        ),
        column(label("Healing attempts received today", "caption"), attempts, gap=2),
        None,
    )


def _heroism_card(form: HeroForm) -> QWidget:
    return card(
        "Earn Heroism",
        built_from(form, lambda: heroics.deeds(form.evaluation), _deed_buttons),
        None,
        hint=heroics.EARN_HEROISM.hint,
    )


def _deed_buttons(form: HeroForm, deeds: list[str]) -> QWidget:
    return flow(*(action_button(form, it, partial(heroics.earn_for, deed=it)) for it in deeds))


def _time_card(form: HeroForm) -> QWidget:
    return card(
        "Time passes",
        flow(
            action_button(
                form,
                "Sleep 8 hours",
                resting.sleep,
                "moon-stars",
                "primary",
                enabled=lambda: not form.character.play.dead,
            ),
            action_button(form, "A new session", resting.new_session, "users-three"),
            action_button(form, "A new adventure", resting.new_adventure, "map-trifold"),
        ),
        live_label(form, lambda: _what_time_restores(form)),
    )


def _what_time_restores(form: HeroForm) -> str:
    return (
        f"Sleep restores {form.evaluation['sleep']} Endurance. A session resets Connections. "
        "An adventure resets Heroism and ammo."
    )
