"""One game in play: its position, its past, its counters and its clock."""

from collections.abc import Callable
from typing import Self

from programs.cards.deal import Deal
from programs.cards.game import Game, Move, Refusal
from programs.cards.history import History, Origin, Step
from programs.cards.sight import cards_in_sight, seen_after
from programs.cards.tally import Help, Tally
from programs.play.table.stopwatch import Stopwatch

LONGEST_LOG = 200_000
"""In characters, some 60,000 plays. Past it the log starts anew, so that saving stays quick."""
_STEPS_KEPT_THEN = 100
UNDO, _GO_BACK = "U", "<"


class Round:
    def __init__(self, game: Game, deal: Deal, undo_depth: int, now: Callable[[], float]) -> None:
        self.game = game
        self.deal = deal
        self.moves = self.errors = self.cheats = 0
        self.started = False
        self.helped: Help | None = None
        self.stopwatch = Stopwatch(now)
        self._undo_depth = undo_depth
        self._start_from(Origin(game.deal(deal.deck)))
        self.seen = cards_in_sight(game, self.position)

    @classmethod
    def replayed(cls, tally: Tally, history: History, undo_depth: int, now: Callable[[], float]) -> Self:
        """Raises ValueError if the log does not lead to the tally's position."""
        playing = cls(tally.game, tally.deal, undo_depth, now)
        playing._start_from(history.origin)
        try:
            for word in history.log.split():
                playing.replay(word)
        except (Refusal, LookupError) as error:
            raise ValueError("the log can't be played") from error
        if playing.position != tally.position:
            raise ValueError("the log leads to another position")
        playing.log, playing.seen = history.log, history.seen | cards_in_sight(tally.game, tally.position)
        playing.moves, playing.errors, playing.cheats = tally.moves, tally.errors, tally.cheats
        playing.stopwatch = Stopwatch(now, tally.seconds)
        playing.helped, playing.started = (
            tally.helped,
            bool(history.log or history.origin.trail or tally.moves),
        )
        return playing

    @property
    def tally(self) -> Tally:
        counters = self.moves, self.errors, self.cheats, self.stopwatch.seconds
        return Tally(self.game, self.deal, self.position, *counters, self.helped)

    @property
    def history(self) -> History:
        return History(self.origin, self.log, self.seen)

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    def play(self, move: Move) -> None:
        """Make a move. Raises Refusal, and then nothing has changed."""
        before = self.position
        self._advance(move)
        self.moves += move.source not in self.game.turns
        self.cheats += self.game.is_cheat(before, move)
        self.seen = seen_after(self.game, self.seen, before, self.position)
        self.started = True
        self.stopwatch.start()
        self._note(str(move))

    def undo(self) -> None:
        """Take back the last change to the cards. There must be one in the trail."""
        self._retreat()
        self.moves += 1
        self._note(UNDO)

    def go_back(self, index: int) -> None:
        """Return to the position before `trail[index]`, whole. It counts as one undo."""
        self._rewind(index)
        self.moves += 1
        self._note(f"{_GO_BACK}{index}")

    def _start_from(self, origin: Origin) -> None:
        self.origin = origin
        self.log = ""
        self.position = origin.position
        self.trail = list(origin.trail)
        """The steps from the deal to this position, without those that were taken back."""
        self.undoable = origin.undoable
        """How many of those the 1993 program would undo."""
        self.undone = list(origin.undone)
        """What Redo would play, next move last."""

    def _note(self, word: str) -> None:
        self.log += word + " "
        if len(self.log) > LONGEST_LOG:
            trail = (*self.trail[:1], *self.trail[1:][-_STEPS_KEPT_THEN:])
            self._start_from(
                Origin(self.position, trail, self.undoable, tuple(self.undone[-_STEPS_KEPT_THEN:]))
            )

    def replay(self, word: str) -> None:
        """Change the cards as one word of a log did, and leave the counters alone."""
        if word == UNDO:
            self._retreat()
        elif word.startswith(_GO_BACK):
            self._rewind(int(word[1:]))
        else:
            length = 2 if self.game.two_digit_keys else 1
            self._advance(Move(word[:length], word[length:]))

    def _advance(self, move: Move) -> None:
        before, self.position = self.position, self.game.play(self.position, move)
        self.trail.append(Step(before, move))
        self.undoable = min(self.undoable + 1, self._undo_depth)
        self.undone = self.undone[:-1] if self.undone[-1:] == [move] else []

    def _retreat(self) -> None:
        step = self.trail.pop()
        self.position = self.game.undone(step.before, self.position)
        self.undone.append(step.move)
        self.undoable = max(0, self.undoable - 1)

    def _rewind(self, index: int) -> None:
        self.position = self.trail[index].before
        self.undoable = max(0, self.undoable - (len(self.trail) - index))
        del self.trail[index:]
        self.undone = []
