"""Prints a task's report, and takes the answers to its questions from the terminal."""

import sys
from argparse import Namespace

from programs.files.store.disk import FileError, printable
from programs.files.store.folder import Folder
from programs.play.host import Host
from programs.play.program import Program
from programs.play.wording import listed
from programs.tasks.records import run_task
from programs.tasks.report import Question


def print_task(program: Program, folder: Folder, arguments: Namespace) -> None:
    is_watched = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
    for item in run_task(program, folder, Host(), arguments, can_ask=is_watched):
        text = printable(str(item).replace("\xa0", " "))
        if isinstance(item, Question):
            while not item.takes(_answer_to(text)):
                print(f"Type {listed(item.answers, 'or')}.")
        else:
            print(text)


def _answer_to(question: str) -> str:
    print(question, end=" ", flush=True)
    if not (line := sys.stdin.readline()):
        raise FileError("no answer came, so it went no further")
    return line
