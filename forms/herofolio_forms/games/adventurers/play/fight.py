"""The Fight page: Defense, each weapon's Attack, and ammo."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.gauges import ammo_gauges, hero_gauges
from herofolio_forms.games.adventurers.play.roll_controls import number_stepper
from herofolio_forms.games.adventurers.play.roll_panel import RollPanel
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.figures import badge
from herofolio_forms.kit.layout import card, column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import action_button
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.adventurers.play.fight_rolls import attack_rolls, defense_rolls
from herofolio_rules.games.adventurers.skills import WEAPONCRAFT

_GUARDING = (Option(False, "To Attack"), Option(True, "To Defense"))


def fight_page(form: HeroForm) -> QWidget:
    panel = RollPanel(form, defense_rolls, attack_rolls)
    controls = panel.controls
    return column(
        hero_gauges(form),
        panel.next_roll_card(
            flow(
                number_stepper(form, "Foe's Defense", controls.foe),
                number_stepper(form, "Foe's Attack", controls.foe_attack),
                number_stepper(form, "Modifier", controls.modifier),
                gap=GAP,
            ),
            panel.chips(controls.foe_advantage_chips),
        ),
        card(
            "Defend or attack",
            when(form, lambda: form.character.play.loses_attack, _fumble_banner),
            panel.tiles(form, defense_rolls, attack_rolls),
            when(form, lambda: _has_basic_weaponcraft(form), _weaponcraft_choice),
        ),
        card(
            "Your turn",
            flow(
                badge(form, "initiative", "Initiative"),
                when(form, lambda: _has_other_initiative(form), _other_initiative),
                badge(form, "move", "Move in yards"),
            ),
            ammo_gauges(form),
            hint="A move and one action. The highest Initiative goes first.",
        ),
        gap=GAP,
    )


def _fumble_banner(form: HeroForm) -> QWidget:
    done = action_button(form, "It has passed", partial(update_play, loses_attack=False))
    words = label("You fumbled, and lose your next Attack.", "heading")
    return row((words, 1), done, margins=(12, GAP), look="banner")


def _has_basic_weaponcraft(form: HeroForm) -> bool:
    skills = form.evaluation.details.development.skills
    return any(skill.book is WEAPONCRAFT and not skill.advanced for skill in skills)


def _weaponcraft_choice(form: HeroForm) -> QWidget:
    caption = label("Weaponcraft's advantage this turn", "caption")
    return row((caption, 1), one_of(form, "play.guarding", _GUARDING))


def _has_other_initiative(form: HeroForm) -> bool:
    return "initiative" in form.evaluation.details.alternatives


def _other_initiative(form: HeroForm) -> QWidget:
    other = form.evaluation.details.alternatives["initiative"]
    return badge(form, other.key, f"With {other.sphere.name}")
