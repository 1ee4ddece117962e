"""The page for a fight, from initiative to recovery."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.other_side import OtherSide
from herofolio_forms.games.arium.play.roll_buttons import purpose_button
from herofolio_forms.games.arium.play.situation import AttemptFields, Situation
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import switch
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, stack
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import amount_buttons, gauge
from herofolio_forms.play.rolls import action_button, large_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import health, rolling
from herofolio_rules.games.arium.play_state import Attempt, Edge, Purpose
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import counted

# The least width of a card that stands beside another, in em.
_CARD_WIDTH = 21


def fight_page(form: HeroForm) -> QWidget:
    """Make the page, with a card for each thing that can happen in a fight."""
    situation = Situation(form)
    return stack(
        Grid(_health(form), _rounds(form, situation), least=_CARD_WIDTH),
        when(form, lambda: health.is_down(form.character), lambda inner: _fallen(inner, situation)),
        when(form, lambda: form.character.play.stabilized, _stabilized),
        situation.card(form, "Tick what applies"),
        Grid(_attack(form, situation), _attacked(form, situation), least=_CARD_WIDTH),
        Grid(_healing(form, situation), _helping(form, situation), least=_CARD_WIDTH),
        card(
            "Rest, and the risk of death",
            action_button(form, "Rest for a few hours", health.rest, "moon"),
            switch(
                form,
                "play.death_rule",
                "Our table uses the death rule",
                "The fallen make a Stamina Test each round, and die on a failure or in round "
                f"{health.DEATH_ROUND}.",
            ),
        ),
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
        form, "Amount", ("Take damage", health.take_damage), ("Heal", health.heal)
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
    return card("Start a fight", column(initiative, start, None, gap=4))


def _during_fight(form: HeroForm) -> QWidget:
    onward = action_button(form, "Next round", health.next_round, look="primary")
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


def _initiative_in_words(hero: AriumCharacter) -> str:
    hits = hero.play.initiative
    return "" if hits is None else f"Your initiative: {counted(hits, 'Hit')}."


def _fallen(form: HeroForm, situation: Situation) -> QWidget:
    return card(
        "You are unconscious",
        live_label(form, lambda: _rescue_in_words(form.character), ""),
        when(
            form,
            lambda: health.owes_death_test(form.character),
            lambda inner: purpose_button(inner, situation, "Against death", Purpose.DEATH),
        ),
        flow(
            action_button(form, "An ally stabilized me", health.be_stabilized, "first-aid"),
            when(
                form,
                lambda: not form.character.play.round,
                lambda inner: action_button(inner, "Next round", health.next_round),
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


def _attack(form: HeroForm, situation: Situation) -> QWidget:
    resistance, defender = Setting(form, 2), OtherSide(form, "Their defender")

    def fields() -> AttemptFields:
        return {**defender.fields(), "target": resistance.value}

    return card(
        "Attack",
        flow(setting_stepper(resistance, "Their Resistance", 0), defender.controls(form), gap=GAP),
        purpose_button(form, situation, "Attack", Purpose.ATTACK, fields, defender.forget_hits),
        label("Damage is half your Hits, rounded up. A defender adds to the Resistance.", "small"),
        None,
    )


def _attacked(form: HeroForm, situation: Situation) -> QWidget:
    attacker, cover = OtherSide(form, "The attacker", 3), Setting(form, 0)

    def resist(hero: AriumCharacter, dice: Dice) -> AriumCharacter:
        attack = Attempt.model_validate(attacker.fields())
        return rolling.be_attacked(hero, attack, dice, cover.value)

    return card(
        "When you are attacked",
        flow(attacker.controls(form), setting_stepper(cover, "An ally's Hits", 0), gap=GAP),
        large_button(
            form,
            lambda: f"Meet it with Resistance {form.evaluation['resistance']}",
            lambda: form.roll(resist, then=cover.reset),
            "shield",
        ),
        purpose_button(form, situation, "Defend yourself", Purpose.DEFEND, attacker.fields),
        label("Defense is rolled, by you or an ally, only if it was declared.", "small"),
    )


def _healing(form: HeroForm, situation: Situation) -> QWidget:
    complication = button(
        "My healer had a Complication", lambda: form.edit(health.suffer_complication), look="quiet"
    )
    return card(
        "Heal",
        purpose_button(form, situation, "Heal yourself", Purpose.HEAL),
        purpose_button(form, situation, "Heal an ally", Purpose.HEAL_ALLY),
        complication,
        None,
        hint="Target 2. It restores half a d6, and Control one more d6.",
    )


def _helping(form: HeroForm, situation: Situation) -> QWidget:
    below_zero, rounds_down = Setting(form, 0), Setting(form, 0)

    def fields() -> AttemptFields:
        return {"below_zero": below_zero.value, "rounds_down": rounds_down.value}

    return card(
        "Help an ally",
        flow(
            setting_stepper(below_zero, "Health below zero", 0),
            setting_stepper(rounds_down, "Rounds since falling", 0),
            gap=GAP,
        ),
        purpose_button(form, situation, "Stabilize an ally", Purpose.STABILIZE, fields),
        purpose_button(form, situation, "Defend an ally", Purpose.COVER),
        None,
    )
