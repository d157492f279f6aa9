"""What passes between a front end and a session: commands one way, events the other. All are plain data."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from programs.cards.card import Card
from programs.cards.deal import Deal
from programs.cards.game import Move
from programs.cards.position import Position
from programs.records.scores import ScoreTable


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


class Agreed(NamedTuple):
    """An action, with the player's yes to the question that it raised."""

    action: Action


class GoBack(NamedTuple):
    plays: int
    """From the deal."""


class SendHome(NamedTuple):
    """Move the source that is chosen to its Foundation. If it can't go, this is the source's key again."""


class Pick(NamedTuple):
    """Choose a source by mouse. If the player has asked for that, it goes to its only sensible place."""

    key: str


class PutDown(NamedTuple):
    """A card of the chosen source was dragged to this pile. With no `target`, it was let go on nothing."""

    card: Card | None
    target: str | None


class Name(NamedTuple):
    """The answer to NameWanted. None declines the entry."""

    text: str | None


Command = str | Action | Agreed | GoBack | SendHome | Pick | PutDown | Name
"""A string is a key at the table: an upper-case letter, a digit, a whole pile key, or a name such as Esc."""


class Changed(NamedTuple):
    """The cards have moved, and with no `move` they have moved back."""

    before: Position
    move: Move | None = None


class Refused(NamedTuple):
    """A command was counted as an error."""

    reason: str


class Told(NamedTuple):
    message: str


class Explained(NamedTuple):
    """More than a line."""

    heading: str
    lines: tuple[str, ...]


class Hinted(NamedTuple):
    move: Move


class Asked(NamedTuple):
    """A question of yes or no. A no needs no command."""

    heading: str
    lines: tuple[str, ...]
    on_yes: Command


class NameWanted(NamedTuple):
    """The game is over, and has made the Best Scores Table."""

    offered: str
    room: int


class Ended(NamedTuple):
    """The game is over, and needs nothing more from the player."""

    remarks: tuple[str, ...] = ()
    table: ScoreTable | None = None
    """If it has just been entered there."""
    place: int | None = None


class Left(NamedTuple):
    """The player is done with this game, and wants that deal next, or a shuffle."""

    deal: Deal | None


Event = Left | Changed | Refused | Told | Explained | Hinted | Asked | NameWanted | Ended
Events = Iterator[Event]
ARE_YOU_SURE = "Are You Sure?"
