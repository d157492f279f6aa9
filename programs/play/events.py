"""What the Sitting tells a front end."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from programs.play.message import Message

if TYPE_CHECKING:
    from programs.cards.game import Game, Move
    from programs.cards.position import Position
    from programs.play.commands import Command
    from programs.records.calendar import Calendar
    from programs.records.columns import ColumnTable
    from programs.records.details import Details
    from programs.records.scores import ScoreTable, Tables
    from programs.records.statistics import PastGame, Totals

ARE_YOU_SURE = "Are You Sure?"


class Event(Message):
    pass


Events = Iterator[Event]

# Anywhere.


class Told(Event):
    message: str


class Coached(Told):
    """The coach says this, so it is not a complaint."""


class Kept(Told):
    """This says that a game is saved. Where nothing lasts, the Sitting says that instead."""


class Explained(Event):
    """This message is too long for the status line."""

    heading: str
    lines: tuple[str, ...]


class Failed(Event):
    """A command could not be carried out, and has changed nothing."""

    heading: str
    reason: str


class Asked(Event):
    """This is a question of yes or no."""

    heading: str
    lines: tuple[str, ...]
    on_yes: Command
    on_no: Command | None = None
    offers_finish: bool = False
    """Finish is a third answer."""
    quits: bool = False
    """A yes ends the game in play, and stays at its table."""
    unforced: str = ""
    """What a script is told if it has not answered with --force."""
    needs_player: bool = False
    """Not even --force answers it."""


# At the table.


class Changed(Event):
    """The cards have moved, and with no `move` they have moved back."""

    before: Position
    after: Position
    move: Move | None = None
    is_narrated: bool = False
    """A Told has said this move already."""


class Refused(Event):
    """A command was not carried out. At the table, that counts as an error."""

    message: str


class Hinted(Event):
    move: Move


class NameWanted(Event):
    """The game is over, and has made the Best Scores Table."""

    offered: str
    room: int


class Ended(Event):
    """The game is over, and needs nothing more from the player."""

    remarks: tuple[str, ...] = ()
    table: ScoreTable | None = None
    """The game's Best Scores Table, if it has just been entered there."""
    place: int | None = None


# In a review, a puzzle or a lesson.


class SummaryReady(Event):
    """The solver has finished looking at the game under review."""

    summary: tuple[str, ...]


class HindsightReady(Event):
    text: str
    can_show_win: bool


class LineShown(Event):
    """A review is about to play these moves out. This says them, for a front end that shows no cards."""

    text: str


class NoteShown(Event):
    """The top activity has something new to say about its position. The first line is a heading."""

    lines: tuple[str, ...]


# For a friend.


class Shared(Event):
    """This link or command opens a review or a deal."""

    noun: str
    text: str


# The records.


class ScoresShown(Event):
    tables: Tables


class ScoresUnreadable(Event):
    """Resetting a table would mend it."""

    reason: str


class ScoresReset(Event):
    game: type[Game]


class ReadingsOffered(Event):
    """A .BST in another layout was read in one way or several. ChooseReading takes one."""

    name: str
    readings: tuple[Tables, ...]
    doubt: str
    """This is empty if only one reading is possible."""
    dated: bool
    omissions: tuple[str, ...]
    """For each reading, a sentence on what it leaves out, or nothing."""
    can_name_columns: bool


class ColumnsShown(Event):
    name: str
    table: ColumnTable


class Imported(Event):
    lines: tuple[str, ...]
    can_undo: bool = False
    way_back: str = ""
    """This DOS command undoes it, even after the program has ended."""


class FolderListed(Event):
    path: str
    folders: tuple[str, ...]
    files: tuple[str, ...]
    """These are the score tables and backups."""
    is_data_folder: bool


class FileNamed(Event):
    """The name given to ListFolder is no folder's. This is its whole path."""

    path: str


class CalendarShown(Event):
    calendar: Calendar


class GameStatisticsShown(Event):
    game: type[Game]
    details: Details
    latest: tuple[PastGame, ...]
    can_undo_reset: bool


class StatisticsShown(Event):
    totals: dict[type[Game], Totals]
    can_undo_reset: bool
    complaints: tuple[str, ...]


class StatisticsUnreadable(Event):
    reason: str
    can_reset: bool


class PastGamesShown(Event):
    games: tuple[PastGame, ...]
    first: int
    total: int
    game: type[Game] | None = None
