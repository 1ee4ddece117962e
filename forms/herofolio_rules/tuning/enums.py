"""Making Qt's enums quickly. PySide has Python make hundreds of them as a window opens."""

from enum import Enum, EnumType, IntEnum
from typing import Any


def make_enums_quickly() -> None:
    """From now on, `Enum(name, pairs)` fills in a copy of an empty enum. Flags are made as usual."""
    create_as_usual = vars(EnumType)["_create_"]
    empty = {base: create_as_usual(base, "Empty", []) for base in (Enum, IntEnum)}

    def create(base: Any, name: str, members: Any, **options: Any) -> Any:
        if base not in empty or options.get("module") or not _are_numbered(members):
            return create_as_usual(base, name, members, **options)
        attributes = {key: _own(value) for key, value in vars(empty[base]).items()}
        made = type.__new__(EnumType, name, (base,), attributes)
        _add_members(made, members)
        return made

    type.__setattr__(EnumType, "_create_", create)


def _own(value: object) -> object:
    return value.copy() if isinstance(value, (list, dict)) else value


def _are_numbered(members: object) -> bool:
    """Whether this is a list of names with their numbers, which is what PySide gives."""
    return isinstance(members, list) and all(
        type(member) is tuple and type(member[1]) is int for member in members
    )


def _add_members(enum: Any, members: list[tuple[str, int]]) -> None:
    names, by_name, by_value = enum._member_names_, enum._member_map_, enum._value2member_map_
    is_int = issubclass(enum, int)
    for name, value in members:
        member = by_value.get(value)
        if member is None:  # Otherwise the name is another for an earlier member.
            member = by_value[value] = int.__new__(enum, value) if is_int else object.__new__(enum)
            member._value_, member._name_ = value, name
            member.__objclass__, member._sort_order_ = enum, len(names)
            names.append(name)
        by_name[name] = member
        type.__setattr__(enum, name, member)
