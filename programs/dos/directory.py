"""DIR."""

import time
from collections.abc import Iterator

from programs.dos.drives import NOT_FOUND, Drives, File
from programs.dos.names import halves, parse_name
from programs.play.wording import counted

_NAMES_ACROSS = 5


def directory(drives: Drives, names: list[str], switches: set[str]) -> Iterator[str]:
    wanted = parse_name(names[0] if names else "")
    drive, pattern = drives.of(wanted), wanted.name or "*"
    files = drive.files(pattern if "." in pattern else f"{pattern}.*")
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
    if drive is drives.c and not wanted.name and (copies := drive.kept_copies()):
        yield f"          UNDELETE lists {counted(len(copies), 'more file')}"


def stamp(when: float | None) -> str:
    if when is None:
        return ""
    moment = time.localtime(when)
    clock = f"{(moment.tm_hour - 1) % 12 + 1:>2}:{moment.tm_min:02}{'ap'[moment.tm_hour >= 12]}"
    return f"{time.strftime('%m-%d-%y', moment)}  {clock}"


def _line(file: File) -> str:
    """A long name follows at the right, cut to fit."""
    stem, ending = halves(file.short_name)
    long_name = file.name if file.name.upper() != file.short_name else ""
    line = f"{stem:<8} {ending:<3}{file.size:>10} {stamp(file.written_at):<16} {long_name}".rstrip()
    return line if len(line) < 80 else line[:76] + "..."
