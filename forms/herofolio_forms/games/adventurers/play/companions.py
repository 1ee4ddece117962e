"""The Endurance of the hero's followers and creatures, and bringing or dismissing a creature."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.gauges import tile_grid
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.layout import Grid, card, column
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import companions
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.situation import short
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import joined, numeral

_MOST_CREATURES = 12


class _Named(NamedTuple):
    key: str
    name: str


def companions_card(form: HeroForm) -> QWidget:
    return _CompanionsCard(form).widget


class _CompanionsCard:
    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self._present: dict[str, Fighter] = {}
        form.follow(lambda: form.character, self._look_them_up)
        self.widget = card(
            "Followers and creatures",
            built_from(form, self._creatures, self._creature_buttons),
            built_from(form, self._names, self._gauges),
            hint="Each can act, and be a target, above.",
        )

    def _look_them_up(self, hero: Hero) -> None:
        evaluate = self._form.document.rules.evaluate
        self._present = {
            each.key: COMBAT.fighter(each.character, evaluate)
            for each in COMBAT.companions(hero, self._form.evaluation)
        }

    def _names(self) -> list[_Named]:
        return [_Named(key, fighter.name) for key, fighter in self._present.items()]

    def _gauges(self, form: HeroForm, present: list[_Named]) -> QWidget:
        gauges = [
            gauge(
                form,
                f"{short(name, 'Follower')}'s Endurance",
                partial(self._endurance, key),
                partial(_set_endurance, key),
                most=partial(self._endurance, key, most=True),
                note=partial(self._note, key),
                look="tile",
            )
            for key, name in present
        ]
        return tile_grid(gauges)

    def _endurance(self, key: str, *, most: bool = False) -> int:
        if (health := self._present[key].health) is None:
            return 0
        return health.most if most else health.now

    def _note(self, key: str) -> str:
        fighter = self._present[key]
        values = fighter.evaluation.values if fighter.evaluation else {}
        figures = (values[each] for each in ("defense", "initiative", "move"))
        words = (f"{figure.label} {numeral(figure.number)}" for figure in figures)
        return joined(" · ", *words, *fighter.states)

    def _creatures(self) -> list[_Named]:
        lines = self._form.evaluation.details.creatures[:_MOST_CREATURES]
        return [_Named(companions.creature_key(it), short(it.creature.name, "it")) for it in lines]

    def _creature_buttons(self, form: HeroForm, creatures: list[_Named]) -> QWidget:
        hint = "With no roll, as when Connections has found somebody."
        buttons = [
            action_button(
                form,
                partial(self._caption, each),
                partial(companions.bring_or_dismiss, key=each.key),
                "paw-print",
                hint=hint,
            )
            for each in creatures
        ]
        return Grid(*buttons, least=22) if buttons else column()

    def _caption(self, creature: _Named) -> str:
        verb = "Dismiss" if self._form.character.play.companion(creature.key).stays else "Bring"
        return f"{verb} {creature.name}"


def _set_endurance(key: str, hero: Hero, now: int) -> Hero:
    return companions.set_endurance(hero, key, now)
