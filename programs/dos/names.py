"""DOS's names: drives, wildcards, and the 8.3 form of a long name."""

import re
from collections.abc import Container
from fnmatch import fnmatchcase
from itertools import count
from typing import NamedTuple

from programs.files.store.disk import FileError

LONGEST_NAME = 100
_PATH = re.compile(r"(?:([A-Za-z]):)?(?:\\|\.\\|\.$)?(.*)", re.DOTALL)
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM\d|LPT\d|CONIN\$|CONOUT\$) *(\..*)?:?")
_SHORT_CHARACTER = r"A-Z0-9_^$~!#%&{}()@'`-"


class FileName(NamedTuple):
    drive: str
    """This is empty if none was typed."""
    name: str

    @property
    def is_wild(self) -> bool:
        return "*" in self.name or "?" in self.name


def parse_name(text: str) -> FileName:
    """Neither drive has folders, so a name that passes here cannot lead out of its drive."""
    if _DEVICE.fullmatch(re.sub(r"^[A-Z]:\\?", "", text.upper())):
        raise FileError("There are no devices here. To print a file, COPY it to A:")
    parts = _PATH.fullmatch(text)
    assert parts, "every text matches"
    drive, name = (parts[1] or "").upper(), parts[2]
    if drive not in ("", "A", "C"):
        raise FileError("Invalid drive specification")
    if re.search(r"[\\/]", name) or name.startswith(".."):
        raise FileError("Path not found. A: and C: have no folders")
    if re.search(r'[:<>|"]', name) or not name.isprintable() or len(name) > LONGEST_NAME:
        raise FileError("Invalid file name")
    return FileName(drive, ("*" if name.startswith(".") else "") + name.rstrip(" "))


def halves(name: str) -> tuple[str, str]:
    stem, dot, ending = name.rpartition(".")
    return (stem, ending) if dot else (name, "")


def matches(name: str, pattern: str) -> bool:
    """As in DOS, the name and the extension are matched separately, and a ? at the end of either may match
    nothing.
    """
    pairs = zip(halves(name.upper()), halves("*.*" if pattern == "*" else pattern.upper()), strict=True)
    return all(
        any(fnmatchcase(text, wanted.replace("[", "[[]")) for text in (half, half.ljust(len(wanted))))
        for half, wanted in pairs
    )


def renamed(name: str, pattern: str) -> str:
    """Return what a file is called once it is copied to a name such as *.BAK."""
    stem, ending = map(_filled_in, halves(pattern), halves(name))
    return f"{stem}.{ending}".rstrip(".")


def _filled_in(pattern: str, old: str) -> str:
    return re.sub(
        r"\?|\*.*", lambda wild: old[wild.start() : wild.end() if wild[0] == "?" else None], pattern
    )


def is_short(name: str) -> bool:
    return bool(re.fullmatch(rf"[{_SHORT_CHARACTER}]{{1,8}}(\.[{_SHORT_CHARACTER}]{{1,3}})?", name.upper()))


class ShortNames:
    """A long name keeps its short one for as long as the prompt runs, so that a listing stays true."""

    def __init__(self) -> None:
        self._given: dict[str, str] = {}
        self._numbers: dict[str, count[int]] = {}

    def of(self, name: str, taken: Container[str]) -> str:
        if is_short(name):
            return name.upper()
        stem, ending = (re.sub(f"[^{_SHORT_CHARACTER}]", "", half) for half in halves(name.upper()))
        while name not in self._given or self._given[name] in taken:
            tail = f"~{next(self._numbers.setdefault(f'{stem[:2]}.{ending[:3]}', count(1)))}"
            self._given[name] = f"{stem[: 8 - len(tail)]}{tail}.{ending[:3]}".rstrip(".")
        return self._given[name]

    def given(self, name: str) -> str | None:
        return self._given.get(name)
