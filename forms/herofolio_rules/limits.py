"""What a file may hold. Edits keep to the same limits, so whatever is saved can be opened."""

FILE_BYTES = 20_000_000
LIST_ITEMS = 2_000
TEXT_CHARACTERS = 200_000
NAME_CHARACTERS = 1_000
NUMBER = 100_000
