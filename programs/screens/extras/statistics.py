"""The statistics of all a program's games, in one box."""

from collections.abc import Callable

from programs.cards.game import Game
from programs.cards.tally import clock_text
from programs.files.journal.statistics import Totals
from programs.files.store.disk import FileError
from programs.play.coach.par import par
from programs.play.coach.review import Review
from programs.play.wording import dollars
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, ListingBox, confirm, wrapped
from programs.screens.review.past_games import show_past_games

_HEADING = "Statistics"


def show_statistics(app: App, current: type[Game] | None, open_review: Callable[[App, Review], None]) -> None:
    def reset() -> None:
        with app.reporting_file_errors():
            kept_as = app.profile.statistics.reset()
            app.message = f"The old statistics are kept as {kept_as}" if kept_as else ""

    choices: Choices = {
        "past &Games": lambda: show_past_games(app, open_review),
        "&Reset": lambda: confirm(app, reset, "The statistics of every game will start again."),
        "&Continue": None,
    }
    try:
        totals = app.profile.statistics.totals()
    except FileError as error:
        app.open(Box(app, [_HEADING, "", *wrapped(f"{error}.")], choices))
        return
    games = app.program.games
    rows = [["", "Played", "Won", "Share", "Par", "Helped", "Streak", "Longest", "Fastest", "Money"]]
    rows += [_row(game, totals.get(game.name, Totals())) for game in games]
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    gap = "  " if sum(widths) + 2 * (len(widths) - 1) <= ListingBox.widest_text else " "
    lines = [
        gap.join([name.ljust(widths[0]), *map(str.rjust, counts, widths[1:])])
        for name, *counts in zip(*columns, strict=True)
    ]
    app.open(ListingBox(app, _HEADING, lines, choices, games.index(current) if current else None))


def _row(game: type[Game], totals: Totals) -> list[str]:
    counts = totals.played, totals.won, _percent(totals.share), _percent(par(game.name))
    others = totals.helped, totals.streak, totals.best_streak
    best = "-" if totals.best_seconds is None else clock_text(totals.best_seconds)
    return [
        game.title,
        *map(str, (*counts, *others)),
        best,
        dollars(totals.money) if game.played_for_money else "",
    ]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
