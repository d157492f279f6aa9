"""A position in which the player looks for a better move."""

from programs.play.commands import PuzzleAction
from programs.play.events import Event, PuzzleAnswered, PuzzleClosed, PuzzleSet
from programs.play.wording import deal_name
from programs.screens.canvas import Canvas, Spot
from programs.screens.extras.hints import light_for
from programs.screens.inks import Ink
from programs.screens.note import draw_note
from programs.screens.screen import POLL_SECONDS, Screen, spinner
from programs.screens.table.bars import prompt_for
from programs.screens.table.view import Lit, draw_layout, layout_in, places_of, top_of

PRACTICE_KEY, _ANSWER_KEY = "F3", "F2"


class PuzzleScreen(Screen):
    """It is open while the Sitting looks for a puzzle, too."""

    stops_clock = takes_digits = True
    help_topic = "review"

    def draw(self, canvas: Canvas) -> None:
        puzzle, mode = self.app.sitting.puzzle, canvas.mode
        canvas.clear(mode.body, Ink.TABLE)
        commands = {"Esc": "Back"}
        if not puzzle:
            self.draw_title_bar(canvas, "Practice")
            self.draw_message_line(canvas, f"Looking through your games {spinner(self.app.now())}")
        else:
            game, position, reader = puzzle.game, puzzle.tally.position, puzzle.reader
            layout = list(layout_in(mode, game, position))
            places = places_of(layout)
            chosen: Lit = [top_of(place) for place in places if place.key and place.key == reader.source][-1:]
            lit = light_for(mode, game, position, puzzle.lit) if puzzle.lit else chosen
            draw_layout(canvas, layout, lit)
            # A note must hide no card that could be played.
            keys = {key for move, _ in game.legal_moves(position) for key in move if key}
            in_play = [top_of(place) for place in places if place.key in keys]
            draw_note(canvas, puzzle.lines, places, lit if puzzle.is_over else in_play)
            self.draw_title_bar(canvas, game.title, deal_name(puzzle.tally))
            prompt = prompt_for(game.prompts or self.app.look.prompts, reader.source, reader.digit)
            waiting = f"Thinking {spinner(self.app.now())}" if puzzle.thinking else prompt
            self.draw_message_line(canvas, "" if puzzle.is_over else waiting)
            commands |= {PRACTICE_KEY: "Next"} | ({} if puzzle.is_over else {_ANSWER_KEY: "Answer"})
        self.draw_command_line(canvas, [f"{name}<{key}>" for key, name in reversed(commands.items())])

    def press(self, key: str) -> None:
        puzzle = self.app.sitting.puzzle
        if key in ("Esc", "Q") and not (puzzle and (puzzle.reader.source or puzzle.reader.digit)):
            self.app.send(PuzzleAction.CLOSE)
        elif puzzle and (key == PRACTICE_KEY or (puzzle.is_over and key in ("Enter", " "))):
            self.app.send(PuzzleAction.NEXT)
        elif puzzle:
            self.app.send(PuzzleAction.ANSWER if key == _ANSWER_KEY else key)

    def can_drag(self, spot: Spot) -> bool:
        puzzle = self.app.sitting.puzzle
        return bool(puzzle and spot.is_pile and puzzle.reader.can_lift(puzzle.tally.position, spot.key))

    def lift(self, source: Spot) -> None:
        if (puzzle := self.app.sitting.puzzle) and not puzzle.reader.source:
            self.press(source.key)

    def drop(self, source: Spot, target: Spot | None, pointer: tuple[int, int] | None) -> None:
        if target and target.is_pile and target.key != source.key:
            self.press(target.key)

    def tick(self) -> float | None:
        if self.app.sitting.thinking:
            self.app.show(self.app.sitting.poll())
        return POLL_SECONDS if self.app.sitting.thinking else None

    def show(self, event: Event) -> bool:
        if isinstance(event, PuzzleClosed):
            self.app.close(self)
        return isinstance(event, PuzzleSet | PuzzleAnswered | PuzzleClosed)
