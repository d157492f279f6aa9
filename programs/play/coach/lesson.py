"""A lesson in progress: its goal, moves that the player is led through, and a finish to find alone."""

from contextlib import suppress
from itertools import count

from programs.cards.card import FULL_DECK
from programs.cards.deal import Deal
from programs.cards.game import Game, Move, Refusal
from programs.cards.history import History, Origin
from programs.cards.playthrough import Playthrough
from programs.cards.position import Position
from programs.cards.tally import Tally
from programs.help.lessons import LessonStep, lesson_of
from programs.play.commands import LessonAction, LessonKey
from programs.play.events import Changed, Events, LessonShown, Refused
from programs.play.profile import Profile
from programs.play.table import quick_moves
from programs.play.table.key_reader import KeyReader
from programs.solver.search import untuned
from programs.solver.search.budget import Budget, Exhausted

_MOST_POSITIONS = 1500
"""A lesson has few cards, so a win that is not found among so many positions is not worth waiting for."""
_LONGEST_DETOUR = 4
"""A turn of the Hand may put the win off by so many moves."""


class Lesson:
    """A front end may read a lesson. Nothing of it is recorded, but that it was done."""

    def __init__(self, profile: Profile, game: Game) -> None:
        self._profile, self.game, self._plan = profile, game, lesson_of(game)
        self.playing = Playthrough(game, Deal(FULL_DECK))
        start = self._plan.position
        self.playing.restore(Tally(game, self.playing.deal, start), History(Origin(start), "", frozenset()))
        self.reader = KeyReader(game)
        self.is_at_goal = True

    @property
    def step(self) -> LessonStep | None:
        """The step that the player is being led through."""
        done = len(self.playing.trail)
        return None if self.is_at_goal or done >= len(self._plan.steps) else self._plan.steps[done]

    @property
    def lines(self) -> tuple[str, str]:
        """A heading, and what there is to say now."""
        if self.is_at_goal:
            return "The goal", self._plan.goal
        if step := self.step:
            place = f"{len(self.playing.trail) + 1} of {len(self._plan.steps)}"
            return f"Step {place}{': a tip' * step.is_tip}", step.text
        if self.playing.won:
            return "You have won!", f"Now try {self.game.title} with a whole deck. Help has its rules."
        return "Now by yourself", self._plan.finish

    def command(self, command: LessonAction | LessonKey) -> Events:
        if self.is_at_goal:
            self.is_at_goal = False
            yield LessonShown(self.lines)
        elif not self.playing.won:
            try:
                if move := self._move_for(command):
                    yield from self._try(move)
            except Refusal as refusal:
                yield Refused(str(refusal))

    def _move_for(self, command: LessonAction | LessonKey) -> Move | None:
        position, source = self.playing.position, self.reader.source
        if isinstance(command, LessonKey):
            outcome = self.reader.enter(position, command.key)
            return outcome if isinstance(outcome, Move) else None
        if command is not LessonAction.SEND_HOME:
            return None
        if move := quick_moves.way_home(self.game, position, source):
            self.reader.clear()
        return move or self._move_for(LessonKey(source))

    def _try(self, move: Move) -> Events:
        before, step = self.playing.position, self.step
        after = self.game.play(before, move)
        if step and not self._is_same(move, after, step.move):
            reasons = (why for worse, why in step.worse.items() if self._is_same(move, after, worse))
            raise Refusal(next(reasons, "The rules allow that, but this step asks for another move"))
        if not (step or self._keeps_the_win(before, move, after)):
            raise Refusal("The rules allow that, but it leads away from the win. Try another move")
        self.playing.play(move)
        yield Changed(before, after, move)
        if self.playing.won:
            yield from self._profile.note_lesson(self.game.name)
        if step or self.playing.won:
            yield LessonShown(self.lines)

    def _is_same(self, move: Move, after: Position, wanted: Move) -> bool:
        """A pair may be matched in either order."""
        is_reversed = self.game.matches_pairs and move == wanted[::-1]
        return is_reversed or after == self.game.play(self.playing.position, wanted)

    def _keeps_the_win(self, before: Position, move: Move, after: Position) -> bool:
        """A Hand that never ends can put a win so far off that it is as good as none."""
        rest = self._winning_line(after)
        if rest is None or move.source not in self.game.turns:
            return rest is not None
        return len(rest) < len(self._winning_line(before) or rest) + _LONGEST_DETOUR

    def _winning_line(self, position: Position) -> list[Move] | None:
        with suppress(Exhausted):
            budget = Budget(_MOST_POSITIONS, clock=count().__next__)
            return [] if self.game.is_won(position) else untuned.search(self.game, position, budget)
        return None
