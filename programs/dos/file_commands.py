"""TYPE, COPY and DEL."""

import re

from programs.dos.drives import NOT_FOUND, Drive, Drives
from programs.dos.names import parse_name, renamed
from programs.dos.supplied import READ_ONLY
from programs.files.store.disk import LARGEST_FILE, FileError
from programs.files.store.folder import original_of
from programs.play.wording import counted
from programs.tasks.report import Question, Report
from vga import from_cp437

_END_OF_FILE = b"\x1a"
_EVERY_FILE = re.compile(r"\*?|(\?{8,}|\?*\*)\.(\?{3,}|\?*\*)")


def _found(drives: Drives, text: str) -> tuple[Drive, list[str]]:
    """A drive alone stands for all its files."""
    wanted = parse_name(text)
    drive = drives.of(wanted)
    if not (names := drive.find(wanted.name or "*.*")):
        raise FileError(f"{NOT_FOUND} - {text.upper()}")
    return drive, names


def type_out(drives: Drives, names: list[str], switches: set[str]) -> Report:
    drive, found = _found(drives, names[0])
    if len(found) > 1:
        raise FileError(f"{names[0].upper()} fits {len(found)} files; name one")
    data = drive.read(found[0], LARGEST_FILE)
    for line in data.partition(_END_OF_FILE)[0].splitlines():
        yield from_cp437(line.expandtabs())


def copy(drives: Drives, names: list[str], switches: set[str]) -> Report:
    source, found = _found(drives, names[0])
    wanted = parse_name(names[1] if names[1:] else "")
    target, copied = drives.of(wanted), 0
    new_names = {name: renamed(name, wanted.name or "*.*") for name in found}
    if len({new.upper() for new in new_names.values()}) < len(found):
        raise FileError("Several files cannot be copied to one name")
    dates = {file.name: file.written_at for file in source.files()}
    with target.listed_once():
        for name, new in new_names.items():
            if len(found) > 1:
                yield name
            try:
                if target is source and name in target.find(new):
                    raise FileError("File cannot be copied onto itself")
                if not parse_name(new).name or new.startswith("."):
                    raise FileError("Invalid file name")
                data = source.read(name)
                if target.asks_before_replacing(new) and "Y" not in switches:
                    yield (question := Question(f"Overwrite {target.letter}:{new}"))
                    if question.answer != "Y":
                        continue
                yield from filter(None, [target.write(new, data)])
                if written_at := dates.get(name):
                    target.folder.set_date(new, written_at)
                copied += 1
            except FileError as error:
                yield str(error)
    yield f"{copied:>9} file(s) copied"


def delete(drives: Drives, names: list[str], switches: set[str]) -> Report:
    drive, found = _found(drives, names[0])
    if drive is drives.c and "P" not in switches and _EVERY_FILE.fullmatch(parse_name(names[0]).name):
        yield "All files in directory will be deleted!"
        yield (question := Question("Are you sure"))
        if question.answer != "Y":
            return
    deletable = [name for name in found if name not in READ_ONLY]
    if drive is drives.c and original_of(found[0]):
        yield (question := Question(f"{found[0]} is kept for UNDELETE. Delete it for good"))
        if question.answer == "Y":
            drive.folder.delete(found[0])
        return
    if "P" in switches and drive is drives.c and deletable:
        for name in tuple(deletable):
            yield (question := Question(f"Delete {name}"))
            if question.answer != "Y":
                deletable.remove(name)
        found = deletable
    with drive.changing_many():
        for name in deletable or found:
            drive.delete(name)
    if len(deletable) > 1:
        yield f"{counted(len(deletable), 'file')} deleted. UNDELETE brings them back"
