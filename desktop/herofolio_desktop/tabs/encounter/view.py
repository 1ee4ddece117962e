"""An open encounter. It saves itself, and each character's wounds go to that character's file."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout

from herofolio_desktop.games.game import Game
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.tabs.encounter.joining import Joining, ready_made
from herofolio_desktop.tabs.linked_characters import (
    TRY_AGAIN_MS,
    CharacterEdit,
    LinkedCharacters,
    LinkedEdits,
)
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.interface import Workspace
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.encounter.screen import EncounterScreen
from herofolio_forms.encounter.session import EncounterSession, SceneAction
from herofolio_forms.kit.focus import stops
from herofolio_forms.kit.layout import discard, fill
from herofolio_forms.kit.picker import Offer
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.play.results import waiting_results
from herofolio_forms.play.tray import Tray
from herofolio_rules.documents import files
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.documents.game_versions import with_definition
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.encounters import ENCOUNTER_RULES
from herofolio_rules.play.encounter.naming import name_of, with_present_names
from herofolio_rules.play.encounter.scene import Scene


class EncounterView(Tab[Encounter]):
    """It is also the `EncounterFiles` of its screen, which knows nothing of files or tabs."""

    unnamed = "New encounter"

    def __init__(
        self, workspace: Workspace, encounter: Encounter, file: DocumentFile, *, new: bool
    ) -> None:
        super().__init__(workspace, ENCOUNTER_RULES, encounter, file, new=new)
        self._characters = LinkedCharacters(workspace, self.game.played_as)
        self._try_again = QTimer(self, singleShot=True, interval=TRY_AGAIN_MS)
        self._try_again.timeout.connect(self._reload_if_seen)
        self._former_names: dict[str, set[str]] = {}
        self.services.catalogue.refresh_now()
        self._screen = self._make_screen()
        self._layout = fill(QVBoxLayout(self), self.banners, (self._screen, 1), gap=0)
        self.document.changed.connect(self._reload)
        self.history.indexChanged.connect(self._reload)
        self.services.catalogue.changed.connect(self._reload_if_seen)

    @property
    def encounter(self) -> Encounter:
        return self.document.character

    def take_first_focus(self) -> None:
        focus = self if self.encounter.name else next(stops(self))
        focus.setFocus()

    def standing(self) -> list[str]:
        scene = self.stage.scene
        if (acting := scene.encounter.acting) is None:
            return []
        return [f"Round {scene.encounter.round}", f"Acting now: {scene.standings[acting].summary}"]

    def scene(self) -> Scene:
        """Return the encounter with each of its characters as that now is."""
        ids = {each.character or each.opponent or "" for each in self.encounter.combatants}
        characters = self._ready_made | self._characters.find(ids)
        unreadable = {id for id in ids - characters.keys() if self._characters.locate(id)}
        if unreadable:
            self._try_again.start()
        encounter = with_definition(self._rules.definition or "", self.encounter)
        scene = Scene(self._rules, self._combat, encounter, characters, unreadable)
        return with_present_names(scene, self._names_it_had)

    def perform(self, action: SceneAction) -> bool:
        """Make one step that can be undone, in the encounter and in its characters' files."""
        try:
            before = self.scene()
            after = action(before)
            files.to_bytes(after.encounter)  # Raises if it has grown past a limit.
            made = self._characters.apply_all(self._edits_between(before, after))
        except HerofolioError as error:
            self._reload()
            self.services.tell(str(error))
            return False
        if made:
            self.history.beginMacro("")
            self.history.push(LinkedEdits(self._characters, made, self.services.tell))
        self.document.edit(lambda _: after.encounter, "combatants")
        if made:
            self.history.endMacro()
            self.autosave.flush()  # Their files are written, so ours must tell the same story.
        return True

    def offers(self, side: Side) -> list[Offer]:
        return self._joining.offers(side)

    def add(self, ids: Sequence[str], side: Side) -> None:
        """Bring characters and opponents into the encounter, in one step."""
        self._joining.add(ids, side)

    def holds(self, id: str) -> bool:
        """Whether `id` has a file that can be opened. One from the book has none."""
        return id not in self._ready_made

    def open(self, id: str) -> None:
        self._characters.open(id)

    def print(self) -> None:
        """Print the opponents' cards and sheets, one for each that is in the fight."""
        finish_typing(self)
        if not (subjects := self.scene().printable):
            self.services.tell("This prints the opponents' cards and sheets, and none has one.")
            return
        job = Job(subjects, self.services.paper, title=self.encounter.name)
        PrintDialog(self, self.services, job, self.suggested_path(".pdf")).run()

    def showEvent(self, event: QShowEvent) -> None:
        self.services.catalogue.refresh_now()
        self._reload()

    def _edits_between(self, before: Scene, after: Scene) -> list[CharacterEdit]:
        # A newcomer is compared with its file, since joining a fight may have changed it.
        newcomers = after.sources.keys() - before.sources.keys()
        earlier = {**self._characters.find(newcomers), **before.sources}
        return [
            CharacterEdit(earlier[id], now)
            for id, now in after.sources.items()
            if id in earlier and earlier[id] != now
        ]

    def _names_it_had(self, id: str) -> set[str]:
        """Return what an opponent was called in its earlier versions."""
        if id not in self._former_names:
            kind, versions = self._opponents, Versions(self.services.home, id, None)
            self._former_names[id] = {
                name_of(kind, one)
                for one in versions.documents(self.services.games)
                if kind and isinstance(one, kind.rules.character)
            }
        return self._former_names[id]

    def _make_screen(self) -> EncounterScreen:
        self.game = self._game_in_play()
        self._rules = self.game.rules()
        self._combat = self.game.combat()
        self._opponents = self._rules.opponent() if self._rules.opponent else None
        self._ready_made = ready_made(self._opponents)
        packs, tell = self.services.packs(self.game), self.services.tell
        host = Host(
            packs,
            tell,
            print=partial(self.workspace.do, "print"),
            roll=lambda roll: self.tray.roll(roll),
            show_result=lambda: self.tray.show_result(),
            waiting=lambda: waiting_results(self.stage.form, self.stage),
        )
        self.stage = EncounterSession(Form(self.document, host), self)
        self._joining = Joining(self.services, self.stage, self._characters)
        screen = EncounterScreen(self.stage, self.game, self.services.theme)
        self.tray: Tray[Encounter] = screen.tray
        return screen

    def _game_in_play(self) -> Game:
        """The hack or the version that all the party's heroes play by, or else the encounter's."""
        heroes = [each for each in self.encounter.combatants if each.side is Side.PARTY]
        found = self._characters.find({each.character for each in heroes if each.character})
        by_game = {hero.definition: hero for hero in found.values()}
        return self.services.games.of(by_game.popitem()[1] if len(by_game) == 1 else self.encounter)

    def _rebuild(self) -> None:
        self.game = self._game_in_play()
        if self.game.rules().definition != self._rules.definition:
            self.set_accent(self.game.accent)
            discard(self._screen)
            self._screen = self._make_screen()
            self._layout.addWidget(self._screen, 1)

    def _reload(self) -> None:
        self._rebuild()
        self.stage.reload()

    def _reload_if_seen(self) -> None:
        if self.isVisible():
            self._reload()
