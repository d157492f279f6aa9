"""One program's files and options, and what a game needs of the machine that it runs on."""

import time
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from programs.cards.game import Game
from programs.files.options.preferences import load_preferences, save_preferences
from programs.files.options.settings import factory_settings, load_settings
from programs.files.saves.names import is_save_of
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.records.settings import Preferences, Switch
from programs.solver.running.runners import AtOnce, Runner

if TYPE_CHECKING:
    from programs.files.journal.past_games import PastGames
    from programs.files.journal.statistics import StatisticsFile
    from programs.files.saves.saved_games import SavedGames
    from programs.files.scores.score_file import ScoreFile


class Profile:
    def __init__(
        self,
        program: str,
        undo_depth: int,
        folder: Folder,
        runner: Runner = AtOnce,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.program = program
        self.undo_depth = undo_depth
        self.folder = folder
        self.runner = runner
        self.now = now
        self.settings = self.factory_settings = factory_settings(program)
        self.preferences = Preferences()
        self.site = ""
        """The address of the page, in a browser."""
        self.complaint = ""
        """About a file that could not be loaded."""
        try:
            self.preferences = load_preferences(folder, program)
        except FileError as error:
            self.complaint = str(error)
        try:
            self.settings = load_settings(folder, program) or self.settings
        except FileError as error:
            self.complaint = str(error)

    # These are imported on first use, since a menu needs none of them.
    @cached_property
    def scores(self) -> "ScoreFile":
        from programs.files.scores.score_file import ScoreFile

        return ScoreFile(self.folder, self.program)

    @cached_property
    def statistics(self) -> "StatisticsFile":
        from programs.files.journal.statistics import StatisticsFile

        return StatisticsFile(self.folder, self.program)

    @cached_property
    def saves(self) -> "SavedGames":
        from programs.files.saves.saved_games import SavedGames

        return SavedGames(self.folder)

    @cached_property
    def past_games(self) -> "PastGames":
        from programs.files.journal.past_games import PastGames

        return PastGames(self.folder, self.program)

    def unfinished(self, games: Iterable[type[Game]]) -> set[type[Game]]:
        """Those that have a saved game, going by the files' names alone."""
        try:
            names = self.folder.names()
        except FileError:  # choosing a game will report it
            return set()
        return {game for game in games if any(is_save_of(game, name) for name in names)}

    def is_on(self, switch: Switch) -> bool:
        return switch in self.settings.switches

    def prefer(self, deliberate: bool = True, **changes: Any) -> str:
        """Change preferences, for this run even if they can't be saved. Returns a message, or nothing."""
        self.preferences = self.preferences._replace(**changes)
        try:
            kept_as = save_preferences(self.folder, self.program, changes, deliberate)
        except FileError as error:
            return str(error)
        return f"{self.program}.OPT was damaged, and is kept as {kept_as}" if kept_as else ""
