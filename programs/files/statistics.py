"""Running totals for each game. They stay the same size however much is played."""

from typing import Any, NamedTuple

from programs.cards.game import money
from programs.cards.round import Round
from programs.files.document import read_document, typed, write_document
from programs.files.folder import Folder

_FORMAT = 1


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    """Under the rules, and without the solver."""
    helped: int = 0
    """Won with the solver or the rules off. Such a win neither lengthens a streak nor breaks it."""
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    """Of the wins that could make the Best Scores Table."""
    money: int = 0

    def after(self, finished: Round) -> "Totals":
        winnings = money(finished.score) if finished.game.played_for_money else 0
        totals = self._replace(played=self.played + 1, money=self.money + winnings)
        if not finished.won:
            return totals._replace(streak=0)
        if finished.helped or not finished.game.options.rules:
            return totals._replace(helped=self.helped + 1)
        streak = self.streak + 1
        totals = totals._replace(won=self.won + 1, streak=streak, best_streak=max(streak, self.best_streak))
        seconds = int(finished.stopwatch.seconds)
        if finished.unranked_because or (self.best_seconds is not None and self.best_seconds <= seconds):
            return totals
        return totals._replace(best_seconds=seconds)


def _parse(document: dict[str, Any]) -> dict[str, Totals]:
    games = {game: Totals(**totals) for game, totals in document["games"].items()}
    for totals in games.values():
        for count in totals._replace(best_seconds=totals.best_seconds or 0):
            typed(count, int)
    return games


class StatisticsFile:
    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._name = f"{program}.STA"

    def totals(self) -> dict[str, Totals]:
        return read_document(self._folder, self._name, _FORMAT, _parse) or {}

    def record(self, finished: Round) -> None:
        with self._folder.locked():
            games = self.totals()
            games[finished.game.name] = games.get(finished.game.name, Totals()).after(finished)
            self._write(games)

    def reset(self) -> str | None:
        """Returns the name under which the old file is kept."""
        with self._folder.locked():
            kept_as = self._folder.keep_copy(self._name)
            self._write({})
        return kept_as

    def _write(self, games: dict[str, Totals]) -> None:
        write_document(
            self._folder, self._name, _FORMAT, {"games": {game: t._asdict() for game, t in games.items()}}
        )
