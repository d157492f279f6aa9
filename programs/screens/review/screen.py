"""Steps through a finished game."""

from collections.abc import Sequence

from programs.cards.layout import Layout
from programs.play.coach.review import Review
from programs.play.commands import GoTo, ReviewAction
from programs.play.events import Event, Judged, MistakeShown, Shared
from programs.play.wording import deal_name
from programs.records.settings import Switch
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, notify
from programs.screens.canvas import STATUS_ROW, Canvas, Rect
from programs.screens.extras.hints import light_for
from programs.screens.inks import Ink
from programs.screens.review.sending import SendingBox
from programs.screens.screen import BODY, POLL_SECONDS, Screen, soonest, spinner, until_next_frame
from programs.screens.table.art import draw_sprite
from programs.screens.table.caption import Caption
from programs.screens.table.floating import Flight
from programs.screens.table.spread import arrange
from programs.screens.table.view import draw_layout, places_of, without
from vga import COLUMNS

_STEPS = {"Right": 1, " ": 1, "Left": -1, "Backspace": -1, "PageDown": 10, "PageUp": -10}
_ACTIONS = {"M": ReviewAction.MISTAKE, "P": ReviewAction.PLAY_ON, "S": ReviewAction.SEND}
_COMMANDS = ("<Left>", "<Right>", "<Home>", "<End>", "&Mistake", "&Play on", "&Send", "&Quit")


class _FindingsBox(Box):
    """The box sits where it hides the least of the cards that can be played."""

    gap = 0
    widest_text = 72
    lets_through = (*_STEPS, "Home", "End")

    def __init__(self, app: App, lines: Sequence[str], choices: Choices, layout: Layout) -> None:
        super().__init__(app, lines, choices)
        self._tops = [sprite.area for place in places_of(layout) for sprite in arrange(place).sprites[-1:]]

    @property
    def area(self) -> Rect:
        usual = super().area
        rows = range(BODY.y + BODY.height - usual.height, BODY.y - 1, -1)
        return min((usual._replace(y=y) for y in rows), key=self._cards_hidden_by)

    def _cards_hidden_by(self, area: Rect) -> int:
        with_shadow = area._replace(width=area.width + 2, height=area.height + 1)
        return sum(
            with_shadow.holds((top.x + x, top.y + y)) for top in self._tops for x, y in ((1, 1), (3, 2))
        )


class ReviewScreen(Screen):
    stops_clock = True
    help_topic = "review"

    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app)
        self.review = review
        self._caption = Caption(review.game.title, deal_name(review.tally))
        self._flight: Flight | None = None

    @property
    def fragment(self) -> str:
        return self.review.fragment

    def draw(self, canvas: Canvas) -> None:
        review, tally = self.review, self.review.tally
        move = review.better_line[0] if review.better_line else review.next_play
        floating = list(self._flight.sprites(self.app.now())) if self._flight else []
        lit = light_for(review.game, tally.position, move) if move and not floating else ()
        canvas.clear(BODY, Ink.TABLE)
        draw_layout(canvas, without(review.game.layout(tally.position), {s.card for s in floating}), lit)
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
        canvas.clear_row(STATUS_ROW, Ink.BAR)
        canvas.text(1, STATUS_ROW, place, Ink.BAR_KEY)
        text = f" {text[: COLUMNS - 2]} "
        canvas.text(COLUMNS - len(text), STATUS_ROW, text, Ink.MESSAGE if is_news else Ink.BAR)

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
            app.close(self)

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
                app.open(
                    _FindingsBox(app, [summary, *details], choices, review.game.layout(review.tally.position))
                )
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
                review.game, before, review.tally.position, app.settings.float_rate, app.now(), {}
            )
