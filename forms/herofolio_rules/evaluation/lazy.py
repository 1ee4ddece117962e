"""A mapping that works each of its values out when it is first asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

V = TypeVar("V")


class LazyMapping(Mapping[str, V]):
    """A form shows one page of a long list, and needs the numbers of those rows only."""

    def __init__(self, keys: Iterable[str], work_out: Callable[[str], V]) -> None:
        self._values: dict[str, V | None] = dict.fromkeys(keys)
        self._work_out = work_out

    def __getitem__(self, key: str) -> V:
        value = self._values[key]
        if value is None:
            value = self._values[key] = self._work_out(key)
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
