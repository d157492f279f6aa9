"""The lasting options, the lessons done, the last name entered, and how the window was left.

Each program has a file, and they share their options. So an option that is off in a program's own file is
taken from the other's, and a change goes into both.
"""

from contextlib import suppress
from typing import Any

from programs.files.store.disk import Damaged, FileError
from programs.files.store.document import document_bytes, read_document, typed
from programs.files.store.folder import Folder
from programs.games.naming import OTHER_PROGRAM
from programs.records.settings import OF_ONE_PROGRAM, Preferences

_FORMAT = 1


def _parse(document: dict[str, Any]) -> Preferences:
    """An option that the file lacks is off."""
    defaults = Preferences._field_defaults.items()
    return Preferences(*(typed(document.get(field, usual), type(usual)) for field, usual in defaults))


def _read(folder: Folder, program: str) -> Preferences:
    return read_document(folder, f"{program}.OPT", _FORMAT, _parse) or Preferences()


def _read_other(folder: Folder, program: str) -> Preferences | None:
    with suppress(FileError):  # The other program reports its own file.
        return read_document(folder, f"{OTHER_PROGRAM[program]}.OPT", _FORMAT, _parse)
    return None


def _write(folder: Folder, program: str, preferences: Preferences) -> None:
    folder.write(f"{program}.OPT", document_bytes(_FORMAT, preferences._asdict()))


def load_preferences(folder: Folder, program: str) -> Preferences:
    own, other = _read(folder, program), _read_other(folder, program) or Preferences()
    unset = (name for name, usual in Preferences().shared.items() if getattr(own, name) == usual)
    return own._replace(**{name: getattr(other, name) for name in unset})


def add_lessons(folder: Folder, program: str, games: set[str]) -> None:
    """Note that these lessons were done, beside those that any other program has noted."""
    with folder.locked():
        if not games <= (done := set(_read(folder, program).lessons_done.split())):
            save_preferences(
                folder, program, {"lessons_done": " ".join(sorted(done | games))}, deliberate=False
            )


def save_preferences(folder: Folder, program: str, changes: dict[str, Any], deliberate: bool) -> str | None:
    """Only a `deliberate` change sets a damaged file aside. Return the name under which that is kept."""
    with folder.locked():
        try:
            preferences, damaged = _read(folder, program), False
        except Damaged:
            if not deliberate:
                raise
            preferences, damaged = Preferences(), True
        with folder.keeping_copy(f"{program}.OPT", wanted=damaged) as kept_as:
            _write(folder, program, preferences._replace(**changes))
        shared = {name: value for name, value in changes.items() if name not in OF_ONE_PROGRAM}
        if (other := _read_other(folder, program)) and other._replace(**shared) != other:
            _write(folder, OTHER_PROGRAM[program], other._replace(**shared))
    return kept_as
