"""A position in which the player looks for a better move, and the wait while one is looked for."""

from programs.play.activities.practice import Practice
from programs.play.activities.puzzle import Puzzle
from programs.play.commands import Go, PuzzleAction
from programs.play.wording import deal_name
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.extras.hints import light_for
from programs.screens.inks import Ink
from programs.screens.note import draw_note
from programs.screens.screen import Screen, spinner
from programs.screens.table.board import Board
from programs.screens.table.view import Lit, top_of

_NEXT_KEY, _ANSWER_KEY, _NOTE_KEY, _BACK = "F3", "F2", "F4", "Back<Esc>"


class PracticeScreen(Screen):
    help_topic = "review"
    is_dialog = False

    def __init__(self, app: App, practice: Practice) -> None:
        super().__init__(app)
        self.activity = practice

    def draw(self, canvas: Canvas) -> None:
        canvas.clear(canvas.mode.body, Ink.TABLE)
        self.draw_title_bar(canvas, "Practice")
        self.draw_message_line(canvas, f"Looking through your games {spinner(self.app.now())}")
        self.draw_command_line(canvas, [_BACK])

    def press(self, key: str) -> None:
        if key in ("Esc", "Q"):
            self.app.send(Go.BACK)


class PuzzleScreen(Board):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, puzzle)
        self._puzzle, self.help_topic = puzzle, "review"
        self._lifted: tuple[str, ...] = ()
        """The note that the player has lifted off the cards. The next one shows again."""

    def draw(self, canvas: Canvas) -> None:
        puzzle = self._puzzle
        self.scene.hinted = puzzle.solution
        self.draw_cards(canvas)
        if self._lifted is not puzzle.lines:
            draw_note(canvas, puzzle.lines, self.places, self._in_question())
        self.draw_title_bar(canvas, self.game.title, deal_name(puzzle.tally))
        waiting = f"Thinking {spinner(self.app.now())}" if puzzle.thinking else self.prompt
        self.draw_message_line(canvas, "" if puzzle.solution else waiting)
        answer = [] if puzzle.solution else [f"Answer<{_ANSWER_KEY}>"]
        self.draw_command_line(canvas, [*answer, f"Next<{_NEXT_KEY}>", f"Note<{_NOTE_KEY}>", _BACK])

    def _in_question(self) -> Lit:
        """Return what the note must not hide: the solution, or else every card that could be played."""
        position = self._puzzle.playing.position
        if self._puzzle.solution:
            return light_for(self.app.mode, self.game, position, self._puzzle.solution)
        keys = {key for move, _ in self.game.legal_moves(position) for key in move if key}
        return [top_of(place) for place in self.places if place.key in keys]

    def take_key(self, key: str) -> None:
        if key in ("Esc", "Q") and not self.has_half_a_move:
            self.send(Go.BACK)
        elif key == _NOTE_KEY:
            self._lifted = () if self._lifted is self._puzzle.lines else self._puzzle.lines
        elif key == _NEXT_KEY or (self._puzzle.solution and key in ("Enter", " ")):
            self.send(PuzzleAction.NEXT)
        else:
            self.send(PuzzleAction.ANSWER if key == _ANSWER_KEY else key)
