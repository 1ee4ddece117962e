"""What the table decides before a Test, and the buttons that roll it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, cut_short, label, literal, set_caption, set_tip
from herofolio_forms.kit.choices import Option, chip
from herofolio_forms.kit.layout import Grid, card, column, flow
from herofolio_forms.kit.parts import when
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import each, roll_button
from herofolio_forms.play.settings import Setting, dial, headed, pick, tick
from herofolio_rules.games.arium.book import DERIVED, PRIMARY
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import attempts, rolling
from herofolio_rules.games.arium.play.attempts import Usable
from herofolio_rules.games.arium.play.dice import AVERAGE, TARGETS
from herofolio_rules.games.arium.play.tokens import PRICE
from herofolio_rules.games.arium.play_state import Attempt, Edge, Purpose
from herofolio_rules.text.wording import counted, listed

Table = Form[AriumCharacter]
# Gives the keys of an `Attempt` that belong to one button.
Keys = Callable[[], dict[str, Any]]

EDGES = (
    Option(Edge.NONE, "Neither"),
    Option(Edge.ADVANTAGE, "Advantage", "A 4 is a Hit too."),
    Option(Edge.DISADVANTAGE, "Disadvantage", "Only a 6 is a Hit."),
)
_MOST_QUALITIES = 60


class Situation:
    """All but the Target is cleared by a roll, so that nothing applies by being forgotten."""

    def __init__(self, form: Table) -> None:
        self.form = form
        self.target = Setting(form, AVERAGE)
        # The attribute that was rolled last, or that the odds are shown for.
        self.attribute = Setting(form, PRIMARY[0])
        self.ticked: Setting[frozenset[Usable]] = Setting(form, frozenset())
        self._last: frozenset[Usable] = frozenset()
        self._once: dict[str, Setting[Any]] = {
            "edge": Setting(form, Edge.NONE),
            "assistants": Setting(form, 0),
            "token_dice": Setting(form, 0),
            "other_dice": Setting(form, 0),
            "bought": Setting(form, False),
        }

    def attempt(self, **keys: Any) -> Attempt:
        chosen = {key: setting.value for key, setting in self._once.items()}
        attempt = Attempt(**{"target": self.target.value, **chosen, **keys})
        ticked = self.ticked.value
        return attempts.applying(attempt, *(q for q in self.usable() if q in ticked))

    def usable(self) -> list[Usable]:
        return attempts.usable_qualities(self.form.character)[:_MOST_QUALITIES]

    def qualities(self, form: Table) -> QWidget:
        def again() -> None:
            self.ticked.set(self._last)

        def build(form: Table, usable: list[Usable]) -> QWidget:
            if not usable:
                return label("No Qualities yet. Name some under Build.", "muted")
            repeat = chip(form, "As last time", lambda: False, again)
            repeat.setProperty("look", "quiet")
            chips = flow(*(self._quality(form, quality) for quality in usable), repeat)
            form.follow(lambda: bool(self._last and not self.ticked.value), repeat.setVisible)
            return chips

        return each(form, self.usable, build)

    def targets(self, form: Table) -> QWidget:
        options = [
            Option(n, f"{n}", f"Target {n}: {words.lower()}") for n, words in TARGETS.items()
        ]
        caption = label("", "caption", wrap=False)
        form.follow(lambda: f"Target: {TARGETS[self.target.value].lower()}", caption.setText)
        chips = pick(self.target, options, form=form)
        for widget in chips.findChildren(QWidget):
            widget.setAccessibleName(f"Target {widget.accessibleName()}")
        return column(caption, chips, None, gap=GAP // 2)

    def circumstances(self, form: Table, *first: QWidget) -> QWidget:
        """The GM's word, help and tokens, after any `first`."""
        once = self._once
        hint = "An automatic success. Where Hits are compared, one Hit."
        bought = tick(once["bought"], "Buy success", hint, form=form)
        return flow(
            *first,
            pick(once["edge"], EDGES, "The GM gives", form=form),
            dial(once["assistants"], "Assistants", 0, form=form),
            dial(once["other_dice"], "Other dice", form=form),
            dial(once["token_dice"], "Dice for tokens", 0, form=form),
            headed(f"For {PRICE} tokens", bought),
            gap=2 * GAP,
        )

    def card(self, form: Table, title: str, *more: QWidget, hint: str = "") -> QWidget:
        """The Qualities, with the circumstances folded away."""

        def unfold() -> None:
            opened.set(not opened.value)

        def show(now: bool) -> None:
            set_caption(toggle, "Adjust the roll", "caret-down" if now else "caret-right")

        opened, toggle = Setting(form, False), button("", unfold, look="fix")
        toggle.setProperty("unfolds", True)
        set_tip(toggle, "Advantage from the GM, assistants, and Discovery Tokens")
        form.follow(lambda: opened.value, show)
        rest = when(form, lambda: opened.value, self.circumstances)
        return card(title, self.qualities(form), rest, *more, hint=hint, aside=toggle)

    def button(
        self,
        form: Table,
        name: str,
        purpose: Purpose,
        keys: Keys = dict,
        attribute: str = "mind",
        then: Callable[[], None] = lambda: None,
    ) -> QWidget:
        def attempt() -> Attempt:
            return self.attempt(**{"purpose": purpose, "attribute": attribute, **keys()})

        def detail() -> str:
            test = attempts.as_test(form.character, form.evaluation, attempt())
            if attempts.is_automatic(form.character, attempt()):
                return "No roll"
            dice = counted(test.dice, "die", "dice")
            return dice if key == attribute else f"{key.title()}: {dice}"

        def chance() -> Fraction | None:
            counts = attempts.only_counts(attempt())
            return (
                None if counts else attempts.chance_of(form.character, form.evaluation, attempt())
            )

        key = attempts.attribute_of(Attempt(purpose=purpose, attribute=attribute))
        return roll_button(
            form,
            name,
            lambda hero, dice: rolling.make_test(hero, attempt(), dice),
            chance=chance,
            number=lambda: form.evaluation[key],
            detail=detail,
            then=partial(self._rolled, key, then),
        )

    def attributes(self, form: Table, purpose: Purpose, keys: Keys = dict) -> QWidget:
        def grid(names: Sequence[str], columns: int) -> QWidget:
            tiles = (self.button(form, key.title(), purpose, keys, key) for key in names)
            return Grid(*tiles, columns=columns, least=12)

        return column(grid(PRIMARY, 4), grid(list(DERIVED), 3))

    def _quality(self, form: Table, quality: Usable) -> QWidget:
        def flip() -> None:
            self.ticked.set(self.ticked.value ^ {quality})

        owner = f" of {quality.goody}" if quality.goody else ""
        effects = listed([effect.label for effect in quality.effects]) or "no Effect yet"
        hint = f"{quality.name}\n{quality.kind}{owner}: {effects}"
        widget = chip(form, quality.name, lambda: quality in self.ticked.value, flip, hint)
        name = cut_short(quality.name, 15)
        does = effects if len(quality.effects) < 2 else " ".join(quality.effects).replace("-", "−")
        widget.setText(literal(f"{name} · {does}"))
        widget.setProperty("large", True)
        return widget

    def _rolled(self, attribute: str, then: Callable[[], None]) -> None:
        then()
        self._last = self.ticked.value or self._last
        for setting in (self.ticked, *self._once.values()):
            setting.value = setting.first
        self.attribute.set(attribute)


class OtherSide:
    """An opponent, who has rolled already or is rolled for."""

    def __init__(self, form: Table, who: str, number: int = 0, *, rolled: bool = True) -> None:
        self._who = who
        self._rolled, self._number = Setting(form, rolled), Setting(form, number)

    def keys(self) -> dict[str, Any]:
        return {"their_hits" if self._rolled.value else "their_dice": self._number.value}

    def forget_hits(self) -> None:
        if self._rolled.value:
            self._number.reset()

    def widget(self, form: Table) -> QWidget:
        options = (
            Option(True, "Hits", "They have rolled, and this is how many Hits they have."),
            Option(False, "Dice", "Roll this many dice for them."),
        )
        kinds = pick(self._rolled, options, form=form)
        for widget in kinds.findChildren(QWidget):
            widget.setAccessibleName(f"{self._who}: {widget.accessibleName()}")
        number = dial(self._number, self._who, 0, bare=True, form=form)
        return headed(self._who, flow(number, kinds, gap=GAP))
