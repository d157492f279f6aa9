"""A line of moves that a review plays out on the table. Nothing of it is recorded."""

from collections.abc import Sequence
from itertools import groupby

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen, seen_after
from programs.play.coach.narration import what_was_played
from programs.play.events import Changed, Events
from programs.play.wording import counted

_MOVE_SECONDS, _TURN_SECONDS = 0.9, 0.35


class Demonstration:
    def __init__(
        self, title: str, game: Game, start: Position, line: Sequence[Move], seen: Seen | None, now: float
    ) -> None:
        """Given the cards that had been `seen`, it shows no other."""
        self.title, self._game = title, game
        self._positions, self._moves = [start], list[Move]()
        for move in line:
            after = game.play(self._positions[-1], move)
            if seen is not None and seen_after(game, seen, self._positions[-1], after) != seen:
                if move.source in game.turns:
                    break
                after = after.changed(
                    {
                        name: tuple(card if card in seen else card.down for card in pile)
                        for name, pile in after.piles.items()
                    }
                )
            self._positions.append(after)
            self._moves.append(move)
        self._turns_up_a_card = bool(self._moves) and self._positions[-1] != game.play(
            self._positions[-2], self._moves[-1]
        )
        self._ends_with_turn = len(self._moves) < len(line)
        self._played, self.due_at = 0, now + _MOVE_SECONDS

    @property
    def position(self) -> Position:
        return self._positions[self._played]

    @property
    def next_move(self) -> Move | None:
        return self._moves[self._played] if self._played < len(self._moves) else None

    @property
    def caption(self) -> str:
        if move := self.next_move:
            return f"{self.title}: {what_was_played(self._game, self.position, move)}"
        if self._game.is_won(self.position):
            return f"{self.title}: that wins"
        if self._turns_up_a_card:
            return f"{self.title}: that turns up a new card"
        return f"{self.title}: " + (
            "now it turns the Hand, to see more" if self._ends_with_turn else "that is as far as it can see"
        )

    def in_words(self) -> list[str]:
        said = []
        steps = zip(self._positions, self._moves, strict=False)
        for is_turning, run in groupby(steps, lambda step: step[1].source in self._game.turns):
            if is_turning:
                said.append(f"turn the Hand {counted(len(list(run)), 'time')}")
            else:
                said += [self._game.describe(at, move) for at, move in run]
        return [*said, "turn the Hand"] if self._ends_with_turn else said

    def step(self, now: float) -> Events:
        before, move = self.position, self.next_move
        self._played += 1
        is_turn_next = self.next_move and self.next_move.source in self._game.turns
        self.due_at = now + (_TURN_SECONDS if is_turn_next else _MOVE_SECONDS)
        yield Changed(before, self.position, move)
