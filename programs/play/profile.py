"""One program's data folder, with the settings and lasting options that were loaded from it."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from programs.cards.game import Game
from programs.files.options.preferences import add_lessons, load_preferences, save_preferences
from programs.files.options.settings import factory_settings, load_settings, save_settings
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.play.commands import ChooseStyle, OptionsCommand, Prefer, SettingsAction, UseSettings
from programs.play.events import Events, Told
from programs.play.host import Host
from programs.play.program import Program
from programs.records.settings import OF_A_STYLE, Preferences, Switch

if TYPE_CHECKING:
    from programs.files.journal.journal import Journal
    from programs.files.saves.saved_games import SavedGames
    from programs.files.scores.score_file import ScoreFile
    from programs.records.scores import Tables


class Profile:
    def __init__(self, program: Program, folder: Folder, host: Host) -> None:
        self.program = program
        self.folder = folder
        self.host = host
        self.settings = self.factory_settings = factory_settings(program.name)
        self.preferences = Preferences()
        self._familiar_games: set[str] = set()
        self.complaints: list[str] = []
        """Why a file could not be loaded at the start."""
        try:
            self.preferences = load_preferences(folder, program.name)
        except FileError as error:
            self.complaints.append(str(error))
        try:
            self.settings = load_settings(folder, program.name) or self.settings
        except FileError as error:
            self.complaints.append(str(error))
        self.saved_settings = self.settings
        """The settings as this run last loaded or saved them."""

    # These are imported on first use, since a menu needs none of them.
    @cached_property
    def journal(self) -> "Journal":
        from programs.files.journal.journal import Journal

        return Journal(self.folder, self.program.name)

    @cached_property
    def saves(self) -> "SavedGames":
        from programs.files.saves.saved_games import SavedGames

        return SavedGames(self.folder, self.program.all_games)

    @property
    def has_journal(self) -> bool:
        """Whether there is one, or the files of an old release to make it from. Raises FileError."""
        return any(self.folder.has(f"{self.program.name}.{ending}") for ending in ("JNL", "STA", "REV"))

    def scores(self, game: type[Game] | Game | None = None) -> "ScoreFile":
        """Return the file that has the game's table, which by default is the program's own .BST."""
        from programs.files.scores.score_file import score_file

        return score_file(self.folder, self.program.name, game.name if game else None)

    def tables(self, games: tuple[type[Game], ...]) -> "Tables":
        files = {file.name: file for file in map(self.scores, games)}
        tables = {game: table for file in files.values() for game, table in file.tables().items()}
        return {game.name: tables[game.name] for game in games}

    def reload_options(self) -> None:
        with suppress(FileError):
            self.preferences = load_preferences(self.folder, self.program.name)
            self.settings = self.saved_settings = (
                load_settings(self.folder, self.program.name) or self.settings
            )

    def as_preferred(self, game: type[Game]) -> type[Game]:
        """Return the game or its variant, whichever the options ask for."""
        return self.program.family_of(game)[-1 if self.preferences.turns_one else 0]

    @property
    def undoes_to_deal(self) -> bool:
        return self.preferences.undoes_to_deal and "undoes_to_deal" in self.program.own_options

    def is_on(self, switch: Switch) -> bool:
        return switch in self.settings.switches

    def command(self, command: OptionsCommand) -> Events:
        try:
            match command:
                case Prefer(changes, deliberate):
                    yield from self.prefer(dict(changes), deliberate)
                case ChooseStyle(style):
                    # What the command line has set for this run must now be stored too.
                    chosen = self.preferences._replace(**self.preferences.changes_for(style))
                    yield from self.prefer({name: getattr(chosen, name) for name in OF_A_STYLE}, True)
                case UseSettings(settings):
                    self.settings = settings
                case SettingsAction.LOAD:
                    saved = load_settings(self.folder, self.program.name)
                    self.settings = self.saved_settings = saved or self.factory_settings
                    nothing = "Nothing is saved yet, so these are the standards"
                    yield Told("The saved settings are loaded" if saved else nothing)
                case SettingsAction.SAVE:
                    written, message = save_settings(
                        self.folder, self.program.name, self.saved_settings, self.settings
                    )
                    self.settings = self.saved_settings = written
                    trouble = self.folder.not_lasting_because
                    yield Told(f"{trouble}, so these last only for this visit" if trouble else message)
        except FileError as error:
            yield Told(str(error))

    def note_lesson(self, game: str) -> Events:
        self.preferences = self.preferences._replace(lessons_done=f"{self.preferences.lessons_done} {game}")
        try:
            add_lessons(self.folder, self.program.name, {game})
        except FileError as error:
            yield Told(str(error))

    def is_new_to(self, game: str, but_for: str) -> bool:
        """Return whether the player has had neither the lesson nor any game but the one with that id."""
        with suppress(FileError):
            if not (
                game in (*self._familiar_games, *self.preferences.lessons_done.split())
                or any(name.game == game and name.game_id != but_for for name in self.saves.names())
                or (self.has_journal and self.journal.has_played(game, but_for))
            ):
                return True
        self._familiar_games.add(game)
        return False

    def prefer(self, changes: dict[str, Any], deliberate: bool) -> Events:
        """The changes hold for this run even if they can't be saved."""
        self.preferences = self.preferences._replace(**changes)
        try:
            if kept_as := save_preferences(self.folder, self.program.name, changes, deliberate):
                yield Told(f"{self.program.name}.OPT was damaged, and is kept as {kept_as}")
        except FileError as error:
            yield Told(str(error))
