"""How games are counted. The journal holds the facts, and every figure is worked out from them here."""

from collections.abc import Iterable
from typing import NamedTuple

from programs.cards.deal import Deal
from programs.cards.game import Game

UNFINISHED, WON, HELPED, LOST, UNCOUNTED = range(5)
"""What has come of a game. One that was reset, or that an opening balance includes, is UNCOUNTED."""
CountedGame = tuple[int, int, int | None, int]
"""A game's deal, what has come of it, its seconds if it could make the Best Scores Table, and its dollars."""


class Totals(NamedTuple):
    played: int = 0
    """How many first games of a deal have ended. The figures down to `money` are of those games alone."""
    won: int = 0
    """How many were won under the rules, and without help."""
    helped: int = 0
    """How many were won with help or with the rules off.

    Such a win neither lengthens a streak nor ends it.
    """
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    """The time of the quickest win that could make the Best Scores Table."""
    money: int = 0
    replayed: int = 0
    """How many later games of a deal have ended."""
    unfinished: int = 0

    @property
    def share(self) -> float | None:
        """The share of the games played that were won, leaving out the wins that had help."""
        return self.won / (self.played - self.helped) if self.played > self.helped else None

    def after(self, games: Iterable[CountedGame]) -> "Totals":
        """Count more games, which must come in the order in which they were begun."""
        played, won, helped, streak, best_streak, best_seconds, money, replayed, unfinished = self
        deals = set()
        for deal, outcome, seconds, dollars in games:
            is_first = deal not in deals
            deals.add(deal)
            if outcome == UNFINISHED:
                unfinished += 1
                streak = 0 if is_first else streak
            elif outcome == UNCOUNTED:
                continue
            elif not is_first:
                replayed += 1
            else:
                played, money = played + 1, money + dollars
                helped += outcome == HELPED
                streak = 0 if outcome == LOST else streak
                if outcome == WON:
                    won, streak = won + 1, streak + 1
                    best_streak = max(best_streak, streak)
                    if seconds is not None and (best_seconds is None or seconds < best_seconds):
                        best_seconds = seconds
        return Totals(played, won, helped, streak, best_streak, best_seconds, money, replayed, unfinished)


class PastGame(NamedTuple):
    game_id: str
    game: Game
    deal: Deal
    keys: str
    date: str
    won: bool
    helped: bool
    score: int
    moves: int

    @property
    def result(self) -> str:
        return ("Won" if self.won else "Lost") + (", helped" if self.helped else "")


class GameVerdict(NamedTuple):
    """What the coach made of one game."""

    choices: int
    slips: int
    mistakes: int
    luck: float
    """What the new cards added: to the chance in per cent or, if it `is_by_score`, to the score."""
    is_by_score: bool
