"""A lesson, at a table like the game's own."""

from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH, Place
from programs.play import events
from programs.play.coach.lesson import Lesson
from programs.play.coach.narration import keys_for
from programs.play.commands import LessonAction, LessonKey
from programs.screens import sounds
from programs.screens.app import App
from programs.screens.canvas import Canvas, Spot
from programs.screens.extras.hints import light_for
from programs.screens.inks import Ink
from programs.screens.mouse import DOUBLE_CLICK_SECONDS
from programs.screens.note import draw_note
from programs.screens.screen import Screen
from programs.screens.table.bars import prompt_for
from programs.screens.table.scene import Scene
from programs.screens.table.view import Lit, layout_in, places_of
from vga import Button

_LEAVE = "Leave<Esc>"


class LessonScreen(Screen):
    stops_clock = takes_digits = True

    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self._lesson, self._game, self._reader = lesson, lesson.game, lesson.reader
        self.help_topic = lesson.game.name
        self._scene = Scene(app, lesson.playing)
        self._clicked_at = 0.0

    def draw(self, canvas: Canvas) -> None:
        lesson, mode, position = self._lesson, canvas.mode, self._lesson.playing.position
        self._scene.hinted = lesson.step.move if lesson.step else None
        canvas.clear(mode.body, Ink.TABLE)
        self._scene.draw(canvas, self._reader.source)
        places = places_of(layout_in(mode, self._game, position))
        draw_note(canvas, lesson.lines, places, self._in_question(places), Ink.MENU, widest=56)
        self.draw_title_bar(canvas, self._game.title, "Lesson")
        self.draw_message_line(canvas, self._instruction())
        if lesson.is_at_goal or lesson.playing.won:
            labels = ["Play<Enter>" if lesson.playing.won else "Continue<Enter>", _LEAVE]
            self.draw_command_line(canvas, labels)
        else:
            labels = [*([] if mode.has_buttons else self._game.commands), _LEAVE]
            self.draw_command_line(canvas, labels, (self._game.block_width or self.app.look.block_width,))

    def _in_question(self, places: list[Place]) -> Lit:
        """Return what the note must not hide: the moves, the cards that it names, and those at a space."""
        lesson, position = self._lesson, self._lesson.playing.position
        moves = [lesson.step.move] if lesson.step else [move for move, _ in self._game.legal_moves(position)]
        lit = {each for move in moves for each in light_for(self.app.mode, self._game, position, move)}
        spaces = [each for each in lit if isinstance(each, tuple)]
        return lit.union(
            card
            for place in places
            for card in place.cards
            if str(card) in lesson.lines[1]
            or any(abs(place.x - x) < CARD_WIDTH and abs(place.y - y) < CARD_HEIGHT for x, y in spaces)
        )

    def _instruction(self) -> str:
        lesson, reader, verb = self._lesson, self._reader, "Tap" if self.app.by_touch else "Click"
        has_keys = not self.app.by_touch
        if lesson.is_at_goal or lesson.playing.won:
            return "Play starts a real game" if lesson.playing.won else f"{verb} anywhere to go on"
        if lesson.step and lesson.step.move.source == reader.source and not reader.digit:
            then = "the other lit card" if self._game.matches_pairs else "its lit place"
            return f"Now {verb.lower()} {then}" + f", or type {lesson.step.move.target}" * has_keys
        if reader.source or reader.digit:
            return prompt_for(self._game.prompts or self.app.look.prompts, reader.source, reader.digit)
        if not lesson.step:
            twice = f". A double {verb.lower()} sends one home" * bool(self._game.foundations)
            return f"{verb} the cards{', or type their keys' * has_keys}{twice}"
        move = lesson.step.move
        what = "the two lit cards" if move.target else "the lit pile"
        if move.target and not self._game.matches_pairs:
            what = f"the {self._game.moved_cards(lesson.playing.position, move)[0]}, then its lit place"
        return f"{verb} {what}" + f", or type {keys_for(move)}" * has_keys

    def press(self, key: str) -> None:
        self._scene.land()
        self._clicked_at = 0
        if key == "Esc" or (key == "Q" and not (self._reader.source or self._reader.digit)):
            self.app.send(LessonAction.CLOSE)
        elif self._lesson.playing.won and key in ("Enter", " ", "P"):
            self.app.send(LessonAction.PLAY)
        else:
            self.app.send(LessonKey(key))

    def click(self, spot: Spot | None, button: Button) -> None:
        now, settings = self.app.now(), self.app.settings
        if button is not Button.LEFT:
            self.press(settings.right_button if button is Button.RIGHT else settings.middle_button)
        elif spot and spot.key == self._reader.source and now - self._clicked_at < DOUBLE_CLICK_SECONDS:
            self.app.send(LessonAction.SEND_HOME)
        elif spot or self._lesson.is_at_goal:
            self.press(spot.key if spot else "Enter")
            self._clicked_at = now

    def can_drag(self, spot: Spot) -> bool:
        position = self._lesson.playing.position
        return spot.is_pile and not self._lesson.is_at_goal and self._reader.can_lift(position, spot.key)

    def lift(self, source: Spot) -> None:
        if not self._reader.source:
            self.press(source.key)

    def drag(self, source: Spot, start: tuple[int, int], pointer: tuple[int, int]) -> None:
        if self._reader.source == source.key:
            self._scene.carry(source.key, start, pointer)

    def drop(self, source: Spot, target: Spot | None, pointer: tuple[int, int] | None) -> None:
        key = target.key if target and target.is_pile else "U"
        matches_own = key in self._game.self_matching and self._scene.has_other_card_at(source.key, pointer)
        if source.key == self._reader.source and (key != source.key or matches_own):
            self.app.message = ""
            self.press(key)
        self._scene.put_down()

    def resized(self) -> None:
        self._scene.land()

    def tick(self) -> float | None:
        return self._scene.tick()

    def show(self, event: events.Event) -> bool:
        match event:
            case events.Changed(before, _, move):
                self._scene.float_from(before, move)
                self.app.sound(sounds.BLEEPS if self._lesson.playing.won else sounds.SNAP)
            case events.Refused():
                self.app.sound(sounds.BEEP)
            case events.LessonClosed() | events.LessonShown() if self.app.sitting.lesson is not self._lesson:
                self.app.close(self)
                return isinstance(event, events.LessonClosed)
            case _:
                return isinstance(event, events.LessonShown)
        return True
