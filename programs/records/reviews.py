"""What is kept of the coach's reviews."""

from enum import StrEnum, auto
from typing import NamedTuple

COACH_VERSION = 2
"""Raise this whenever the judging changes. The games of an earlier coach then count as not yet judged."""


class Habit(StrEnum):
    """A kind of choice that costs something."""

    DRAWING = auto()
    TURNING = auto()
    SENDING_HOME = auto()
    TAKING_A_PLACE = auto()
    SPACES = auto()
    DIGGING = auto()
    COVERING = auto()
    BREAKING_A_RUN = auto()
    PAIRING = auto()
    OTHER = auto()
    STOPPING = auto()


HABIT_NAMES = {
    Habit.DRAWING: "drawing from the Hand too soon",
    Habit.TURNING: "turning the Hand past a good move",
    Habit.SENDING_HOME: "sending cards home too soon",
    Habit.TAKING_A_PLACE: "taking a place that another card needed",
    Habit.SPACES: "making or filling spaces too soon",
    Habit.DIGGING: "digging in the wrong pile",
    Habit.COVERING: "covering the wrong card",
    Habit.BREAKING_A_RUN: "breaking a run",
    Habit.PAIRING: "taking the wrong pair",
    Habit.OTHER: "choosing the weaker move",
    Habit.STOPPING: "stopping too early",
}


class ReviewSummary(NamedTuple):
    """What the coach made of one game.

    Points are of the chance in per cent or, if it `is_by_score`, of the score.
    """

    choices: int
    slips: int
    mistakes: int
    luck: float
    """The points that the new cards added."""
    is_by_score: bool
    habits: dict[Habit, float]
    """The points that each habit cost."""


class Choices(NamedTuple):
    """What the coach has made of all the games that it has judged."""

    games: int = 0
    choices: int = 0
    slips: int = 0
    mistakes: int = 0
    costliest_habit: Habit | None = None
    habit_cost: float = 0
    """The points that this habit has cost in an average game."""
