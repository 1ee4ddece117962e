"""Reading our own PDFs back, also after other programs have changed them. See `reading.py`."""


# OLD NAMES
def __getattr__(name):  # type: ignore
    moves = {
        "read_pdf": ("herofolio_desktop.pdf_files.reading", "read_pdf"),
        "Flattened": ("herofolio_desktop.pdf_files.refusals", "Flattened"),
    }
    if name not in moves:
        raise AttributeError(name)
    return getattr(__import__("importlib").import_module(moves[name][0]), moves[name][1])
