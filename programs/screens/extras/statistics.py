"""The statistics of all a program's games, in one box."""

from programs.cards.game import Game
from programs.cards.tally import clock_text
from programs.files.disk import FileError
from programs.files.statistics import Totals
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, ListingBox, confirm, wrapped
from programs.screens.table.bars import dollars

_HEADING = "Statistics"


def show_statistics(app: App, current: type[Game] | None) -> None:
    def reset() -> None:
        with app.reporting_file_errors():
            kept_as = app.profile.statistics.reset()
            app.message = f"The old statistics are kept as {kept_as}" if kept_as else ""

    choices: Choices = {
        "&Reset": lambda: confirm(app, reset, "The statistics of every game will start again."),
        "&Continue": None,
    }
    try:
        totals = app.profile.statistics.totals()
    except FileError as error:
        app.open(Box(app, [_HEADING, "", *wrapped(f"{error}.")], choices))
        return
    games = app.program.games
    rows = [["", "Played", "Won", "Helped", "Streak", "Longest", "Best time", "Money"]]
    rows += [_row(game, totals.get(game.name, Totals())) for game in games]
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, counts, widths[1:])])
        for name, *counts in zip(*columns, strict=True)
    ]
    app.open(ListingBox(app, _HEADING, lines, choices, games.index(current) if current else None))


def _row(game: type[Game], totals: Totals) -> list[str]:
    counts = totals.played, totals.won, totals.helped, totals.streak, totals.best_streak
    best = "-" if totals.best_seconds is None else clock_text(totals.best_seconds)
    return [game.title, *map(str, counts), best, dollars(totals.money) if game.played_for_money else ""]
