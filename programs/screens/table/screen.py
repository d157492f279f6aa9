"""The table: takes the player's commands, and keeps the game saved."""

from typing import Self

from programs.cards.commands import CommandReader, Signal
from programs.cards.deal import Deal
from programs.cards.game import Game, Move, Refusal
from programs.cards.position import Position
from programs.cards.round import Round
from programs.files.disk import FileError
from programs.files.saves import Saved
from programs.files.settings import Switch
from programs.screens import sounds
from programs.screens.app import App
from programs.screens.boxes import confirm
from programs.screens.canvas import COMMAND_ROW, STATUS_ROW, Canvas, Spot
from programs.screens.extras.assistant import Assistant
from programs.screens.extras.box import ExtrasBox, run_function_key
from programs.screens.inks import Ink
from programs.screens.mouse import DOUBLE_CLICK_SECONDS
from programs.screens.screen import BODY, Screen, soonest
from programs.screens.table import bars
from programs.screens.table.ending import Ending
from programs.screens.table.scene import Scene
from programs.solver.endgame import is_stuck
from vga import Button

UNDO_SIGN = "φ"


class Table(Screen):
    def __init__(self, app: App, playing: Round) -> None:
        super().__init__(app)
        self.round = app.last_round = playing
        self.game: Game = playing.game
        self.help_topic = self.game.name
        self.reader = CommandReader(self.game)
        self.scene = Scene(app, playing)
        self.assistant: Assistant = Assistant(self)
        self._over = False
        self._save_name = app.saves.new_name(self.game)
        self._saving_failed = False
        self._last_click = ("", 0.0)

    @classmethod
    def dealt(cls, app: App, game: Game, deal: Deal) -> Self:
        return cls(app, Round(game, deal, app.program.undo_depth, app.now))

    @classmethod
    def resumed(cls, app: App, saved: Saved) -> Self:
        table = cls(app, saved.round)
        # Under a new name, in case another running program is still playing it under the old one.
        if table.save():
            with app.telling_trouble():
                app.saves.delete(saved.name)
        else:
            table._save_name = saved.name
        return table

    def draw(self, canvas: Canvas) -> None:
        app, playing = self.app, self.round
        canvas.clear(BODY, Ink.TABLE)
        self.scene.draw(canvas, self.reader.source)
        self.draw_title_bar(canvas, self.game.title + ("" if self.game.options.rules else ", rules off"))
        canvas.clear_row(STATUS_ROW, Ink.BAR)
        width = bars.draw_extras_mention(canvas, app.title_bar_shows)
        bars.draw_status(canvas, playing, self._prompt(), app.message or self.assistant.doing, width)
        undo = [] if app.program.corner_signs else [f"&Undo {playing.undoable:02}"]
        block_width = self.game.block_width or app.program.block_width
        self.draw_command_line(canvas, [*self.game.commands, *undo, "&Quit"], (block_width,))
        if app.program.corner_signs and playing.undoable:
            canvas.option(0, COMMAND_ROW, f"&{UNDO_SIGN} ", Ink.COMMAND, "U")

    def _prompt(self) -> str:
        reader, prompts = self.reader, self.game.prompts or self.app.program.prompts
        if (move := self.scene.floating_move) and move.target:
            return bars.prompt_for(prompts, *move)
        return bars.prompt_for(prompts, reader.source, "Q" if reader.quitting else reader.digit)

    def press(self, key: str) -> None:
        self._last_click = ("", 0.0)
        self.scene.settle()
        if self.assistant.swallows(key) or run_function_key(self, key):
            return
        if key == bars.EXTRAS_KEY:
            self.app.open(ExtrasBox(self))
        elif key in self.app.program.hot_keys and self.app.is_on(Switch.HOT_KEYS):
            self.app.toggle(self.app.program.hot_keys[key])
        else:
            self._command(key)

    def click(self, spot: Spot | None, button: Button) -> None:
        settings = self.app.settings
        if button is not Button.LEFT:
            self.press(settings.right_button if button is Button.RIGHT else settings.middle_button)
        elif spot is None:
            self.scene.settle()
            self.assistant.swallows("")
        else:
            key, when = self._last_click
            doubled = spot.key == key == self.reader.source and self.app.now() - when < DOUBLE_CLICK_SECONDS
            self.press((doubled and self._way_home(key)) or spot.key)
            self._last_click = spot.key, self.app.now()

    def can_drag(self, spot: Spot) -> bool:
        if not spot.is_pile or spot.key not in self.game.sources or self.reader.source not in ("", spot.key):
            return False
        try:
            self.game.check_source(self.round.position, spot.key)
        except Refusal:
            return False
        return not self.game.is_whole_move(self.round.position, spot.key)

    def drag(self, source: Spot, target: Spot | None) -> None:
        if target is None and not self.reader.source and self.can_drag(source):
            self.app.message = ""
            self.press(source.key)
        elif target and target.is_pile and source.key == self.reader.source != target.key:
            self.press(target.key)

    def tick(self) -> float | None:
        if self.round.won and not self._over and self.app.screens[-1] is self:
            self._end()
        stopwatch = self.round.stopwatch
        paused = self._over or self.round.won or any(screen.stops_clock for screen in self.app.screens)
        if paused:
            stopwatch.stop()
        elif self.round.started:
            stopwatch.start()
        next_second = 1 - stopwatch.seconds % 1 if stopwatch.running else None
        return soonest(self.assistant.tick(), self.scene.tick(), next_second)

    def closing(self) -> None:
        self.assistant.stop()
        if not self._over:
            self.save()

    def play(self, move: Move) -> None:
        """Make a move, or refuse it as an error."""
        before = self.round.position
        try:
            self.round.play(move)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self.changed_from(before, move)

    def changed_from(self, before: Position, move: Move | None = None) -> None:
        """Everything that follows a change to the cards."""
        self.reader.clear()
        self.assistant.stop_thinking()
        self.scene.float_from(before, move)
        self.app.sound(sounds.BLEEPS if self.round.won else sounds.SNAP)
        if self.app.preferences.no_move_message and is_stuck(self.game, self.round.position):
            self.app.message = "No move is left"
        if self.round.won:
            self.round.stopwatch.stop()
        self.save()
        if self.round.won:
            self._end()

    def save(self) -> bool:
        if not self.round.started:
            return False
        try:
            self.app.saves.save(self._save_name, self.round)
        except FileError as error:
            if not self._saving_failed:  # said once, or it would hide the counters for the whole game
                self.app.message = f"Not saved. {error}".replace(self._save_name, "the game")
            self._saving_failed = True
        else:
            self._saving_failed = False
        return not self._saving_failed

    def replace(self, deal: Deal) -> None:
        """Start again with another deal. This game, if unfinished, stays saved."""
        self.closing()
        self.app.close(self)
        table = self.dealt(self.app, self.game, deal)
        table.round.helped = self.round.helped and deal == self.round.deal  # the player has seen the answers
        self.app.open(table)

    def _command(self, key: str) -> None:
        try:
            outcome = self.reader.enter(self.round.position, key)
        except Refusal as refusal:
            self._refuse(refusal)
            return
        if isinstance(outcome, Move):
            self.play(outcome)
        elif outcome is Signal.UNDO:
            self._undo()
        elif outcome is Signal.QUIT:
            self.assistant.stop()
            confirm(self.app, self._end)
        elif self.reader.quitting:
            self.app.message = "Quit once more to end this game"

    def _undo(self) -> None:
        if self.round.undoable:
            before = self.round.position
            self.round.undo()
            self.changed_from(before)
        else:
            self.app.message = "There is nothing to undo"

    def _refuse(self, refusal: Refusal) -> None:
        if self.app.is_on(Switch.ERRORS):
            self.round.errors += 1
            self.app.message = str(refusal)
            self.app.sound(sounds.BEEP)
            self.save()

    def _way_home(self, source: str) -> str:
        """The command that would send `source` to a Foundation, if one would."""
        legal = {move for move, _ in self.game.legal_moves(self.round.position)}
        return next((key for key in self.game.home_targets(source) if Move(source, key) in legal), "")

    def _end(self) -> None:
        self._over = True
        self.round.stopwatch.stop()
        self.assistant.stop()
        self.scene.revealed = self.game.reveals_at_end
        what_next = {
            "&Shuffle": lambda: self.replace(self.app.shuffle(self.game)),
            "&Play": lambda: self.replace(self.round.deal),
            "&Quit": lambda: self.app.close(self),
        }
        Ending(self.app, self.round, self._forget_save, what_next).begin()

    def _forget_save(self) -> None:
        with self.app.telling_trouble():
            self.app.saves.delete(self._save_name)
