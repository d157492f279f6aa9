"""Splits a typed line as DOS does. A backslash is an ordinary character."""

import re

from programs.files.store.disk import FileError

_WORD = re.compile(r"""'[^']*'(?!\S)|(?:"[^"]*"|[^\s"])+|\"""")


def words_of(line: str) -> list[str]:
    """Long output pauses by itself, so a closing | MORE is dropped."""
    head, bar, tail = line.rpartition("|")
    words = _WORD.findall(head if bar and tail.strip().upper() == "MORE" else line)
    if '"' in words:
        raise FileError("A quotation mark has no partner")
    return [word[1:-1] if word[0] == word[-1] == "'" else word.replace('"', "") for word in words]


def names_and_switches(words: list[str]) -> tuple[list[str], list[str]]:
    """A switch such as /W may follow a name without a space."""
    if any(word.startswith((">", "<", "|")) for word in words):
        raise FileError("There is no redirection here. To take a file out, COPY it to A:")
    parts = [word.split("/") for word in words]
    return [name for name, *_ in parts if name], [switch.upper() for _, *rest in parts for switch in rest]
