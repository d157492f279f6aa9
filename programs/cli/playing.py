"""Playing on a display, or on none for --dump."""

import json
import sys
from argparse import Namespace
from contextlib import closing

from programs.cards.deal import numbered_deal
from programs.cards.round import Round
from programs.files.folder import Folder
from programs.screens.app import App
from programs.screens.loop import Loop
from programs.screens.main_menu import MainMenu
from programs.screens.program import Program
from vga import Speaker, open_display, to_png


def begin(app: App, arguments: Namespace) -> Loop:
    """Open the menu, start the game that was asked for, and type the keys."""
    app.first_deal = numbered_deal(arguments.deal[0]) if arguments.deal else arguments.deck
    app.rows = arguments.rows or app.rows
    menu = MainMenu(app)
    app.open(menu)
    if arguments.game:
        menu.press(arguments.game.menu_key)
    loop = Loop(app)
    for event in arguments.keys or ():
        loop.handle(event)
    return loop


def play(program: Program, folder: Folder, arguments: Namespace) -> None:
    display = open_display(program.title, arguments.where, icon=program.emblem)
    with closing(display), closing(Speaker()) as speaker:
        begin(App(program, folder, speaker, live=True), arguments).run(display)


def dump(program: Program, folder: Folder, arguments: Namespace) -> None:
    loop = begin(App(program, folder), arguments)
    screen = loop.frame()
    match arguments.dump:
        case "text":
            data = "".join(line + "\n" for line in screen.lines()).encode()
        case "json":
            data = json.dumps(_described(loop.app.last_round)).encode() + b"\n"
        case "bin":
            data = bytes(screen.memory)
        case _:
            data = to_png(screen)
    loop.close()
    sys.stdout.buffer.write(data)


def _described(playing: Round | None) -> dict[str, object]:
    if playing is None:
        return {
            **dict.fromkeys(("game", "deal", "score", "moves", "errors", "cheats")),
            "won": False,
            "piles": {},
        }
    return {
        "game": playing.game.name,
        "deal": playing.deal.number,
        "score": playing.score,
        "moves": playing.moves,
        "errors": playing.errors,
        "cheats": playing.cheats,
        "won": playing.won,
        "piles": {
            name: [card.code if card.face_up else "??" for card in pile]
            for name, pile in playing.position.piles.items()
        },
    }
