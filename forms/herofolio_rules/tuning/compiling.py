"""Compiling less of the code that Python writes for itself as pydantic is imported."""

import sys
import typing
from collections.abc import Callable
from functools import cache, partial
from typing import Any


def compile_annotations_once() -> None:
    """`typing` compiles each annotation of a TypedDict, and hundreds of pydantic's are alike."""
    vars(typing).setdefault("compile", cache(compile))


@cache  # Once is enough.
def postpone_dataclass_methods() -> None:
    """Compile each at its first use. Most of pydantic's are never used."""
    import dataclasses  # Only now, so that --help needn't wait for it.

    # From 3.13, Python compiles all of a class's methods together, which is quick enough.
    if sys.version_info < (3, 13):
        vars(dataclasses).update(_create_fn=partial(_Uncompiled, vars(dataclasses)["_create_fn"]))


class _Uncompiled:
    """Stands in a class for a method, until that is looked up."""

    def __init__(self, compile_method: Callable[..., Any], name: str, *source: Any, **more: Any):
        self.__name__ = name
        self._compile = cache(partial(compile_method, name, *source, **more))

    def __get__(self, instance: object, owner: type) -> Any:
        method = self._compile()
        for each in owner.__mro__:
            if vars(each).get(self.__name__) is self:
                setattr(each, self.__name__, method)
        return method.__get__(instance, owner)

    def __call__(self, *arguments: object) -> object:
        """`__repr__` is wrapped before it is put in its class, and so is called directly."""
        return self._compile()(*arguments)
