"""A finished game: its graph and summary, or its table at one step."""

from programs.cards.position import Position
from programs.play.activities.review import Review
from programs.play.commands import Command, Go, GoTo, ReviewAction
from programs.play.events import Changed, Event, HindsightReady, LineShown, NoteShown, SummaryReady
from programs.play.wording import deal_name
from programs.records.settings import Switch
from programs.screens.app import App, Guidance
from programs.screens.canvas import Canvas
from programs.screens.extras.hints import light_for
from programs.screens.flow import flowed
from programs.screens.inks import Ink
from programs.screens.mode import Rect
from programs.screens.note import draw_note
from programs.screens.review.graph import HINDSIGHT_SIGN, STEP_KEY, draw_graph
from programs.screens.screen import Screen, draw_message, spinner, until_next_frame
from programs.screens.table.art import draw_sprite
from programs.screens.table.caption import Caption
from programs.screens.table.floating import Flight
from programs.screens.table.view import draw_layout, layout_in, places_of, without

_STEPS = {"Right": 1, " ": 1, "Left": -1, "Backspace": -1, "PageDown": 10, "PageUp": -10}
_COMMANDS: dict[str, Command] = {
    "M": ReviewAction.MISTAKE,
    "W": ReviewAction.COMPARE,
    "B": ReviewAction.BETTER,
    "H": ReviewAction.HINDSIGHT,
    "L": ReviewAction.LESSON,
    "T": ReviewAction.TRY,
    "P": ReviewAction.PLAY_ON,
    "S": ReviewAction.SEND,
    "Q": Go.BACK,
    "Esc": Go.BACK,
}
_LEGEND, _HINDSIGHT_LEGEND = "? slip  ▲ mistake  ▒ its cost", f"{HINDSIGHT_SIGN} winnable"
_LEAST_GRAPH_HEIGHT = 5


class ReviewScreen(Screen):
    may_copy = True
    is_dialog = False
    help_topic = "review"

    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app)
        self.activity = self.review = review
        self._caption = Caption(review.game.title, deal_name(review.tally))
        self._flight: Flight | None = None
        self._shows_graph = review.index == 0

    @property
    def address(self) -> str:
        return f"review {'graph' if self._shows_graph else 'cards'}"

    def restore(self, state: list[str]) -> None:
        self._shows_graph = state == ["graph"]

    def resized(self) -> None:
        self._flight = None

    def draw(self, canvas: Canvas) -> None:
        self._draw_summary(canvas) if self._shows_graph else self._draw_table(canvas)
        self.draw_title_bar(canvas, f"Review of {self.review.game.title}", deal_name(self.review.tally))
        self._draw_status(canvas)
        self.draw_command_line(canvas, self._labels(), (2,))

    def _labels(self) -> list[str]:
        """Every key works in both views. The line has room only for those that suit the view."""
        review = self.review
        if self._shows_graph:
            lesson = ["&Lesson"] if review.lesson else []
            return [
                "<Left>",
                "<Right>",
                "&Mistake",
                "&Try",
                "&Cards",
                "&Hindsight",
                *lesson,
                "&Send",
                "&Quit",
            ]
        why = "Hide &why" if review.note else "&Why"
        return ["<Left>", "<Right>", "&Mistake", why, "&Better", "&Try", "&Graph", "&Play on", "&Quit"]

    def _draw_summary(self, canvas: Canvas) -> None:
        body, judged, hindsight = canvas.mode.body, self.review.judged, self.review.hindsight
        width = min(body.width - 2, 76)
        left = (body.width - width) // 2
        canvas.clear(body, Ink.MENU)
        rows = [
            f"  {row}" if index else row
            for line in self.review.summary()
            for index, row in enumerate(flowed(line, width - 2))
        ]
        top = max(body.y, body.bottom - max(len(rows), body.height // 3))
        for y, row in zip(range(top, body.bottom), rows, strict=False):
            canvas.text(left, y, row, Ink.MENU)
        graph = Rect(left, body.y + 1, width, top - body.y - 2)
        if judged.judgements and graph.height >= _LEAST_GRAPH_HEIGHT:
            last_win = hindsight.last if hindsight and not judged.whole.won else None
            signs = _LEGEND if judged.marks else "", "" if last_win is None else _HINDSIGHT_LEGEND
            legend = "  ".join(filter(None, signs))
            what = "The score to expect" if judged.goes_by_score else "The chance of winning"
            canvas.text(left, body.y, f"{what}, step by step", Ink.MENU_KEY)
            canvas.text(left + max(0, width - len(legend)), top - 1, legend[-width:], Ink.MENU_KEY)
            draw_graph(canvas, graph, judged, self.review.index, last_win)

    def _draw_table(self, canvas: Canvas) -> None:
        review, mode = self.review, canvas.mode
        game, position = review.game, review.tally.position
        floating = list(self._flight.sprites(self.app.now())) if self._flight else []
        shown = review.demonstration.next_move if review.demonstration else review.next_play
        better, played = (
            light_for(mode, game, position, move) if move else () for move in (review.better_move, shown)
        )
        layout = list(without(layout_in(mode, game, position), {sprite.card for sprite in floating}))
        canvas.clear(mode.body, Ink.TABLE)
        draw_layout(canvas, layout, () if floating else better or played)
        canvas.spots = []
        if not self.app.title_bar_shows:
            self._caption.draw(canvas)
        for sprite in floating:
            draw_sprite(canvas, sprite)
        if review.note:
            draw_note(canvas, review.note, places_of(layout), {*better, *played})

    def _draw_status(self, canvas: Canvas) -> None:
        review, status, judged = self.review, canvas.mode.status, self.review.judged
        place = f"{review.index}/{len(review.plays)}  {review.about_outlook()}"
        text = "" if self._shows_graph and not review.index else review.about_next_play()
        if review.demonstration:
            text = review.demonstration.caption
        elif review.thinking and (self._shows_graph or review.waiting):
            doing = (
                f"Judging step {len(judged.judgements) + 1}"
                if judged.is_judging
                else "Playing the deal by advice"
            )
            text = f"{'Looking at every card' if judged.advised_end else doing} {spinner(self.app.now())}"
        text, ink = (self.app.message, Ink.MESSAGE) if self.app.message else (text, Ink.BAR)
        canvas.clear(status, Ink.BAR)
        if len(text) + 2 + (len(place) + 1) * (status.height == 1) <= status.width:
            canvas.text(1, status.y, place, Ink.BAR_KEY)
            canvas.text(status.width - len(text) - 2, status.bottom - 1, f" {text} ", ink)
        else:
            draw_message(canvas, text, ink)

    def press(self, key: str) -> None:
        review, self._flight = self.review, None
        if key in _STEPS:
            self._go_to(review.index + _STEPS[key])
        elif key in ("Home", "End"):
            self._go_to(0 if key == "Home" else len(review.plays))
        elif key.startswith(STEP_KEY):
            self._go_to(int(key.removeprefix(STEP_KEY)))
        elif key in ("G", "C", "Enter"):
            self._shows_graph = not self._shows_graph
        elif key in _COMMANDS:
            self.app.send(_COMMANDS[key])

    def tick(self) -> float | None:
        now = self.app.now()
        if self._flight and not any(self._flight.sprites(now)):
            self._flight = None
        return until_next_frame(now) if self._flight else None

    def show(self, event: Event) -> bool:
        match event:
            case NoteShown() | LineShown():
                self._shows_graph = False
            case HindsightReady(_, can_show_win):
                self._shows_graph = True
                self.app.message = Guidance("Hindsight again shows the win" if can_show_win else "")
            case Changed(before):
                self._float_from(before)
            case _:
                return isinstance(event, SummaryReady)
        return True

    def _go_to(self, index: int) -> None:
        review = self.review
        before, is_one_step = (
            review.tally.position,
            abs(index - review.index) == 1 and not review.demonstration,
        )
        self.app.send(GoTo(index))
        self._shows_graph = False
        if is_one_step:
            self._float_from(before)

    def _float_from(self, before: Position) -> None:
        app, review = self.app, self.review
        if app.animates and app.is_on(Switch.FLOAT):
            rate = app.settings.float_rate
            self._flight = Flight(app.mode, review.game, before, review.tally.position, rate, app.now(), {})
