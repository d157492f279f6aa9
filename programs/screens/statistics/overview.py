"""The statistics of all a program's games. Each leads to its own page."""

from functools import partial

from programs.cards.game import Game
from programs.play.coach.par import par
from programs.play.commands import Command, OfGame, ShowPastGames, StatisticsAction
from programs.play.events import Event, StatisticsShown, StatisticsUnreadable
from programs.records.statistics import Totals
from programs.screens.app import App
from programs.screens.boxes import Box, prose
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.mode import BUTTON_HEIGHT, Rect
from programs.screens.screen import Screen
from programs.screens.statistics.past_games import page_size

_GAME_KEY = "Game "
"""A game's hot spot has this prefix, and then the game's index."""
_ROW = " {:<18}{:>6}{:>5}{:>8}{:>8}{:>12}{:>9}{:>5}{:>7} "
_HEADINGS = "", "Played", "Won", "Helped", "Streak", "Unfinished", "Deals", "You", "Advice"
_NOTE = "Rates are for your usual kind of deal. Help and deals by number are left out."


def open_overview(app: App, event: StatisticsShown | StatisticsUnreadable) -> None:
    if isinstance(event, StatisticsShown):
        app.open(Overview(app, event))
        return
    advice = "Reset starts a new one, and keeps this file." if event.can_reset else ""
    lines = prose(f"{event.reason}.", "Play goes on, and results wait.", advice)
    reset = {"&Reset": partial(app.send, StatisticsAction.RESET)} if event.can_reset else {}
    app.open(Box(app, ["Statistics", "", *lines], {**reset, "&Continue": None}))


def share(won: float, played: int) -> str:
    return f"{won / played:.0%}" if played else "-"


def advices_share(game: type[Game], kind: str = "shuffled") -> str:
    return "-" if (won := par(game.name, kind)) is None else share(won, 1)


class Overview(Screen):
    help_topic = "statistics"

    def __init__(self, app: App, shown: StatisticsShown) -> None:
        super().__init__(app)
        self.show(shown)
        in_play = app.sitting.game and type(app.sitting.game.game)
        variants = (
            game for game in app.program.variants if shown.totals[game] != Totals() or game is in_play
        )
        self._games = *app.program.games, *variants
        self._chosen = self._games.index(in_play) if in_play else 0

    @property
    def address(self) -> str:
        return "statistics"

    def show(self, event: Event) -> bool:
        if isinstance(event, StatisticsShown):
            self._shown = event
            self.app.waiting_messages += event.complaints[1:]
            self.app.message = next(iter(event.complaints), self.app.message)
        elif isinstance(event, StatisticsUnreadable):
            self.app.close(self)
        return isinstance(event, StatisticsShown)

    def uncovered(self) -> None:
        """A reset on a game's page may have changed the figures."""
        self.app.send(StatisticsAction.SHOW)

    def draw(self, canvas: Canvas) -> None:
        body, totals = canvas.mode.body, self._shown.totals
        canvas.clear(body, Ink.MENU)
        self.draw_title_bar(canvas, "Statistics")
        played, won, helped = map(sum, zip(*(each[:3] for each in totals.values()), strict=True))
        text = (
            f"Played {played}, won {won}, and {helped} more with help."
            if helped
            else f"You have played {played}, and won {won}."
        )
        canvas.centred(body.y + 1, text, Ink.MENU)
        draw_games = self._draw_grid if canvas.mode.has_buttons else self._draw_table
        draw_games(canvas)
        self.draw_message_line(canvas, "Choose a game, to see its own page")
        undo = ["&Undo reset"] if self._shown.can_undo_reset else []
        self.draw_command_line(canvas, ["&Continue", "Past &Games", "&Reset", *undo])

    def _draw_table(self, canvas: Canvas) -> None:
        area = canvas.mode.centred(len(heading := _ROW.format(*_HEADINGS)), len(self._games) + 2)
        canvas.text(area.right - 15, area.y - 1, "Win rate", Ink.MENU_KEY)
        canvas.text(area.x, area.y, heading, Ink.MENU_KEY)
        for index, game in enumerate(self._games):
            row, figures = area._replace(y=area.y + 1 + index, height=1), self._shown.totals[game]
            canvas.text(row.x, row.y, _ROW.format(game.title, *_figures(game, figures)), self._ink_of(index))
            canvas.spots.append(Spot(row, f"{_GAME_KEY}{index}"))
        canvas.centred(area.bottom + 1, _NOTE, Ink.MENU)

    def _draw_grid(self, canvas: Canvas) -> None:
        """Each game's figures lie under its button."""
        body, down = canvas.mode.body, -(-len(self._games) // 2)
        first = Rect(0, body.y + 3, body.width, min(BUTTON_HEIGHT + 3, (body.height - 3) // down))
        for index, area in enumerate(first.in_columns(2, len(self._games))):
            game = self._games[index]
            played, won, *_, yours, advices = _figures(game, self._shown.totals[game])
            label = f"{game.title}<{_GAME_KEY}{index}>"
            canvas.button(area._replace(height=BUTTON_HEIGHT), label, self._ink_of(index))
            lines = (
                [f"Won {won} of {played}", f"{yours}, advice {advices}" if yours != "-" else ""]
                if played
                else []
            )
            for y, line in zip(range(area.y + BUTTON_HEIGHT, area.bottom), lines, strict=False):
                canvas.text(area.x, y, line.center(area.width), Ink.MENU)

    def _ink_of(self, index: int) -> Ink:
        return Ink.HIGHLIGHT if index == self._chosen else Ink.MENU

    def hover(self, spot: Spot) -> None:
        if spot.key.startswith(_GAME_KEY):
            self._chosen = int(spot.key.removeprefix(_GAME_KEY))

    def press(self, key: str) -> None:
        commands: dict[str, Command] = {
            "G": ShowPastGames(0, page_size(self.app.mode)),
            "R": StatisticsAction.RESET,
        }
        commands |= {"U": StatisticsAction.UNDO_RESET} if self._shown.can_undo_reset else {}
        if key.startswith(_GAME_KEY):
            self._chosen, key = int(key.removeprefix(_GAME_KEY)), "Enter"
        if step := {"Up": -1, "Down": 1}.get(key):
            self._chosen = (self._chosen + step) % len(self._games)
        elif key == "Enter":
            self.app.send(OfGame(self._games[self._chosen]))
        elif key in commands:
            self.app.send(commands[key])
        elif key in ("C", "Q", "Esc"):
            self.app.close(self)


def _figures(game: type[Game], totals: Totals) -> tuple[int | str, ...]:
    counts = totals.played, totals.won, totals.helped, totals.streak, totals.unfinished
    kind, played, won = totals.usual_rate
    return *counts, kind if played else "", share(won, played), advices_share(game, kind)
