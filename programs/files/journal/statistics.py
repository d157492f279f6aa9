"""Running totals for each game. They stay the same size however much is played."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from programs.cards.game import money
from programs.cards.tally import Tally
from programs.files.store.disk import FileError
from programs.files.store.document import counted, read_document, typed, write_document
from programs.files.store.folder import Folder

_FORMAT = 1
_REMEMBERED_GAMES = 200
_DISCARDED = "discarded for $"


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    """Under the rules, and without help."""
    helped: int = 0
    """Won with help or with the rules off. Such a win neither lengthens a streak nor breaks it."""
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    """Of the wins that could make the Best Scores Table."""
    money: int = 0

    @property
    def share(self) -> float | None:
        """Of the games played, leaving out the wins that had help."""
        return self.won / (self.played - self.helped) if self.played > self.helped else None

    def after(self, finished: Tally) -> "Totals":
        totals = self._replace(played=self.played + 1, money=self.money + _winnings(finished))
        if not finished.won:
            return totals._replace(streak=0)
        if finished.helped or not finished.game.options.rules:
            return totals._replace(helped=self.helped + 1)
        streak = self.streak + 1
        totals = totals._replace(won=self.won + 1, streak=streak, best_streak=max(streak, self.best_streak))
        seconds = int(finished.seconds)
        if finished.unranked_because or (self.best_seconds is not None and self.best_seconds <= seconds):
            return totals
        return totals._replace(best_seconds=seconds)


def _winnings(finished: Tally) -> int:
    return money(finished.score) if finished.game.played_for_money else 0


def discard_token(discarded: Tally) -> str:
    """It says what must be taken back, should the game turn out to have been played to its end after all."""
    return f"{_DISCARDED}{_winnings(discarded)}"


class _Contents(NamedTuple):
    games: dict[str, Totals]
    counted: dict[str, str]
    """For the games counted last, oldest first: each one's id, and the token of the ending that counted."""


def _parse(document: dict[str, Any]) -> _Contents:
    games = {game: Totals(**totals) for game, totals in document["games"].items()}
    for *counts, best_seconds, winnings in games.values():
        for count in (*counts, 0 if best_seconds is None else best_seconds, abs(typed(winnings, int))):
            counted(count)
    tokens = {game: typed(token, str) for game, token in document.get("counted", {}).items()}
    for token in tokens.values():
        if token.startswith(_DISCARDED):
            counted(abs(int(token.removeprefix(_DISCARDED))))
    return _Contents(games, tokens)


class StatisticsFile:
    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._name = f"{program}.STA"

    def totals(self) -> dict[str, Totals]:
        return self._read().games

    def record(self, finished: Tally, game_id: str, token: str) -> bool:
        """Count a game, unless it has been. Returns whether the ending that counted is this token's.

        The totals and the note that they include this game are one write, so no crash can part them.
        """
        with self._folder.locked():
            games, tokens = self._read()
            earlier, totals = tokens.get(game_id), games.get(finished.game.name, Totals())
            if earlier is None or (earlier.startswith(_DISCARDED) and not token.startswith(_DISCARDED)):
                if earlier:  # another program was still playing it, and its ending takes the discard's place
                    winnings = int(earlier.removeprefix(_DISCARDED))
                    totals = totals._replace(played=max(0, totals.played - 1), money=totals.money - winnings)
                games[finished.game.name], tokens[game_id] = totals.after(finished), token
                self._write(_Contents(games, _recent(tokens, self._folder.names())))
        return tokens[game_id] == token

    def reset(self) -> str | None:
        """Returns the name under which the old file is kept."""
        with self._folder.locked():
            tokens = {}
            with suppress(FileError):
                tokens = {
                    game: token for game, token in self._read().counted.items() if _DISCARDED not in token
                }
            with self._folder.keeping_copy(self._name) as kept_as:
                self._write(_Contents({}, tokens))
        return kept_as

    def _read(self) -> _Contents:
        return read_document(self._folder, self._name, _FORMAT, _parse) or _Contents({}, {})

    def _write(self, contents: _Contents) -> None:
        games = {game: totals._asdict() for game, totals in contents.games.items()}
        write_document(self._folder, self._name, _FORMAT, {"games": games, "counted": contents.counted})


def _recent(tokens: dict[str, str], file_names: Collection[str]) -> dict[str, str]:
    """A game that still has a file is remembered however long ago it was counted."""
    old = list(tokens)[:-_REMEMBERED_GAMES]
    gone = {game for game in old if not any(name.upper().startswith(game) for name in file_names)}
    return {game: token for game, token in tokens.items() if game not in gone}
