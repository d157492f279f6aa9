"""Turns the keys typed at the table into moves."""

from collections.abc import Iterable
from copy import copy
from enum import Enum, auto

from programs.cards.game import Game, Move, Refusal
from programs.cards.playthrough import Playthrough
from programs.cards.position import Position


class Signal(Enum):
    IGNORED = auto()
    """The key is none of this game's commands."""
    NOTED = auto()
    """A command was begun or cancelled."""
    UNDO = auto()
    QUIT = auto()


class KeyReader:
    """The reader remembers the half of a move, of a number or of quitting that has been typed so far."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._commands = {*game.sources, *game.targets, *game.singles, *game.turns}
        self.source = ""
        self.digit = ""
        self.quitting = False

    def clear(self) -> None:
        self.source = self.digit = ""
        self.quitting = False

    def enter(self, position: Position, key: str) -> Move | Signal:
        """Take an upper-case letter, a digit, a whole pile key, or a named key such as Esc.

        Raises Refusal for a source that has nothing to give. A returned move has yet to be judged.
        """
        if key in ("Q", "U", "Esc"):
            return self._back_out(key)
        if self._game.two_digit_keys:
            return self._enter_number(position, key)
        return self._enter_command(position, key)

    def can_lift(self, position: Position, key: str) -> bool:
        """Return whether `key` is the chosen source, or could be chosen now as the first of two commands."""
        if key not in self._game.sources or self.source not in ("", key):
            return False
        try:
            self._game.check_source(position, key)
        except Refusal:
            return False
        return not self._game.is_whole_move(position, key)

    def would_take(self, playing: Playthrough, keys: Iterable[str]) -> bool:
        """Return whether none of these keys would be refused. Nothing changes."""
        reader, positions = copy(self), [*(step.before for step in playing.trail), playing.position]
        try:
            for key in keys:
                if isinstance(outcome := reader.enter(positions[-1], key), Move):
                    positions.append(self._game.play(positions[-1], outcome))
                elif outcome is Signal.UNDO and len(positions) > 1:
                    positions.pop()
        except Refusal:
            return False
        return True

    def _back_out(self, key: str) -> Signal:
        cancels = bool(self.source or self.digit)
        asked_once = self.quitting
        self.clear()
        if cancels or key == "Esc":
            return Signal.NOTED
        if key == "U":
            return Signal.UNDO
        if asked_once or not self._game.sources:
            return Signal.QUIT
        self.quitting = True
        return Signal.NOTED

    def _enter_number(self, position: Position, key: str) -> Move | Signal:
        is_digit = len(key) == 1 and key in "0123456789"
        if not self.digit:
            if is_digit:
                self.digit, self.quitting = key, False
                return Signal.NOTED
            return self._enter_command(position, self._game.turns[0] if key == "Enter" else key)
        if key == "Backspace":
            self.digit = ""
            return Signal.NOTED
        if is_digit or key == "Enter":
            key = self.digit + key if is_digit else "0" + self.digit
            if key not in self._commands:
                self.clear()
                raise Refusal(f"There is no pile {int(key)}")
        return self._enter_command(position, key)

    def _enter_command(self, position: Position, key: str) -> Move | Signal:
        if key not in self._commands:
            return Signal.IGNORED
        game, source = self._game, self.source
        self.clear()
        if source:
            return Signal.NOTED if key == source and key not in game.self_matching else Move(source, key)
        if key not in game.turns:
            game.check_source(position, key)
        if game.is_whole_move(position, key):
            return Move(key)
        self.source = key
        return Signal.NOTED
