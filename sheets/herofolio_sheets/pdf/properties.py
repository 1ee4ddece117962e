"""A PDF's properties, without a date: today's would make the bytes differ, and another is false."""

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from herofolio_sheets.drawing.objects import dictionary, document


class _UndatedProperties(pdfdoc.PDFInfo):
    """ReportLab's own always writes two dates, and has no setting to leave them out."""

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        entries = dictionary(
            Title=pdfdoc.PDFString(self.title),
            Subject=pdfdoc.PDFString(self.subject),
            Creator=pdfdoc.PDFString(self.creator),
            Producer=pdfdoc.PDFString(self.producer),
        )
        written: bytes = entries.format(document)
        return written


def set_properties(canvas: Canvas, title: str, subject: str) -> None:
    document(canvas).info = _UndatedProperties()
    canvas.setTitle(title)
    canvas.setSubject(subject)
    canvas.setAuthor("")
    canvas.setCreator("Herofolio")
