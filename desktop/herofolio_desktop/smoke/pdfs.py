"""Every kind of PDF is made with all the games in it, and read back."""

import io
from contextlib import closing
from dataclasses import replace
from math import dist
from pathlib import Path

import pypdf
import pypdfium2
from find_system_fonts_filename import get_system_fonts_filename

from herofolio_desktop import storage
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_desktop.overwriting import write_pdf
from herofolio_desktop.smoke.driving import expect
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.journal import add_to_journal
from herofolio_sheets.paper import Paper

LETTER, _SIDEWAYS = (612, 792), (792, 612)
_FIND, _PARTY = "Found a brass key", "The Night Watch"
_ARABIC_AND_DEVANAGARI = "ليلى कमल"
# None of our own fonts has it.
_ARMENIAN = "ա"


def try_every_kind(games: GameRegistry, files: Path) -> None:
    examples = [add_to_journal(storage.load(game.example, games), _FIND) for game in games.built_in]
    names, plain = [character.name for character in examples], Job(tuple(examples))
    # Each one's job, the size of its pages, and words that are on them.
    kinds: dict[str, tuple[Job, tuple[float, float], list[str]]] = {
        "letter": (plain, LETTER, names),
        "a4": (replace(plain, paper=Paper.A4), (595, 842), names),
        "a5": (replace(plain, paper=Paper.A5), (420, 595), names),
        "booklet": (replace(plain, booklet=True), _SIDEWAYS, names),
        "two-up": (replace(plain, two_up=True), _SIDEWAYS, names),
        "ink-saver": (replace(plain, ink_saver=True), LETTER, names),
        "pencil": (replace(plain, pencil=True), LETTER, names),
        "fillable": (replace(plain, fillable=True), LETTER, []),
        "whole": (replace(plain, whole_character=True), LETTER, names),
        "summary": (replace(plain, summary=True, title=_PARTY), LETTER, [_PARTY]),
        "journal": (replace(plain, journal=True), LETTER, [_FIND]),
        "blank": (Job(tuple(games), guide=True), LETTER, ["Making a character"]),
    }
    made = {kind: _make(games, job, files / f"{kind}.pdf") for kind, (job, _, _) in kinds.items()}
    for kind, (_, size, words) in kinds.items():
        read_back(f"{kind}.pdf", made[kind], size, *words)
    expect(len(set(made.values())) == len(made), "An option made no difference to the PDF.")
    fields = pypdf.PdfReader(io.BytesIO(made["fillable"])).get_form_text_fields()
    expect(set(names) <= set(fields.values()), "fillable.pdf lacks a field for a name.")
    for path in (files / "letter.pdf", files / "fillable.pdf"):
        returned = [each.character for each in storage.load_pdf(path, games)]
        same = _outlines(games, returned) == _outlines(games, examples)
        expect(same, f"{path.name} doesn't open as its characters.")
        expect(_FIND not in repr(returned), f"{path.name} carries a journal that it doesn't show.")
    whole = [each.character for each in storage.load_pdf(files / "whole.pdf", games)]
    expect(_FIND in repr(whole), "whole.pdf doesn't carry the journal.")
    _try_other_scripts(games, examples[0], files / "scripts.pdf")


def read_back(name: str, data: bytes, size: tuple[float, float], *words: str) -> str:
    """Expect this paper and these words, and return all of the text."""
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        text = _squeezed("".join(page.get_textpage().get_text_bounded() for page in pdf))
        found = pdf.get_page_size(0)
    expect(dist(found, size) < 1, f"{name} is on {found} points, and not {size}.")
    for each in words:
        expect(each and _squeezed(each) in text, f"{name} lacks “{each}”.")
    return text


def _outlines(games: GameRegistry, characters: list[Character]) -> list[tuple[str, dict[str, int]]]:
    """Each character's name and numbers. A PDF carries those, and not what it doesn't show."""
    outlines = []
    for character in characters:
        values = games.evaluate(character).values
        outlines.append((character.name, {key: value.number for key, value in values.items()}))
    return outlines


def _try_other_scripts(games: GameRegistry, character: Character, path: Path) -> None:
    data = _make(games, Job((edits.put(character, "name", _ARABIC_AND_DEVANAGARI),)), path)
    # Letter by letter, since readers differ on the order of a line that runs both ways.
    read_back(path.name, data, LETTER, *_ARABIC_AND_DEVANAGARI.replace(" ", ""))
    expect(get_system_fonts_filename(), "The system's fonts can't be found.")
    sheets = Job((edits.put(character, "name", _ARMENIAN),)).render(games)
    # This system may have no font with the letter, and then a warning says so.
    expected = [] if sheets.warnings else [_ARMENIAN]
    read_back("A sheet in Armenian", sheets.pdf, LETTER, *expected)


def _make(games: GameRegistry, job: Job, path: Path) -> bytes:
    sheets = job.render(games)
    expect(not sheets.warnings, f"{path.name} came with a warning: {' '.join(sheets.warnings)}")
    write_pdf(path, sheets.pdf, (), games)
    return path.read_bytes()


def _squeezed(text: str) -> str:
    """Sheets may set a name in capitals, or break its line."""
    return "".join(text.casefold().split())
