"""Makes a winning line fit to learn from: obvious moves come first, and detours go.

A line is kept as transfers, which say what card goes where, and not by which keys. So it can be played again
after a change, with the Hand turned as far as each transfer then needs. A change stands if it still wins.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from programs.cards.card import Card
from programs.cards.game import Game, Move, Refusal
from programs.cards.position import HAND, SHOWN, Position
from programs.solver.coach.natural import Appeal, appeal, more_natural
from programs.solver.search.budget import Budget, Exhausted


class _Transfer(NamedTuple):
    card: Card
    target: str
    onto: Card | None
    """The target's top card, if the target is a pile and no space."""


class _PlayedTransfer(NamedTuple):
    """One transfer as it was played."""

    transfer: _Transfer
    moves: tuple[Move, ...]
    """Any turns of the Hand, and then the move."""
    after: Position


def tidied(game: Game, position: Position, line: Sequence[Move], budget: Budget) -> tuple[Move, ...]:
    """Shorten a line as far as the budget goes.

    Without Foundations it has few detours, and stays as it is.
    """
    if not game.foundations:
        return tuple(line)
    editor = _LineEditor(game, position, line, budget)
    with suppress(Exhausted):
        editor.drop_detours()
        editor.bring_natural_moves_forward()
        editor.drop_detours()
    return tuple(move for step in editor.steps for move in step.moves)


def _length(steps: Sequence[_PlayedTransfer]) -> int:
    return sum(len(step.moves) for step in steps)


class _LineEditor:
    def __init__(self, game: Game, start: Position, line: Sequence[Move], budget: Budget) -> None:
        self._game, self._start, self._budget = game, start, budget
        self.steps: list[_PlayedTransfer] = []
        position, turns = start, []
        for move in line:
            if move.source in game.turns:
                position = game.play(position, move)
                turns.append(move)
            else:
                step = self._played(position, move)
                self.steps.append(step._replace(moves=(*turns, move)))
                position, turns = step.after, []

    def drop_detours(self) -> None:
        for index in reversed(range(len(self.steps))):
            before, (_, moves, after) = self._before(index), self.steps[index]
            if moves[-1].source == SHOWN:
                may_be_needless = moves[-1].target in self._game.sources
            else:
                may_be_needless = appeal(self._game, before, moves[-1], after) is Appeal.NONE
            if may_be_needless:
                rest = self._replayed(before, index + 1)
                if rest is not None and _length(rest) < _length(self.steps[index:]):
                    self.steps[index:] = rest

    def bring_natural_moves_forward(self) -> None:
        index = 0
        while index < len(self.steps):
            before = self._before(index)
            for move, after in more_natural(self._game, before, self.steps[index].moves[0]):
                rest = self._replayed(after, index)
                is_obvious = appeal(self._game, before, move, after) >= Appeal.SCORES
                if rest is not None and (is_obvious or _length(rest) < _length(self.steps[index:])):
                    self.steps[index:] = [self._played(before, move), *rest]
                    break
            index += 1

    def _before(self, index: int) -> Position:
        return self.steps[index - 1].after if index else self._start

    def _played(self, position: Position, move: Move) -> _PlayedTransfer:
        after = self._game.play(position, move)
        card = position[move.source][len(after[move.source])]
        onto = position[move.target][-1:] if move.target in self._game.sources else ()
        return _PlayedTransfer(_Transfer(card, move.target, onto[0] if onto else None), (move,), after)

    def _replayed(self, position: Position, first: int) -> list[_PlayedTransfer] | None:
        """Make the transfers from the `first` on, from another position.

        Return None if they no longer win.
        """
        self._budget.check()
        steps: list[_PlayedTransfer] = []
        for index in range(first, len(self.steps)):
            if position == self._before(index):
                return steps + self.steps[index:]
            try:
                step = self._run(position, self.steps[index].transfer)
            except Refusal:
                return None
            if step:
                steps.append(step)
                position = step.after
        return steps if self._game.is_won(position) else None

    def _run(self, position: Position, transfer: _Transfer) -> _PlayedTransfer | None:
        """Make one transfer.

        Return None if the card is there already, or home. Raises Refusal if it can't go.
        """
        game, (card, target, onto) = self._game, transfer
        turns = self._turns_to(position, card)
        position = turns[-1] if turns else position
        source = next((name for name, pile in position.piles.items() if card in pile), None)
        if source in game.foundations:
            return None
        if source is None:
            raise Refusal("The card is face down")
        targets = [target]
        if target in game.sources:
            depth = position[source].index(card)
            piles = next((group for group in game.interchangeable if target in group), (target,))
            if source in piles and position[source][:depth][-1:] == (() if onto is None else (onto,)):
                return None
            targets = sorted(piles, key=lambda key: ((position[key] or (None,))[-1] != onto, key != target))
        for key in targets:
            with suppress(Refusal):
                step = self._played(position, Move(source, key))
                if step.transfer.card == card:
                    return step._replace(moves=(*[Move(*game.turns[:1]) for _ in turns], *step.moves))
        raise Refusal("No place takes the card")

    def _turns_to(self, position: Position, card: Card) -> list[Position]:
        """Return where each turn leads, until a card of the Hand shows. Raises Refusal if it never does."""
        turned: list[Position] = []
        laps = 0
        while self._game.turns and (card.down in position[HAND] or card in position[SHOWN][:-1]):
            laps += not position[HAND]
            if laps > 1:
                raise Refusal("Turning never shows the card")
            position = self._game.turn(position, self._game.turns[0])
            turned.append(position)
        return turned
