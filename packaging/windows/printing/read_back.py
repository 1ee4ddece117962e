"""Start a private CUPS, run a command that prints the cases, and check what the printer got.

    read_back.py FOLDER COMMAND...

Wine turns each job into PostScript with its letters as shapes, so pages are compared as pictures.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from math import dist
from pathlib import Path

import pypdfium2
from cases import CASES, GAMES, ONE_SIDE, Case
from PIL import Image, ImageChops, ImageFilter

from support.cups_server import PAPERS, CupsServer, PrintedJob

# In 255ths of white. A right page differs by up to 32, one that has moved by 2 points by 64 or
# more, and a fillable one without its values by 189.
MOST_DIFFERENCE = 48


def pictures(pdf: bytes) -> list[Image.Image]:
    """Each page, at a pixel to the point, with its fields' values."""
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    if document.formenv:
        pypdfium2.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
    return [page.render(scale=3).to_pil().convert("L").reduce(3) for page in document]


def difference(printed: Image.Image, wanted: Image.Image) -> int:
    """How unlike the two pages are at their worst spot. A sideways page may lie either way."""
    blur = ImageFilter.GaussianBlur(2)
    printed, wanted = printed.filter(blur), wanted.filter(blur)
    sideways = wanted.width > wanted.height and printed.width < printed.height
    ways = [printed.rotate(turn, expand=True) for turn in (90, 270)] if sideways else [printed]
    return min(ImageChops.difference(way, wanted).getextrema()[1] for way in ways)


def faults(case: Case, job: PrintedJob) -> Iterator[str]:
    if job.printer != case.printer:
        yield f"it went to {job.printer}"
    if (sides := job.options.get("sides", ONE_SIDE)) != case.sides:
        yield f"it is {sides}, and not {case.sides}"
    printed, wanted = pictures(job.printed), pictures(case.job.render(GAMES).pdf)
    if case.pages:
        wanted = [wanted[number - 1] for number in case.pages]
    if case.sides != ONE_SIDE and len(wanted) % 2:
        wanted.append(Image.new("L", wanted[0].size, "white"))
    if len(printed) != len(wanted):
        yield f"it has {len(printed)} pages, and not {len(wanted)}"
    for number, (page, original) in enumerate(zip(printed, wanted, strict=False), 1):
        if dist(sorted(page.size), PAPERS[case.media]) > 2:
            yield f"page {number} is on {page.size} points, and not on {case.media}"
        elif (found := difference(page, original)) > MOST_DIFFERENCE:
            yield f"page {number} differs from the PDF's by {found}"


def main(folder: Path, command: list[str]) -> None:
    with tempfile.TemporaryDirectory() as parent:
        Path(parent).chmod(0o755)  # The server's filters run as another user.
        with CupsServer(Path(parent, "cups/socket")) as server:
            status = subprocess.call(command, env=os.environ | {"CUPS_FOLDER": str(server.folder)})
            jobs = server.new_jobs()
    found = [f"The program under Wine ended with {status}."] if status else []
    folder.mkdir(exist_ok=True)
    for case in CASES:
        own = [job for job in jobs if job.title == case.name]
        if len(own) != (0 if case.cancelled else 1):
            found.append(f"{case.name}: the printer got {len(own)} jobs")
        for job in own:
            (folder / f"{case.name}.pdf").write_bytes(job.printed)
            (folder / f"{case.name}.ps").write_bytes(job.sent)
            print(f"{case.name}: {len(job.sent):,} bytes were sent")
            found += [f"{case.name}: {fault}" for fault in faults(case, job)]
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
