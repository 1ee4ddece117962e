"""Two homes share a folder and a mailbox, and do at random all that players do.

Each home is a real window. Every word that is typed is a new one, so it can be followed:

- No character ever holds a word that was typed for another.
- Once all mail is read and all copies are merged, each character holds every word typed for it,
  but for those that a player erased, or saw on the merge screen and decided against.
- What was decided against is still among the earlier versions.

HEROFOLIO_SEEDS=100-200 tries other seeds.
"""

import os
import random
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pytest
import shiboken6
from PySide6.QtWidgets import QAbstractButton

from herofolio_desktop import storage
from herofolio_desktop.dialogs import file_dialogs
from herofolio_desktop.dialogs.dialog import Dialog
from herofolio_desktop.dialogs.merge_dialog import MergeDialog
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.jobs import Job
from herofolio_desktop.library import copies
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.overwriting import write_pdf
from herofolio_desktop.print_centre import output
from herofolio_desktop.shell.startup import remembered_tabs
from herofolio_desktop.shell.window import Window
from herofolio_desktop.tabs.editor import Editor
from herofolio_desktop.workspace import autosave
from herofolio_desktop.workspace.drafts import restore_draft
from herofolio_rules.documents import edits, files
from herofolio_rules.errors import HerofolioError
from support.forms import filled_in
from support.games import GAMES
from support.player import settle
from support.sync_tool import SyncTool

WORD = re.compile(r"\bword\d+\b")
NEVER_MS = 10**9
# What a player presses in the dialogs that are no merge screen.
USUAL_ANSWERS = ("Merge", "Take this", "Save", "Save the copy…", "Save somewhere else")


def words_of(document):
    return set(WORD.findall(files.to_bytes(document).decode().replace("\\n", " ")))


@dataclass
class Letter:
    path: Path
    id: str
    # For a sheet: what its Player box holds.
    player: str = ""


class Home:
    """One computer, with its own data folder and its own copy of the library."""

    def __init__(self, folder, theme, monkeypatch):
        self.folder, self._theme, self._monkeypatch = folder, theme, monkeypatch
        self.library = folder / "library"
        self.library.mkdir(parents=True)
        self.start()

    def sit_down(self):
        self._monkeypatch.setenv("HEROFOLIO_HOME", str(self.folder))

    def start(self):
        self.sit_down()
        self.window = Window(self._theme, built_in_games())

    def kill(self):
        for tab in self.window.open_tabs:
            tab.autosave.wait()
        self.window.services.close()
        shiboken6.delete(self.window)

    def wait_a_second(self):
        for tab in self.window.open_tabs:
            tab.autosave.flush()

    def paths(self):
        return sorted(self.library.glob("*.herofolio"))

    def documents(self):
        stored = [storage.load(path, GAMES) for path in self.paths()]
        return stored + [tab.document.character for tab in self.window.open_tabs]

    def cards(self):
        self.window.lookup.refresh()
        return sorted(self.window.services.catalogue.index.in_library())


class Table:
    """The two homes, and a record of who typed what."""

    def __init__(self, folder, theme, monkeypatch, seed, synced):
        self.chance, self.folder, self.synced = random.Random(seed), folder, synced
        self.log, self.mail, self._numbers = [], [], count(1)
        # By id: every word that may be in it, those that must be, and those that lost a merge.
        self.allowed, self.owed, self.outvoted = (defaultdict(set) for _ in range(3))
        self.next_path = None
        monkeypatch.setattr(Dialog, "exec", lambda dialog: self.answer(dialog))
        monkeypatch.setattr(file_dialogs, "file_to_write", lambda *_: self.next_path)
        # Time passes only when the test says so, and nobody looks at the preview.
        monkeypatch.setattr(autosave, "_EVERY_MS", NEVER_MS)
        monkeypatch.setattr(remembered_tabs, "_BETWEEN_TABS_MS", NEVER_MS)
        monkeypatch.setattr(Editor, "_redraw", lambda editor: None)
        self.homes = [Home(folder / name, theme, monkeypatch) for name in ("A", "B")]
        self.tool = SyncTool(*(home.library for home in self.homes), self.chance)
        self.home = self.homes[0]
        (folder / "mail").mkdir()

    def play(self, steps):
        weights = {
            self.type: 9, self.erase: 1, self.rename: 1, self.copy: 0.5, self.send: 2,
            self.print: 1, self.fill_in: 1.5, self.read_mail: 3, self.read_and_undo: 1.5,
            self.close: 0.7, self.crash: 0.7, self.merge_twins: 1, self.decide: 1,
            self.sync: 4 * self.synced, self.sync_late: 2 * self.synced,
            self.type_at_once: 4 * self.synced,
        }  # fmt: skip
        self.new()
        self.new()
        for _ in range(steps):
            self.sit_at(self.chance.choice(self.homes))
            (action,) = self.chance.choices(list(weights), list(weights.values()))
            self.note(action.__name__)
            action()
            if self.chance.random() < 0.6:
                self.home.wait_a_second()
            settle()
            self.check_nobody_is_mixed()
        self.tidy_up()
        self.check_nobody_is_mixed()
        self.check_nothing_is_lost()

    def leave(self):
        for home in self.homes:
            home.kill()
        settle()

    def sit_at(self, home):
        self.home = home
        home.sit_down()

    def note(self, words):
        self.log.append(f"{self.home.folder.name}: {words}")

    def word_for(self, id):
        word = f"word{next(self._numbers)}"
        self.allowed[id].add(word)
        self.owed[id].add(word)
        self.note(f"  {word} for {id[:4]}")
        return word

    def some_tab(self):
        """Go on in an open tab, or open a file of the library."""
        window, paths = self.home.window, self.home.paths()
        if window.open_tabs and (not paths or self.chance.random() < 0.75):
            window.bring_forward(self.chance.choice(window.open_tabs))
        elif paths:
            window.open_files([self.chance.choice(paths)])
        if window.tab:
            self.note(f"  in {window.tab.path and window.tab.path.name}")
        return window.tab

    def overwrite(self, tab, place):
        character = tab.document.character
        self.owed[character.id] -= set(WORD.findall(edits.get(character, place)))
        word = self.word_for(character.id)
        assert tab.document.edit(lambda c: edits.put(c, place, word), place)

    # What players do.

    def new(self):
        self.home.window.new(GAMES["arium"])
        self.overwrite(self.home.window.tab, "name")
        self.home.wait_a_second()

    def type(self, tab=None):
        if not (tab := tab or self.some_tab()):
            return
        place = self.chance.choice(["notes", "notes", "boons", "play.journal", "player"])
        self.note(f"  {place}")
        if place == "player":
            self.overwrite(tab, place)
            return
        character = tab.document.character
        word, held = self.word_for(character.id), edits.get(character, place)
        if place == "notes":
            value = f"{held}\n{word}".strip()
        else:
            value = (*held, {"name": word} if place == "boons" else {"text": word})
        assert tab.document.edit(lambda c: edits.put(c, place, value), place)

    def erase(self):
        if (tab := self.some_tab()) and (boons := tab.document.character.boons):
            row = self.chance.randrange(len(boons))
            self.note(f"  {boons[row].name}")
            self.owed[tab.document.character.id] -= set(WORD.findall(boons[row].name))
            tab.document.edit(lambda c: edits.remove(c, f"boons.{row}"), "boons")

    def rename(self):
        if tab := self.some_tab():
            self.overwrite(tab, "name")
            tab.save()

    def copy(self):
        if not (tab := self.some_tab()):
            return
        before = tab.document.character
        self.next_path = self.home.library / f"Copy {next(self._numbers)}.herofolio"
        tab.save_as()
        after = tab.document.character
        twins = [path for path in self.home.paths() if storage.load(path, GAMES).id == after.id]
        assert len(twins) == 1, "Save as has given one id to two files"
        if after.id != before.id:
            self.allowed[after.id] = words_of(after) & self.allowed[before.id]
            self.owed[after.id] = words_of(after)
            self.overwrite(tab, "name")

    def send(self):
        if tab := self.some_tab():
            self.next_path = self.folder / "mail" / f"{next(self._numbers)}.herofolio"
            tab.send()
            self.note(f"  {self.next_path.name}")
            self.mail.append(Letter(self.next_path, tab.document.character.id))

    def print(self):
        """As Export does, but without its second process, which takes a second to start."""
        if tab := self.some_tab():
            character, path = tab.document.character, self.folder / "mail" / f"{len(self.log)}.pdf"
            subjects = output.with_ancestry(tab.services, [character])
            write_pdf(path, Job(subjects, fillable=True).render(GAMES).pdf, (), GAMES)
            output.keep_exported_versions(tab.services, subjects)
            self.note(f"  {path.name}")
            self.mail.append(Letter(path, character.id, character.player))

    def fill_in(self):
        if sheets := [letter for letter in self.mail if letter.path.suffix == ".pdf"]:
            sheet = self.chance.choice(sheets)
            self.note(f"  {sheet.path.name}")
            self.owed[sheet.id] -= set(WORD.findall(sheet.player))
            sheet.player = self.word_for(sheet.id)
            sheet.path.write_bytes(filled_in(sheet.path.read_bytes(), {"Player": sheet.player}))

    def read_mail(self, letter=None):
        if not self.mail:
            return
        letter, window = letter or self.chance.choice(self.mail), self.home.window
        self.note(f"  {letter.path.name}")
        window.open_files([letter.path])
        if not window.tab.path or not window.services.library.holds(window.tab.path):
            window.library_actions.add_tab(window.tab)
        assert window.tab.document.character.id == letter.id

    def read_and_undo(self):
        """The letter is read again in the end, so what it brought must still arrive."""
        window = self.home.window
        for tab in window.open_tabs:
            tab.autosave.flush()
        steps = {tab: tab.document.timeline.last for tab in window.open_tabs}
        self.read_mail(self.mail[-1] if self.mail else None)
        if self.mail and window.tab.document.timeline.last is not steps.get(window.tab):
            self.note("  undone")
            window.do("undo")

    def type_at_once(self):
        """One home's save reaches the other while that has the file open, and is typing."""
        first, second = self.chance.sample(self.homes, 2)
        self.sit_at(first)
        if not (tab := self.some_tab()):
            return
        self.type(tab)
        first.wait_a_second()
        self.sit_at(second)
        if (path := second.library / tab.path.name).exists():
            second.window.open_files([path])
            self.type(second.window.tab)
        self.tool.run()
        if self.chance.random() < 0.4:
            self.crash()

    def close(self):
        if tabs := self.home.window.open_tabs:
            self.close_tab(self.chance.choice(tabs))

    def close_tab(self, tab):
        self.next_path = self.home.library / f"Rescued {next(self._numbers)}.herofolio"
        assert self.home.window.close_tab(tab)

    def crash(self):
        self.home.wait_a_second()
        self.home.kill()
        self.home.start()
        if self.chance.random() < 0.5:
            self.restore_drafts()

    def restore_drafts(self):
        window = self.home.window
        for draft in sorted(window.services.abandoned_drafts(), key=lambda draft: draft.name):
            self.note(f"  draft of {draft.name}")
            restore_draft(window, draft)

    def decide(self):
        for tab in self.home.window.open_tabs:
            if tab.autosave.trouble:
                self.next_path = self.home.library / f"Rescued {next(self._numbers)}.herofolio"
                tab.save()

    def merge_twins(self):
        while twins := [card for card in self.home.cards() if card.twins]:
            self.note(f"  twins of {twins[0].path.name}")
            self.home.window.library_actions.resolve_twins(twins[0])

    def sync(self):
        self.tool.run()

    def sync_late(self):
        self.tool.run(share=0.5)

    def tidy_up(self):
        """Everybody reads their mail, and goes on merging until both have the same."""
        self.note("tidying up")
        for home in self.homes:
            self.sit_at(home)
            self.restore_drafts()
            self.put_away()
        if not self.synced:
            self.send_everything(self.homes[1])
        self.sit_at(self.homes[0])
        if self.synced:
            self.tool.run()
            self.put_away()
        for letter in self.mail:
            self.read_mail(letter)
        self.put_away()

    def put_away(self):
        while self.home.window.open_tabs:
            self.close_tab(self.home.window.open_tabs[0])
        self.merge_twins()

    def send_everything(self, home):
        for path in home.paths():
            sent = self.folder / "mail" / f"{next(self._numbers)}.herofolio"
            sent.write_bytes(path.read_bytes())  # Attached by hand, behind the program's back.
            self.mail.append(Letter(sent, storage.load(sent, GAMES).id))

    # Dialogs.

    def buttons(self, widget, name):
        return [b for b in widget.findChildren(QAbstractButton) if b.accessibleName() == name]

    def answer(self, dialog):
        self.note(f"  asked: {dialog.windowTitle()}")
        if isinstance(dialog, MergeDialog):
            self.pick(dialog)
        offered = [button for name in USUAL_ANSWERS for button in self.buttons(dialog, name)]
        assert offered, (
            f"an unexpected dialog: {dialog.windowTitle()} {dialog.accessibleDescription()}"
        )
        offered[0].click()
        return dialog.result()

    def pick(self, dialog):
        for _ in dialog.conflicts[25::25]:
            self.buttons(dialog, "Show more")[0].click()
        for conflict in dialog.conflicts:
            mine, theirs = dialog.question.copy.sides
            sides = {mine: conflict.there, theirs: conflict.here}
            if conflict.can_keep_both:
                sides["Keep both"] = ""
            side = self.chance.choice(list(sides))
            self.note(f"  {side}: {conflict.where}: {conflict.here!r} / {conflict.there!r}")
            namesakes = [each for each in dialog.conflicts if each.where == conflict.where]
            self.buttons(dialog, f"{side}: {conflict.where}")[namesakes.index(conflict)].click()
            kept = {mine: conflict.here, theirs: conflict.there}.get(side, "")
            lost = set(WORD.findall(sides[side])) - set(WORD.findall(kept))
            self.outvoted[dialog.question.here.id] |= lost

    # What must hold.

    def check_nobody_is_mixed(self):
        for home in self.homes:
            for document in home.documents():
                strays = words_of(document) - self.allowed[document.id]
                assert not strays, f"{document.name} has another's words: {strays}"

    def check_nothing_is_lost(self):
        documents = self.homes[0].documents()
        assert sorted(document.id for document in documents) == sorted(self.owed)
        for document in documents:
            missing = self.owed[document.id] - words_of(document)
            unasked = missing - self.outvoted[document.id]
            assert not unasked, f"{document.name} ({document.id[:4]}) has lost {unasked}"
            for home in self.homes:
                for version in Versions(home.folder, document.id, None).documents(GAMES):
                    missing -= words_of(version)
            assert not missing, f"no version of {document.name} has {missing}"


@pytest.fixture
def play(qtbot, theme, tmp_path, monkeypatch):
    def play(seed, steps):
        table = Table(tmp_path, theme, monkeypatch, seed, synced=seed % 3 != 0)
        try:
            table.play(steps)
        except (AssertionError, HerofolioError) as failure:
            failure.add_note("\n".join(table.log))
            raise
        finally:
            (tmp_path / "log.txt").write_text("\n".join(table.log))
            table.leave()

    return play


def seeds():
    first, last = map(int, os.environ.get("HEROFOLIO_SEEDS", "3-4").split("-"))
    return range(first, last + 1)


def test_a_short_evening_loses_nothing_and_mixes_nobody(play):
    play(seed=1, steps=20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", seeds())
def test_nothing_is_lost_and_nobody_is_mixed(play, seed):
    play(seed, steps=70)


@pytest.mark.slow
def test_a_merge_that_only_replaces_is_found_out(play, monkeypatch):
    real = copies.merge
    monkeypatch.setattr(copies, "merge", lambda common, here, *rest: real(here, here, *rest))
    with pytest.raises(AssertionError, match="has lost"):
        play(seed=2, steps=40)
