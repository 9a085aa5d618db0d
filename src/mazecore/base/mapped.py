"""A sequence whose items are made when they are asked for, to spare memory."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, overload

T = TypeVar("T")

_MOST_SHOWN = 3


class Mapped(Sequence[T]):
    """What a function gives for each item of another sequence. It compares as a tuple does."""

    __slots__ = ("_function", "_items")

    def __init__(self, function: Callable[[Any], T], items: Sequence[Any]) -> None:
        self._function, self._items = function, items

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, position: int) -> T: ...
    @overload
    def __getitem__(self, position: slice) -> Sequence[T]: ...
    def __getitem__(self, position: int | slice) -> T | Sequence[T]:
        if isinstance(position, slice):
            return Mapped(self._function, self._items[position])
        return self._function(self._items[position])

    def __iter__(self) -> Iterator[T]:
        return map(self._function, self._items)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Sequence) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        more = f", and {len(self) - _MOST_SHOWN} more" if len(self) > _MOST_SHOWN else ""
        return f"({', '.join(map(repr, self[:_MOST_SHOWN]))}{more})"

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)
