"""--dump: playing on no display."""

import json
import sys
from argparse import Namespace

from programs.cards.tally import Tally
from programs.cli.prompting import open_prompt
from programs.files.store.folder import Folder
from programs.play.host import Host
from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.screens.start import begin, new_app
from programs.tasks.arguments import start_of
from vga import NARROW, WIDE, Buffer, to_png


def dump(program: Program, folder: Folder, arguments: Namespace) -> None:
    screen: Buffer
    size = NARROW if arguments.narrow else WIDE
    if arguments.prompt:
        prompt = open_prompt(folder, Host(), new_app, arguments.keys, size)
        loop, screen = prompt.loop, prompt.frame()
    else:
        app = new_app(Sitting(program, folder, Host()))
        app.resize(size)
        loop = begin(app, start_of(arguments), arguments.keys, arguments.sets_up)
        screen = loop.frame()
    match arguments.dump:
        case "text":
            data = "".join(line + "\n" for line in screen.lines()).encode()
        case "json":
            data = json.dumps(_described(loop.app.sitting.tally if loop else None)).encode() + b"\n"
        case "bin":
            data = bytes(screen.memory)
        case _:
            data = to_png(screen)
    if loop:
        loop.end()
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
