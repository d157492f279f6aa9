"""UNDELETE, which lists the kept copies and brings them back."""

from collections.abc import Iterator
from contextlib import suppress

from programs.dos.directory import stamp
from programs.dos.drives import NOT_FOUND, Drive, Drives
from programs.dos.names import matches, parse_name
from programs.files.backup.restoring import Restoration
from programs.files.scores.bst import codec
from programs.files.scores.bst.layout_file import own_layout
from programs.files.scores.classic.readings import readings_of
from programs.files.store.disk import FileError
from programs.files.store.folder import Listed, MemoryFolder, original_of
from programs.games.menus import MENUS
from programs.play.wording import counted
from programs.tasks.report import Question, Report


def undelete(drives: Drives, names: list[str], switches: set[str]) -> Report:
    wanted = parse_name(names[0] if names else "")
    drive = drives.of(wanted)
    copies = sorted((found, copy) for copy in drive.kept_copies() if (found := original_of(copy.name)))
    chosen = [
        (original, copy)
        for (original, _), copy in copies
        if wanted.name.upper() in ("", copy.name.upper(), drive.former_short_name(original))
        or matches(original, wanted.name)
    ]
    if not wanted.name or "LIST" in switches:
        yield from _listing(drive, chosen)
        return
    if not chosen:
        raise FileError(f"{NOT_FOUND} - {wanted.name.upper()}. UNDELETE alone lists what is kept")
    newest, existing, lines = dict(chosen), {name.upper() for name in drive.folder.names()}, []
    for original in sorted(existing.intersection(newest)):
        name = newest[original].name
        if _is_damaged_table(drive, name, original) and not _is_damaged_table(drive, original, original):
            question = Question(f"{name} is damaged, and {original} is sound. Go back to {name}")
        elif wanted.is_wild and "ALL" not in switches:
            question = Question(f"{original} exists. Go back to {name}")
        else:
            continue
        yield question
        if question.answer != "Y":
            del newest[original]
    with drive.changing_many():
        for original, copy in newest.items():
            lines += _bring_back(drives, drive, copy.name, original)
    yield from lines


def _listing(drive: Drive, copies: list[tuple[str, Listed]]) -> Iterator[str]:
    if not copies:
        yield "No file has been deleted or replaced"
        return
    for original, copy in copies:
        yield f"{copy.size:>9} {stamp(copy.written_at):<16}  {copy.name}{_scores_in(drive, copy, original)}"
    original, copy = min(copies, key=lambda pair: len(pair[0]))
    yield ""
    yield f"UNDELETE {original} brings back its newest copy."
    yield f"UNDELETE {copy.name} brings back that one."


def _scores_in(drive: Drive, copy: Listed, original: str) -> str:
    """Copies of a table all have one size, so this helps to tell them apart."""
    if (program := original.removesuffix(".BST")) in MENUS:
        with suppress(FileError):
            tables = codec.decode(own_layout(program), drive.read(copy.name), copy.name)
            return f"  ({counted(sum(map(len, tables.values())), 'score')})"
    return ""


def _is_damaged_table(drive: Drive, name: str, original: str) -> bool:
    if (program := original.removesuffix(".BST")) not in MENUS:
        return False
    try:
        readings_of(drive.read(name), name, program)
    except FileError:
        return True
    return False


def _bring_back(drives: Drives, drive: Drive, copy: str, original: str) -> list[str]:
    data, folder = drive.read(copy), drive.folder
    if drive is not drives.c:
        return [f"{original} has been undeleted", *filter(None, [drive.write(original, data)])]
    with folder.locked():
        if _joins_journal(drive, original, data):
            lines = [f"The games in {copy} have been added to {original}"]
        else:
            lines = [f"{original} has been undeleted"]
            if folder.has(original):
                lines.append(f"The one that it replaces is kept as {folder.next_copy_of(original)}")
                drive.write(original, data)
            else:
                folder.rename(copy, original)
        folder.delete(copy)
    return lines


def _joins_journal(drive: Drive, name: str, data: bytes) -> bool:
    """Games may have been played since a journal was deleted, so two sound journals are merged."""
    program = name.removesuffix(".JNL")
    if program in MENUS and drive.folder.has(name):
        with suppress(FileError):
            restoration = Restoration(MemoryFolder({name: data}), drive.folder, program)
            if not (restoration.left_out or restoration.doubtful_totals):
                restoration.carry_out()
                return True
    return False
