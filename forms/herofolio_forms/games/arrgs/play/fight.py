"""Vitality, Action Points and attacks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.acting import action_card
from herofolio_forms.play.pools import amount_buttons, gauge, tick_boxes
from herofolio_forms.play.rolls import action_button
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.arrgs.play import pools
from herofolio_rules.games.arrgs.play.attacks import ATTACK
from herofolio_rules.games.arrgs.play.combat import COMBAT
from herofolio_rules.play.plain_healing import PLAIN_HEALING
from herofolio_rules.text.wording import joined, numeral, signed

_MOST_ARMOUR, _LONGEST_NAME = 4, 40


def fight_page(form: ArrgsForm) -> QWidget:
    return stack(
        Grid(_vitality_card(form), _turn_card(form), least=24),
        action_card(form, COMBAT, (ATTACK, PLAIN_HEALING)),
    )


def rest_button(form: ArrgsForm) -> QWidget:
    """Make the Rest button, which the Spells page has too."""
    hint = "Restores Vitality, Action Points and spell slots."
    return action_button(form, "Rest", pools.rest, "moon-stars", hint=hint)


def _describe_armour(form: ArrgsForm) -> str:
    resistance = f"Damage Resistance {numeral(form.evaluation['damage_resistance'])}"
    worn = [armour for armour in form.character.armour if not armour.stowed][:_MOST_ARMOUR]
    bonuses = (
        f"{each.name[:_LONGEST_NAME]}: item bonus {signed(each.item_bonus)}" for each in worn
    )
    return joined(" · ", resistance, *bonuses)


def _vitality_card(form: ArrgsForm) -> QWidget:
    vitality = gauge(
        form,
        "Vitality",
        lambda: pools.current_vitality(form.character, form.evaluation),
        pools.set_vitality,
        most=lambda: form.evaluation["vitality"],
        note=partial(_describe_armour, form),
        look="",
    )
    changes = amount_buttons(
        form, "Amount", ("Take damage", pools.hurt), ("Pay", pools.pay), ("Restore", pools.heal)
    )
    return column(vitality, column(changes, margins=(2 * GAP, 0, GAP, 12)), gap=0, look="card")


def _turn_card(form: ArrgsForm) -> QWidget:
    def figures() -> str:
        initiative, threat = form.evaluation["initiative"], form.evaluation["threat_range"]
        return f"Initiative {numeral(initiative)} · Threat Range {numeral(threat)}"

    points = tick_boxes(
        form,
        "Spend Action Point",
        lambda: form.evaluation["action_points"],
        lambda: form.character.play.action_points_spent,
        lambda character, spent: update_play(character, action_points_spent=spent),
    )
    additional = tick_boxes(
        form,
        "Spend Additional Action Point",
        lambda: form.evaluation["additional_action_points"],
        lambda: form.character.play.additional_action_points_spent,
        lambda character, spent: update_play(character, additional_action_points_spent=spent),
    )
    new_turn = action_button(form, "New turn", pools.new_turn, "arrow-clockwise")
    return card(
        "Your turn",
        flow(
            captioned("Action Points spent", points),
            captioned("Additional", additional),
            gap=2 * GAP,
        ),
        live_label(form, figures),
        None,
        flow(new_turn, rest_button(form), gap=GAP),
    )
