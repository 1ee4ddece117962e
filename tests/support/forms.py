"""Filling in a PDF's fields as a viewer without scripts would."""

import io
import json
from functools import lru_cache

import pypdf
from pypdf.generic import NameObject, TextStringObject


@lru_cache(maxsize=8)
def fields_of(pdf):
    """Each field's way back, by its name, in the order of the Tab key."""
    (manifest,) = pypdf.PdfReader(io.BytesIO(pdf)).attachments["fields.json"]
    sheets = json.loads(manifest)["sheets"].values()
    return {name: field for sheet in sheets for name, field in sheet["fields"].items()}


def named(pdf, label, nth=0):
    return [name for name, field in fields_of(pdf).items() if field["label"] == label][nth]


def widgets(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    return [each.get_object() for page in reader.pages for each in page.annotations or ()]


def filled_in(pdf, values):
    """`values` has text or a bool for each field: by its name, its label, or (label, nth)."""
    known = fields_of(pdf)
    wanted = {
        named(pdf, *key) if isinstance(key, tuple) else key if key in known else named(pdf, key): v
        for key, v in values.items()
    }
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    for widget in (each.get_object() for page in writer.pages for each in page.annotations or ()):
        value = wanted.pop(widget["/T"], None)
        if isinstance(value, bool):
            state = NameObject("/Yes" if value else "/Off")
            widget.update({NameObject("/V"): state, NameObject("/AS"): state})
        elif value is not None:
            widget[NameObject("/V")] = TextStringObject(str(value))
    assert not wanted
    writer.write(file := io.BytesIO())
    return file.getvalue()
