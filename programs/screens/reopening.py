"""Opens a screen again by its `address`, as a browser's Forward and reload need."""

from programs.games.menus import GAMES
from programs.play.commands import OfGame, ShowCalendar, ShowPastGames, StatisticsAction
from programs.screens.app import App
from programs.screens.loop import open_help
from programs.screens.statistics.past_games import page_size


def reopen(app: App, address: str) -> None:
    """Most screens open as they first did, by a key on the screen below. An unknown address does nothing."""
    kind, _, rest = address.partition(" ")
    game, below = GAMES.get(rest.partition(" ")[0]), app.screens[-1]
    match kind:
        case "key":
            below.press(rest)
            return
        case "statistics":
            app.send(StatisticsAction.SHOW)
        case "game-statistics" if game:
            app.send(OfGame(game))
        case "past-games":
            app.send(ShowPastGames(0, page_size(app.mode), game))
        case "calendar":
            app.send(ShowCalendar())
        case "help":
            open_help(app)
    if app.screens[-1].address.partition(" ")[0] == kind:
        app.screens[-1].restore(rest.split())
