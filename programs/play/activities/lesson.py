"""A lesson: its goal, some moves that the player is led through, and a finish to find alone."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from programs.cards.card import FULL_DECK
from programs.cards.deal import Deal
from programs.cards.game import Game, Move, Refusal
from programs.cards.playthrough import Playthrough
from programs.cards.position import Position
from programs.cards.tally import Tally
from programs.help.lessons import LessonStep, has_lesson, lesson_of
from programs.play.activities.activity import Effects
from programs.play.activities.at_table import AtTable
from programs.play.commands import ChooseGame, Command, Go, Input, LessonAction, OpenLesson
from programs.play.events import Changed, Events, NoteShown
from programs.play.profile import Profile
from programs.play.table.key_reader import Signal
from programs.solver.search import untuned
from programs.solver.search.budget import Budget, Exhausted

_MOST_POSITIONS = 1500
"""A lesson has few cards, so a win that is not found among this many positions is not worth waiting for."""
_LONGEST_DETOUR = 4
"""A turn of the Hand is refused if it puts the win off by this many moves."""


class Lesson(AtTable):
    """Nothing of a lesson is recorded, except that it was done."""

    name = "a lesson"

    def __init__(
        self,
        profile: Profile,
        game: Game,
        number: int = 1,
        plays: Iterable[Move] | None = None,
        game_waits: bool = False,
    ) -> None:
        """With `plays`, it goes on after those. If a `game_waits` under it, Play returns to that game."""
        self.number, self._plan, self._game_waits = number, lesson_of(game, number), game_waits
        self.has_sequel = has_lesson(game, number + 1)
        super().__init__(profile, Playthrough.at(Tally(game, Deal(FULL_DECK), self._plan.position)))
        self.is_at_goal = plays is None
        with suppress(Refusal):  # The plays may be those of an earlier release's lesson.
            for move in plays or ():
                self.playing.play(move)

    @property
    def tally(self) -> Tally:
        return self.playing.tally

    @property
    def takes_moves(self) -> bool:
        return not (self.is_at_goal or self.playing.won)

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
            place = f"Step {len(self.playing.trail) + 1} of {len(self._plan.steps)}"
            return f"{place}: a tip" if step.is_tip else place, step.text
        if self.playing.won:
            more = (
                "The next lesson shows how to win more often." if self.has_sequel else "Help has its rules."
            )
            return "You have won!", f"Now try {self.game.title} with a whole deck. {more}"
        return "Now by yourself", self._plan.finish

    def begin(self) -> Events:
        yield NoteShown(self.lines)

    recap = begin

    def obey(self, command: Command, agreed: bool) -> Effects:
        if command is LessonAction.PLAY:
            yield Go.BACK if self._game_waits else ChooseGame(type(self.game))
        elif command is LessonAction.NEXT:
            yield OpenLesson(type(self.game), self.number + 1)
        elif self.is_at_goal and isinstance(command, Input):
            self.is_at_goal = False
            yield NoteShown(self.lines)
        else:
            yield from super().obey(command, agreed)

    def take_signal(self, signal: Signal) -> Events:
        return iter(())

    def try_move(self, move: Move) -> Events:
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
            yield NoteShown(self.lines)

    def _is_same(self, move: Move, after: Position, wanted: Move) -> bool:
        """A pair may be matched in either order."""
        is_reversed = self.game.matches_pairs and move == wanted[::-1]
        return is_reversed or after == self.game.play(self.playing.position, wanted)

    def _keeps_the_win(self, before: Position, move: Move, after: Position) -> bool:
        """Where the Hand never ends, a turn can put the win so far off that it is as good as lost."""
        rest = self._winning_line(after)
        if rest is None or move.source not in self.game.turns:
            return rest is not None
        return len(rest) < len(self._winning_line(before) or rest) + _LONGEST_DETOUR

    def _winning_line(self, position: Position) -> list[Move] | None:
        with suppress(Exhausted):
            budget = Budget(_MOST_POSITIONS, clock=count().__next__)
            return [] if self.game.is_won(position) else untuned.search(self.game, position, budget)
        return None
