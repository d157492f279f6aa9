"""How games are counted. The journal holds the facts, and every figure is worked out from them here."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from programs.cards.deal import LEVELS, Chosen, Deal
from programs.cards.game import Game

KINDS_OF_DEAL: dict[str, str] = {
    Chosen.SHUFFLE: "shuffled",
    Chosen.WINNABLE: "winnable",
    **{level: str(level) for level in LEVELS},
    Chosen.TODAY: "daily",
}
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
    rates: tuple[tuple[str, int, int], ...] = ()
    """For each kind of deal, how many were played and won. Wins with help are left out of both."""

    @property
    def usual_rate(self) -> tuple[str, int, int]:
        """Return the rate on the kind of deal that has been played most."""
        return max(self.rates, key=lambda rate: rate[1], default=(KINDS_OF_DEAL[Chosen.SHUFFLE], 0, 0))

    def after(self, games: Iterable[CountedGame]) -> "Totals":
        """Count more games, which must come in the order in which they were begun."""
        played, won, helped, streak, best_streak, best_seconds, money, replayed, unfinished, *_ = self
        deals, results = set(), defaultdict[str, list[int]](list)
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
                results[chosen].append(outcome)
                streak = 0 if outcome == LOST else streak
                if outcome == WON:
                    won, streak = won + 1, streak + 1
                    best_streak = max(best_streak, streak)
                    if seconds is not None and (best_seconds is None or seconds < best_seconds):
                        best_seconds = seconds
        rates = (
            (kind, len(results[chosen]) - results[chosen].count(HELPED), results[chosen].count(WON))
            for chosen, kind in KINDS_OF_DEAL.items()
        )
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
            tuple(rate for rate in rates if rate[1]),
        )


class Progress(NamedTuple):
    """A game's statistics without one of its rounds, and with it."""

    before: Totals
    after: Totals
    other_wins: int
    """These include wins that the statistics leave out, such as replays and those from before a reset."""
    quickest_other: int | None
    """The seconds of the quickest of them that had no help."""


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
