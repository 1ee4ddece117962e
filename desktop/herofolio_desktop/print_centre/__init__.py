"""The preview, the print screen and the printer."""
