"""The parts of a PDF that ReportLab's canvas doesn't write: shaped fonts, fields, attachments."""
