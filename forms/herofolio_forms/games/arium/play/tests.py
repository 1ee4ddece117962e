"""The page for an ordinary Test, with its exact odds and the Discovery Tokens."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.roll_buttons import attribute_buttons
from herofolio_forms.games.arium.play.situation import Situation
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.odds import Bar, chart
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import ATTRIBUTES, Effect
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import attempts, tokens
from herofolio_rules.games.arium.play.dice import TARGETS
from herofolio_rules.games.arium.play.odds import Odds, odds
from herofolio_rules.games.arium.play_state import Attempt, Purpose
from herofolio_rules.text.chances import percent, shift


def tests_page(form: HeroForm) -> QWidget:
    """Make the page: the roll, its odds, and the tokens."""
    situation = Situation(form)
    return stack(
        card(
            "Tick what applies, and roll",
            situation.quality_chips(form),
            situation.circumstances(form, situation.target_chips(form)),
            attribute_buttons(form, situation, Purpose.TEST),
        ),
        _ExactOdds(form, situation).build(),
        _tokens(form),
    )


class _ExactOdds:
    """The card with the next Test's chance at each Target, and what each Effect adds to it."""

    def __init__(self, form: HeroForm, situation: Situation) -> None:
        self._form, self._situation = form, situation

    def build(self) -> QWidget:
        form, attribute = self._form, self._attribute_dropdown()
        by_target = column(
            chart(form, "Chance by Target", self._bars),
            live_label(form, self._control_and_complication),
            None,
            gap=4,
        )
        by_effect = built_from(form, self._effects_owned, self._effect_lines)
        return card("Exact odds", Grid(by_target, by_effect, least=19), aside=attribute)

    def _attribute_dropdown(self) -> QWidget:
        attribute = self._situation.attribute
        dropdown = Dropdown("Odds for", lambda index: attribute.set(ATTRIBUTES[index]))
        dropdown.offer([key.title() for key in ATTRIBUTES])
        sized(dropdown, least_width=9)
        self._form.watch(lambda: dropdown.setCurrentIndex(ATTRIBUTES.index(attribute.value)))
        return dropdown

    def _attempt(self) -> Attempt:
        attribute = self._situation.attribute.value
        return self._situation.attempt({"attribute": attribute, "bought": False})

    def _odds(self) -> Odds | None:
        """None for a roll that can't be made, such as one with too many dice."""
        form = self._form
        try:
            return odds(attempts.as_test(form.character, form.evaluation, self._attempt()))
        except HerofolioError:
            return None

    def _bars(self) -> list[Bar]:
        chances, chosen = self._odds(), self._situation.target.value
        if chances is None:
            return []
        return [
            Bar(
                str(target), chance, f"Target {target}, {TARGETS[target].lower()}", target == chosen
            )
            for target, chance in chances.by_target.items()
        ]

    def _control_and_complication(self) -> str:
        chances = self._odds()
        if chances is None:
            return "This roll can't be made."
        control, complication = percent(chances.control), percent(chances.complication)
        return f"By Target. Control {control}, Complication {complication}."

    def _effects_owned(self) -> list[Effect]:
        owned = {effect for quality in self._situation.usable() for effect in quality.effects}
        return [effect for effect in Effect if effect in owned]

    def _effect_lines(self, form: HeroForm, effects: list[Effect]) -> QWidget:
        return column(
            label("Without each Effect, and with it", "caption"),
            *(self._effect_line(form, effect) for effect in effects),
            None,
            gap=4,
            margins=(2 * GAP, 0, 0, 0),
        )

    def _effect_line(self, form: HeroForm, effect: Effect) -> QWidget:
        change = label("", "heading", wrap=False)
        change.setObjectName(f"adds:{effect}")
        form.follow(partial(self._change_by, effect), change.setText)
        code = label(effect.code, "caption", wrap=False)
        sized(code, width=2.2)
        return row(code, (label(effect.label), 1), change)

    def _change_by(self, effect: Effect) -> str:
        hero, evaluation = self._form.character, self._form.evaluation
        try:
            before, after = attempts.without_and_with(hero, evaluation, self._attempt(), effect)
        except HerofolioError:
            return ""
        if effect is Effect.ADD_ONE:  # Which never changes the Hits.
            return f"Complication {shift(before.complication, after.complication)}"
        return shift(before.success, after.success)


def _tokens(form: HeroForm) -> QWidget:
    held = gauge(
        form, "In hand", lambda: tokens.tokens(form.character), tokens.set_tokens, look="tile"
    )
    rule = label("Failing a Test in which a Quality applied earns you one.")
    fact = action_button(
        form,
        f"Buy a fact: {tokens.PRICE} tokens",
        tokens.buy_fact,
        "lightbulb",
        enabled=lambda: tokens.tokens(form.character) >= tokens.PRICE,
    )
    earned = live_label(form, lambda: _earned_in_words(form.character))
    words = column(rule, earned, fact, None, margins=(4, 0))
    return card("Discovery Tokens", Grid(held, words, least=16))


def _earned_in_words(hero: AriumCharacter) -> str:
    return f"Earned tonight: {hero.play.tokens_earned} of at most {hero.table.tokens_per_session}."
