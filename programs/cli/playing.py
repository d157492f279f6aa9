"""Playing on a display, or on none for --dump."""

import json
import sys
from argparse import Namespace
from contextlib import closing

from programs.cards.deal import numbered_deal
from programs.cards.tally import Tally
from programs.files.folder import Folder
from programs.play.profile import Profile
from programs.screens.app import App
from programs.screens.loop import Loop
from programs.screens.main_menu import MainMenu
from programs.screens.program import Program
from programs.solver.runners import OnThread
from vga import Speaker, WindowState, open_display, to_png


def begin(app: App, arguments: Namespace) -> Loop:
    """Open the menu, start the game that was asked for, and type the keys."""
    app.dealer.first_deal = numbered_deal(arguments.deal[0]) if arguments.deal else arguments.deck
    app.dealer.rows = arguments.rows or app.dealer.rows
    menu = MainMenu(app)
    app.open(menu)
    if arguments.game:
        menu.press(arguments.game.menu_key)
    loop = Loop(app)
    for event in arguments.keys or ():
        loop.handle(event)
    return loop


def play(program: Program, folder: Folder, arguments: Namespace) -> None:
    profile = Profile(program.name, program.undo_depth, folder, OnThread)
    left = profile.preferences
    window = WindowState((left.window_width, left.window_height), left.fullscreen)
    display = open_display(
        program.title, arguments.where, icon=program.emblem, all_events=True, window=window
    )
    with closing(display), closing(Speaker()) as speaker:
        begin(App(program, profile, speaker, animates=True), arguments).run(display)


def dump(program: Program, folder: Folder, arguments: Namespace) -> None:
    loop = begin(App(program, Profile(program.name, program.undo_depth, folder)), arguments)
    screen = loop.frame()
    match arguments.dump:
        case "text":
            data = "".join(line + "\n" for line in screen.lines()).encode()
        case "json":
            session = loop.app.dealer.session
            data = json.dumps(_described(session.round.tally if session else None)).encode() + b"\n"
        case "bin":
            data = bytes(screen.memory)
        case _:
            data = to_png(screen)
    loop.close()
    sys.stdout.buffer.write(data)


def _described(tally: Tally | None) -> dict[str, object]:
    if tally is None:
        return {
            **dict.fromkeys(("game", "deal", "score", "moves", "errors", "cheats")),
            "won": False,
            "piles": {},
        }
    return {
        "game": tally.game.name,
        "deal": tally.deal.number,
        "score": tally.score,
        "moves": tally.moves,
        "errors": tally.errors,
        "cheats": tally.cheats,
        "won": tally.won,
        "piles": {
            name: [card.code if card.face_up else "??" for card in pile]
            for name, pile in tally.position.piles.items()
        },
    }
