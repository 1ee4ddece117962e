# OLD NAMES
def __getattr__(name):  # type: ignore
    moves = {
        "record_sent": ("herofolio_desktop.library.closed_files", "record_sent"),
        "add_received": ("herofolio_desktop.library.closed_files", "add_received"),
        "rewrite": ("herofolio_desktop.library.closed_files", "rewrite_file"),
        "merge_into_file": ("herofolio_desktop.library.closed_files", "merge_into_file"),
    }
    if name not in moves:
        raise AttributeError(name)
    return getattr(__import__("importlib").import_module(moves[name][0]), moves[name][1])
