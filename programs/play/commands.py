"""What a front end can send to the Sitting. All of it is plain data."""

from collections.abc import Mapping
from enum import Enum, auto

from programs.cards.card import Card
from programs.cards.deal import Deal
from programs.cards.game import STANDARD, Game
from programs.play.message import Message
from programs.records.settings import Settings

# At the table. A string is a key: an upper-case letter, a digit, a whole pile key, or a name such as Esc.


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


class Interruption(Enum):
    STOP = auto()
    """Call off the solver's thinking, and any moves that were to be played."""
    PAUSE = auto()
    """The player has turned to something else. The solver may think on."""


class GoBack(Message):
    """Return to the position after so many plays."""

    plays: int


class SendHome(Message):
    """Move the source that is chosen to its Foundation. If it can't go, this is the source's key again."""


class Pick(Message):
    """Choose a source by mouse. If the player has asked for that, it goes to its only sensible place."""

    key: str


class PutDown(Message):
    """A card of the chosen source was dragged to this pile. With no `target`, it was let go on nothing."""

    card: Card | None
    target: str | None


class Name(Message):
    """Answer NameWanted. None declines the entry."""

    text: str | None


TableCommand = str | Action | Interruption | GoBack | SendHome | Pick | PutDown | Name

# Between games.


class Start(Message):
    """Begin the run as the command line asks. With no `game`, the `deal` goes to the first that is chosen."""

    game: type[Game] | None = None
    deal: Deal | None = None
    rows: int = STANDARD.rows
    replay: str | None = None
    """Review the game that these keys make."""
    resumes: bool = False
    """Offer an unfinished game of the `deal`, if there is one, as a reload of its link needs."""
    resumes_unasked: bool = False
    lesson: bool = False
    today: bool = False
    """Go to today's deal of the `game` or, with none, to the calendar."""
    day: int | None = None
    """With `today`, this day's deal is played instead."""
    level: str = ""
    """Shuffle to deals of this level, until the program ends."""


class Recap(Message):
    """Tell again where the player is, for a front end that takes over from another."""


class ChooseGame(Message):
    game: type[Game]


class ChooseDeal(Message):
    """Go on to this deal of the same game. An unfinished game is kept for later."""

    deal: Deal


class Go(Enum):
    TO_MENU = auto()
    TO_TODAYS_DEAL = auto()
    TO_REVIEW = auto()
    """Review the game that has just ended."""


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


class GoTo(Message):
    """Show the position after so many plays, or the nearest that there is."""

    plays: int


class ReviewAction(Enum):
    MISTAKE = auto()
    PLAY_ON = auto()
    SEND = auto()
    CLOSE = auto()


class PuzzleAction(Enum):
    """While a puzzle is set, keys go to it."""

    NEXT = auto()
    """Set the next mark of the review or, with none open, the next of the player's past mistakes."""
    ANSWER = auto()
    CLOSE = auto()


# In a lesson.


class OpenLesson(Message):
    game: type[Game]


class LessonKey(Message):
    """A key of the table. While the goal is shown, any key goes on."""

    key: str


class LessonAction(Enum):
    SEND_HOME = auto()
    PLAY = auto()
    """Close the lesson, and go to its game."""
    CLOSE = auto()


LessonCommand = OpenLesson | LessonKey | LessonAction

# The daily deals. A day is counted from 1970, in Greenwich.


class ShowCalendar(Message):
    pass


class PlayDaily(Message):
    """Resume the day's deal, or else deal it. With no `day`, that is today's."""

    game: type[Game]
    day: int | None = None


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


class AfterImport(Enum):
    UNDO = auto()
    TAKE_SETTINGS = auto()
    KEEP_SETTINGS = auto()


class ListFolder(Message):
    """List `folder`, or the folder in it that has this `name`."""

    folder: str
    name: str = ""


TransferCommand = Import | Export | BackUp | ChooseReading | AfterImport | ListFolder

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

# Options.


class Prefer(Message):
    """Change lasting options, by their names in Preferences."""

    changes: Mapping[str, int | str]
    deliberate: bool = True
    """Only a change that the player asked for may set a damaged file aside."""


class UseSettings(Message):
    """Use these until the program ends."""

    settings: Settings


class SettingsAction(Enum):
    LOAD = auto()
    SAVE = auto()


OptionsCommand = Prefer | UseSettings | SettingsAction


class Agreed(Message):
    """A command, with the player's yes to the question that it raised."""

    command: "Command"


Command = (
    TableCommand
    | Start
    | Recap
    | ChooseGame
    | ChooseDeal
    | Go
    | OfferAnswer
    | OpenReview
    | GoTo
    | ReviewAction
    | PuzzleAction
    | LessonCommand
    | ShowCalendar
    | PlayDaily
    | ShareDaily
    | ScoresCommand
    | TransferCommand
    | StatisticsCommand
    | OptionsCommand
    | Agreed
)
