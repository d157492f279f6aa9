"""The table: hands the player's commands to the session, and shows what comes back."""

from programs.cards.deal import numbered_deal
from programs.play import events
from programs.play.commands import Action, ChooseDeal, Command, Go, Interruption, OpenLesson, PutDown
from programs.play.events import Event
from programs.play.table.session import Session
from programs.records.settings import Switch
from programs.screens import sounds
from programs.screens.app import App
from programs.screens.boxes import TextPrompt
from programs.screens.canvas import Canvas, Spot
from programs.screens.extras.box import ExtrasBox
from programs.screens.extras.deals import ask_for_deal
from programs.screens.extras.entries import Choice, Extra, extra_for
from programs.screens.inks import Ink
from programs.screens.labels import unmarked
from programs.screens.screen import POLL_SECONDS, Screen, soonest, spinner
from programs.screens.table import bars
from programs.screens.table.caption import Caption
from programs.screens.table.clicks import PileClicks
from programs.screens.table.scene import Scene
from vga import Button

UNDO_SIGN = "φ"
_PAUSE_SECONDS = 0.12
"""Looking ahead waits this long after a key or a move, so that it never slows a run of keys."""
_READING_PACE, _TURNING_PACE, _FINISHING_PACE = 1.0, 0.4, 0.06
_WHILE_SHOWING = "&→ goes step by step. Any other key takes over"
_BUTTONS_WHILE_SHOWING = ("Take over<Esc>", "Step by step<Right>")


class Table(Screen):
    takes_digits = True
    is_dialog = False

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.round = session.round
        self.game = session.round.game
        self.reader = session.reader
        self.help_topic = self.game.name
        self.scene = Scene(app, self.round, Caption(self.game.title, session.deal_name))
        self._clicks = PileClicks(app, session)
        self._name_prompt: TextPrompt | None = None
        self._next_step_at = 0.0
        self._put_off_looking_ahead()

    def draw(self, canvas: Canvas) -> None:
        app, session, tally = self.app, self.session, self.round.tally
        canvas.clear(canvas.mode.body, Ink.TABLE)
        self.scene.draw(canvas, self.reader.source, not app.title_bar_shows and not session.is_over)
        self.draw_title_bar(canvas, self.game.title, session.deal_name)
        canvas.clear(canvas.mode.status, Ink.BAR)
        offer, ink = self._offer(), app.message_ink if app.message else Ink.MENU
        message, is_showing = app.message or self._activity(), session.autoplay and session.demonstrating
        if canvas.mode.has_buttons:
            bars.draw_two_status_rows(canvas, tally, self._prompt(), message, ink)
            labels = _BUTTONS_WHILE_SHOWING if is_showing else tuple(bars.buttons_for(self.game, offer))
            canvas.draw_cached(labels, lambda: canvas.buttons(canvas.mode.commands, labels, Ink.COMMAND))
        else:
            width = bars.draw_extras_mention(canvas, app.title_bar_shows)
            bars.draw_status(canvas, tally, self._prompt(), message, ink, width, offer)
            self._draw_commands(canvas, bool(is_showing))

    def _offer(self) -> tuple[str, str] | None:
        session = self.session
        if session.is_over or session.notices.can_finish:
            return bars.REVIEW_OFFER if session.is_over else bars.FINISH_OFFER
        needs_its_buttons = self.app.mode.has_buttons and self.round.started
        return bars.LESSON_OFFER if session.notices.offers_lesson and not needs_its_buttons else None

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
        if app.look.corner_signs and self.session.can_undo:
            canvas.option(0, row.y, f"&{UNDO_SIGN} ", Ink.COMMAND, "U")

    def _prompt(self) -> str:
        reader, prompts = self.reader, self.game.prompts or self.app.look.prompts
        if (move := self.scene.floating_move) and move.target:
            return bars.prompt_for(prompts, *move)
        return bars.prompt_for(prompts, reader.source, "Q" if reader.quitting else reader.digit)

    def _activity(self) -> str:
        by_touch = self.app.by_touch
        if self.session.autoplay:
            return f"Playing on. {'Tap' if by_touch else 'Press any key'} to take over"
        stopper = "A tap on the felt" if by_touch else "Esc"
        return f"Thinking {spinner(self.app.now())}  {stopper} stops it" if self.session.thinking else ""

    def press(self, key: Command) -> None:
        self._clicks.forget()
        self.scene.settle()
        self._put_off_looking_ahead()
        steps = key == "Right" and self.session.demonstrating
        if not steps and self._interrupted_by(key):
            return
        if not isinstance(key, str):
            self.app.send(key)
        elif extra := extra_for(key, self.session):
            self._run(extra)
        elif key == bars.EXTRAS_KEY:
            self.app.open(ExtrasBox(self.app, self.session, self._run))
        elif key in self.app.look.hot_keys and self.app.is_on(Switch.HOT_KEYS):
            self.app.toggle(self.app.look.hot_keys[key])
        else:
            self.app.send(key)

    def _interrupted_by(self, key: Command) -> bool:
        """Any key stops the solver's play, and Esc its thinking. Such a key does nothing else."""
        stops = bool(self.session.autoplay or (self.session.thinking and key == "Esc"))
        if stops:
            self.app.send(Interruption.STOP)
            self.app.message = "Stopped"
        return stops

    def click(self, spot: Spot | None, button: Button) -> None:
        settings = self.app.settings
        if button is not Button.LEFT:
            self.press(settings.right_button if button is Button.RIGHT else settings.middle_button)
        elif spot is None:
            self.scene.settle()
            self._interrupted_by("Esc" if self.app.by_touch else "")
        elif spot.key == "Q" and self.app.by_touch:  # Are You Sure is guard enough.
            self.press(Action.QUIT)
        else:
            self._clicks.click(spot, self.press)

    def can_drag(self, spot: Spot) -> bool:
        return spot.is_pile and self.reader.can_lift(self.round.position, spot.key)

    def lift(self, source: Spot) -> None:
        if not self.reader.source and self.can_drag(source):
            self.app.message = ""
            self.press(source.key)

    def drag(self, source: Spot, start: tuple[int, int], pointer: tuple[int, int]) -> None:
        if self.reader.source == source.key:
            self.scene.carry(source.key, start, pointer)

    def drop(self, source: Spot, target: Spot | None, pointer: tuple[int, int] | None) -> None:
        key = target.key if target and target.is_pile else None
        matches_own = key in self.game.self_matching and self.scene.has_other_card_at(source.key, pointer)
        if source.key == self.reader.source and (key != source.key or matches_own):
            self.app.message = ""
            self.press(PutDown(self.scene.gripped, key))
        self.scene.put_down()

    def resized(self) -> None:
        self.scene.land()

    def tick(self) -> float | None:
        app, sitting, session, now = self.app, self.app.sitting, self.session, self.app.now()
        sitting.set_clock(not any(screen.stops_clock for screen in app.screens))
        while session.autoplay and not app.animates:
            app.show(sitting.step())
        if app.screens[-1] is not self:
            app.send(Interruption.PAUSE)  # Opening help stops the solver's play, as any key does.
        elif session.thinking:
            app.show(sitting.poll())
        elif session.autoplay and now >= self._next_step_at and not self.scene.moving:
            showing_pace = _TURNING_PACE if session.autoplay[0].source in self.game.turns else _READING_PACE
            self._next_step_at = now + (showing_pace if session.demonstrating else _FINISHING_PACE)
            app.show(sitting.step())
        if self._has_to_look_ahead and now >= self._look_ahead_at:
            app.show(sitting.look_ahead())
        next_look = max(self._look_ahead_at - now, POLL_SECONDS) if self._has_to_look_ahead else None
        busy = self.app.screens[-1] is self and (session.thinking or session.autoplay)
        stopwatch = self.round.stopwatch
        next_second = 1 - stopwatch.seconds % 1 if stopwatch.running else None
        return soonest(POLL_SECONDS if busy else None, next_look, self.scene.tick(), next_second)

    def _put_off_looking_ahead(self) -> None:
        self._look_ahead_at = self.app.now() + _PAUSE_SECONDS * self.app.animates

    @property
    def _has_to_look_ahead(self) -> bool:
        """Looking ahead waits while its findings would take the place of something else."""
        session = self.session
        occupied = self.app.message or session.autoplay or session.thinking or session.is_over
        return self.app.screens[-1] is self and not occupied and session.notices.is_behind

    def show(self, event: Event) -> bool:
        app = self.app
        match event:
            case events.Changed(before, _, move):
                self.scene.float_from(before, move)
                app.sound(sounds.BLEEPS if self.round.won else sounds.SNAP)
                self._put_off_looking_ahead()
            case events.Refused():
                app.sound(sounds.BEEP)
            case events.Hinted(move):
                self.scene.hinted = move
            case events.NameWanted() | events.Ended():
                from programs.screens.table.ending import (  # The first frame does without these.
                    NamePrompt,
                    result_box,
                )

                self.scene.revealed = self.session.reveals_cards
                if isinstance(event, events.Ended):
                    app.open(result_box(app, self.session, event))
                else:
                    app.open(prompt := NamePrompt(app, self.session, event))
                    self._name_prompt = prompt
            case _:
                return False
        return True

    def _run(self, extra: Extra) -> None:
        if extra.command is Choice.LESSON:
            self.app.send(OpenLesson(type(self.game)))
        elif extra.command is Choice.DEAL:
            unfinished = self.session.is_unfinished
            ask_for_deal(
                self.app, unfinished, lambda number: self._leave_by(ChooseDeal(numbered_deal(number)))
            )
        elif extra.command in (Action.RESTART, Action.GIVE_UP, Go.TO_TODAYS_DEAL, Go.TO_MENU):
            self._leave_by(extra.command)
        else:
            self.app.send(extra.command)

    def _leave_by(self, command: Command) -> None:
        """A name that stands at the name prompt is entered first."""
        if self.session.name_wanted and self._name_prompt and self._name_prompt.text.strip():
            self._name_prompt.press("Enter")
        self.app.send(command)
