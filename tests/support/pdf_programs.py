"""What other programs do to a PDF, done by those programs. Each takes and gives bytes."""

import io
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pypdf
import pytest


def _run(command, *pdfs):
    """In `command`, IN stands for all the inputs, FIRST for the first, and OUT for the output."""
    program = command.split()[0]
    if not shutil.which(program) and not os.environ.get("CI"):
        pytest.skip(f"{program} isn't installed")
    with tempfile.TemporaryDirectory() as folder:
        names = [f"{number}.pdf" for number in range(len(pdfs))]
        for name, pdf in zip(names, pdfs, strict=True):
            Path(folder, name).write_bytes(pdf)
        meaning = {"IN": names, "FIRST": names[:1], "OUT": ["out.pdf"]}
        words = [each for word in command.split() for each in meaning.get(word, [word])]
        subprocess.run(words, cwd=folder, check=True, capture_output=True)
        return Path(folder, "out.pdf").read_bytes()


def saved(writer):
    writer.write(file := io.BytesIO())
    return file.getvalue()


def pdfunite(*pdfs):
    return _run("pdfunite IN OUT", *pdfs)


def qpdf_onto_first(*pdfs):
    return _run("qpdf FIRST --pages IN -- OUT", *pdfs)


def qpdf_onto_empty(*pdfs):
    """Of one PDF, this drops the attachments and keeps the rest."""
    return _run("qpdf --empty --pages IN -- OUT", *pdfs)


def qpdf_collated(*pdfs):
    return _run("qpdf FIRST --collate --pages IN -- OUT", *pdfs)


def qpdf_pages(pdf, pages):
    """Only these pages, such as "1,4-5". The attachments all stay."""
    return _run(f"qpdf --warning-exit-0 IN --pages . {pages} -- OUT", pdf)


def qpdf_flattened(pdf):
    return _run("qpdf --generate-appearances --flatten-annotations=all IN OUT", pdf)


def qpdf_for_the_web(pdf):
    return _run("qpdf --linearize --object-streams=generate IN OUT", pdf)


def pypdf_onto_first(first, *others):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(first))
    for pdf in others:
        writer.append(io.BytesIO(pdf))
    return saved(writer)


def pypdf_onto_empty(*pdfs):
    writer = pypdf.PdfWriter()
    for pdf in pdfs:
        writer.append(io.BytesIO(pdf))
    return saved(writer)


def ghostscript(*pdfs):
    """It flattens fields and drops the pages' marks, and keeps the first PDF's attachments."""
    return _run("gs -q -sDEVICE=pdfwrite -dPreserveAnnots=false -o OUT IN", *pdfs)


def pdftocairo(pdf):
    return _run("pdftocairo -pdf IN OUT", pdf)


def without_marks(pdf):
    """As after a viewer that writes every page anew, and keeps only what it knows."""
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    for page in writer.pages:
        page.pop("/PieceInfo", None)
    return saved(writer)
