"""Declaring the nodes of a tree, such as a formula or a sheet."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False)
def node(cls: type[T]) -> type[T]:
    """Make a frozen dataclass without `==` or a `repr`, which slow its import."""
    return dataclass(frozen=True, eq=False, repr=False)(cls)
