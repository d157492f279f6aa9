"""The lasting options, the lessons done, the last name entered, and how the window was left."""

from typing import Any

from programs.files.store.disk import Damaged
from programs.files.store.document import document_bytes, read_document, typed
from programs.files.store.folder import Folder
from programs.records.settings import Preferences

_FORMAT = 1


def _parse(document: dict[str, Any]) -> Preferences:
    """An option that the file lacks is off."""
    defaults = Preferences._field_defaults.items()
    return Preferences(*(typed(document.get(field, usual), type(usual)) for field, usual in defaults))


def load_preferences(folder: Folder, program: str) -> Preferences:
    return read_document(folder, f"{program}.OPT", _FORMAT, _parse) or Preferences()


def add_lessons(folder: Folder, program: str, games: set[str]) -> None:
    """Note that these lessons were done, beside those that any other program has noted."""
    with folder.locked():
        if not games <= (done := set(load_preferences(folder, program).lessons_done.split())):
            save_preferences(
                folder, program, {"lessons_done": " ".join(sorted(done | games))}, deliberate=False
            )


def save_preferences(folder: Folder, program: str, changes: dict[str, Any], deliberate: bool) -> str | None:
    """Only a `deliberate` change sets a damaged file aside. Return the name under which that is kept."""
    with folder.locked():
        try:
            preferences, damaged = load_preferences(folder, program), False
        except Damaged:
            if not deliberate:
                raise
            preferences, damaged = Preferences(), True
        with folder.keeping_copy(f"{program}.OPT", wanted=damaged) as kept_as:
            folder.write(f"{program}.OPT", document_bytes(_FORMAT, preferences._replace(**changes)._asdict()))
    return kept_as
