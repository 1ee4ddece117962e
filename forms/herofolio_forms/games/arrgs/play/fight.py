"""Vitality, Action Points and attacks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.play.attacks import attack_lines
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import searchable_list
from herofolio_forms.play.pools import amount_buttons, gauge, tick_boxes
from herofolio_forms.play.rolls import action_button
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.arrgs.play import pools
from herofolio_rules.text.wording import numeral, signed

_MOST_ARMOUR, _LONGEST_NAME = 4, 40


def fight_page(form: ArrgsForm) -> QWidget:
    attacks = searchable_list(
        form,
        "Find an attack",
        lambda: form.character.attacks,
        lambda attack: attack.name,
        attack_lines,
        "No attacks yet. Add them under Build, in Gear.",
    )
    return stack(
        Grid(_vitality_card(form), _turn_card(form), least=24),
        card("Attacks", attacks, starter_note(form, lambda: form.character.attacks)),
    )


def rest_button(form: ArrgsForm) -> QWidget:
    """Make the Rest button, which the Spells page has too."""
    hint = "Restores Vitality, Action Points and spell slots."
    return action_button(form, "Rest", pools.rest, "moon-stars", hint=hint)


def _describe_armour(form: ArrgsForm) -> str:
    return "\n".join(
        f"{worn.name[:_LONGEST_NAME]}: item bonus {signed(worn.item_bonus)}, "
        f"damage resistance {numeral(worn.damage_resistance)}"
        for worn in form.character.armour[:_MOST_ARMOUR]
    )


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
        form, "Amount", ("Damage", pools.hurt), ("Pay", pools.pay), ("Heal", pools.heal)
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
