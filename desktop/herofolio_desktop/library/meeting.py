# OLD NAMES
def __getattr__(name):  # type: ignore
    moves = {
        "Copy": ("herofolio_desktop.library.copies", "IncomingCopy"),
        "Past": ("herofolio_desktop.library.copies", "EarlierVersions"),
        "Question": ("herofolio_desktop.library.copies", "MergeQuestion"),
        "Refusal": ("herofolio_desktop.library.copies", "NoMerge"),
        "Outcome": ("herofolio_desktop.library.copies", "MergeOutcome"),
        "Result": ("herofolio_desktop.library.copies", "MergeResult"),
        "meet": ("herofolio_desktop.library.copies", "merge_copy"),
        "Ask": ("herofolio_desktop.library.copies", "AskAboutMerge"),
        "STRANGERS": ("herofolio_desktop.library.copies", "UNRELATED"),
        "Decision": ("herofolio_desktop.library.copies", "MergeDecision"),
        "never_ask": ("herofolio_desktop.library.copies", "never_ask"),
    }
    if name not in moves:
        raise AttributeError(name)
    return getattr(__import__("importlib").import_module(moves[name][0]), moves[name][1])
