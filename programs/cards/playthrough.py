"""A deal and all that has been played in it. It has no clock and no player, so a replay can use it too."""

from programs.cards.deal import Deal
from programs.cards.game import Game, Move, Refusal
from programs.cards.history import History, Origin, Step
from programs.cards.position import Position
from programs.cards.sight import Seen, cards_in_sight, seen_after
from programs.cards.tally import Tally

LONGEST_LOG = 200_000
"""A log of more characters, some 60,000 plays, starts anew, so that saving stays quick."""
_STEPS_KEPT_THEN = 100
UNDO, _GO_BACK = "U", "<"


class Playthrough:
    def __init__(self, game: Game, deal: Deal, undo_depth: int = 0) -> None:
        self.game = game
        self.deal = deal
        self.moves = self.cheats = 0
        self.started = False
        self._undo_depth = undo_depth
        self._start_from(Origin(game.deal(deal.deck)))
        self.seen = cards_in_sight(game, self.position)

    @staticmethod
    def at(tally: Tally, seen: Seen = frozenset()) -> "Playthrough":
        """Return a playthrough that starts at the tally's position, and not at the deal."""
        playing = Playthrough(tally.game, tally.deal)
        playing.restore(tally, History(Origin(tally.position), "", seen))
        return playing

    @property
    def tally(self) -> Tally:
        return Tally(self.game, self.deal, self.position, self.moves, cheats=self.cheats)

    @property
    def history(self) -> History:
        return History(self.origin, self.log, self.seen)

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    def play(self, move: Move) -> None:
        """Make a move. If that raises Refusal, nothing has changed."""
        before = self.position
        self._advance(move)
        self.moves += move.source not in self.game.turns
        self.cheats += self.game.is_cheat(before, move)
        self.seen = seen_after(self.game, self.seen, before, self.position)
        self.started = True
        self._note(str(move))

    def undo(self) -> None:
        """Take back the last change to the cards. There must be one in the trail."""
        self._retreat()
        self.moves += 1
        self._note(UNDO)

    def go_back(self, index: int) -> None:
        """Return to the position before `trail[index]`. It counts as one undo."""
        self._rewind(index)
        self.moves += 1
        self._note(f"{_GO_BACK}{index}")

    def restore(self, tally: Tally, history: History) -> bool:
        """Take up a saved game, and return whether its log could be replayed.

        If it could not, as after a rule was mended, play goes on from the position with nothing to undo.
        """
        replays = self._replays_to(tally.position, history)
        if not replays:
            self._start_from(Origin(tally.position))
        self.seen = history.seen | cards_in_sight(self.game, tally.position)
        self.moves, self.cheats, self.started = tally.moves, tally.cheats, True
        return replays

    def replay(self, word: str) -> None:
        """Change the cards as one word of a log did, and leave the counters alone."""
        if word == UNDO:
            self._retreat()
        elif word.startswith(_GO_BACK):
            self._rewind(int(word[1:]))
        else:
            length = 2 if self.game.two_digit_keys else 1
            self._advance(Move(word[:length], word[length:]))

    def _replays_to(self, position: Position, history: History) -> bool:
        self._start_from(history.origin)
        try:
            for word in history.log.split():
                self.replay(word)
        except (Refusal, LookupError, ValueError):
            return False
        self.log = history.log
        return self.position == position

    def _start_from(self, origin: Origin) -> None:
        self.origin = origin
        self.log = ""
        self.position = origin.position
        self.trail = list(origin.trail)
        """The steps from the deal to this position, without those that were taken back."""
        self.undoable = origin.undoable
        """How many steps of the trail the 1993 program would undo."""
        self.undone = list(origin.undone)
        """What Redo would play, next move last."""

    def _note(self, word: str) -> None:
        self.log += word + " "
        if len(self.log) > LONGEST_LOG:
            trail = (*self.trail[:1], *self.trail[1:][-_STEPS_KEPT_THEN:])
            self._start_from(
                Origin(self.position, trail, self.undoable, tuple(self.undone[-_STEPS_KEPT_THEN:]))
            )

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
