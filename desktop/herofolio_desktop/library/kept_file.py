# OLD NAMES
def __getattr__(name):  # type: ignore
    moves = {
        "KeptFile": ("herofolio_desktop.library.document_file", "DocumentFile"),
        "Changed": ("herofolio_desktop.library.document_file", "OutsideChange"),
        "Unusable": ("herofolio_desktop.library.document_file", "UnusableFile"),
        "Trouble": ("herofolio_desktop.library.document_file", "FileTrouble"),
    }
    if name not in moves:
        raise AttributeError(name)
    return getattr(__import__("importlib").import_module(moves[name][0]), moves[name][1])
