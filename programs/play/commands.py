"""What can be sent to the Sitting."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING

from programs.cards.card import Card
from programs.cards.deal import Chosen, Deal
from programs.cards.game import STANDARD, Game, Move
from programs.play.message import Message
from programs.records.columns import Role
from programs.records.settings import Settings, Style

if TYPE_CHECKING:
    from programs.files.saves.format import Saved
    from programs.play.keeping.saved_game import SavedGame

# At any table: that of a game, a lesson or a puzzle.


class Gesture(Message):
    """The mouse or a finger has done something on the table."""

    key: str
    """The key of the pile that it was on. This is empty on the felt, and on a card that has no key."""
    card: Card | None
    """The card that it was on, if any."""


class Click(Gesture):
    pass


class DoubleClick(Gesture):
    pass


class Lift(Gesture):
    """A drag has begun here."""


class PutDown(Gesture):
    """The drag has ended here."""


class PutBack(Message):
    """The drag was called off."""


Input = str | Gesture | PutBack
"""A string is a key: an upper-case letter, a digit, a whole pile key, or a name such as Esc."""

# In a game.


class Action(Enum):
    QUIT = auto()
    RESTART = auto()
    GIVE_UP = auto()
    UNDO = auto()
    REDO = auto()
    SEND_SAFE_CARDS = auto()
    HINT = auto()
    VERDICT = auto()
    SHOW = auto()
    SHOW_ONE = auto()
    ADVICE = auto()
    FINISH = auto()
    STOP = auto()
    """Call off the solver's thinking, and any moves that were to be played."""
    TODAYS_DEAL = auto()
    REVIEW = auto()


class GoBack(Message):
    """Return to the position after so many plays."""

    plays: int


class ChooseDeal(Message):
    """Go on to this deal of the same game. An unfinished game is kept for later."""

    deal: Deal


class Name(Message):
    """Answer NameWanted. None declines the entry."""

    text: str | None


# From one activity to another.


class Start(Message):
    """Begin the run as the command line asks. With no `game`, the `deal` goes to the first that is chosen."""

    game: type[Game] | None = None
    deal: Deal | None = None
    rows: int = STANDARD.rows
    replay: str | None = None
    """Review the game that these keys make."""
    resumes: bool = False
    """Offer an unfinished game of the `deal`, if there is one, as a reload of its link needs."""
    lesson: int = 0
    """Open the game's lesson of this number."""
    today: bool = False
    """Go to today's deal of the `game` or, with none, to the calendar."""
    day: int | None = None
    """With `today`, this day's deal is played instead."""
    level: str = ""
    """Shuffle to deals of this level, until the program ends."""
    style: Style | None = None
    turn: int = 0
    """Klondike turns so many cards until the program ends. With 0, the option decides."""


class Recap(Message):
    """Tell again where the player is, for a front end that takes over from another."""


class Go(Enum):
    TO_MENU = auto()
    BACK = auto()
    """Close the top activity."""
    TO_OTHER_PROGRAM = auto()


class BackTo(Message):
    """Close activities until this many are left, counting the menu."""

    height: int


# Starting a game. A kind of game gets the options that are in force, and a Game keeps its own.


class Resuming(Enum):
    """What is to happen if the player has an unfinished game."""

    NEVER = auto()
    OFFERED = auto()
    UNASKED = auto()


class ChooseGame(Message):
    game: Game | type[Game]
    deal: Deal | None = None
    resuming: Resuming = Resuming.OFFERED
    chosen: Chosen = Chosen.BY_PLAYER


class NewGame(Message):
    """Deal at once, whatever is unfinished. With no `deal`, shuffle."""

    game: Game | type[Game]
    deal: Deal | None
    chosen: Chosen = Chosen.BY_PLAYER


class PlayDaily(Message):
    """Resume the day's deal, or else deal it. With no `day`, that is today's."""

    game: Game | type[Game]
    day: int | None = None


class Resume(Message):
    found: SavedGame


class PlayOn(Message):
    """Start a game that has had help, at the position that these keys lead to."""

    game: Game
    deal: Deal
    keys: str


class ShowResult(Message):
    """Show a game again that has ended and been recorded."""

    saved: Saved
    remarks: tuple[str, ...]


StartingCommand = ChooseGame | NewGame | PlayDaily | Resume | PlayOn | ShowResult


class OfferAnswer(Enum):
    RESUME = auto()
    OTHER = auto()
    NEW_GAME = auto()
    DISCARD = auto()
    AGAIN = auto()
    """Make the same offer once more."""


# In a review.


class OpenReview(Message):
    game: Game
    deal: Deal
    keys: str
    step: int = 0


class GoTo(Message):
    """Show the position after so many plays, or the nearest that there is."""

    plays: int


class ReviewAction(Enum):
    MISTAKE = auto()
    COMPARE = auto()
    """Say how the next play compares with advice's, or take that note away again."""
    BETTER = auto()
    HINDSIGHT = auto()
    LESSON = auto()
    TRY = auto()
    TRY_NEXT = auto()
    PLAY_ON = auto()
    SEND = auto()


# In a puzzle.


class Practise(Message):
    """Set the next of the player's past mistakes. It may come `after` one, named by its game and its play."""

    after: tuple[str, int] | None = None
    number: int = 1
    """Its place among the puzzles that have been set one after another."""


class PuzzleAction(Enum):
    NEXT = auto()
    ANSWER = auto()


# In a lesson.


class OpenLesson(Message):
    game: type[Game]
    number: int = 1
    plays: tuple[Move, ...] | None = None
    """The lesson goes on after these plays, if it has been begun before."""


class LessonAction(Enum):
    PLAY = auto()
    """Close the lesson, and go to its game."""
    NEXT = auto()


# The daily deals. A day is a date, counted from 1970.


class ShowCalendar(Message):
    pass


class ShareDaily(Message):
    game: type[Game]
    day: int


# The Best Scores Tables.


class ShowScores(Message):
    games: tuple[type[Game], ...]


class ResetScores(Message):
    game: type[Game]
    asks_first: bool = True


ScoresCommand = ShowScores | ResetScores

# Files in and out. A file is named as the player typed it.


class Import(Message):
    """Take in a .BST, a backup, a data folder, or any one file of such a folder."""

    file: str
    layout: str | None = None
    reading: int | None = None
    is_dropped: bool = False
    """A dropped file is asked about first, and may be either program's."""
    either_program: bool = False


class Export(Message):
    file: str
    layout: str | None = None
    reading: int | None = None


BACKUP_NAME = "PATIENCE.ZIP"


class BackUp(Message):
    file: str


class ChooseReading(Message):
    """Answer ReadingsOffered, counting from 1."""

    number: int


class NameColumns(Message):
    """Answer that no reading is right. The columns start as those of this one."""

    number: int


class ColumnChange(Enum):
    READ_ANOTHER_WAY = auto()
    WIDEN = auto()
    NARROW = auto()


class ChangeColumn(Message):
    index: int
    change: ColumnChange | Role


class ColumnAction(Enum):
    REORDER_GAMES = auto()
    DONE = auto()


ReadingCommand = ChooseReading | NameColumns | ChangeColumn | ColumnAction


class AfterImport(Enum):
    UNDO = auto()
    TAKE_SETTINGS = auto()
    KEEP_SETTINGS = auto()
    ADD_OLD_TOTALS = auto()
    ASK_IF_COPIES = auto()
    KEEP_LARGER_TOTALS = auto()


class ListFolder(Message):
    """List `folder`, or the folder in it that has this `name`."""

    folder: str
    name: str = ""


TransferCommand = Import | Export | BackUp | ReadingCommand | AfterImport | ListFolder

# Statistics and past games.


class StatisticsAction(Enum):
    SHOW = auto()
    RESET = auto()
    UNDO_RESET = auto()


class OfGame(Message):
    """An action on the statistics of one game alone."""

    game: type[Game]
    action: StatisticsAction = StatisticsAction.SHOW


class ShowPastGames(Message):
    """List `count` games, after skipping the `first` that are newer."""

    first: int
    count: int
    game: type[Game] | None = None


StatisticsCommand = StatisticsAction | OfGame | ShowPastGames

RecordsCommand = ShowCalendar | ShareDaily | ScoresCommand | TransferCommand | StatisticsCommand

# Options.


class Prefer(Message):
    """Change lasting options, by their names in Preferences."""

    changes: Mapping[str, int | str]
    deliberate: bool = True
    """Only a change that the player asked for may set a damaged file aside."""


class ChooseStyle(Message):
    style: Style


class UseSettings(Message):
    """Use these until the program ends."""

    settings: Settings


class SettingsAction(Enum):
    LOAD = auto()
    SAVE = auto()


OptionsCommand = Prefer | ChooseStyle | UseSettings | SettingsAction


class Agreed(Message):
    """A command, with the player's yes to the question that it raised."""

    command: Command


Command = (
    Input
    | Action
    | GoBack
    | ChooseDeal
    | Name
    | Start
    | Recap
    | Go
    | BackTo
    | StartingCommand
    | OfferAnswer
    | OpenReview
    | GoTo
    | ReviewAction
    | Practise
    | PuzzleAction
    | OpenLesson
    | LessonAction
    | RecordsCommand
    | OptionsCommand
    | Agreed
)
