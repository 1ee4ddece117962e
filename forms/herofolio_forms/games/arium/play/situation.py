"""What the table decides before a Test, and the controls that set it."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.kit.basics import (
    button,
    cut_short,
    escape_ampersands,
    label,
    set_caption,
    set_tip,
)
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import Option, chip
from herofolio_forms.kit.layout import card, column, flow
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import (
    Setting,
    headed,
    setting_chips,
    setting_stepper,
    setting_toggle,
)
from herofolio_rules.games.arium.book import PRIMARY, Effect
from herofolio_rules.games.arium.play.actions.testers import BUFF_HINT
from herofolio_rules.games.arium.play.dice import AVERAGE, TARGETS
from herofolio_rules.games.arium.play.tokens import PRICE, tokens
from herofolio_rules.games.arium.play.usable_qualities import (
    UsableQuality,
    usable_qualities,
    with_qualities,
)
from herofolio_rules.games.arium.play_state import Attempt, Edge

# The fields of an `Attempt` that belong to one button, such as the other side's Hits.
AttemptFields = Mapping[str, object]
ReadFields = Callable[[], AttemptFields]

EDGES = (
    Option(Edge.NONE, "Neither"),
    Option(Edge.ADVANTAGE, "Advantage", Effect.ADVANTAGE.meaning),
    Option(Edge.DISADVANTAGE, "Disadvantage", Effect.DISADVANTAGE.meaning),
)
_MOST_QUALITIES = 60


class Situation:
    """The choices for the next Test on one page.

    A roll clears all but the Target, so that nothing applies by being forgotten. The controls may
    come and go, so each method that makes some takes the form that they are to follow.
    """

    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self.target = Setting(form, AVERAGE)
        # The attribute that was rolled last, or that the odds are shown for.
        self.attribute = Setting(form, PRIMARY[0])
        self._ticked: Setting[frozenset[UsableQuality]] = Setting(form, frozenset())
        self._ticked_last_time: frozenset[UsableQuality] = frozenset()
        self._edge = Setting(form, Edge.NONE)
        self._buffed = Setting(form, False)
        self._assistants = Setting(form, 0)
        self._token_dice = Setting(form, 0)
        self._other_dice = Setting(form, 0)
        self._bought = Setting(form, False)

    def attempt(self, fields: AttemptFields) -> Attempt:
        """The attempt as the controls stand. `fields` add to them, or overrule them."""
        buff = self._form.character.play.buff
        chosen = {
            "target": self.target.value,
            "edge": self._edge.value,
            "buffs": (buff,) if self._buffed.value and buff is not Edge.NONE else (),
            "assistants": self._assistants.value,
            "token_dice": self._token_dice.value,
            "other_dice": self._other_dice.value,
            "bought": self._bought.value,
        }
        ticked = [quality for quality in self.usable() if quality in self._ticked.value]
        return with_qualities(Attempt.model_validate({**chosen, **fields}), *ticked)

    def usable(self) -> list[UsableQuality]:
        """The Qualities that get a chip."""
        return usable_qualities(self._form.character)[:_MOST_QUALITIES]

    def clear_after_roll(self, attribute: str) -> None:
        """Make ready for the next Test, and remember the attribute that was rolled."""
        self._ticked_last_time = self._ticked.value or self._ticked_last_time
        # Assigned, and not `set`, so that the view is refreshed only once, by the last line.
        self._ticked.value = frozenset()
        self._edge.value = Edge.NONE
        self._assistants.value = self._token_dice.value = self._other_dice.value = 0
        self._bought.value = self._buffed.value = False
        self.attribute.set(attribute)

    def quality_chips(self, form: HeroForm) -> QWidget:
        """Make a chip for each Quality, to tick if it applies, and one for a buff or debuff."""
        buff = when(form, lambda: form.character.play.buff is not Edge.NONE, self._buff_chip)
        return column(built_from(form, self.usable, self._build_quality_chips), buff, gap=6)

    def controls(self, form: HeroForm) -> QWidget:
        """Make the chips of the Qualities, over the circumstances."""
        return column(self.quality_chips(form), self.circumstances(form))

    def target_chips(self, form: HeroForm) -> QWidget:
        """Make a chip for each Target, under the book's word for the one chosen."""
        options = [
            Option(target, str(target), f"Target {target}: {words.lower()}")
            for target, words in TARGETS.items()
        ]
        caption = label("", "caption", wrap=False)
        form.follow(lambda: f"Target: {TARGETS[self.target.value].lower()}", caption.setText)
        chips = setting_chips(self.target, options, form=form)
        for widget in chips.findChildren(QWidget):
            widget.setAccessibleName(f"Target {widget.accessibleName()}")
        return column(caption, chips, None, gap=GAP // 2)

    def circumstances(self, form: HeroForm, *first: QWidget) -> QWidget:
        """Make the controls for what the GM gives, for help and for tokens, after any `first`."""
        hint = "An automatic success. Where Hits are compared, one Hit."
        bought = setting_toggle(self._bought, "Buy success", hint, form=form)
        for_two = headed(f"For {PRICE} tokens", bought)
        for_one = setting_stepper(self._token_dice, "Dice for tokens", 0, form=form)
        controls = flow(
            *first,
            setting_chips(self._edge, EDGES, "The GM gives", form=form),
            setting_stepper(self._assistants, "Assistants", 0, form=form),
            setting_stepper(self._other_dice, "Other dice", form=form),
            for_one,
            for_two,
            gap=2 * GAP,
        )
        # What can't be paid for isn't offered, unless it is chosen already.
        form.follow(lambda: self._held() > 0 or self._token_dice.value != 0, for_one.setVisible)
        form.follow(lambda: self._held() >= PRICE or self._bought.value, for_two.setVisible)
        return controls

    def _held(self) -> int:
        return tokens(self._form.character)

    def card(self, form: HeroForm, title: str, *more: QWidget, hint: str = "") -> QWidget:
        """Make a card of the Qualities, with the circumstances folded away, and then `more`."""
        opened = Setting(form, False)
        toggle = button("", lambda: opened.set(not opened.value), look="fix")
        toggle.setProperty("unfolds", True)
        set_tip(toggle, "Advantage from the GM, assistants, and Discovery Tokens")
        form.follow(
            lambda: "caret-down" if opened.value else "caret-right",
            lambda icon: set_caption(toggle, "Adjust the roll", icon),
        )
        circumstances = when(form, lambda: opened.value, self.circumstances)
        return card(title, self.quality_chips(form), circumstances, *more, hint=hint, aside=toggle)

    def _build_quality_chips(self, form: HeroForm, usable: list[UsableQuality]) -> QWidget:
        if not usable:
            return label("No Qualities yet. Name some under Build.", "muted")
        repeat = chip(form, "As last time", lambda: False, self._tick_as_last_time)
        repeat.setProperty("look", "quiet")
        chips = flow(*(self._quality_chip(form, quality) for quality in usable), repeat)
        form.follow(self._can_tick_as_last_time, repeat.setVisible)
        return chips

    def _buff_chip(self, form: HeroForm) -> QWidget:
        widget = chip(
            form,
            "",
            lambda: self._buffed.value,
            lambda: self._buffed.set(not self._buffed.value),
            BUFF_HINT,
        )
        widget.setProperty("large", True)
        form.follow(lambda: form.character.play.buff.as_buff, partial(set_caption, widget))
        return widget

    def _can_tick_as_last_time(self) -> bool:
        return bool(self._ticked_last_time) and not self._ticked.value

    def _tick_as_last_time(self) -> None:
        self._ticked.set(self._ticked_last_time)

    def _quality_chip(self, form: HeroForm, quality: UsableQuality) -> QWidget:
        widget = chip(
            form,
            quality.name,
            lambda: quality in self._ticked.value,
            lambda: self._ticked.set(self._ticked.value ^ {quality}),
            quality.explanation,
        )
        widget.setText(escape_ampersands(f"{cut_short(quality.name, 15)} · {quality.does}"))
        widget.setProperty("large", True)
        return widget
