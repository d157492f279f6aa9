"""The commands on the Best Scores Tables: looking, resetting, importing and exporting."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from programs.cards.game import Game
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.bst.layout_file import own_layout
from programs.files.scores.classic.readings import Readings, Undecided, layout_named
from programs.files.scores.export import FileExists, export, remark_on
from programs.files.scores.importing import read_import
from programs.files.scores.score_file import Import, ScoreFile
from programs.files.store.disk import FileError
from programs.games.menus import GAMES
from programs.play.commands import (
    Agreed,
    ChooseReading,
    ExportScores,
    ImportScores,
    ResetScores,
    ScoresCommand,
    ShowScores,
)
from programs.play.events import (
    ARE_YOU_SURE,
    Asked,
    Events,
    Explained,
    Failed,
    ReadingsOffered,
    ScoresReset,
    ScoresShown,
    ScoresUnreadable,
    Told,
)
from programs.play.profile import Profile
from programs.play.wording import counted
from programs.records.scores import Tables

_HEADINGS = {ImportScores: "Import", ExportScores: "Export"}


class BestScores:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._program = profile.program.name
        self._undecided: tuple[Readings, ScoresCommand] | None = None
        """The readings that were last offered, and the command that waits for the choice."""

    def command(self, command: ScoresCommand, agreed: bool = False) -> Events:
        try:
            match command:
                case ShowScores(games):
                    yield from self._show(games)
                case ResetScores():
                    yield from self._reset(command, agreed)
                case ImportScores():
                    yield from self._import(command, agreed)
                case ExportScores():
                    yield from self._export(command, agreed)
                case ChooseReading(number):
                    yield from self._choose(number)
        except Undecided as error:
            if isinstance(command, ImportScores):  # Only its layout file can be in doubt here.
                yield Failed("Import", f"{error}. Look at it with --inspect, then choose with --reading N")
            else:
                yield self._offer(error.readings, command)
        except FileError as error:
            yield Failed(_HEADINGS.get(type(command), "Best Scores"), str(error))

    def _files(self, games: Iterable[type[Game]]) -> list[ScoreFile]:
        return list({file.name: file for file in map(self._profile.scores, games)}.values())

    def _tables(self, games: tuple[type[Game], ...]) -> Tables:
        tables = {game: table for file in self._files(games) for game, table in file.tables().items()}
        return {game.name: tables[game.name] for game in games}

    def _show(self, games: tuple[type[Game], ...]) -> Events:
        own = self._profile.scores()
        try:
            own.restore()
        except FileError as error:
            yield Told(str(error))
        try:
            yield ScoresShown(self._tables(games))
        except Undecided:
            raise
        except FileError as error:
            yield ScoresUnreadable(str(error))
        with suppress(FileError):
            if own.is_worked_out():
                yield Told(f"The layout of {own.name} was worked out from its content")

    def _reset(self, command: ResetScores, agreed: bool) -> Events:
        game = command.game
        if command.asks_first and not agreed:
            warning = f"Every score for {game.title} will be wiped out."
            yield Asked(ARE_YOU_SURE, (warning,), Agreed(command), ShowScores((game,)))
            return
        kept_as = self._profile.scores(game).reset(game.name)
        yield Told(
            f"{game.title} has been reset" + (f"; the old file is kept as {kept_as}" if kept_as else "")
        )
        yield ScoresReset(game)

    def _layout(self, command: ImportScores | ExportScores) -> BstLayout | None:
        if command.layout is None:
            return None
        return layout_named(self._profile.host.outside.find(command.layout), self._program, command.reading)

    def _import(self, command: ImportScores, agreed: bool) -> Events:
        file = command.file
        path = file if isinstance(file, Path) else self._profile.host.outside.find(file)
        if command.asks_first and not agreed:
            yield Asked("Import", (f"Add the scores in {path.name} to your tables?",), Agreed(command))
            return
        readings = read_import(path, self._program, self._layout(command))
        if readings.worked_out:
            yield self._offer(readings, command)
        else:
            yield from self._merge(readings, None if command.layout else command.reading)

    def _merge(self, readings: Readings, number: int | None) -> Events:
        tables = readings.tables_by(readings.settled(number))
        shown = sum(map(len, tables.values())) if readings.worked_out else 0
        yield Explained("Import", tuple(_report(self._profile.scores().merge(tables), shown)))

    def _export(self, command: ExportScores, agreed: bool) -> Events:
        layout = self._layout(command) or own_layout(self._program)
        games = self._profile.program.games
        remarks: list[str] = []
        tables = self._tables(games)

        def write(path: Path) -> str:
            if any(self._profile.folder.holds(file.name, path) for file in self._files(games)):
                raise FileError(f"{path.name} is where your tables are kept; export them under another name")
            remarks.extend(filter(None, [remark_on(path)]))
            return counted(export(tables, layout, path, force=agreed), "entry", "entries")

        try:
            yield Explained("Export", (self._profile.host.outside.deliver(command.file, write), *remarks))
        except FileExists as error:
            yield Asked(ARE_YOU_SURE, (f"{error}.", "It would be replaced."), Agreed(command))

    def _offer(self, readings: Readings, command: ScoresCommand) -> ReadingsOffered:
        self._undecided = readings, command
        return ReadingsOffered(
            readings.name, tuple(readings.tables()), "" if readings.certain else readings.doubt
        )

    def _choose(self, number: int) -> Events:
        if not self._undecided:
            return
        (readings, waiting), self._undecided = self._undecided, None
        if isinstance(waiting, ImportScores):
            yield from self._merge(readings, number)
        else:
            self._profile.scores().choose_reading(number)
            yield from self.command(waiting)


def _report(done: Import, shown: int) -> list[str]:
    """Sum up an import, and name each entry that came or went.

    If all that were `shown` came, those go unsaid.
    """
    added = sum(len(merger.added) for merger in done.mergers.values())
    pushed_out = sum(len(merger.pushed_out) for merger in done.mergers.values())
    if not added:
        return ["Nothing was added: the file has no new entry that makes a table."]
    lines = [f"Added {counted(added, 'entry', 'entries')}, which pushed out {pushed_out}."]
    lines += [f"The old tables are kept as {done.kept_as}."] if done.kept_as else []
    for game, merger in done.mergers.items():
        for verb, entries in (
            ("added", merger.added if added != shown else ()),
            ("pushed out", merger.pushed_out),
        ):
            lines += [
                f"{GAMES[game].title}: {verb} {e.name or '(no name)'}, score {e.score}" for e in entries
            ]
    return lines
