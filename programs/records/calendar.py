"""The daily deals: what has come of each day's, and the run of days."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

from programs.cards.game import Game

DAYS_BACK = 365
"""How many days back a daily deal can be played. Each deal comes round again after 500 days."""
_MOST_DAYS_AHEAD = 2
"""A player who has travelled west may have won the deal of a date that has not yet begun there."""
_FIRST_DATE = date(1970, 1, 1)


def date_of(day: int) -> date:
    return _FIRST_DATE + timedelta(day)


def parse_day(text: str, today: int, latest: int = 0) -> int:
    """Read 2026-03-01, with dashes, slashes or dots. Raises ValueError unless that day can be played."""
    with suppress(ValueError):
        day = day_of(datetime.strptime(re.sub("[/.]", "-", text), "%Y-%m-%d").date())
        if today - DAYS_BACK <= day <= max(today, latest):
            return day
    raise ValueError("give a date of the past year, as year, month and day with dashes between")


def day_of(when: date) -> int:
    return (when - _FIRST_DATE).days


class DayMark(IntEnum):
    """How a day's deal has gone. A higher mark is better."""

    MISSED = 0
    TRIED = 1
    WON_LATE = 2
    """It was won on a later day, or with help, which does not count for the run."""
    WON = 3


SIGNS = {DayMark.WON: "√", DayMark.WON_LATE: "+", DayMark.TRIED: "■", DayMark.MISSED: "·"}


class DailyResult(NamedTuple):
    """The best of the player's games of one daily deal."""

    mark: DayMark
    game: Game
    deal: int
    attempt: int
    """Which game of the deal that was, counting from 1."""
    is_over: bool
    helped: bool
    score: int
    moves: int
    seconds: int

    @property
    def is_won(self) -> bool:
        return self.mark >= DayMark.WON_LATE

    @property
    def is_late(self) -> bool:
        return self.mark is DayMark.WON_LATE and not self.helped


class Calendar(NamedTuple):
    today: int
    games: tuple[type[Game], ...]
    results: dict[int, dict[type[Game], DailyResult]]
    at_table: tuple[int, type[Game]] | None = None
    """The day and the game of the daily deal that is at the table."""
    flown_over: frozenset[int] = frozenset()
    """The days that the player lost by travelling east. They don't end a run."""

    @property
    def days(self) -> range:
        """The days that can be played."""
        return range(self.today - DAYS_BACK, self.today + 1)

    def mark_of(self, day: int, game: type[Game] | None = None) -> DayMark:
        """Any game's deal counts for the day."""
        results = self.results.get(day, {}).items()
        return max((result.mark for kind, result in results if game in (None, kind)), default=DayMark.MISSED)

    def game_of(self, day: int) -> type[Game]:
        """Return the game in which the player has done best that day. Otherwise the games take turns."""
        in_turn = [game for game in self.games if not game.variant_of]
        played = self.results.get(day, ())
        return max(played, key=lambda game: self.mark_of(day, game), default=in_turn[day % len(in_turn)])

    @property
    def run(self) -> int:
        """How many days in a row are won. Today does not end the run before it is over."""
        days = range(self.today - 1, self.today + _MOST_DAYS_AHEAD + 1)
        return max(map(self._run_up_to, days))

    @property
    def longest_run(self) -> int:
        ends = (day for day in self.results if self.mark_of(day + 1) is not DayMark.WON)
        return max(map(self._run_up_to, ends), default=0)

    def _run_up_to(self, last: int) -> int:
        day, run = last, 0
        while (is_won := self.mark_of(day) is DayMark.WON) or day in self.flown_over:
            day, run = day - 1, run + is_won
        return run
