"""The statistics of all a program's games, in one box."""

from collections.abc import Mapping
from functools import partial

from programs.cards.game import Game
from programs.cards.tally import clock_text
from programs.play.coach.par import par
from programs.play.commands import Command, ShowPastGames, StatisticsAction
from programs.play.events import StatisticsShown, StatisticsUnreadable
from programs.play.wording import dollars
from programs.records.statistics import Totals
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, ListingBox, Rows, prose
from programs.screens.flow import UNBROKEN_SPACE, flowed, stacked
from programs.screens.review.past_games import page_size

_HEADING = "Statistics"
_ROWS_BESIDE_GAPS = 16


class _StatisticsBox(ListingBox):
    def fit(self, table: list[str], width: int) -> Rows:
        return [row for part in stacked(table, width) for row in ((0, ""), *enumerate(part))][1:]


def statistics_box(app: App, event: StatisticsShown | StatisticsUnreadable) -> Box:
    def choices(commands: Mapping[str, Command]) -> Choices:
        return {
            **{label: partial(app.send, command) for label, command in commands.items()},
            "&Continue": None,
        }

    reset = {"&Reset": StatisticsAction.RESET}
    if isinstance(event, StatisticsUnreadable):
        advice = "Reset starts a new one, and keeps this file." if event.can_reset else ""
        lines = prose(f"{event.reason}.", "Play goes on, and results wait.", advice)
        return Box(app, [_HEADING, "", *lines], choices(reset if event.can_reset else {}))
    app.waiting_messages += event.complaints[1:]
    app.message = next(iter(event.complaints), app.message)
    undo = {"&Undo reset": StatisticsAction.UNDO_RESET} if event.can_undo_reset else {}
    commands: dict[str, Command] = {"past &Games": ShowPastGames(0, page_size(app.mode)), **reset, **undo}
    session, lines = app.sitting.session, _table(event.totals) + _games_apart(event.totals)
    marked = app.program.games.index(type(session.round.game)) if session else None
    rows = sum(len(flowed(line, ListingBox.widest_text)) for line in lines)
    return _StatisticsBox(app, _HEADING, lines, choices(commands), marked, gap=int(rows <= _ROWS_BESIDE_GAPS))


def _table(totals: Mapping[type[Game], Totals]) -> list[str]:
    rows = [["", "Played", "Won", "Share", "Par", "Helped", "Streak", "Longest", "Fastest", "Money"]]
    rows += [_row(game, figures) for game, figures in totals.items()]
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    gap = "  " if sum(widths) + 2 * (len(widths) - 1) <= ListingBox.widest_text else " "
    return [
        gap.join([name.ljust(widths[0]), *map(str.rjust, counts, widths[1:])])
        for name, *counts in zip(*columns, strict=True)
    ]


def _row(game: type[Game], totals: Totals) -> list[str]:
    counts = totals.played, totals.won, _percent(totals.share), _percent(par(game.name))
    others = totals.helped, totals.streak, totals.best_streak
    best = "-" if totals.best_seconds is None else clock_text(totals.best_seconds)
    money = dollars(totals.money) if game.played_for_money else ""
    return [game.title, *map(str, (*counts, *others)), best, money]


def _games_apart(totals: Mapping[type[Game], Totals]) -> list[str]:
    """List the games that the table leaves out. They get lines of their own, since most have none."""
    lines = []
    for heading, field in (("Replayed", "replayed"), ("Unfinished", "unfinished")):
        counts = [f"{game.title} {n}" for game, figures in totals.items() if (n := getattr(figures, field))]
        counts = [count.replace(" ", UNBROKEN_SPACE) for count in counts]
        lines += prose(f"{heading}: " + ", ".join(counts)) if counts else []
    return ["", *lines] if lines else []


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
