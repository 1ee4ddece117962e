"""What the parts of the encounter's screen share: the scene, and who is picked in it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.picker import Offer
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.documents.waiting_rolls import Participant
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter import acting, as_rolled, roster
from herofolio_rules.play.encounter.keys import keys_of, renamed_keys
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.encounter.standing import CombatantStanding
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.waiting import with_keys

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
        # A key for each combatant, which stays with it when it moves. They start as the file has
        # them, so that a rename while it was closed is followed too.
        self.keys = keys_of(form.character)
        # The positions of those whom the GM has clicked or ticked.
        self.picked: tuple[int, ...] = ()
        # The key of the one whom the GM has chosen to act, out of turn.
        self._actor = ""
        self.reload()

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
        """Show the scene anew. Whoever moves or is renamed stays picked, and keeps their rolls."""
        self.scene = self.files.scene()
        before, self.keys = self.keys, keys_of(self.scene.encounter)
        renamed = renamed_keys(before, self.keys)
        picked = [renamed.get(before[index], before[index]) for index in self.picked]
        self.picked = tuple(index for index, key in enumerate(self.keys) if key in picked)
        self._actor = renamed.get(self._actor, self._actor)
        if renamed and (rolls := self.form.character.play.waiting):
            following = (with_keys(roll, lambda key: renamed.get(key, key)) for roll in rolls)
            self.form.document.set_waiting(tuple(following))
        self.form.refresh()

    @property
    def actions(self) -> Sequence[Action]:
        return self.scene.combat.actions

    def setup(self, actor: str, target: str) -> Setup:
        return acting.setup(self.scene, self._position(actor), self._position(target))

    def participant(self, key: str) -> Participant:
        return as_rolled.participant(self.scene, self.keys, key)

    def recalled(self, noted: Participant) -> Fighter:
        return as_rolled.recalled(self.scene, self.keys, noted)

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
            after = acting.applied(scene, action, *places, outcome, before)
            return roster.with_new_companions(scene, after, Dice())

        return self.act(step)

    def set_number(self, fighter: str, key: str, number: int) -> None:
        self.act(lambda scene: roster.set_number(scene, self._position(fighter), key, number))

    def _position(self, key: str) -> int:
        return as_rolled.position_of(self.keys, key)
