"""What the parts of the encounter's screen share: the scene, and who is picked in it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.keys import CombatantKeys
from herofolio_forms.kit.picker import Offer
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter import acting, roster
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.encounter.standing import CombatantStanding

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
    """The encounter as the screen shows it, and the `Stage` of its actions.

    Every change goes through `act`, or if it may need dice, through `roll`.
    """

    def __init__(self, form: Form[Encounter], files: EncounterFiles) -> None:
        self.form, self.files = form, files
        self.scene = files.scene()
        # A key for each combatant, which stays with it when it moves.
        self._keys = CombatantKeys()
        self.keys = self._keys.of(self.scene.encounter)
        # The positions of those whom the GM has clicked or ticked.
        self.picked: tuple[int, ...] = ()
        # The key of the one whom the GM has chosen to act, out of turn.
        self._actor = ""

    @property
    def actor(self) -> int:
        """The position of the one whose actions are shown: whoever is acting, unless chosen."""
        if self._actor in self.keys:
            return self.keys.index(self._actor)
        return self.scene.encounter.acting or 0

    @property
    def target(self) -> int | None:
        """The position of the one who is picked, unless several are."""
        return self.picked[0] if len(self.picked) == 1 else None

    @property
    def chosen(self) -> tuple[int, ...]:
        """The positions of those who get damage and conditions: the picked, or else the actor."""
        return self.picked or ((self.actor,) if self.keys else ())

    @property
    def standings(self) -> list[CombatantStanding]:
        """How each of the chosen is doing."""
        return [self.scene.standings[index] for index in self.chosen]

    def act(self, action: SceneAction) -> bool:
        return self.files.perform(action)

    def roll(
        self, action: Callable[[Scene, Dice], Scene], then: Callable[[], object] = lambda: None
    ) -> None:
        """Make a step that may need dice. `then` is called if and when it is made."""

        def make_step(dice: Dice) -> None:
            after = action(self.files.scene(), dice)
            if self.act(lambda _: after):
                then()

        self.form.host.roll(make_step)

    def pick(self, *indices: int) -> None:
        self.picked = tuple(sorted(indices))
        self.form.refresh()

    def choose_actor(self, index: int) -> None:
        self._actor = self.keys[index]
        self.form.refresh()

    def follow_the_turn(self) -> None:
        """Forget who was picked, and go back to whoever is acting."""
        self._actor = ""
        self.pick()

    def reload(self) -> None:
        """Show the scene anew. The picked stay picked when they move, or one is renamed."""
        self.scene = self.files.scene()
        picked = [self.keys[index] for index in self.picked]
        self.keys = self._keys.of(self.scene.encounter)
        self.picked = tuple(index for index, key in enumerate(self.keys) if key in picked)
        self.form.refresh()

    def setup(self, actor: str, target: str) -> Setup:
        return acting.setup(self.scene, self._position(actor), self._position(target))

    def apply(
        self, action: Action, actor: str, target: str, before: Setup, outcome: Outcome
    ) -> bool:
        shown = self.scene

        def step(scene: Scene) -> Scene:
            if (scene.encounter, scene.sources) != (shown.encounter, shown.sources):
                raise HerofolioError(
                    "Somebody's file has just changed. Look again, and then apply."
                )
            places = (self._position(actor), self._position(target))
            after = acting.applied(scene, action, *places, outcome)
            return roster.with_new_companions(scene, after, Dice())

        return self.act(step)

    def set_number(self, fighter: str, key: str, number: int) -> None:
        self.act(lambda scene: roster.set_number(scene, self._position(fighter), key, number))

    def _position(self, key: str) -> int:
        if key not in self.keys:
            raise HerofolioError("One of them has left the encounter.")
        return self.keys.index(key)
