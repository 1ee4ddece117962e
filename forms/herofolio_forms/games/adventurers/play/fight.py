"""The page for a fight: attacks, Powers and healing; what is in effect; followers; ammo."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.companions import companions_card
from herofolio_forms.games.adventurers.play.gauges import ammo_gauges, hero_gauges
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.figures import badge
from herofolio_forms.kit.layout import card, column, flow, row
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.acting import action_card
from herofolio_forms.play.rolls import action_button
from herofolio_rules.games.adventurers.play import effects, resting
from herofolio_rules.games.adventurers.play.combat import COMBAT, IN_A_FIGHT
from herofolio_rules.games.adventurers.play_state import Effect

_MOST_EFFECTS = 24


def fight_page(form: HeroForm) -> QWidget:
    return column(
        hero_gauges(form),
        action_card(form, COMBAT, IN_A_FIGHT),
        _effects_card(form),
        when(form, lambda: form.character.minions or form.character.creatures, companions_card),
        _turn_card(form),
        gap=GAP,
    )


def _effects_card(form: HeroForm) -> QWidget:
    add = picker("Add another's effect", partial(_offers, form))
    end = action_button(form, "End the scene", resting.end_scene, "hourglass")
    form.follow(lambda: form.character, lambda hero: end.setEnabled(resting.has_scene_to_end(hero)))
    return card(
        "In effect",
        flow(end, add),
        built_from(form, lambda: form.character.play.effects[:_MOST_EFFECTS], _effect_rows),
        hint="What lasts a scene stays on until the GM ends the scene.",
    )


def _effect_rows(form: HeroForm, lasting: tuple[Effect, ...]) -> QWidget:
    rows = []
    for effect in lasting:
        end = button("End it", partial(form.edit, partial(effects.end_effect, effect=effect)))
        end.setAccessibleName(f"End {effect.words}")
        end.repeats = False
        words = label(effect.as_words(), "heading")
        rows.append(row((words, 1), end, margins=(12, 4), look="tile"))
    return column(*rows, gap=4)


def _offers(form: HeroForm) -> list[Offer]:
    return [
        Offer(effect.words, "", "", partial(form.edit, partial(effects.add_effect, effect=effect)))
        for effect in effects.usual_effects()
    ]


def _turn_card(form: HeroForm) -> QWidget:
    return card(
        "Your turn",
        flow(
            badge(form, "defense", "Defense"),
            badge(form, "initiative", "Initiative"),
            when(form, lambda: _has_other_initiative(form), _other_initiative),
            badge(form, "move", "Move in yards"),
        ),
        ammo_gauges(form),
        hint="A move and one action. The highest Initiative goes first.",
    )


def _has_other_initiative(form: HeroForm) -> bool:
    return "initiative" in form.evaluation.details.alternatives


def _other_initiative(form: HeroForm) -> QWidget:
    other = form.evaluation.details.alternatives["initiative"]
    return badge(form, other.key, f"With {other.sphere.name}")
