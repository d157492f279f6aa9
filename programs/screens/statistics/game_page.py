"""One game's page of the statistics."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from programs.cards.tally import clock_text
from programs.play.coach.par import is_rarely_won
from programs.play.commands import OfGame, OpenReview, ShowPastGames, StatisticsAction
from programs.play.events import Event, GameStatisticsShown, StatisticsUnreadable
from programs.play.records.wording import about_choices
from programs.play.wording import dollars
from programs.screens.app import App
from programs.screens.blocks import Block, draw_column, in_columns
from programs.screens.canvas import Canvas, Spot
from programs.screens.flow import flowed
from programs.screens.inks import Ink
from programs.screens.mode import Rect
from programs.screens.screen import Screen
from programs.screens.statistics.charts import bar_chart, bar_width
from programs.screens.statistics.overview import advices_share, share
from programs.screens.statistics.past_games import page_size

_WIDTH = 38
_GAP = Block(1, lambda *_: None, is_blank=True)
_NEXT_PAGE = "Page<PageDown>"


class GamePage(Screen):
    takes_digits = True
    help_topic = "statistics"

    def __init__(self, app: App, shown: GameStatisticsShown) -> None:
        super().__init__(app)
        self._shown, self._page = shown, 0

    @property
    def address(self) -> str:
        return f"game-statistics {self._shown.game.name} {self._page}"

    def restore(self, state: list[str]) -> None:
        self._page = int(state[1])

    def show(self, event: Event) -> bool:
        if isinstance(event, GameStatisticsShown):
            self._shown = event
        elif isinstance(event, StatisticsUnreadable):
            self.app.close(self)
        return isinstance(event, GameStatisticsShown)

    def uncovered(self) -> None:
        """A review may have judged another game."""
        self.app.send(OfGame(self._shown.game))

    def draw(self, canvas: Canvas) -> None:
        body, shown = canvas.mode.body, self._shown
        canvas.clear(body, Ink.MENU)
        self.draw_title_bar(canvas, shown.game.title, "Statistics")
        across = body.width // _WIDTH
        figures, rest = (
            [*self._figures(), _GAP],
            [*self._charts(), *self._latest(canvas.mode.commands.height)],
        )
        parts = (figures, rest) if across > 1 else (figures + rest,)
        columns = [column for part in parts for column in in_columns(part, body.height - 1)]
        first = self._page * across % len(columns) if len(columns) > across else 0
        for index, column in enumerate(columns[first : first + across]):
            draw_column(canvas, column, 1 + index * body.width // across, body.y + 1)
        self.draw_message_line(canvas, "Choose a past game, to review it" if canvas.spots else "")
        more = [_NEXT_PAGE] if len(columns) > across else []
        undo = ["&Undo reset"] if shown.can_undo_reset else []
        labels = ["&Continue", *more, "&Games" if more else "Past &Games", "&Reset", *undo]
        self.draw_command_line(canvas, labels)

    def _figures(self) -> Iterator[Block]:
        game, details = self._shown.game, self._shown.details
        totals = details.totals
        counts = {"Played": totals.played, "Won": totals.won, "Won with help": totals.helped}
        counts |= {"Replayed": totals.replayed, "Unfinished": totals.unfinished}
        facts = [f"{name} {count}" for name, count in counts.items() if count or name in ("Played", "Won")]
        facts += [f"Streak {totals.streak}", f"Longest streak {totals.best_streak}"]
        facts += [f"Money {dollars(totals.money)}"] if game.played_for_money else []
        yield from (_lines(flowed("  ".join(facts), _WIDTH)), _GAP)
        rates = [
            (kind.capitalize(), played, won, share(won, played), advices_share(game, kind))
            for kind, (played, won) in details.deals.items()
        ]
        yield _table("{:<9}{:>7}{:>6}{:>6}{:>8}", ("Deals", "Played", "Won", "You", "Advice"), rates)
        times = (details.average_seconds, totals.best_seconds)
        rows = (
            ("Time of a win", *("-" if each is None else clock_text(each) for each in times)),
            ("Moves of a win", *map(_figure, (details.average_moves, details.best_moves))),
            ("Score", *map(_figure, (details.average_score, details.best_score))),
        )
        yield from (_GAP, _table("{:<18}{:>10}{:>8}", ("", "Average", "Best"), rows), _GAP)
        yield _lines(flowed(about_choices(details.choices), _WIDTH - 2))

    def _charts(self) -> Iterator[Block]:
        game, trend, scores = self._shown.game, self._shown.details.trend, self._shown.details.scores
        if trend[1:]:
            heading = f"{trend[-1].games} games to a bar"
            foot = "first" + "latest".rjust(bar_width(len(trend)) * len(trend) - 6) if trend[3:] else ""
            if is_rarely_won(game.name):
                values = [period.average_score for period in trend]
                scale = floor(min(values)) - 1, ceil(max(values))
                yield bar_chart(f"Average score, {heading}", values, scale, "", foot)
            else:
                values = [100 * period.won / period.games for period in trend]
                yield bar_chart(
                    f"Win rate, {heading}", values, (0, max(10, 10 * ceil(max(values) / 10))), "%", foot
                )
        else:
            yield _lines(["Trend", "It shows after ten games."], has_heading=True)
        yield _GAP
        if scores:
            counts, foot = [each.games for each in scores], "".join(f"{each.lowest:<4}" for each in scores)
            heading = "Games by score" + (", where low is good" if not game.high_score_wins else "")
            yield from (bar_chart(heading, counts, (0, max(counts)), "", foot), _GAP)

    def _latest(self, row_height: int) -> Iterator[Block]:
        """Each game is as high as a command, so that a finger can hit it."""
        latest = self._shown.latest

        def draw(canvas: Canvas, x: int, y: int) -> None:
            canvas.text(x, y, f"{'Latest games':<25}{'Score':>6}{'Moves':>7}", Ink.MENU_KEY)
            for number, past in enumerate(latest, 1):
                area = Rect(x, y + 1 + (number - 1) * row_height, _WIDTH, row_height)
                text = f"&{number} {past.date} {past.result:<14}{past.score:>6}{past.moves:>7}"
                canvas.label(x, area.y + row_height // 2, text, Ink.MENU, str(number))
                canvas.spots.append(Spot(area, str(number)))

        yield from [Block(1 + len(latest) * row_height, draw)] if latest else []

    def press(self, key: str) -> None:
        app, game, games = self.app, self._shown.game, self.app.program.all_games
        if past := {str(number): past for number, past in enumerate(self._shown.latest, 1)}.get(key):
            app.send(OpenReview(past.game, past.deal, past.keys))
        elif step := {"Left": -1, "Right": 1}.get(key):
            app.send(OfGame(games[(games.index(game) + step) % len(games)]))
        elif key in ("PageDown", "PageUp", " "):
            self._page += -1 if key == "PageUp" else 1
        elif key == "G":
            app.send(ShowPastGames(0, page_size(app.mode), game))
        elif key == "R" or (key == "U" and self._shown.can_undo_reset):
            app.send(OfGame(game, StatisticsAction.RESET if key == "R" else StatisticsAction.UNDO_RESET))
        elif key in ("C", "Q", "Esc"):
            app.close(self)


def _figure(number: float | None) -> str:
    return "-" if number is None else f"{number:g}"


def _table(form: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Block:
    return _lines([form.format(*row) for row in (headings, *rows)], has_heading=True)


def _lines(lines: Sequence[str], has_heading: bool = False) -> Block:
    def draw(canvas: Canvas, x: int, y: int) -> None:
        for row, line in enumerate(lines):
            canvas.text(x, y + row, line, Ink.MENU_KEY if has_heading and not row else Ink.MENU)

    return Block(len(lines), draw)
