"""Results that could not be recorded when their games ended."""

from contextlib import suppress
from enum import Enum, auto

from programs.cards.game import Game
from programs.files.saves.format import Saved
from programs.files.saves.names import id_of
from programs.files.store.disk import FileError
from programs.play.keeping.result import Result
from programs.play.profile import Profile


class IfNameless(Enum):
    """What becomes of a result that has made its table, and lacks a name."""

    ASK = auto()
    WAIT = auto()
    TAKE_LAST_NAME = auto()


class Backlog:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._unsaved: dict[str, Result] = {}
        """Those that not even their own files would take, by the file that they were played in."""

    def holds(self, file_name: str) -> bool:
        """Whether that file's game has ended here, whatever the file says."""
        return file_name in self._unsaved

    def add(self, result: Result) -> None:
        if not result.is_safe and result not in self._unsaved.values():
            self._unsaved[result.file_name] = result

    def retry_unsaved(self) -> None:
        for result in self._unsaved.values():
            result.record()
        self._unsaved = {name: result for name, result in self._unsaved.items() if not result.is_safe}

    def catch_up(
        self, kind: type[Game], files: dict[str, Saved], nameless: IfNameless
    ) -> tuple[str | None, str]:
        """Record what waits in these files. Gives the one to ask a name for, if any, and a message."""
        message = ""
        for name, saved in files.items():
            if not saved.pending or self.holds(name):
                continue
            result = Result(self._profile, name, saved, saved.pending)
            if result.lacks_name and (nameless is IfNameless.WAIT or self._is_being_named(id_of(name, kind))):
                continue
            progress = result.record()
            if progress.wants_name and nameless is IfNameless.ASK:
                return name, message
            if progress.wants_name:
                result.sign(self._profile.preferences.last_name)
                progress = result.record()
            if progress.trouble:
                message = f"An earlier result is waiting. {progress.trouble}"
            elif progress.entered:
                message = "An earlier result has now been entered in the Best Scores Table"
        return None, message

    def _is_being_named(self, game_id: str) -> bool:
        """A session has a flag up, named after its game, for as long as it asks for a name."""
        with suppress(FileError), self._profile.folder.flag(game_id) as raised:
            return not raised
        return False
