"""A sheet for somewhere other than paper: a phone, a chat or a virtual tabletop."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from herofolio_desktop import exports
from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.dialog import Dialog
from herofolio_desktop.jobs import Job, with_design
from herofolio_desktop.overwriting import refuse_input, write_over
from herofolio_desktop.print_centre.output import (
    PrintServices,
    keep_exported_versions,
    with_ancestry,
)
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label, named
from herofolio_forms.kit.layout import Grid, card, flow
from herofolio_forms.kit.segments import Segments
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.chat import MESSAGE_LENGTH, TextFormat, fits_a_message, for_chat
from herofolio_sheets.short_form import short_form
from herofolio_sheets.text.export import as_text

_POCKET = (
    "One web page that needs no app and no network. It rolls dice and keeps track, and what is "
    "changed on it can be sent back."
)
_CARRIES_ALL = "It will carry the whole character, as you chose in the print screen."
_NO_TOKEN = "Give the character a portrait, to make a token of it."


class ShareDialog(Dialog):
    """`job` is of `character` alone. The other arguments are those of `Output`."""

    def __init__(
        self,
        parent: QWidget,
        services: PrintServices,
        character: Character,
        job: Job,
        suggestion: Path,
        inputs: Sequence[Path] = (),
    ) -> None:
        super().__init__(parent, "For a phone or a chat")
        self._services, self._character, self._job = services, character, job
        self._suggestion, self._inputs = suggestion, inputs
        self._is_short, self._format = True, TextFormat.MARKDOWN
        self._done = label("", "small")
        self._save_pocket = button(
            "Save the pocket sheet…", self._save_page, "device-mobile", "primary"
        )
        files = Grid(self._pocket_card(), self._pictures_card(), least=18)
        self.compose(
            [files, self._chat_card()], [(self._done, 1), button("Close", self.accept)], 58
        )
        self._show_text()
        self._save_pocket.setFocus()

    def _pocket_card(self) -> QWidget:
        warnings = [label(_CARRIES_ALL, "small")] if self._job.whole_character else []
        return card(
            "Pocket sheet", label(_POCKET, "small"), *warnings, None, flow(self._save_pocket)
        )

    def _pictures_card(self) -> QWidget:
        pages = button("Save the pages…", self._save_pictures, "image")
        token = button("Save a token…", self._save_token, "user-circle")
        token.setEnabled(bool(self._character.portrait))
        words = "A PNG of each page, or the portrait as a round token for a virtual tabletop."
        lacking = [] if self._character.portrait else [label(_NO_TOKEN, "small")]
        return card("Pictures", label(words, "small"), *lacking, None, flow(pages, token))

    def _chat_card(self) -> QWidget:
        self._lengths = Segments(
            ("Short", ""), ("Whole sheet", ""), choose=self._choose_length, roomy=True
        )
        self._formats = Segments(
            ("Markdown", ""), ("Plain text", ""), choose=self._choose_format, roomy=True
        )
        self._text = named(QPlainTextEdit(), "The text to copy")
        self._text.setReadOnly(True)
        self._text.setTabChangesFocus(True)
        self._text.setFixedHeight(self.room_for(9))
        self._fit = label("", "small")
        choices = flow(self._lengths, self._formats, gap=12)
        copy = button("Copy", self._copy, "copy")
        return card("Text for a chat", choices, self._text, self._fit, aside=copy)

    def _choose_length(self, index: int) -> None:
        self._is_short = index == 0
        self._show_text()

    def _choose_format(self, index: int) -> None:
        self._format = list(TextFormat)[index]
        self._show_text()

    def _show_text(self) -> None:
        subject = with_design(self._character, self._services.games)
        if self._is_short:
            self._message = short_form(subject, self._format)
        else:
            self._message = for_chat(as_text([subject], self._format))
        self._lengths.select(0 if self._is_short else 1)
        self._formats.select(list(TextFormat).index(self._format))
        self._text.setPlainText(self._message)
        verb = "fits" if fits_a_message(self._message) else "is too long for"
        self._fit.setText(f"It {verb} one message of {MESSAGE_LENGTH:,} characters.")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._message)
        self._say("Copied. Paste it into the chat.")

    def _save_page(self) -> None:
        (stamped,) = with_ancestry(self._services, [self._character])
        assert isinstance(stamped, Character)
        games, options = self._services.games, self._job.options
        if self._save("Web page", ".html", lambda: [exports.pocket_page(stamped, games, options)]):
            keep_exported_versions(self._services, [stamped])

    def _save_pictures(self) -> None:
        self._save(
            "Picture", ".png", lambda: exports.page_pictures(self._job, self._services.games)
        )

    def _save_token(self) -> None:
        character, games = self._character, self._services.games
        self._save("Picture", " token.png", lambda: [exports.token_picture(character, games)])

    def _save(self, kind: str, ending: str, make: Callable[[], list[bytes]]) -> bool:
        """Ask where, and write a file for each thing that `make` gives."""
        suggestion = self._suggestion.with_name(self._suggestion.stem + ending)
        if (first := file_dialogs.file_to_write(self, "Save", kind, suggestion)) is None:
            return False
        try:
            with messages.busy():
                contents = make()
            paths, notes = exports.picture_paths(first, len(contents)), []
            for path, content in zip(paths, contents, strict=True):
                refuse_input(path, self._inputs)
                notes.append(write_over(path, content, self._services.games))
        except HerofolioError as error:
            messages.say(self, "It wasn't saved", str(error))
            return False
        self._services.folder = first.parent
        saved = first.name if len(paths) == 1 else f"{first.name} to {paths[-1].name}"
        self._say(f"Saved {saved}. {next(filter(None, notes), '')}".strip())
        return True

    def _say(self, words: str) -> None:
        self._done.setText(words)
        announce(self, words)
