"""The table: a game's board, with its counters, its commands and the Extras."""

from programs.cards.deal import numbered_deal
from programs.play import events
from programs.play.activities.game import GameInPlay
from programs.play.commands import Action, ChooseDeal, Command, Go, OpenLesson
from programs.play.events import Event
from programs.records.settings import Switch
from programs.screens.app import App
from programs.screens.boxes import TextPrompt, confirm
from programs.screens.canvas import Canvas, Spot
from programs.screens.extras.box import Extras
from programs.screens.extras.deals import ask_for_deal
from programs.screens.extras.entries import Choice, Extra, extra_for
from programs.screens.inks import Ink
from programs.screens.labels import unmarked
from programs.screens.layer import Cell
from programs.screens.screen import soonest, spinner
from programs.screens.table import bars
from programs.screens.table.board import Board
from programs.screens.table.caption import Caption
from vga import Button

UNDO_SIGN = "φ"
_WHILE_SHOWING = "&→ goes step by step. Any other key takes over"
_BUTTONS_WHILE_SHOWING = ("Take over<Esc>", "Step by step<Right>")


class Table(Board):
    keys_for_page = ("U", bars.ASIDE_KEY, bars.EXTRAS_KEY)

    def __init__(self, app: App, in_play: GameInPlay) -> None:
        super().__init__(app, in_play)
        self.in_play, self.round = in_play, in_play.round
        self._name_prompt: TextPrompt | None = None
        self._extras = Extras(app, in_play, self._run)
        self._caption = Caption(self.game.title, "")

    def draw(self, canvas: Canvas) -> None:
        app, in_play, tally = self.app, self.in_play, self.round.tally
        deal = in_play.deal_name if app.shows_additions else ""
        self._caption = self._caption if self._caption.deal == deal else Caption(self.game.title, deal)
        self.draw_cards(canvas, None if app.title_bar_shows or in_play.is_over else self._caption)
        self.draw_title_bar(canvas, self.game.title, deal)
        canvas.clear(canvas.mode.status, Ink.BAR)
        offer, ink = self._offer(), app.message_ink if app.message else Ink.MENU
        message, is_showing = app.message or self._busy_with(), in_play.autoplay and in_play.demonstrating
        if canvas.mode.has_buttons:
            labels = bars.buttons_for(self.game, app.shows_additions)
            if is_showing:
                labels = _BUTTONS_WHILE_SHOWING
            elif offer == bars.REVIEW_OFFER:
                labels, offer = bars.BUTTONS_AFTER_A_GAME, None
            bars.draw_two_status_rows(canvas, tally, self._prompt(), message, ink, offer)
            canvas.draw_cached(labels, lambda: canvas.buttons(canvas.mode.commands, labels, Ink.COMMAND))
        else:
            width = (
                bars.draw_extras_mention(canvas, app.title_bar_shows)
                if app.shows_additions
                else canvas.mode.columns
            )
            bars.draw_status(canvas, tally, self._prompt(), message, ink, width, offer)
            self._draw_commands(canvas, bool(is_showing))

    def _offer(self) -> tuple[str, str] | None:
        in_play = self.in_play
        if not self.app.shows_additions:
            return None
        if in_play.is_over or in_play.notices.can_finish:
            return bars.REVIEW_OFFER if in_play.is_over else bars.FINISH_OFFER
        return bars.LESSON_OFFER if in_play.notices.offers_lesson else None

    def _draw_commands(self, canvas: Canvas, is_showing: bool) -> None:
        app, playing, row = self.app, self.round, canvas.mode.commands
        if is_showing:
            canvas.clear(row, Ink.COMMAND)
            x = (row.width - len(unmarked(_WHILE_SHOWING))) // 2
            canvas.option(x, row.y, _WHILE_SHOWING, Ink.COMMAND, "Right")
            return
        undo = [] if app.look.corner_signs else [f"&Undo {playing.undoable:02}"]
        block_width = self.game.block_width or app.look.block_width
        labels = (*self.game.commands, *undo, "&Quit")
        canvas.draw_cached(
            (labels, block_width), lambda: self.draw_command_line(canvas, labels, (block_width,))
        )
        if app.look.corner_signs and self.in_play.can_undo:
            canvas.option(0, row.y, f"&{UNDO_SIGN} ", Ink.COMMAND, "U")

    def _prompt(self) -> str:
        if (move := self.scene.floating_move) and move.target:
            return bars.prompt_for(self.prompts, *move)
        return bars.prompt_for(self.prompts, "", "Q") if self.reader.quitting else self.prompt

    def _busy_with(self) -> str:
        by_touch = self.app.by_touch
        if self.in_play.autoplay:
            return f"Playing on. {'Tap' if by_touch else 'Press any key'} to take over"
        stopper = "A tap on the felt" if by_touch else "Esc"
        return f"Thinking {spinner(self.app.now())}  {stopper} stops it" if self.in_play.thinking else ""

    def send(self, command: Command) -> None:
        if not self._is_interrupted():
            super().send(command)

    def take_key(self, key: str) -> None:
        steps = key == "Right" and self.in_play.demonstrating
        if not steps and self._is_interrupted(stops_thinking=key == "Esc"):
            return
        if extra := extra_for(key, self.in_play):
            self._run(extra)
        elif key == bars.EXTRAS_KEY:
            self._extras.open()
        elif key in self.app.look.hot_keys and self.app.is_on(Switch.HOT_KEYS):
            self.app.toggle(self.app.look.hot_keys[key])
        else:
            self.app.send(key)

    def _is_interrupted(self, stops_thinking: bool = False) -> bool:
        """Any input stops the solver's play, and Esc stops its thinking. That input does nothing else."""
        stops = bool(self.in_play.autoplay or (self.in_play.thinking and stops_thinking))
        if stops:
            self.app.send(Action.STOP)
            self.app.message = "Stopped"
        return stops

    def click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        if spot and spot.key == "Q" and self.app.by_touch:  # Are You Sure is guard enough.
            self.send(Action.QUIT)
        elif spot and spot.key == self.game.cheat_key and self.app.by_touch and not self.round.cheats:
            confirm(self.app, lambda: self.press(spot.key), "One Cheat puts a game below every honest one.")
        else:
            super().click(spot, button, cell)

    def click_felt(self) -> None:
        super().click_felt()
        self._is_interrupted(stops_thinking=self.app.by_touch)

    def tick(self) -> float | None:
        stopwatch = self.round.stopwatch
        return soonest(super().tick(), 1 - stopwatch.seconds % 1 if stopwatch.running else None)

    def show(self, event: Event) -> bool:
        app = self.app
        match event:
            case events.Changed() if self.round.won:
                super().show(event)
                if app.shows_additions:
                    self.scene.celebrate()
            case events.Hinted(move):
                self.scene.hinted = move
            case events.NameWanted() | events.Ended():
                from programs.screens.table.ending import (
                    NamePrompt,
                    result_box,
                )

                self.scene.revealed = self.in_play.reveals_cards
                if isinstance(event, events.Ended):
                    app.open(result_box(app, self.in_play, event))
                else:
                    app.open(prompt := NamePrompt(app, self.in_play, event))
                    self._name_prompt = prompt
            case _:
                return super().show(event)
        return True

    def _run(self, extra: Extra) -> None:
        if extra.command is Choice.LESSON:
            self.app.send(OpenLesson(type(self.game)))
        elif extra.command is Choice.PEEK:
            self._extras.open_peeks()
        elif extra.command is Choice.OPTIONS:
            self._extras.open_options()
        elif extra.command is Choice.DEAL:
            unfinished = self.in_play.is_unfinished and not self.app.sitting.not_lasting_because
            ask_for_deal(
                self.app, unfinished, lambda number: self._leave_by(ChooseDeal(numbered_deal(number)))
            )
        elif extra.command in (Action.RESTART, Action.GIVE_UP, Action.TODAYS_DEAL, Go.TO_MENU):
            self._leave_by(extra.command)
        else:
            self.app.send(extra.command)

    def _leave_by(self, command: Command) -> None:
        """A name that stands at the name prompt is entered first."""
        if self.in_play.name_wanted and self._name_prompt and self._name_prompt.text.strip():
            self._name_prompt.press("Enter")
        self.app.send(command)
