"""Versioned JSON files, for what the 1993 programs did not keep."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from programs.files.store.disk import FileError
from programs.files.store.folder import Folder

Value = TypeVar("Value")

_LARGEST_COUNT = 10**9


class Damaged(FileError):
    """The file was read, and makes no sense."""


def read_document(
    folder: Folder, name: str, version: int, parse: Callable[[dict[str, Any]], Value]
) -> Value | None:
    """None if there is no such file. Whatever `parse` trips over means that the file is damaged."""
    data = folder.read(name)
    if data is None:
        return None
    import json  # a first start has no such file, and is quicker without

    try:
        document = json.loads(data)
        if typed(document["format"], int) > version:
            raise FileError(f"{name} is from a newer release")
        return parse(document)
    except FileError:
        raise
    except Exception as error:
        raise Damaged(f"{name} is damaged") from error


def write_document(
    folder: Folder, name: str, version: int, content: Mapping[str, object], durable: bool = True
) -> None:
    import json

    folder.write(name, json.dumps({"format": version, **content}).encode() + b"\n", durable)


def typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is not {kind.__name__}")
    return value


def counted(value: object) -> int:
    if not 0 <= (count := typed(value, int)) < _LARGEST_COUNT:
        raise ValueError(f"{count} is no count")
    return count
