"""The BST screen."""

from collections.abc import Sequence

from programs.cards.game import Game
from programs.files.scores.classic.readings import Undecided
from programs.files.store.disk import FileError
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, confirm, wrapped
from programs.screens.canvas import Border
from programs.screens.inks import Ink
from programs.screens.menu import Item, Menu, label_of
from programs.screens.scores.box import ScoreBox, heading_of
from programs.screens.scores.readings import ReadingsScreen
from programs.screens.scores.transfer import ask_export, ask_import


class ScoresMenu(Menu):
    heading = "BST SCREEN"
    title_ink = Ink.BST_TITLE
    border = Border.DOUBLE
    help_topic = "bst"

    def __init__(self, app: App) -> None:
        utilities = (
            Item(
                app.program.look_at_all,
                "Go through every game's table.",
                lambda: self._show(app.program.games),
            ),
            Item("&Quit", "Go back to the main menu.", lambda: app.close(self)),
            Item("&Import", "Add the scores in a .BST file to yours.", lambda: ask_import(app)),
            Item("e&Xport", "Write your scores to a .BST, .csv or .json file.", lambda: ask_export(app)),
        )
        super().__init__(app, utilities)

    def item_for(self, game: type[Game]) -> Item:
        return Item(label_of(game), f"Look at the best scores for {game.title}.", lambda: self._show([game]))

    def press(self, key: str) -> None:
        super().press("Q" if key == "Esc" else key)

    def _show(self, games: Sequence[type[Game]], scrolls: bool = False) -> None:
        """The first of `games`, and the rest in turn."""
        if not games:
            return
        app, game = self.app, games[0]
        choices: Choices = {
            "&Reset Table": lambda: self._ask_to_reset(games),
            "&Continue": lambda: self._show(games[1:], scrolls=True),
        }
        with app.reporting_file_errors():
            app.profile.scores.restore()
        try:
            table = app.profile.scores.tables()[game.name]
        except Undecided as error:
            app.open(ReadingsScreen(app, error.readings, lambda choice: self._settle(choice, games)))
        except FileError as error:
            advice = "Reset Table starts afresh, and keeps the old file."
            app.open(Box(app, [heading_of(game), "", *wrapped(f"{error}."), "", advice], choices))
        else:
            app.open(ScoreBox(app, game, table, choices, scrolls=scrolls or len(games) > 1))
            with app.reporting_file_errors():
                if app.profile.scores.is_worked_out():
                    app.message = f"The layout of {app.profile.scores.name} was worked out from its content"

    def _settle(self, choice: int, games: Sequence[type[Game]]) -> None:
        with self.app.reporting_file_errors():
            self.app.profile.scores.choose_reading(choice)
            self._show(games)

    def _ask_to_reset(self, games: Sequence[type[Game]]) -> None:
        def reset() -> None:
            with self.app.reporting_file_errors():
                kept_as = self.app.profile.scores.reset(games[0].name)
                kept = f"; the old file is kept as {kept_as}" if kept_as else ""
                self.app.message = f"{games[0].title} has been reset{kept}"
            self._show(games[1:], scrolls=True)

        if self.app.program.confirms_reset:
            warning = f"Every score for {games[0].title} will be wiped out."
            confirm(self.app, reset, warning, on_no=lambda: self._show(games))
        else:
            reset()
