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

    def scene(self) -> Scene:
        """Return the encounter as it stands, with its characters."""

    def perform(self, action: SceneAction) -> bool:
        """Make one undoable step, or else tell the GM why not."""

    def offers(self, side: Side) -> Sequence[Offer]:
        """List whoever could be added to `side`."""

    def holds(self, id: str) -> bool:
        """Say whether the character or opponent with this id has a file."""

    def open(self, id: str) -> None:
        """Open that file in its own tab."""


class EncounterSession:
    """The encounter as the screen shows it. Every change goes through `act`."""

    def __init__(self, form: Form[Encounter], files: EncounterFiles) -> None:
        self.form, self.files = form, files
        self.scene = files.scene()
        self.dice = Dice()
        # The positions of those whom the GM has clicked or ticked.
        self.picked: tuple[int, ...] = ()

    @property
    def chosen(self) -> tuple[int, ...]:
        """The positions of those whom the panel is for: the picked, or else whoever is acting."""
        acting = self.scene.encounter.acting
        return self.picked or (() if acting is None else (acting,))

    @property
    def standings(self) -> list[CombatantStanding]:
        """How each of the chosen is doing."""
        return [self.scene.standings[index] for index in self.chosen]

    def die(self, sides: int) -> int:
        return self.dice.one(sides)

    def act(self, action: SceneAction) -> bool:
        return self.files.perform(action)

    def pick(self, *indices: int) -> None:
        self.picked = tuple(sorted(indices))
        self.form.refresh()

    def reload(self) -> None:
        """Show the scene anew. The picked stay picked when they move, or one is renamed."""
        before, self.scene = self.scene, self.files.scene()
        was, now = _identities(before), _identities(self.scene)
        if _order_changed(was, now):
            self.picked = tuple(sorted({now.index(was[i]) for i in self.picked if was[i] in now}))
        self.form.refresh()


def _order_changed(was: list[str], now: list[str]) -> bool:
    if len(was) != len(now):
        return True
    differences = sum(old != new for old, new in zip(was, now, strict=True))
    return differences > 1  # A single one is a new name, since a move shifts at least two.


def _identities(scene: Scene) -> list[str]:
    return [each.character or each.name for each in scene.encounter.combatants]
