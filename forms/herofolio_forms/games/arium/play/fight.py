"""The page for a fight, from initiative to recovery."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.roll_buttons import purpose_button
from herofolio_forms.games.arium.play.situation import Situation
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, stack
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.acting import action_card
from herofolio_forms.play.pools import amount_buttons, gauge
from herofolio_forms.play.rolls import action_button, large_button
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import health
from herofolio_rules.games.arium.play.combat import COMBAT, FIGHTING
from herofolio_rules.games.arium.play_state import Edge, Purpose
from herofolio_rules.text.wording import counted

# The least width of a card that stands beside another, in em.
_CARD_WIDTH = 21


def fight_page(form: HeroForm) -> QWidget:
    """Make the page, with a card for each thing that can happen in a fight."""
    return stack(
        Grid(_health(form), _rounds(form, Situation(form)), least=_CARD_WIDTH),
        when(form, lambda: health.is_down(form.character), _fallen),
        when(form, lambda: form.character.play.stabilized, _stabilized),
        action_card(form, COMBAT, FIGHTING),
        _elsewhere(form, Situation(form)),
    )


def _health(form: HeroForm) -> QWidget:
    points = gauge(
        form,
        "Health",
        lambda: health.health(form.character),
        health.set_health,
        most=lambda: form.evaluation["health"],
        note=lambda: _unhealable_in_words(form.character),
        least=None,
        look="plain",
    )
    changes = amount_buttons(
        form, "Amount", ("Take damage", health.take_damage), ("Restore", health.heal)
    )
    return column(points, column(changes, margins=(2 * GAP, 0, GAP, 12)), gap=0, look="card")


def _unhealable_in_words(hero: AriumCharacter) -> str:
    damage = hero.play.unhealable
    return f"{damage} damage can't be healed until the fight ends." if damage > 0 else ""


def _rounds(form: HeroForm, situation: Situation) -> QWidget:
    def build(inner: HeroForm, is_fighting: bool) -> QWidget:
        return _during_fight(inner) if is_fighting else _before_fight(inner, situation)

    return built_from(form, lambda: bool(form.character.play.round), build)


def _before_fight(form: HeroForm, situation: Situation) -> QWidget:
    start = button("Start without rolling", lambda: form.edit(health.start_fight), look="quiet")
    initiative = purpose_button(form, situation, "Initiative", Purpose.INITIATIVE)
    rest = button("Rest for a few hours", lambda: form.edit(health.rest), "moon", "quiet")
    ticks = folded_away(form, "Tick what applies", (), situation.controls)
    return card("Start a fight", column(initiative, ticks, flow(start, rest, gap=0), None, gap=4))


def _during_fight(form: HeroForm) -> QWidget:
    onward = _next_round_button(form, "primary")
    end = large_button(form, "End the fight", lambda: form.roll(health.end_fight))
    return column(
        live_label(form, lambda: f"Round {form.character.play.round}", "title"),
        live_label(form, lambda: _initiative_in_words(form.character), ""),
        label("A turn has two actions. At most one may need a Test.", "small"),
        None,
        flow(onward, end, gap=GAP),
        gap=4,
        margins=(2 * GAP, 12),
        look="card",
    )


def _next_round_button(form: HeroForm, look: str = "") -> QWidget:
    """Without an encounter, the character's turn begins with the round."""
    return action_button(
        form,
        "Next round",
        lambda hero: health.begin_turn(health.next_round(hero)),
        look=look,
        enabled=lambda: not health.owes_death_test(form.character),
    )


def _initiative_in_words(hero: AriumCharacter) -> str:
    hits = hero.play.initiative
    return "" if hits is None else f"Your initiative: {counted(hits, 'Hit')}."


def _fallen(form: HeroForm) -> QWidget:
    return card(
        "You are unconscious",
        live_label(form, lambda: _rescue_in_words(form.character), ""),
        flow(
            action_button(form, "An ally stabilized me", health.be_stabilized, "first-aid"),
            when(
                form,
                lambda: not form.character.play.round,
                _next_round_button,
            ),
            gap=GAP,
        ),
    )


def _rescue_in_words(hero: AriumCharacter) -> str:
    rounds = hero.play.rounds_down
    test = f"Willpower against Target {health.rescue_target(-health.health(hero))}"
    edge = health.rescue_edge(rounds)
    if edge is not Edge.NONE:
        test += f", with {edge.label}"
    return f"Rounds since you fell: {rounds}. An ally can stabilize you with {test}."


def _stabilized(form: HeroForm) -> QWidget:
    return card(
        "You are stabilized",
        action_button(form, "I have had medical care", health.be_treated, "first-aid"),
        hint="Health stays at 1 until real medical care. An ally's healing Quality will do.",
    )


def _elsewhere(form: HeroForm, situation: Situation) -> QWidget:
    """The character's part in what somebody else rolls."""
    complication = button(
        "My healer had a Complication", lambda: form.edit(health.suffer_complication), look="quiet"
    )
    return situation.card(
        form,
        "When others roll",
        purpose_button(form, situation, "Defense for an ally", Purpose.COVER),
        complication,
        hint="Tell the GM your Hits, when somebody whom you defend is attacked.",
    )
