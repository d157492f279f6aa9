"""Puts the Kings' moves into a line of Beleaguered Castle that was found without the loose Kings.

A King is loose when no card but other Kings lies on it. It can then move to any pile.
"""

from contextlib import suppress
from itertools import takewhile

from programs.cards.card import KING
from programs.cards.game import Game, Move, Refusal
from programs.cards.position import Position

Step = tuple[int, int | None, bool]
"""The pile that gives a card; the pile that takes it, or None for a Foundation; and whether it goes on a
loose King, brought there for the purpose."""


def with_king_moves(game: Game, position: Position, steps: list[Step]) -> list[Move]:
    replay = _Replay(game, position)
    for index, (source, target, on_king) in enumerate(steps):
        ahead = steps[index:]
        if on_king:
            assert target is not None
            replay.lay_one_king(target, source, ahead)
        for pile in _piles_to_uncover(ahead[0]):
            while replay.loose_kings(pile):
                replay.put_king_away(pile, ahead)
        replay.play(source, target)
    for pile in replay.piles:
        while replay.loose_kings(pile):
            replay.play(pile, None)
    return replay.line


def _piles_to_uncover(step: Step) -> tuple[int, ...]:
    source, target, on_king = step
    return (source,) if target is None or on_king else (source, target)


class _Replay:
    """The replay plays moves by the real rules, and notes them in `line`."""

    def __init__(self, game: Game, position: Position) -> None:
        self._game = game
        self._position = position
        self._keys = game.sources
        self.piles = range(len(self._keys))
        self.line: list[Move] = []

    def play(self, source: int, target: int | None) -> None:
        move = Move(self._keys[source], "F" if target is None else self._keys[target])
        self._position = self._game.play(self._position, move)
        self.line.append(move)

    def loose_kings(self, pile: int) -> int:
        return len(
            list(takewhile(lambda card: card.rank == KING, reversed(self._position[self._keys[pile]])))
        )

    def lay_one_king(self, target: int, source: int, ahead: list[Step]) -> None:
        """Leave exactly one loose King on `target`. One from `source` is best, as it has to move anyway."""
        while self.loose_kings(target) > 1:
            self.put_king_away(target, ahead)
        if not self.loose_kings(target):
            self.play(next(filter(self.loose_kings, (source, *self.piles))), target)

    def put_king_away(self, pile: int, ahead: list[Step]) -> None:
        """Send the pile's top King home if no Queen will want it, or else to the pile that rests longest."""
        if not any(on_king for _, _, on_king in ahead):
            with suppress(Refusal):
                self.play(pile, None)
                return

        def steps_unused(other: int) -> int:
            return next(
                (n for n, (source, target, _) in enumerate(ahead) if other in (source, target)), len(ahead)
            )

        self.play(pile, max(self.piles, key=steps_unused))
