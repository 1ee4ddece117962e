"""Reading our own PDFs back, also after other programs have changed them. See `reading.py`."""
