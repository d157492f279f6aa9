"""--plain: playing in words, on standard input and output."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from programs.cli.prompting import desktop_shell
from programs.dos.in_words import InWords
from programs.files.store.folder import Folder
from programs.plain.conversation import LONGEST_LINE, Conversation, Wait
from programs.plain.dialogue import converse
from programs.play.host import Host
from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.tasks.arguments import start_of


def talk(program: Program, folder: Folder, arguments: Namespace) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdout, io.TextIOWrapper):
        # A name is typed, and said back, in the terminal's own encoding.
        sys.stdin.reconfigure(errors="replace")
        sys.stdout.reconfigure(encoding=sys.stdin.encoding, errors="replace")
    lines = _lines()
    with closing(_conversation(program, folder, arguments)) as conversation:
        while conversation.waits:
            if conversation.waits is Wait.FOR_SOLVER:
                said = conversation.go_on()
            elif (line := next(lines, None)) is not None:
                said = conversation.hear(line)
            else:
                break
            print("".join(line + "\n" for line in said), end="", flush=True)


def _conversation(program: Program, folder: Folder, arguments: Namespace) -> Conversation | InWords:
    if arguments.prompt:
        return InWords(desktop_shell(folder, Host()))
    return converse(Sitting(program, folder, Host()), start_of(arguments))


def _lines() -> Iterator[str]:
    """Yield each line of input. A line that is too long is cut to just over the limit."""
    room = LONGEST_LINE + 2
    while sys.stdin and (line := sys.stdin.readline(room)):
        rest = line
        while len(rest) == room and not rest.endswith("\n"):
            rest = sys.stdin.readline(room)
        yield line.rstrip("\n")
