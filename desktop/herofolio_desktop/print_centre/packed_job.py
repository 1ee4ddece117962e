"""A job as plain data, on its way to a worker."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from herofolio_desktop import storage
from herofolio_desktop.games.built_in import is_built_in
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import files
from herofolio_rules.records import record
from herofolio_sheets.paper import Paper

if TYPE_CHECKING:
    from herofolio_rules.documents.character import Character
    from herofolio_sheets.pdf.render import Rendered


@record
class PackedJob:
    """A job's options and its characters' files, or else the PDF that was made from them."""

    fields: Mapping[str, Any]
    blobs: Sequence[bytes]

    def render(
        self,
        games: GameRegistry,
        *,
        for_printer: bool = False,
        compressed: bool = True,
        progress: Callable[[float], object] = lambda share: None,
    ) -> Rendered:
        """Make the PDF, as `Job.render` does."""
        from herofolio_sheets.pdf.render import Rendered

        if made := self.fields.get("made"):
            return Rendered(self.blobs[0], tuple(made["warnings"]), tuple(made["sections"]))
        job = self._unpack(games)
        return job.render(games, for_printer=for_printer, compressed=compressed, progress=progress)

    def _unpack(self, games: GameRegistry) -> Job:
        characters = [storage.read_printable(data, games) for data in self.blobs]
        subjects = [
            subject if isinstance(subject, str) else characters[subject]
            for subject in self.fields["subjects"]
        ]
        options = dict(self.fields["options"])
        paper = Paper(options.pop("paper"))
        newcomer = characters[-1] if self.fields["newcomer"] else None
        return Job(tuple(subjects), paper, **options, newcomer=newcomer)


def pack_job(job: Job, games: GameRegistry, *, for_printer: bool = False) -> PackedJob:
    """Turn a job into what a worker can take.

    A worker has only the built-in games, and those that characters carry. With any other
    game, the PDF is made here, and the worker only draws or prints it.
    """
    if all(_is_known_to_workers(subject, games) for subject in job.subjects):
        return _pack_files(job)
    sheets = job.render(games, for_printer=for_printer)
    made = {"warnings": sheets.warnings, "sections": sheets.sections}
    return PackedJob({"made": made}, [sheets.pdf])


def _is_known_to_workers(subject: Character | str, games: GameRegistry) -> bool:
    if isinstance(subject, str):
        return subject in games and is_built_in(games[subject])
    return bool(subject.definition) or is_built_in(games[subject.game])


def _pack_files(job: Job) -> PackedJob:
    """Each subject becomes a game's id, for a blank, or the number of its character's file."""
    subjects: list[str | int] = []
    character_files: list[bytes] = []
    # A job of 48 cards holds one opponent 48 times, whose file need go only once.
    numbers: dict[int, int] = {}
    for subject in job.subjects:
        if isinstance(subject, str):
            subjects.append(subject)
            continue
        if id(subject) not in numbers:
            numbers[id(subject)] = len(character_files)
            character_files.append(files.to_bytes(subject))
        subjects.append(numbers[id(subject)])
    if job.newcomer:
        character_files.append(files.to_bytes(job.newcomer))
    fields = {"subjects": subjects, "options": asdict(job.options), "newcomer": bool(job.newcomer)}
    return PackedJob(fields, character_files)
