"""What a file may hold. Edits keep to the same limits, so whatever is saved can be opened."""

FILE_BYTES = 20_000_000
LIST_ITEMS = 2_000
# Of { and of [ in a file's JSON. As we write it, each takes more than 44 bytes of the file.
BRACKETS = FILE_BYTES // 44
TEXT_CHARACTERS = 200_000
NAME_CHARACTERS = 1_000
COPIES = 500
# In one PDF. Each has hundreds of fields, and a fillable blank is a file that anybody can copy.
FILLABLE_SHEETS = 50
NUMBER = 100_000
# Of a game file, in which a formula's result beyond ±RESULT counts as 0.
GAME_BYTES = 1_000_000
NAMED_THINGS = 1_000
FORMULA_CHARACTERS = 2_000
FORMULA_DEPTH = 50
FORMULA_CHAIN = 200
DECIMALS = 4
RESULT = 10**12
PDF_BYTES = 200_000_000
PORTRAIT_BYTES = 2_000_000
PICTURE_PIXELS = 100_000_000
PICTURE_SIDE = 65_535
PICTURE_BYTES = 200_000_000
