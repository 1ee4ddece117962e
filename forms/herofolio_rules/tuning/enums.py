"""Making Qt's enums quickly. PySide has Python make hundreds of them as a window opens.

This fills in private attributes of `enum`, and PySide crashes on any error in making one. So it is
only for Python 3.11, which the installers hold. A test compares each with Python's own.
"""

import sys
from enum import KEEP, Enum, EnumType, Flag, IntEnum, IntFlag
from functools import cache
from typing import Any

# Early releases of Python 3.11 keep a flag's bits in another way.
_BASES = (Enum, IntEnum, Flag, IntFlag) if hasattr(Flag, "_singles_mask_") else (Enum, IntEnum)


@cache  # Once is enough.
def make_enums_quickly() -> None:
    """From now on, an enum that PySide asks for is a copy of an empty one, filled in."""
    if sys.version_info[:2] != (3, 11):
        return
    create_as_usual = vars(EnumType)["_create_"]
    empty = {base: create_as_usual(base, "Empty", [], boundary=KEEP) for base in _BASES}

    def create(base: Any, name: str, members: Any, **options: Any) -> Any:
        if base not in empty or not _is_from_pyside(members, options):
            return create_as_usual(base, name, members, **options)
        attributes = {key: _own(value) for key, value in vars(empty[base]).items()}
        made = type.__new__(EnumType, name, (base,), attributes)
        _add_members(made, members)
        if issubclass(made, Flag):
            _note_bits(made)
        return made

    type.__setattr__(EnumType, "_create_", create)


def _is_from_pyside(members: object, options: dict[str, object]) -> bool:
    """PySide gives a list of names with their numbers, and asks to keep unknown bits."""
    return (
        options.get("boundary") is KEEP
        and isinstance(members, list)
        and all(type(member) is tuple and type(member[1]) is int for member in members)
    )


def _own(value: object) -> object:
    return value.copy() if isinstance(value, (list, dict)) else value


def _add_members(enum: Any, members: list[tuple[str, int]]) -> None:
    names, by_name, by_value = enum._member_names_, enum._member_map_, enum._value2member_map_
    is_int, is_flag = issubclass(enum, int), issubclass(enum, Flag)
    for name, value in members:
        member = by_value.get(value)
        if member is None:  # Otherwise the name is another for an earlier member.
            member = by_value[value] = int.__new__(enum, value) if is_int else object.__new__(enum)
            member._value_, member._name_ = value, name
            member.__objclass__, member._sort_order_ = enum, len(names)
            if not is_flag or (value > 0 and value.bit_count() == 1):
                names.append(name)
        by_name[name] = member
        type.__setattr__(enum, name, member)


def _note_bits(flag: Any) -> None:
    every_bit = 0
    for value in flag._value2member_map_:
        every_bit |= value
    single_bits = [member._value_ for member in flag]
    flag._flag_mask_, flag._singles_mask_ = every_bit, sum(single_bits)
    flag._all_bits_ = 2 ** every_bit.bit_length() - 1
    if single_bits != sorted(single_bits):
        flag._iter_member_ = flag._iter_member_by_def_
