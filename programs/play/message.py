"""The base of commands and events."""

from typing import Any, ClassVar, dataclass_transform


@dataclass_transform()
class Message:
    """A subclass is declared like a dataclass. Real dataclasses would add 50 ms to the launch.

    Unlike named tuples, two messages are equal only if they are of one kind.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__) or cls.__match_args__  # type: ignore[misc]

    def __init__(self, *values: Any, **named: Any) -> None:
        kind, fields = type(self).__name__, self.__match_args__
        if len(values) > len(fields) or not set(named) <= set(fields[len(values) :]):
            raise TypeError(f"{kind} takes {fields}, and was given {values} and {named}")
        vars(self).update(zip(fields, values, strict=False), **named)
        if missing := [field for field in fields if not hasattr(self, field)]:
            raise TypeError(f"{kind} needs {missing}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._values()}"

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.__match_args__)
