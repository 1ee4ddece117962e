"""Dataclasses that are quick to define and to make.

A frozen dataclass compiles six methods as it is imported, and we have hundreds of them. These
compile none of their own. It is mypy that refuses a change to a field.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

from herofolio_rules.tuning.initializers import initializer_for

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def unique(cls: type[T]) -> type[T]:
    """Make a dataclass whose every instance equals only itself, as the node of a tree does."""
    # Without a docstring, `dataclass` would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    _provide(cls, "__repr__", _repr)
    dataclass(init=False, eq=False, repr=False)(cls)
    _provide(cls, "__init__", initializer_for(cls))
    return cls


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Make a dataclass that is compared and hashed by its fields."""
    _provide(cls, "__eq__", _equal)
    _provide(cls, "__hash__", _hash)
    return unique(cls)


def _provide(cls: type, name: str, method: Callable[..., object]) -> None:
    if name not in vars(cls):
        setattr(cls, name, method)


@cache
def _compared(cls: type) -> Callable[[object], object]:
    return attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))


def _equal(self: Any, other: object) -> object:
    if not isinstance(other, kind := self.__class__):
        return NotImplemented
    compared = _compared(kind)
    return compared(self) == compared(other)


def _hash(self: Any) -> int:
    return hash(_compared(self.__class__)(self))


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
