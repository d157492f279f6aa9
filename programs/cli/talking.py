"""--plain: playing in words, on standard input and output."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from programs.cli.arguments import first_deal, game_asked_for
from programs.files.store.folder import Folder
from programs.plain.conversation import LONGEST_LINE, Conversation, Wait
from programs.plain.menu import Menu
from programs.play.dealer import Dealer
from programs.play.profile import Profile
from programs.screens.program import Program


def begin(profile: Profile, dealer: Dealer, arguments: Namespace) -> Conversation:
    deal, first = first_deal(arguments), arguments.game
    dealer.rows = arguments.rows or dealer.rows
    if deal and arguments.replay:
        first = dealer.review(game_asked_for(arguments), deal, arguments.replay)
    else:
        dealer.first_deal = deal
    return Conversation(lambda voice: Menu(voice, profile, dealer).run(first), dealer.leave)


def talk(program: Program, folder: Folder, arguments: Namespace) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdout, io.TextIOWrapper):
        # A name is typed, and said back, in the terminal's own encoding.
        sys.stdin.reconfigure(errors="replace")
        sys.stdout.reconfigure(encoding=sys.stdin.encoding, errors="replace")
    lines, profile = _lines(), Profile(program.name, program.undo_depth, folder)
    with closing(begin(profile, Dealer(profile), arguments)) as conversation:
        while conversation.waits:
            if conversation.waits is Wait.FOR_SOLVER:
                said = conversation.go_on()
            elif (line := next(lines, None)) is not None:
                said = conversation.hear(line)
            else:
                break
            print("".join(line + "\n" for line in said), end="", flush=True)


def _lines() -> Iterator[str]:
    """Of a line that is too long, only enough to tell so is kept."""
    room = LONGEST_LINE + 2
    while sys.stdin and (line := sys.stdin.readline(room)):
        rest = line
        while len(rest) == room and not rest.endswith("\n"):
            rest = sys.stdin.readline(room)
        yield line.rstrip("\n")
