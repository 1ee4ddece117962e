"""A fight, from initiative to recovery."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.play.situation import OtherSide, Situation, Table
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import switch
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, card, column, flow, stack
from herofolio_forms.kit.parts import when
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import amounts, gauge
from herofolio_forms.play.rolls import action_button, each, large_button
from herofolio_forms.play.settings import Setting, dial
from herofolio_rules.games.arium.play import health, rolling
from herofolio_rules.games.arium.play_state import Attempt, Edge, Purpose
from herofolio_rules.text.wording import counted

_WIDTH = 21


def fight(form: Table) -> QWidget:
    situation = Situation(form)
    return stack(
        Grid(_health(form), _rounds(form, situation), least=_WIDTH),
        when(form, lambda: health.is_down(form.character), lambda f: _fallen(f, situation)),
        when(form, lambda: form.character.play.stabilized, _stabilized),
        situation.card(form, "Tick what applies"),
        Grid(_attack(form, situation), _attacked(form, situation), least=_WIDTH),
        Grid(_healing(form, situation), _rescue(form, situation), least=_WIDTH),
        card(
            "Rest, and the risk of death",
            action_button(form, "Rest for a few hours", health.rest, "moon"),
            switch(
                form,
                "play.death_rule",
                "Our table uses the death rule",
                "The fallen make a Stamina Test each round, and die on a failure or in round 5.",
            ),
        ),
    )


def _health(form: Table) -> QWidget:
    def note() -> str:
        stuck = form.character.play.unhealable
        return f"{stuck} damage can't be healed until the fight ends." * (stuck > 0)

    points = gauge(
        form,
        "Health",
        lambda: health.health(form.character),
        health.set_health,
        most=lambda: form.evaluation["health"],
        note=note,
        least=None,
        look="plain",
    )
    changes = amounts(form, "Amount", ("Take damage", health.take_damage), ("Heal", health.heal))
    return column(points, column(changes, margins=(2 * GAP, 0, GAP, 12)), gap=0, look="card")


def _rounds(form: Table, situation: Situation) -> QWidget:
    def order() -> str:
        hits = form.character.play.initiative
        return "" if hits is None else f"Your initiative: {counted(hits, 'Hit')}."

    def before(inner: Table) -> QWidget:
        start = button("Start without rolling", lambda: form.edit(health.start_fight), "", "quiet")
        initiative = situation.button(inner, "Initiative", Purpose.INITIATIVE)
        return card("Start a fight", column(initiative, start, None, gap=4))

    def during(inner: Table) -> QWidget:
        onward = action_button(inner, "Next round", health.next_round, look="primary")
        end = large_button(inner, "End the fight", lambda: form.roll(health.end_fight))
        return column(
            live(inner, lambda: f"Round {form.character.play.round}", "title"),
            live(inner, order, ""),
            label("A turn has two actions. At most one may need a Test.", "small"),
            None,
            flow(onward, end, gap=GAP),
            gap=4,
            margins=(2 * GAP, 12),
            look="card",
        )

    return each(
        form,
        lambda: bool(form.character.play.round),
        lambda inner, fighting: during(inner) if fighting else before(inner),
    )


def _fallen(form: Table, situation: Situation) -> QWidget:
    def rescue() -> str:
        hero, rounds = form.character, form.character.play.rounds_down
        edge = health.rescue_edge(rounds)
        target = health.rescue_target(-health.health(hero))
        return (
            f"Rounds since you fell: {rounds}. An ally can stabilize you with Willpower against "
            f"Target {target}{f', with {edge.label}' * (edge is not Edge.NONE)}."
        )

    return card(
        "You are unconscious",
        live(form, rescue, ""),
        when(
            form,
            lambda: health.owes_death_test(form.character),
            lambda inner: situation.button(inner, "Against death", Purpose.DEATH),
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


def _stabilized(form: Table) -> QWidget:
    return card(
        "You are stabilized",
        action_button(form, "I have had medical care", health.be_treated, "first-aid"),
        hint="Health stays at 1 until real medical care. An ally's healing Quality will do.",
    )


def _attack(form: Table, situation: Situation) -> QWidget:
    def keys() -> dict[str, object]:
        return defender.keys() | {"target": resistance.value}

    resistance, defender = Setting(form, 2), OtherSide(form, "Their defender")
    return card(
        "Attack",
        flow(dial(resistance, "Their Resistance", 0), defender.widget(form), gap=GAP),
        situation.button(form, "Attack", Purpose.ATTACK, keys, then=defender.forget_hits),
        label("Damage is half your Hits, rounded up. A defender adds to the Resistance.", "small"),
        None,
    )


def _attacked(form: Table, situation: Situation) -> QWidget:
    attacker, cover = OtherSide(form, "The attacker", 3), Setting(form, 0)

    def take() -> None:
        form.roll(
            lambda hero, dice: rolling.be_attacked(
                hero, Attempt(**attacker.keys()), dice, cover.value
            ),
            cover.reset,
        )

    def resist() -> str:
        return f"Meet it with Resistance {form.evaluation['resistance']}"

    return card(
        "When you are attacked",
        flow(attacker.widget(form), dial(cover, "An ally's Hits", 0), gap=GAP),
        large_button(form, resist, take, "shield"),
        situation.button(form, "Defend yourself", Purpose.DEFEND, attacker.keys),
        label("Defense is rolled, by you or an ally, only if it was declared.", "small"),
    )


def _healing(form: Table, situation: Situation) -> QWidget:
    spoiled = button(
        "My healer had a Complication", lambda: form.edit(health.suffer_complication), "", "quiet"
    )
    return card(
        "Heal",
        situation.button(form, "Heal yourself", Purpose.HEAL),
        situation.button(form, "Heal an ally", Purpose.HEAL_ALLY),
        spoiled,
        None,
        hint="Target 2. It restores half a d6, and Control one more d6.",
    )


def _rescue(form: Table, situation: Situation) -> QWidget:
    below, rounds = Setting(form, 0), Setting(form, 0)
    return card(
        "Help an ally",
        flow(dial(below, "Health below zero", 0), dial(rounds, "Rounds since falling", 0), gap=GAP),
        situation.button(
            form,
            "Stabilize an ally",
            Purpose.STABILIZE,
            lambda: {"below_zero": below.value, "rounds_down": rounds.value},
        ),
        situation.button(form, "Defend an ally", Purpose.COVER),
        None,
    )
