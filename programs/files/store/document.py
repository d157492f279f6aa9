"""Versioned JSON files, for what the 1993 programs did not keep."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from programs.files.store.disk import Damaged, FileError, TooNew
from programs.files.store.folder import Folder

Value = TypeVar("Value")

_LARGEST_COUNT = 10**9


def read_document(
    folder: Folder, name: str, version: int, parse: Callable[[dict[str, Any]], Value]
) -> Value | None:
    """Return None if there is no such file."""
    data = folder.read(name)
    return None if data is None else parse_document(data, name, version, parse)


def parse_document(data: bytes, name: str, version: int, parse: Callable[[dict[str, Any]], Value]) -> Value:
    """Any exception from `parse` means that the file is damaged."""
    import json  # A first start has no such file, and is quicker without this.

    try:
        document = json.loads(data)
        if typed(document["format"], int) > version:
            raise TooNew(name)
        return parse(document)
    except FileError:
        raise
    except Exception as error:
        raise Damaged(f"{name} is damaged") from error


def document_bytes(version: int, content: Mapping[str, object]) -> bytes:
    import json

    return json.dumps({"format": version, **content}).encode() + b"\n"


def typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is not {kind.__name__}")
    return value


def as_count(value: object) -> int:
    if not 0 <= (count := typed(value, int)) < _LARGEST_COUNT:
        raise ValueError(f"{count} is no count")
    return count
