"""A page's rolls: a tile for each, the circumstances of the next one, and its odds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.parts import HeroForm, difficulty_bars
from herofolio_forms.kit.basics import Elided, set_tip
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import Grid, captioned, column, flow
from herofolio_forms.kit.odds import Bar, Chart, percent
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import tiles
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import each, roll_button
from herofolio_forms.play.settings import Setting
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.play import odds, pools, rolling
from herofolio_rules.games.adventurers.play.dice import sides
from herofolio_rules.games.adventurers.play.feat import (
    USUAL,
    Feat,
    Situation,
    Twist,
    bonus,
    by_difficulty,
    by_foe,
    chance,
    prepare,
)
from herofolio_rules.text.wording import signed

Feats = Callable[[AdventurersCharacter, pools.Figures], Iterable[Feat]]

# Far enough for any table, and near enough that no sum passes what a file can hold.
_MOST = 99


class Bench:
    def __init__(
        self, form: HeroForm, *groups: Feats, depends: Callable[[], object] = lambda: None
    ) -> None:
        """`depends` gives whatever decides the feats, besides the character."""
        self.form, self._setting = form, Setting(form, USUAL)
        self._groups: dict[Feats, tuple[str, ...]] = dict.fromkeys(groups, ())
        self._feats: dict[str, Feat] = {}
        self._pointed = ""
        self._heading, self._risks = Elided("", "heading"), Elided("", "small")
        self._sum = Elided("", "small")
        self._chart = Chart("Chance of success", 6.4)
        form.follow(lambda: (form.character, depends()), lambda now: self._gather(now[0]))
        form.watch(self._show_odds)

    @property
    def situation(self) -> Situation:
        return self._setting.value

    @property
    def first(self) -> Feat:
        return next(iter(self._feats.values()))

    def any(self, holds: Callable[[Feat], object]) -> bool:
        return any(map(holds, self._feats.values()))

    def tiles(self, form: HeroForm, *groups: Feats) -> QWidget:
        def build(inner: HeroForm, keys: list[str]) -> QWidget:
            return tiles([self._tile(inner, key) for key in keys])

        return each(form, lambda: [key for group in groups for key in self._groups[group]], build)

    def next_roll(self, *controls: QWidget) -> QWidget:
        """`controls`, beside the odds of the tile that was last pointed at."""
        likely = column(
            self._heading,
            self._sum,
            self._chart,
            self._risks,
            None,
            gap=2,
            margins=(12, GAP),
            look="tile",
        )
        return column(
            Grid(column(*controls, None), likely, least=22), margins=(2 * GAP, 12), look="card"
        )

    def choice(
        self, form: HeroForm, caption: str, key: str, value: object, hint: str = ""
    ) -> QWidget:
        """A chip that sets one circumstance, or puts it back as it usually is."""

        def chosen() -> bool:
            return bool(getattr(self.situation, key) == value)

        def choose() -> None:
            self.change(key, getattr(USUAL, key) if chosen() else value)

        return chip(form, caption, chosen, choose, hint)

    def dial(self, form: HeroForm, name: str, key: str, least: int = -_MOST) -> QWidget:
        stepper = Stepper(name, lambda number, _: self.change(key, number), least, _MOST)
        stepper.box.setRange(least, _MOST)
        form.watch(lambda: stepper.display(getattr(self.situation, key)))
        return captioned(name, stepper)

    def circumstances(self, *more: Callable[[HeroForm], QWidget]) -> QWidget:
        """Advantage, and every twist that one of the page's rolls allows."""

        def twists() -> list[Twist]:
            return list({t.label: t for feat in self._feats.values() for t in feat.twists}.values())

        def build(inner: HeroForm, every: list[Twist]) -> QWidget:
            return flow(
                self.choice(inner, "Advantage", "advantage", True, "The best two of three dice."),
                self.choice(inner, "Disadvantage", "disadvantage", True, "The worst two of three."),
                *(make(inner) for make in more),
                *(self._twist(inner, twist, every) for twist in every),
                gap=4,
            )

        return each(self.form, twists, build)

    def _twist(self, form: HeroForm, twist: Twist, among: Sequence[Twist]) -> QWidget:
        def flip() -> None:
            self._setting.set(self.situation.flipping(twist, among))

        caption = f"{twist.label} {signed(twist.modifier)}" if twist.modifier else twist.label
        return chip(form, caption, lambda: self.situation.holds(twist), flip, twist.hint)

    def change(self, key: str, value: Any) -> None:
        self._setting.set(replace(self.situation, **{key: value}))

    def _gather(self, hero: AdventurersCharacter) -> None:
        found = {group: list(group(hero, self.form.evaluation)) for group in self._groups}
        self._groups = {group: tuple(feat.key for feat in found[group]) for group in found}
        self._feats = {feat.key: feat for feats in found.values() for feat in feats}

    def _tile(self, form: HeroForm, key: str) -> QWidget:
        def feat() -> Feat:
            return self._feats[key]

        def detail() -> str:
            edge, line = sides(prepare(feat(), self.situation))[0].edge, feat().weapon
            words = [edge.name.title()] * bool(edge)
            if line and line.weapon.range > 0:
                words.append(f"{line.weapon.range} yd")
            if line and pools.uses_ammo(line):
                words.append(f"{pools.ammo(form.character, line)}\u00a0ammo")
            return " · ".join(words)

        def point() -> None:
            self._pointed = key
            self._show_odds()

        tile = roll_button(
            form,
            lambda: feat().title,
            lambda hero, dice: rolling.roll(hero, dice, feat(), self.situation),
            chance=lambda: chance(feat(), self.situation),
            number=lambda: signed(int(bonus(feat(), self.situation))),
            detail=detail,
            then=lambda: self._setting.set(self.situation.afresh()),
        )
        form.follow(
            lambda: (tile.accessibleDescription().partition("\n\n")[0], feat().note),
            lambda words: set_tip(tile, "\n\n".join(filter(None, words))),
        )
        return when_pointed(tile, point)

    def _show_odds(self) -> None:
        feat = self._feats.get(self._pointed) or self.first
        now = self.situation
        self._heading.setText(feat.title)
        self._sum.setText(f"Two dice + {bonus(feat, now).text}")
        set_tip(self._sum, self._sum.text())
        try:
            bars, risks = _bars(feat, now), odds.risks(prepare(feat, now))
        except HerofolioError:  # A figure too large to roll.
            bars, risks = [], {}
        self._chart.display(bars)
        words = [f"By the foe's {feat.resisted_by}"] * now.is_opposed(feat)
        self._risks.setText(" · ".join([*words, *(f"{k} {percent(v)}" for k, v in risks.items())]))


def _bars(feat: Feat, situation: Situation) -> list[Bar]:
    if not situation.is_opposed(feat):
        return difficulty_bars(by_difficulty(feat, situation), situation.difficulty)
    return [
        Bar(signed(foe), likely, f"Against {signed(foe)}", foe == situation.foe_of(feat))
        for foe, likely in by_foe(feat, situation).items()
    ]
