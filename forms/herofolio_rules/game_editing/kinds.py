"""Everything that a game file can say, in players' words."""

from dataclasses import replace

from herofolio_assets.identity import EMBLEMS, LOOKS
from herofolio_rules.game_editing.settings import Holds, Kind, Names, Setting, Where

MORE, _PLAY, _ROLLED = "More", "In play", "Rolled at the start"
_SHOWN, _READING, _RESULT = "How it is shown", "Reading the dice", "Success and failure"

# A thing's name. The workshop makes its key from this, and writes a label only if it must.
LABEL = Setting("label", "Name", Holds.LINE)
ABOUT = Setting("about", "What it means", Holds.TEXT, example="A line for the players")
GROUP = Setting("group", "Group", Holds.LINE, "Those in one group share a box.", "None")
WHEN = Setting(
    "when", "Only when", Holds.TEST,
    "A test, such as level >= 4. At other times it is hidden, and counts for nothing.",
    "Always", MORE,
)  # fmt: skip
FORMERLY = Setting(
    "formerly", "Earlier names", Holds.LINES,
    "One on each line. Characters keep what they held under these.", fold=MORE,
)  # fmt: skip
_NAMING = (ABOUT, GROUP, WHEN, FORMERLY)
_SELDOM_GROUPED = (ABOUT, replace(GROUP, fold=MORE), WHEN, FORMERLY)
ADDS = Setting("adds", "Adds to", Holds.FORMULA_EACH, names=Names.TARGETS)
_LEAST = Setting("min", "Lowest", Holds.FORMULA, example="No limit", narrow=True)
_MOST = Setting("max", "Highest", Holds.FORMULA, example="No limit", narrow=True)
_WAYS_TO_SHOW = {
    "": "A plain number",
    "signed": "With its sign: +2",
    "dots": "Dots",
    "die": "A die: d8",
    "percent": "A percentage",
}
_SHOWING = (
    Setting(
        "show", "Shown as", Holds.ONE, "A table of words can show it too.", fold=_SHOWN,
        names=Names.WORD_TABLES, answers=_WAYS_TO_SHOW, narrow=True,
    ),
    Setting("decimals", "Decimals", Holds.NUMBER, example="0", fold=_SHOWN, narrow=True),
)  # fmt: skip
_IS_POOL = Setting(
    "pool", "It is a track", Holds.SWITCH, "It is spent and regained in play.",
    fold=_PLAY, where=Where.NOT_IN_A_ROW,
)  # fmt: skip
_EMPTY = Setting(
    "pool.empty", "It starts empty", Holds.SWITCH,
    "It fills up, as stress does. Otherwise it starts full, as health does.",
    fold=_PLAY, needs="pool",
)  # fmt: skip
_POOL_ENDS = (
    Setting("pool.min", "Can fall to", Holds.FORMULA, "", "0", _PLAY, needs="pool", narrow=True),
    Setting(
        "pool.max", "Can rise to", Holds.FORMULA, "", "Its size", _PLAY, needs="pool", narrow=True
    ),
    Setting(
        "pool.spills_into", "Damage that it can't take goes to", Holds.ONE, fold=_PLAY,
        names=Names.POOLS, answers={"": "Nothing"}, needs="pool",
    ),
)  # fmt: skip
_READING_DICE = (
    Setting("keep_best", "Keep the best", Holds.FORMULA, example="All", narrow=True),
    Setting("keep_worst", "Keep the worst", Holds.FORMULA, example="All", narrow=True),
    Setting("worst_if", "Keep as many of the worst instead if", Holds.TEST, example="Never"),
    Setting("count_from", "Count dice from", Holds.FORMULA, example="Sum them", narrow=True),
    Setting("count_to", "Count dice up to", Holds.FORMULA, example="Sum them", narrow=True),
    Setting("reroll", "Roll these faces again", Holds.NUMBERS, example="Such as 1, 2"),
)
_HIDDEN = Setting(
    "hidden", "Leave it off the form and the sheet", Holds.SWITCH,
    "For a step towards other numbers.", fold=_SHOWN,
)  # fmt: skip
_LIMITS = (replace(_LEAST, fold=MORE), replace(_MOST, fold=MORE))

# fmt: off
NUMBER = Kind(
    "numbers", "Score", "Scores", "hash", "The player sets it, such as Brawn.",
    (
        _LEAST, _MOST,
        Setting("default", "Starts at", Holds.NUMBER, example="Its lowest", narrow=True),
        *_NAMING, *_SHOWING,
        Setting("roll.dice", "Dice", Holds.DICE, example="Such as 3d6", fold=_ROLLED),
        *(replace(x, key=f"roll.{x.key}", fold=_ROLLED, needs="roll") for x in _READING_DICE),
        Setting("roll.times", "Multiplied by", Holds.NUMBER, "", "1", _ROLLED, needs="roll"),
        Setting("advances", "It rises in play", Holds.SWITCH, "As a level does.", fold=_PLAY),
        _IS_POOL, _EMPTY, *_POOL_ENDS,
    ),
    is_held=True,
)
VALUE = Kind(
    "values", "Worked-out number", "Worked-out numbers", "calculator",
    "It has a formula, such as Defense.",
    (
        Setting("formula", "Formula", Holds.FORMULA, example="Such as 10 + wits"),
        *_LIMITS, *_NAMING, *_SHOWING, _HIDDEN, _IS_POOL, _EMPTY, *_POOL_ENDS,
    ),
    short="formula", is_held=True,
)
TRACK = Kind(
    "values", "Track", "Tracks", "heartbeat", "Marked in play, such as Health.",
    (
        Setting("formula", "Size", Holds.FORMULA, "A number, or a formula.", "0"),
        replace(_EMPTY, fold="", needs=""),
        *_LIMITS, *_NAMING, *_SHOWING, _HIDDEN, _IS_POOL, *_POOL_ENDS,
    ),
    {"formula": 6, "pool": True}, short="formula", is_held=True,
)
TEXT = Kind(
    "texts", "Text", "Texts", "text-aa", "The player's words, such as a goal.",
    (
        Setting("required", "It must be filled in", Holds.SWITCH),
        Setting("long", "It takes several lines", Holds.SWITCH),
        *_NAMING,
        Setting("ideas", "Ideas", Holds.LINES, "One on each line, for random characters."),
    ),
    is_held=True,
)
TICK = Kind(
    "ticks", "Tick", "Ticks", "check-square", "Yes or no, such as Wanted.",
    (ADDS, Setting("default", "It starts ticked", Holds.SWITCH), *_NAMING),
    is_held=True,
)
OPTION = Kind(
    "options", "Option", "Options", "check-circle", "One answer to a choice.",
    (
        ADDS,
        Setting("", "Numbers of its own", Holds.OWN_NUMBERS),
        Setting(
            "gives", "Starts with", Holds.SEVERAL, "Picking it adds these entries to their lists.",
            names=Names.ENTRIES, where=Where.NOT_IN_A_ROW,
        ),
        ABOUT, replace(WHEN, fold=""),
        Setting("label", "Shown as", Holds.LINE, example="Its name", fold=MORE),
        replace(GROUP, fold=MORE), FORMERLY,
    ),
    named_by="name", short="name", is_held=True,
)
CHOICE = Kind(
    "choices", "Choice", "Choices", "git-fork", "Options to pick, such as a class.",
    (
        Setting("pick", "How many are picked", Holds.FORMULA, example="1"),
        Setting("optional", "Fewer will do", Holds.SWITCH),
        *_SELDOM_GROUPED,
    ),
    {"options": []}, inner=(OPTION,), is_held=True,
)
ASK = Kind(
    "ask", "Question", "Asked before rolling", "question",
    "What is settled at the table, such as a difficulty.",
    (
        Setting(
            "among", "It asks which of these to use", Holds.SEVERAL, names=Names.FIGURES_OR_GROUPS
        ),
        Setting("default", "Or else it asks for", Holds.NUMBER_OR_SWITCH, unless="among"),
        *(replace(each, holds=Holds.NUMBER, unless="among") for each in (_LEAST, _MOST)),
        ABOUT,
    ),
    short="default",
)
ROLL = Kind(
    "rolls", "Roll", "Rolls", "dice-five", "Dice to roll, with their exact odds.",
    (
        Setting("dice", "Dice", Holds.DICE, "Such as d20 + wits, (wits)d6 or d(might).",
                required=True),
        *(replace(each, fold=_READING) for each in _READING_DICE),
        Setting("at_least", "Succeeds from", Holds.FORMULA, fold=_RESULT, narrow=True),
        Setting("at_most", "Or succeeds up to", Holds.FORMULA, fold=_RESULT, narrow=True),
        Setting("criticals", "Always succeeds on", Holds.NUMBERS, "", "None", _RESULT, narrow=True),
        Setting("fumbles", "Always fails on", Holds.NUMBERS, "", "None", _RESULT, narrow=True),
        Setting("outcomes", "Outcomes", Holds.PAIRS, "What each total is called.", "Success",
                _RESULT),
        Setting("damage", "Its total is damage", Holds.SWITCH, fold=_RESULT),
        Setting("spends", "It spends from", Holds.FORMULA_EACH, fold=MORE, names=Names.POOLS),
        Setting("rule", "Its rule, in your words", Holds.TEXT, "The sheet prints this.", fold=MORE),
        *_SELDOM_GROUPED,
    ),
    {"dice": "2d6"}, short="dice", inner=(ASK,),
)
CHECK = Kind(
    "checks", "Rule", "Rules", "scales", "It warns when a character breaks it.",
    (
        Setting("when", "Shown when", Holds.TEST, example="Such as burden > brawn * 4",
                blank="false"),
        Setting("level", "It counts as", Holds.ONE, narrow=True,
                answers={"": "A broken rule", "todo": "Something to do", "note": "A note"}),
        Setting("at", "It leads to", Holds.ONE, names=Names.STORED, answers={"": "Nothing"},
                narrow=True),
    ),
    {"when": "false"}, named_by="message",
)
# It also has a setting for each thing that its list's rows hold.
ENTRY = Kind(
    "entries", "Entry", "Entries to choose from", "bookmark-simple", "A row that is ready made.",
    (ADDS, ABOUT, WHEN),
    named_by="name", short="name",
)
LIST = Kind(
    "lists", "List", "Lists", "list-bullets", "Rows to add, such as gear.",
    (
        Setting("one", "One row is called", Holds.LINE, example="item", narrow=True),
        replace(_LEAST, label="Fewest rows"), replace(_MOST, label="Most rows"),
        replace(ADDS, label="Each row adds to"), *_SELDOM_GROUPED,
    ),
    inner=(NUMBER, VALUE, TEXT, TICK, CHOICE, ROLL, CHECK, ENTRY), is_held=True,
)
BUDGET = Kind(
    "budgets", "Budget", "Budgets", "coin", "Points to spend on a character.",
    (
        Setting("total", "Points to spend", Holds.FORMULA, example="Such as 8 + level",
                required=True),
        Setting("spent", "Points spent", Holds.FORMULA, example="Such as brawn + wits + nerve",
                blank=0),
        Setting("unspent", "Points left over are", Holds.ONE,
                answers={"": "Something to do", "note": "A note", "fine": "Fine"}),
        *_SELDOM_GROUPED,
    ),
    {"total": 10, "spent": 0}, is_held=True,
)
TABLE = Kind(
    "tables", "Table", "Tables", "table", "Looks things up, such as a modifier.",
    (
        Setting("pairs", "Rows", Holds.PAIRS, "Each holds until the next one starts.", "0",
                required=True),
        *_SELDOM_GROUPED,
    ),
    {"pairs": [[1, 0]]}, short="pairs",
)
ARRAY = Kind(
    "arrays", "Set of scores", "Sets of scores", "cards", "Shared out, such as 15, 14 and 13.",
    (
        Setting("scores", "Scores", Holds.NUMBERS, example="Such as 3, 2, 1", required=True),
        Setting("among", "Shared among", Holds.SEVERAL, required=True,
                names=Names.FIGURES_OR_GROUPS),
        *_SELDOM_GROUPED,
    ),
    {"scores": [], "among": []},
)
REST = Kind(
    "rests", "Rest", "Rests", "moon", "It restores tracks, as sleep does.",
    (
        Setting("restores", "Restores", Holds.DICE_EACH, example="All of it", required=True,
                names=Names.POOLS),
        *_SELDOM_GROUPED,
    ),
    {"restores": {}},
)
REMINDER = Kind(
    "reminders", "Reminder", "Reminders", "note", "A rule in words, for the sheet.",
    (Setting("about", "Its words", Holds.TEXT, required=True), *_SELDOM_GROUPED[1:]),
    {"about": ""}, short="about",
)
STEP = Kind(
    "steps", "Step", "Steps", "list-numbers", "One page of making a character.",
    (
        ABOUT,
        Setting("holds", "It holds", Holds.SEVERAL, required=True, names=Names.ARRANGED),
    ),
    {"holds": []}, named_by="title",
)
ENCOUNTER = Kind(
    "encounter", "Encounters", "Encounters", "sword", "How a fight treats a character.",
    (
        Setting("health", "Damage comes off", Holds.ONE, names=Names.POOLS,
                answers={"": "The usual track"}, narrow=True),
        Setting("armor", "Damage is lessened by", Holds.ONE, names=Names.FIGURES,
                answers={"": "Nothing"}, narrow=True),
        Setting("initiative", "Turns go in order of", Holds.ONE, names=Names.FIGURES,
                answers={"": "Nothing"}),
        Setting("dice", "Dice added to that", Holds.DICE, example="Such as d20"),
        Setting("lowest_first", "The lowest goes first", Holds.SWITCH),
        Setting("conditions", "Conditions", Holds.LINES, "One on each line.", "Such as Stunned"),
    ),
)
# What a game's list of things shows, in its order.
THINGS = (
    NUMBER, TRACK, VALUE, TEXT, TICK, CHOICE, LIST, ROLL, BUDGET, CHECK, TABLE, ARRAY, REST,
    REMINDER,
)
GAME = Kind(
    "", "Name and look", "Games", "paint-brush", "What the game is called, and how it looks.",
    (
        Setting("pitch", "In one line", Holds.LINE, example="What it is about"),
        Setting("accent", "Colour", Holds.COLOUR, example="#RRGGBB"),
        Setting("look", "The sheet's look", Holds.ONE, narrow=True,
                answers={"": "The usual", **{name: name.title() for name in LOOKS}}),
        Setting("emblem", "Emblem", Holds.ONE, narrow=True,
                answers={"": "The usual", **{name: name.title() for name in EMBLEMS}}),
        Setting("credit", "Credit", Holds.LINE, "It is printed on every sheet."),
        Setting("version", "Version", Holds.LINE, example="Such as 1.0", fold=MORE),
    ),
    named_by="title", inner=(*THINGS, STEP),
)
# fmt: on
