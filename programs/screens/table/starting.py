"""Choosing a game: a new deal, or the offer to resume an unfinished one."""

import time
from collections.abc import Sequence

from programs.cards.game import STANDARD, Game, Options
from programs.files.settings import Switch
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, confirm
from programs.screens.table.bars import counters, deal_name
from programs.screens.table.screen import Table


def start_game(app: App, kind: type[Game]) -> None:
    game = kind(Options(app.is_on(Switch.RULES), app.rows if kind.offers_rows else STANDARD.rows))
    deal, app.first_deal = app.first_deal, None
    if deal:
        app.open(Table.dealt(app, game, deal))
        return
    unfinished = []
    with app.telling_trouble():
        unfinished = app.saves.names(kind)
    _offer(app, game, unfinished)


def _offer(app: App, game: Game, unfinished: Sequence[str]) -> None:
    """Offer the first of these files that can be read or, failing that, deal."""

    def deal() -> None:
        app.open(Table.dealt(app, game, app.shuffle(game)))

    saved, others = None, list(unfinished)
    while others and saved is None:
        with app.telling_trouble():
            saved = app.saves.load(others.pop(0), type(game))
    if saved is None:
        deal()
        return
    if saved.round.won:  # the program died at the name prompt
        app.open(Table.resumed(app, saved))
        return

    def discard() -> None:
        with app.telling_trouble():
            app.saves.delete(saved.name)
            app.statistics.record(saved.round)
        _offer(app, game, others)

    choices: Choices = {
        "&Resume": lambda: app.open(Table.resumed(app, saved)),
        **({"&Other": lambda: _offer(app, game, [*others, saved.name])} if others else {}),
        "&New game": deal,
        "&Discard": lambda: confirm(
            app,
            discard,
            "It will count as a game lost.",
            on_no=lambda: _offer(app, game, [saved.name, *others]),
        ),
        "&Quit": None,
    }
    more = f", and {len(others)} more" if others else ""
    lines = [
        f"You have an unfinished game of {game.title}{more}",
        "",
        f"{deal_name(saved.round)}, left on {time.strftime('%m/%d/%y at %H:%M', time.localtime(saved.when))}",
        "  ".join(counters(saved.round)),
        "",
        "A new game leaves this one for later.",
    ]
    app.open(_ResumeBox(app, lines, choices))


class _ResumeBox(Box):
    help_topic = "extras"

    def press(self, key: str) -> None:
        super().press("R" if key in ("Enter", "Y") else key)
