"""DIR."""

import re
import time
from collections.abc import Callable, Iterator

from programs.dos.drives import NOT_FOUND, Drives, File
from programs.dos.names import halves, parse_name
from programs.files.store.disk import FileError
from programs.play.wording import counted

_NAMES_ACROSS = 5
_SORT_KEYS: dict[str, Callable[[File], str | float]] = {
    "N": lambda file: halves(file.short_name)[0],
    "E": lambda file: halves(file.short_name)[1],
    "S": lambda file: file.size,
    "D": lambda file: file.written_at or 0,
}


def directory(drives: Drives, names: list[str], switches: set[str]) -> Iterator[str]:
    wanted = parse_name(names[0] if names else "")
    drive, pattern = drives.of(wanted), wanted.name or "*"
    files = drive.files(pattern if "." in pattern else f"{pattern}.*")
    for switch in sorted(switch for switch in switches if switch.startswith("O")):
        _sort(files, switch)
    if "L" in switches:
        files = [file._replace(name=file.name.lower(), short_name=file.short_name.lower()) for file in files]
    if "B" in switches:
        yield from [file.name for file in files] or [NOT_FOUND]
        return
    yield from (
        "",
        f" Volume in drive {drive.letter} is {drive.label}",
        f" Directory of {drive.letter}:\\",
        "",
    )
    if "W" in switches:
        for first in range(0, len(files), _NAMES_ACROSS):
            yield "".join(f"{file.short_name:<16}" for file in files[first : first + _NAMES_ACROSS]).rstrip()
    else:
        yield from map(_line, files)
    yield f"{len(files):>9} file(s){sum(file.size for file in files):>11} bytes" if files else NOT_FOUND
    if files and (free := drive.folder.free_bytes()) is not None:
        yield f"{free:>28} bytes free"
    if drive is drives.c and not wanted.name and (copies := drive.kept_copies()):
        yield f"          UNDELETE lists {counted(len(copies), 'more file')}"


def _sort(files: list[File], switch: str) -> None:
    """As in DOS, the first letter counts most, and G puts folders first, of which there are none."""
    order = switch.removeprefix("O").removeprefix(":")
    if not re.fullmatch(r"(-?[NESDG])*", order):
        raise FileError(f"Invalid switch - /{switch[:30]}. Sort by N, E, S or D")
    for minus, letter in reversed(re.findall(r"(-?)([NESD])", order)):
        files.sort(key=_SORT_KEYS[letter], reverse=bool(minus))


def stamp(when: float | None) -> str:
    if when is None:
        return ""
    moment = time.localtime(when)
    clock = f"{(moment.tm_hour - 1) % 12 + 1:>2}:{moment.tm_min:02}{'ap'[moment.tm_hour >= 12]}"
    return f"{time.strftime('%m-%d-%y', moment)}  {clock}"


def _line(file: File) -> str:
    """A long name follows at the right, cut to fit."""
    stem, ending = halves(file.short_name)
    long_name = file.name if file.name.upper() != file.short_name.upper() else ""
    line = f"{stem:<8} {ending:<3}{file.size:>10} {stamp(file.written_at):<16} {long_name}".rstrip()
    return line if len(line) < 80 else line[:76] + "..."
