"""What every activity can do, and the stack that holds them."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import TYPE_CHECKING, TypeVar

from programs.play.commands import Command
from programs.play.events import Event, Events, Told

if TYPE_CHECKING:
    from programs.cards.tally import Tally

POLL_SECONDS = 0.02
"""The time between looks at whether the solver has answered."""


class View(IntEnum):
    """How well the player can see the top activity. A higher value lets more happen by itself."""

    HIDDEN = auto()
    """Something else fills the screen, so a game's clock stops."""
    COVERED = auto()
    """A box lies over it, so nothing moves by itself."""
    MOVING = auto()
    """Cards are in the air, so the next automatic move waits for them."""
    READING = auto()
    """A message is showing, so no notice takes its place."""
    CLEAR = auto()


class Activity:
    """A front end may read an activity, but only the Sitting changes it."""

    name: str
    """What the activity is called in a sentence."""

    @property
    def tally(self) -> Tally | None:
        """The position that it shows, if it shows one."""
        return None

    @property
    def thinking(self) -> bool:
        """Whether the solver is at work, so that a later `tick` will bring its answer."""
        return False

    @property
    def wait(self) -> float | None:
        """The seconds until `tick` next has something to do, or None if it has nothing."""
        return POLL_SECONDS if self.thinking else None

    def begin(self) -> Effects:
        """The activity has just been put on the stack."""
        return iter(())

    def recap(self) -> Events:
        """Say again where the activity stands, for a front end that takes over from another."""
        return iter(())

    def obey(self, command: Command, agreed: bool) -> Effects:
        """A subclass passes on to this method whatever is not its own."""
        yield Told(f"That does nothing in {self.name}")

    def tick(self, view: View, paced: bool) -> Effects:
        """Do whatever is due. If it is not `paced`, nothing waits for the player's eye."""
        return iter(())

    def pause(self) -> None:
        """Another activity is going on top of this one."""

    def close(self) -> Events:
        return iter(())


class Opened(Event):
    """This activity is now on the stack."""

    activity: Activity


Effects = Iterator[Event | Activity | Command]
"""An activity yields events for the front end, activities to open above it, and commands for the Sitting."""

Kind = TypeVar("Kind", bound=Activity)


class Stack:
    def __init__(self, bottom: Activity) -> None:
        self.activities = [bottom]
        self._last_closed: Tally | None = None

    @property
    def top(self) -> Activity:
        return self.activities[-1]

    @property
    def tally(self) -> Tally | None:
        """The position that is shown, or else the last that was."""
        return next(filter(None, (each.tally for each in reversed(self.activities))), self._last_closed)

    def find(self, kind: type[Kind]) -> Kind | None:
        return next((each for each in self.activities if isinstance(each, kind)), None)

    def push(self, activity: Activity) -> Effects:
        self.top.pause()
        self.activities.append(activity)
        yield Opened(activity)
        yield from activity.begin()

    def cut_to(self, height: int) -> Events:
        """Close activities until so many are left. The bottom one is never closed."""
        while len(self.activities) > max(1, height):
            closed = self.activities.pop()
            yield from closed.close()
            self._last_closed = closed.tally or self._last_closed
