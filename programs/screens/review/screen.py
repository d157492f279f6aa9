"""Steps through a finished game."""

from collections.abc import Sequence
from functools import partial

from programs.cards.tally import Tally
from programs.play.coach.review import Review
from programs.play.commands import GoTo, ReviewAction
from programs.play.events import Event, Judged, MistakeShown, ReviewClosed, Shared
from programs.play.wording import deal_name
from programs.records.settings import Switch
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, notify
from programs.screens.canvas import Canvas
from programs.screens.extras.hints import light_for
from programs.screens.inks import Ink
from programs.screens.mode import Rect
from programs.screens.review.sending import SendingBox
from programs.screens.screen import POLL_SECONDS, Screen, draw_message, soonest, spinner, until_next_frame
from programs.screens.table.art import draw_sprite
from programs.screens.table.caption import Caption
from programs.screens.table.floating import Flight
from programs.screens.table.spread import arrange
from programs.screens.table.view import draw_layout, layout_in, places_of, without

_STEPS = {"Right": 1, " ": 1, "Left": -1, "Backspace": -1, "PageDown": 10, "PageUp": -10}
_ACTIONS = {"M": ReviewAction.MISTAKE, "P": ReviewAction.PLAY_ON, "S": ReviewAction.SEND}
_COMMANDS = ("<Left>", "<Right>", "<Home>", "<End>", "&Mistake", "&Play on", "&Send", "&Quit")


class _FindingsBox(Box):
    """The box sits where it hides the least of the cards that can be played."""

    gap = 0
    widest_text = 72
    lets_through = (*_STEPS, "Home", "End")

    def __init__(self, app: App, lines: Sequence[str], choices: Choices, tally: Tally) -> None:
        super().__init__(app, lines, choices)
        self._tally = tally

    def place(self, width: int, height: int) -> Rect:
        mode, usual = self.app.mode, super().place(width, height)
        places = places_of(layout_in(mode, self._tally.game, self._tally.position))
        tops = [sprite.area for place in places for sprite in arrange(place).sprites[-1:]]
        rows = range(mode.body.bottom - height, mode.body.y - 1, -1)
        return min((usual._replace(y=y) for y in rows), key=partial(_cards_hidden, tops), default=usual)


def _cards_hidden(tops: list[Rect], box: Rect) -> int:
    with_shadow = box._replace(width=box.width + 2, height=box.height + 1)
    return sum(with_shadow.holds((top.x + x, top.y + y)) for top in tops for x, y in ((1, 1), (3, 2)))


class ReviewScreen(Screen):
    stops_clock = True
    is_dialog = False
    help_topic = "review"

    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app)
        self.review = review
        self._caption = Caption(review.game.title, deal_name(review.tally))
        self._flight: Flight | None = None

    def resized(self) -> None:
        self._flight = None

    def draw(self, canvas: Canvas) -> None:
        review, tally = self.review, self.review.tally
        move = review.better_line[0] if review.better_line else review.next_play
        floating = list(self._flight.sprites(self.app.now())) if self._flight else []
        lit = light_for(canvas.mode, review.game, tally.position, move) if move and not floating else ()
        canvas.clear(canvas.mode.body, Ink.TABLE)
        draw_layout(
            canvas,
            without(layout_in(canvas.mode, review.game, tally.position), {s.card for s in floating}),
            lit,
        )
        canvas.spots = []
        if not self.app.title_bar_shows:
            self._caption.draw(canvas)
        for sprite in floating:
            draw_sprite(canvas, sprite)
        self.draw_title_bar(canvas, f"Review of {review.game.title}", deal_name(tally))
        self._draw_status(canvas)
        self.draw_command_line(canvas, _COMMANDS, (2,))

    def _draw_status(self, canvas: Canvas) -> None:
        review = self.review
        place = f"{review.index}/{len(review.plays)}"
        is_news = bool(self.app.message) or (review.index == 0 and review.findings is not None)
        if self.app.message:
            text = self.app.message
        elif review.thinking and (review.index == 0 or review.wants_mistake):
            text = f"Looking for where it was decided {spinner(self.app.now())}"
        elif review.better_line:
            text, is_news = review.about_better_move(), True
        else:
            text = review.summary() if is_news else review.about_next_play()
        status, ink = canvas.mode.status, Ink.MESSAGE if is_news else Ink.BAR
        canvas.clear(status, Ink.BAR)
        canvas.text(1, status.y, place, Ink.BAR_KEY)
        if len(text) + 2 <= status.width:
            canvas.text(status.width - len(text) - 2, status.bottom - 1, f" {text} ", ink)
        else:
            draw_message(canvas, text, ink)

    def press(self, key: str) -> None:
        app, review = self.app, self.review
        del app.screens[app.screens.index(self) + 1 :]
        self._flight = None
        if key in _STEPS:
            self._go_to(review.index + _STEPS[key])
        elif key in ("Home", "End"):
            self._go_to(0 if key == "Home" else len(review.plays))
        elif key in _ACTIONS:
            app.send(_ACTIONS[key])
        elif key in ("Q", "Esc"):
            app.send(ReviewAction.CLOSE)

    def tick(self) -> float | None:
        now = self.app.now()
        if self.review.thinking and self.app.screens[-1] is self:
            self.app.show(self.app.sitting.poll())
        if self._flight and not any(self._flight.sprites(now)):
            self._flight = None
        return soonest(
            POLL_SECONDS if self.review.thinking else None, until_next_frame(now) if self._flight else None
        )

    def show(self, event: Event) -> bool:
        app, review = self.app, self.review
        match event:
            case Judged(summary):
                app.message = summary if review.index else app.message
            case MistakeShown(summary, ()):
                notify(app, "No mistake to show", f"{summary}.")
            case MistakeShown(summary, details):
                choices: Choices = {
                    "&Play on from here": lambda: app.send(ReviewAction.PLAY_ON),
                    "&Continue": None,
                }
                app.open(_FindingsBox(app, [summary, *details], choices, review.tally))
            case ReviewClosed():
                del app.screens[app.screens.index(self) :]
            case Shared(noun, text):
                app.open(SendingBox(app, noun, text))
            case _:
                return False
        return True

    def _go_to(self, index: int) -> None:
        app, review = self.app, self.review
        before, is_one_step = review.tally.position, abs(index - review.index) == 1
        app.send(GoTo(index))
        if is_one_step and app.animates and app.is_on(Switch.FLOAT):
            self._flight = Flight(
                app.mode, review.game, before, review.tally.position, app.settings.float_rate, app.now(), {}
            )
