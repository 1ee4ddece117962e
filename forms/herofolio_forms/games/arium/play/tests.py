"""An ordinary Test, its exact odds, and Discovery Tokens."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.play.situation import Situation, Table
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.odds import Bar, chart, percent, shift
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button, each
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import Effect
from herofolio_rules.games.arium.play import attempts, tokens
from herofolio_rules.games.arium.play.attempts import ATTRIBUTES
from herofolio_rules.games.arium.play.dice import TARGETS
from herofolio_rules.games.arium.play.odds import Odds, odds
from herofolio_rules.games.arium.play_state import Attempt, Purpose


def tests(form: Table) -> QWidget:
    situation = Situation(form)
    return stack(
        card(
            "Tick what applies, and roll",
            situation.qualities(form),
            situation.circumstances(form, situation.targets(form)),
            situation.attributes(form, Purpose.TEST),
        ),
        _odds(form, situation),
        _tokens(form),
    )


def _odds(form: Table, situation: Situation) -> QWidget:
    def attempt() -> Attempt:
        return situation.attempt(attribute=situation.attribute.value, bought=False)

    def worked_out() -> Odds | None:
        try:
            return odds(attempts.as_test(form.character, form.evaluation, attempt()))
        except HerofolioError:
            return None

    def bars() -> list[Bar]:
        chances = now.by_target if (now := worked_out()) else {}
        return [
            Bar(f"{n}", chance, f"Target {n}, {TARGETS[n].lower()}", n == situation.target.value)
            for n, chance in chances.items()
        ]

    def twists() -> str:
        if not (now := worked_out()):
            return "This roll can't be made."
        return (
            f"By Target. Control {percent(now.control)}, Complication {percent(now.complication)}."
        )

    def adds(effect: Effect) -> str:
        try:
            pair = attempts.without_and_with(form.character, form.evaluation, attempt(), effect)
        except HerofolioError:
            return ""
        if effect is Effect.ADD_ONE:  # Which never changes the Hits.
            return f"Complication {shift(*(each.complication for each in pair))}"
        return shift(*(each.success for each in pair))

    def effects(inner: Table, owned: list[Effect]) -> QWidget:
        lines = []
        for effect in owned:
            change = label("", "heading", wrap=False)
            change.setObjectName(f"adds:{effect}")
            inner.follow(partial(adds, effect), change.setText)
            code = label(effect.replace("-", "−"), "caption", wrap=False)
            sized(code, width=2.2)
            lines.append(row(code, (label(effect.label), 1), change))
        return column(
            label("Without each Effect, and with it", "caption"),
            *lines,
            None,
            gap=4,
            margins=(2 * GAP, 0, 0, 0),
        )

    def owned() -> list[Effect]:
        usable = situation.usable()
        return [effect for effect in Effect if any(effect in q.effects for q in usable)]

    which = Dropdown("Odds for", lambda index: situation.attribute.set(ATTRIBUTES[index]))
    which.offer([key.title() for key in ATTRIBUTES])
    sized(which, least_width=9)
    form.watch(lambda: which.setCurrentIndex(ATTRIBUTES.index(situation.attribute.value)))
    by_target = column(chart(form, "Chance by Target", bars), live(form, twists), None, gap=4)
    return card("Exact odds", Grid(by_target, each(form, owned, effects), least=19), aside=which)


def _tokens(form: Table) -> QWidget:
    def earned() -> str:
        play, cap = form.character.play, form.character.table.tokens_per_session
        return f"Earned tonight: {play.tokens_earned} of at most {cap}."

    held = gauge(
        form, "In hand", lambda: tokens.tokens(form.character), tokens.set_tokens, look="tile"
    )
    rule = label("Failing a Test in which a Quality applied earns you one.")
    fact = action_button(form, f"Buy a fact: {tokens.PRICE} tokens", tokens.buy_fact, "lightbulb")
    words = column(rule, live(form, earned), fact, None, margins=(4, 0))
    return card("Discovery Tokens", Grid(held, words, least=16))
