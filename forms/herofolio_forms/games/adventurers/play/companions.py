"""The Endurance of the hero's followers and creatures, and bringing or dismissing a creature."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.gauges import tile_grid
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import card, column, row
from herofolio_forms.look.lengths import sized
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import companions
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play_state import Duration
from herofolio_rules.play.choices import short_label
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.solo import Solo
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
            built_from(form, self._creatures, self._creature_rows),
            built_from(form, self._names, self._gauges),
            hint="Each can act, and be a target, above.",
        )

    def _look_them_up(self, hero: Hero) -> None:
        solo = Solo(COMBAT, self._form.document.rules.evaluate, hero)
        self._present = solo.companions(self._form.evaluation)

    def _names(self) -> list[_Named]:
        return [_Named(key, fighter.name) for key, fighter in self._present.items()]

    def _gauges(self, form: HeroForm, present: list[_Named]) -> QWidget:
        gauges = [
            gauge(
                form,
                f"{short_label(name, 'Follower')}'s Endurance",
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
        return [
            _Named(companions.creature_key(it), short_label(it.creature.name, "A creature"))
            for it in lines
        ]

    def _creature_rows(self, form: HeroForm, creatures: list[_Named]) -> QWidget:
        rows = []
        for each in creatures:
            press = action_button(
                form,
                partial(self._verb, each),
                partial(companions.bring_or_dismiss, key=each.key),
                hint="With no roll, as when Connections has found somebody.",
            )
            press.setAccessibleDescription(each.name)
            words = live_label(form, partial(self._whereabouts, each), "heading")
            rows.append(row((words, 1), sized(press, width=7), margins=(12, 4), look="tile"))
        return column(*rows, gap=4)

    def _stays(self, creature: _Named) -> Duration | None:
        return self._form.character.play.companion(creature.key).stays

    def _verb(self, creature: _Named) -> str:
        return "Send away" if self._stays(creature) else "Bring"

    def _whereabouts(self, creature: _Named) -> str:
        stays = self._stays(creature)
        return f"{creature.name} is here {stays.words}" if stays else f"{creature.name} isn't here"


def _set_endurance(key: str, hero: Hero, now: int) -> Hero:
    return companions.set_endurance(hero, key, now)
