"""An open encounter. It saves itself, and each character's wounds go to that character's file."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout

from herofolio_desktop.jobs import Job
from herofolio_desktop.library.index import Card
from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.tabs.linked_documents import TRY_AGAIN_MS, Cast, CastChange
from herofolio_desktop.tabs.tab import Tab
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.encounter.screen import EncounterScreen
from herofolio_forms.encounter.session import EncounterSession, SceneAction
from herofolio_forms.kit.layout import fill
from herofolio_forms.kit.picker import Offer
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_rules.documents import files
from herofolio_rules.documents.encounter import ENCOUNTER_RULES, Encounter, Side
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.encounter import roster
from herofolio_rules.play.encounter.naming import name_of, with_present_names
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.text.wording import counted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window


class EncounterView(Tab):
    unnamed = "New encounter"

    def __init__(self, window: Window, file: KeptFile, new: bool) -> None:
        super().__init__(window, ENCOUNTER_RULES, file, new)
        self._window = window
        self._cast = Cast(window.lookup, self.services.home, self.game.id)
        self._try_again = QTimer(self, singleShot=True, interval=TRY_AGAIN_MS)
        self._try_again.timeout.connect(self._reload_if_seen)
        self._former_names: dict[str, set[str]] = {}
        self._rules = self.game.rules()
        self._combat = import_module(
            f"herofolio_rules.games.{self.game.id.replace('-', '_')}.play.combat"
        ).COMBAT
        self._kind = self._rules.opponent() if self._rules.opponent else None
        ready_made = self._kind.ready_made if self._kind else ()
        self._ready_made = {each.id or "": each for each in ready_made}
        packs, tell = self.services.packs(self.game.id), self.services.tell
        host = Host(packs, tell, print=lambda: window.do("print"))
        self.services.catalogue.refresh_now()
        self.stage = EncounterSession(Form(self.document, host), self)
        screen = EncounterScreen(self.stage, self.game, self.services.theme)
        fill(QVBoxLayout(self), self.banners, (screen, 1), gap=0)
        self.document.changed.connect(self._reload)
        self.history.indexChanged.connect(self._reload)
        self.services.catalogue.changed.connect(self._reload_if_seen)

    @property
    def encounter(self) -> Encounter:
        encounter: Encounter = self.document.character
        return encounter

    def standing(self) -> list[str]:
        scene = self.stage.scene
        if (acting := scene.encounter.acting) is None:
            return []
        return [f"Round {scene.encounter.round}", f"Acting now: {scene.standings[acting].summary}"]

    def scene(self) -> Scene:
        ids = {each.character or each.opponent or "" for each in self.encounter.combatants}
        cast = self._ready_made | self._cast.find(ids)
        unreadable = {id for id in ids - cast.keys() if self._cast.locate(id)}
        if unreadable:
            self._try_again.start()
        scene = Scene(self._rules, self._combat, self.encounter, cast, unreadable)
        return with_present_names(scene, self._names_it_had)

    def perform(self, action: SceneAction) -> bool:
        try:
            after = action(before := self.scene())
            files.to_bytes(after.encounter)
            # A newcomer is compared with its file, since joining a fight may have changed it.
            known = {**self._cast.find(after.cast.keys() - before.cast.keys()), **before.cast}
            steps = (
                (known[id], now) for id, now in after.cast.items() if known.get(id, now) != now
            )
            made = self._cast.take_all(steps)
        except HerofolioError as error:
            self._reload()
            self.services.tell(str(error))
            return False
        if made:
            self.history.beginMacro("")
            self.history.push(CastChange(self._cast, made, self.services.tell))
        self.document.edit(lambda _: after.encounter, "combatants")
        if made:
            self.history.endMacro()
            self.autosave.flush()  # Their files are written, so ours must tell the same story.
        return True

    def offers(self, side: Side) -> list[Offer]:
        self.services.catalogue.refresh_now()
        present = {each.character for each in self.encounter.combatants}
        kinds = ["party"] if side is Side.PARTY else [self._kind.key] if self._kind else []
        in_library = self.services.catalogue.index.in_library()
        cards = [card for card in in_library if card.id and card.game == self.game.id]
        cards.sort(key=lambda card: card.by_name)

        def offer(card: Card) -> Offer:
            take = partial(self.add, card.members if card.kind == "party" else [card.id], side)
            return Offer(card.title, card.line, card.kind.title(), take)

        return [
            *(offer(card) for card in cards if card.kind in kinds),
            *(self._from_the_book() if side is Side.OPPONENTS else ()),
            *(offer(c) for c in cards if c.kind == "character" and c.id not in present),
        ]

    def add(self, ids: Sequence[str], side: Side) -> None:
        """Characters and opponents alike, in one step."""
        known = self._ready_made | self._cast.find(ids)
        found = [known[id] for id in ids if id in known]

        def bring_in(scene: Scene) -> Scene:
            for one in found:
                if self._kind and isinstance(one, self._kind.rules.character):
                    scene = roster.add_opponents(scene, self._kind, one, 1, self.stage.die)
                elif isinstance(one, self._rules.character):
                    scene = roster.add_characters(scene, [one], side, self.stage.die)
            return scene

        if self.perform(bring_in) and (lost := len(ids) - len(found)):
            self.services.tell(
                f"Left out: {counted(lost, 'member')} that your library lacks or can't read."
            )

    def holds(self, id: str) -> bool:
        return id not in self._ready_made

    def open(self, id: str) -> None:
        location = self._cast.locate(id)
        if location and location.tab:
            self._window.bring_forward(location.tab)
        elif location and location.path:
            self._window.open_files([location.path])

    def print(self) -> None:
        """The opponents' cards and sheets, one for each that is in the fight."""
        finish_typing(self)
        if not (subjects := self.scene().printable):
            self.services.tell("This prints the opponents' cards and sheets, and none has one.")
            return
        job = Job(subjects, self.services.paper, title=self.encounter.name)
        PrintDialog(self, self.services, job, self.suggest(".pdf")).run()

    def showEvent(self, event: QShowEvent) -> None:
        self.services.catalogue.refresh_now()
        self._reload()

    def _from_the_book(self) -> list[Offer]:
        if (kind := self._kind) is None:
            return []
        return [
            Offer(
                kind.unnamed(one),
                kind.rules.tagline(one),
                "From the book",
                partial(self.add, [id], Side.OPPONENTS),
            )
            for id, one in self._ready_made.items()
        ]

    def _names_it_had(self, id: str) -> set[str]:
        """Return what an opponent was called in its earlier versions."""
        if id not in self._former_names:
            kind, earlier = self._kind, Versions(self.services.home, id, None).documents()
            self._former_names[id] = {
                name_of(kind, one)
                for one in earlier
                if kind and isinstance(one, kind.rules.character)
            }
        return self._former_names[id]

    def _reload(self) -> None:
        self.stage.reload()

    def _reload_if_seen(self) -> None:
        if self.isVisible():
            self._reload()
