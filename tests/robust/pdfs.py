"""The least that passes for a PDF of ours, with whatever is wanted inside."""

import io

import pypdf
from pypdf.generic import DictionaryObject, NameObject, TextStringObject

CHARACTER, FIELDS = "character-0001.herofolio", "fields.json"


def inside(pdf):
    attachments = pypdf.PdfReader(io.BytesIO(pdf)).attachments
    return {name: content for name, (content,) in attachments.items()}


def holding(attachments, typed=(), deflated=False):
    """`typed` has a name and a text for each field. `deflated` attachments are taken as packed."""
    writer = pypdf.PdfWriter()
    writer.add_blank_page(100, 100)
    for name, content in attachments.items():
        entry = writer.add_attachment(name, content).pdf_object
        if deflated:
            entry["/EF"]["/F"][NameObject("/Filter")] = NameObject("/FlateDecode")
    for name, text in typed:
        keys = {"/Subtype": NameObject("/Widget"), "/T": TextStringObject(name)}
        keys["/V"] = TextStringObject(text)
        writer.add_annotation(0, DictionaryObject({NameObject(k): v for k, v in keys.items()}))
    writer.write(file := io.BytesIO())
    return file.getvalue()
