"""How games are counted. The journal holds the facts, and every figure is worked out from them here."""

from collections.abc import Iterable
from typing import NamedTuple

from programs.cards.deal import Chosen, Deal
from programs.cards.game import Game

UNFINISHED, WON, HELPED, LOST, UNCOUNTED = range(5)
"""The outcomes of a game. One that was reset, or that an old total already includes, is UNCOUNTED."""
CountedGame = tuple[int, int, int | None, int, str]
"""A game's deal, what has come of it, its seconds if it could make the Best Scores Table, its dollars, and
how its deal was chosen."""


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
    shuffled_played: int = 0
    """How many of those played were of a shuffled deal, leaving out the wins with help."""
    shuffled_won: int = 0

    def after(self, games: Iterable[CountedGame]) -> "Totals":
        """Count more games, which must come in the order in which they were begun."""
        played, won, helped, streak, best_streak, best_seconds, money, replayed, unfinished, *_ = self
        shuffled, shuffled_won, shuffle = self.shuffled_played, self.shuffled_won, str(Chosen.SHUFFLE)
        deals = set()
        for deal, outcome, seconds, dollars, chosen in games:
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
                if chosen == shuffle and outcome != HELPED:
                    shuffled, shuffled_won = shuffled + 1, shuffled_won + (outcome == WON)
                streak = 0 if outcome == LOST else streak
                if outcome == WON:
                    won, streak = won + 1, streak + 1
                    best_streak = max(best_streak, streak)
                    if seconds is not None and (best_seconds is None or seconds < best_seconds):
                        best_seconds = seconds
        return Totals(
            played,
            won,
            helped,
            streak,
            best_streak,
            best_seconds,
            money,
            replayed,
            unfinished,
            shuffled,
            shuffled_won,
        )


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
