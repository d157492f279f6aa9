"""The lasting options of the Extras box, and the last name entered in a Best Scores Table."""

from typing import Any, NamedTuple

from programs.files.disk import FileError
from programs.files.document import read_document, typed, write_document
from programs.files.folder import Folder

_FORMAT = 1


class Preferences(NamedTuple):
    winnable_only: bool = False
    no_move_message: bool = False
    last_name: str = ""


def _parse(document: dict[str, Any]) -> Preferences:
    return Preferences(
        typed(document["winnable_only"], bool),
        typed(document["no_move_message"], bool),
        typed(document["last_name"], str),
    )


def load_preferences(folder: Folder, program: str) -> Preferences:
    return read_document(folder, f"{program}.OPT", _FORMAT, _parse) or Preferences()


def save_preference(folder: Folder, program: str, field: str, value: object, deliberate: bool) -> None:
    """Change one preference. Only a `deliberate` change sets an unreadable file aside and starts anew."""
    with folder.locked():
        try:
            preferences = load_preferences(folder, program)
        except FileError:
            if not deliberate:
                raise
            folder.keep_copy(f"{program}.OPT")
            preferences = Preferences()
        write_document(folder, f"{program}.OPT", _FORMAT, {**preferences._asdict(), field: value})
