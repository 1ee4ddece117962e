# OLD NAMES
def __getattr__(name):  # type: ignore
    moves = {
        "Printed": ("herofolio_rules.printed.printed_sheet", "PrintedField"),
        "PrintedSheet": ("herofolio_rules.printed.printed_sheet", "PrintedSheet"),
        "Values": ("herofolio_rules.printed.printed_sheet", "FieldValues"),
        "Remark": ("herofolio_rules.printed.returned_sheet", "Remark"),
        "FieldsOnly": ("herofolio_rules.printed.returned_sheet", "FieldsOnly"),
        "Returned": ("herofolio_rules.printed.returned_sheet", "ReturnedSheet"),
        "take_back": ("herofolio_rules.printed.reading_back", "read_back"),
        "as_printed": ("herofolio_rules.printed.reading_back", "restore_printed"),
        "made_id": ("herofolio_rules.printed.reading_back", "id_from_fields"),
    }
    if name not in moves:
        raise AttributeError(name)
    return getattr(__import__("importlib").import_module(moves[name][0]), moves[name][1])
