"""A lesson, at a table like the game's own."""

from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH, Place
from programs.play.activities.lesson import Lesson
from programs.play.coach.narration import keys_for
from programs.play.commands import Go, LessonAction
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.extras.hints import light_for
from programs.screens.inks import Ink
from programs.screens.note import draw_note
from programs.screens.table.board import Board
from programs.screens.table.view import Lit

_LEAVE = "Leave<Esc>"


class LessonScreen(Board):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app, lesson)
        self._lesson = lesson

    def draw(self, canvas: Canvas) -> None:
        lesson, places = self._lesson, self.places
        self.scene.hinted = lesson.step.move if lesson.step else None
        self.draw_cards(canvas)
        draw_note(canvas, lesson.lines, places, self._in_question(places), Ink.MENU, widest=56)
        self.draw_title_bar(canvas, self.game.title, "Lesson")
        self.draw_message_line(canvas, self._instruction())
        if lesson.takes_moves:
            labels = [*([] if canvas.mode.has_buttons else self.game.commands), _LEAVE]
            self.draw_command_line(canvas, labels, (self.game.block_width or self.app.look.block_width,))
        elif lesson.playing.won:
            sequel = ["Next &lesson"] if lesson.has_sequel else []
            self.draw_command_line(canvas, ["Play<Enter>", *sequel, _LEAVE])
        else:
            self.draw_command_line(canvas, ["Continue<Enter>", _LEAVE])

    def _in_question(self, places: list[Place]) -> Lit:
        """Return what the note must not hide: the moves, the cards that it names, and those at a space."""
        lesson, position = self._lesson, self._lesson.playing.position
        moves = [lesson.step.move] if lesson.step else [move for move, _ in self.game.legal_moves(position)]
        lit = {each for move in moves for each in light_for(self.app.mode, self.game, position, move)}
        spaces = [each for each in lit if isinstance(each, tuple)]
        return lit.union(
            card
            for place in places
            for card in place.cards
            if str(card) in lesson.lines[1]
            or any(abs(place.x - x) < CARD_WIDTH and abs(place.y - y) < CARD_HEIGHT for x, y in spaces)
        )

    def _instruction(self) -> str:
        lesson, reader, verb = self._lesson, self.reader, "Tap" if self.app.by_touch else "Click"

        def or_type(keys: str) -> str:
            return "" if self.app.by_touch else f", or type {keys}"

        if not lesson.takes_moves:
            return "Play starts a real game" if lesson.playing.won else f"{verb} anywhere to go on"
        if lesson.step and lesson.step.move.source == reader.source and not reader.digit:
            then = "the other lit card" if self.game.matches_pairs else "its lit place"
            return f"Now {verb.lower()} {then}{or_type(lesson.step.move.target)}"
        if self.has_half_a_move:
            return self.prompt
        if not lesson.step:
            twice = f". A double {verb.lower()} sends one home" if self.game.foundations else ""
            return f"{verb} the cards{or_type('their keys')}{twice}"
        move = lesson.step.move
        what = "the two lit cards" if move.target else "the lit pile"
        if move.target and not self.game.matches_pairs:
            what = f"the {self.game.moved_cards(lesson.playing.position, move)[0]}, then its lit place"
        return f"{verb} {what}{or_type(keys_for(move))}"

    def take_key(self, key: str) -> None:
        if key == "Esc" or (key == "Q" and not self.has_half_a_move):
            self.send(Go.BACK)
        elif self._lesson.playing.won and key in ("Enter", " ", "P"):
            self.send(LessonAction.PLAY)
        elif self._lesson.playing.won and self._lesson.has_sequel and key == "L":
            self.send(LessonAction.NEXT)
        else:
            self.send(key)

    def click_felt(self) -> None:
        if self._lesson.is_at_goal:
            self.press("Enter")
