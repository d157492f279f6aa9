"""The BST screen."""

from collections.abc import Sequence

from programs.cards.game import Game
from programs.play.commands import ResetScores, ShowScores
from programs.play.events import Event, ScoresReset, ScoresShown, ScoresUnreadable
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, prose
from programs.screens.canvas import Border
from programs.screens.inks import Ink
from programs.screens.menu import Item, Menu, label_of
from programs.screens.scores.box import ScoreBox, heading_of
from programs.screens.scores.transfer import TRANSFERS, TransferBox


class ScoresMenu(Menu):
    heading = "BST SCREEN"
    title_ink = Ink.BST_TITLE
    border = Border.DOUBLE
    help_topic = "bst"

    def __init__(self, app: App) -> None:
        utilities = (
            Item(
                app.look.look_at_all,
                "Go through every game's table.",
                lambda: self._show(app.program.games),
            ),
            Item("&Quit", "Go back to the main menu.", lambda: app.close(self)),
        )
        transfers = Item(
            "Imp&ort / export",
            "Bring scores in, write them out, or make a backup.",
            lambda: app.open(TransferBox(app)),
        )
        super().__init__(app, utilities, transfers)
        self._games: Sequence[type[Game]] = ()
        """The game whose table is shown, and those that are to follow it."""
        self._scrolls = False

    @property
    def address(self) -> str:
        return "key B"

    def item_for(self, game: type[Game]) -> Item:
        return Item(label_of(game), f"Look at the best scores for {game.title}.", lambda: self._show([game]))

    def press(self, key: str) -> None:
        if transfer := TRANSFERS.get(key):
            transfer.ask(self.app)
        else:
            super().press("Q" if key == "Esc" else key)

    def _show(self, games: Sequence[type[Game]], scrolls: bool = False) -> None:
        self._games, self._scrolls = games, scrolls or len(games) > 1
        if games:
            self.app.send(ShowScores((games[0],)))

    def show(self, event: Event) -> bool:
        app, games = self.app, self._games
        choices: Choices = {
            "&Reset Table": lambda: app.send(ResetScores(games[0], app.look.confirms_reset or app.by_touch)),
            "&Continue": lambda: self._show(games[1:], scrolls=True),
        }
        match event:
            case ScoresShown(tables):
                app.open(ScoreBox(app, games[0], tables[games[0].name], choices, scrolls=self._scrolls))
            case ScoresUnreadable(reason):
                advice = "Reset Table starts afresh, and keeps the old file."
                app.open(Box(app, [heading_of(games[0]), "", *prose(f"{reason}."), "", advice], choices))
            case ScoresReset():
                self._show(games[1:], scrolls=True)
            case _:
                return False
        return True
