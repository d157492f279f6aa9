"""One game in play: its position, its past, its counters and its clock."""

from collections.abc import Callable
from typing import NamedTuple

from programs.cards.deal import Deal
from programs.cards.game import STANDARD, Game, Move, RankedFirst
from programs.cards.position import Position
from programs.cards.stopwatch import Stopwatch

UNBROKEN_TRAIL = 100
"""Steps older than this are thinned out, so that saving a long game costs no more than a short one."""


class Step(NamedTuple):
    before: Position
    move: Move


class Round:
    def __init__(self, game: Game, deal: Deal, undo_depth: int, now: Callable[[], float]) -> None:
        self.game = game
        self.deal = deal
        self.position = game.deal(deal.deck)
        self.trail: list[Step] = []
        """How the game got here, from the deal on."""
        self.undoable = 0
        self.undone: list[Move] = []
        """What Redo would play, next move last."""
        self.moves = self.errors = self.cheats = 0
        self.started = False
        self.helped = False
        self.stopwatch = Stopwatch(now)
        self._undo_depth = undo_depth

    @property
    def score(self) -> int:
        return self.game.score(self.position)

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    @property
    def first_rank(self) -> int:
        """The count that outranks the score, or 0 where the game has none."""
        return (
            self.cheats
            if self.game.ranked_first is RankedFirst.CHEAT
            else self.game.piles_left(self.position)
        )

    @property
    def unranked_because(self) -> str | None:
        """Why this game stays off the Best Scores Table, if it does."""
        if self.helped:
            return "the solver helped"
        if self.deal.number is None:
            return "the deck was stacked"
        if not self.game.options.rules:
            return "the rules were off"
        if self.game.options.rows != STANDARD.rows:
            return "it had five rows"
        return None

    def play(self, move: Move) -> None:
        """Make a move. Raises Refusal, and then nothing has changed."""
        before = self.position
        self.position = self.game.play(before, move)
        self.moves += move.source not in self.game.turns
        self.cheats += self.game.is_cheat(before, move)
        self.undone = self.undone[:-1] if self.undone[-1:] == [move] else []
        self.trail.append(Step(before, move))
        self.undoable = min(self.undoable + 1, self._undo_depth)
        if len(self.trail) > 2 * UNBROKEN_TRAIL:
            del self.trail[1:-UNBROKEN_TRAIL:2]
        self.started = True
        self.stopwatch.start()

    def undo(self) -> None:
        """Take back the last change to the cards. There must be an `undoable` one."""
        step = self.trail.pop()
        self.position = self.game.undone(step.before, self.position)
        self.undone.append(step.move)
        self.undoable -= 1
        self.moves += 1

    def go_back(self, index: int) -> None:
        """Return to the position before `trail[index]`, whole. It counts as one undo."""
        self.position = self.trail[index].before
        self.undoable = max(0, self.undoable - (len(self.trail) - index))
        del self.trail[index:]
        self.undone = []
        self.moves += 1
