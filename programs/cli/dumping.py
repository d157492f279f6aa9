"""--dump: playing on no display."""

import json
import sys
from argparse import Namespace

from programs.cards.tally import Tally
from programs.cli.playing import begin
from programs.files.store.folder import Folder
from programs.play.profile import Profile
from programs.screens.app import App
from programs.screens.program import Program
from vga import to_png


def dump(program: Program, folder: Folder, arguments: Namespace) -> None:
    loop = begin(App(program, Profile(program.name, program.undo_depth, folder)), arguments)
    screen = loop.frame()
    match arguments.dump:
        case "text":
            data = "".join(line + "\n" for line in screen.lines()).encode()
        case "json":
            data = json.dumps(_described(loop.app.dealer.tally)).encode() + b"\n"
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
