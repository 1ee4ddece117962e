"""What the parts of the encounter's screen share: the scene, and who is picked in it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.picker import Offer
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter.scene import CombatantStanding, Scene

SceneAction = Callable[[Scene], Scene]


class EncounterFiles(Protocol):
    """The library and the files, which the program looks after."""

    def scene(self) -> Scene: ...

    def perform(self, action: SceneAction) -> bool:
        """Make one undoable step, or else tell the GM why not."""

    def offers(self, side: Side) -> Sequence[Offer]: ...

    def holds(self, id: str) -> bool: ...

    def open(self, id: str) -> None: ...


class EncounterSession:
    def __init__(self, form: Form[Encounter], backstage: EncounterFiles) -> None:
        self.form, self.backstage = form, backstage
        self.scene = backstage.scene()
        self.dice = Dice()
        self.picked: tuple[int, ...] = ()

    @property
    def chosen(self) -> tuple[int, ...]:
        """Whom the panel is for: those picked, or else whoever is acting."""
        acting = self.scene.encounter.acting
        return self.picked or (() if acting is None else (acting,))

    @property
    def standings(self) -> list[CombatantStanding]:
        return [self.scene.standings[index] for index in self.chosen]

    def die(self, sides: int) -> int:
        return self.dice.one(sides)

    def act(self, action: SceneAction) -> bool:
        return self.backstage.perform(action)

    def pick(self, *indices: int) -> None:
        self.picked = tuple(sorted(indices))
        self.form.refresh()

    def reload(self) -> None:
        """The picked stay picked when the order changes, and when one of them is renamed."""
        before, self.scene = self.scene, self.backstage.scene()
        was, now = _identities(before), _identities(self.scene)
        moved = len(was) != len(now) or sum(a != b for a, b in zip(was, now, strict=True)) > 1
        if moved:
            self.picked = tuple(sorted({now.index(was[i]) for i in self.picked if was[i] in now}))
        self.form.refresh()


def _identities(scene: Scene) -> list[str]:
    return [each.character or each.name for each in scene.encounter.combatants]
